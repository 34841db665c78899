"""Owns a sandbox, and sends Ctrl-C to its own process group. Its argument is a folder."""

import os
import select
import signal
import sys
from pathlib import Path

from minutehand.sandbox.box import Sandbox

signal.signal(signal.SIGINT, lambda *_: print("owner"))
folder = Path(sys.argv[1])
with Sandbox(folder, folder, starts_at=0, seed=1) as box:
    box.start(["sh", "-c", "sleep 60; echo agent"], os.environ)
    os.killpg(0, signal.SIGINT)
    box.run_until(10**12)
    select.select([box], [], [])
    print(box.events()[0].text)
