"""Shares a file with a child process that sleeps, and tells Owen what ends up in it."""

import subprocess
import time
from pathlib import Path

from plain_client import HOUR, heard, say

notes = Path("notes")
child = subprocess.Popen("sleep 7200; echo from the child >> notes", shell=True)
notes.write_text("from the start\n")
say("sam", "Which cost centre is it?")
time.sleep(HOUR)
heard("sam")
child.wait()
say("owen", notes.read_text() + str(heard("sam")))
