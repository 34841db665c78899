"""The agent's store as a run keeps it, and the wakes that the agent asks for."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta
from typing import TYPE_CHECKING, Any

from minutehand.files.scenario.memory import Due
from minutehand.model.acts import AGENT
from minutehand.model.moments import parse_moment, stamp
from minutehand.model.state import Change, Doc
from minutehand.model.verdict import Gap
from minutehand.world import agenda

if TYPE_CHECKING:
    from minutehand.world.world import World

_SOON = timedelta(seconds=1)
_MILLISECONDS_FROM = 10**11


class Memory:
    def __init__(self, world: "World") -> None:
        self.used = False
        """The agent has read or written it."""
        self._world = world
        world.agenda.on("wake", lambda _: None)  # until somebody can start the agent

    def seed(self) -> None:
        rows = self._world.setting.scenario.memory
        self.write(
            (Change(row.collection, row.key, {"value": row.value}) for row in rows),
            actor=None,
            seeded=True,
        )

    def rows(self, collection: str) -> Iterable[tuple[str, Doc]]:
        return self._world.state.space(f"memory/{collection}").items()

    def get(self, collection: str, key: str) -> Doc | None:
        return self._world.state.get(f"memory/{collection}", key)

    def write(self, changes: Iterable[Change], actor: str | None = AGENT, **labels: Any) -> None:
        """A change's space is a collection, and its document is `{"value": ...}`, or None to delete."""
        world = self._world
        for collection, key, doc in changes:
            before = self.get(collection, key)
            world.state.put(f"memory/{collection}", key, doc)
            data = {
                "op": "put" if doc else "delete",
                "collection": collection,
                "key": key,
                "value": None,
            }
            seq = world.journal.add("memory", data | (doc or {}) | labels, actor=actor).seq
            for place, due in enumerate(world.setting.agent.due):
                if due.collection == collection and key.startswith(due.prefix):
                    self._follow(place, key, _due_in(before, due), _due_in(doc, due), seq)

    def wake_at(self, moment: datetime) -> None:
        event = self._world.journal.add("wake_asked", {"due": stamp(moment)}, actor=AGENT)
        self._book(f"wake/{moment.isoformat()}", moment, "wake.at", event.seq)

    def clear_wakes(self) -> None:
        self._world.journal.add("wake_asked", {"due": None}, actor=AGENT)
        for key in [
            key for key in self._world.state.space(agenda.SPACE) if key.startswith("wake/")
        ]:
            self._world.agenda.cancel(key)

    def _follow(self, place: int, key: str, before: Any, now: Any, seq: int) -> None:
        """A row wakes the agent once for each moment that it holds, however often it is written."""
        if now == before:
            return
        world = self._world
        world.agenda.cancel(booking := f"due/{place}/{key}")
        try:
            if now is not None:
                self._book(booking, moment_of(now), "due", seq)
        except ValueError as error:
            if world.history.first_time("unreadable due", place):
                message = f"`{key}` in the agent's store cannot be a wake. {error}"
                world.note(
                    Gap.UNREADABLE_DUE,
                    message,
                    world.setting.agent_source.cite("due", place),
                    (seq,),
                )

    def _book(self, key: str, moment: datetime, reason: str, cause: int) -> None:
        world = self._world
        overdue = moment <= self._world.now
        data = {"reason": reason, "cause": cause, "due": moment.isoformat(), "overdue": overdue}
        world.agenda.book(key, world.now + _SOON if overdue else moment, "wake", data)


def moment_of(given: Any) -> datetime:
    """From text, or from seconds or milliseconds since the epoch."""
    try:
        if isinstance(given, int | float):
            given = datetime.fromtimestamp(given / (1000 if given > _MILLISECONDS_FROM else 1), UTC)
    except (OverflowError, OSError):
        raise ValueError(f"`{given}` is not a moment.") from None
    return parse_moment(str(given))


def _due_in(doc: Doc | None, due: Due) -> Any:
    from minutehand.agent.store import field_of, matches

    if doc and matches(doc["value"], due.where):
        return field_of(doc["value"], due.field) or None
    return None
