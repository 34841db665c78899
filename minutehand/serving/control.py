"""The control API, as a Starlette app. Each request's state holds its `Caller`."""

import json
from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from pydantic import BaseModel, ValidationError
from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from minutehand.model.acts import AGENT
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.fields import Names
from minutehand.serving import openapi
from minutehand.serving.addresses import CONTROL
from minutehand.serving.operations import OPERATIONS, Operation, body_type
from minutehand.serving.server import Caller

BODY_LIMIT = 2 * 10**6


def control_app() -> Starlette:
    routes = [_route("GET", "/openapi.json", _openapi_document)]
    for (method, path), operation in OPERATIONS.items():
        routes.append(_route(method, path, _endpoint_for(operation)))
    handlers = {404: _no_such_route, 405: _no_such_route, CannotRun: _cannot_be_done}
    return Starlette(routes=routes, exception_handlers=handlers)


def _route(method: str, path: str, endpoint: Callable[[Request], Awaitable[Response]]) -> Route:
    route = Route(path, endpoint, methods=[method])
    route.methods = {method}  # Starlette adds HEAD to GET, and the document has none.
    return route


def _endpoint_for(operation: Operation) -> Callable[[Request], Awaitable[Response]]:
    takes = body_type(operation)

    async def endpoint(request: Request) -> Response:
        caller: Caller = request.state.caller
        body = await request.body()
        if len(body) > BODY_LIMIT:
            return _problem(413, f"The body is larger than the limit of {BODY_LIMIT // 10**6} MB.")
        try:
            caller.site.run.session.catch_up()
            if takes:
                result = await operation(caller, _parse(takes, body, caller))
            else:
                result = await operation(caller)
        finally:
            caller.site.run.session.settle()
        return _json(result.model_dump())

    return endpoint


async def _openapi_document(request: Request) -> Response:
    caller: Caller = request.state.caller
    url = caller.site.address(caller.host, caller.port).url + CONTROL
    return _json({**openapi.document(), "servers": [{"url": url}]})


async def _no_such_route(request: Request, error: Exception) -> Response:
    path = request.scope["path"]
    methods = ", ".join(method for method, known_path in OPERATIONS if known_path == path)
    if methods:
        return _problem(405, f"{path} takes {methods}.", {"allow": methods})
    known_paths = {known_path for _, known_path in OPERATIONS}
    return _problem(404, f"The control API has no {path[:100]}. {suggest(path, known_paths)}")


async def _cannot_be_done(request: Request, error: Exception) -> Response:
    return _problem(400, str(error))


def _parse(model: type[BaseModel], body: bytes, caller: Caller) -> BaseModel:
    try:
        return model.model_validate(json.loads(body or "{}"), context=_names(caller))
    except ValidationError as error:
        lines = []
        for fault in error.errors():
            place = ".".join(str(step) for step in fault["loc"]) or "The body"
            lines.append(f"{place}: {fault['msg'].removeprefix('Value error, ')}")
        raise CannotRun("\n".join(lines)) from None
    except (ValueError, RecursionError) as error:
        raise CannotRun(f"The body is not JSON: {error}.") from None


def _names(caller: Caller) -> Names:
    """The ways in which a body may name the people and providers of the caller's world."""
    people = {}
    for person in caller.site.run.setting.scenario.people:
        for name in (person.name, person.email, person.key):
            people[name.lower()] = person.key
    spellings = caller.server.shared.catalog.spellings()
    providers = {name.lower(): provider for name, provider in spellings.items()}
    actors = {**people, AGENT: AGENT}
    return Names({"person": people, "person or agent": actors, "provider": providers})


def _problem(status: int, message: str, headers: Mapping[str, str] | None = None) -> Response:
    return _json({"error": message}, status, headers)


def _json(data: Any, status: int = 200, headers: Mapping[str, str] | None = None) -> Response:
    return Response(json.dumps(data) + "\n", status, headers, media_type="application/json")
