"""Kills the agent and starts it again, as the scenario's `restarts` declare."""

from minutehand.engine.sandboxed.launcher import Launcher
from minutehand.model.events import CallEvent, Event
from minutehand.world.agenda_entries import RESTART_KEY, KillAgent, RestartAgent
from minutehand.world.context import Context
from minutehand.world.faults import KILLED


class Restarts:
    def __init__(self, context: Context, launcher: Launcher) -> None:
        self._context = context
        self._launcher = launcher

    def start(self) -> None:
        self._context.agenda.on(KillAgent, lambda entry: self._kill(entry.place))
        self._context.agenda.on(RestartAgent, self._restart)
        self._context.journal.subscribe(self._hear)

    def _hear(self, event: Event) -> None:
        """A restart `after_call` shows as a fault that the call met, declared at such a place as `restarts/0`."""
        if isinstance(event, CallEvent) and event.data.get("fault") == KILLED:
            declared_at = event.data.get("declared", "")
            self._kill(int(declared_at.removeprefix("restarts/")))

    def _kill(self, place: int) -> None:
        restart = self._context.setting.scenario.restarts[place]
        self._launcher.kill()
        back_at = self._context.now + restart.down_for.nominal
        self._context.agenda.book(RESTART_KEY, back_at, RestartAgent(place))

    def _restart(self, entry: RestartAgent) -> None:
        restart = self._context.setting.scenario.restarts[entry.place]
        self._launcher.kill()
        self._launcher.launch("restart", fresh_disk=restart.disk == "fresh")
