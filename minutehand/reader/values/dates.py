"""Reads dates, months and weekdays."""

# ruff: noqa: RUF001, RUF003  (other scripts are meant)

import re
from datetime import date
from decimal import Decimal

from minutehand.reader.values import usage
from minutehand.reader.values.lexicon import Word, is_letter, past_space, table, word_before
from minutehand.reader.values.numbers import integer_at, words_at
from minutehand.reader.values.spelling import LETTER, Cleaned, is_unspaced
from minutehand.reader.values.value import Day, Found, Identifier, Meaning, Measure

_END = r"(?![0-9]|[./-][0-9])"
_YEAR_FIRST = re.compile(r"([12][0-9]{3})([-/.]|\. )([0-9]{1,2})\2([0-9]{1,2})(?![0-9]|\.[0-9])")
_YEAR_LAST = re.compile(
    r"([0-9]{1,2})([-/.]|\. )([0-9]{1,2})\2((?:19|20)[0-9]{2}|[0-9]{2})(?![0-9]|[./][0-9])"
)
_NO_YEAR = re.compile(r"([0-9]{1,2})([/.])([0-9]{1,2})" + _END)
_YEAR_AND_MONTH = re.compile(r"(20[0-9]{2})-(0[1-9]|1[0-2])" + _END)
_DAY = re.compile(
    rf"([0-9]{{1,2}})(?![0-9]|[.,:][0-9])((?:st|nd|rd|th|er|ste|de|e|:[ae]|-?го)(?!{LETTER})|\.?[º°]|\.)?"
)
_BEFORE_MONTH = re.compile(r" (of|de|di) |[ -]?")
_BEFORE_DAY = re.compile(r"\.? (?:the )?|-?")
_YEAR = re.compile(r"\.?(?:,? (?:del? |of )?|-)((?:19|20)[0-9]{2})(?![0-9]|[.,:][0-9])")
_AFTER_WEEKDAY = re.compile(r"\.?,? (?:(?:the|den|dem|der|le|el|il|dia) )?| ?\(")
_BEFORE_WEEKDAY = re.compile(r" ?\(| ?")
_CLAUSE_END = re.compile(r" ?(?:[.,;:!?)\n]|$)| (?:at|and|or) ")
_LEAP_YEAR = 2024


def date_at(source: Cleaned, start: int) -> Found | None:
    """A date that starts with its day, its month or its year, and any weekday after it."""
    found = _bare_date(source, start)
    if not found or found.kind != "date":
        return found
    text = source.text
    gap = _BEFORE_WEEKDAY.match(text, found.end)
    assert gap
    weekday = table("weekdays").at(text, gap.end())
    if "(" in gap[0]:
        weekday = weekday or table("short_weekdays").at(text, gap.end())
        if weekday and text.startswith(")", weekday.end):
            return _on_weekday(found, weekday)._replace(end=weekday.end + 1)
    elif weekday and {"tr", "ja", "zh", "ko"} & set(weekday.languages):
        return _on_weekday(found, weekday)._replace(end=weekday.end)
    return found


def _bare_date(source: Cleaned, start: int) -> Found | None:
    text = source.text
    if text[start : start + 1].isdigit():
        return _in_digits(text, start) or _with_marks(text, start) or _day_first(source, start)
    if is_unspaced(text[start : start + 1]):
        return _with_marks(text, start)
    return _month_first(source, start) or _day_first(source, start)


def weekday_at(source: Cleaned, start: int) -> Found | None:
    """A weekday, or the date that it starts."""
    text = source.text
    full = table("weekdays").at(text, start)
    weekday = full or table("short_weekdays").at(text, start)
    if not weekday:
        return None
    is_capital = source.cased[start].isupper()
    is_marked = text.startswith(".", weekday.end) or (is_capital and len(weekday.spelling) > 2)
    gap = _AFTER_WEEKDAY.match(text, weekday.end)
    if gap and (full or (is_marked and "(" not in gap[0])):
        found = date_at(source, gap.end()) or _short_date(text, gap.end())
        is_closed = "(" not in gap[0] or (found and text.startswith(")", found.end))
        if found and found.kind == "date" and is_closed and not (full and gap[0][0] == "."):
            return _on_weekday(found, weekday)._replace(end=found.end + ("(" in gap[0]))
    if not full and not (is_capital and "en" in weekday.languages):
        return None
    meaning = Day(weekday=weekday.meanings[0])
    return Found("weekday", weekday.end, (meaning,), _is_doubtful(source, start, weekday))


