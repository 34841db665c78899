"""The secrets that a run has met, and where each came from."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from minutehand.record.redact.marks import Span
from minutehand.record.redact.spellings import Needles, occurrences, spellings
from minutehand.record.redact.values import is_distinctive, is_plain

_LINE_BREAK = re.compile(r"\r?\n|\\+n")
_LONG_LINE = 24
_SHORTEST_CUT = 6
_CUT = re.compile(r'…|\.\.\.|[",\n]|\\n|$| got ')
_IN_A_NUMBER = "0123456789."
_MOST_BACKSLASHES = 16


class Meaning(NamedTuple):
    """The secret that a text spells."""

    secret: str
    spelling: str
    """A key of what `spellings` gives."""


class Known:
    """A set of secrets, which can be searched for in all their spellings at once."""

    def __init__(self) -> None:
        self.texts: list[str] = []
        """Every spelling of every secret, in the order in which they were learnt."""
        self.by_source: dict[str, str] = {}
        """From a phrase such as "`DB_PASS` in the environment" to the secret there."""
        self._sources: dict[str, str] = {}
        self._searched_for: set[str] = set()
        self._meanings: dict[str, Meaning] = {}
        self._needles = Needles()

    def __contains__(self, text: object) -> bool:
        return text in self._meanings

    def add(self, secret: str, source: str | None = None, *, everywhere: bool = True) -> None:
        """Learn a secret. Without `everywhere`, it is only noted where the secret came from."""
        if source:
            first_from_there = self.by_source.setdefault(source, secret)
            if first_from_there == secret:
                self._sources.setdefault(secret, source)
        if secret in self._searched_for:
            return
        texts = spellings(secret)
        for spelling, text in texts.items():
            self._meanings.setdefault(text, Meaning(secret, spelling))
        if not everywhere or not is_distinctive(secret):
            return
        self._searched_for.add(secret)
        for text in dict.fromkeys(texts.values()):
            self.texts.append(text)
            self._needles.add(text)
        # Output is kept a line at a time.
        for line in _LINE_BREAK.split(secret):
            if len(line) >= _LONG_LINE and not is_plain(line):
                self.add(line)

    def meaning(self, text: str) -> Meaning | None:
        return self._meanings.get(text)

    def source(self, secret: str) -> str | None:
        return self._sources.get(secret)

    def spans_in(self, text: str) -> Iterator[Span]:
        """Where a text holds a known secret, in any spelling."""
        for start, end in self._needles.spans_in(text):
            if not _splits_an_escape(text, start) and not _splits_a_number(text, start, end):
                yield start, end

    def beginnings_in(self, text: str) -> Iterator[Span]:
        """What is left of a secret where a text that held it was cut short."""
        for secret in self.texts:
            for start, _ in occurrences(secret[:_SHORTEST_CUT], text):
                beginning = _shared_beginning(secret, text[start : start + len(secret)])
                end = start + len(beginning)
                cut = _CUT.match(text, end)
                if not cut or _splits_an_escape(text, start):
                    continue
                if cut[0] == "…" or not is_plain(beginning):
                    yield start, end


def _shared_beginning(secret: str, text: str) -> str:
    for place, character in enumerate(text):
        if character != secret[place]:
            return text[:place]
    return text


def _splits_an_escape(text: str, start: int) -> bool:
    """Whether a match starts inside an escape.

    `newsletter` does in the JSON for a line break and `ewsletter`.
    """
    if text[start - 1 : start] != "\\" or text[start] not in "nrtbf":
        return False
    before = text[max(0, start - _MOST_BACKSLASHES) : start]
    backslashes = len(before) - len(before.rstrip("\\"))
    return backslashes % 2 == 1


def _splits_a_number(text: str, start: int, end: int) -> bool:
    """Whether a match is only some of the digits of a number."""
    if not text[start:end].isdigit():
        return False
    if start > 0 and text[start - 1] in _IN_A_NUMBER:
        return True
    return text[end : end + 1].isdigit()
