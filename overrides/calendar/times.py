"""When an event happens, and when it happens again."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, tzinfo
from typing import Literal
from zoneinfo import ZoneInfo

from minutehand.fake import Doc, Refusal, recurrence
from minutehand.overrides.calendar.store import StoredEvent

_DATE_AND_TIME = re.compile(r"\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d")


def read_zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise Refusal("invalid", f"Invalid time zone definition: {name[:60]}") from None


def format_moment(moment: datetime) -> str:
    return moment.isoformat(timespec="seconds").replace("+00:00", "Z")


def format_timestamp(seconds: float, zone: tzinfo) -> str:
    return format_moment(datetime.fromtimestamp(seconds, zone))


def is_all_day(event: StoredEvent) -> bool:
    return "date" in event["start"]


def read_time(event: StoredEvent, side: Literal["start", "end"]) -> datetime:
    """Return the start or the end, in its own zone. A day starts at its calendar's midnight."""
    time = event.get(side) or {}
    if "date" not in time and "dateTime" not in time:
        raise Refusal("required", f"Missing {side} time.")
    if "date" in time and "dateTime" in time:
        raise Refusal("invalid", f"Invalid {side} time.")
    try:
        moment = _parse(time)
    except ValueError:
        raise Refusal(
            "invalid", f"Bad Request: the {side} is not in the form of RFC 3339."
        ) from None
    if "date" in time:
        return moment.replace(tzinfo=read_zone(event["_zone"]))

    zone_name = time.get("timeZone")
    if not zone_name and (event.get("recurrence") or not moment.tzinfo):
        raise Refusal("required", f"Missing time zone definition for {side} time.")
    zone = read_zone(zone_name or event["_zone"])
    if moment.tzinfo:
        return moment.astimezone(zone)
    return moment.replace(tzinfo=zone)


def with_checked_times(event: StoredEvent) -> StoredEvent:
    """Check an event's times and recurrence, and return it with its times as they are stored."""
    start = read_time(event, "start")
    end = read_time(event, "end")
    if is_all_day(event) != ("date" in event["end"]):
        raise Refusal(
            "invalid", "Start and end times must either both be date or both be dateTime."
        )
    if end.timestamp() < start.timestamp():
        raise Refusal("timeRangeEmpty")
    recurrence.starts(event.get("recurrence", ()), start)  # It refuses a bad rule.
    return _at_times(event, start, end)


def occurrences(series: StoredEvent, after: float, before: float) -> Iterator[StoredEvent]:
    """Yield a series' occurrences between two times.

    Its own start is one, whether or not its rules say so.
    """
    first_start = read_time(series, "start")
    first_end = read_time(series, "end")
    template = series.copy()
    rules = [*template.pop("recurrence"), f"RDATE:{first_start:%Y%m%dT%H%M%S}"]
    for start, end in recurrence.occurrences(rules, first_start, first_end, after, before):
        if is_all_day(series):
            suffix = f"{start:%Y%m%d}"
        else:
            suffix = f"{start.astimezone(UTC):%Y%m%dT%H%M%SZ}"
        occurrence = _at_times(template, start, end)
        occurrence["id"] = f"{series['id']}_{suffix}"
        occurrence["recurringEventId"] = series["id"]
        occurrence["originalStartTime"] = occurrence["start"]
        yield occurrence


def _parse(time: Doc) -> datetime:
    """Read a `date` or a `dateTime`, or raise `ValueError`."""
    if "date" in time:
        day = date.fromisoformat(time["date"])
        return recurrence.parse_time(day.isoformat())
    if not _DATE_AND_TIME.match(time["dateTime"]):
        raise ValueError(time["dateTime"])
    return recurrence.parse_time(time["dateTime"].upper())


def _at_times(event: StoredEvent, start: datetime, end: datetime) -> StoredEvent:
    """Return a copy of the event at these times, which are also kept as numbers for searching."""
    moved = event.copy()
    if is_all_day(event):
        moved["start"] = {"date": start.date().isoformat()}
        moved["end"] = {"date": end.date().isoformat()}
    else:
        zone = event["_zone"]
        moved["start"] = {"timeZone": zone, **event["start"], "dateTime": format_moment(start)}
        moved["end"] = {"timeZone": zone, **event["end"], "dateTime": format_moment(end)}
    moved["_start"] = start.timestamp()
    moved["_end"] = end.timestamp()
    return moved
