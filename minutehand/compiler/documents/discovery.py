"""A Google discovery document as OpenAPI. Paths are whole, from the host on, because uploads lie outside the base."""

import re
from collections.abc import Iterator
from typing import Any

from minutehand.compiler.documents.schemas import PREFIX

_FORMATS = {"google-datetime": "date-time"}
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


def from_discovery(root: dict[str, Any]) -> dict[str, Any]:
    paths: dict[str, Any] = {}
    for method in _methods(root):
        # `{+name}` spans several segments, and `flatPath` spells them out.
        spans = "{+" in method["path"] and "flatPath" in method
        if spans:
            relative = method["flatPath"]
        else:
            relative = method["path"]
        operation = _operation(method, root.get("parameters", {}), spans)
        verb = method["httpMethod"].lower()
        paths.setdefault(f"/{root.get('servicePath', '')}{relative}", {}).setdefault(
            verb, operation
        )
        simple = method.get("mediaUpload", {}).get("protocols", {}).get("simple")
        if simple:
            media = {"content": {"*/*": {"schema": {"type": "string", "format": "binary"}}}}
            upload = operation | {"operationId": f"{method['id']}.upload", "requestBody": media}
            paths.setdefault(simple["path"].replace(method["path"], relative), {}).setdefault(
                verb, upload
            )
    schemas = {name: _schema(schema) for name, schema in root.get("schemas", {}).items()}
    return {
        "openapi": "3.0.3",
        "info": {"title": root.get("title") or root.get("name"), "version": root.get("version")},
        "servers": [{"url": root["rootUrl"].rstrip("/")}],
        "security": [{"oauth2": []}],
        "paths": paths,
        "components": {
            "schemas": schemas | {"GoogleError": _ERROR},
            "securitySchemes": {"oauth2": {"type": "http", "scheme": "bearer"}},
        },
    }


def _methods(resource: dict[str, Any]) -> Iterator[dict[str, Any]]:
    yield from resource.get("methods", {}).values()
    for inner in resource.get("resources", {}).values():
        yield from _methods(inner)


def _operation(method: dict[str, Any], common: dict[str, Any], spans: bool) -> dict[str, Any]:
    # Of the parameters that every method takes, these change the answer.
    given = {name: common[name] for name in ("alt", "fields", "uploadType") if name in common}
    given |= method.get("parameters", {})
    if spans:
        spelt_out = re.findall(r"\{\+(\w+)\}", method["path"])
    else:
        spelt_out = []
    operation = {
        "operationId": method["id"],
        "parameters": [
            _parameter(name, one) for name, one in given.items() if name not in spelt_out
        ],
        "responses": {"200": _json(method["response"])} if "response" in method else {"204": {}},
    }
    operation["responses"]["default"] = _json({"$ref": "GoogleError"})
    return operation | ({"requestBody": _json(method["request"])} if "request" in method else {})


def _parameter(name: str, given: dict[str, Any]) -> dict[str, Any]:
    return {
        "name": name,
        "in": given["location"],
        "required": given.get("required"),
        "schema": _schema(given),
    }


def _json(schema: dict[str, Any]) -> dict[str, Any]:
    return {"content": {"application/json": {"schema": _schema(schema)}}}


def _schema(given: dict[str, Any]) -> dict[str, Any]:
    if "$ref" in given:
        return {"$ref": PREFIX + given["$ref"].removesuffix("#")}
    schema = {
        key: given[key]
        for key in ("type", "enum", "default", "minimum", "maximum", "readOnly")
        if key in given
    }
    if "format" in given:
        schema["format"] = _FORMATS.get(given["format"], given["format"])
    if "properties" in given:
        schema["properties"] = {name: _schema(part) for name, part in given["properties"].items()}
    schema |= {
        key: _schema(given[key]) for key in ("items", "additionalProperties") if key in given
    }
    if given.get("repeated"):
        return {"type": "array", "items": schema}
    return schema
