"""A Google discovery document as OpenAPI. Paths are whole, from the host on, because uploads lie outside the base."""

import re
from collections.abc import Iterator

from minutehand.compiler.documents.schemas import PREFIX
from minutehand.model.state import Doc

_FORMATS = {"google-datetime": "date-time"}
_COMMON_PARAMETERS = ("alt", "fields", "uploadType")
"""Of the parameters that every method takes, these change the answer."""
_KEPT = ("type", "enum", "default", "minimum", "maximum", "readOnly")
_ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "message"],
            "properties": {
                "code": {"type": "integer"},
                "message": {"type": "string"},
                "status": {"type": "string"},
            },
        }
    },
}


def from_discovery(root: Doc) -> Doc:
    paths: Doc = {}
    for method in _methods(root):
        verb = method["httpMethod"].lower()
        for path, operation in _operations(method, root):
            paths.setdefault(path, {}).setdefault(verb, operation)
    schemas = {name: _schema(schema) for name, schema in root.get("schemas", {}).items()}
    schemas["GoogleError"] = _ERROR
    return {
        "openapi": "3.0.3",
        "info": {"title": root.get("title") or root.get("name"), "version": root.get("version")},
        "servers": [{"url": root["rootUrl"].rstrip("/")}],
        "security": [{"oauth2": []}],
        "paths": paths,
        "components": {
            "schemas": schemas,
            "securitySchemes": {"oauth2": {"type": "http", "scheme": "bearer"}},
        },
    }


def _methods(resource: Doc) -> Iterator[Doc]:
    yield from resource.get("methods", {}).values()
    for inner in resource.get("resources", {}).values():
        yield from _methods(inner)


def _operations(method: Doc, root: Doc) -> Iterator[tuple[str, Doc]]:
    """A method's path and operation, and then those of its upload, if it takes one."""
    relative_path = method["path"]
    spelt_out = []
    # `{+name}` spans several segments, and `flatPath` spells them out.
    if "{+" in method["path"] and "flatPath" in method:
        relative_path = method["flatPath"]
        spelt_out = re.findall(r"\{\+(\w+)\}", method["path"])
    operation = _operation(method, root.get("parameters", {}), spelt_out)
    yield f"/{root.get('servicePath', '')}{relative_path}", operation

    simple = method.get("mediaUpload", {}).get("protocols", {}).get("simple")
    if simple:
        any_file = {"content": {"*/*": {"schema": {"type": "string", "format": "binary"}}}}
        upload = {**operation, "operationId": f"{method['id']}.upload", "requestBody": any_file}
        yield simple["path"].replace(method["path"], relative_path), upload


def _operation(method: Doc, common: Doc, spelt_out: list[str]) -> Doc:
    declared = {name: common[name] for name in _COMMON_PARAMETERS if name in common}
    declared |= method.get("parameters", {})
    parameters = [_parameter(name, declared[name]) for name in declared if name not in spelt_out]
    if "response" in method:
        responses = {"200": _json(method["response"])}
    else:
        responses = {"204": {}}
    responses["default"] = _json({"$ref": "GoogleError"})
    operation = {"operationId": method["id"], "parameters": parameters, "responses": responses}
    if "request" in method:
        operation["requestBody"] = _json(method["request"])
    return operation


def _parameter(name: str, source: Doc) -> Doc:
    return {
        "name": name,
        "in": source["location"],
        "required": source.get("required"),
        "schema": _schema(source),
    }


def _json(schema: Doc) -> Doc:
    return {"content": {"application/json": {"schema": _schema(schema)}}}


def _schema(source: Doc) -> Doc:
    if "$ref" in source:
        return {"$ref": PREFIX + source["$ref"].removesuffix("#")}
    schema = {key: source[key] for key in _KEPT if key in source}
    if "format" in source:
        schema["format"] = _FORMATS.get(source["format"], source["format"])
    if "properties" in source:
        schema["properties"] = {name: _schema(part) for name, part in source["properties"].items()}
    for key in ("items", "additionalProperties"):
        if key in source:
            schema[key] = _schema(source[key])
    if source.get("repeated"):
        return {"type": "array", "items": schema}
    return schema
