"""The agent's store as a run keeps it, and the wakes that the agent asks for."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import Any, Unpack

from minutehand.files.scenario.memory import Due
from minutehand.model.acts import AGENT
from minutehand.model.event_data import MemoryData, MemoryLabels
from minutehand.model.events import MemoryEvent, WakeAskedEvent
from minutehand.model.moments import parse_moment, stamp
from minutehand.model.state import Change, Doc
from minutehand.model.verdict import Gap
from minutehand.world.agenda_entries import WakeAgent
from minutehand.world.context import Context

_SOON = timedelta(seconds=1)
_MILLISECONDS_FROM = 10**11
"""As seconds since the epoch, this number would be in the year 5138."""


class Memory:
    """Keeps the store's rows in the state, each as `{"value": ...}`, and books the wakes that they ask for."""

    def __init__(self, context: Context) -> None:
        self.used = False
        """The agent has read or written it."""
        self._context = context
        # A wake comes to nothing, unless a part that can start the agent takes them over.
        context.agenda.on(WakeAgent, lambda wake: None)

    def mark_used(self) -> None:
        self.used = True

    def seed(self) -> None:
        """Write the rows that the scenario starts with."""
        rows = self._context.setting.scenario.memory
        changes = [Change(row.collection, row.key, {"value": row.value}) for row in rows]
        self.write(changes, actor=None, seeded=True)

    def rows(self, collection: str) -> Iterable[tuple[str, Doc]]:
        return self._context.state.space(f"memory/{collection}").items()

    def get(self, collection: str, key: str) -> Doc | None:
        return self._context.state.get(f"memory/{collection}", key)

    def write(
        self, changes: Iterable[Change], actor: str | None = AGENT, **labels: Unpack[MemoryLabels]
    ) -> None:
        """Put or delete rows. Each change's `space` is the name of a collection."""
        for collection, key, doc in changes:
            earlier_doc = self.get(collection, key)
            self._context.state.put(f"memory/{collection}", key, doc)
            data: MemoryData = {
                "op": "put" if doc else "delete",
                "collection": collection,
                "key": key,
                "value": doc["value"] if doc else None,
                **labels,
            }
            event = self._context.journal.add(MemoryEvent, data, actor=actor)
            for place, rule in enumerate(self._context.setting.agent.due):
                if rule.collection != collection or not key.startswith(rule.prefix):
                    continue
                # A row wakes the agent once for each moment that it holds, however often it is written.
                due = _due_in(doc, rule)
                if due != _due_in(earlier_doc, rule):
                    self._move_wake(place, key, due, event.seq)

    def wake_at(self, moment: datetime) -> None:
        event = self._context.journal.add(WakeAskedEvent, {"due": stamp(moment)}, actor=AGENT)
        self._book_wake(f"wake/{moment.isoformat()}", moment, "wake.at", event.seq)

    def clear_wakes(self) -> None:
        self._context.journal.add(WakeAskedEvent, {"due": None}, actor=AGENT)
        self._context.agenda.cancel_all("wake/")

    def _move_wake(self, place: int, key: str, due: Any, cause: int) -> None:
        """Move or cancel the wake of one row, under the rule at that `place` in the agent file's `due`."""
        context = self._context
        booking = f"due/{place}/{key}"
        context.agenda.cancel(booking)
        if due is None:
            return
        try:
            self._book_wake(booking, moment_of(due), "due", cause)
        except ValueError as error:
            if context.history.first_time("unreadable due", place):
                message = f"`{key}` in the agent's store cannot be a wake. {error}"
                held_to = context.setting.agent_source.cite("due", place)
                context.journal.note(Gap.UNREADABLE_DUE, message, held_to, (cause,))

    def _book_wake(self, key: str, moment: datetime, reason: str, cause: int) -> None:
        now = self._context.now
        wake = WakeAgent(reason=reason, cause=cause, due=moment.isoformat(), overdue=moment <= now)
        if wake.overdue:
            moment = now + _SOON
        self._context.agenda.book(key, moment, wake)


def moment_of(value: Any) -> datetime:
    """Read a moment from text, or from seconds or milliseconds since the epoch. Raises `ValueError`."""
    if isinstance(value, int | float):
        try:
            seconds = value / 1000 if value > _MILLISECONDS_FROM else value
            value = datetime.fromtimestamp(seconds, UTC)
        except (OverflowError, OSError):
            raise ValueError(f"`{value}` is not a moment.") from None
    return parse_moment(str(value))


def _due_in(doc: Doc | None, rule: Due) -> Any:
    """What a row holds in the rule's field, if the rule applies to it."""
    from minutehand.agent.store import field_of, matches

    if not doc or not matches(doc["value"], rule.where):
        return None
    return field_of(doc["value"], rule.field) or None
