"""The ways in which a secret may be written, and a fast search for many such texts at once."""

import base64
import json
from collections.abc import Iterator
from urllib.parse import quote, quote_plus

from minutehand.record.redact.marks import Span

_STEP = 8
_LONG = 2 * _STEP - 1
"""Wherever a text of this length stands, one of the samples lies wholly inside it."""


def spellings(secret: str) -> dict[str, str]:
    """By names that records hold, and which therefore never change."""
    data = secret.encode(errors="replace")
    in_json = json.dumps(secret)[1:-1]
    in_our_json = json.dumps(secret, ensure_ascii=False)[1:-1]
    found = {
        "plain": secret,
        "url": quote(data, safe=""),
        "path": quote(data),
        "form": quote_plus(data),
        "browser": quote(data, safe="!*'()"),
        "json": in_json,
        "json, unicode": in_our_json,
        "json, slashes": in_json.replace("/", "\\/"),
        "json, twice": json.dumps(in_json)[1:-1],
        "json, unicode, twice": json.dumps(in_our_json, ensure_ascii=False)[1:-1],
        "repr": repr(secret)[1:-1],
        "shell": secret.replace("'", "'\"'\"'"),
    }
    # Inside longer base64, it has one of three spellings. The characters that it shares with its neighbours vary.
    if len(data) >= 8:
        for offset in range(3):
            first = (offset * 4 + 2) // 3
            last = (offset + len(data)) * 4 // 3
            core = base64.b64encode(bytes(offset) + data).decode()[first:last]
            found[f"base64, {offset}"] = core
            found[f"base64url, {offset}"] = core.replace("+", "-").replace("/", "_")
    return found


class Needles:
    """Texts to search for. A search takes no longer for there being thousands of long ones."""

    def __init__(self) -> None:
        self._short: list[str] = []
        self._by_sample: dict[int, list[str]] = {}

    def add(self, needle: str) -> None:
        if len(needle) < _LONG:
            self._short.append(needle)
            return
        # Tokens of one kind start alike, and end differently.
        ending = needle[-_LONG:]
        for start in range(_STEP):
            self._by_sample.setdefault(_samples(ending[start:])[0], []).append(needle)

    def spans_in(self, text: str) -> Iterator[Span]:
        candidates = [needle for needle in self._short if needle in text]
        for sample in self._by_sample.keys() & _samples(text):
            candidates += self._by_sample[sample]
        for needle in candidates:
            yield from occurrences(needle, text)


def _samples(text: str) -> memoryview:
    """Each eight characters as one number."""
    data = text.encode("ascii", "replace")
    return memoryview(data)[: len(data) - len(data) % _STEP].cast("Q")


def occurrences(needle: str, text: str) -> Iterator[Span]:
    start = text.find(needle)
    while start >= 0:
        yield start, start + len(needle)
        start = text.find(needle, start + len(needle))
