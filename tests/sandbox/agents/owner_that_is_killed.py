"""Owns a sandbox with a daemon in it, and is killed. Its argument is a folder, which marks the daemon."""

import os
import select
import signal
import sys
from pathlib import Path

from minutehand.sandbox.box import Sandbox

folder = Path(sys.argv[1])
box = Sandbox(folder, folder / "scratch", starts_at=0, seed=1)
box.start(["sh", "-c", f"setsid sh -c 'echo up; sleep 9999; : {folder}' & sleep 9999"], os.environ)
select.select([box], [], [])
os.kill(os.getpid(), signal.SIGKILL)
