"""A compiled document's schemas: following them, reading text as they say, and checking values."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from minutehand.model.state import Doc

if TYPE_CHECKING:
    from jsonschema_rs import Draft202012Validator

PREFIX = "#/components/schemas/"
MAX_DEPTH = 100
_NUMBER = re.compile(r"-?\d{1,30}(?P<fraction>\.\d+)?(?P<exponent>[eE][-+]?\d{1,2})?")
_JSON_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?')
_BOOLEANS = {"true": True, "1": True, "false": False, "0": False}


def load_json(data: bytes) -> Any:
    """Parse a caller's JSON. Raises `ValueError` for what is too deep to walk, or cannot be stored."""
    _check_depth(data)
    value = json.loads(data)
    # This refuses NaN, and half of a surrogate pair.
    json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    return value


def _check_depth(data: bytes) -> None:
    if data.count(b"[") + data.count(b"{") <= MAX_DEPTH:
        return
    depth = 0
    for bracket in re.findall(rb"[][{}]", _JSON_STRING.sub(b"", data)):
        if bracket in b"[{":
            depth += 1
        else:
            depth -= 1
        if depth > MAX_DEPTH:
            raise ValueError(f"it is nested deeper than the limit of {MAX_DEPTH} levels")


def parts_of(schema: Doc) -> Iterator[Doc]:
    """The schemas that are written directly inside one."""
    yield from schema.get("properties", {}).values()
    for keyword in ("items", "additionalProperties", "not"):
        part = schema.get(keyword)
        if isinstance(part, dict):
            yield part
    for keyword in ("allOf", "anyOf", "oneOf"):
        yield from schema.get(keyword, ())


def names_in(schema: Doc) -> Iterator[str]:
    """The names that a schema refers to, without following them."""
    if "$ref" in schema:
        yield schema["$ref"].removeprefix(PREFIX)
    for part in parts_of(schema):
        yield from names_in(part)


def choices_of(schema: Doc) -> list[Doc]:
    return schema.get("anyOf") or schema.get("oneOf") or []


class Schemas:
    """A document's named schemas, by which any schema of that document can be understood."""

    def __init__(self, named: dict[str, Doc]) -> None:
        self.named = named

    def reference(self, name: str) -> Doc:
        """A schema that stands for the one of this name."""
        return {"$ref": PREFIX + name}

    def resolve(self, schema: Doc) -> Doc:
        while "$ref" in schema:
            schema = self.named[schema["$ref"].removeprefix(PREFIX)]
        return schema

    def types(self, schema: Doc) -> set[str]:
        """The JSON types that a schema or its choices allow. Empty, if it does not say."""
        schema = self.resolve(schema)
        declared = schema.get("type")
        if declared:
            return {declared} if isinstance(declared, str) else set(declared)
        types: set[str] = set()
        for choice in choices_of(schema):
            types |= self.types(choice)
        return types

    def properties(self, schema: Doc) -> dict[str, Doc]:
        """The properties of a schema and of all its choices."""
        schema = self.resolve(schema)
        properties: dict[str, Doc] = {}
        for choice in choices_of(schema):
            properties |= self.properties(choice)
        return properties | schema.get("properties", {})

    def read(self, texts: list[str], schema: Doc) -> Any:
        """Return what a query's or a form's values for one name mean.

        Text that cannot be read stays text, for validation to refuse.
        """
        types = self.types(schema)
        text = texts[-1]
        if types & {"array", "object"} and text.lstrip().startswith(("[", "{")):
            with suppress(ValueError):
                return load_json(text.encode())
        if "array" in types and not ("string" in types and len(texts) == 1):
            members = text.split(",") if len(texts) == 1 else texts
            item_schema = self.resolve(schema).get("items", {})
            return [self.read([member], item_schema) for member in members if member]
        return _read_scalar(text, types)

    def reached(self, schema: Doc) -> dict[str, Doc]:
        """The named schemas that one leads to."""
        reached: dict[str, Doc] = {}
        waiting = list(names_in(schema))
        while waiting:
            name = waiting.pop()
            if name not in reached:
                reached[name] = self.named[name]
                waiting += names_in(reached[name])
        return reached

    def validator(self, schema: Doc) -> "Draft202012Validator":
        """Make a validator for requests, which need not hold what is read-only."""
        import jsonschema_rs

        standalone = schema | {"components": {"schemas": self.reached(schema)}}
        copy = json.loads(json.dumps(standalone))
        waiting = [copy, *copy["components"]["schemas"].values()]
        while waiting:
            part = waiting.pop()
            waiting += parts_of(part)
            if "required" in part:
                part["required"] = self._required_of_requests(part)
        return jsonschema_rs.Draft202012Validator(copy, validate_formats=False)

    def _required_of_requests(self, schema: Doc) -> list[str]:
        properties = schema.get("properties", {})
        required = []
        for name in schema["required"]:
            part = properties.get(name, {})
            if not part.get("readOnly") and not self.resolve(part).get("readOnly"):
                required.append(name)
        return required


def _read_scalar(text: str, types: set[str]) -> str | float | bool:
    if "string" in types:
        return text
    if types & {"integer", "number"}:
        number = _NUMBER.fullmatch(text)
        if number:
            return float(text) if number["fraction"] or number["exponent"] else int(text)
    if "boolean" in types:
        return _BOOLEANS.get(text.lower(), text)
    return text
