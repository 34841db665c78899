"""Goes through a text, and tries the readers that fit at each place where a value can start."""

import re
from collections.abc import Callable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from minutehand.reader.values import dates, identifiers, measures, numbers, times
from minutehand.reader.values.lexicon import is_letter, table
from minutehand.reader.values.spelling import LETTER, Cleaned, is_unspaced
from minutehand.reader.values.value import Clock, Day, Found, Identifier, Measure, Value

MOST_CHARACTERS = 100_000
"""Values are looked for this far into a text, which bounds the time that any text takes."""

type Reader = Callable[[Cleaned, int], Found | None]

_START = re.compile(rf"({LETTER}+)([-_]{LETTER}|[-_ ]?[0-9])?|[0-9]+|[^ -\"&')*,-/:-~\n]")
_FRACTION = re.compile(r"[0-9]{1,3}/[0-9]{1,3}(?![0-9]|[/.,][0-9])")
_ORDINAL_ENDING = re.compile(rf"(?:st|nd|rd|th|er|e|ème|x)(?!{LETTER}|[0-9])")
_SKIPPED = re.compile(r"[0-9]+(?:[.,'][0-9]+)*")


class Scan(NamedTuple):
    values: tuple[Value, ...]
    doubtful: tuple[Value, ...]
    """Those that may as well be ordinary words, as "may" and "one" are."""


def values_in(text: str) -> tuple[Value, ...]:
    """The values in the first 100,000 characters of a text, in order. None overlap."""
    return scan(text[:MOST_CHARACTERS]).values


@lru_cache(maxsize=1024)
def scan(text: str) -> Scan:
    source = Cleaned(text)
    values = []
    doubtful = []
    for position, found in _found_in(source):
        start, end = source.original_span(position, found.end)
        key = str(found.meanings[0])
        value = Value(found.kind, text[start:end], start, end, key, found.meanings)
        if found.is_doubtful:
            doubtful.append(value)
        else:
            values.append(value)
    return Scan(tuple(values), tuple(doubtful))


def _found_in(source: Cleaned) -> Iterator[tuple[int, Found]]:
    text = source.text
    readers = _readers_by_word()
    has_addresses = "@" in text
    position = 0
    while head := _START.search(text, position):
        start = head.start()
        word = head[1] or head[0]
        position = start + len(word)
        found = identifiers.email_at(source, start) if has_addresses else None
        if not found and "0" <= word[0] <= "9":
            found = _starting_with_a_digit(source, start)
            if not found:
                position = max(position, _past_digits(text, start))
        elif not found and (word in readers or head[2] or len(word) > 7):
            found = _starting_with_a_word(source, head, readers.get(word, ()))
        if found:
            yield _signed(text, start, found)
            position = found.end


@cache
def _readers_by_word() -> dict[str, list[Reader]]:
    """The readers to try, in order, at each word or sign that can start a value."""
    readers: dict[str, list[Reader]] = {}
    months = [*table("months").by_head, *table("short_months").by_head]
    for words, tried in (
        (["http", "https", "www"], [identifiers.link_at]),
        (["+", "("], [identifiers.phone_at]),
        (["#"], [identifiers.numeric_code_at]),
        (["v"], [identifiers.version_at]),
        (["a", "an"], [measures.with_article]),
        (table("leading_units").by_head, [measures.with_leading_unit]),
        (months, [dates.date_at]),
        ([*table("weekdays").by_head, *table("short_weekdays").by_head], [dates.weekday_at]),
        (table("from_today").by_head, [dates.relative_day_at]),
        ([*table("periods").by_head, *table("named_times").by_head], [times.period_at]),
        (table("ordinals").by_head, [dates.date_at]),
        (numbers.first_words(), [dates.date_at, times.time_at, measures.in_words]),
        (months, [dates.month_at]),
    ):
        for word in words:
            known = readers.get(word)
            if known is None:
                readers[word] = tried
            else:
                readers[word] = list(dict.fromkeys(known + tried))
    return readers


