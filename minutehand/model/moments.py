"""Dates, times of day and zones: as people write them, and as we show and store them."""

import re
import warnings
from datetime import UTC, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from minutehand.model.errors import suggest

EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
YEARS = range(2000, 2151)
_LONGEST = 100
_LIKE = "Write it like `2026-03-23T09:00:00Z`."
_TIME = re.compile(r"(\d{1,2})(?:[:.h]?(\d\d)(?::(\d\d))?)? ?(?:([ap])\.?m\.?)?")


def stamp(at: datetime) -> str:
    """The record's spelling, which sorts as text."""
    return at.astimezone(UTC).isoformat(timespec="milliseconds").replace("+00:00", "Z")


def shown(at: datetime) -> str:
    return f"{at:%a %d %b %H:%M}"


def to_ns(at: datetime) -> int:
    return (at - EPOCH) // timedelta(microseconds=1) * 1000


def from_ns(ns: int) -> datetime:
    return EPOCH + timedelta(microseconds=ns // 1000)


def parse_moment(written: str) -> datetime:
    """A moment with no zone is in UTC."""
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

    year_first = bool(re.match(r"\d{4}", written))
    # Reading it under two sets of assumptions shows whether it leaves anything to be guessed.
    guesses = ((False, datetime(2000, 1, 1)), (not year_first, datetime(2004, 3, 3)))
    try:
        with warnings.catch_warnings(action="error"):
            if len(written) > _LONGEST:
                raise ValueError
            one, other = (
                parse(written, default=default, dayfirst=first) for first, default in guesses
            )
            one.utcoffset()  # which may be no offset that a clock can have
    except (ValueError, ArithmeticError, Warning):
        raise ValueError(f"`{written[:_LONGEST]}` is not a date that I can read. {_LIKE}") from None
    if one != other:
        raise ValueError(f"`{written}` could be more than one date. {_LIKE}")
    return one


def parse_time(written: str) -> time:
    text = written.strip().lower()
    found = _TIME.fullmatch({"noon": "12", "midnight": "0", "24:00": "0"}.get(text, text))
    if found:
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        if hour < (13 if found[4] else 24) and minute < 60 and second < 60:
            return time(hour % 12 + 12 * (found[4] == "p") if found[4] else hour, minute, second)
    raise ValueError(
        f"`{written[:_LONGEST]}` is not a time of day. Write it like `09:00` or `5:30pm`."
    )


@cache
def _zones() -> dict[str, str]:
    return {zone.lower(): zone for zone in available_timezones()}


def parse_zone(written: str) -> ZoneInfo:
    written = written.strip()[:_LONGEST]
    name = written.replace(" ", "_")
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        zones = _zones()
    if name.lower() in zones:
        return ZoneInfo(zones[name.lower()])
    cities = [zone for lower, zone in sorted(zones.items()) if lower.endswith("/" + name.lower())]
    if cities:
        fix = f"Did you mean `{cities[0]}`?"
    else:
        fix = suggest(name, zones.values())
    raise ValueError(
        f"`{written}` is not a time zone. {fix if fix.startswith('Did') else 'Write it like `Europe/London`.'}"
    )
