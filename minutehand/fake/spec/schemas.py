"""A compiled document's schemas: following them, reading text as they say, and checking values against them."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from minutehand.model.state import Doc

PREFIX = "#/components/schemas/"
_NUMBER = re.compile(r"-?\d{1,30}(\.\d+)?([eE][-+]?\d{1,2})?")
MAX_DEPTH = 100
_STRINGS = re.compile(rb'"(?:[^"\\]|\\.)*+"?')
_TRUTH = {"true": True, "1": True, "false": False, "0": False}


def load_json(data: bytes) -> Any:
    """A caller's JSON. Raises `ValueError` for what is too deep to walk, or cannot be stored."""
    if data.count(b"[") + data.count(b"{") > MAX_DEPTH:
        depth = 0
        for bracket in re.findall(rb"[][{}]", _STRINGS.sub(b"", data)):
            depth = depth + (1 if bracket in b"[{" else -1)
            if depth > MAX_DEPTH:
                raise ValueError(f"it is nested deeper than the limit of {MAX_DEPTH} levels")
    value = json.loads(data)
    # This refuses NaN, and half of a surrogate pair.
    json.dumps(value, ensure_ascii=False, allow_nan=False).encode()
    return value


def parts_of(schema: Doc) -> Iterator[Doc]:
    """The schemas that are written directly inside one."""
    yield from schema.get("properties", {}).values()
    yield from (
        part
        for key in ("items", "additionalProperties", "not")
        if isinstance(part := schema.get(key), dict)
    )
    yield from (part for key in ("allOf", "anyOf", "oneOf") for part in schema.get(key, ()))


def names_in(schema: Doc) -> Iterator[str]:
    if "$ref" in schema:
        yield schema["$ref"].removeprefix(PREFIX)
    for part in parts_of(schema):
        yield from names_in(part)


def choices_of(schema: Doc) -> list[Doc]:
    return schema.get("anyOf") or schema.get("oneOf") or []


class Schemas:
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
        """Empty, if the schema does not say."""
        schema = self.resolve(schema)
        kind = schema.get("type")
        if kind:
            if isinstance(kind, str):
                return {kind}
            return set(kind)
        return {kind for choice in choices_of(schema) for kind in self.types(choice)}

    def properties(self, schema: Doc) -> dict[str, Doc]:
        """Those of all its choices, too."""
        schema = self.resolve(schema)
        chosen = {
            name: part
            for choice in choices_of(schema)
            for name, part in self.properties(choice).items()
        }
        return chosen | schema.get("properties", {})

    def read(self, texts: list[str], schema: Doc) -> Any:
        """What a query's or a form's values mean. Text that cannot be read stays text, for validation to refuse."""
        types = self.types(schema)
        text = texts[-1]
        if types & {"array", "object"} and text.lstrip().startswith(("[", "{")):
            with suppress(ValueError):
                return load_json(text.encode())
        if "array" in types and not ("string" in types and len(texts) == 1):
            items = self.resolve(schema).get("items", {})
            return [
                self.read([one], items)
                for one in (text.split(",") if len(texts) == 1 else texts)
                if one
            ]
        if "string" in types:
            return text
        if types & {"integer", "number"} and (number := _NUMBER.fullmatch(text)):
            if number[1] or number[2]:
                return float(text)
            return int(text)
        if "boolean" in types:
            return _TRUTH.get(text.lower(), text)
        return text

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

    def validator(self, schema: Doc) -> Any:
        """For requests, which need not hold what is read-only."""
        import jsonschema_rs

        whole = json.loads(json.dumps(schema | {"components": {"schemas": self.reached(schema)}}))
        parts = [whole, *whole["components"]["schemas"].values()]
        for part in parts:
            parts += parts_of(part)
            own = part.get("properties", {})
            if "required" in part:
                part["required"] = [
                    name for name in part["required"] if not self._read_only(own.get(name, {}))
                ]
        return jsonschema_rs.Draft202012Validator(whole, validate_formats=False)

    def _read_only(self, schema: Doc) -> bool:
        return bool(schema.get("readOnly") or self.resolve(schema).get("readOnly"))
