"""Ends the record of a run whose process was killed."""

import json
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from minutehand.model.errors import CannotRun
from minutehand.model.events import Verdict

_END = """
    INSERT INTO event (seq, at, micros, kind, data)
    SELECT seq + 1, at, micros, 'end', ? FROM (SELECT * FROM event ORDER BY seq DESC LIMIT 1) WHERE kind != 'end'"""


def close_record(path: Path, verdict: Verdict) -> None:
    """Add the `end` event if it is missing, and fold the write-ahead log into the file."""
    uri = f"{path.as_uri()}?mode=rw"
    data = json.dumps({"verdict": verdict, "stopped": "killed"})
    try:
        with closing(sqlite3.connect(uri, uri=True, autocommit=True)) as db:
            db.execute(_END, [data])
            with suppress(sqlite3.OperationalError):  # somebody is reading
                db.executescript("PRAGMA busy_timeout = 0; PRAGMA journal_mode = OFF")
    except sqlite3.Error as error:
        raise CannotRun(f"Cannot write the record {path}: {error}.") from None
