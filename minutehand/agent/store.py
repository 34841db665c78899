"""JSON values by key. In a run they are the run's own; otherwise they go to the backend given to `configure`."""

from __future__ import annotations

import builtins
import json
from collections.abc import Callable, Mapping
from typing import Any

from minutehand.agent.backends import Backend, RunBackend, SqliteBackend
from minutehand.agent.link import in_run

__all__ = ["Backend", "Batch", "Collection", "SqliteBackend", "collection", "configure"]
__all__ += [
    "abatch",
    "adelete",
    "aget",
    "alist",
    "aput",
    "aquery",
    "batch",
    "delete",
    "get",
    "list",
    "put",
    "query",
]

DEFAULT = "default"
Rows = builtins.list[tuple[str, Any]]

_configured: Backend | None = None


def configure(backend: Backend) -> None:
    global _configured
    missing = [name for name in ("get", "scan", "write") if not hasattr(backend, name)]
    if missing:
        raise TypeError(f"A backend needs `{missing[0]}`. Try store.SqliteBackend('agent.db').")
    _configured = backend


class Batch:
    """Writes that take effect together as the `with` or `async with` block ends, or not at all if it raises."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._writes: builtins.list[tuple[str, str, str | None]] = []

    def put(self, key: str, value: Any, *, collection: str | None = None) -> None:
        self._writes.append(
            (collection or self._name, _text(key), json.dumps(value, allow_nan=False))
        )

    def delete(self, key: str, *, collection: str | None = None) -> None:
        self._writes.append((collection or self._name, _text(key), None))

    def __enter__(self) -> Batch:
        return self

    def __exit__(self, raised: object, *_: object) -> None:
        writes = self._writes
        self._writes = []
        if writes and not raised:
            _backend().write(writes)

    async def __aenter__(self) -> Batch:
        return self

    async def __aexit__(self, raised: object, *_: object) -> None:
        await _aside(self.__exit__, raised)


class Collection:
    """Keys of their own."""

    def __init__(self, name: str) -> None:
        self.name = _text(name)

    def get(self, key: str, default: Any = None) -> Any:
        found = _backend().get(self.name, _text(key))
        if found is None:
            return default
        return json.loads(found)

    def put(self, key: str, value: Any) -> None:
        with self.batch() as one:
            one.put(key, value)

    def delete(self, key: str) -> None:
        with self.batch() as one:
            one.delete(key)

    def list(self, prefix: str = "") -> Rows:
        """Each key that starts with `prefix`, and its value, in the order of the keys."""
        return [
            (key, json.loads(value))
            for key, value in sorted(_backend().scan(self.name, _text(prefix)))
        ]

    def query(self, prefix: str = "", where: Mapping[str, Any] | None = None) -> Rows:
        """As `list`, but only the values whose fields equal those in `where`. `a.b` is a field inside another."""
        return [(key, value) for key, value in self.list(prefix) if matches(value, where or {})]

    def batch(self) -> Batch:
        return Batch(self.name)

    abatch = batch

    async def aget(self, key: str, default: Any = None) -> Any:
        return await _aside(self.get, key, default)

    async def aput(self, key: str, value: Any) -> None:
        await _aside(self.put, key, value)

    async def adelete(self, key: str) -> None:
        await _aside(self.delete, key)

    async def alist(self, prefix: str = "") -> Rows:
        return await _aside(self.list, prefix)

    async def aquery(self, prefix: str = "", where: Mapping[str, Any] | None = None) -> Rows:
        return await _aside(self.query, prefix, where)


def field_of(value: Any, path: str) -> Any:
    for name in path.split("."):
        if isinstance(value, dict):
            value = value.get(name)
        else:
            value = None
    return value


def matches(value: Any, where: Mapping[str, Any]) -> bool:
    return all(field_of(value, path) == wanted for path, wanted in where.items())


def _backend() -> Backend:
    if in_run():
        return RunBackend()
    if _configured is None:
        raise RuntimeError(
            "The store has no backend. Call store.configure(store.SqliteBackend('agent.db')) first."
        )
    return _configured


def _text(key: str) -> str:
    if not isinstance(key, str):
        raise TypeError(f"A key is text, and {key!r} is not.")
    return key


async def _aside(work: Callable[..., Any], *arguments: Any) -> Any:
    import asyncio

    if not in_run():
        return await asyncio.to_thread(work, *arguments)
    # Other tasks get their turn, as in production, but in an order that repeats from run to run.
    await asyncio.sleep(0)
    return work(*arguments)


collection = Collection
_default = Collection(DEFAULT)
get = _default.get
put = _default.put
delete = _default.delete
list = _default.list
query = _default.query
aget = _default.aget
aput = _default.aput
adelete = _default.adelete
alist = _default.alist
aquery = _default.aquery
batch = abatch = _default.batch
