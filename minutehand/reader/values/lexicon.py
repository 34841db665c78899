"""The words of `cldr.json`, and finding them in a text."""

import json
import re
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from minutehand.reader.values.spelling import LETTER, Cleaned

TABLES_FILE = Path(__file__).with_name("cldr.json")

HEAD = re.compile(rf"{LETTER}+|.", re.DOTALL)
"""What a spelling is looked up by: its first word, or else its first character."""
_LETTER = re.compile(LETTER)


class Word(NamedTuple):
    """A table's entry where it stands in a text."""

    spelling: str
    end: int
    meanings: list[Any]
    languages: list[str]


class Table:
    """Spellings, each of one word or of several, with their meanings."""

    def __init__(self, entries: dict[str, list[list[Any]]]) -> None:
        self.entries = entries
        self.by_head: dict[str, list[str]] = {}
        for spelling in sorted(entries, key=len, reverse=True):
            self.by_head.setdefault(head_at(spelling, 0), []).append(spelling)

    def at(self, text: str, position: int) -> Word | None:
        """The longest spelling that starts at the position, and does not end within a word."""
        for spelling in self.by_head.get(head_at(text, position), ()):
            end = position + len(spelling)
            if text.startswith(spelling, position) and not is_within_a_word(text, end):
                return Word(spelling, end, *self.entries[spelling])
        return None

    def after(self, text: str, position: int) -> Word | None:
        """As `at`, but a space may come first."""
        return self.at(text, past_space(text, position))


@cache
def all_entries() -> dict[str, Any]:
    return json.loads(TABLES_FILE.read_bytes())


@cache
def table(name: str) -> Table:
    return Table(all_entries()[name])


def head_at(text: str, position: int) -> str:
    head = HEAD.match(text, position)
    return head[0] if head else ""


def past_space(text: str, position: int) -> int:
    return position + 1 if text.startswith(" ", position) else position


def is_letter(text: str, position: int) -> bool:
    """Whether a letter of a spaced script stands at the position."""
    return _LETTER.match(text, position) is not None


def is_within_a_word(text: str, position: int) -> bool:
    return is_letter(text, position) and is_letter(text, position - 1)


def word_before(text: str, position: int) -> str:
    """The word that ends one space before the position, if there is one."""
    if position < 2 or text[position - 1] != " ":
        return ""
    words = text[max(0, position - 20) : position - 1].split()
    return words[-1].lstrip("(_\"'") if words else ""


def is_calendar_word(word: str) -> bool:
    """Whether the word is a month or a weekday in any of the languages.

    Abbreviations count only in English, since others, such as "set" and "do", are mostly other words.
    """
    spelling = Cleaned(word).text.strip(" .")
    entries = all_entries()
    if spelling in entries["months"] or spelling in entries["weekdays"]:
        return True
    for name in ("short_months", "short_weekdays"):
        if spelling in entries[name] and "en" in entries[name][spelling][1]:
            return True
    return False
