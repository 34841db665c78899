"""A YAML or JSON file as plain lists, dicts and text, with the line of each part."""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

from minutehand.files.cuts import Cuts, Unquoted
from minutehand.files.setting import Source, Steps
from minutehand.model.errors import BadFiles, Problem
from minutehand.model.fields import Bare, spelling

MAX_BYTES = 5_000_000
MAX_DEPTH = 40
MAX_VALUES = 500_000
MAX_TEXT = 10 * MAX_BYTES
_TOO_DEEP = f"This is nested deeper than the limit of {MAX_DEPTH} levels."
_NULLS = {"", "~", "null", "Null", "NULL"}
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab]\w\w\\ud[c-f]\w\w", re.IGNORECASE)


def read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(MAX_BYTES + 1)
        if len(content) > MAX_BYTES:
            raise BadFiles(
                [
                    Problem(
                        str(path),
                        None,
                        f"The file is larger than the limit of {MAX_BYTES // 10**6} MB.",
                    )
                ]
            )
        return content.decode("utf-8-sig")
    except OSError as error:
        raise BadFiles([Problem(str(path), None, f"{error.strerror}.")]) from None
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFiles(
            [Problem(str(path), line, "This is not UTF-8 text.", "Save the file as UTF-8.")]
        ) from None


def parse_tree(
    file: str, text: str, *, find_cuts: bool = False
) -> tuple[Any, Source, list[Problem]]:
    """The file's value, its lines, and the problems that did not stop the reading. Empty list entries are dropped.

    With `find_cuts`, text that YAML cut short at a comma or a `#` is among the problems.
    """
    # JSON spells an emoji as two escapes, which YAML does not know.
    if file.endswith(".json"):
        readable = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    else:
        readable = text
    # Text pasted from a page or a chat brings no-break spaces.
    readable = readable.replace("\xa0", " ")
    cuts = Cuts(file, readable)
    builder = _Builder(file, cuts)
    try:
        value = builder.document(iter(yaml.parse(readable, yaml.CBaseLoader)))
    except yaml.MarkedYAMLError as error:
        mark = error.problem_mark
        if (
            error.context_mark
            and error.context
            and not error.context.endswith(("block mapping", "block collection"))
        ):
            mark = error.context_mark
        line = mark.line + 1 if mark else None
        if "nesting depth" in str(error.problem):  # the scanner reads ahead of us
            raise BadFiles([Problem(file, line, _TOO_DEEP)]) from None
        fix = "Indent with spaces, close each bracket and quote, and quote text that holds `: ` or starts with `@`."
        if line:
            written = "".join(text.splitlines()[line - 1 : line])[:80]
        else:
            written = ""
        message = f"This is not valid YAML: {error.problem}" + (
            f", in {written!r}." if written.strip() else "."
        )
        # A `#` inside brackets hides the closing one.
        raise BadFiles([*cuts.problems, Problem(file, line, message, fix)]) from None
    except yaml.YAMLError:
        control = re.search(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]", text)
        if control:
            line = text.count("\n", 0, control.start()) + 1
        else:
            line = None
        raise BadFiles(
            [Problem(file, line, "There is a control character here.", "Save the file as UTF-8.")]
        ) from None
    if find_cuts:
        problems = builder.problems + cuts.problems
    else:
        problems = builder.problems
    return value, Source(file, text, builder.lines), problems


