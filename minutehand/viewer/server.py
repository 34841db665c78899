"""Serves the page and its content. Nothing here can change a run."""

import signal
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

import uvicorn
from starlette.applications import Starlette
from starlette.datastructures import Headers
from starlette.requests import Request
from starlette.responses import PlainTextResponse, RedirectResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Receive, Scope, Send

from minutehand.commands import read
from minutehand.commands.diff import diff
from minutehand.model.errors import CannotRun
from minutehand.serving.guard import Guard
from minutehand.viewer import PAGE, content

_COOKIE = "minutehand_token"
_LONGEST_PATH = 1000
_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def view(
    guard: Guard, port: int, run: str | None, state: Path | None, ready: Callable[[str], None]
) -> None:
    """Serve until SIGINT or SIGTERM. `ready` is told the URL."""
    if run:
        place = f"#/{content.outline(run, state)['run_id']}"
    else:
        place = ""
    with guard.listen(port) as listener, suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        host = guard.own_host
        authority = f"{f'[{host}]' if ':' in host else host}:{listener.getsockname()[1]}"
        ready(f"http://{authority}/{f'?token={guard.token}' if guard.token else ''}{place}")
        config = uvicorn.Config(
            _guarded(_site(state), guard), log_level="error", lifespan="off", ws="none"
        )
        uvicorn.Server(config).run([listener])


def _site(state: Path | None) -> Starlette:
    held = content.HeldEvents()

    def feed(run: str, after: int) -> Any:
        with read.open_run(run, state) as record:
            return content.feed(record, min(after, 2**62))

    def event(run: str, seq: int) -> Any:
        with read.open_run(run, state) as record:
            record.require(seq)
            return content.detail(record, held.of(record), seq)

    def query(run: str, sql: str = "") -> Any:
        with read.open_run(run, state) as record:
            return content.answer(record, sql)

    return Starlette(
        routes=[
            _route("runs", lambda: read.runs(state=state)),
            _route("views", read.views),
            _route("runs/{run}", lambda run: content.outline(run, state)),
            _route("runs/{run}/after/{after:int}", feed),
            _route("runs/{run}/events/{seq:int}", event),
            _route(
                "runs/{run}/diff/{other}",
                lambda run, other: diff(other, run, state=state).as_data(),
            ),
            # A POST, since browsers name the Origin of every one.
            _route("runs/{run}/query", query, "POST", "sql"),
            Mount("/", StaticFiles(directory=PAGE, html=True)),
        ]
    )


def _route(path: str, answer: Callable[..., Any], method: str = "GET", *parameters: str) -> Route:
    def respond(request: Request) -> Response:
        given = {
            name: request.query_params[name] for name in parameters if name in request.query_params
        }
        try:
            status, body = 200, answer(**request.path_params, **given)
        except CannotRun as error:
            status, body = 400, {"error": str(error)}
        return Response(content.as_json(body), status, media_type="application/json")

    return Route(f"/api/{path}", respond, methods=[method])


def _guarded(site: ASGIApp, guard: Guard) -> ASGIApp:
    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Any) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *Headers(_HEADERS).raw]
            await send(message)

        request = Request(scope)
        answer = site
        offered = request.query_params.get("token")
        refusal = guard.refusal(request.headers, offered or request.cookies.get(_COOKIE))
        if refusal:
            answer = PlainTextResponse(refusal[1], refusal[0])
        elif len(scope["path"]) > _LONGEST_PATH:
            answer = PlainTextResponse(
                f"The path is longer than the limit of {_LONGEST_PATH:,} characters.", 414
            )
        elif offered and guard.token:
            # So that the token leaves the address bar, and links can be shared.
            answer = RedirectResponse("./")
            answer.set_cookie(_COOKIE, offered, httponly=True, samesite="lax")
        await answer(scope, receive, send_with_headers)

    return serve
