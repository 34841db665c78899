"""A YAML or JSON file that a user wrote, as plain lists, dicts and text, with the line of each part."""

import json
import re
from pathlib import Path
from typing import Any

import yaml

from minutehand.files.cuts import Cuts, Unquoted
from minutehand.files.setting import Source, Steps
from minutehand.files.yaml_values import Builder, Limits, as_list, line_of, merged
from minutehand.model.errors import BadFiles, Problem
from minutehand.model.fields import Bare, spelling

MAX_BYTES = 5_000_000
LIMITS = Limits(depth=40, values=500_000, characters=10 * MAX_BYTES)
_NULLS = {"", "~", "null", "Null", "NULL"}
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\ud[89ab]\w\w\\ud[c-f]\w\w", re.IGNORECASE)
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
_SAVE_AS_UTF8 = "Save the file as UTF-8."
_MEND_THE_SYNTAX = (
    "Indent with spaces, close each bracket and quote, "
    "and quote text that holds `: ` or starts with `@`."
)
_LONGEST_QUOTED_LINE = 80


def read_text(path: Path) -> str:
    """A file's text. Raises `BadFiles` if it cannot be read, is too large or is not UTF-8."""
    file = str(path)
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadFiles([Problem(file, None, f"{error.strerror}.")]) from None
    if len(content) > MAX_BYTES:
        message = f"The file is larger than the limit of {MAX_BYTES // 10**6} MB."
        raise BadFiles([Problem(file, None, message)])
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise BadFiles([Problem(file, line, "This is not UTF-8 text.", _SAVE_AS_UTF8)]) from None


def parse_tree(
    file: str, text: str, *, find_cuts: bool = False
) -> tuple[Any, Source, list[Problem]]:
    """The file's value, its lines, and the problems that did not stop the reading. Empty list entries are dropped.

    With `find_cuts`, text that YAML cut short at a comma or a `#` is among the problems.
    """
    readable = _readable(file, text)
    cuts = Cuts(file, readable)
    builder = _LocatingBuilder(file, readable, cuts)
    try:
        value = builder.only_document()
    except yaml.MarkedYAMLError as error:
        line = _line_of_error(error)
        if "nesting depth" in str(error.problem):
            # The scanner reads ahead of us.
            raise BadFiles([Problem(file, line, LIMITS.too_deep)]) from None
        problem = Problem(file, line, _describe_error(error, text, line), _MEND_THE_SYNTAX)
        # A `#` inside brackets hides the closing one.
        raise BadFiles([*cuts.problems, problem]) from None
    except yaml.YAMLError:
        raise BadFiles([_control_character(file, text)]) from None
    problems = builder.problems
    if find_cuts:
        problems = problems + cuts.problems
    return value, Source(file, text, builder.lines), problems


def _readable(file: str, text: str) -> str:
    """The text without what YAML would stumble over."""
    if file.endswith(".json"):
        # JSON spells an emoji as two escapes, which YAML does not know.
        text = _SURROGATE_PAIR.sub(lambda pair: json.loads(f'"{pair[0]}"'), text)
    # Text pasted from a page or a chat brings no-break spaces.
    return text.replace("\xa0", " ")


def _line_of_error(error: yaml.MarkedYAMLError) -> int | None:
    """The line where the bracket or quote at fault opens, or else where the parser gave up."""
    mark = error.problem_mark
    if error.context and error.context_mark:
        is_in_a_block = error.context.endswith(("block mapping", "block collection"))
        if not is_in_a_block:
            mark = error.context_mark
    return mark.line + 1 if mark else None


def _describe_error(error: yaml.MarkedYAMLError, text: str, line: int | None) -> str:
    message = f"This is not valid YAML: {error.problem}"
    lines = text.splitlines()
    if line and line <= len(lines):
        written = lines[line - 1][:_LONGEST_QUOTED_LINE]
        if written.strip():
            return f"{message}, in {written!r}."
    return f"{message}."


