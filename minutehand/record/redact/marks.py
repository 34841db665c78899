"""Texts in which `[redacted]` stands for a secret."""

import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from minutehand.model.wire import REDACTED

type Span = tuple[int, int]

LOST = "[redacted, and lost]"
"""Stands, in memory alone, for a secret that a run inherits and cannot have back. It is stored as any other."""

NUMBER = "\0"
"""Starts the fill for a JSON number, whose mark stands in quotes so that the JSON stays valid."""

_BEFORE_A_NUMBER = re.compile(r'(?<!\\)": ?$')
_ESCAPE = re.compile(r"\\.")


class Hidden(NamedTuple):
    """A text with a mark in place of each secret."""

    text: str
    fills: tuple[str, ...] = ()
    """What each mark stands for. A mark that was there already stands for itself."""


def marked(text: str, spans: Iterable[Span]) -> Hidden:
    """Put a mark in place of each span. Spans that overlap share one."""
    parts = []
    fills = []
    place = 0
    for start, end in _merged(spans):
        secret = text[start:end]
        parts.append(text[place:start])
        if secret.isdigit() and _follows_a_json_key(text, start):
            parts.append(f'"{REDACTED}"')
            fills.append(NUMBER + secret)
        else:
            parts.append(REDACTED)
            fills.append(secret)
        place = end
    parts.append(text[place:])
    return Hidden("".join(parts), tuple(fills))


def filled(text: str, fills: Sequence[str | None]) -> str:
    """Undo `marked`. A mark whose fill is None stays."""
    if not fills:
        return text
    first, *rest = text.split(REDACTED)
    parts = [first]
    for fill, following in zip(fills, rest, strict=True):
        if fill is None:
            parts += [REDACTED, following]
        elif fill.startswith(NUMBER):
            parts[-1] = parts[-1].removesuffix('"')
            parts += [fill.removeprefix(NUMBER), following.removeprefix('"')]
        else:
            parts += [fill, following]
    return "".join(parts)


def fills_in(recorded: str, live: str, *, within_quotes: bool = False) -> bool:
    """Whether two texts are equal, where a mark in `recorded` stands for anything.

    With `within_quotes`, a mark stands only for part of one JSON string.
    """
    if REDACTED not in recorded:
        return recorded == live
    gaps = _gaps(recorded, live)
    if gaps is None:
        return False
    if within_quotes:
        return not any(holds_a_quote(gap) for gap in gaps)
    return True


def holds_a_quote(text: str) -> bool:
    """Whether a text would end a JSON string."""
    return '"' in text and '"' in _ESCAPE.sub("", text)


def _gaps(recorded: str, live: str) -> list[str] | None:
    """What `live` has in place of each mark in `recorded`. None if they differ elsewhere."""
    first, *middle, last = recorded.split(REDACTED)
    end = len(live) - len(last)
    if len(first) > end or not live.startswith(first) or not live.endswith(last):
        return None
    gaps = []
    place = len(first)
    for part in middle:
        found = live.find(part, place, end)
        if found < 0:
            return None
        gaps.append(live[place:found])
        place = found + len(part)
    gaps.append(live[place:end])
    return gaps


def _follows_a_json_key(text: str, start: int) -> bool:
    earliest = max(0, start - len('x": '))
    return bool(_BEFORE_A_NUMBER.search(text, earliest, start))


def _merged(spans: Iterable[Span]) -> list[Span]:
    """The spans in order, with those that overlap joined."""
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged:
            last_start, last_end = merged[-1]
            if start < last_end:
                merged[-1] = (last_start, max(end, last_end))
                continue
        merged.append((start, end))
    return merged