def month_at(source: Cleaned, start: int) -> Found | None:
    """A month without a day."""
    month = _month(source.text, start)
    if not month:
        return None
    is_full = month.spelling in table("months").entries
    year = _year_after(source, month.end)
    is_capital = source.cased[start].isupper()
    if year and (is_capital or not _is_english_word(month)):
        return Found("month", year.end(), (Day(int(year[1]), month.meanings[0]),))
    if not is_full and not (source.cased[start : month.end].istitle() and "en" in month.languages):
        return None
    meaning = Day(month=month.meanings[0])
    return Found("month", month.end, (meaning,), _is_doubtful(source, start, month))


def relative_day_at(source: Cleaned, start: int) -> Found | None:
    """ "Today", "tomorrow" and their like."""
    word = table("from_today").at(source.text, start)
    if not word:
        return None
    if word.spelling in ("morgen", "mañana"):
        if word_before(source.text, start) in usage.BEFORE_A_MORNING:
            return None
    is_doubtful = word.spelling == "hier" and not source.is_all(start, word.end)
    return Found("date", word.end, (Day(from_today=word.meanings[0]),), is_doubtful)


def possible_days(written: str) -> tuple[Day, ...]:
    """The dates that a fraction or a decimal, such as `3/4` or `30.09`, may stand for."""
    found = _NO_YEAR.fullmatch(written)
    if not found:
        return ()
    first = int(found[1])
    second = int(found[3])
    if found[2] == "/":
        return _existing(Day(None, second, first), Day(None, first, second))
    if len(found[3]) == 2 and (first > 12 or second < 10):
        return _existing(Day(None, second, first))
    return ()


def day_of_month_at(text: str, start: int) -> Found | None:
    """The day of "by the 30th"."""
    day = _DAY.match(text, start)
    if not day or day[2] not in ("st", "nd", "rd", "th") or not 1 <= int(day[1]) <= 31:
        return None
    if word_before(text, start) == "the" and _CLAUSE_END.match(text, day.end()):
        return Found("date", day.end(), (Day(day=int(day[1])),))
    return None


def _in_digits(text: str, start: int) -> Found | None:
    found = _YEAR_FIRST.match(text, start)
    if found:
        return _dated(found.end(), Day(int(found[1]), int(found[3]), int(found[4])))
    found = _YEAR_LAST.match(text, start)
    if found:
        return _with_year_last(found)
    found = _YEAR_AND_MONTH.match(text, start)
    if found:
        return Found("month", found.end(), (Day(int(found[1]), int(found[2])),))
    found = _NO_YEAR.match(text, start)
    if not found or found[0] == "24/7":
        return None
    is_padded = found[1].startswith("0") or found[3].startswith("0")
    if found[2] == "/":
        is_clear = is_padded or max(int(found[1]), int(found[3])) > 12
        return _short_date(text, start) if is_clear else None
    # The last dot of "30.09." may be a sentence's, after a price.
    goes_on = text.startswith((". ", ".,", ".)"), found.end()) and int(found[1]) > 12
    if text.startswith(".", found.end()) and (is_padded or goes_on):
        dated = _dated(found.end() + 1, Day(None, int(found[3]), int(found[1])))
        if dated:
            return dated._replace(meanings=(*dated.meanings, Measure(Decimal(found[0]))))
    return None


def _short_date(text: str, start: int) -> Found | None:
    found = _NO_YEAR.match(text, start)
    return _dated(found.end(), *possible_days(found[0])) if found else None


def _with_year_last(found: re.Match[str]) -> Found | None:
    first = int(found[1])
    second = int(found[3])
    is_short = len(found[4]) == 2
    year = int(found[4]) + (2000 if is_short else 0)
    if is_short and found[2] != "/" and len(found[0]) != len("30.09.26"):
        return None
    if not found[2].startswith("."):
        return _dated(found.end(), Day(year, second, first), Day(year, first, second))
    dated = _dated(found.end(), Day(year, second, first))
    if dated and is_short:
        return dated._replace(meanings=(*dated.meanings, Identifier("version", found[0])))
    return dated


def _with_marks(text: str, start: int) -> Found | None:
    """A date in the Chinese, Japanese or Korean way: `2026年9月30日`."""
    year, position = _marked(text, start, "年년")
    month, end = _marked(text, past_space(text, position) if year else start, "月월")
    if not month or month > 12 or (year and not 1900 < year < 2200):
        return None
    day, day_end = _marked(text, past_space(text, end), "日号號일")
    if day:
        return _dated(day_end, Day(year, month, day))
    return Found("month", end, (Day(year, month),))


def _marked(text: str, position: int, marks: str) -> tuple[int | None, int]:
    """A number that one of the marks follows, and the mark's end."""
    integer = integer_at(text, position)
    if integer:
        end = past_space(text, integer[1])
        if text.startswith(tuple(marks), end):
            return integer[0], end + 1
    return None, position


