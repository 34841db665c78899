"""Changes files as the hours pass, and prints their ages in hours."""

import os
import pathlib
import shutil
import time


def ages(*names):
    print(*(int((time.time() - os.path.getmtime(name)) // 3600) for name in names))


log = open("log", "a", buffering=1)  # noqa: SIM115  (it stays open to the end)
ages("old", "stamp", "log", ".")
time.sleep(3600)
pathlib.Path("stamp").touch()
shutil.copy2("old", "copy")
os.rename("old", "moved")
ages("moved", "copy", "stamp", "log", ".")
time.sleep(3600)
log.write("a line\n")
time.sleep(5 * 3600)
ages("moved", "stamp", "log", ".")
print(int(time.time() - os.fstat(log.fileno()).st_ctime))
os.system("find . -type f -mmin -330; date -r stamp +%H:%M")
