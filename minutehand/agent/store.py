"""JSON values by key. In a run they are the run's own; otherwise they go to the backend given to `configure`."""

from __future__ import annotations

import builtins
import json
from collections.abc import Callable, Mapping
from typing import Any

from minutehand.agent.backends import Backend, RunBackend, SqliteBackend
from minutehand.agent.link import in_run

__all__ = [
    "Backend",
    "Batch",
    "Collection",
    "SqliteBackend",
    "abatch",
    "adelete",
    "aget",
    "alist",
    "aput",
    "aquery",
    "batch",
    "collection",
    "configure",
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
    """Set where the store keeps its values outside a run."""
    global _configured
    for method in ("get", "scan", "write"):
        if not hasattr(backend, method):
            raise TypeError(f"A backend needs `{method}`. Try store.SqliteBackend('agent.db').")
    _configured = backend


class Batch:
    """Writes that take effect together as the `with` or `async with` block ends, or not at all if it raises."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._writes: builtins.list[tuple[str, str, str | None]] = []

    def put(self, key: str, value: Any, *, collection: str | None = None) -> None:
        _check_text(key)
        text = json.dumps(value, allow_nan=False)
        self._writes.append((collection or self._name, key, text))

    def delete(self, key: str, *, collection: str | None = None) -> None:
        _check_text(key)
        self._writes.append((collection or self._name, key, None))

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
        await _without_blocking(self.__exit__, raised)


class Collection:
    """A set of keys and their values, apart from those of other collections."""

    def __init__(self, name: str) -> None:
        _check_text(name)
        self.name = name

    def get(self, key: str, default: Any = None) -> Any:
        backend = _backend()
        _check_text(key)
        found = backend.get(self.name, key)
        if found is None:
            return default
        return json.loads(found)

    def put(self, key: str, value: Any) -> None:
        with self.batch() as batch:
            batch.put(key, value)

    def delete(self, key: str) -> None:
        with self.batch() as batch:
            batch.delete(key)

    def list(self, prefix: str = "") -> Rows:
        """Each key that starts with `prefix`, and its value, in the order of the keys."""
        backend = _backend()
        _check_text(prefix)
        rows = sorted(backend.scan(self.name, prefix))
        return [(key, json.loads(value)) for key, value in rows]

    def query(self, prefix: str = "", where: Mapping[str, Any] | None = None) -> Rows:
        """As `list`, but only the values whose fields equal those in `where`. `a.b` is a field inside another."""
        rows = self.list(prefix)
        if not where:
            return rows
        return [(key, value) for key, value in rows if matches(value, where)]

    def batch(self) -> Batch:
        return Batch(self.name)

    abatch = batch

    async def aget(self, key: str, default: Any = None) -> Any:
        return await _without_blocking(self.get, key, default)

    async def aput(self, key: str, value: Any) -> None:
        await _without_blocking(self.put, key, value)

    async def adelete(self, key: str) -> None:
        await _without_blocking(self.delete, key)

    async def alist(self, prefix: str = "") -> Rows:
        return await _without_blocking(self.list, prefix)

    async def aquery(self, prefix: str = "", where: Mapping[str, Any] | None = None) -> Rows:
        return await _without_blocking(self.query, prefix, where)


def field_of(value: Any, path: str) -> Any:
    """The field of a value at a dotted path, or None if it has none."""
    for name in path.split("."):
        if not isinstance(value, dict):
            return None
        value = value.get(name)
    return value


def matches(value: Any, where: Mapping[str, Any]) -> bool:
    """Whether each field that `where` names has the value that it gives."""
    return all(field_of(value, path) == wanted for path, wanted in where.items())


def _backend() -> Backend:
    if in_run():
        return RunBackend()
    if _configured is None:
        raise RuntimeError(
            "The store has no backend. Call store.configure(store.SqliteBackend('agent.db')) first."
        )
    return _configured


def _check_text(key: object) -> None:
    if not isinstance(key, str):
        raise TypeError(f"A key is text, and {key!r} is not.")


async def _without_blocking(work: Callable[..., Any], *arguments: Any) -> Any:
    """Do some work that blocks, without holding up the event loop's other tasks."""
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
batch = _default.batch
abatch = _default.abatch
