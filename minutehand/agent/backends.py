"""Where a store's rows are kept. To a backend, a value is JSON text."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from minutehand.agent.link import ask

_TABLE = "CREATE TABLE IF NOT EXISTS memory (collection TEXT, key TEXT, value TEXT, PRIMARY KEY (collection, key))"
_GET = "SELECT value FROM memory WHERE collection = ? AND key = ?"
# No UTF-8 text holds the byte FF, so it bounds every key with this prefix.
_SCAN = "SELECT key, value FROM memory WHERE collection = ? AND key >= ? AND key < ? || x'ff'"
_PUT = "REPLACE INTO memory VALUES (?, ?, ?)"
_DELETE = "DELETE FROM memory WHERE collection = ? AND key = ?"


class Backend(Protocol):
    """What `store.configure` takes."""

    def get(self, collection: str, key: str, /) -> str | None:
        """The value of a key, or None if it has none."""

    def scan(self, collection: str, prefix: str, /) -> Iterable[tuple[str, str]]:
        """Each key that starts with `prefix`, and its value, in any order."""
        ...

    def write(self, writes: Sequence[tuple[str, str, str | None]], /) -> None:
        """Each is a collection, a key and a value, where None deletes. All of them take effect, or none."""


class SqliteBackend:
    """Keeps the rows in a SQLite file, safely across threads and processes.

    The file is made on first use, so never in a run.
    """

    def __init__(self, path: str | os.PathLike[str]) -> None:
        if os.fspath(path) in ("", ":memory:"):
            raise ValueError("A store must outlast its process, so SqliteBackend needs a file.")
        self._path = os.path.abspath(path)

    def get(self, collection: str, key: str) -> str | None:
        rows = self._run([(_GET, (collection, key))])
        if not rows:
            return None
        return rows[0][0]

    def scan(self, collection: str, prefix: str) -> Iterable[tuple[str, str]]:
        return self._run([(_SCAN, (collection, prefix, prefix))])

    def write(self, writes: Sequence[tuple[str, str, str | None]]) -> None:
        statements = []
        for collection, key, value in writes:
            if value is None:
                statements.append((_DELETE, (collection, key)))
            else:
                statements.append((_PUT, (collection, key, value)))
        self._run(statements)

    def _run(self, statements: Sequence[tuple[str, Sequence[str]]]) -> list[Any]:
        """Run statements, each with its parameters, in one transaction. Returns all their rows."""
        import sqlite3
        from contextlib import closing

        rows = []
        with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
            db.execute(_TABLE)
            for sql, parameters in statements:
                rows.extend(db.execute(sql, parameters))
        return rows


class RunBackend:
    """The memory of the run that is playing this agent."""

    def get(self, collection: str, key: str) -> str | None:
        return ask("get", collection=collection, key=key)

    def scan(self, collection: str, prefix: str) -> Iterable[tuple[str, str]]:
        return ask("scan", collection=collection, key=prefix)

    def write(self, writes: Sequence[tuple[str, str, str | None]]) -> None:
        ask("write", writes=writes)
