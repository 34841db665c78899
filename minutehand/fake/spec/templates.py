"""Dotted fields and `$name` templates."""

from collections.abc import Callable, Mapping
from typing import Any

from minutehand.files.manifest.push_policy import PLACEHOLDER
from minutehand.model.state import Doc


def dig(value: Any, field: str) -> Any:
    """The value at a dotted field, or None. A list on the way gives a list of what its members hold."""
    if isinstance(value, dict) and field in value:
        return value[field]
    if isinstance(value, list):
        return [found for member in value for found in listed(dig(member, field))]
    if not isinstance(value, Mapping):
        return None
    first, _, rest = field.partition(".")
    if field in value or not rest:
        return value.get(field)
    return dig(value.get(first), rest)


def with_field(doc: Doc, field: str, value: Any) -> Doc:
    first, _, rest = field.partition(".")
    if field in doc or not rest or field.startswith("@"):  # OData's `@odata.etag` is one name.
        return doc | {field: value}
    return doc | {
        first: with_field(inner if isinstance(inner := doc.get(first), dict) else {}, rest, value)
    }


def merged(doc: Doc, changes: Doc) -> Doc:
    return doc | {
        name: merged(doc[name], value)
        if isinstance(value, dict) and isinstance(doc.get(name), dict)
        else value
        for name, value in changes.items()
    }


def listed(value: Any) -> list[Any]:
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


def fill(template: Any, look_up: Callable[[str], Any]) -> Any:
    """A lone `$name` keeps its value's type. A part whose placeholders have no value is left out."""
    if isinstance(template, list):
        return [filled for part in template if (filled := fill(part, look_up)) is not None]
    if isinstance(template, dict):
        parts = {name: fill(part, look_up) for name, part in template.items()}
        kept = {
            name: part for name, part in parts.items() if part is not None or template[name] is None
        }
        if kept or not template:
            return kept
        return None
    if not isinstance(template, str) or "$" not in template:
        return template
    whole = PLACEHOLDER.fullmatch(template)
    if whole:
        return look_up(whole[1] or whole[2])
    values = {found[0]: look_up(found[1] or found[2]) for found in PLACEHOLDER.finditer(template)}
    if None in values.values():
        return None
    return PLACEHOLDER.sub(lambda found: text(values[found[0]]), template)
