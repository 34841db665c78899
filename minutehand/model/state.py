"""Everything in a world that can change: JSON documents by space and key.

The record keeps each change, so the state at any event can be rebuilt. A stored document is never edited in place.
"""

from bisect import bisect_left, insort
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from operator import indexOf
from typing import Any, NamedTuple

type Doc = dict[str, Any]

SCORES = "reader/scores"
"""The space in which a record keeps the reader's scores. They hold for the whole run, and are no part of a state."""


class Change(NamedTuple):
    """One write of a document."""

    space: str
    key: str
    doc: Doc | None
    """None deletes."""


class _Write(NamedTuple):
    change: Change
    before: Doc | None


class _Undo(NamedTuple):
    """What it takes to take a write back."""

    write: _Write
    displaced: _Write | None
    """The unsaved write to the same key before it."""
    place: int | None
    """Where in its space the document stood, if the write deleted it."""


@dataclass(slots=True)
class Transaction:
    is_kept: bool

    def discard(self) -> None:
        """Have its changes undone when its block ends."""
        self.is_kept = False


class State:
    """The documents, with transactions and a list of the changes that are not yet in the record."""

    def __init__(self, changes: Iterable[Change] = ()) -> None:
        self._spaces: dict[str, dict[str, Doc]] = {}
        self._in_order: dict[str, list[str]] = {}
        self._unsaved: dict[tuple[str, str], _Write] = {}
        self._undo: list[_Undo] = []
        """For each write of the open transactions."""
        self._open_transactions = 0
        self.missed: deque[str] = deque(maxlen=16)
        """The latest keys that were looked for in vain, but for those of a fake's own bookkeeping."""
        self.deleted_keys: set[str] = set()
        for change in changes:
            self._apply(change)

    def space(self, space: str) -> Mapping[str, Doc]:
        """A space's documents, oldest first."""
        return self._spaces.get(space, {})

    def sorted_keys(self, space: str) -> Sequence[str]:
        """A space's keys in order. They are sorted when first asked for, and kept so from then on."""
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
        """Store a document, or with None delete it."""
        write = _Write(Change(space, key, doc), self.space(space).get(key))
        deletes = doc is None and write.before is not None
        if self._open_transactions:
            place = indexOf(self._spaces[space], key) if deletes else None
            self._undo.append(_Undo(write, self._unsaved.get((space, key)), place))
        if deletes and space != "agenda":
            self.deleted_keys.add(key)
        self._unsaved[space, key] = write
        self._apply(write.change)

    def delete(self, space: str, key: str) -> None:
        self.put(space, key, None)

    @contextmanager
    def transaction(self, keep: bool = True) -> Iterator[Transaction]:
        """Undo the block's changes if it raises, if it discards them, or without `keep`."""
        transaction = Transaction(keep)
        mark = len(self._undo)
        self._open_transactions += 1
        try:
            yield transaction
        except BaseException:
            transaction.discard()
            raise
        finally:
            while not transaction.is_kept and len(self._undo) > mark:
                self._take_back(self._undo.pop())
            self._open_transactions -= 1
            if not self._open_transactions:
                self._undo.clear()

    def take_changes(self) -> list[Change]:
        """The changes since the last call: the newest for each key, in the order that the keys were first written."""
        changes = [write.change for write in self._unsaved.values()]
        self._unsaved.clear()
        return changes

    def _take_back(self, undo: _Undo) -> None:
        space, key, _ = undo.write.change
        self._apply(Change(space, key, undo.write.before))
        if undo.place is not None:
            # The document has come back at the end, so those that stood after it move behind it.
            docs = self._spaces[space]
            for later in list(docs)[undo.place : -1]:
                docs[later] = docs.pop(later)
        if undo.displaced:
            self._unsaved[space, key] = undo.displaced
        else:
            del self._unsaved[space, key]

    def _apply(self, change: Change) -> None:
        space, key, doc = change
        docs = self._spaces.setdefault(space, {})
        sorted_keys = self._in_order.get(space)
        if doc is not None:
            if sorted_keys is not None and key not in docs:
                insort(sorted_keys, key)
            docs[key] = doc
        elif key in docs:
            if sorted_keys is not None:
                del sorted_keys[bisect_left(sorted_keys, key)]
            del docs[key]
