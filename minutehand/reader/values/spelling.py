"""Takes out of a text what makes no difference to its values: case, markup and variant characters."""

# ruff: noqa: RUF001  (other scripts are meant)

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Callable
from functools import cached_property

UNSPACED = "\u3040-\u30ff\u4e00-\u9fff\uac00-\ud7a3"
"""Kana, Han and Hangul, in which a word may touch the next."""
LETTER = "[a-zß-öø-ɏа-џ]"
"""A lower-case letter of the scripts that put spaces between words."""

_PUNCTUATION = str.maketrans("\u2018\u2019\u2010\u2011\u2012\u2013\u2014\u061f\u3002", "''-----?.")
_THOUSANDS = re.compile(r"(?<=\d),(?=\d{3}\b)")
_ENTITIES = {"&amp;": "&", "&lt;": "<", "&gt;": ">", "&nbsp;": " ", "&quot;": '"', "&#39;": "'"}
_STROKED = {"ł": "l", "ø": "o", "đ": "d", "ı": "i", "ё": "е"}
_NOTHING = "\ufffc"
"""Stands for a mention or an emoji, so that what is on either side does not join up."""
_MARKUP = r"""(?=[<:&*` \xad\u200b\u2060\ufeff])(?:
      <(?P<target>(?:https?://|mailto:|tel:)[^\s<>|]{1,2000})(?:\|(?P<label>[^<>\n]{0,500}))?>
    | (?P<opaque><[@\#!][^<>\n]{1,200}>|(?<![0-9A-Za-z]):[a-z0-9_+-]{1,60}:(?![0-9]))
    | &(?:amp|lt|gt|nbsp|quot|\#39);
    | (?<![0-9])[*`]+ | [*`]+(?![0-9]) | [\xad\u200b\u2060\ufeff]+ | (?<=[ ])[ ]+
)"""
_DECOMPOSED = r"| (?P<decomposed>[^\W\d][\u0300-\u036f\u3099\u309a\u1161-\u11c2]{1,4})"
_MARKUP_PATTERN = re.compile(_MARKUP, re.VERBOSE)


class _Translation(dict[int, str]):
    """A table for `str.translate` that fills itself, and puts one character for each."""

    def __init__(self, translate: Callable[[str], str]) -> None:
        self._translate = translate

    def __missing__(self, point: int) -> str:
        character = chr(point)
        translated = self._translate(character)
        self[point] = translated if len(translated) == 1 else character
        return self[point]


def _ordinary(character: str) -> str:
    if character in "\t\r":
        return " "
    if character in "\u2212İ":
        return "I" if character == "İ" else "-"
    if character.isdecimal():
        return str(int(character))
    if character in "²³¹ºª\u2014":
        # These would pass for digits, letters or a hyphen.
        return character
    return unicodedata.normalize("NFKC", character).translate(_PUNCTUATION)


def _unaccented(character: str) -> str:
    base = unicodedata.normalize("NFD", character)[0]
    return base if base.isascii() else _STROKED.get(character, character)


_ORDINARY = _Translation(_ordinary)
_UNACCENTED = _Translation(_unaccented)


def plain(text: str) -> str:
    """The text in one spelling of case, dashes, quotes and thousands."""
    if not text.isascii():
        text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    if "," in text:
        text = _THOUSANDS.sub("", text)
    return text.casefold()


def without_accents(text: str) -> str:
    """A lower-case text without the accents on its letters. Its length stays the same."""
    return text if text.isascii() else text.translate(_UNACCENTED)


def is_unspaced(character: str) -> bool:
    """Whether the character is of a script in which a word may touch the next."""
    return character >= "\u3040" and character.isalpha()


class Cleaned:
    """A text without markup or variant characters, which knows where each part of it came from."""

    def __init__(self, original: str) -> None:
        self._pieces: list[str] = []
        self._starts: list[int] = []
        self._sources: list[tuple[int, int]] = []
        self._length = 0
        self._strip_markup(original.translate(_ORDINARY))
        self.cased = "".join(self._pieces)
        self.text = self.cased.lower()
        """In lower case. Positions are the same as in `cased`."""

    @cached_property
    def unaccented(self) -> str:
        return without_accents(self.text)

    def original_span(self, start: int, end: int) -> tuple[int, int]:
        """Where a part of this text stands in the original."""
        first = bisect_right(self._starts, start) - 1
        last = bisect_right(self._starts, end - 1) - 1
        original_start = self._sources[first][0] + start - self._starts[first]
        if end - self._starts[last] == len(self._pieces[last]):
            return original_start, self._sources[last][1]
        return original_start, self._sources[last][0] + end - self._starts[last]

    def is_all(self, start: int, end: int) -> bool:
        """Whether the text has nothing but this part."""
        if start > 2 or len(self.text) - end > 2:
            return False
        return not (self.text[:start] + self.text[end:]).strip(" \n._")

    def _strip_markup(self, text: str) -> None:
        pattern = _MARKUP_PATTERN
        if not unicodedata.is_normalized("NFC", text):
            pattern = re.compile(_MARKUP + _DECOMPOSED, re.VERBOSE)
        position = 0
        for markup in pattern.finditer(text):
            self._add(text[position : markup.start()], position, markup.start())
            position = markup.end()
            if markup["target"]:
                self._add_link(markup)
            elif markup["opaque"]:
                self._add(_NOTHING, *markup.span())
            elif markup.lastgroup == "decomposed":
                composed = unicodedata.normalize("NFC", markup[0]).translate(_ORDINARY)
                self._add(composed, *markup.span())
            else:
                self._add(_ENTITIES.get(markup[0], ""), *markup.span())
        self._add(text[position:], position, len(text))

    def _add_link(self, link: re.Match[str]) -> None:
        """Add a link's target, and its label if that says something else."""
        target = link["target"].removeprefix("mailto:").removeprefix("tel:")
        end = link.end("target")
        self._add(target.replace("&amp;", "&"), end - len(target), end)
        self._add(" ", end, end + 1)
        label = link["label"]
        if label and not target.rstrip("/").endswith(("//" + label, "@" + label.split("@")[-1])):
            if label != target:
                self._add(label, *link.span("label"))

    def _add(self, piece: str, start: int, end: int) -> None:
        if piece:
            self._pieces.append(piece)
            self._starts.append(self._length)
            self._sources.append((start, end))
            self._length += len(piece)
