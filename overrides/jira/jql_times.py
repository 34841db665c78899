"""Times in JQL. One that is written out is in the account's zone, whatever the caller meant."""

import re
from datetime import datetime, timedelta

from dateutil.relativedelta import relativedelta

from minutehand.fake.query import Malformed

FUNCTION = re.compile(r"(start|end)of(day|week|month|year)")
_MINUTES = {"w": 7 * 24 * 60, "d": 24 * 60, "h": 60, "m": 1}
_STEPS = {
    "y": relativedelta(years=1),
    "M": relativedelta(months=1),
    "w": relativedelta(weeks=1),
    "d": relativedelta(days=1),
    "h": relativedelta(hours=1),
    "m": relativedelta(minutes=1),
}
_PERIOD_UNITS = {"day": "d", "week": "w", "month": "M", "year": "y"}
_DATE = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?: (\d\d?):(\d\d?))?")
_RELATIVE = re.compile(r"[-+]?(?:\d+[wdhm] ?)+|-\d+")
_OFFSET = re.compile(r"([-+]?\d{1,3})([yMwdhm]?)")


def written(text: str, field: str, now: datetime) -> datetime:
    """Read milliseconds since 1970, a date with or without a time, or a period such as `-5d`."""
    try:
        time = _parse(text, now)
    except (ValueError, OverflowError, OSError):
        time = None
    if time is None:
        raise Malformed(
            f"Date value '{text}' for field '{field}' is invalid. "
            "Valid formats include: 'yyyy/MM/dd HH:mm', 'yyyy-MM-dd HH:mm', 'yyyy/MM/dd', "
            "'yyyy-MM-dd', or a period format e.g. '-5d', '4w 2d'."
        )
    return time


def boundary(edge: str, period: str, offset: str, now: datetime) -> datetime:
    """The time that a function such as `startOfWeek(-1)` or `endOfDay("+3d")` stands for."""
    match = _OFFSET.fullmatch(offset or "0")
    if not match:
        raise Malformed(f"Duration '{offset}' is invalid for function '{edge}Of{period.title()}'.")
    amount, unit = match.groups()
    period_unit = _PERIOD_UNITS[period]
    shift = _STEPS[unit or period_unit] * int(amount)
    start = _start_of(period, now)
    if edge == "start":
        return start + shift
    return start + _STEPS[period_unit] + shift - timedelta(milliseconds=1)


def _parse(text: str, now: datetime) -> datetime | None:
    if re.fullmatch(r"\d+", text):
        return datetime.fromtimestamp(int(text) / 1000, now.tzinfo)
    date = _DATE.fullmatch(text)
    if date:
        year, month, day, hour, minute = map(int, date.groups("0"))
        return datetime(year, month, day, hour, minute, tzinfo=now.tzinfo)
    if _RELATIVE.fullmatch(text.lower()):
        return datetime.fromtimestamp(now.timestamp() + _seconds_in(text.lower()), now.tzinfo)
    return None


def _seconds_in(period: str) -> int:
    """The length of a period such as `-4w 2d`. A number with no unit is minutes."""
    minutes = 0
    for amount, unit in re.findall(r"(\d+)([wdhm]?)", period):
        minutes += int(amount) * _MINUTES[unit or "m"]
    if period.startswith("-"):
        minutes = -minutes
    return minutes * 60


def _start_of(period: str, now: datetime) -> datetime:
    """When this day, week, month or year began. Weeks start on Sunday."""
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    match period:
        case "day":
            return today
        case "week":
            return today - timedelta(days=today.isoweekday() % 7)
        case "month":
            return today.replace(day=1)
        case _:
            return today.replace(month=1, day=1)
