"""Starts the agent's command again when its cron or its store says so."""

from datetime import datetime, timedelta
from typing import NamedTuple

from minutehand.engine.sandboxed.launcher import Launcher
from minutehand.engine.session import Session
from minutehand.model.events import Event, ExitEvent, LaunchEvent
from minutehand.model.verdict import Gap
from minutehand.world.agenda_entries import CronTick, WakeAgent

_GRACE = timedelta(minutes=5)
"""A wake that finds the command still at work waits this long for it to exit."""
_MOST_OVERDUE = 20


class _MissedWake(NamedTuple):
    at: datetime
    wake: WakeAgent


class Wakes:
    """For an agent that exits between its tasks."""

    def __init__(self, session: Session, launcher: Launcher) -> None:
        self._session = session
        self._context = session.context
        self._launcher = launcher
        self._missed: _MissedWake | None = None
        self._overdue_in_a_row = 0

    def start(self) -> None:
        agenda = self._context.agenda
        agenda.on(WakeAgent, self._wake)
        agenda.on(CronTick, self._tick)
        self._context.journal.subscribe(self._hear)
        if not agenda.when("cron"):
            self._book_tick(after=self._context.now - timedelta(seconds=1))

    def _book_tick(self, after: datetime) -> None:
        cron = self._context.setting.agent.cron
        due = cron.after(after) if cron else None
        if due:
            self._context.agenda.book("cron", due, CronTick(reason="cron", overdue=False))

    def _tick(self, tick: CronTick) -> None:
        self._book_tick(after=self._context.now)
        self._wake(WakeAgent(reason=tick.reason, overdue=tick.overdue))

    def _wake(self, wake: WakeAgent) -> None:
        context = self._context
        if self._was_started_for(wake):
            return
        if self._session.awaits_a_restart or context.now >= context.setting.scenario.ends_at:
            return
        if self._launcher.running_since:
            self._missed = _MissedWake(context.now, wake)
            self._launcher.keep_timers_exact()
            return
        if wake.overdue:
            self._overdue_in_a_row += 1
        else:
            self._overdue_in_a_row = 0
        if self._overdue_in_a_row > _MOST_OVERDUE:
            self._stop_the_loop(wake)
        else:
            self._launcher.launch(wake.reason)

    def _was_started_for(self, wake: WakeAgent) -> bool:
        """Whether the command has been started since the agent asked, at or after the moment that it asked for."""
        if wake.due is None or wake.cause is None:
            return False
        lives = reversed(self._context.history.lives)
        launch = next(event for event in lives if isinstance(event, LaunchEvent))
        return launch.seq > wake.cause and launch.at >= datetime.fromisoformat(wake.due)

    def _stop_the_loop(self, wake: WakeAgent) -> None:
        assert wake.cause is not None  # Only a wake that the agent asked for can be overdue.
        message = (
            f"{_MOST_OVERDUE} times in a row, the agent asked to be woken at a moment that had "
            "passed. The run was stopped."
        )
        self._context.journal.note(Gap.STUCK, message, wake.reason, (wake.cause,))
        self._session.stop("stuck")

    def _hear(self, event: Event) -> None:
        missed = self._missed
        if not missed or not isinstance(event, ExitEvent):
            return
        self._missed = None
        if event.at - missed.at <= _GRACE and not event.data["killed"]:
            self._context.agenda.book("wake/missed", event.at, missed.wake)
