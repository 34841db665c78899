"""A tidy document cut down to what a fake needs: the kept operations, in OpenAPI 3.1, with whole paths and no prose."""

import re
from collections import deque
from typing import Any

import jsonschema_rs

from minutehand.compiler.documents.schemas import PREFIX
from minutehand.files.manifest.manifest import Manifest, matches_any
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.state import Doc

# `urlsplit` raises for a host such as `[your-site]`.
_ORIGIN = re.compile(r"^\s*([a-zA-Z][\w+.-]*:)?(//[^/?#]*)?|[?#].*")
_KEPT = (
    "type",
    "format",
    "enum",
    "default",
    "readOnly",
    "writeOnly",
    "uniqueItems",
    "multipleOf",
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "minLength",
    "maxLength",
    "minItems",
    "maxItems",
    "minProperties",
    "maxProperties",
)
"""The keywords of a schema that are copied as they stand."""
_STRUCTURAL = {"$ref", "properties", "required", "allOf", "anyOf", "oneOf"}
_REDEFINING = {"type", "properties", "allOf", "anyOf", "oneOf"}


def slim(document: Doc, manifest: Manifest) -> Doc:
    """The document that a provider runs on. An operation that `spec.keep` leaves out is only named."""
    spec = manifest.spec
    schemas = _Schemas(document["components"]["schemas"])
    paths: Doc = {}
    left_out = []
    operation_ids = []
    for written, item in document["paths"].items():
        for method, operation in item.items():
            path = whole_path(document, written, operation, spec.base_path)
            if "operationId" not in operation:
                raise CannotRun(
                    f"The overlay adds {method.upper()} {written} with no `operationId`."
                )
            operation_id = operation["operationId"]
            operation_ids.append(operation_id)
            if matches_any(operation_id, spec.keep):
                paths.setdefault(path, {})[method] = _operation(operation, schemas)
            else:
                left_out.append(f"{method.upper()} {path.replace(' ', '%20')} {operation_id}")
    for pattern in spec.keep:
        if not any(matches_any(operation_id, (pattern,)) for operation_id in operation_ids):
            hint = suggest(pattern, operation_ids)
            raise CannotRun(f"`spec.keep` names `{pattern}`, which is no operation. {hint}")
    slimmed = {
        "openapi": "3.1.0",
        "info": {"title": manifest.title or "API", "version": str(spec.version or 1)},
        "paths": paths,
        "components": {"schemas": schemas.reached(spec.depth)},
        "x-left-out": left_out,
    }
    if "x-routed-by" in document:
        slimmed["x-routed-by"] = document["x-routed-by"]
    return slimmed


def whole_path(document: Doc, written: str, operation: Doc, base_path: str | None = None) -> str:
    """An operation's path from the host on. `base_path` takes the place of the document's own server."""
    servers = operation.get("servers")
    if not servers and base_path is None:
        servers = document.get("servers")
    if servers:
        base = _ORIGIN.sub("", servers[0]["url"])
    else:
        base = base_path or ""
    path = base.strip("/") + written
    return "/" + path.removeprefix("/")


def schemas_of(operation: Doc) -> list[Doc]:
    """The schemas of a slim operation's parameters, body and answers."""
    parts = list(operation["parameters"])
    parts += operation.get("requestBody", {}).get("content", {}).values()
    for response in operation["responses"].values():
        parts += response.get("content", {}).values()
        parts += response.get("headers", {}).values()
    return [part["schema"] for part in parts]


def _operation(source: Doc, schemas: "_Schemas") -> Doc:
    operation: Doc = {"operationId": source["operationId"]}
    parameters = source.get("parameters", ())
    operation["parameters"] = [_parameter(parameter, schemas) for parameter in parameters]
    body = source.get("requestBody")
    if body:
        operation["requestBody"] = {"required": bool(body.get("required")), **_body(body, schemas)}
    responses = source.get("responses") or {"200": {}}
    operation["responses"] = {
        status: _response(response, schemas) for status, response in responses.items()
    }
    return operation


def _parameter(source: Doc, schemas: "_Schemas") -> Doc:
    parameter = {"name": source["name"], "in": source["in"]}
    for key in ("required", "style", "explode"):
        if key in source:
            parameter[key] = source[key]
    parameter["schema"] = schemas.of(source.get("schema", {"type": "string"}))
    return parameter


def _response(source: Doc, schemas: "_Schemas") -> Doc:
    """A response with its body, and with those of its headers that it must have."""
    response: Doc = {"description": "", **_body(source, schemas)}
    headers = {}
    for name, header in source.get("headers", {}).items():
        if header.get("required"):
            headers[name] = {"required": True, "schema": schemas.of(header.get("schema", {}))}
    if headers:
        response["headers"] = headers
    return response


def _body(holder: Doc, schemas: "_Schemas") -> Doc:
    """The `content` entry of a request body or a response, or no entry if it has none."""
    content = {}
    for media, described in holder.get("content", {}).items():
        content[media] = {"schema": schemas.of(described.get("schema", {}))}
    return {"content": content} if content else {}


