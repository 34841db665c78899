"""The one queue of future events. Each is a row of the state, so that the record holds it."""

import heapq
from collections.abc import Callable, Mapping
from datetime import datetime
from typing import Any

from minutehand.model.state import State

SPACE = "agenda"

type Handler = Callable[[dict[str, Any]], None]


class Agenda:
    """Events come in order of time, and then of booking."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._handlers: dict[str, Handler] = {}
        self.reload()

    def reload(self) -> None:
        """After its rows have been put into the state from outside."""
        rows = self._state.space(SPACE).items()
        self._heap = sorted(
            (datetime.fromisoformat(row["at"]), row["order"], key) for key, row in rows
        )
        self._order = max((order for _, order, _ in self._heap), default=0)

    def on(self, kind: str, handler: Handler) -> None:
        self._handlers[kind] = handler

    def book(self, key: str, at: datetime, kind: str, data: Mapping[str, Any]) -> None:
        """Booking a key again moves it. `data` is JSON."""
        self._order += 1
        self._state.put(
            SPACE,
            key,
            {"at": at.isoformat(), "order": self._order, "kind": kind, "data": dict(data)},
        )
        heapq.heappush(self._heap, (at, self._order, key))

    def cancel(self, key: str) -> None:
        if self._state.get(SPACE, key):
            self._state.delete(SPACE, key)

    def when(self, key: str) -> datetime | None:
        row = self._state.get(SPACE, key)
        if not row:
            return None
        return datetime.fromisoformat(row["at"])

    @property
    def next_at(self) -> datetime | None:
        while self._heap:
            at, order, key = self._heap[0]
            row = self._state.get(SPACE, key)
            if row and row["order"] == order:
                return at
            heapq.heappop(self._heap)
        return None

    def fire_next(self) -> None:
        if self.next_at:
            _, _, key = heapq.heappop(self._heap)
            row = self._state.space(SPACE)[key]
            self._state.delete(SPACE, key)
            self._handlers[row["kind"]](row["data"])
