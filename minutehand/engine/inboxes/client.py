"""Requests to an inbox, each with a time limit on the simulated clock."""

import asyncio
import socket
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import timedelta
from itertools import count
from typing import Any

from minutehand.engine.pushes import http
from minutehand.engine.pushes.secrets import credential_of
from minutehand.engine.session import Session
from minutehand.files.agent_file.inboxes import Endpoint, fill_json
from minutehand.model.pushes import Attempt, Push
from minutehand.model.wire import Response
from minutehand.proxy.client import exchange
from minutehand.world.agenda_entries import InboxTimeout

LIMIT = timedelta(seconds=30)

type Done = Callable[[Response | None], None]
"""Told the response, or None if there was none in time."""
type Hear = Callable[[bytes], None]
"""Told each piece of a streamed response."""


@dataclass(frozen=True)
class _OpenRequest:
    task: asyncio.Task[None]
    done: Done


class InboxClient:
    """Calls the agent's own product as one of the scenario's people."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._context = session.context
        self._numbers = count()
        self._open: dict[str, _OpenRequest] = {}
        """By the key of its time limit on the agenda."""
        self._context.agenda.on(InboxTimeout, lambda timeout: self._end(timeout.key, None))
        setting = self._context.setting
        credentials = [credential_of(setting, person) for person in setting.scenario.people]
        self._context.record.redactor.learn(credentials)

    def values_for(self, person_key: str | None) -> dict[str, Any]:
        """What an endpoint's templates may say about a person."""
        setting = self._context.setting
        person = setting.scenario.cast.get(person_key or "")
        if not person:
            return {}
        return {
            "person": {"key": person.key, "name": person.name, "email": person.email},
            "credential": credential_of(setting, person),
        }

    def send(
        self,
        endpoint: Endpoint,
        method: str,
        values: Mapping[str, Any],
        done: Done,
        hear: Hear | None = None,
    ) -> bool:
        """Start a request, or give False if nothing listens.

        With `hear`, the answer is a stream, which may take as long as it likes.
        """
        url = endpoint.address(values)
        connection = self._session.connect(http.port_of(url))
        if not connection:
            return False
        accept = "text/event-stream" if hear else "application/json"
        request = Push(
            name="",
            id="",
            method=method,
            headers={"accept": accept, **endpoint.filled_headers(values)},
            body=fill_json(endpoint.body, values),
        )
        key = f"inbox_limit/{next(self._numbers)}"
        task = self._session.spawn(self._exchange(key, connection, url, request, hear))
        self._open[key] = _OpenRequest(task, done)
        if not hear:
            self._context.agenda.book(key, self._context.now + LIMIT, InboxTimeout(key))
        return True

    async def _exchange(
        self, key: str, connection: socket.socket, url: str, request: Push, hear: Hear | None
    ) -> None:
        session = self._session
        with session.awaiting(timedelta() if hear else LIMIT):
            response = await exchange(connection, url, Attempt.of(request), hear)
            if not session.is_over:
                session.catch_up()
                self._end(key, response)
                session.settle()

    def _end(self, key: str, response: Response | None) -> None:
        request = self._open.pop(key, None)
        if not request:
            return
        self._context.agenda.cancel(key)
        if request.task is not asyncio.current_task():
            request.task.cancel()
        request.done(response)


def what_it_answered(response: Response) -> str:
    """A response's status and the start of its body, as a clause for a message."""
    body = " ".join(response.body[:200].decode(errors="replace").split())
    if not body:
        return f"it answered {response.status}"
    return f"it answered {response.status} ({body})"
