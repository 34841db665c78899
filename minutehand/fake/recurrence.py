"""When a series happens again, by the `RRULE`, `RDATE` and `EXDATE` lines of RFC 5545."""

import re
from collections.abc import Iterable, Iterator
from datetime import datetime, time, tzinfo
from zoneinfo import ZoneInfo

from dateutil.rrule import rrule, rruleset, rrulestr

from minutehand.fake.spec.refusal import NotModelled, Refusal

_ODD_RULE = re.compile(
    r"FREQ=(SECOND|MINUTE|HOUR)|BY(SECOND|MINUTE|HOUR|EASTER)"
    r"|^(?=.*FREQ=(DAI|WEEK)LY).*BY(MONTH|YEARDAY|WEEKNO|SETPOS)|^(?=.*FREQ=DAILY)(?=.*INTERVAL=(?!1\b)).*BYDAY"
)
"""Rules that recur within a day, or that may be searched day by day for ever without a match."""
_FIRST_YEAR = 1900
_LAST_YEAR = 3000


def parse_time(text: str) -> datetime:
    """Read ISO 8601, in the years that a calendar holds. Anything else raises `ValueError`."""
    moment = datetime.fromisoformat(text)
    if not _FIRST_YEAR <= moment.year <= _LAST_YEAR:
        raise ValueError(text)
    return moment


def occurrences(
    lines: Iterable[str], first: datetime, end: datetime, after: float, before: float
) -> Iterator[tuple[datetime, datetime]]:
    """Yield the start and end of each occurrence that overlaps a stretch of seconds since 1970.

    The first runs from `first` to `end`. Each keeps the wall clock's time when the clocks change.
    """
    length = end.astimezone(first.tzinfo) - first
    for local_start in starts(lines, first):
        start = local_start.replace(tzinfo=first.tzinfo)
        if start.timestamp() >= before or start.year > _LAST_YEAR:
            return
        if (start + length).timestamp() > after:
            yield start, start + length


def starts(lines: Iterable[str], first: datetime) -> rruleset:
    """Return a series' starts, in the local time of `first` and with no zone.

    Bad lines are refused at once.
    """
    series = rruleset()
    for line in lines:
        head, _, value = line.partition(":")
        kind = head.split(";")[0].upper()
        value = value.upper()
        if kind == "EXRULE" or _ODD_RULE.search(value):
            raise NotModelled(f"The recurrence {line[:80]} is not modelled.")
        try:
            if kind == "RRULE":
                series.rrule(_read_rule(value, first))
            elif kind == "RDATE":
                for moment in _read_dates(head, value, first):
                    series.rdate(moment)
            elif kind == "EXDATE":
                for moment in _read_dates(head, value, first):
                    series.exdate(moment)
            else:
                raise ValueError(line)
        except (ValueError, LookupError, TypeError, OverflowError, OSError):
            raise Refusal("invalid", "Invalid recurrence rule.") from None
    return series


def _read_rule(value: str, first: datetime) -> rrule:
    if not re.fullmatch(r"[\w=,;+-]+", value) or re.search(r"INTERVAL=(?![1-9])", value):
        raise ValueError(value)

    def local_until(match: re.Match[str]) -> str:
        separator, until = match.groups()
        if until > "3":  # An end in the year 3000 or later is no end.
            return ""
        return f"{separator}UNTIL={_local_time(until, first, at=time.max):%Y%m%dT%H%M%S}"

    text = re.sub(r"(;?)UNTIL=(\w+)", local_until, value).strip(";")
    rule = rrulestr(text, dtstart=first.replace(tzinfo=None))
    if not isinstance(rule, rrule) or not any(rule.replace(until=None)):
        raise ValueError("It never occurs.")
    return rule


def _read_dates(head: str, value: str, first: datetime) -> list[datetime]:
    zone_name = re.search(r"TZID=([^;]+)", head)
    zone = ZoneInfo(zone_name[1]) if zone_name else None
    return [_local_time(text, first, zone) for text in value.split(",")]


def _local_time(
    text: str, first: datetime, zone: tzinfo | None = None, at: time | None = None
) -> datetime:
    """Read a time into the zone of `first`. A bare date is `at` a time, or at that of `first`."""
    moment = parse_time(text)
    if "T" not in text:
        return datetime.combine(moment, at or first.time())
    if not moment.tzinfo:
        moment = moment.replace(tzinfo=zone or first.tzinfo)
    return moment.astimezone(first.tzinfo).replace(tzinfo=None)
