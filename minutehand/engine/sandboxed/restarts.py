"""Kills the agent and starts it again, as the scenario declares."""

from typing import TYPE_CHECKING, Any

from minutehand.model.events import Event

if TYPE_CHECKING:
    from minutehand.engine.sandboxed.session import Play


class Restarts:
    def __init__(self, play: "Play") -> None:
        self._play = play
        self._world = play.world
        self._world.agenda.on("kill", self._kill)
        self._world.agenda.on("launch", self._launch)
        self._world.journal.listeners.append(self._hear)

    def _hear(self, event: Event) -> None:
        if event.kind == "call" and event.data.get("fault") == "killed":
            self._kill({"place": int(event.data["declared"].rpartition("/")[2])})

    def _kill(self, booked: dict[str, Any]) -> None:
        restart = self._world.setting.scenario.restarts[booked["place"]]
        self._play.box.kill()
        self._world.agenda.book(
            "launch", self._world.now + restart.down_for.nominal, "launch", booked
        )

    def _launch(self, booked: dict[str, Any]) -> None:
        restart = self._world.setting.scenario.restarts[booked["place"]]
        self._play.box.kill()
        self._play.launch("restart", fresh_disk=restart.disk == "fresh")
