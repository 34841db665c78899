"""Validation errors in the user's terms: file, line, what is wrong and a likely fix."""

import re
from collections.abc import Iterator
from typing import Any, get_args

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from minutehand.files.setting import Source, dotted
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


def problems_of(error: ValidationError, section: type[Section], source: Source) -> list[Problem]:
    found: dict[Problem, None] = {}
    for detail in error.errors(include_url=False):
        # A union adds the name of each alternative to the path.
        steps = tuple(
            step
            for step in detail["loc"]
            if isinstance(step, int) or not re.search(r"[\[\]]", step)
        )
        holders, path = _walk(section, steps)
        message, fix = _explain(detail, path, holders)
        if steps:
            older = [
                old
                for holder in holders
                for old, new in holder.older_keys.items()
                if new == steps[-1]
            ]
        else:
            older = []
        if steps:
            line = max(source.line(*steps[:-1], last) or 0 for last in (*steps[-1:], *older))
        else:
            line = source.line()
        found[Problem(source.file, line or None, message[:1000], fix)] = None
        if len(found) > MOST_PROBLEMS:
            break
    return list(found)


def _explain(
    detail: ErrorDetails, path: list[str | int], holders: list[type[Section]]
) -> tuple[str, str]:
    kind = detail["type"]
    given = detail["input"]
    context = detail.get("ctx", {})
    place = dotted(tuple(path)) or "The file"
    parent = dotted(tuple(path[:-1])) or "The file"
    if kind == "extra_forbidden":
        keys = {name for holder in holders for name in holder.model_fields}
        return f"{parent} has an unknown key, `{path[-1]}`.", suggest(str(path[-1]), keys)
    if kind == "missing":
        return f"{parent} needs `{path[-1]}`.", f"Add `{path[-1]}: ...`."
    if kind == "union_tag_not_found":
        return f"{place} needs `kind`.", "Add `kind: ...`."
    if kind in ("literal_error", "union_tag_invalid"):
        word = str(context.get("tag", given))
        choices = re.findall(r"'([^']+)'", context.get("expected_tags") or context["expected"])
        return f"{place} cannot be `{word[:60]}`.", suggest(word, choices)
    if kind == "value_error":
        message, _, fix = str(context["error"]).rpartition(". ")
        if message:
            return (f"{place}: {message}.", fix)
        return (f"{place}: {fix}", "")
    if kind == "string_too_short":
        return f"{place} is empty.", "Fill it in, or take it out."
    if isinstance(given, list):
        shown = "a list"
    elif isinstance(given, dict):
        shown = "keys"
    else:
        shown = f"`{str(given)[:60]}`"
    if kind == "string_pattern_mismatch":
        return f"{place} cannot be {shown}.", f"Expected text that matches `{context['pattern']}`."
    expected = _EXPECTED.get(kind.partition("_")[0])
    return (
        f"{place} cannot be {shown}.",
        f"Expected {expected}." if expected else f"{detail['msg']}.",
    )


def _walk(
    section: type[Section], steps: tuple[str | int, ...]
) -> tuple[list[type[Section]], list[str | int]]:
    """The sections that hold the last step, and the path without the tags that unions put into it."""
    holders = inside = [section]
    path: list[str | int] = []
    for step in steps:
        tagged = [one for one in inside if "kind" in one.model_fields and _tag(one) == (step,)]
        if tagged and path and isinstance(path[-1], int):
            inside = tagged
            continue
        path.append(step)
        if isinstance(step, str):
            holders = inside
            name = spelling(step)
            inside = [
                one
                for it in holders
                if name in it.model_fields
                for one in _sections(it.model_fields[name].annotation)
            ]
    return holders, path


def _tag(section: type[Section]) -> tuple[Any, ...]:
    return get_args(section.model_fields["kind"].annotation)


def _sections(annotation: Any) -> Iterator[type[Section]]:
    if isinstance(annotation, type) and issubclass(annotation, Section):
        yield annotation
    for argument in get_args(annotation):
        yield from _sections(argument)
