"""Opens a record's SQLite file, or makes a new one."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from minutehand.record import FORMAT
from minutehand.record.statements import CREATE, VIEWS


def create(path: Path) -> sqlite3.Connection:
    """Make an empty record, and return the connection that writes it."""
    db = sqlite3.connect(path)
    try:
        db.execute("PRAGMA synchronous = OFF")
        # A kill in the middle of a switch from or to DELETE would leave a journal that no reader
        # may roll back.
        db.execute("PRAGMA journal_mode = OFF")
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("BEGIN")
        db.execute(f"PRAGMA user_version = {FORMAT}")
        _create_schema(db)
        db.commit()
    except sqlite3.Error:
        db.close()
        raise
    return db


def finish(db: sqlite3.Connection) -> None:
    """Close the connection that `create` gave, once the record is on the disk.

    The write-ahead log is folded in, unless somebody is reading.
    """
    with suppress(sqlite3.Error):
        db.execute("PRAGMA synchronous = NORMAL")
        db.execute("PRAGMA busy_timeout = 0")
        db.execute("PRAGMA journal_mode = OFF")
    db.close()


def open_to_read(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro", uri=True)


def empty_in_memory() -> sqlite3.Connection:
    """A record with every table and view, and no rows."""
    db = sqlite3.connect(":memory:")
    _create_schema(db)
    return db


def _create_schema(db: sqlite3.Connection) -> None:
    for statement in CREATE.values():
        db.execute(statement)
    for name, select in VIEWS.items():
        db.execute(f"CREATE VIEW {name} AS {select}")
