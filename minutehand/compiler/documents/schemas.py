"""A document's schemas, mended where they are invalid and gathered under `components.schemas`."""

import math
import re
import warnings
from collections import deque
from pathlib import PurePosixPath
from types import UnionType
from typing import Any

from minutehand.compiler.documents.files import Files, mapping, sequence, steps_of
from minutehand.compiler.documents.unfolding import check_unfolding, combined
from minutehand.model.state import Doc

MAX_SCHEMAS = 2_000_000
_MAX_COMBINED = 200
PREFIX = "#/components/schemas/"

_TYPES: dict[str, type | UnionType] = {
    "string": str,
    "integer": int,
    "number": int | float,
    "boolean": bool,
    "array": list,
    "object": dict,
    "null": type(None),
}
_OTHER_NAMES = {
    "file": "string",
    "int": "integer",
    "long": "integer",
    "float": "number",
    "bool": "boolean",
}
_BOUNDS = {
    "minimum": ["number"],
    "maximum": ["number"],
    "exclusiveMinimum": ["number", "boolean"],
    "exclusiveMaximum": ["number", "boolean"],
    "multipleOf": ["number"],
}
_COUNTS = ("minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties")
_PLAIN = {
    "nullable": bool,
    "readOnly": bool,
    "writeOnly": bool,
    "uniqueItems": bool,
    "deprecated": bool,
    "title": str,
    "description": str,
    "format": str,
}
"""The keywords that are copied, if their values have these types."""
_MISFIT: Any = object()


class Schemas:
    """Tidies schemas, and gives a name to each that is referred to."""

    def __init__(self, files: Files) -> None:
        self._files = files
        self._names: dict[str, str] = {}
        self._taken: set[str] = set()
        self._waiting: deque[str] = deque()
        self._count = 0
        components = mapping(files.root.get("components"))
        for name in mapping(components.get("schemas")):
            self._name(PREFIX + _escaped(name))
        for name in mapping(files.root.get("definitions")):
            self._name("#/definitions/" + _escaped(name))

    def components(self) -> Doc:
        """The document's named schemas, and all others that `tidy` has met a reference to."""
        found: Doc = {}
        while self._waiting:
            ref = self._waiting.popleft()
            name = self._name(ref)
            found[name] = self.tidy(self._files.at(ref, name), name)
        self._cut_cycles(found)
        check_unfolding(found, self._files)
        return found

    def tidy(self, written: Any, place: str) -> Doc:
        """A valid schema, as near as can be to what is written."""
        self._count += 1
        if self._count > MAX_SCHEMAS:
            raise self._files.refuse(
                f"It unfolds into more than the limit of {MAX_SCHEMAS:,} schemas."
            )
        source = mapping(written)
        schema = _annotations(source)
        ref = source.get("$ref")
        if isinstance(ref, str):
            if self._files.follow(source, place) is None:
                return {}
            return {"$ref": PREFIX + self._name(ref), **schema}
        kinds = self._kinds(source, place)
        if kinds == ["null"] and source.keys() & {"anyOf", "oneOf"}:
            schema["nullable"] = True
        elif len(kinds) == 1:
            schema["type"] = kinds[0]
        elif kinds:
            schema["type"] = kinds
        schema.update(self._parts(source, kinds, place))
        schema.update(self._values(source, kinds, place))
        schema.update(self._limits(source, place))
        return schema

    def _name(self, ref: str) -> str:
        """The name of what a reference leads to. At the first call, that is queued for `components`."""
        file, _, pointer = ref.partition("#")
        steps = steps_of(pointer)
        key = repr((file, steps))
        if key not in self._names:
            name = _likely_name(file, steps)
            if name in self._taken:
                name = f"{name}_{len(self._names)}"
            self._names[key] = name
            self._taken.add(name)
            self._waiting.append(ref)
        return self._names[key]

    def _kinds(self, source: Doc, place: str) -> list[str]:
        """The types that it allows. An empty list allows all."""
        kinds = []
        for written in sequence(source.get("type")) or [source.get("type") or "any"]:
            if written is None:
                word = "null"
            else:
                word = str(written).strip().lower()
            kind = _OTHER_NAMES.get(word, word)
            if kind not in _TYPES:
                if word != "any":
                    self._files.warn(place, f"`{word[:40]}` is no type, so any value is allowed.")
                return []
            kinds.append(kind)
        return list(dict.fromkeys(kinds))

    def _parts(self, source: Doc, kinds: list[str], place: str) -> Doc:
        """The keywords that hold other schemas, and `required`."""
        parts: Doc = {}
        properties = mapping(source.get("properties"))
        if "properties" in source:
            parts["properties"] = {
                name: self.tidy(part, f"{place}.{name}") for name, part in properties.items()
            }
        required = [name for name in sequence(source.get("required")) if isinstance(name, str)]
        for name, part in properties.items():
            if mapping(part).get("required") is True:
                required.append(name)
        if required:
            parts["required"] = list(dict.fromkeys(required))
        if "items" in source or "array" in kinds:
            items = source.get("items")
            if isinstance(items, list):
                items = {"anyOf": items}
            parts["items"] = self.tidy(items, place)
        if "patternProperties" not in source:
            extra = source.get("additionalProperties")
            if isinstance(extra, bool):
                parts["additionalProperties"] = extra
            elif isinstance(extra, dict):
                parts["additionalProperties"] = self.tidy(extra, place)
        if isinstance(source.get("not"), dict):
            parts["not"] = self.tidy(source["not"], place)
        for key in ("allOf", "anyOf", "oneOf"):
            members = sequence(source.get(key))
            if members:
                parts[key] = [self.tidy(member, place) for member in members]
        return parts

    def _values(self, source: Doc, kinds: list[str], place: str) -> Doc:
        """Its `enum` and `default`, as values of its type."""
        values: Doc = {}
        if "const" in source:
            listed = [source["const"]]
        else:
            listed = sequence(source.get("enum"))
        choices = {}
        for value in listed:
            choice = None if value is None else _fitted(value, kinds)
            if choice is _MISFIT:
                self._files.warn(place, "`enum` holds values of another type, which are ignored.")
            else:
                choices[repr(choice)] = choice
        if choices:
            values["enum"] = list(choices.values())
        if source.get("default") is not None:
            default = _fitted(source["default"], kinds)
            is_listed = not choices or default in choices.values()
            if default is not _MISFIT and is_listed:
                values["default"] = default
            else:
                self._files.warn(place, "the default is not an allowed value, so it is ignored.")
        return values

    def _limits(self, source: Doc, place: str) -> Doc:
        limits = {}
        for key, kinds in _BOUNDS.items():
            if key in source:
                bound = _fitted(source[key], kinds)
                if bound is not _MISFIT:
                    limits[key] = bound
        for key in _COUNTS:
            if key in source:
                count = _fitted(source[key], ["integer"])
                if count is not _MISFIT and count >= 0:
                    limits[key] = count
        if limits.get("multipleOf", 1) <= 0:
            del limits["multipleOf"]
        pattern = source.get("pattern")
        if isinstance(pattern, str):
            if _compiles(pattern):
                limits["pattern"] = pattern
            else:
                message = "the pattern is not one that Python reads, so it is ignored."
                self._files.warn(place, message)
        return limits

    def _cut_cycles(self, named: Doc) -> None:
        """Empty each reference by which a schema is defined as itself.

        It may contain itself, but no validator gets to the end of `A: {allOf: [A]}`.
        """
        visiting: set[str] = set()
        visited: set[str] = set()

        def visit(schema: Doc, place: str, depth: int) -> None:
            if depth > _MAX_COMBINED:
                raise self._files.refuse(
                    f"{place}: schemas are combined deeper than the limit of {_MAX_COMBINED} levels."
                )
            name = schema.get("$ref", "").removeprefix(PREFIX)
            if name in visiting:
                message = f"it is defined by way of itself, so `{name}` is ignored there."
                self._files.warn(place, message)
                schema.clear()
            elif name and name not in visited:
                visiting.add(name)
                visit(named[name], name, depth + 1)
                visiting.remove(name)
                visited.add(name)
            for part in combined(schema):
                visit(part, place, depth + 1)

        for name in named:
            visit({"$ref": PREFIX + name}, name, 0)


