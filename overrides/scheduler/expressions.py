"""When `at`, `rate` and `cron` fall due."""

import re
from calendar import monthrange
from collections.abc import Callable, Iterator
from datetime import UTC, date, datetime, time, timedelta
from itertools import product
from zoneinfo import ZoneInfo

LAST_YEAR = 2199
_MONTHS = ("JAN", "FEB", "MAR", "APR", "MAY", "JUN", "JUL", "AUG", "SEP", "OCT", "NOV", "DEC")
_DAYS = ("SUN", "MON", "TUE", "WED", "THU", "FRI", "SAT")


def next_due(
    expression: str, zone: ZoneInfo, start: datetime, after: datetime | None = None
) -> datetime | None:
    """The first moment from `start`, or the one that follows `after`. A bad expression raises `ValueError`."""
    found = re.fullmatch(r"at\((\d{4}-\d\d-\d\dT\d\d:\d\d(?::\d\d)?)\)", expression)
    if found:
        if after:
            return None
        return datetime.fromisoformat(found[1]).replace(tzinfo=zone).astimezone(UTC)
    found = re.fullmatch(r"rate\( *([1-9]\d{0,5}) *(minute|hour|day)s? *\)", expression)
    if found:
        if after:
            return after + timedelta(**{f"{found[2]}s": int(found[1])})
        return start
    found = re.fullmatch(r"cron\((.*)\)", expression)
    if found:
        return next(
            _cron(found[1].upper(), zone, after + timedelta(seconds=1) if after else start), None
        )
    raise ValueError(expression)


def _cron(text: str, zone: ZoneInfo, start: datetime) -> Iterator[datetime]:
    """A local time that the clocks skip is skipped, and one that they repeat comes once."""
    minutes, hours, of_month, months, of_week, years = text.split()
    if (of_month == "?") == (of_week == "?"):
        raise ValueError("Just one of the two day fields is `?`.")
    times = [time(*pair) for pair in product(_values(hours, 0, 23), _values(minutes, 0, 59))]
    if of_month == "?":
        suits = _day_of_week(of_week)
    else:
        suits = _day_of_month(of_month)
    local = start.astimezone(zone)
    for year, month in product(_values(years, 1970, LAST_YEAR), _values(months, 1, 12, _MONTHS)):
        if (year, month) < (local.year, local.month):
            continue
        days = (date(year, month, number + 1) for number in range(monthrange(year, month)[1]))
        for day in (day for day in days if day >= local.date() and suits(day)):
            for at in times:
                due = datetime.combine(day, at, zone).astimezone(UTC)
                if due >= start and due.astimezone(zone).time() == at:
                    yield due


def _day_of_month(text: str) -> Callable[[date], bool]:
    found = re.fullmatch(r"(L|\d+)(W?)", text)
    if found:
        if found[1] == "L":
            number = None
        else:
            number = _value(found[1], 1, 31)
        return lambda day: day.day == _nearest(day, number or _last(day), bool(found[2]))
    numbers = _values(text, 1, 31)
    return lambda day: day.day in numbers


def _nearest(month: date, number: int, weekday: bool) -> int:
    """`W` stays inside the month."""
    if not weekday or number > _last(month):
        return number
    working = (n for n in range(1, _last(month) + 1) if month.replace(day=n).weekday() < 5)
    return min(working, key=lambda n: abs(n - number))


def _day_of_week(text: str) -> Callable[[date], bool]:
    found = re.fullmatch(r"(\w+?)(?:(L)|#([1-5]))", text)
    if found:
        numbers = [_value(found[1], 1, 7, _DAYS)]
    else:
        numbers = _values("7" if text == "L" else text, 1, 7, _DAYS)

    def in_its_week(day: date) -> bool:
        return not found or (
            day.day + 7 > _last(day) if found[2] else (day.day + 6) // 7 == int(found[3])
        )

    return lambda day: day.isoweekday() % 7 + 1 in numbers and in_its_week(day)


def _last(day: date) -> int:
    return monthrange(day.year, day.month)[1]


def _values(text: str, least: int, most: int, names: tuple[str, ...] = ()) -> list[int]:
    chosen: set[int] = set()
    for part in text.split(","):
        span, slash, step = part.partition("/")
        first, dash, last = span.partition("-")
        if span == "*":
            low = least
        else:
            low = _value(first, least, most, names)
        if dash:
            high = _value(last, least, most, names)
        elif span == "*" or slash:
            high = most
        else:
            high = low
        if low <= high:
            run = range(low, high + 1)
        else:
            run = [*range(low, most + 1), *range(least, high + 1)]
        chosen.update(run[:: _value(step, 1, most + 1) if slash else 1])
    return sorted(chosen)


def _value(text: str, least: int, most: int, names: tuple[str, ...] = ()) -> int:
    if text in names:
        number = names.index(text) + 1
    else:
        number = int(text)
    if not least <= number <= most:
        raise ValueError(text)
    return number
