"""A provider's documents of one kind."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, cast

from minutehand.fake.spec.refusal import Refusal
from minutehand.model.state import Doc, State


class Collection[T: Mapping[str, Any]]:
    """Documents by key, oldest first. Never edit one in place: `put` or `update` it.

    `T` is their shape, which only a type checker heeds.
    """

    def __init__(self, state: State, space: str) -> None:
        self._state = state
        self._space = space

    def get(self, key: object) -> T | None:
        return cast("T | None", self._state.get(self._space, str(key)))

    def previous(self, key: object) -> T | None:
        """A document as it stood before the change that this call has just made to it."""
        return cast("T | None", self._state.previous(self._space, str(key)))

    def need(self, key: object, refuse: str = "not_found") -> T:
        """Return a document, or refuse the call with the code `refuse`."""
        doc = self.get(key)
        if doc is None:
            raise Refusal(refuse)
        return doc

    def find(self, **equal: Any) -> T | None:
        """The oldest with these values. This reads the whole collection."""
        for doc in self:
            if all(doc.get(name) == value for name, value in equal.items()):
                return doc
        return None

    def put(self, key: object, doc: T) -> T:
        self._state.put(self._space, str(key), cast("Doc", doc))
        return doc

    def update(self, key: object, /, **changes: Any) -> T:
        """Replace some fields of a document that must exist, and return the result."""
        return self.put(key, cast("T", {**self.need(key), **changes}))

    def delete(self, key: object) -> None:
        self._state.delete(self._space, str(key))

    def keys(self) -> list[str]:
        return list(self._docs())

    def items(self) -> list[tuple[str, T]]:
        return list(self._docs().items())

    def sorted_keys(self) -> Sequence[str]:
        """An index to bisect, which costs nothing to get. It changes with the collection."""
        return self._state.sorted_keys(self._space)

    def last_key(self) -> str | None:
        """The key of the newest document."""
        return next(reversed(self._docs()), None)

    def __iter__(self) -> Iterator[T]:
        return iter(list(self._docs().values()))

    def __contains__(self, key: object) -> bool:
        return self.get(key) is not None

    def __len__(self) -> int:
        return len(self._docs())

    def _docs(self) -> dict[str, T]:
        return cast("dict[str, T]", self._state.space(self._space))