def _control_character(file: str, text: str) -> Problem:
    found = _CONTROL_CHARACTER.search(text)
    line = text.count("\n", 0, found.start()) + 1 if found else None
    return Problem(file, line, "There is a control character here.", _SAVE_AS_UTF8)


def _as_typed(text: str) -> Bare | None:
    """Each field decides what its text means, so only a null is read here."""
    return None if text in _NULLS else Bare(text)


class _LocatingBuilder(Builder):
    """Also keeps the line of each part, and looks for the slips of a file that was typed by hand."""

    def __init__(self, file: str, text: str, cuts: Cuts) -> None:
        super().__init__(file, text, _as_typed, LIMITS)
        self.lines: dict[Steps, int] = {}
        self._cuts = cuts

    def only_document(self) -> Any:
        """The value of the one document that is not empty."""
        found = None
        for event in self._documents():
            value = self._value(event, ())
            if value is None:
                continue
            if found is not None:
                raise self._stop(event, "A second document starts here.", "Keep one in each file.")
            found = value
        return found

    def _value(self, event: Any, steps: Steps) -> Any:
        value = super()._value(event, steps)
        if value is not None:
            self.lines.setdefault(steps, line_of(event))
        return value

    def _list(self, start: yaml.CollectionStartEvent, steps: Steps) -> list[Any]:
        in_brackets = bool(start.flow_style)
        items: list[Any] = []
        texts: list[Unquoted | None] = []
        for event in self._members():
            item_steps = (*steps, len(items))
            texts.append(self._checked_text(event, item_steps, in_brackets))
            item = self._value(event, item_steps)
            if item is not None:
                items.append(item)
        if in_brackets:
            self._cuts.check_list(texts)
        return items

    def _dict(self, start: yaml.CollectionStartEvent, steps: Steps) -> dict[str, Any]:
        in_brackets = bool(start.flow_style)
        values: dict[str, Any] = {}
        inherited: list[dict[str, Any]] = []
        # A value in braces, and the keys after it that are really the rest of it.
        pieces: list[Unquoted] = []
        for key_event in self._members():
            key = self._key(key_event, values)
            value_steps = (*steps, spelling(key))
            self.lines[value_steps] = line_of(key_event)
            value_event = next(self._events)
            text = self._checked_text(value_event, value_steps, in_brackets)
            value = self._value(value_event, value_steps)

            key_text = _unquoted(key_event, value_steps)
            if pieces and value is None and not self._cuts.has_colon(key_text):
                pieces.append(key_text)
            elif in_brackets:
                self._cuts.check_stray_keys(pieces)
                pieces = [text] if text else []

            if key == "<<" and all(isinstance(part, dict) for part in as_list(value)):
                inherited += as_list(value)
            else:
                values[key] = value
        self._cuts.check_stray_keys(pieces)
        return merged(inherited) | values

    def _key(self, event: Any, values_so_far: dict[str, Any]) -> str:
        if not isinstance(event, yaml.ScalarEvent):
            fix = "If this is text that starts with `{`, quote it."
            raise self._stop(event, "A key must be a word.", fix)
        if event.value in values_so_far:
            message = f"`{event.value}` is given twice."
            self.problems.append(Problem(self._file, line_of(event), message, "Keep one."))
        return event.value

    def _checked_text(self, event: Any, steps: Steps, in_brackets: bool) -> Unquoted | None:
        """The value, if it is text without quotes, once it has been checked for a cut at a `#`."""
        if not isinstance(event, yaml.ScalarEvent) or event.style:
            return None
        value = _unquoted(event, steps)
        self._cuts.check_value(value, in_brackets=in_brackets)
        return value if value.text else None

    def _unknown_anchor(self, event: yaml.AliasEvent) -> BadFiles:
        message = f"`*{event.anchor}` names no earlier anchor."
        return self._stop(event, message, "If it is text, quote it.")


def _unquoted(event: Any, steps: Steps) -> Unquoted:
    end = event.end_mark
    return Unquoted(event.value, steps, event.start_mark.line, end.line, end.column)
