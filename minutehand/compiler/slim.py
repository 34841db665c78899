"""A tidy document cut down to what a fake needs: the kept operations, in OpenAPI 3.1, with whole paths and no prose."""

import re
from collections import deque
from typing import Any

import jsonschema_rs

from minutehand.compiler.documents.schemas import PREFIX
from minutehand.files.manifest.manifest import Manifest, among
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.state import Doc

# `urlsplit` raises for a host such as `[your-site]`.
_ORIGIN = re.compile(r"^\s*([a-zA-Z][\w+.-]*:)?(//[^/?#]*)?|[?#].*")
_KEPT = (
    *(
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
    ),
    *("exclusiveMinimum", "exclusiveMaximum", "minLength", "maxLength", "minItems", "maxItems"),
    *("minProperties", "maxProperties"),
)


def slim(document: Doc, manifest: Manifest) -> Doc:
    spec = manifest.spec
    schemas = _Schemas(document["components"]["schemas"])
    paths: Doc = {}
    left_out = []
    ids = []
    for written, item in document["paths"].items():
        for method, operation in item.items():
            path = whole_path(document, written, operation, spec.base_path)
            if "operationId" not in operation:
                raise CannotRun(
                    f"The overlay adds {method.upper()} {written} with no `operationId`."
                )
            ids.append(operation["operationId"])
            if among(ids[-1], spec.keep):
                paths.setdefault(path, {})[method] = _operation(operation, schemas)
            else:
                left_out.append(f"{method.upper()} {path.replace(' ', '%20')} {ids[-1]}")
    for pattern in spec.keep:
        if not any(among(one, (pattern,)) for one in ids):
            raise CannotRun(
                f"`spec.keep` names `{pattern}`, which is no operation. {suggest(pattern, ids)}"
            )
    return {
        "openapi": "3.1.0",
        "info": {"title": manifest.title or "API", "version": str(spec.version or 1)},
        "paths": paths,
        "components": {"schemas": schemas.reached(spec.depth)},
        "x-left-out": left_out,
    } | {key: document[key] for key in ("x-routed-by",) if key in document}


def whole_path(document: Doc, written: str, operation: Doc, base_path: str | None = None) -> str:
    servers = operation.get("servers") or (document.get("servers") if base_path is None else None)
    if servers:
        base = _ORIGIN.sub("", servers[0]["url"])
    else:
        base = base_path or ""
    return "/" + (base.strip("/") + written).removeprefix("/")


def schemas_of(operation: Doc) -> list[Doc]:
    """Those of a slim operation's parameters, body and answers."""
    holders = (operation.get("requestBody", {}), *operation["responses"].values())
    bodies = (media for holder in holders for media in holder.get("content", {}).values())
    return [part["schema"] for part in (*operation["parameters"], *bodies)]


def _operation(given: Doc, schemas: "_Schemas") -> Doc:
    def content(holder: Doc) -> Doc:
        listed = {
            media: {"schema": schemas.of(one.get("schema", {}))}
            for media, one in holder.get("content", {}).items()
        }
        if listed:
            return {"content": listed}
        return {}

    operation: Doc = {"operationId": given["operationId"]}
    operation["parameters"] = [
        {"name": one["name"], "in": one["in"]}
        | {key: one[key] for key in ("required", "style", "explode") if key in one}
        | {"schema": schemas.of(one.get("schema", {"type": "string"}))}
        for one in given.get("parameters", ())
    ]
    body = given.get("requestBody")
    if body:
        operation["requestBody"] = {"required": bool(body.get("required"))} | content(body)
    responses = given.get("responses") or {"200": {}}
    operation["responses"] = {
        status: {"description": ""} | content(one) for status, one in responses.items()
    }
    return operation


