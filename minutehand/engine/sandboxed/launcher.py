"""Starts the command again when its cron or its store says so, and tells what the store cannot rewind."""

from datetime import datetime, timedelta
from typing import TYPE_CHECKING, Any

from minutehand.checks.outside_state import outside_state
from minutehand.model.events import Event
from minutehand.model.verdict import Gap

if TYPE_CHECKING:
    from minutehand.engine.sandboxed.session import Play

_GRACE = timedelta(minutes=5)
"""A wake that finds the command still at work waits this long for it to exit."""
_MOST_OVERDUE = 20


class Comebacks:
    def __init__(self, play: "Play") -> None:
        self._play = play
        self._world = play.world
        self._missed: tuple[datetime, dict[str, Any]] | None = None
        self._overdue = 0
        self._world.agenda.on("wake", self._wake)
        self._world.agenda.on("cron", self._tick)
        self._world.journal.listeners.append(self._hear)
        if not self._world.agenda.when("cron"):
            self._book_tick(self._world.now - timedelta(seconds=1))

    def _book_tick(self, since: datetime) -> None:
        cron = self._world.setting.agent.cron
        if cron and (due := cron.after(since)):
            self._world.agenda.book("cron", due, "cron", {"reason": "cron", "overdue": False})

    def _tick(self, booked: dict[str, Any]) -> None:
        self._book_tick(self._world.now)
        self._wake(booked)

    def _wake(self, booked: dict[str, Any]) -> None:
        play = self._play
        world = self._world
        if (
            self._was_started_for(booked)
            or world.agenda.when("launch")
            or world.now >= world.setting.scenario.ends_at
        ):
            return
        if play.running_since:
            self._missed = (world.now, booked)
            play.box.called()
            return
        if booked["overdue"]:
            self._overdue = self._overdue + 1
        else:
            self._overdue = 0
        if self._overdue > _MOST_OVERDUE:
            message = f"{_MOST_OVERDUE} times in a row, the agent asked to be woken at a moment that had passed."
            world.note(
                Gap.STUCK, f"{message} The run was stopped.", booked["reason"], (booked["cause"],)
            )
            play.stop("stuck")
        else:
            play.launch(booked["reason"])

    def _was_started_for(self, booked: dict[str, Any]) -> bool:
        launch = next(one for one in reversed(self._world.history.lives) if one.kind == "launch")
        return (
            "due" in booked
            and launch.seq > booked["cause"]
            and launch.at >= datetime.fromisoformat(booked["due"])
        )

    def _hear(self, event: Event) -> None:
        world = self._world
        if event.kind == "exit" and self._missed:
            (at, booked), self._missed = self._missed, None
            if event.at - at <= _GRACE and not event.data["killed"]:
                world.agenda.book("wake/missed", event.at, "wake", booked)
        elif event.kind == "deadline" and world.memory.used:
            for finding in outside_state(world.history, event, self._play.box.written()):
                world.journal.find(finding)
