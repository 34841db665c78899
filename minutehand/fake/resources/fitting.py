"""A stored row, cut to what a response's schema allows. A request and its response often disagree about a field."""

import re
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from functools import partial
from typing import Any

from minutehand.fake.spec.schemas import Schemas, choices_of
from minutehand.model.state import Doc

MISFIT: Any = object()
_PLAIN = {"type", "default", "readOnly", "writeOnly"}
_KINDS = {str: "string", bool: "boolean", int: "integer", float: "number", type(None): "null"}
_BASE64 = re.compile(r"[A-Za-z0-9+/]*={0,2}")
_BITS = {"int32": 31, "int64": 63}


class Fitting:
    def __init__(self, schemas: Schemas) -> None:
        self._schemas = schemas
        self._validators: dict[int, tuple[Doc, Any]] = {}

    def of(
        self, value: Any, given: Doc, lose: Callable[[str], object], keep_all: bool = False
    ) -> Any:
        """`MISFIT` if nothing of it fits. `lose` hears of each field that the schema has and the value cannot fill."""
        schema = self._schemas.resolve(given)
        if not schema:
            return value
        choices = choices_of(schema)
        if choices:
            fit, lost = max(
                (self._as(value, choice, schema, keep_all) for choice in choices),
                key=partial(_merit, value),
            )
            for name in lost:
                lose(name)
            return fit
        kinds = self._schemas.types(schema)
        if isinstance(value, dict):
            if "object" in (kinds or ["object"]):
                return self._object(value, schema, lose, keep_all)
            return MISFIT
        if isinstance(value, list):
            if kinds and "array" not in kinds:
                return MISFIT
            items = [self.of(item, schema.get("items", {}), lose, keep_all) for item in value]
            twice = schema.get("uniqueItems") and len({*map(repr, items)}) < len(items)
            sized = schema.get("minItems", 0) <= len(items) <= schema.get("maxItems", len(items))
            if sized and not twice and MISFIT not in items:
                return items
            return MISFIT
        if "object" in kinds and value is not None and len(kinds - {"null"}) == 1:
            # Requests name a label or an owner, and responses describe it.
            if isinstance(value, int):
                names = ("id", "name")
            else:
                names = ("name", "id")
            name = next((name for name in names if name in schema.get("properties", ())), None)
            if name:
                return self._object({name: value}, schema, lose, keep_all)
            return MISFIT
        return self._scalar(value, schema, kinds)

    def _object(
        self, value: Doc, schema: Doc, lose: Callable[[str], object], keep_all: bool
    ) -> Doc:
        properties = schema.get("properties", {})
        others = schema.get("additionalProperties")
        is_open = others is not False and (keep_all or others is not None or not properties)
        fitted = {}
        for name, member in value.items():
            part = properties.get(
                name, (others if isinstance(others, dict) else {}) if is_open else None
            )
            if (
                part is None
                or part.get("writeOnly")
                or self._schemas.resolve(part).get("writeOnly")
            ):
                continue
            fit = self.of(member, part, lose, keep_all)
            if fit is not MISFIT:
                fitted[name] = fit
            elif member not in (None, "", [], {}):
                lose(name)
        return fitted

    def _scalar(self, value: Any, schema: Doc, kinds: set[str]) -> Any:
        kind = _KINDS[type(value)]
        form = schema.get("format")
        if kinds and kind not in kinds and not (kind == "integer" and "number" in kinds):
            if "string" in kinds and kind in ("integer", "number"):
                value = str(value)
            elif kinds & {"integer", "number"} and re.fullmatch(
                r"-?\d{1,18}(\.0)?", str(value), re.ASCII
            ):
                value = int(str(value).removesuffix(".0"))
            else:
                return MISFIT
        if schema.keys() <= _PLAIN:
            return value
        if (
            form in ("date", "date-time")
            and isinstance(value, str)
            and re.match(r"\d{4}-\d\d-\d\d", value)
        ):
            with suppress(ValueError):
                datetime.fromisoformat(value)
                if form == "date":
                    return value[:10]
                if value[10:]:
                    return value
                return f"{value}T00:00:00Z"
        if (
            form == "byte"
            and isinstance(value, str)
            and (len(value) % 4 or not _BASE64.fullmatch(value))
        ):
            return MISFIT
        if isinstance(value, int) and value.bit_length() > _BITS.get(form or "", 999):
            return MISFIT
        if self._validator(schema).is_valid(value):
            return value
        return MISFIT

    def _as(self, value: Any, choice: Doc, schema: Doc, keep_all: bool) -> tuple[Any, list[str]]:
        """The value fitted to one of a schema's choices, and the fields that this loses."""
        chosen = self._schemas.resolve(choice)
        lost = []
        if "properties" in schema:
            chosen = chosen | {"properties": chosen.get("properties", {}) | schema["properties"]}
        return self.of(value, chosen, lost.append, keep_all), lost

    def _validator(self, schema: Doc) -> Any:
        import jsonschema_rs

        if id(schema) not in self._validators:
            own = {key: part for key, part in schema.items() if not isinstance(part, dict)}
            # The schema is kept, so that its id stays its own.
            self._validators[id(schema)] = (
                schema,
                jsonschema_rs.Draft202012Validator(own, validate_formats=True),
            )
        return self._validators[id(schema)][1]


def _merit(value: Any, attempt: tuple[Any, list[str]]) -> tuple[bool, bool, int, int]:
    fit, lost = attempt
    return fit is not MISFIT, fit == value, -len(lost), len(fit) if isinstance(fit, dict) else 0
