"""The control API over HTTP, and its OpenAPI document."""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError
from pydantic.json_schema import models_json_schema

from minutehand.model.acts import AGENT
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.fields import Names
from minutehand.model.wire import Request, Response
from minutehand.serving.addresses import CONTROL
from minutehand.serving.bodies import Problem, Standing
from minutehand.serving.operations import ROUTES, standing

if TYPE_CHECKING:
    from minutehand.serving.site import Site

BODY_LIMIT = 2 * 10**6
_SCHEMAS = "#/components/schemas/"
_PROBLEMS = {
    400: "It cannot be done.",
    401: "The token is missing.",
    403: "A foreign Host or Origin.",
    413: "Too large.",
}


def problem(status: int, message: str) -> Response:
    return _json({"error": message}, status)


async def answer(site: "Site", request: Request) -> Response:
    path = request.path.removeprefix(CONTROL).rstrip("/") or "/world"
    if (request.method, path) == ("GET", "/openapi.json"):
        url = replace(site.address(request.host), port=request.port).url
        return _json(_document() | {"servers": [{"url": url + CONTROL}]})
    operation = ROUTES.get((request.method, path))
    if not operation:
        allowed = ", ".join(method for method, known in ROUTES if known == path)
        if allowed:
            return _json({"error": f"{path} takes {allowed}."}, 405, allow=allowed)
        return problem(
            404,
            f"The control API has no {path[:100]}. {suggest(path, {known for _, known in ROUTES})}",
        )
    if len(request.body) > BODY_LIMIT:
        return problem(413, f"The body is larger than the limit of {BODY_LIMIT // 10**6} MB.")
    try:
        site.stage.catch_up()
        takes = _takes(operation)
        result = await operation(site, *[_parse(takes, request.body, site)] if takes else ())
    except CannotRun as error:
        return problem(400, str(error))
    finally:
        site.stage.settle()
    if not isinstance(result, BaseModel):
        result = standing(result, request.host, request.port if result is site else result.port)
    return _json(result.model_dump())


def _parse(kind: type[BaseModel], body: bytes, site: "Site") -> BaseModel:
    people = site.setting.scenario.people
    keys = {name.lower(): one.key for one in people for name in (one.name, one.email, one.key)}
    providers = {name.lower(): meant for name, meant in site.grounds.catalog.spellings().items()}
    names = Names({"person": keys, "person or agent": keys | {AGENT: AGENT}, "provider": providers})
    try:
        return kind.model_validate(json.loads(body or "{}"), context=names)
    except ValidationError as error:
        faults = (
            (".".join(map(str, one["loc"])), one["msg"].removeprefix("Value error, "))
            for one in error.errors()
        )
        raise CannotRun(
            "\n".join(f"{where or 'The body'}: {what}" for where, what in faults)
        ) from None
    except (ValueError, RecursionError) as error:
        raise CannotRun(f"The body is not JSON: {error}.") from None


def _json(data: Any, status: int = 200, **headers: str) -> Response:
    text = json.dumps(data)
    return Response(status, {"content-type": "application/json", **headers}, f"{text}\n".encode())


def _takes(operation: Callable[..., Any]) -> type[BaseModel] | None:
    return operation.__annotations__.get("body")


def _gives(operation: Callable[..., Any]) -> type[BaseModel]:
    """An operation that gives a site is answered with how that site stands."""
    gives = operation.__annotations__["return"]
    if gives == "Site":
        return Standing
    return gives


@cache
def _document() -> dict[str, Any]:
    models = {Problem, *map(_gives, ROUTES.values()), *filter(None, map(_takes, ROUTES.values()))}
    listed = sorted(models, key=lambda model: model.__name__)
    named, schemas = models_json_schema(
        [(one, "validation") for one in listed], ref_template=_SCHEMAS + "{model}"
    )

    def content(model: type[BaseModel]) -> dict[str, Any]:
        return {"content": {"application/json": {"schema": named[model, "validation"]}}}

    paths: dict[str, dict[str, Any]] = {}
    for (method, path), operation in ROUTES.items():
        responses = {"200": {"description": "Done.", **content(_gives(operation))}}
        responses |= {
            str(status): {"description": text, **content(Problem)}
            for status, text in _PROBLEMS.items()
        }
        entry = {
            "operationId": operation.__name__,
            "summary": operation.__doc__,
            "responses": responses,
        }
        takes = _takes(operation)
        if takes:
            body = {"requestBody": content(takes)}
        else:
            body = {}
        paths.setdefault(path, {})[method.lower()] = entry | body
    info = {"title": "Minutehand's control API", "version": "1"}
    return {
        "openapi": "3.1.0",
        "info": info,
        "paths": paths,
        "components": {"schemas": schemas["$defs"]},
    }
