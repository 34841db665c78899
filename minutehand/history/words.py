"""The words and the values of a text, for comparing texts by the letter. Its meaning is the reader's to say."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from functools import cache, lru_cache
from itertools import chain
from pathlib import Path

from minutehand.reader.values import Value, holds, is_calendar_word, plain, values_in
from minutehand.reader.values.value import Day, Measure

COMMON_WORDS = Path(__file__).with_name("common_words.json")
"""Counted in the reader's corpus, by `make reader`."""
_TOKEN = re.compile(
    r"https?://[^\s<>|]*[^\s<>|.,;:!?)]|[$£€#]?[^\W_]+(?:(?:[-_./@+]|(?<=\d):(?=\d))[^\W_]+)*"
)
_EMOJI_NAME = re.compile(r"(?<![\w:]):[a-z_+-][\w+-]*:")
_UNSPACED = re.compile(r"[\u3040-\u30ff\u4e00-\u9fff\u0e00-\u0e7f]")
_SYMBOL = re.compile(r"[\u2101-\U0010ffff]|(?<!\w)[-+<>](?=[$£€]?\d)|(?<=[A-Za-z])[+#]")
_ENDING = re.compile(r"(?<=\w{3})(?:ies|ied|ing|es|ed|(?<!s)s|e|y)$")
_WORD_BEFORE = re.compile(r"([^\W\d_]+) $")
_STEM_LENGTH = 6
_SMALL = 100
_YEARS = range(2000, 2100)


@dataclass(frozen=True, slots=True)
class Words:
    tokens: tuple[str, ...]
    """Equal for two texts that differ only in case, spacing and punctuation."""
    content: frozenset[str]
    """The stems of the words that can name a subject."""
    values: frozenset[str]
    """Codes, amounts, addresses and dates, each in one spelling. A small number starts with `#`, a date with `--`."""


def symbols(text: str) -> list[str]:
    """The symbols that carry meaning and are in no token: a tick or a cross, a number's sign, the end of `C++`."""
    return sorted({mark for mark in _SYMBOL.findall(text) if not mark.isalnum()})


def holds_all(text: str, phrases: Iterable[str], today: date | None = None) -> bool:
    return all(holds(text, phrase, today) for phrase in phrases)


def holds_any(text: str, phrases: Iterable[str], today: date | None = None) -> bool:
    return any(holds(text, phrase, today) for phrase in phrases)


def names(text: str, phrase: str) -> bool:
    """Whether the text holds the phrase, or all of its content words."""
    if holds(text, phrase):
        return True
    wanted = words_of(phrase)
    words = words_of(text)
    return (
        bool(wanted.content) and wanted.content <= words.content and wanted.values <= words.values
    )


def as_written(key: str, text: str) -> str:
    """One of `Words.values`, as the text spells it."""
    for found, value in _keyed_values(text):
        if found == key:
            return value.written
    return key


@lru_cache(maxsize=512)
def words_of(text: str, leaving_out: frozenset[str] = frozenset()) -> Words:
    """Take a text apart. `leaving_out` are stems that name no subject here, such as those of the reader's name."""
    plain_text = plain(text)
    tokens = tuple(map(_shared, _TOKEN.findall(plain_text)))
    content = stems(_TOKEN.findall(_EMOJI_NAME.sub(" ", plain_text))) - leaving_out
    values = frozenset(key for key, _ in _keyed_values(text))
    return Words(tokens, _shared(content), _shared(values))


@lru_cache(maxsize=1024)
def _shared[T: (str, frozenset[str])](words: T) -> T:
    """One copy of these words for all who have them.

    Every message's words are kept for the whole run, and even an empty set takes 200 bytes.
    """
    return words


@cache
def common_words() -> frozenset[str]:
    """The words that name no subject."""
    return frozenset(json.loads(COMMON_WORDS.read_bytes()))


def stems(tokens: Iterable[str]) -> frozenset[str]:
    """The stems of those tokens that can name a subject."""
    return frozenset(chain.from_iterable(map(_stems_in, tokens)))


@lru_cache(maxsize=4096)
def _stems_in(token: str) -> tuple[str, ...]:
    if _UNSPACED.search(token):
        # A script without spaces is read in pairs of characters.
        return tuple(token[start : start + 2] for start in range(len(token) - 1))
    if any(map(str.isdigit, token)) or "://" in token:
        return ()
    words = re.findall(r"[^\W_]{2,}", token)
    return tuple(
        _stem(word) for word in words if word not in common_words() and not is_calendar_word(word)
    )


def _stem(word: str) -> str:
    american = re.sub(r"tre(s?)$", r"ter\1", word)
    return _ENDING.sub("", american)[:_STEM_LENGTH]


def _keyed_values(text: str) -> Iterator[tuple[str, Value]]:
    for value in values_in(text):
        key = _key_of(value, text)
        if key:
            yield key, value


def _key_of(value: Value, text: str) -> str | None:
    """None for what only says when or how long, and for a small count."""
    meaning = value.meanings[0]
    if value.kind in ("code", "version", "address", "link"):
        return value.key
    if isinstance(meaning, Day) and meaning.month and meaning.day:
        return f"--{meaning.month:02}-{meaning.day:02}"
    if not isinstance(meaning, Measure):
        return None
    number = f"{abs(meaning.number).normalize():f}"
    if value.kind == "number" and number.isdecimal() and int(number) in _YEARS:
        return None
    if value.kind in ("amount", "percent") or abs(meaning.number) >= _SMALL or "." in number:
        return number
    # A small number is a value in "room 4", and a count in "for 2 days".
    before = _WORD_BEFORE.search(text, max(0, value.start - 30), value.start)
    if value.kind == "number" and before and stems([before[1].casefold()]):
        return f"#{number}"
    return None
