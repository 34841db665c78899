"""Documents, patched and trimmed as many vendors do."""

from minutehand.model.state import Doc


def patched(doc: Doc, changes: Doc) -> Doc:
    """Objects merge, lists are replaced and null removes."""
    result = dict(doc)
    for name, value in changes.items():
        old = doc.get(name)
        if isinstance(value, dict):
            result[name] = patched(old if isinstance(old, dict) else {}, value)
        else:
            result[name] = value
    return {name: value for name, value in result.items() if value is not None}


def public(doc: Doc) -> Doc:
    """Without our own fields, whose names start with `_`."""
    return {name: value for name, value in doc.items() if not name.startswith("_")}


def without(doc: Doc, *names: str) -> Doc:
    return {name: value for name, value in doc.items() if name not in names}
