"""A document's operations and schemas, in the few terms that guessing needs."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from minutehand.compiler.documents.schemas import PREFIX
from minutehand.compiler.slim import whole_path

PARAMETER = re.compile(r"\{([^{}]+)\}")


class Shape:
    """A schema with its references followed, `allOf` merged, and the first of any alternatives taken."""

    def __init__(self, schema: dict[str, Any], named: dict[str, Any]) -> None:
        self._named = named
        self.names: list[str] = []
        self.schema: dict[str, Any] = {"properties": {}, "required": []}
        self._take(schema)

    def _take(self, schema: dict[str, Any]) -> None:
        name = schema.get("$ref", "").removeprefix(PREFIX)
        if name and name not in self.names:
            self.names.append(name)
            self._take(self._named[name])
        choices = [
            one
            for one in schema.get("oneOf") or schema.get("anyOf", ())
            if one.get("type") != "null"
        ]
        for part in (*schema.get("allOf", ()), *choices[:1]):
            self._take(part)
        self.schema |= schema | {
            "properties": self.schema["properties"] | schema.get("properties", {}),
            "required": self.schema["required"] + schema.get("required", []),
        }

    @property
    def kind(self) -> str | None:
        given = self.schema.get("type")
        kinds = [
            kind
            for kind in (given if isinstance(given, list) else [given])
            if kind and kind != "null"
        ]
        if not kinds and self.choices and all(isinstance(choice, str) for choice in self.choices):
            return "string"
        if kinds:
            return kinds[0]
        if self.fields:
            return "object"
        if "items" in self.schema:
            return "array"
        return None

    @property
    def is_scalar(self) -> bool:
        return self.kind in ("string", "integer", "number", "boolean")

    @property
    def choices(self) -> list[Any]:
        return [choice for choice in self.schema.get("enum", ()) if choice is not None]

    @cached_property
    def fields(self) -> dict[str, "Shape"]:
        return {name: Shape(part, self._named) for name, part in self.schema["properties"].items()}

    @cached_property
    def items(self) -> "Shape":
        return Shape(self.schema.get("items", {}), self._named)

    def at(self, field: str | None) -> "Shape":
        if not field:
            return self
        if field in self.fields:
            first = field
            _ = ""
            rest = ""
        else:
            first, _, rest = field.partition(".")
        if first in self.fields:
            return self.fields[first].at(rest)
        return Shape({}, self._named)


@dataclass(eq=False)
class Endpoint:
    method: str
    path: str
    spec: dict[str, Any]
    named: dict[str, Any]

    @property
    def id(self) -> str:
        return self.spec["operationId"]

    @cached_property
    def success(self) -> str | None:
        statuses = self.spec["responses"]
        return min((status for status in statuses if status.startswith("2")), default=None) or (
            "default" if "default" in statuses else None
        )

    @cached_property
    def response(self) -> Shape:
        return self.body(self.spec["responses"].get(self.success, {}))

    @cached_property
    def request(self) -> Shape:
        return self.body(self.spec.get("requestBody", {}), r"json|\*/\*|form")

    @cached_property
    def speaks_json(self) -> bool:
        """Whether it answers with JSON or with nothing, and not with a file or a redirect."""
        content = self.spec["responses"].get(self.success, {}).get("content")
        readable = not content or any(re.search(r"json|\*/\*", kind) for kind in content)
        return bool(self.success) and readable and self.response.schema.get("format") != "binary"

    def parameters(self, where: str) -> dict[str, Shape]:
        return {
            one["name"]: Shape(one["schema"], self.named)
            for one in self.spec["parameters"]
            if one["in"] == where
        }

    @cached_property
    def arguments(self) -> dict[str, Shape]:
        return self.parameters("query") | self.request.fields

    def body(self, holder: dict[str, Any], kinds: str = r"json|\*/\*") -> Shape:
        schemas = (
            media["schema"]
            for kind, media in holder.get("content", {}).items()
            if re.search(kinds, kind)
        )
        return Shape(next(schemas, {}), self.named)


def endpoints_of(document: dict[str, Any]) -> list[Endpoint]:
    named = document["components"]["schemas"]
    return [
        Endpoint(method, whole_path(document, path, spec), spec, named)
        for path, item in document["paths"].items()
        for method, spec in item.items()
    ]
