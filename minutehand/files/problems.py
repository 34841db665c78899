"""Validation errors in the user's terms: file, line, what is wrong and a likely fix."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from minutehand.files.setting import Source, Steps, dotted
from minutehand.model.errors import MOST_PROBLEMS, Problem, suggest
from minutehand.model.fields import Section, spelling

_EXPECTED = {
    "string": "text. If it holds `: `, put it in quotes",
    "int": "a whole number",
    "float": "a number",
    "bool": "`true` or `false`",
    "tuple": "a list",
    "dict": "keys and values",
    "model": "keys and values",
}
_LONGEST_MESSAGE = 1000
_LONGEST_VALUE = 60


def problems_of(error: ValidationError, section: type[Section], source: Source) -> list[Problem]:
    """The different problems in an error from validating a file of this kind."""
    found: dict[Problem, None] = {}
    for detail in error.errors(include_url=False):
        steps = _steps_of(detail)
        holders, path = _walk(section, steps)
        message, fix = _explain(detail, path, holders)
        line = _line_of(steps, holders, source)
        found[Problem(source.file, line, message[:_LONGEST_MESSAGE], fix)] = None
        if len(found) > MOST_PROBLEMS:
            break
    return list(found)


def _steps_of(detail: ErrorDetails) -> Steps:
    """An error's place, without the names of alternatives that a union adds to it."""
    steps = detail["loc"]
    return tuple(step for step in steps if isinstance(step, int) or not re.search(r"[\[\]]", step))


def _line_of(steps: Steps, holders: list[type[Section]], source: Source) -> int | None:
    """The line of the last step, under whichever of its names the file gives it."""
    if not steps:
        return source.line()
    *parent, key = steps
    names = [key]
    for holder in holders:
        names += [alias for alias, meant in holder.second_names.items() if meant == key]
    lines = [source.line(*parent, name) for name in names]
    return max(filter(None, lines), default=None)


def _explain(detail: ErrorDetails, path: Steps, holders: list[type[Section]]) -> tuple[str, str]:
    """The message and the fix for one error."""
    value = detail["input"]
    context = detail.get("ctx", {})
    place = dotted(path) or "The file"
    parent = dotted(path[:-1]) or "The file"
    match detail["type"]:
        case "extra_forbidden":
            keys: set[str] = set()
            for holder in holders:
                keys.update(holder.model_fields)
            return f"{parent} has an unknown key, `{path[-1]}`.", suggest(str(path[-1]), keys)
        case "missing":
            return f"{parent} needs `{path[-1]}`.", f"Add `{path[-1]}: ...`."
        case "union_tag_not_found":
            return f"{place} needs `kind`.", "Add `kind: ...`."
        case "literal_error" | "union_tag_invalid":
            word = str(context.get("tag", value))
            expected = context.get("expected_tags") or context["expected"]
            choices = re.findall(r"'([^']+)'", expected)
            return f"{place} cannot be `{word[:_LONGEST_VALUE]}`.", suggest(word, choices)
        case "value_error":
            # The last of several sentences in our own validators' errors is the fix.
            message, _, last_sentence = str(context["error"]).rpartition(". ")
            if message:
                return f"{place}: {message}.", last_sentence
            return f"{place}: {last_sentence}", ""
        case "string_too_short":
            return f"{place} is empty.", "Fill it in, or take it out."
        case _:
            return f"{place} cannot be {_describe(value)}.", _what_was_expected(detail)


def _describe(value: Any) -> str:
    if isinstance(value, list):
        return "a list"
    if isinstance(value, dict):
        return "keys"
    return f"`{str(value)[:_LONGEST_VALUE]}`"


def _what_was_expected(detail: ErrorDetails) -> str:
    if detail["type"] == "string_pattern_mismatch":
        return f"Expected text that matches `{detail.get('ctx', {})['pattern']}`."
    wanted_type, _, _ = detail["type"].partition("_")
    if wanted_type in _EXPECTED:
        return f"Expected {_EXPECTED[wanted_type]}."
    return f"{detail['msg']}."


def _walk(section: type[Section], steps: Steps) -> tuple[list[type[Section]], Steps]:
    """The sections that hold the last step, and the path without the tags that unions put into it."""
    holders = [section]
    candidates = [section]
    path: list[str | int] = []
    for step in steps:
        tagged = [candidate for candidate in candidates if _has_tag(candidate, step)]
        if tagged and path and isinstance(path[-1], int):
            candidates = tagged
            continue
        path.append(step)
        if isinstance(step, str):
            holders = candidates
            candidates = _sections_under(holders, spelling(step))
    return holders, tuple(path)


def _has_tag(section: type[Section], tag: str | int) -> bool:
    """Whether this is the one value that the section's `kind` can have."""
    kind = section.model_fields.get("kind")
    return kind is not None and get_args(kind.annotation) == (tag,)


def _sections_under(holders: list[type[Section]], key: str) -> list[type[Section]]:
    """The sections that a key of any of the holders may hold."""
    sections = []
    for holder in holders:
        if key in holder.model_fields:
            sections += _sections_in(holder.model_fields[key].annotation)
    return sections


def _sections_in(annotation: Any) -> Iterator[type[Section]]:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        yield annotation
    for argument in get_args(annotation):
        yield from _sections_in(argument)
