"""JSON or YAML text as plain values, within limits."""

import json
import re
from collections.abc import Iterator
from typing import Any

import yaml

from minutehand.model.errors import BadFiles, Problem

MAX_DEPTH = 100
MAX_REPEATED = 2_000_000
TOO_DEEP = f"This is nested deeper than the limit of {MAX_DEPTH} levels."
# OpenAPI is YAML 1.2, where `no` and `2024-01-01` are text.
_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"[-+]?(0|[1-9]\d{0,99})(\.\d+)?([eE][-+]?\d{1,2})?")


def parse(file: str, text: str) -> Any:
    try:
        return json.loads(text, strict=False)
    except RecursionError:
        raise BadFiles([Problem(file, None, TOO_DEEP)]) from None
    except ValueError as error:
        if file.lower().removesuffix(".gz").endswith(".json"):
            message = f"This is not valid JSON: {getattr(error, 'msg', error)}."
            raise BadFiles([Problem(file, getattr(error, "lineno", None), message)]) from None
    try:
        events = iter(yaml.parse(text, yaml.CBaseLoader))
        first = next((event for event in events if isinstance(event, yaml.NodeEvent)), None)
        return first and _Yaml(file, events).value(first, 0)
    except yaml.YAMLError as error:
        mark, problem = (
            getattr(error, "problem_mark", None),
            getattr(error, "problem", "it holds a control character"),
        )
        raise BadFiles(
            [Problem(file, mark and mark.line + 1, f"This is not valid YAML: {problem}.")]
        ) from None


class _Yaml:
    """Built from events, so that an alias bomb is counted before anything walks it."""

    def __init__(self, file: str, events: Iterator[Any]) -> None:
        self.file = file
        self.events = events
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.written = self.repeated = 0

    def value(self, event: Any, depth: int) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event)
        if depth > MAX_DEPTH:
            raise self._stop(event, TOO_DEEP)
        before = self.written + self.repeated
        self.written += 1
        if isinstance(event, yaml.ScalarEvent):
            if event.style:
                value = event.value
            else:
                value = _plain(event.value)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self.value(item, depth + 1) for item in self._members()]
        else:
            value = self._mapping(depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.written + self.repeated - before
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        own: dict[str, Any] = {}
        for event in self._members():
            key = self.value(event, depth + 1)
            own[event.value if isinstance(event, yaml.ScalarEvent) else str(key)] = self.value(
                next(self.events), depth + 1
            )
        merged = own.pop("<<", [])
        for part in merged if isinstance(merged, list) else [merged]:
            if isinstance(part, dict):
                own = part | own
        return own

    def _members(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def _alias(self, event: Any) -> Any:
        if event.anchor not in self.anchors:
            raise self._stop(event, f"`*{event.anchor}` names no finished anchor.")
        value, size = self.anchors[event.anchor]
        self.repeated += size
        if self.repeated > MAX_REPEATED:
            raise self._stop(
                event, f"Aliases repeat more than the limit of {MAX_REPEATED:,} values."
            )
        return value

    def _stop(self, event: Any, message: str) -> BadFiles:
        return BadFiles([Problem(self.file, event.start_mark.line + 1, message)])


def _plain(text: str) -> Any:
    number = _NUMBER.fullmatch(text)
    if number:
        if number[2] or number[3]:
            return float(text)
        return int(text)
    return _WORDS.get(text.lower(), text)
