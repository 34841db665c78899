"""Everything in a world that can change: JSON documents by space and key.

The record keeps each change, so the state at any event can be rebuilt. A stored document is never edited in place.
"""

from bisect import bisect_left
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import indexOf
from typing import Any, NamedTuple

type Doc = dict[str, Any]


class Change(NamedTuple):
    space: str
    key: str
    doc: Doc | None
    """None deletes."""


class _Write(NamedTuple):
    change: Change
    before: Doc | None


class State:
    def __init__(self, changes: Iterable[Change] = ()) -> None:
        self._spaces: dict[str, dict[str, Doc]] = {}
        self._in_order: dict[str, list[str]] = {}
        self._unsaved: dict[tuple[str, str], _Write] = {}
        self._undo: list[tuple[_Write, _Write | None, int | None]] = []
        """Each write of the open transactions, the unsaved one that it displaced, and where what it deleted stood."""
        self._open = 0
        self.missed: deque[str] = deque(maxlen=16)
        """The latest keys that were looked for in vain, but for those of a fake's own bookkeeping."""
        self.deleted_keys: set[str] = set()
        for change in changes:
            self._apply(change)

    def space(self, space: str) -> Mapping[str, Doc]:
        """A space's documents, oldest first."""
        return self._spaces.get(space, {})

    def sorted_keys(self, space: str) -> Sequence[str]:
        """Sorted when first asked for, and kept so from then on."""
        if space not in self._in_order:
            self._in_order[space] = sorted(self.space(space))
        return self._in_order[space]

    def get(self, space: str, key: str) -> Doc | None:
        doc = self.space(space).get(key)
        if doc is None and "/_" not in space:
            self.missed.append(key)
        return doc

    def everything(self) -> Iterator[Change]:
        for space, docs in self._spaces.items():
            for key, doc in docs.items():
                yield Change(space, key, doc)

    def previous(self, space: str, key: str) -> Doc | None:
        """What the latest unsaved change replaced."""
        write = self._unsaved.get((space, key))
        return write.before if write else None

    def put(self, space: str, key: str, doc: Doc | None) -> None:
        write = _Write(Change(space, key, doc), self.space(space).get(key))
        if self._open:
            if doc is None and write.before is not None:
                place = indexOf(self._spaces[space], key)
            else:
                place = None
            self._undo.append((write, self._unsaved.get((space, key)), place))
        if doc is None and write.before is not None and space != "agenda":
            self.deleted_keys.add(key)
        self._unsaved[space, key] = write
        self._apply(write.change)

    def delete(self, space: str, key: str) -> None:
        self.put(space, key, None)

    @contextmanager
    def transaction(self, keep: bool = True) -> Iterator[None]:
        """Undo the block's changes if it raises, or without `keep`, in any case."""
        mark = len(self._undo)
        self._open += 1
        try:
            yield
        except BaseException:
            keep = False
            raise
        finally:
            while not keep and len(self._undo) > mark:
                self._take_back(*self._undo.pop())
            self._open -= 1
            if not self._open:
                self._undo.clear()

    def take_changes(self) -> list[Change]:
        """The changes since the last call: the newest for each key, in the order that the keys were first written."""
        changes = [write.change for write in self._unsaved.values()]
        self._unsaved.clear()
        return changes

    def _take_back(self, write: _Write, displaced: _Write | None, place: int | None) -> None:
        space, key, _ = write.change
        self._apply(Change(space, key, write.before))
        if place is not None:
            docs = self._spaces[space]
            for later in list(docs)[place:-1]:
                docs[later] = docs.pop(later)
        if displaced:
            self._unsaved[space, key] = displaced
        else:
            del self._unsaved[space, key]

    def _apply(self, change: Change) -> None:
        docs = self._spaces.setdefault(change.space, {})
        keys = self._in_order.get(change.space)
        if keys is not None:
            place = bisect_left(keys, change.key)
            if change.doc is None:
                keys[place : place + (change.key in docs)] = ()
            else:
                keys[place : place + (change.key in docs)] = (change.key,)
        if change.doc is None:
            docs.pop(change.key, None)
        else:
            docs[change.key] = change.doc