def _escaped(name: str) -> str:
    """A name as one step of a reference."""
    return name.replace("~", "~0").replace("/", "~1").replace("%", "%25")


def _likely_name(file: str, steps: list[str]) -> str:
    """The last step of a pointer, or the last few where that one says nothing, or else the file's name."""
    if steps and steps[-1] not in ("schema", "items") and not steps[-1].isdigit():
        name = steps[-1]
    else:
        name = "_".join(steps[1:][-6:])
    if not name:
        name = PurePosixPath(file).stem
    return re.sub(r"[^A-Za-z0-9._-]+", "_", name) or "schema"


def _annotations(source: Doc) -> Doc:
    """A schema's simple extensions, and then its flags and prose."""
    schema = {}
    for key, value in source.items():
        if key.startswith("x-") and isinstance(value, str | int | bool):
            schema[key] = value
    for key, value in source.items():
        if key in _PLAIN and isinstance(value, _PLAIN[key]):
            schema[key] = value
    if source.get("x-nullable") is True:
        schema["nullable"] = True
    return schema


def _fitted(value: Any, kinds: list[str]) -> Any:
    """The value as one of these types, if it is one or is plainly meant as one. Otherwise `_MISFIT`."""
    if isinstance(value, float) and not math.isfinite(value):
        return _MISFIT
    if not kinds or any(_is_of_kind(value, kind) for kind in kinds):
        return value
    text = str(value).lower()
    if "boolean" in kinds and text in ("true", "false"):
        return text == "true"
    takes_integers = "integer" in kinds or "number" in kinds
    if takes_integers and re.fullmatch(r"-?\d{1,30}(\.0)?", text):
        return int(text.removesuffix(".0"))
    if "number" in kinds and re.fullmatch(r"-?\d{1,30}\.\d+", text):
        return float(text)
    if "string" in kinds and isinstance(value, int | float):
        return text
    return _MISFIT


def _is_of_kind(value: Any, kind: str) -> bool:
    if isinstance(value, bool):
        return kind == "boolean"
    return isinstance(value, _TYPES[kind])


def _compiles(pattern: str) -> bool:
    try:
        with warnings.catch_warnings(action="error"):
            re.compile(pattern)
    except (re.error, Warning, OverflowError, RecursionError):
        return False
    return True
