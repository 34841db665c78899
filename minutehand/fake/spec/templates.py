"""Dotted fields and `$name` templates."""

import re
from collections.abc import Callable, Mapping
from typing import Any

from minutehand.files.manifest.push_policy import PLACEHOLDER
from minutehand.model.state import Doc

type LookUp = Callable[[str], Any]
"""Gives the value that a template's `$name` stands for, or None."""


def dig(value: Any, field: str) -> Any:
    """The value at a dotted field, or None. A list on the way gives a list of what its members hold."""
    if isinstance(value, dict) and field in value:
        return value[field]
    if isinstance(value, list):
        found = []
        for member in value:
            found += listed(dig(member, field))
        return found
    if not isinstance(value, Mapping):
        return None
    first, _, rest = field.partition(".")
    if field in value or not rest:
        return value.get(field)
    return dig(value.get(first), rest)


def with_field(doc: Doc, field: str, value: Any) -> Doc:
    """Return a copy of a document that has this value at a dotted field."""
    first, _, rest = field.partition(".")
    if field in doc or not rest or field.startswith("@"):  # OData's `@odata.etag` is one name.
        return doc | {field: value}
    inner = doc.get(first)
    if not isinstance(inner, dict):
        inner = {}
    return doc | {first: with_field(inner, rest, value)}


def merged(doc: Doc, changes: Doc) -> Doc:
    """Return a document with changes laid over it. Objects merge, field by field."""
    result = dict(doc)
    for name, value in changes.items():
        if isinstance(value, dict) and isinstance(doc.get(name), dict):
            result[name] = merged(doc[name], value)
        else:
            result[name] = value
    return result


def listed(value: Any) -> list[Any]:
    """A list as it is, None as an empty list, and anything else as a list of one."""
    if isinstance(value, list):
        return value
    if value is None:
        return []
    return [value]


def text(value: Any) -> str:
    """A value as it is spelt in a URL."""
    if isinstance(value, bool):
        return str(value).lower()
    return str(value)


def fill(template: Any, look_up: LookUp) -> Any:
    """Put values in the place of a template's placeholders. The template is any JSON.

    A lone `$name` keeps its value's type. A part whose placeholders have no value is left out.
    """
    if isinstance(template, list):
        members = [fill(member, look_up) for member in template]
        return [member for member in members if member is not None]
    if isinstance(template, dict):
        return _fill_object(template, look_up)
    if isinstance(template, str) and "$" in template:
        return _fill_text(template, look_up)
    return template


def _fill_object(template: Doc, look_up: LookUp) -> Doc | None:
    filled = {}
    for name, part in template.items():
        value = fill(part, look_up)
        if value is not None or part is None:
            filled[name] = value
    if template and not filled:
        return None
    return filled


def _fill_text(template: str, look_up: LookUp) -> Any:
    lone = PLACEHOLDER.fullmatch(template)
    if lone:
        return look_up(_name_in(lone))
    values = {match[0]: look_up(_name_in(match)) for match in PLACEHOLDER.finditer(template)}
    if None in values.values():
        return None
    return PLACEHOLDER.sub(lambda match: text(values[match[0]]), template)


def _name_in(placeholder: re.Match[str]) -> str:
    return placeholder[1] or placeholder[2]
