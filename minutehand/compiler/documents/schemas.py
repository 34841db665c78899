"""A document's schemas, mended where they are invalid and gathered under `components.schemas`."""

import math
import re
import warnings
from collections import deque
from pathlib import PurePosixPath
from typing import Any

from minutehand.compiler.documents.files import Files, mapping, sequence, steps_of
from minutehand.compiler.documents.unfolding import check_unfolding, combined

MAX_SCHEMAS = 2_000_000
PREFIX = "#/components/schemas/"

_TYPES: dict[str, Any] = {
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
_PLAIN = dict.fromkeys(
    ("nullable", "readOnly", "writeOnly", "uniqueItems", "deprecated"), bool
) | dict.fromkeys(("title", "description", "format"), str)


class Schemas:
    def __init__(self, files: Files) -> None:
        self._files = files
        self._names: dict[str, str] = {}
        self._taken: set[str] = set()
        self._waiting: deque[str] = deque()
        self._count = 0
        root = files.root
        for prefix, named in (
            (PREFIX, mapping(root.get("components")).get("schemas")),
            ("#/definitions/", root.get("definitions")),
        ):
            for name in mapping(named):
                self._name(prefix + name.replace("~", "~0").replace("/", "~1").replace("%", "%25"))

    def components(self) -> dict[str, Any]:
        """The document's named schemas, and all others that `tidy` has met a reference to."""
        found: dict[str, Any] = {}
        while self._waiting:
            ref = self._waiting.popleft()
            name = self._name(ref)
            found[name] = self.tidy(self._files.at(ref, name), name)
        self._cut_cycles(found)
        check_unfolding(found, self._files)
        return found

    def tidy(self, given: Any, place: str) -> dict[str, Any]:
        self._count += 1
        if self._count > MAX_SCHEMAS:
            raise self._files.refuse(
                f"It unfolds into more than the limit of {MAX_SCHEMAS:,} schemas."
            )
        given = mapping(given)
        schema = {
            key: value for key, value in given.items() if key.startswith("x-") and _is_plain(value)
        }
        schema |= {key: given[key] for key in given if isinstance(given[key], _PLAIN.get(key, ()))}
        if given.get("x-nullable") is True:
            schema["nullable"] = True
        ref = given.get("$ref")
        if isinstance(ref, str):
            if self._files.follow(given, place) is None:
                return {}
            return {"$ref": PREFIX + self._name(ref)} | schema
        kinds = self._kinds(given, place)
        if kinds == ["null"] and given.keys() & {"anyOf", "oneOf"}:
            schema["nullable"] = True
        elif kinds:
            if len(kinds) == 1:
                schema["type"] = kinds[0]
            else:
                schema["type"] = kinds
        return (
            schema
            | self._parts(given, kinds, place)
            | self._values(given, kinds, place)
            | self._limits(given, place)
        )

    def _name(self, ref: str) -> str:
        file, _, pointer = ref.partition("#")
        steps = steps_of(pointer)
        key = repr((file, steps))
        if key not in self._names:
            words = [
                step
                for step in steps[-1:]
                if step not in ("schema", "items") and not step.isdigit()
            ]
            stem = "_".join(words or steps[1:][-6:]) or PurePosixPath(file).stem
            name = stem = re.sub(r"[^A-Za-z0-9._-]+", "_", stem) or "schema"
            if name in self._taken:
                name = f"{stem}_{len(self._names)}"
            self._names[key] = name
            self._taken.add(name)
            self._waiting.append(ref)
        return self._names[key]

    def _kinds(self, given: dict[str, Any], place: str) -> list[str]:
        kinds = []
        for written in sequence(given.get("type")) or [given.get("type") or "any"]:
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

    def _parts(self, given: dict[str, Any], kinds: list[str], place: str) -> dict[str, Any]:
        parts: dict[str, Any] = {}
        properties = mapping(given.get("properties"))
        if "properties" in given:
            parts["properties"] = {
                name: self.tidy(part, f"{place}.{name}") for name, part in properties.items()
            }
        required = [name for name in sequence(given.get("required")) if isinstance(name, str)]
        required += [
            name for name, part in properties.items() if mapping(part).get("required") is True
        ]
        if required:
            parts["required"] = list(dict.fromkeys(required))
        if "items" in given or "array" in kinds:
            items = given.get("items")
            parts["items"] = self.tidy(
                {"anyOf": items} if isinstance(items, list) else items, place
            )
        extra = given.get("additionalProperties")
        if isinstance(extra, bool | dict) and "patternProperties" not in given:
            if isinstance(extra, bool):
                parts["additionalProperties"] = extra
            else:
                parts["additionalProperties"] = self.tidy(extra, place)
        if isinstance(given.get("not"), dict):
            parts["not"] = self.tidy(given["not"], place)
        for key in ("allOf", "anyOf", "oneOf"):
            members = sequence(given.get(key))
            if members:
                parts[key] = [self.tidy(member, place) for member in members]
        return parts

    def _values(self, given: dict[str, Any], kinds: list[str], place: str) -> dict[str, Any]:
        values: dict[str, Any] = {}
        if "const" in given:
            listed = [given["const"]]
        else:
            listed = sequence(given.get("enum"))
        if listed:
            fitting = [
                fit
                for value in listed
                for fit in ([None] if value is None else _fitted(value, kinds))
            ]
            if fitting:
                values["enum"] = list({repr(value): value for value in fitting}.values())
            if len(fitting) < len(listed):
                self._files.warn(place, "`enum` holds values of another type, which are ignored.")
        if given.get("default") is not None:
            fits = _fitted(given["default"], kinds)
            if fits and fits[0] in values.get("enum", fits):
                values["default"] = fits[0]
            else:
                self._files.warn(place, "the default is not an allowed value, so it is ignored.")
        return values

    def _limits(self, given: dict[str, Any], place: str) -> dict[str, Any]:
        limits = {
            key: fit for key in _BOUNDS if key in given for fit in _fitted(given[key], _BOUNDS[key])
        }
        limits |= {
            key: fit
            for key in _COUNTS
            if key in given
            for fit in _fitted(given[key], ["integer"])
            if fit >= 0
        }
        if limits.get("multipleOf", 1) <= 0:
            del limits["multipleOf"]
        pattern = given.get("pattern")
        if isinstance(pattern, str):
            if _compiles(pattern):
                limits["pattern"] = pattern
            else:
                self._files.warn(
                    place, "the pattern is not one that Python reads, so it is ignored."
                )
        return limits

    def _cut_cycles(self, found: dict[str, Any]) -> None:
        """A schema may contain itself, but not be itself: no validator gets to the end of `A: {allOf: [A]}`."""
        open_: dict[str, bool] = {}

        def visit(schema: dict[str, Any], place: str, depth: int) -> None:
            if depth > 200:
                raise self._files.refuse(
                    f"{place}: schemas are combined deeper than the limit of 200 levels."
                )
            name = schema.get("$ref", "").removeprefix(PREFIX)
            if name:
                if open_.get(name):
                    self._files.warn(
                        place, f"it is defined by way of itself, so `{name}` is ignored there."
                    )
                    schema.clear()
                elif name not in open_:
                    open_[name] = True
                    visit(found[name], name, depth + 1)
                    open_[name] = False
            for part in combined(schema):
                visit(part, place, depth + 1)

        for name in found:
            visit({"$ref": PREFIX + name}, name, 0)


def _fitted(value: Any, kinds: list[str]) -> list[Any]:
    """The value as one of these types, if it is one or is plainly meant as one."""
    if isinstance(value, float) and not math.isfinite(value):
        return []
    if not kinds or any(
        isinstance(value, _TYPES[k]) and isinstance(value, bool) == (k == "boolean") for k in kinds
    ):
        return [value]
    text = str(value).lower()
    if "boolean" in kinds and text in ("true", "false"):
        return [text == "true"]
    if {"integer", "number"} & {*kinds} and re.fullmatch(r"-?\d{1,30}(\.0)?", text):
        return [int(text.removesuffix(".0"))]
    if "number" in kinds and re.fullmatch(r"-?\d{1,30}\.\d+", text):
        return [float(text)]
    if "string" in kinds and isinstance(value, int | float):
        return [text]
    return []


def _is_plain(value: Any) -> bool:
    return isinstance(value, str | int | bool)


def _compiles(pattern: str) -> bool:
    try:
        with warnings.catch_warnings(action="error"):
            re.compile(pattern)
    except (re.error, Warning, OverflowError, RecursionError):
        return False
    return True
