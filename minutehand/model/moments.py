"""Dates, times of day and zones: as people write them, and as we show and store them."""

import re
import warnings
from contextlib import suppress
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from minutehand.model.errors import suggest

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
YEARS = range(2000, 2151)
_LONGEST = 100
_LIKE = "Write it like `2026-03-23T09:00:00Z`."
_TIME = re.compile(
    r"(?P<hour>\d{1,2})(?:[:.h]?(?P<minute>\d\d)(?::(?P<second>\d\d))?)? ?(?:(?P<half>[ap])\.?m\.?)?"
)
_NAMED_TIMES = {"noon": "12", "midnight": "0", "24:00": "0"}


def stamp(at: datetime) -> str:
    """A moment in the record's spelling, which sorts as text."""
    return at.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def shown(at: datetime) -> str:
    """A moment for a reader, such as `Mon 23 Mar 09:00`."""
    return f"{at:%a %d %b %H:%M}"


def to_ns(at: datetime) -> int:
    return (at - EPOCH) // timedelta(microseconds=1) * 1000


def from_ns(ns: int) -> datetime:
    return EPOCH + timedelta(microseconds=ns // 1000)


def parse_moment(written: str) -> datetime:
    """Read a date and a time. With no zone, it is in UTC."""
    try:
        at = datetime.fromisoformat(written.strip().upper())
    except ValueError:
        at = _parse_loosely(written.strip())
    if at.year not in YEARS:
        raise ValueError(f"`{written}` is outside the years {YEARS[0]} to {YEARS[-1]}.")
    if at.tzinfo:
        return at.astimezone(UTC)
    return at.replace(tzinfo=UTC)


def _parse_loosely(written: str) -> datetime:
    from dateutil.parser import parse

    unreadable = f"`{written[:_LONGEST]}` is not a date that I can read. {_LIKE}"
    if len(written) > _LONGEST:
        raise ValueError(unreadable)
    starts_with_the_year = bool(re.match(r"\d{4}", written))
    try:
        with warnings.catch_warnings(action="error"):
            # Reading it under two sets of assumptions shows whether it leaves anything to be guessed.
            first = parse(written, default=datetime(2000, 1, 1), dayfirst=False)
            second = parse(written, default=datetime(2004, 3, 3), dayfirst=not starts_with_the_year)
            # This raises if the offset is one that no clock can have.
            first.utcoffset()
    except (ValueError, ArithmeticError, Warning):
        raise ValueError(unreadable) from None
    if first != second:
        raise ValueError(f"`{written}` could be more than one date. {_LIKE}")
    return first


def parse_time(written: str) -> time:
    """Read a time of day, such as `09:00`, `5:30pm` or `noon`."""
    text = written.strip().lower()
    found = _TIME.fullmatch(_NAMED_TIMES.get(text, text))
    if found:
        hour = int(found["hour"])
        minute = int(found["minute"] or 0)
        second = int(found["second"] or 0)
        last_hour = 12 if found["half"] else 23
        if hour <= last_hour and minute < 60 and second < 60:
            if found["half"]:
                hour %= 12
            if found["half"] == "p":
                hour += 12
            return time(hour, minute, second)
    raise ValueError(
        f"`{written[:_LONGEST]}` is not a time of day. Write it like `09:00` or `5:30pm`."
    )


@cache
def _zones() -> dict[str, str]:
    """The names of all zones, by their lower case."""
    return {zone.lower(): zone for zone in available_timezones()}


def parse_zone(written: str) -> ZoneInfo:
    """Read the name of a time zone, in any letter case."""
    written = written.strip()[:_LONGEST]
    name = written.replace(" ", "_")
    with suppress(KeyError, ValueError, OSError):
        return ZoneInfo(name)
    zone = _zones().get(name.lower())
    if not zone:
        raise ValueError(f"`{written}` is not a time zone. {_fix_for_zone(name)}")
    return ZoneInfo(zone)


def _fix_for_zone(name: str) -> str:
    for lower_case, zone in sorted(_zones().items()):
        if lower_case.endswith(f"/{name.lower()}"):
            return f"Did you mean `{zone}`?"
    fix = suggest(name, _zones().values())
    return fix if fix.startswith("Did") else "Write it like `Europe/London`."
