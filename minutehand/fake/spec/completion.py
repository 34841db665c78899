"""A sparse answer, filled out with all that its schema requires."""

import math
from collections.abc import Mapping
from datetime import datetime
from typing import Any

from minutehand.fake.spec.patterns import matching
from minutehand.fake.spec.schemas import PREFIX, Schemas, choices_of
from minutehand.model.state import Doc

_TYPES = {dict: {"object"}, list: {"array"}, str: {"string"}, bool: {"boolean"}, float: {"number"}}
_TYPES |= {int: {"integer", "number"}, type(None): {"null"}}
_BLANKS = dict.fromkeys(("uri", "url", "iri"), "about:blank") | {
    "email": "nobody@example.invalid",
    "uuid": "00000000-0000-0000-0000-000000000000",
    "hostname": "example.invalid",
    "ipv4": "0.0.0.0",
    "ipv6": "::",
    "time": "00:00:00Z",
    "duration": "PT0S",
}


class Completion:
    def __init__(self, schemas: Schemas, defaults: Mapping[str, Doc], now: datetime) -> None:
        self._schemas = schemas
        self._defaults = defaults
        self._now = now

    def of(self, value: Any, schema: Doc, within: tuple[str, ...] = ()) -> Any:
        """`within` names the schemas that are being made from nothing, so that one which holds itself ends."""
        if not schema or not isinstance(value, dict | list):
            return value
        while "$ref" in schema:
            name = schema["$ref"].removeprefix(PREFIX)
            schema = self._schemas.named[name]
            if name in self._defaults and isinstance(value, dict):
                value = value | {
                    key: given for key, given in self._defaults[name].items() if key not in value
                }
        choices = choices_of(schema)
        if choices:
            value = self.of(
                value, max(choices, key=lambda choice: self._fit(value, choice)), within
            )
        if isinstance(value, list):
            if schema.get("items"):
                return [self.of(item, schema["items"]) for item in value]
            return value
        properties = schema.get("properties", {})
        others = schema.get("additionalProperties")
        whole = {}
        for key, given in value.items():
            if isinstance(given, dict | list):
                whole[key] = self.of(
                    given, properties.get(key, others if isinstance(others, dict) else {})
                )
            elif given is not None or "null" in (
                self._schemas.types(properties.get(key, {})) or ["null"]
            ):
                whole[key] = given
        for key in schema.get("required", ()):
            if key not in whole and not properties.get(key, {}).get("writeOnly"):
                whole[key] = self.blank(properties.get(key, {}), within)
        lacking = schema.get("minProperties", 0) - len(whole)
        if lacking > 0:
            spare = [key for key in properties if key not in whole][:lacking]
            whole |= {key: self.blank(properties[key], within) for key in spare}
        return whole

    def blank(self, given: Doc, within: tuple[str, ...] = ()) -> Any:
        """The least that the schema allows."""
        if "$ref" in given:
            if given["$ref"] in within:
                return None
            within = (*within, given["$ref"])
        schema = self._schemas.resolve(given)
        types = self._schemas.types(given)
        if "default" in schema and schema.get("format") not in ("uuid", "date", "date-time"):
            return self.of(schema["default"], given, within)
        if "enum" in schema:
            if None in schema["enum"]:
                return None
            return schema["enum"][0]
        if "null" in types:
            return None
        choices = [choice for choice in choices_of(schema) if choice.get("$ref") not in within]
        if choices:
            return self.of(self.blank(choices[0], within), given, within)
        if "object" in types or "properties" in schema:
            return self.of({}, given, within)
        if "array" in types:
            return [
                self.blank(schema.get("items", {}), within)
                for _ in range(min(schema.get("minItems", 0), 100))
            ]
        if "string" in types:
            stamps = {
                "date-time": f"{self._now:%Y-%m-%dT%H:%M:%SZ}",
                "date": f"{self._now:%Y-%m-%d}",
            }
            usual = (stamps | _BLANKS).get(schema.get("format", ""))
            if usual and ("pattern" not in schema or schema["format"] in (*stamps, "uuid")):
                return usual
            return matching(schema.get("pattern", ""), min(schema.get("minLength", 0), 1000))
        if types & {"integer", "number"}:
            return _near_zero(schema)
        if "boolean" in types:
            return False
        return None

    def _fit(self, value: Any, choice: Doc) -> tuple[bool, int, int]:
        """How well a value suits one of several schemas."""
        types = self._schemas.types(choice)
        if types and not types & _TYPES.get(type(value), types):
            return False, 0, 0
        if not isinstance(value, dict):
            return True, 0, 0
        properties = self._schemas.properties(choice)
        known = [
            (value[key], self._schemas.resolve(properties[key]))
            for key in value
            if key in properties
        ]
        clashes = sum(given not in part["enum"] for given, part in known if "enum" in part)
        lacking = sum(key not in value for key in self._schemas.resolve(choice).get("required", ()))
        return True, len(known) - 100 * clashes, -lacking


def _near_zero(schema: Doc) -> float:
    """A whole number, if the bounds hold one."""
    low = schema.get("minimum", schema.get("exclusiveMinimum", -(2**63)))
    high = schema.get("maximum", schema.get("exclusiveMaximum", max(low, 0) + 2))
    if "minimum" in schema:
        least = math.ceil(low)
    else:
        least = math.floor(low) + 1
    if "maximum" in schema:
        most = math.floor(high)
    else:
        most = math.ceil(high) - 1
    if least <= most:
        return max(least, min(0, most))
    return (low + high) / 2
