"""Documents, patched and trimmed as many vendors do."""

from collections.abc import Mapping
from typing import Any, cast

from minutehand.model.state import Doc


def extended[T: Mapping[str, Any]](doc: Mapping[str, Any], fields: T) -> T:
    """Return `doc | fields` as the type that is expected. A type checker looks only at `fields`."""
    return cast("T", {**doc, **fields})


def patched(doc: Mapping[str, Any], changes: Mapping[str, Any]) -> Doc:
    """Apply a merge patch: objects merge, lists are replaced and null removes."""
    result = dict(doc)
    for name, value in changes.items():
        old = doc.get(name)
        if isinstance(value, dict):
            result[name] = patched(old if isinstance(old, dict) else {}, value)
        else:
            result[name] = value
    return {name: value for name, value in result.items() if value is not None}


def public(doc: Mapping[str, Any]) -> Doc:
    """Return a document without our own fields, whose names start with `_`."""
    return {name: value for name, value in doc.items() if not name.startswith("_")}


def without(doc: Mapping[str, Any], *names: str) -> Doc:
    """A copy of a document that lacks these fields."""
    return {name: value for name, value in doc.items() if name not in names}
