"""Cuts a message into sentences, and puts stand-ins for their values so that like sentences are read once."""

import re
import unicodedata
from typing import NamedTuple

QUESTION_MARK = re.compile(r"[?\uff1f؟]")
_END = re.compile(r"\n|[。\uff01\uff1f।]+[」』\uff09]?|(?<![.!?…؟])[.!?…؟]+[\"'”»)*_]*(?= |$)")
_SHORT_WORD_BEFORE = re.compile(r"(?:^|[ (.])(?:[^\W\d_]{1,4}|\d{1,2})$")
_ORDINAL_OR_TITLE_BEFORE = re.compile(r"(?:^| )(?:\d{1,2}|[A-Z]|[DMS]r|Mrs|Ms|Sra|Mme|Nr)$")
_LONGEST_SENTENCE = 400
_VALUE = re.compile(
    r"(?P<link>https?://[^\s<>|]*[^\s<>|.,;:!?)])"
    r"|(?P<opaque>(?<![A-Za-z0-9])(?=[A-Za-z0-9]{0,40}\d[A-Za-z]{1,40}\d)[A-Za-z0-9]{7,})"
    r"|\d+"
)
_NUMBERS_BY_LENGTH = ("3", "12", "250", "4410", "48125")


class Span(NamedTuple):
    start: int
    end: int


class Masked(NamedTuple):
    """A sentence with stand-ins for its values."""

    text: str
    values: tuple[str, ...]
    """What each run of digits in `text` stands for."""


def sentences_of(text: str) -> list[Span]:
    """Where each sentence or line of a text stands. One that is too long is cut into several."""
    spans: list[Span] = []
    start = 0
    for mark in _END.finditer(text):
        if mark[0] == "." and _goes_on_after(text, mark.start()):
            continue
        spans += _pieces(text, start, mark.end())
        start = mark.end()
    return spans + _pieces(text, start, len(text))


def _goes_on_after(text: str, stop: int) -> bool:
    """Whether a full stop ends a short form, as in "Mr. Lee", "no. 12" and "30. September"."""
    before = text[max(0, stop - 6) : stop]
    if _ORDINAL_OR_TITLE_BEFORE.search(before):
        return True
    next_letter = text[stop + 2 : stop + 3]
    return next_letter.isdigit() and bool(_SHORT_WORD_BEFORE.search(before))


def _pieces(text: str, start: int, end: int) -> list[Span]:
    pieces = []
    while start < end:
        cut = min(end, start + _LONGEST_SENTENCE)
        if cut < end:
            space = text.rfind(" ", start + _LONGEST_SENTENCE // 2, cut)
            cut = space if space > 0 else cut
        piece = text[start:cut]
        if piece.strip():
            first = start + len(piece) - len(piece.lstrip())
            pieces.append(Span(first, start + len(piece.rstrip())))
        start = cut
    return pieces


def masked(sentence: str) -> Masked:
    """The sentence with each number, link and opaque id replaced by a usual one of its shape."""
    values = []

    def stand_in(found: re.Match[str]) -> str:
        values.append(found[0].lstrip("0"))
        if found["link"]:
            return "https://example.com/12"
        if found["opaque"]:
            return "X4410"
        if len(found[0]) == 4 and found[0].startswith("20"):
            return "2026"
        return _NUMBERS_BY_LENGTH[min(len(found[0]), len(_NUMBERS_BY_LENGTH)) - 1]

    whole = sentence.encode(errors="replace").decode()  # JSON can hold half of an emoji.
    text = _VALUE.sub(stand_in, unicodedata.normalize("NFKC", whole))
    return Masked(" ".join(text.split()), tuple(values))
