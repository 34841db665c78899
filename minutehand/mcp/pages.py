"""Any JSON value as pages of a bounded size, each with the shape of the whole."""

import json
from typing import Any

ROOM = 20_000
"""In characters of JSON."""
_MIN_ROOM_FOR_FIELDS = 1000
_MAX_KEY = 200


def as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def pages(value: Any, room: int = ROOM) -> list[Any]:
    """Split a value into pages that each fit in `room`.

    Lists go on from page to page, and an object's short fields come first. An item is never split, only cut.
    """
    if _size(value) <= room:
        return [value]
    if isinstance(value, list):
        return _list_pages(value, room)
    if isinstance(value, dict) and room > _MIN_ROOM_FOR_FIELDS:
        return _object_pages(value, room)
    return [_cut(value, room)]


def _list_pages(items: list[Any], room: int) -> list[list[Any]]:
    filled: list[list[Any]] = []
    used = 0
    for item in items:
        part = [_cut(item, room - len("[]"))]
        size = _size(part)
        if not filled or used + size > room:
            filled.append([])
            used = 0
        filled[-1] += part
        used += size
    return filled


def _object_pages(fields: dict[str, Any], room: int) -> list[dict[str, Any]]:
    filled: list[dict[str, Any]] = []
    used = 0
    for name in sorted(fields, key=lambda name: _size(fields[name])):
        key = _cut(name, _MAX_KEY)
        for piece in pages(fields[name], room * 3 // 4):
            size = _size({key: piece})
            if not filled or used + size > room or key in filled[-1]:
                filled.append({})
                used = 0
            filled[-1][key] = piece
            used += size
    return filled


def _size(value: Any) -> int:
    return len(as_text(value))


def _cut(value: Any, room: int) -> Any:
    """The value, with its texts, lists and objects clipped until it fits."""
    shorter = value
    limit = room
    while _size(shorter) > room:
        limit //= 2
        shorter = _clipped(value, limit) if limit else "… cut"
    return shorter


def _clipped(value: Any, limit: int) -> Any:
    """The value with at most `limit` characters, items or fields at each level, and a note of what is gone."""
    if not isinstance(value, str | list | dict):
        return value
    note = ""
    if len(value) > limit:
        note = f"… {len(value) - limit:,} more cut"
    if isinstance(value, str):
        return value[:limit] + note
    if isinstance(value, list):
        items = [_clipped(item, limit) for item in value[:limit]]
        if note:
            items.append(note)
        return items
    fields = {key: _clipped(value[key], limit) for key in list(value)[:limit]}
    if note:
        fields["…"] = note
    return fields
