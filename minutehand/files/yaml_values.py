"""YAML text as plain lists, dicts and scalars, within limits.

The values are built from the parser's events, so that an alias bomb is counted before anything walks it.
"""

import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any, NamedTuple

import yaml

from minutehand.files.setting import Steps
from minutehand.model.errors import BadFiles, Problem


@dataclass(frozen=True)
class Limits:
    """How large a file may be. What an alias stands for counts each time that it is used."""

    depth: int
    values: int = sys.maxsize
    characters: int = sys.maxsize
    repeated_values: int = sys.maxsize
    """Those that aliases bring."""

    @property
    def too_deep(self) -> str:
        return f"This is nested deeper than the limit of {self.depth} levels."


class _Anchor(NamedTuple):
    """A value with a name, and how much an alias of it brings."""

    value: Any
    values: int
    characters: int
    levels: int


class Builder:
    """Reads one text. `read_plain` gives the value of a scalar that has no quotes.

    It raises `BadFiles` at a limit, and lets the parser's own errors through.
    """

    def __init__(
        self, file: str, text: str, read_plain: Callable[[str], Any], limits: Limits
    ) -> None:
        self.problems: list[Problem] = []
        """Those that did not stop the reading."""
        self._file = file
        self._events: Iterator[Any] = iter(yaml.parse(text, yaml.CBaseLoader))
        self._read_plain = read_plain
        self._limits = limits
        self._anchors: dict[str, _Anchor] = {}
        self._values = 0
        self._characters = 0
        self._repeated_values = 0
        self._deepest = 0
        """The deepest level so far inside the value that is being read."""

    def first_document(self) -> Any:
        """The value of the first document, or None if there is none."""
        event = next(self._documents(), None)
        return self._value(event, ()) if event else None

    def _documents(self) -> Iterator[yaml.NodeEvent]:
        """The event that starts each document's value."""
        return (event for event in self._events if isinstance(event, yaml.NodeEvent))

    def _members(self) -> Iterator[Any]:
        """The event that starts each entry or key of the collection that is being read."""
        for event in self._events:
            if isinstance(event, yaml.CollectionEndEvent):
                return
            yield event

    def _value(self, event: Any, steps: Steps) -> Any:
        """Read the value that starts with this event, and stands at these steps."""
        values_before = self._values
        characters_before = self._characters
        deepest_outside = self._deepest
        self._deepest = len(steps)
        if isinstance(event, yaml.ScalarEvent):
            value = self._scalar(event)
        elif isinstance(event, yaml.AliasEvent):
            value = self._alias(event)
        else:
            value = self._collection(event, steps)
        self._check_limits(event)
        if event.anchor:
            self._anchors[event.anchor] = _Anchor(
                value,
                values=self._values - values_before,
                characters=self._characters - characters_before,
                levels=self._deepest - len(steps),
            )
        self._deepest = max(deepest_outside, self._deepest)
        return value

    def _scalar(self, event: yaml.ScalarEvent) -> Any:
        self._values += 1
        self._characters += len(event.value)
        return event.value if event.style else self._read_plain(event.value)

    def _alias(self, event: yaml.AliasEvent) -> Any:
        anchor = self._anchors.get(event.anchor or "")
        if not anchor:
            raise self._unknown_anchor(event)
        self._values += anchor.values
        self._repeated_values += anchor.values
        self._characters += anchor.characters
        self._deepest += anchor.levels
        return anchor.value

    def _collection(self, event: yaml.CollectionStartEvent, steps: Steps) -> Any:
        self._deepest += 1
        if self._deepest > self._limits.depth:
            raise self._stop(event, self._limits.too_deep)
        if isinstance(event, yaml.MappingStartEvent):
            value = self._dict(event, steps)
        else:
            value = self._list(event, steps)
        self._values += 1
        return value

    def _list(self, start: yaml.CollectionStartEvent, steps: Steps) -> list[Any]:
        return [self._value(event, (*steps, place)) for place, event in enumerate(self._members())]

    def _dict(self, start: yaml.CollectionStartEvent, steps: Steps) -> dict[str, Any]:
        values: dict[str, Any] = {}
        for event in self._members():
            key = self._value(event, (*steps, ""))
            name = event.value if isinstance(event, yaml.ScalarEvent) else str(key)
            values[name] = self._value(next(self._events), (*steps, name))
        if "<<" not in values:
            return values
        parts = [part for part in as_list(values.pop("<<")) if isinstance(part, dict)]
        return merged(parts) | values

    def _check_limits(self, event: Any) -> None:
        limits = self._limits
        if self._deepest > limits.depth:
            message = limits.too_deep
        elif self._values > limits.values:
            message = f"The file holds more than the limit of {limits.values:,} values."
        elif self._characters > limits.characters:
            message = f"Aliases repeat more text than the limit of {limits.characters // 10**6} MB."
        elif self._repeated_values > limits.repeated_values:
            message = f"Aliases repeat more than the limit of {limits.repeated_values:,} values."
        else:
            return
        raise self._stop(event, message)

    def _unknown_anchor(self, event: yaml.AliasEvent) -> BadFiles:
        return self._stop(event, f"`*{event.anchor}` names no finished anchor.")

    def _stop(self, event: Any, message: str, fix: str = "") -> BadFiles:
        return BadFiles([*self.problems, Problem(self._file, line_of(event), message, fix)])


def merged(parts: list[dict[str, Any]]) -> dict[str, Any]:
    """What YAML's `<<` makes of several mappings: the first with a key gives its value."""
    values: dict[str, Any] = {}
    for part in reversed(parts):
        values.update(part)
    return values


def as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def line_of(event: Any) -> int:
    return event.start_mark.line + 1
