"""Declares a gap when a database behind `reach` goes by its own clock, or when we cannot see whether it does."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime

from minutehand.engine.ports.databases.server import Server
from minutehand.engine.ports.databases.watcher import Clocks, ClockUsed, Sign, Watcher
from minutehand.engine.session import Stage
from minutehand.files.agent_file.outbound import Reach
from minutehand.model.events import Finding
from minutehand.model.verdict import Gap

_REMEDY = (
    "It keeps real time, which hardly moves while the run's days pass. Have the agent take the time from its own "
    "clock and pass it in, or have the agent's command start the database inside the run."
)


class RealClock:
    """One server's."""

    def __init__(self, stage: Stage, reach: Reach, declared: str) -> None:
        self._stage = stage
        self._name = reach.name
        self._declared = declared
        self._server = Server(reach.port, datetime.now(UTC))
        self._watchers: set[Watcher] = set()
        stage.world.journal.witnesses.append(self._overdue)

    def watch(self, greeting: bytes, first: bytes) -> Watcher:
        watcher = self._server.watcher(greeting, first)
        self._watchers.add(watcher)
        return watcher

    def asked(self, watcher: Watcher, data: bytes) -> None:
        self.declare(watcher.asked(data, self._clocks()))

    def answered(self, watcher: Watcher, data: bytes) -> None:
        self.declare(watcher.answered(data, self._clocks()))

    def closed(self, watcher: Watcher) -> None:
        self._watchers.discard(watcher)
        self.declare(watcher.overdue(self._clocks()))

    def declare(self, signs: Iterable[Sign]) -> None:
        for sign in signs:
            if not self._stage.over.is_set():
                for finding in self.findings([sign]):
                    self._stage.world.journal.find(finding)
                    self._stage.settle()

    def findings(self, signs: Iterable[Sign]) -> Iterator[Finding]:
        """For those that have not been declared yet."""
        world = self._stage.world
        for sign in signs:
            if isinstance(sign, ClockUsed):
                gap = Gap.REAL_CLOCK
                message = f"{self._name} {sign.how}. {_REMEDY}"
            else:
                gap = Gap.UNSEEN_QUERIES
                message = (
                    f"The agent's talk with {self._name} is {sign.why}, so we cannot see whether it asks that server "
                    f"the time, which is not simulated there. {sign.remedy}"
                )
            if world.history.first_time("note", gap.check, message):
                yield gap.finding(world.now, message, self._declared)

    def _overdue(self, _: Finding | None) -> Iterator[Finding]:
        clocks = Clocks(self._stage.world.now, datetime.now(UTC))
        for watcher in self._watchers:
            yield from self.findings(watcher.overdue(clocks))

    def _clocks(self) -> Clocks:
        if not self._stage.over.is_set():
            self._stage.catch_up()
        return Clocks(self._stage.world.now, datetime.now(UTC))
