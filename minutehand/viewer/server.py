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
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from minutehand.commands import read
from minutehand.commands.diff import diff
from minutehand.model.errors import CannotRun
from minutehand.serving.guard import Guard
from minutehand.viewer import PAGE, content

_COOKIE = "minutehand_token"
_LONGEST_PATH = 1000
_MAX_SEQ = 2**62  # SQLite takes no larger integer than 64 bits hold.
_HEADERS = {
    "content-security-policy": "default-src 'self'; img-src data:; base-uri 'none'; frame-ancestors 'none'",
    "x-content-type-options": "nosniff",
    "cache-control": "no-cache",
}


def view(
    guard: Guard, port: int, run: str | None, state: Path | None, ready: Callable[[str], None]
) -> None:
    """Serve until SIGINT or SIGTERM. `ready` is told the URL."""
    run_id = content.outline(run, state)["run_id"] if run else None
    with guard.listen(port) as listener, suppress(KeyboardInterrupt):
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        ready(_url(guard, listener.getsockname()[1], run_id))
        app = _guarded(_site(state), guard)
        config = uvicorn.Config(app, log_level="error", lifespan="off", ws="none")
        uvicorn.Server(config).run([listener])


def _url(guard: Guard, port: int, run_id: str | None) -> str:
    host = guard.own_host
    if ":" in host:
        host = f"[{host}]"
    url = f"http://{host}:{port}/"
    if guard.token:
        url += f"?token={guard.token}"
    if run_id:
        url += f"#/{run_id}"
    return url


def _site(state: Path | None) -> Starlette:
    held = content.HeldEvents()

    def runs() -> list[content.Json]:
        return read.runs(state=state)

    def outline(run: str) -> content.Json:
        return content.outline(run, state)

    def difference(run: str, other: str) -> content.Json:
        return diff(other, run, state=state).as_data()

    def feed(run: str, after: int) -> content.Json:
        with read.open_run(run, state) as record:
            return content.feed(record, min(after, _MAX_SEQ))

    def event(run: str, seq: int) -> content.Json:
        with read.open_run(run, state) as record:
            record.require(seq)
            return content.detail(record, held.of(record), seq)

    def query(run: str, sql: str = "") -> content.Json:
        with read.open_run(run, state) as record:
            return content.answer(record, sql)

    return Starlette(
        routes=[
            _route("runs", runs),
            _route("views", read.views),
            _route("runs/{run}", outline),
            _route("runs/{run}/after/{after:int}", feed),
            _route("runs/{run}/events/{seq:int}", event),
            _route("runs/{run}/diff/{other}", difference),
            # A POST, since browsers name the Origin of every one.
            _route("runs/{run}/query", query, method="POST", query_names=("sql",)),
            Mount("/", StaticFiles(directory=PAGE, html=True)),
        ]
    )


def _route(
    path: str, answer: Callable[..., Any], method: str = "GET", query_names: tuple[str, ...] = ()
) -> Route:
    """A route that calls `answer` with the path's parameters and those of the query, and sends back JSON."""

    def respond(request: Request) -> Response:
        arguments = dict(request.path_params)
        for name in query_names:
            if name in request.query_params:
                arguments[name] = request.query_params[name]
        try:
            body = answer(**arguments)
            status = 200
        except CannotRun as error:
            body = {"error": str(error)}
            status = 400
        return Response(content.as_json(body), status, media_type="application/json")

    return Route(f"/api/{path}", respond, methods=[method])


def _guarded(site: ASGIApp, guard: Guard) -> ASGIApp:
    """The site behind the guard, with our security headers on every response."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                message["headers"] = [*message["headers"], *Headers(_HEADERS).raw]
            await send(message)

        app = _intercept(Request(scope), guard) or site
        await app(scope, receive, send_with_headers)

    return serve


def _intercept(request: Request, guard: Guard) -> Response | None:
    """The response to a request that must not reach the site."""
    offered = request.query_params.get("token")
    refusal = guard.refusal(request.headers, offered or request.cookies.get(_COOKIE))
    if refusal:
        status, message = refusal
        return PlainTextResponse(message, status)
    if len(request.scope["path"]) > _LONGEST_PATH:
        message = f"The path is longer than the limit of {_LONGEST_PATH:,} characters."
        return PlainTextResponse(message, 414)
    if offered and guard.token:
        # So that the token leaves the address bar, and links can be shared.
        redirect = RedirectResponse("./")
        redirect.set_cookie(_COOKIE, offered, httponly=True, samesite="lax")
        return redirect
    return None
