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
        if secret.isdigit() and _BEFORE_A_NUMBER.search(text, max(0, start - 4), start):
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
    """Whether the two are equal, where a mark stands for anything; or `within_quotes`, for part of one JSON string."""
    first, *rest = recorded.split(REDACTED)
    if not rest:
        return recorded == live
    last = rest.pop()
    end = len(live) - len(last)
    if len(first) > end or not live.startswith(first) or not live.endswith(last):
        return False
    gaps = []
    place = len(first)
    for part in rest:
        found = live.find(part, place, end)
        if found < 0:
            return False
        gaps.append(live[place:found])
        place = found + len(part)
    gaps.append(live[place:end])
    return not within_quotes or not any(map(holds_a_quote, gaps))


def holds_a_quote(text: str) -> bool:
    """Whether it would end a JSON string."""
    return '"' in text and '"' in _ESCAPE.sub("", text)


def _merged(spans: Iterable[Span]) -> list[Span]:
    merged: list[Span] = []
    for start, end in sorted(spans):
        if merged and start < merged[-1][1]:
            merged[-1] = (merged[-1][0], max(end, merged[-1][1]))
        else:
            merged.append((start, end))
    return merged
