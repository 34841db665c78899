"""Finds a phrase in a text by its letters."""

import re
from functools import lru_cache

from minutehand.reader.values.spelling import Cleaned, plain, without_accents

type Span = tuple[int, int]

_DIGRAPH = r"[aou]e(?=[^\W\d_]{2})"
_PIECE = re.compile(rf"\s+|(?<=\d),(?=\d{{3}}\b)|ss|{_DIGRAPH}|.")


def stands_literally(text: str, phrase: str) -> bool:
    """Whether the phrase stands in the text, whatever the case, spacing and commas in thousands.

    `CC-44` does not stand in `CC-4410`, but `laptop` does in `laptops`.
    """
    return _literal_pattern(phrase).search(_squeezed(text)) is not None


def worded_spans(source: Cleaned, phrase: str) -> list[Span]:
    """Where the phrase stands in the original text, apart from markup and accents."""
    exact, unaccented = _patterns(phrase)
    spans = dict(found.span() for found in unaccented.finditer(source.unaccented))
    spans.update(found.span() for found in exact.finditer(source.text))
    return [source.original_span(*span) for span in sorted(spans.items()) if span[0] < span[1]]


@lru_cache(maxsize=256)
def _squeezed(text: str) -> str:
    return " ".join(plain(text).split())


@lru_cache(maxsize=1024)
def _literal_pattern(phrase: str) -> re.Pattern[str]:
    wanted = _squeezed(phrase)
    pattern = re.escape(wanted)
    if wanted[:1].isalnum():
        pattern = r"(?<![a-z0-9])" + pattern
    if wanted[-1:].isdigit():
        pattern += r"(?![0-9]|\.[0-9]*[1-9])"
    return re.compile(pattern)


@lru_cache(maxsize=1024)
def _patterns(phrase: str) -> tuple[re.Pattern[str], re.Pattern[str]]:
    """One pattern for the phrase as it is spelt, and one for a text without accents."""
    cleaned = Cleaned(phrase)
    wanted = cleaned.text.strip()
    if not any(map(str.isalnum, wanted)):
        never = re.compile(r"(?!)")
        return (re.compile(re.escape(wanted)) if wanted == phrase.strip() else never), never
    has_a_name = cleaned.cased != cleaned.text
    exact = unaccented = ""
    for piece in _PIECE.finditer(wanted):
        shared = _spacing(piece)
        exact += shared or re.escape(piece[0])
        unaccented += shared or _variants(piece, has_a_name)
    before = after = ""
    if wanted[0].isalnum():
        before = r"(?<![a-z0-9])"
    if wanted[0].isdigit():
        before += r"(?<![0-9],)"
    if wanted[-1].isdigit():
        after = r"(?![0-9]|,[0-9]{3}\b|\.[0-9]*[1-9])"
    # "José" is not in "Joseph".
    word_end = r"(?=(?:e?s)?(?![a-z]))" if without_accents(wanted[-1]).islower() else ""
    return re.compile(before + exact + after), re.compile(before + unaccented + after + word_end)


def _spacing(piece: re.Match[str]) -> str:
    """The pattern for a space, or for a digit or comma within a number. For all else it is empty."""
    if piece[0].isspace():
        return r"\s+"
    is_before_digits = re.match(r"\d{3}\b", piece.string[piece.end() : piece.end() + 4])
    if is_before_digits and piece[0].isdigit():
        return piece[0] + ",?"
    if is_before_digits and piece[0] == "," and piece.string[: piece.start()][-1:].isdigit():
        return ",?"
    return ""


def _variants(piece: re.Match[str], has_a_name: bool) -> str:
    """The pattern for the ways to write a letter without its accent: ü is u or ue."""
    letters = piece[0]
    if letters in ("ß", "ss"):
        return "(?:ß|ss)"
    if letters in ("ä", "ö", "ü", "ø"):
        return without_accents(letters) + "e?"
    is_inside = piece.string[piece.end() : piece.end() + 2].ljust(2).isalpha()
    if has_a_name and is_inside and letters in ("a", "o", "u", "ae", "oe", "ue"):
        return letters[0] + "e?"
    return re.escape(without_accents(letters))
