"""Says whether two values are the same, or differ and are of one sort."""

from datetime import date, timedelta

from minutehand.reader.values.units import dimension_of, is_currency, size_of
from minutehand.reader.values.value import Clock, Day, Identifier, Meaning, Measure, Value

_SHORTEST_PHONE = 7


def same_value(a: Value, b: Value, today: date | None = None) -> bool:
    """Whether some meaning of one is some meaning of the other.

    What only one of them says is no difference: a date's year, or an amount's currency.
    With `today`, "tomorrow" and "Friday" are the dates that they next stand for.
    """
    if a.kind == b.kind == "number" and isinstance(a.meanings[0], Measure):
        # "At 3" may be 15:00, but two numbers are compared only as numbers.
        meanings = [meaning for meaning in a.meanings if not isinstance(meaning, Clock | Day)]
    else:
        meanings = a.meanings
    return any(_agree(first, second, today) for first in meanings for second in b.meanings)


def are_rivals(a: Value, b: Value, today: date | None = None) -> bool:
    """Whether the two are of one sort, such as two dates or two codes of one family, and differ.

    Without `today`, "Friday" and "tomorrow" are no rivals of a date that they might stand for.
    """
    first = a.meanings[0]
    second = b.meanings[0]
    if _sort(first) != _sort(second) or same_value(a, b, today):
        return False
    if isinstance(first, Day) and isinstance(second, Day) and not today:
        return _can_be_compared(first, second)
    return True


def _sort(meaning: Meaning) -> tuple[str, ...]:
    if isinstance(meaning, Day):
        return ("month",) if meaning.month and not meaning.day else ("day",)
    if isinstance(meaning, Clock):
        return ("time",)
    if isinstance(meaning, Identifier):
        return (meaning.scheme, meaning.family or "#" * meaning.name.startswith("#"))
    if is_currency(meaning.unit):
        return ("money",)
    return (dimension_of(meaning.unit).replace("months", "duration"),)


def _can_be_compared(first: Day, second: Day) -> bool:
    if first.from_today is not None or second.from_today is not None:
        return first.from_today is not None and second.from_today is not None
    if _is_lone_weekday(first) or _is_lone_weekday(second):
        weekdays = {_weekday(first), _weekday(second)}
        return None not in weekdays and len(weekdays) == 2
    return True


def _weekday(day: Day) -> int | None:
    if day.weekday is None and day.year and day.month and day.day:
        return date(day.year, day.month, day.day).weekday()
    return day.weekday


def _is_lone_weekday(day: Day) -> bool:
    return day.weekday is not None and day.day is None


def _agree(first: Meaning, second: Meaning, today: date | None) -> bool:
    if isinstance(first, Day) and isinstance(second, Day):
        return _same_day(first, second, today)
    if isinstance(first, Measure) and isinstance(second, Measure):
        return _same_measure(first, second)
    if isinstance(first, Identifier) and isinstance(second, Identifier):
        return _same_identifier(first, second)
    return isinstance(first, Clock) and isinstance(second, Clock) and first == second


def _same_day(first: Day, second: Day, today: date | None) -> bool:
    if _is_lone_weekday(first) or _is_lone_weekday(second):
        if first.weekday == second.weekday:
            return True
    elif first.from_today is not None and second.from_today is not None:
        return first.from_today == second.from_today
    for one in _on_the_calendar(first, today):
        for other in _on_the_calendar(second, today):
            same_year = one.year == other.year or not (one.year and other.year)
            same_month = one.month == other.month or not (one.month and other.month)
            if same_year and same_month and one.day == other.day:
                return True
    return False


def _on_the_calendar(day: Day, today: date | None) -> list[Day]:
    """The dates that a day stands for. On a Friday, "Friday" is that day or the next Friday."""
    if day.day or day.month:
        return [day]
    if not today:
        return []
    if day.weekday is None:
        offsets = [day.from_today or 0]
    else:
        ahead = (day.weekday - today.weekday()) % 7
        offsets = [ahead] if ahead else [0, 7]
    dates = [today + timedelta(days=offset) for offset in offsets]
    return [Day(found.year, found.month, found.day) for found in dates]


def _same_measure(first: Measure, second: Measure) -> bool:
    if first.unit == second.unit:
        return first.number == second.number
    if not first.unit or not second.unit:
        return is_currency(first.unit + second.unit) and first.number == second.number
    if dimension_of(first.unit) != dimension_of(second.unit):
        return False
    return first.number * size_of(first.unit) == second.number * size_of(second.unit)


def _same_identifier(first: Identifier, second: Identifier) -> bool:
    if first.scheme != second.scheme:
        return False
    if first.scheme == "phone":
        return _dials(first.name, second.name) or _dials(second.name, first.name)
    if first.scheme == "version":
        return _without_last_zeros(first.name) == _without_last_zeros(second.name)
    return first == second


def _dials(full: str, short: str) -> bool:
    """Whether two phone numbers are one, though the second may lack the country's code."""
    if full == short:
        return True
    national = short.lstrip("0")
    if not full.startswith("+") or len(national) < _SHORTEST_PHONE:
        return False
    return full.endswith(national) and len(full) - len(national) <= len("+351")


def _without_last_zeros(version: str) -> str:
    while version.endswith(".0"):
        version = version.removesuffix(".0")
    return version
