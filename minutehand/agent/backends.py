"""Where a store's rows are kept. To a backend, a value is JSON text."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from typing import Any, Protocol

from minutehand.agent.link import ask

_TABLE = "CREATE TABLE IF NOT EXISTS memory (collection TEXT, key TEXT, value TEXT, PRIMARY KEY (collection, key))"


class Backend(Protocol):
    def get(self, collection: str, key: str, /) -> str | None: ...

    def scan(self, collection: str, prefix: str, /) -> Iterable[tuple[str, str]]:
        """Each key that starts with `prefix`, and its value, in any order."""
        ...

    def write(self, writes: Sequence[tuple[str, str, str | None]], /) -> None:
        """Each is a collection, a key and a value, where None deletes. All of them take effect, or none."""


class SqliteBackend:
    """Safe across threads and processes. The file is made on first use, so never in a run."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        if os.fspath(path) in ("", ":memory:"):
            raise ValueError("A store must outlast its process, so SqliteBackend needs a file.")
        self._path = os.path.abspath(path)

    def get(self, collection: str, key: str) -> str | None:
        rows = self._run(
            ("SELECT value FROM memory WHERE collection = ? AND key = ?", collection, key)
        )
        if not rows:
            return None
        return rows[0][0]

    def scan(self, collection: str, prefix: str) -> Iterable[tuple[str, str]]:
        # No UTF-8 text holds the byte FF, so it bounds every key with this prefix.
        sql = "SELECT key, value FROM memory WHERE collection = ? AND key >= ? AND key < ? || x'ff'"
        return self._run((sql, collection, prefix, prefix))

    def write(self, writes: Sequence[tuple[str, str, str | None]]) -> None:
        put = "REPLACE INTO memory VALUES (?, ?, ?)"
        delete = "DELETE FROM memory WHERE collection = ? AND key = ?"
        self._run(
            *((delete, *write[:2]) if write[2] is None else (put, *write) for write in writes)
        )

    def _run(self, *statements: tuple[Any, ...]) -> list[Any]:
        import sqlite3
        from contextlib import closing

        with closing(sqlite3.connect(self._path, timeout=30)) as db, db:
            db.execute(_TABLE)
            return [row for sql, *values in statements for row in db.execute(sql, values)]


class RunBackend:
    """The memory of the run that is playing this agent."""

    def get(self, collection: str, key: str) -> str | None:
        return ask("get", collection=collection, key=key)

    def scan(self, collection: str, prefix: str) -> Iterable[tuple[str, str]]:
        return ask("scan", collection=collection, key=prefix)

    def write(self, writes: Sequence[tuple[str, str, str | None]]) -> None:
        ask("write", writes=writes)
