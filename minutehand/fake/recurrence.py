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


def parse_time(text: str) -> datetime:
    """ISO 8601, in the years that a calendar holds. Anything else raises `ValueError`."""
    if not 1900 <= (found := datetime.fromisoformat(text)).year <= 3000:
        raise ValueError(text)
    return found


def occurrences(
    lines: Iterable[str], first: datetime, end: datetime, after: float, before: float
) -> Iterator[tuple[datetime, datetime]]:
    """The starts and ends that overlap a stretch. Each keeps the wall clock's time when the clocks change."""
    length = end.astimezone(first.tzinfo) - first
    for local in starts(lines, first):
        start = local.replace(tzinfo=first.tzinfo)
        if start.timestamp() >= before or start.year > 3000:
            return
        if (start + length).timestamp() > after:
            yield start, start + length


def starts(lines: Iterable[str], first: datetime) -> rruleset:
    """In the local time of `first`, with no zone. Bad lines are refused at once."""
    found = rruleset()

    def local(text: str, within: tzinfo | None = None, at: time | None = None) -> datetime:
        given = parse_time(text)
        if "T" not in text:
            return datetime.combine(given, at or first.time())
        given = given.replace(tzinfo=given.tzinfo or within or first.tzinfo)
        return given.astimezone(first.tzinfo).replace(tzinfo=None)

    def until(part: re.Match[str]) -> str:
        if part[2] > "3":
            return ""
        return f"{part[1]}UNTIL={local(part[2], at=time.max):%Y%m%dT%H%M%S}"

    for line in lines:
        head, _, value = line.partition(":")
        kind = head.split(";")[0].upper()
        named = re.search(r"TZID=([^;]+)", head)
        if kind == "EXRULE" or _ODD_RULE.search(value := value.upper()):
            raise NotModelled(f"The recurrence {line[:80]} is not modelled.")
        try:
            if (
                kind == "RRULE"
                and re.fullmatch(r"[\w=,;+-]+", value)
                and not re.search(r"INTERVAL=(?![1-9])", value)
            ):
                text = re.sub(r"(;?)UNTIL=(\w+)", until, value).strip(";")
                rule = rrulestr(text, dtstart=first.replace(tzinfo=None))
                if not isinstance(rule, rrule) or not next(iter(rule.replace(until=None)), None):
                    raise ValueError("It never occurs.")
                found.rrule(rule)
                continue
            add = {"RDATE": found.rdate, "EXDATE": found.exdate}[kind]
            for text in value.split(","):
                add(local(text, ZoneInfo(named[1]) if named else None))
        except (ValueError, LookupError, TypeError, OverflowError, OSError):
            raise Refusal("invalid", "Invalid recurrence rule.") from None
    return found
