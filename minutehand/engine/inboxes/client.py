"""Requests to an inbox, each with a time limit on the simulated clock."""

import asyncio
from collections.abc import Callable, Mapping
from datetime import timedelta
from itertools import count
from typing import Any

from minutehand.engine.pushes import http
from minutehand.engine.pushes.secrets import credential_of
from minutehand.engine.session import Stage
from minutehand.files.agent_file.inboxes import Endpoint, fill_json
from minutehand.model.pushes import Attempt, Push
from minutehand.model.wire import Response
from minutehand.proxy.client import exchange

LIMIT = timedelta(seconds=30)

type Done = Callable[[Response | None], None]


class Line:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        world = stage.world
        self._world = world
        self._numbers = count()
        self._giving_up: dict[str, Callable[[], None]] = {}
        world.agenda.on(
            "inbox_limit", lambda data: self._giving_up.get(data["key"], lambda: None)()
        )
        world.record.redactor.learn(
            credential_of(world.setting, one) for one in world.setting.scenario.people
        )

    def values_for(self, key: str | None) -> dict[str, Any]:
        person = self._world.setting.scenario.cast.get(key or "")
        if not person:
            return {}
        known = {"key": person.key, "name": person.name, "email": person.email}
        return {"person": known, "credential": credential_of(self._world.setting, person)}

    def send(
        self,
        endpoint: Endpoint,
        method: str,
        values: Mapping[str, Any],
        done: Done,
        hear: Callable[[bytes], None] | None = None,
    ) -> bool:
        """False if nothing listens. With `hear`, the answer is a stream, which may take as long as it likes."""
        stage = self._stage
        url = endpoint.address(values)
        connected = stage.connect(http.port_of(url))
        if not connected:
            return False
        headers = {
            "accept": "text/event-stream" if hear else "application/json"
        } | endpoint.filled_headers(values)
        push = Push(
            name="", id="", method=method, headers=headers, body=fill_json(endpoint.body, values)
        )
        key = f"inbox_limit/{next(self._numbers)}"

        async def wait() -> None:
            with stage.awaiting(timedelta() if hear else LIMIT):
                response = await exchange(connected, url, Attempt.of(push), hear)
                if not stage.over.is_set():
                    stage.catch_up()
                    end(response)
                    stage.settle()

        def end(response: Response | None) -> None:
            if self._giving_up.pop(key, None):
                self._world.agenda.cancel(key)
                if task is not asyncio.current_task():
                    task.cancel()
                done(response)

        task = stage.spawn(wait())
        self._giving_up[key] = lambda: end(None)
        if not hear:
            self._world.agenda.book(key, self._world.now + LIMIT, "inbox_limit", {"key": key})
        return True


def refusal(response: Response) -> str:
    body = " ".join(response.body[:200].decode(errors="replace").split())
    return f"it answered {response.status}" + (f" ({body})" if body else "")
