"""When an event happens, and when it happens again."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, tzinfo
from zoneinfo import ZoneInfo

from minutehand.fake import Doc, Refusal, recurrence
from minutehand.fake.documents import without


def zone(name: str) -> tzinfo:
    try:
        return ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise Refusal("invalid", f"Invalid time zone definition: {name[:60]}") from None


def moment(event: Doc, side: str) -> datetime:
    """The start or the end, in its own zone. A whole day starts at its calendar's midnight."""
    given = event.get(side) or {}
    if "date" not in given and "dateTime" not in given:
        raise Refusal("required", f"Missing {side} time.")
    if "date" in given and "dateTime" in given:
        raise Refusal("invalid", f"Invalid {side} time.")
    try:
        if "date" in given:
            return recurrence.parse_time(f"{date.fromisoformat(given['date'])}").replace(
                tzinfo=zone(event["_zone"])
            )
        if not re.match(r"\d{4}-\d\d-\d\d[Tt]\d\d:\d\d:\d\d", given["dateTime"]):
            raise ValueError
        found = recurrence.parse_time(given["dateTime"].upper())
    except ValueError:
        raise Refusal(
            "invalid", f"Bad Request: the {side} is not in the form of RFC 3339."
        ) from None
    name = given.get("timeZone")
    if not name and (event.get("recurrence") or not found.tzinfo):
        raise Refusal("required", f"Missing time zone definition for {side} time.")
    local = zone(name or event["_zone"])
    if found.tzinfo:
        return found.astimezone(local)
    return found.replace(tzinfo=local)


def spelt(at: datetime) -> str:
    return at.isoformat(timespec="seconds").replace("+00:00", "Z")


def timed(event: Doc, start: datetime, end: datetime) -> Doc:
    """The event at these times, which are also kept as numbers for searching."""
    if "date" in event["start"]:
        sides = {
            "start": {"date": start.date().isoformat()},
            "end": {"date": end.date().isoformat()},
        }
    else:
        given = (("start", start), ("end", end))
        sides = {
            side: {"timeZone": event["_zone"]} | event[side] | {"dateTime": spelt(at)}
            for side, at in given
        }
    return event | sides | {"_start": start.timestamp(), "_end": end.timestamp()}


def settled(event: Doc) -> Doc:
    start = moment(event, "start")
    end = moment(event, "end")
    if ("date" in event["start"]) != ("date" in event["end"]):
        raise Refusal(
            "invalid", "Start and end times must either both be date or both be dateTime."
        )
    if end.timestamp() < start.timestamp():
        raise Refusal("timeRangeEmpty")
    recurrence.starts(event.get("recurrence", ()), start)
    return timed(event, start, end)


def occurrences(series: Doc, after: float, before: float) -> Iterator[Doc]:
    """Its own start is one, whether or not its rules say so."""
    first = moment(series, "start")
    plain = without(series, "recurrence")
    lines = [*series["recurrence"], f"RDATE:{first:%Y%m%dT%H%M%S}"]
    for start, end in recurrence.occurrences(lines, first, moment(series, "end"), after, before):
        one = timed(plain, start, end)
        if "date" in series["start"]:
            name = f"{start:%Y%m%d}"
        else:
            name = f"{start.astimezone(UTC):%Y%m%dT%H%M%SZ}"
        yield one | {
            "id": f"{series['id']}_{name}",
            "recurringEventId": series["id"],
            "originalStartTime": one["start"],
        }
