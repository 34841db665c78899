"""A provider's documents of one kind."""

from collections.abc import Iterator, Sequence
from typing import Any

from minutehand.fake.spec.refusal import Refusal
from minutehand.model.state import Doc, State


class Collection:
    """Documents by key, oldest first. Never edit one in place: `put` or `update` it."""

    def __init__(self, state: State, space: str) -> None:
        self._state = state
        self._space = space

    def get(self, key: object) -> Doc | None:
        return self._state.get(self._space, str(key))

    def previous(self, key: object) -> Doc | None:
        """A document as it stood before the change that this call has just made to it."""
        return self._state.previous(self._space, str(key))

    def need(self, key: object, refuse: str = "not_found") -> Doc:
        doc = self.get(key)
        if doc is None:
            raise Refusal(refuse)
        return doc

    def find(self, **equal: Any) -> Doc | None:
        """The oldest with these values. This reads the whole collection."""
        return next(
            (doc for doc in self if all(doc.get(name) == value for name, value in equal.items())),
            None,
        )

    def put(self, key: object, doc: Doc) -> Doc:
        self._state.put(self._space, str(key), doc)
        return doc

    def update(self, key: object, /, **changes: Any) -> Doc:
        return self.put(key, self.need(key) | changes)

    def delete(self, key: object) -> None:
        self._state.delete(self._space, str(key))

    def keys(self) -> list[str]:
        return list(self._state.space(self._space))

    def sorted_keys(self) -> Sequence[str]:
        """An index to bisect, which costs nothing to get. It changes with the collection."""
        return self._state.sorted_keys(self._space)

    def last_key(self) -> str | None:
        docs: Any = self._state.space(self._space)
        return next(reversed(docs), None)

    def __iter__(self) -> Iterator[Doc]:
        return iter(list(self._state.space(self._space).values()))

    def __contains__(self, key: object) -> bool:
        return self.get(key) is not None

    def __len__(self) -> int:
        return len(self._state.space(self._space))