def _starting_with_a_word(
    source: Cleaned, head: re.Match[str], readers: list[Reader] | tuple[()]
) -> Found | None:
    text = source.text
    start = head.start()
    if "\uac00" <= head[0] <= "\ud7a3" and "\uac00" <= text[start - 1 : start] <= "\ud7a3":
        # Korean puts a space before a word, though not after it.
        return None
    if head[1] == "t" and text[start - 1 : start].isdigit():
        # It parts the date from the time in `2026-09-30T14:30`.
        return None
    following = head[2] or ""
    found = None
    for reader in readers:
        found = reader(source, start) or found
        if found and not found.is_doubtful:
            break
    if found and found.end > head.end(1 if head[1] else 0):
        return found
    if following[:1] in ("-", "_") or following.isdigit():
        return identifiers.code_at(source, start) or found
    if following[:1] == " " and not found:
        code = identifiers.spaced_code_at(source, start)
        if code and _is_bare_number(source, head.end() - 1):
            return code
    if not found and numbers.may_be_a_compound(head[1] or ""):
        return measures.in_words(source, start)
    return found


def _is_bare_number(source: Cleaned, start: int) -> bool:
    found = measures.in_digits(source, start)
    return bool(found and found.kind == "number")


def _starting_with_a_digit(source: Cleaned, start: int) -> Found | None:
    text = source.text
    found = (
        dates.date_at(source, start)
        or identifiers.phone_at(source, start)
        or times.time_at(source, start)
        or identifiers.version_at(source, start)
        or identifiers.numeric_code_at(source, start)
        or dates.day_of_month_at(text, start)
        or _fraction(text, start)
    )
    if found:
        return found
    found = measures.in_digits(source, start)
    if not found:
        return None
    if found.kind == "number":
        found = _bare_number(source, start, found)
    return found


def _signed(text: str, start: int, found: Found) -> tuple[int, Found]:
    """A value with the minus sign before it, and its start. At a line's start, a dash is a bullet."""
    has_sign = text[start - 1 : start] == "-" and (start == 1 or text[start - 2] in " (=:")
    is_counted = found.kind in ("number", "amount", "quantity", "percent")
    if not (has_sign and is_counted and isinstance(found.meanings[0], Measure)):
        return start, found
    measured = [meaning for meaning in found.meanings if isinstance(meaning, Measure)]
    negated = tuple(Measure(-measure.number, measure.unit) for measure in measured)
    return start - 1, found._replace(meanings=negated)


def _bare_number(source: Cleaned, start: int, found: Found) -> Found | None:
    """A number without a unit, with all else that it may be, or the code that it starts."""
    text = source.text
    if text.startswith("-", found.end) and text[start : found.end].isdigit():
        first = _first_of_a_range(source, int(text[start : found.end]), found.end)
        if first:
            return first
    ending = _ORDINAL_ENDING.match(text, found.end)
    if ending:
        return found._replace(end=ending.end())
    if is_letter(text, found.end) and not is_unspaced(text[found.end - 1]):
        return identifiers.code_at(source, start)
    others = (
        *identifiers.possible_identifiers(text, start, found.end),
        *times.possible_times(text, start, found.end),
        *dates.possible_days(text[start : found.end]),
    )
    return found._replace(meanings=found.meanings + others)


def _first_of_a_range(source: Cleaned, number: int, dash: int) -> Found | None:
    """The 28 of "28-30 September" as a date, or the 3 of "3-4pm" as a time."""
    last = dates.date_at(source, dash + 1) or times.time_at(source, dash + 1)
    meaning = last.meanings[0] if last else None
    if isinstance(meaning, Day) and meaning.day and 0 < number < meaning.day:
        return Found("date", dash, (Day(meaning.year, meaning.month, number),))
    if isinstance(meaning, Clock) and number <= meaning.hour:
        hour = number + 12 if number + 12 <= meaning.hour else number
        return Found("time", dash, (Clock(hour),))
    return None


def _fraction(text: str, start: int) -> Found | None:
    """`3/4`, which may be a share, a score or a date."""
    found = _FRACTION.match(text, start)
    if not found:
        return None
    meanings = (Identifier("code", found[0]), *dates.possible_days(found[0]))
    return Found("number", found.end(), meanings)


def _past_digits(text: str, start: int) -> int:
    digits = _SKIPPED.match(text, start)
    return digits.end() if digits else start
