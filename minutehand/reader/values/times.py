"""Reads times of day. Time zones are not read."""

import re
from decimal import Decimal

from minutehand.reader.values import usage
from minutehand.reader.values.lexicon import Word, is_letter, past_space, table, word_before
from minutehand.reader.values.numbers import integer_at, words_at
from minutehand.reader.values.spelling import Cleaned, is_unspaced
from minutehand.reader.values.value import Clock, Found, Meaning, Measure

_COLONS = re.compile(
    r":([0-5][0-9])(?::([0-5][0-9])(?:\.[0-9]{1,9})?(?:[+-][01][0-9]:?[0-9]{2})?)?z?(?![0-9]|:[0-9])"
)
_DOT = re.compile(r"\.([0-5][0-9])(?![0-9]|\.[0-9])")
_LETTER_H = re.compile(r" ?[hu](?: ?([0-5][0-9])(?:min|m)?)?(?![^\W_]|')")
_UNSPACED_MINUTES = re.compile(r" ?[半반]")
_BARE = re.compile(r"([0-9]{1,2})(?:\.([0-5][0-9]))?")
_USUAL_HOURS = range(7, 24)


def time_at(source: Cleaned, start: int) -> Found | None:
    """A time that starts with its hour: `14:30`, `3pm`, `15h30`, `15 Uhr` or `15時`."""
    return _time(source, start, None)


def period_at(source: Cleaned, start: int) -> Found | None:
    """ "Noon", or a time that starts with its half of the day: `午後3時`."""
    text = source.text
    period = table("periods").at(text, start)
    if period and is_unspaced(text[start]):
        return _time(source, past_space(text, period.end), period)
    named = table("named_times").at(text, start)
    if named and not text.endswith("-", 0, start):
        return Found("time", named.end, (Clock(named.meanings[0]),))
    return None


def possible_times(text: str, start: int, end: int) -> tuple[Clock, ...]:
    """The times that a bare number may stand for, as in "at 3" and "kl. 14.30"."""
    found = _BARE.fullmatch(text, start, end)
    if not found or int(found[1]) > 23:
        return ()
    if word_before(text, start) in usage.BEFORE_A_TIME or text.startswith("点", end):
        return _clocks(Clock(int(found[1]), int(found[2] or 0)), None, text[start] == "0")
    return ()


def _time(source: Cleaned, start: int, period: Word | None) -> Found | None:
    text = source.text
    integer = integer_at(text, start) or _hour_in_words(text, start)
    if not integer or integer[0] > 24 or (text[start].isdigit() and integer[1] - start > 2):
        return None
    hour, end = integer
    clock = Clock(hour)
    colons = _COLONS.match(text, end)
    minutes = colons or _DOT.match(text, end)
    if minutes:
        clock = Clock(hour, int(minutes[1]), int(colons[2] or 0) if colons else 0)
        end = minutes.end()
    letter = _LETTER_H.match(text, end)
    mark = table("hours").after(text, end)
    if letter and not (minutes and not colons) and (letter[1] or "h" in letter[0]):
        clock = clock._replace(minute=int(letter[1] or clock.minute))
        end = letter.end()
    elif mark and not text.startswith(("間", "间", "간"), mark.end):
        letter = None
        clock, end = _past_mark(text, clock, mark)
    else:
        letter = mark = None
    later_period = None if period else _period_after(source, start, end, hour)
    if later_period:
        period = later_period
        end = later_period.end
    if not (colons or letter or period or mark):
        return None
    if mark and not period and end == mark.end:
        # Alone, `3点` may be three points, and `一時` is "for a while".
        if mark.spelling in "点點" or is_unspaced(text[start]):
            return None
    if period and not (later_period or mark or colons):
        return None
    meanings: tuple[Meaning, ...] = _clocks(clock, period, text[start] == "0" or bool(letter))
    if not letter or colons or period:
        return Found("time", end, meanings)
    duration = Measure(Decimal(hour), "hour")
    if clock.minute:
        duration = Measure(Decimal(hour * 60 + clock.minute), "minute")
    if hour in _USUAL_HOURS:
        return Found("time", end, (*meanings, duration))
    return Found("quantity", end, (duration, *meanings))


def _hour_in_words(text: str, start: int) -> tuple[int, int] | None:
    for number in words_at(text, start):
        if text[start : number.end] not in usage.ENGLISH_HOMOGRAPHS and number.sizes[0] != 1:
            return int(number.sizes[0]), number.end
    return None


def _past_mark(text: str, clock: Clock, mark: Word) -> tuple[Clock, int]:
    """The time with the minutes that follow `時`, and its end."""
    if not is_unspaced(mark.spelling[0]):
        return clock, mark.end
    half = _UNSPACED_MINUTES.match(text, mark.end)
    if half:
        return clock._replace(minute=30), half.end()
    minutes = integer_at(text, past_space(text, mark.end))
    if minutes and minutes[0] < 60 and text.startswith(("分", "분"), minutes[1]):
        return clock._replace(minute=minutes[0]), minutes[1] + 1
    return clock, mark.end


def _period_after(source: Cleaned, start: int, position: int, hour: int) -> Word | None:
    text = source.text
    period = table("periods").after(text, position)
    # "Em" is Portuguese for "in", and "3 дня" is three days.
    if not period or is_unspaced(period.spelling) or period.spelling in ("em", "дня"):
        return None
    is_after_english = word_before(text, start) in ("at", "by", "from", "to", "until", "for")
    if source.cased[position : period.end] == " am" and not is_after_english:
        # The German "am" starts a date, or comes before a noun.
        following = source.cased[period.end : period.end + 4]
        is_noun = following[1:].istitle() and is_letter(text, period.end + 2)
        if following.startswith(" ") and (following[1:2].isdigit() or is_noun):
            weekday = table("weekdays").after(text, period.end)
            if not (weekday and "en" in weekday.languages):
                return None
    if hour > 12 and period.meanings[0] == 0:
        return None
    return period


def _clocks(clock: Clock, period: Word | None, is_exact: bool) -> tuple[Clock, ...]:
    """The times that a reading of the clock can be. "3:00" may be in the afternoon, but not "03:00"."""
    if clock.hour > 12:
        return (clock._replace(hour=clock.hour % 24),)
    if period:
        return (clock._replace(hour=clock.hour % 12 + period.meanings[0]),)
    if is_exact or clock.hour in (0, 12):
        return (clock,)
    return (clock, clock._replace(hour=clock.hour + 12))
