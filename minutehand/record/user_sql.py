"""What a user's SQL may do, and what they are told when it fails."""

import sqlite3
from collections.abc import Iterable
from typing import Any

from minutehand.model.errors import CannotRun, suggest
from minutehand.record.statements import VIEWS

QUERY_SECONDS = 10
QUERY_ROWS = 1_000_000
QUERY_BYTES = 200_000_000

_SIZE_LIMIT = f"{QUERY_BYTES // 10**6} MB"
_SIZE_OF_A_NUMBER = 8
_READING = {
    sqlite3.SQLITE_SELECT,
    sqlite3.SQLITE_READ,
    sqlite3.SQLITE_FUNCTION,
    sqlite3.SQLITE_RECURSIVE,
}
_SIGNS_OF_WRITING = ("not authorized", "authorization denied", "readonly", "cannot modify")


def allow_only_reading(action: int, table: str | None, *_: str | None) -> int:
    """An authorizer for SQLite that refuses whatever is not a query."""
    if action in _READING:
        return sqlite3.SQLITE_OK
    # SQLite asks to update its own catalogue when it first meets a function such as `json_each`.
    if action == sqlite3.SQLITE_UPDATE and table == "sqlite_master":
        return sqlite3.SQLITE_OK
    return sqlite3.SQLITE_DENY


def fetch_within_limits(cursor: Iterable[tuple[Any, ...]], most_rows: int) -> list[tuple[Any, ...]]:
    """All the rows of a result. One that is too large is refused."""
    rows = []
    size = 0
    for row in cursor:
        rows.append(row)
        for value in row:
            size += len(value) if isinstance(value, str | bytes) else _SIZE_OF_A_NUMBER
        if len(rows) > most_rows or size > QUERY_BYTES:
            limit = f"{most_rows:,} rows or {_SIZE_LIMIT}"
            raise CannotRun(f"The result is larger than the limit of {limit}. Add a `LIMIT`.")
    return rows


def column_names(cursor: sqlite3.Cursor) -> list[str]:
    """The names of a result's columns, with a number after each that repeats.

    A join can give two columns one name, and a JSON object would keep only one.
    """
    names = [name for name, *_ in cursor.description]
    distinct = []
    for place, name in enumerate(names):
        repeats = names[:place].count(name)
        distinct.append(f"{name}:{repeats}" if repeats else name)
    return distinct


def explain_failure(error: str, seconds: float) -> str:
    """SQLite's error in the user's terms. `seconds` is the time that the query was allowed."""
    if error == "interrupted":
        return f"The query ran past the limit of {seconds:g} s."
    if error == "string or blob too big":
        return f"The query makes a value larger than the limit of {_SIZE_LIMIT}."
    if error == "parser stack overflow":
        return "The query is nested too deeply for SQLite. Name its parts with `WITH`."
    if any(sign in error for sign in _SIGNS_OF_WRITING):
        return "A query can only read: a run's record never changes."
    if error.startswith("no such table: "):
        _, _, table = error.rpartition(" ")
        return f"The query failed: {error}. {suggest(table, VIEWS)}"
    return f"The query failed: {error.rstrip('.')}. `minutehand query --schema` lists the views."