class _Schemas:
    """Slims schemas, and keeps track of the named ones that they refer to."""

    def __init__(self, named: Doc) -> None:
        self._named = named
        self._depths: dict[str, int] = {}
        self._waiting: deque[str] = deque()
        self._depth = 0

    def reached(self, limit: int | None) -> Doc:
        """The named schemas that `of` has met a reference to. Those deeper than `limit` allow anything."""
        found = {}
        while self._waiting:
            name = self._waiting.popleft()
            self._depth = self._depths[name]
            if limit and self._depth > limit:
                found[name] = {}
            else:
                found[name] = self.of(self._named[name])
        return dict(sorted(found.items()))

    def of(self, source: Doc) -> Doc:
        """The slim form of a schema."""
        source = self._flat(source)
        if "$ref" in source:
            return self._reference(source)
        schema = _plain_keywords(source)
        if "properties" in source:
            fields = source["properties"]
            schema["properties"] = {name: self.of(field) for name, field in fields.items()}
        if source.get("required"):
            schema["required"] = list(dict.fromkeys(source["required"]))
        for key in ("items", "additionalProperties", "not"):
            if key in source:
                inner = source[key]
                schema[key] = self.of(inner) if isinstance(inner, dict) else inner
        # Documents write `oneOf` for choices that overlap, and lean on a discriminator. Services accept either.
        choices = source.get("anyOf") or source.get("oneOf")
        if choices:
            schema["anyOf"] = [self.of(choice) for choice in choices]
        if source.get("nullable"):
            _allow_null(schema)
        return schema

    def _reference(self, source: Doc) -> Doc:
        name = self._name(source)
        if name not in self._depths:
            self._depths[name] = self._depth + 1
            self._waiting.append(name)
        schema: Doc = {"$ref": source["$ref"]}
        if source.get("nullable"):
            schema = {"anyOf": [schema, {"type": "null"}]}
        for flag in ("readOnly", "writeOnly"):
            if source.get(flag):
                schema[flag] = True
        return schema

    def _flat(self, source: Doc) -> Doc:
        """The schema with `allOf` merged in. A lone reference stays one."""
        if "allOf" not in source:
            return source
        beside = {key: value for key, value in source.items() if key != "allOf"}
        parts = [*source["allOf"], beside]
        structural = [part for part in parts if part.keys() & _STRUCTURAL]
        merged: Doc = {}
        if len(structural) == 1 and "$ref" in structural[0]:
            for part in parts:
                merged.update(part)
            return merged
        for part in parts:
            _merge_into(merged, self._resolved(part))
        if merged.get("additionalProperties") is False and "additionalProperties" not in beside:
            del merged["additionalProperties"]
        return merged

    def _resolved(self, schema: Doc) -> Doc:
        schema = self._flat(schema)
        while "$ref" in schema:
            schema = self._flat(self._named[self._name(schema)])
        return schema

    def _name(self, reference: Doc) -> str:
        name = reference["$ref"].removeprefix(PREFIX)
        if name not in self._named:
            raise CannotRun(f"`{reference['$ref']}` names no schema. {suggest(name, self._named)}")
        return name


def _plain_keywords(source: Doc) -> Doc:
    """The keywords that hold no schema, as JSON Schema 2020-12 spells them."""
    schema = {}
    for key in _KEPT:
        if key in source and (source[key] is not False or key == "default"):
            schema[key] = source[key]
    for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
        if schema.get(exclusive) is True:
            del schema[exclusive]
            if bound in schema:
                schema[exclusive] = schema.pop(bound)
    if "pattern" in source and _compiles(source["pattern"]):
        schema["pattern"] = source["pattern"]
    return schema


def _merge_into(merged: Doc, part: Doc) -> None:
    """Add one part of an `allOf`."""
    properties = dict(merged.get("properties", {}))
    for name, later in part.get("properties", {}).items():
        properties[name] = _narrowed(properties.get(name, {}), later)
    required = [*merged.get("required", ()), *part.get("required", ())]
    merged.update(part)
    merged["required"] = required
    if properties:
        merged["properties"] = properties


def _narrowed(earlier: Doc, later: Doc) -> Doc:
    """One property that two parts of an `allOf` describe."""
    if "$ref" in later:
        return later
    if "$ref" in earlier and later.keys() & _REDEFINING:
        return later
    narrowed = earlier | later
    if "properties" in earlier and "properties" in later:
        narrowed["properties"] = earlier["properties"] | later["properties"]
    return narrowed


def _allow_null(schema: Doc) -> None:
    nulls: dict[str, Any] = {"type": "null", "enum": None, "anyOf": {"type": "null"}}
    for key, null in nulls.items():
        if key not in schema:
            continue
        allowed = schema[key] if isinstance(schema[key], list) else [schema[key]]
        schema[key] = allowed if null in allowed else [*allowed, null]


def _compiles(pattern: str) -> bool:
    try:
        jsonschema_rs.Draft202012Validator({"pattern": pattern})
    except ValueError:
        return False
    return True
