"""The ports and Unix sockets that the sandbox kept the agent from."""

from collections.abc import Iterator

from minutehand.checks.agent_errors import note_turned_away
from minutehand.checks.bystanders import is_collector, is_system_socket
from minutehand.model.events import Finding
from minutehand.model.moments import from_ns
from minutehand.model.verdict import Gap
from minutehand.sandbox.events import Refused
from minutehand.world.world import World

_MOST_TOLD = 20


class RefusedPorts:
    """A refusal becomes a gap only when something is judged, since the agent may be waiting for a server of its own."""

    def __init__(self, world: World) -> None:
        self._world = world
        self._open: dict[str, Refused] = {}
        self._told: set[str] = set()
        world.journal.witnesses.append(self._gaps)

    def refused(self, refusal: Refused) -> None:
        if is_collector(refusal.place):
            note_turned_away(self._world.history, from_ns(refusal.at))
        elif refusal.place not in self._told and not is_system_socket(refusal.place):
            self._open.setdefault(refusal.place, refusal)

    def served(self, place: str) -> None:
        self._open.pop(place, None)

    def _gaps(self, failure: Finding | None) -> Iterator[Finding]:
        """Libraries look for many a socket that no machine has, so such a one matters only once something fails."""
        refusals = [refusal for refusal in self._open.values() if failure or not refusal.is_missing]
        for refusal in refusals[:_MOST_TOLD]:
            self._told.add(self._open.pop(refusal.place).place)
            yield Gap.UNDECLARED_PORT.finding(from_ns(refusal.at), _told(refusal.place), "reach")


def _told(place: str) -> str:
    start = (
        f"The agent tried to connect to {place}, where nothing in the run listens, and was refused."
    )
    host = place.rpartition(":")[0]
    if place.startswith("@") or host.startswith("[") or host.replace(".", "").isdigit():
        return f"{start} `reach` leads only to a name, a port of this machine or a socket's path: use one of those."
    entry = place.removeprefix("localhost:")
    return (
        f"{start} Have the agent's command start that server, or let it use the real one, with "
        f'`reach: ["{entry}"]` in the agent file.'
    )
