"""Sends requests to a fake through its ASGI app, with no socket between them."""

import asyncio
import string
from dataclasses import replace
from datetime import datetime
from urllib.parse import quote, unquote

from starlette.types import Message, Scope

from minutehand.fake import Fake
from minutehand.fake.server.asgi import asgi_app, read_headers
from minutehand.model.outcome import Outcome
from minutehand.model.state import Change, State
from minutehand.model.wire import Request, Response


class UndoableState(State):
    """A state that is never stored. The app takes the changes after each call, and then they could not be undone."""

    def take_changes(self) -> list[Change]:
        return []


class Client:
    """Calls one fake's app. Close it afterwards.

    An ordinary HTTP client would tidy or refuse the odd paths and headers that are worth testing.
    """

    def __init__(self, fake: Fake) -> None:
        self._fake = fake
        self._runner = asyncio.Runner()

    def call(self, request: Request, at: datetime) -> Outcome:
        """The fake's outcome, with the response as the app sent it. What the fake raises is raised here."""
        outcomes: list[Outcome] = []
        sent: list[Message] = []

        async def receive() -> Message:
            return {"type": "http.request", "body": request.body}

        async def send(message: Message) -> None:
            sent.append(message)

        starlette = asgi_app(self._fake, clock=lambda: at, observe=outcomes.append)
        self._runner.run(starlette(_scope(request), receive, send))
        start, *chunks = sent
        headers = read_headers(start["headers"])
        body = b"".join(chunk["body"] for chunk in chunks)
        return replace(outcomes[0], response=Response(start["status"], headers, body))

    def close(self) -> None:
        self._runner.close()


def _scope(request: Request) -> Scope:
    headers = []
    for name, value in request.headers.items():
        headers.append((name.encode(errors="replace"), value.encode(errors="replace")))
    return {
        "type": "http",
        "asgi": {"version": "3.0"},
        "http_version": "1.1",
        "method": request.method,
        "scheme": request.scheme,
        "server": (request.host, request.port),
        "path": unquote(request.path),
        "raw_path": quote(request.path, safe=string.punctuation).encode(),
        "query_string": request.query.encode(),
        "headers": headers,
    }
