"""Any JSON value as pages of a bounded size, each with the shape of the whole."""

import json
from typing import Any

ROOM = 20_000
"""In characters of JSON."""


def as_text(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def pages(value: Any, room: int = ROOM) -> list[Any]:
    """Lists go on from page to page, and an object's short fields come first. An item is never split, only cut."""
    if _size(value) <= room:
        return [value]
    if isinstance(value, list):
        parts = [[_cut(item, room - 2)] for item in value]
    elif isinstance(value, dict) and room > 1000:
        fields = sorted(value.items(), key=lambda field: _size(field[1]))
        parts = [
            {_cut(key, 200): page} for key, inner in fields for page in pages(inner, room * 3 // 4)
        ]
    else:
        return [_cut(value, room)]
    packed = []
    used = room
    for part in parts:
        size = _size(part)
        if used + size > room or (isinstance(part, dict) and part.keys() & packed[-1].keys()):
            packed.append(type(part)())
            used = 0
        (packed[-1].update if isinstance(part, dict) else packed[-1].extend)(part)
        used += size
    return packed


def _size(value: Any) -> int:
    return len(as_text(value))


def _cut(value: Any, room: int) -> Any:
    shorter = value
    most = room
    while _size(shorter) > room:
        most //= 2
        shorter = _clipped(value, most) if most else "… cut"
    return shorter


def _clipped(value: Any, most: int) -> Any:
    if not isinstance(value, str | list | dict):
        return value
    note = f"… {len(value) - most:,} more cut" * (len(value) > most)
    if isinstance(value, str):
        return value[:most] + note
    if isinstance(value, list):
        return [_clipped(item, most) for item in value[:most]] + [note] * bool(note)
    return {key: _clipped(item, most) for key, item in list(value.items())[:most]} | (
        {"…": note} if note else {}
    )
