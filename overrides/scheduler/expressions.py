"""When `at`, `rate` and `cron` fall due. A bad expression raises `ValueError`."""

import re
from calendar import SATURDAY, monthrange
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import product
from typing import NamedTuple
from zoneinfo import ZoneInfo

type _DayTest = Callable[[date], bool]


class _CronField(NamedTuple):
    least: int
    most: int
    names: tuple[str, ...] = ()
    """Other spellings of 1, 2 and so on."""


_MONTH_NAMES = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
_DAY_NAMES = ("SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT")
_MINUTE = _CronField(0, 59)
_HOUR = _CronField(0, 23)
_DAY_OF_MONTH = _CronField(1, 31)
_MONTH = _CronField(1, 12, _MONTH_NAMES)
_DAY_OF_WEEK = _CronField(1, 7, _DAY_NAMES)
_YEAR = _CronField(1970, 2199)

_AT = re.compile(r"at\((\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?)\)")
_RATE = re.compile(r"rate\( *(?P<count>[1-9]\d{0,5}) *(?P<unit>minute|hour|day)s? *\)")
_CRON = re.compile(r"cron\((.*)\)")
_UNITS = {"minute": timedelta(minutes=1), "hour": timedelta(hours=1), "day": timedelta(days=1)}


def next_due(
    expression: str, zone: ZoneInfo, start: datetime, after: datetime | None = None
) -> datetime | None:
    """Return the first due moment from `start`, or the one that follows `after`."""
    at = _AT.fullmatch(expression)
    if at:
        if after:
            return None
        return datetime.fromisoformat(at[1]).replace(tzinfo=zone).astimezone(UTC)
    period = rate_period(expression)
    if period:
        return after + period if after else start
    cron = _CRON.fullmatch(expression)
    if cron:
        if after:
            start = after + timedelta(seconds=1)
        return next(_cron_moments(cron[1].upper(), zone, start), None)
    raise ValueError(expression)


def rate_period(expression: str) -> timedelta | None:
    """Return the time between the firings of a `rate`. None for any other expression."""
    rate = _RATE.fullmatch(expression)
    if not rate:
        return None
    return int(rate["count"]) * _UNITS[rate["unit"]]


def _cron_moments(text: str, zone: ZoneInfo, start: datetime) -> Iterator[datetime]:
    """Yield the due moments from `start`.

    A local time that the clocks skip is skipped, and one that they repeat comes once.
    """
    minutes, hours, days_of_month, months, days_of_week, years = text.split()
    if days_of_month == "?" and days_of_week != "?":
        is_due_on = _day_of_week_test(days_of_week)
    elif days_of_week == "?" and days_of_month != "?":
        is_due_on = _day_of_month_test(days_of_month)
    else:
        raise ValueError("Just one of the two day fields is `?`.")
    hours_and_minutes = product(_values(hours, _HOUR), _values(minutes, _MINUTE))
    times = [time(hour, minute) for hour, minute in hours_and_minutes]

    for day in _days_from(start.astimezone(zone).date(), years, months):
        if not is_due_on(day):
            continue
        for local_time in times:
            due = datetime.combine(day, local_time, zone).astimezone(UTC)
            if due >= start and due.astimezone(zone).time() == local_time:
                yield due


def _days_from(first: date, years: str, months: str) -> Iterator[date]:
    """Yield the days of these years and months, but for those before the first."""
    for year, month in product(_values(years, _YEAR), _values(months, _MONTH)):
        if (year, month) < (first.year, first.month):
            continue
        for day in _days_of_month(date(year, month, 1)):
            if day >= first:
                yield day


def _day_of_month_test(text: str) -> _DayTest:
    """Read days of the month. `L` is the last, and `W` moves a day to the nearest weekday."""
    single = re.fullmatch(r"(?P<day>L|\d+)(?P<weekday>W?)", text)
    if not single:
        numbers = _values(text, _DAY_OF_MONTH)
        return lambda day: day.day in numbers
    number = None if single["day"] == "L" else _value(single["day"], _DAY_OF_MONTH)

    def is_due_on(day: date) -> bool:
        wanted = number or _month_length(day)
        if single["weekday"]:
            wanted = _nearest_weekday(day, wanted)
        return day.day == wanted

    return is_due_on


def _nearest_weekday(month: date, number: int) -> int:
    """Return the weekday that is nearest to a day of the month, and inside that month."""
    if number > _month_length(month):
        return number
    weekdays = [day.day for day in _days_of_month(month) if day.weekday() < SATURDAY]
    return min(weekdays, key=lambda weekday: abs(weekday - number))


def _day_of_week_test(text: str) -> _DayTest:
    """Read days of the week. `6L` is a month's last Friday, and `6#2` its second."""
    single = re.fullmatch(r"(?P<day>\w+?)(?:(?P<last>L)|#(?P<nth>[1-5]))", text)
    if not single:
        numbers = _values("SAT" if text == "L" else text, _DAY_OF_WEEK)
        return lambda day: _day_of_week(day) in numbers
    number = _value(single["day"], _DAY_OF_WEEK)

    def is_due_on(day: date) -> bool:
        if _day_of_week(day) != number:
            return False
        if single["last"]:
            return day.day + 7 > _month_length(day)
        return (day.day + 6) // 7 == int(single["nth"])

    return is_due_on


def _day_of_week(day: date) -> int:
    """Number a day as cron does, from 1 for Sunday."""
    return day.isoweekday() % 7 + 1


def _month_length(day: date) -> int:
    return monthrange(day.year, day.month)[1]


def _days_of_month(month: date) -> list[date]:
    return [month.replace(day=number) for number in range(1, _month_length(month) + 1)]


def _values(text: str, field: _CronField) -> list[int]:
    """Return the numbers that a field such as `1,10-20/5` stands for, in order."""
    numbers: set[int] = set()
    for part in text.split(","):
        numbers.update(_part_values(part, field))
    return sorted(numbers)


def _part_values(part: str, field: _CronField) -> list[int]:
    span, slash, step = part.partition("/")
    first, dash, last = span.partition("-")
    low = field.least if span == "*" else _value(first, field)
    if dash:
        high = _value(last, field)
    elif span == "*" or slash:
        high = field.most
    else:
        high = low

    if low <= high:
        numbers = list(range(low, high + 1))
    else:
        numbers = [*range(low, field.most + 1), *range(field.least, high + 1)]
    if not slash:
        return numbers
    stride = _value(step, _CronField(1, field.most + 1))
    return numbers[::stride]


def _value(text: str, field: _CronField) -> int:
    if text in field.names:
        number = field.names.index(text) + 1
    else:
        number = int(text)
    if not field.least <= number <= field.most:
        raise ValueError(text)
    return number