def _day_first(source: Cleaned, start: int) -> Found | None:
    text = source.text
    day = _day(text, start)
    if not day:
        return None
    number, end, is_ordinal = day
    joint = _BEFORE_MONTH.match(text, end)
    assert joint
    month = _month(text, joint.end())
    if not month or (not joint[0] and not text[start].isdigit()):
        return None
    year = _year_after(source, month.end)
    if year:
        return _dated(year.end(), Day(int(year[1]), month.meanings[0], number))
    is_capital = source.cased[joint.end()].isupper()
    is_full = month.spelling in table("months").entries
    if not text[start].isdigit():
        # "One March morning" and "on Jan's desk" have no date.
        if not (is_full and (joint[1] or (is_ordinal and "en" not in month.languages))):
            return None
    elif month.spelling in usage.CALENDAR_HOMOGRAPHS and not source.is_all(start, month.end):
        is_clear = is_capital and (is_full or "en" in month.languages)
        if _is_english_word(month):
            is_clear = is_clear or (is_full and bool(_CLAUSE_END.match(text, month.end)))
        else:
            is_clear = is_clear or is_full or month.spelling == "jan"
        if not (is_clear or joint[1]):
            return None
    return _dated(month.end, Day(None, month.meanings[0], number))


def _month_first(source: Cleaned, start: int) -> Found | None:
    text = source.text
    month = _month(text, start)
    if not month or "en" not in month.languages:
        return None
    joint = _BEFORE_DAY.match(text, month.end)
    assert joint
    day = _day(text, joint.end())
    if not day:
        return None
    number, end, is_ordinal = day
    if text[end - 1] == ".":
        end -= 1
        is_ordinal = False
    is_capital = source.cased[start].isupper()
    if not text[joint.end()].isdigit() and not (is_ordinal and is_capital):
        return None
    if is_letter(text, end) or (not is_ordinal and table("units").after(text, end)):
        return None
    year = _year_after(source, end)
    if year:
        return _dated(year.end(), Day(int(year[1]), month.meanings[0], number))
    if _is_english_word(month) and not (is_capital or is_ordinal or source.is_all(start, end)):
        return None
    return _dated(end, Day(None, month.meanings[0], number))


def _day(text: str, start: int) -> tuple[int, int, bool] | None:
    """A day of the month: its number, its end, and whether it is an ordinal."""
    digits = _DAY.match(text, start)
    if digits:
        return int(digits[1]), digits.end(), bool(digits[2])
    ordinal = table("ordinals").at(text, start)
    if ordinal:
        return ordinal.meanings[0], ordinal.end, True
    for number in words_at(text, start):
        if number.language in ("es", "pt"):
            return int(number.sizes[0]), number.end, False
    return None


def _month(text: str, start: int) -> Word | None:
    return table("months").at(text, start) or table("short_months").at(text, start)


def _year_after(source: Cleaned, position: int) -> re.Match[str] | None:
    year = _YEAR.match(source.text, position)
    if not year:
        return None
    unit = table("units").after(source.text, year.end())
    # The Russian "г." is "year" as well as "gram".
    if unit and not {"year", "gram"} & set(unit.meanings):
        if not source.text[unit.end : unit.end + 1].isdigit():
            return None
    return year


def _is_english_word(month: Word) -> bool:
    return month.spelling in ("may", "march", "mar", "set", "out", "ago")


def _is_doubtful(source: Cleaned, start: int, word: Word) -> bool:
    """Whether a lone month or weekday may be another word, or a name."""
    if word.spelling not in usage.CALENDAR_HOMOGRAPHS or source.is_all(start, word.end):
        return False
    if _is_english_word(word) and source.cased[start].islower():
        return True
    before = word_before(source.text, start)
    if word.spelling in table("weekdays").entries or word.spelling in ("sat", "sun", "mon", "wed"):
        return before != "on" and before not in usage.BEFORE_A_DATE
    return word.spelling == "jan" or before not in usage.BEFORE_A_DATE


def _on_weekday(found: Found, weekday: Word) -> Found:
    meanings: list[Meaning] = []
    for meaning in found.meanings:
        if isinstance(meaning, Day):
            meanings += [meaning._replace(weekday=number) for number in weekday.meanings]
    return found._replace(meanings=tuple(meanings))


def _dated(end: int, *days: Day) -> Found | None:
    existing = _existing(*days)
    return Found("date", end, existing) if existing else None


def _existing(*days: Day) -> tuple[Day, ...]:
    existing = []
    for day in dict.fromkeys(days):
        try:
            date(day.year or _LEAP_YEAR, day.month or 0, day.day or 0)
        except (ValueError, OverflowError):
            continue
        existing.append(day)
    return tuple(existing)
