"""Plays a failed, coarsened run again with every timer exact, in case oversleeping is what made the agent late."""

import time
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any

from minutehand.engine.sandboxed.session import Play
from minutehand.model.acts import AGENT
from minutehand.model.events import Event
from minutehand.model.moments import shown
from minutehand.model.verdict import Gap
from minutehand.model.working_time import SLACK
from minutehand.record.reader import Reader
from minutehand.world.world import World

_DEEDS = ("said", "changed", "booked", "unbooked", "decided", "exit")
_NOT_BY_LATENESS = (
    "duplicate",
    "refused_move",
    "loop",
    "too_many_follow_ups",
    "asked_after_answer",
    "before_approval",
)
_STEP = timedelta(minutes=30)


def in_doubt_until(world: World) -> datetime | None:
    """The time of the first failure, if being late could explain them all."""
    failures = [finding for finding in world.journal.findings if finding.severity == "fail"]
    if any(finding.check in _NOT_BY_LATENESS for finding in failures):
        return None
    return min((finding.at for finding in failures), default=None)


def overslept_since(world: World) -> datetime | None:
    """When a timer or a long poll of the agent's first lasted longer than it asked."""
    return min(
        (finding.at for finding in world.journal.findings if finding.check == Gap.COARSENED.check),
        default=None,
    )


def admit_stretching(world: World) -> None:
    """Leaves the run inconclusive if it failed in a way that oversleeping could explain, and that is not ruled out."""
    world.reach_deadline()
    since = overslept_since(world)
    until = in_doubt_until(world)
    if since and until and since < until and not world.setting.agent.never_counts_sleeps:
        message = (
            f"From {shown(since)} the agent's short timers overslept, which could have caused the failure, and no "
            "exact run has ruled that out. `--resolution 0` plays it exactly. If the agent tells the time by the "
            "clock alone, put `never_counts_sleeps: true` in its agent file."
        )
        world.journal.find(Gap.STRETCHED.finding(since, message, "--resolution"))


class SecondLook:
    """Stops the exact run while it tells the first one's story. Once it tells another, it goes on to the end."""

    def __init__(self, first: Reader, until: datetime, seconds: float) -> None:
        self.differs = False
        self.reached: datetime | None = None
        self._first = first
        self._until = until
        self._deadline = time.monotonic() + seconds
        self._deeds = list(_deeds(first.events(*_DEEDS)))
        self._matched = 0

    @property
    def fell_short(self) -> bool:
        return bool(self.reached and self.reached < self._until)

    @property
    def outcome(self) -> str:
        if self.reached and self.fell_short:
            return (
                f"Played again exactly, the agent did the same up to {shown(self.reached)}, where the time for that "
                "ran out. `--resolution 0` plays all of it exactly."
            )
        return "Played again exactly, the agent did the same, so oversleeping did not cause the failure."

    def attach(self, play: Play) -> None:
        from minutehand.replay.answers import reuse_answers
        from minutehand.replay.real_calls import answer_writes

        self._play = play
        world = play.world
        reuse_answers(play, self._first)
        answer_writes(play, self._first)
        world.journal.listeners.append(self._hear)
        world.agenda.on("second_look", self._look)
        world.agenda.book("second_look", world.now + _STEP, "second_look", {})

    def _hear(self, event: Event) -> None:
        for deed in _deeds([event]):
            if self._matched < len(self._deeds):
                before = self._deeds[self._matched]
            else:
                before = None
            self.differs |= (
                not before or before.kind != deed.kind or abs(before.at - deed.at) > SLACK
            )
            self._matched += 1

    def _look(self, _: dict[str, Any]) -> None:
        world = self._play.world
        self.differs |= any(
            deed.at + SLACK < world.now for deed in self._deeds[self._matched : self._matched + 1]
        )
        if self.differs:
            return
        if world.now > self._until + _STEP or time.monotonic() > self._deadline:
            self.reached = world.now
            self._play.stop("looked_enough")
        else:
            world.agenda.book("second_look", world.now + _STEP, "second_look", {})


def _deeds(events: Iterable[Event]) -> Iterable[Event]:
    return (
        event
        for event in events
        if event.actor == AGENT and event.kind in _DEEDS and not event.data.get("seeded")
    )
