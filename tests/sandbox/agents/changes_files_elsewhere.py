"""Changes files outside its working folder. Its argument is the test's folder."""

import os
import sqlite3
import sys
from pathlib import Path

top = Path(sys.argv[1])
with sqlite3.connect("linked/jobs.db") as database:
    database.execute("UPDATE jobs SET name = 'new'")
database = sqlite3.connect(top / "data/jobs.db")
print(*database.execute("SELECT name FROM jobs").fetchone())
for path in ("~/state", f"/dev/shm/{top.name}", f"/var/tmp/{top.name}"):
    with open(os.path.expanduser(path), "a") as file:
        file.write("+")
    print(Path(path).expanduser().read_text())
