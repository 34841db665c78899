"""Stores a small run in today's format: `python tests/record/stored/make.py`. Never remake a released format's."""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import chdir, closing
from pathlib import Path

from minutehand.commands.fork import fork
from minutehand.commands.run import run
from minutehand.engine.options import Options
from minutehand.record import FORMAT
from minutehand.record.folder import RunFolder

HERE = Path(__file__).parent.absolute()


def main():
    # A bare `python` and relative paths keep this machine's out of the record.
    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    stored = HERE / f"format{FORMAT}.sqlite"
    with tempfile.TemporaryDirectory() as folder, chdir(HERE):
        state = Path(folder)
        options = Options(command=("python", "agent.py"), folder=HERE, model="")
        parent = run(Path("world.yaml"), options, agent=Path("agent.yaml"), state=state)
        at = max(
            seq for seq, at in parent.checkpoints if at.day == parent.starts_at.day and at.hour < 10
        )
        child = fork(parent.run_id, at, options, changes=Path("changes.yaml"), state=state)
        shutil.copy(RunFolder(state).path(child.run_id), stored)
    with closing(sqlite3.connect(stored)) as db:
        db.executescript(
            """UPDATE meta SET value = '"."' WHERE key = 'folder'; PRAGMA page_size = 1024; VACUUM"""
        )


if __name__ == "__main__":
    main()