class _Builder:
    def __init__(self, file: str, cuts: Cuts) -> None:
        self.file = file
        self._cuts = cuts
        self.lines: dict[Steps, int] = {}
        self.problems: list[Problem] = []
        self._anchors: dict[str, tuple[Any, int, int, int]] = {}
        """Each one's value, and the values, characters and levels that an alias of it brings."""
        self._count = self._characters = self._deepest = 0

    def document(self, events: Iterator[Any]) -> Any:
        found = None
        for event in events:
            if (
                isinstance(event, yaml.NodeEvent)
                and (value := self._value(event, events, ())) is not None
            ):
                if found is not None:
                    raise self._stop(
                        event, "A second document starts here.", "Keep one in each file."
                    )
                found = value
        return found

    def _value(self, event: Any, events: Iterator[Any], steps: Steps) -> Any:
        count = self._count
        characters = self._characters
        deepest = self._deepest
        self._deepest = len(steps)
        size = 1
        length = 0
        levels = 1
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise self._stop(
                    event, f"`*{event.anchor}` names no earlier anchor.", "If it is text, quote it."
                )
            value, size, length, levels = self._anchors[event.anchor]
        elif isinstance(event, yaml.ScalarEvent):
            if event.style:
                value = event.value
            elif event.value in _NULLS:
                value = None
            else:
                value = Bare(event.value)
            length = len(event.value)
            levels = 0
        else:
            if isinstance(event, yaml.MappingStartEvent):
                read = self._dict
            else:
                read = self._list
            if len(steps) < MAX_DEPTH:
                value = read(events, steps, bool(event.flow_style))
            else:
                value = None
        self._count, self._characters = self._count + size, self._characters + length
        own_deepest = max(self._deepest, len(steps) + levels)
        if own_deepest > MAX_DEPTH:
            raise self._stop(event, _TOO_DEEP)
        if self._count > MAX_VALUES:
            raise self._stop(event, f"The file holds more than the limit of {MAX_VALUES:,} values.")
        if self._characters > MAX_TEXT:
            raise self._stop(
                event, f"Aliases repeat more text than the limit of {MAX_TEXT // 10**6} MB."
            )
        self._deepest = max(deepest, own_deepest)
        if event.anchor:
            brings = self._count - count, self._characters - characters, own_deepest - len(steps)
            self._anchors[event.anchor] = value, *brings
        if value is not None:
            self.lines.setdefault(steps, _line(event))
        return value

    def _list(self, events: Iterator[Any], steps: Steps, in_brackets: bool) -> list[Any]:
        items: list[Any] = []
        entries: list[Unquoted | None] = []
        while not isinstance(event := next(events), yaml.SequenceEndEvent):
            inner = (*steps, len(items))
            entries.append(self._checked_text(event, inner, in_brackets))
            item = self._value(event, events, inner)
            if item is not None:
                items.append(item)
        if in_brackets:
            self._cuts.check_list(entries)
        return items

    def _dict(self, events: Iterator[Any], steps: Steps, in_brackets: bool) -> dict[str, Any]:
        own: dict[str, Any] = {}
        merged: dict[str, Any] = {}
        pieces: list[Unquoted] = []
        while not isinstance(event := next(events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._stop(
                    event,
                    "A key must be a word.",
                    "If this is text that starts with `{`, quote it.",
                )
            key = event.value
            inner = (*steps, spelling(event.value))
            if key in own:
                self.problems.append(
                    Problem(self.file, _line(event), f"`{key}` is given twice.", "Keep one.")
                )
            self.lines[inner] = _line(event)
            value_event = next(events)
            text = self._checked_text(value_event, inner, in_brackets)
            value = self._value(value_event, events, inner)
            if pieces and value is None and not self._cuts.has_colon(_unquoted(event, inner)):
                pieces.append(_unquoted(event, inner))
            elif in_brackets:
                self._cuts.check_stray_keys(pieces)
                pieces = [text] if text else []
            parts: list[Any] = value if isinstance(value, list) else [value]
            if key == "<<" and all(isinstance(part, dict) for part in parts):
                merged = {
                    name: item for part in reversed(parts) for name, item in part.items()
                } | merged
            else:
                own[key] = value
        self._cuts.check_stray_keys(pieces)
        return merged | own

    def _checked_text(self, event: Any, steps: Steps, in_brackets: bool) -> Unquoted | None:
        """The value, if it is text without quotes, once it has been checked for a cut at a `#`."""
        if not isinstance(event, yaml.ScalarEvent) or event.style:
            return None
        value = _unquoted(event, steps)
        self._cuts.check_value(value, in_brackets=in_brackets)
        return value if value.text else None

    def _stop(self, event: Any, message: str, fix: str = "") -> BadFiles:
        return BadFiles([*self.problems, Problem(self.file, _line(event), message, fix)])


def _unquoted(event: Any, steps: Steps) -> Unquoted:
    return Unquoted(
        event.value, steps, event.start_mark.line, event.end_mark.line, event.end_mark.column
    )


def _line(event: Any) -> int:
    return event.start_mark.line + 1
