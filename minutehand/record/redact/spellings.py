"""The ways in which a secret may be written, and a fast search for many such texts at once."""

import base64
import json
from collections.abc import Iterator
from urllib.parse import quote, quote_plus

from minutehand.record.redact.marks import Span

_STEP = 8
_LONG = 2 * _STEP - 1
"""Wherever a text of this length stands, one of the samples lies wholly inside it."""
_SHORTEST_IN_BASE64 = 8


def spellings(secret: str) -> dict[str, str]:
    """Each way to write a secret, by names that records hold, and which therefore never change."""
    data = secret.encode(errors="replace")
    ascii_json = in_json(secret, ensure_ascii=True)
    unicode_json = in_json(secret, ensure_ascii=False)
    texts = {
        "plain": secret,
        "url": quote(data, safe=""),
        "path": quote(data),
        "form": quote_plus(data),
        "browser": quote(data, safe="!*'()"),
        "json": ascii_json,
        "json, unicode": unicode_json,
        "json, slashes": ascii_json.replace("/", "\\/"),
        "json, twice": in_json(ascii_json, ensure_ascii=True),
        "json, unicode, twice": in_json(unicode_json, ensure_ascii=False),
        "repr": repr(secret)[1:-1],
        "shell": secret.replace("'", "'\"'\"'"),
    }
    if len(data) >= _SHORTEST_IN_BASE64:
        for offset in range(3):
            text = _in_base64(data, offset)
            texts[f"base64, {offset}"] = text
            texts[f"base64url, {offset}"] = text.replace("+", "-").replace("/", "_")
    return texts


def in_json(text: str, *, ensure_ascii: bool) -> str:
    """A text as it is written between the quotes of a JSON string."""
    return json.dumps(text, ensure_ascii=ensure_ascii)[1:-1]


def _in_base64(data: bytes, offset: int) -> str:
    """Bytes as they are written inside longer base64, `offset` bytes into a group of three.

    The characters that they share with their neighbours vary, and are left out.
    """
    encoded = base64.b64encode(bytes(offset) + data).decode()
    first = (offset * 4 + 2) // 3
    last = (offset + len(data)) * 4 // 3
    return encoded[first:last]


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
            sample = _samples(ending[start:])[0]
            self._by_sample.setdefault(sample, []).append(needle)

    def spans_in(self, text: str) -> Iterator[Span]:
        candidates = [needle for needle in self._short if needle in text]
        for sample in self._by_sample.keys() & _samples(text):
            candidates += self._by_sample[sample]
        for needle in candidates:
            yield from occurrences(needle, text)


def _samples(text: str) -> memoryview:
    """Each eight characters as one number."""
    data = text.encode("ascii", "replace")
    length = len(data) - len(data) % _STEP
    return memoryview(data)[:length].cast("Q")


def occurrences(needle: str, text: str) -> Iterator[Span]:
    start = text.find(needle)
    while start >= 0:
        yield start, start + len(needle)
        start = text.find(needle, start + len(needle))
