"""Times in JQL. One that is written out is in the account's zone, whatever the caller meant."""

import re
from datetime import datetime, timedelta

from dateutil.relativedelta import relativedelta

from minutehand.fake.query import Malformed

FUNCTION = re.compile(r"(start|end)of(day|week|month|year)")
_MINUTES = {"w": 10080, "d": 1440, "h": 60, "m": 1}
_STEPS = {"y": relativedelta(years=1), "M": relativedelta(months=1)}
_STEPS |= {unit: relativedelta(minutes=length) for unit, length in _MINUTES.items()}
_WRITTEN = re.compile(r"(\d{4})[-/](\d\d?)[-/](\d\d?)(?: (\d\d?):(\d\d?))?")


def written(text: str, field: str, now: datetime) -> datetime:
    try:
        if re.fullmatch(r"\d+", text):
            return datetime.fromtimestamp(int(text) / 1000, now.tzinfo)
        found = _WRITTEN.fullmatch(text)
        if found:
            year, month, day, hour, minute = (int(part or 0) for part in found.groups())
            return datetime(year, month, day, hour, minute, tzinfo=now.tzinfo)
        if re.fullmatch(r"[-+]?(?:\d+[wdhm] ?)+|-\d+", text.lower()):
            minutes = sum(
                int(n) * _MINUTES[unit or "m"]
                for n, unit in re.findall(r"(\d+)([wdhm]?)", text.lower())
            )
            return datetime.fromtimestamp(
                now.timestamp() + minutes * (-60 if text[0] == "-" else 60), now.tzinfo
            )
    except (ValueError, OverflowError, OSError):
        pass
    raise Malformed(
        f"Date value '{text}' for field '{field}' is invalid. Valid formats include: 'yyyy/MM/dd HH:mm', "
        "'yyyy-MM-dd HH:mm', 'yyyy/MM/dd', 'yyyy-MM-dd', or a period format e.g. '-5d', '4w 2d'."
    )


def boundary(edge: str, period: str, offset: str, now: datetime) -> datetime:
    """Such as `startOfWeek(-1)` or `endOfDay("+3d")`. Weeks start on Sunday."""
    found = re.fullmatch(r"([-+]?\d{1,3})([yMwdhm]?)", offset or "0")
    if not found:
        raise Malformed(f"Duration '{offset}' is invalid for function '{edge}Of{period.title()}'.")
    unit = {"day": "d", "week": "w", "month": "M", "year": "y"}[period]
    shift = _STEPS[found[2] or unit] * int(found[1])
    today = now.replace(hour=0, minute=0, second=0, microsecond=0)
    starts = {"d": today, "w": today - timedelta(today.isoweekday() % 7), "M": today.replace(day=1)}
    start = starts.get(unit) or today.replace(month=1, day=1)
    if edge == "start":
        return start + shift
    return start + _STEPS[unit] + shift - timedelta(milliseconds=1)
