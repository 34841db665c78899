"""The control API's OpenAPI document, made from the types and docstrings of its operations."""

from functools import cache

from pydantic import BaseModel
from pydantic.json_schema import models_json_schema

from minutehand.model.state import Doc
from minutehand.serving.bodies import Problem
from minutehand.serving.operations import OPERATIONS, Operation, body_type, result_type

_SCHEMAS = "#/components/schemas/"
_PROBLEMS = {
    400: "It cannot be done.",
    401: "The token is missing.",
    403: "A foreign Host or Origin.",
    413: "Too large.",
}


@cache
def document() -> Doc:
    """All but its `servers`, which depend on who asks."""
    paths: dict[str, Doc] = {}
    for (method, path), operation in OPERATIONS.items():
        paths.setdefault(path, {})[method.lower()] = _describe(operation)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Minutehand's control API", "version": "1"},
        "paths": paths,
        "components": {"schemas": _schemas()},
    }


def _describe(operation: Operation) -> Doc:
    responses = {"200": {"description": "Done.", "content": _content(result_type(operation))}}
    for status, description in _PROBLEMS.items():
        responses[str(status)] = {"description": description, "content": _content(Problem)}
    entry: Doc = {
        "operationId": operation.__name__,
        "summary": operation.__doc__,
        "responses": responses,
    }
    body = body_type(operation)
    if body:
        entry["requestBody"] = {"content": _content(body)}
    return entry


def _content(model: type[BaseModel]) -> Doc:
    return {"application/json": {"schema": {"$ref": _SCHEMAS + model.__name__}}}


def _schemas() -> Doc:
    models: set[type[BaseModel]] = {Problem}
    for operation in OPERATIONS.values():
        models.add(result_type(operation))
        body = body_type(operation)
        if body:
            models.add(body)
    by_name = sorted(models, key=lambda model: model.__name__)
    _, schemas = models_json_schema(
        [(model, "validation") for model in by_name], ref_template=_SCHEMAS + "{model}"
    )
    return schemas["$defs"]