class _Schemas:
    def __init__(self, named: Doc) -> None:
        self._named = named
        self._depths: dict[str, int] = {}
        self._waiting: deque[str] = deque()
        self._depth = 0

    def reached(self, limit: int | None) -> Doc:
        """All that `of` has met a reference to, nearest first."""
        found = {}
        while self._waiting:
            name = self._waiting.popleft()
            self._depth = self._depths[name]
            if limit and self._depth > limit:
                found[name] = {}
            else:
                found[name] = self.of(self._named[name])
        return dict(sorted(found.items()))

    def of(self, given: Doc) -> Doc:
        given = self._flat(given)
        if "$ref" in given:
            name = self._name(given)
            if name not in self._depths:
                self._depths[name] = self._depth + 1
                self._waiting.append(name)
            schema = {"$ref": given["$ref"]}
            if given.get("nullable"):
                schema = {"anyOf": [schema, {"type": "null"}]}
            return schema | {key: True for key in ("readOnly", "writeOnly") if given.get(key)}
        schema = {
            key: given[key]
            for key in _KEPT
            if key in given and (given[key] is not False or key == "default")
        }
        for bound, exclusive in (("minimum", "exclusiveMinimum"), ("maximum", "exclusiveMaximum")):
            if schema.get(exclusive) is True and (schema.pop(exclusive) and bound in schema):
                schema[exclusive] = schema.pop(bound)
        if "pattern" in given and _compiles(given["pattern"]):
            schema["pattern"] = given["pattern"]
        if "properties" in given:
            schema["properties"] = {
                name: self.of(part) for name, part in given["properties"].items()
            }
        if given.get("required"):
            schema["required"] = list(dict.fromkeys(given["required"]))
        for key in ("items", "additionalProperties", "not"):
            if key in given:
                if isinstance(given[key], dict):
                    schema[key] = self.of(given[key])
                else:
                    schema[key] = given[key]
        # Documents write `oneOf` for choices that overlap, and lean on a discriminator. Services accept either.
        choices = given.get("anyOf") or given.get("oneOf")
        if choices:
            schema["anyOf"] = [self.of(choice) for choice in choices]
        if given.get("nullable"):
            return _nullable(schema)
        return schema

    def _flat(self, given: Doc) -> Doc:
        """With `allOf` merged in. A lone reference stays one."""
        if "allOf" not in given:
            return given
        own = {key: value for key, value in given.items() if key != "allOf"}
        parts = [*given["allOf"], own]
        telling = [
            part
            for part in parts
            if part.keys() & {"$ref", "properties", "required", "allOf", "anyOf", "oneOf"}
        ]
        if len(telling) == 1 and "$ref" in telling[0]:
            return {key: value for part in parts for key, value in part.items()}
        merged: Doc = {}
        for part in parts:
            while "$ref" in (part := self._flat(part)):
                part = self._named[self._name(part)]
            properties = dict(merged.get("properties", {}))
            for name, later in part.get("properties", {}).items():
                properties[name] = _narrowed(properties.get(name, {}), later)
            required = [*merged.get("required", ()), *part.get("required", ())]
            merged |= (
                part | {"required": required} | ({"properties": properties} if properties else {})
            )
        if merged.get("additionalProperties") is False and "additionalProperties" not in own:
            del merged["additionalProperties"]
        return merged

    def _name(self, reference: Doc) -> str:
        name = reference["$ref"].removeprefix(PREFIX)
        if name not in self._named:
            raise CannotRun(f"`{reference['$ref']}` names no schema. {suggest(name, self._named)}")
        return name


def _narrowed(earlier: Doc, later: Doc) -> Doc:
    """One property that two parts of an `allOf` describe."""
    if "$ref" in later or (
        "$ref" in earlier and later.keys() & {"type", "properties", "allOf", "anyOf", "oneOf"}
    ):
        return later
    if "properties" in earlier.keys() & later:
        both = {"properties": earlier["properties"] | later["properties"]}
    else:
        both = {}
    return earlier | later | both


def _nullable(schema: Doc) -> Doc:
    def with_null(key: str, null: Any) -> None:
        if isinstance(schema[key], list):
            listed = schema[key]
        else:
            listed = [schema[key]]
        if null in listed:
            schema[key] = listed
        else:
            schema[key] = [*listed, null]

    for key, null in (("type", "null"), ("enum", None), ("anyOf", {"type": "null"})):
        if key in schema:
            with_null(key, null)
    return schema


def _compiles(pattern: str) -> bool:
    try:
        jsonschema_rs.Draft202012Validator({"pattern": pattern})
    except ValueError:
        return False
    return True
