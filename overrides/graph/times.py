"""When an event happens, and when it happens again."""

import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, tzinfo
from zoneinfo import ZoneInfo

from tzlocal.windows_tz import win_tz

from minutehand.fake import Doc, NotModelled, Refusal, recurrence

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_CODES = {day: day[:2].upper() for day in _DAYS}
_INDEXES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_RULES = {
    "daily": "FREQ=DAILY",
    "weekly": "FREQ=WEEKLY;BYDAY={days}",
    # A month that is too short has it on its last day.
    "absolutemonthly": "FREQ=MONTHLY;BYMONTHDAY={dayOfMonth},-1;BYSETPOS=1",
    "absoluteyearly": "FREQ=YEARLY;BYMONTH={month};BYMONTHDAY={dayOfMonth},-1;BYSETPOS=1",
    "relativemonthly": "FREQ=MONTHLY;BYDAY={days};BYSETPOS={index}",
    "relativeyearly": "FREQ=YEARLY;BYMONTH={month};BYDAY={days};BYSETPOS={index}",
}
_ENDS = {"noend": "", "enddate": ";UNTIL={endDate}", "numbered": ";COUNT={numberOfOccurrences}"}
_MOST = {"interval": 99, "dayOfMonth": 31, "month": 12, "numberOfOccurrences": 999}
_WINDOWS = {windows.lower(): name for windows, name in win_tz.items()}


def zone(name: str) -> tzinfo:
    """By its name in Windows or in the tz database."""
    try:
        return ZoneInfo(_WINDOWS.get(name.lower(), name))
    except (KeyError, ValueError, OSError):
        raise Refusal("no_zone", name[:60]) from None


def instant(text: str, within: tzinfo = UTC) -> datetime:
    try:
        found = recurrence.parse_time(text)
    except ValueError:
        raise Refusal("invalid", f"'{text[:60]}' is not a valid date and time.") from None
    if found.tzinfo:
        return found.astimezone(within)
    return found.replace(tzinfo=within)


def moment(given: Doc) -> datetime:
    return instant(given.get("dateTime", ""), zone(given.get("timeZone", "UTC")))


def spelt(seconds: float, name: str = "UTC") -> Doc:
    return {
        "dateTime": f"{datetime.fromtimestamp(seconds, zone(name)):%Y-%m-%dT%H:%M:%S.%f}0",
        "timeZone": name,
    }


def timed(event: Doc, start: datetime, end: datetime) -> Doc:
    begins = start.timestamp()
    ends = end.timestamp()
    return event | {"start": spelt(begins), "end": spelt(ends), "_start": begins, "_end": ends}


def occurrences(series: Doc, after: float, before: float) -> Iterator[Doc]:
    local = zone(series["originalStartTimeZone"])
    start, end = (datetime.fromtimestamp(series[side], local) for side in ("_start", "_end"))
    rule, first = rule_of(series["recurrence"], start)
    for begins, ends in recurrence.occurrences([rule], first, first + (end - start), after, before):
        key = f"{series['id']}.{begins:%Y%m%d}"
        if key not in series["_skipped"]:
            own = {
                "id": key,
                "type": "occurrence",
                "seriesMasterId": series["id"],
                "recurrence": None,
            }
            yield timed(series | own, begins, ends)


def rule_of(given: Doc, start: datetime) -> tuple[str, datetime]:
    """A pattern and range as an RRULE, with the moment from which it counts. Fields that they don't use may hold 0."""
    pattern = {"interval": 1} | given.get("pattern", {})
    span = given.get("range", {})
    try:
        values: Doc = {
            name: int(n)
            for name, n in (pattern | span).items()
            if name in _MOST and 1 <= n <= _MOST[name]
        }
        values["index"] = _INDEXES[pattern.get("index", "first").lower()]
        values["first"] = _CODES[pattern.get("firstDayOfWeek", "sunday").lower()]
        values |= (
            {"days": ",".join(_CODES[day.lower()] for day in days)}
            if (days := pattern.get("daysOfWeek"))
            else {}
        )
        values |= (
            {"endDate": f"{date.fromisoformat(span['endDate']):%Y%m%d}"}
            if "endDate" in span
            else {}
        )
        rule = (
            _RULES[pattern["type"].lower()]
            + ";INTERVAL={interval};WKST={first}"
            + _ENDS[span["type"].lower()]
        )
        first = datetime.combine(date.fromisoformat(span["startDate"]), start.timetz())
        return f"RRULE:{rule.format_map(values)}", first
    except (LookupError, ValueError, TypeError):
        raise Refusal("invalid", "The recurrence needs a valid pattern and range.") from None


def recurrence_of(text: str, first: datetime) -> Doc:
    """A scenario's RRULE."""
    parts = dict[str, str](re.findall(r"(\w+)=([^;]*)", text.upper()))
    named = re.findall(r"(-?\d)?([A-Z]{2})", parts.pop("BYDAY", ""))
    days = [day for day in _DAYS if _CODES[day] in [code for _, code in named]]
    kind = parts.pop("FREQ", "").lower()
    place = parts.pop("BYSETPOS", named[0][0] if named else "")
    index = next((name for name, number in _INDEXES.items() if str(number) == place), None)
    try:
        pattern = {
            "interval": int(parts.pop("INTERVAL", 1)),
            "daysOfWeek": days or [_DAYS[first.weekday()]],
        }
        pattern |= {"dayOfMonth": int(parts.pop("BYMONTHDAY", first.day)), "month": first.month}
        span: Doc = {"type": "noEnd", "startDate": first.date().isoformat()}
        count = parts.pop("COUNT", None)
        if count:
            span |= {"type": "numbered", "numberOfOccurrences": int(count)}
        until = parts.pop("UNTIL", None)
        if until:
            span |= {"type": "endDate", "endDate": date.fromisoformat(until[:8]).isoformat()}
        is_long = kind in ("monthly", "yearly")
        if (
            parts
            or (is_long and days and not index)
            or (kind == "daily" and days and pattern["interval"] != 1)
        ):
            raise ValueError
    except ValueError:
        raise NotModelled(f"Outlook has no recurrence such as {text[:80]}.") from None
    if is_long:
        kind = ("relative" if days else "absolute") + kind.title()
    elif days:
        kind = "weekly"
    else:
        kind = kind
    return {
        "pattern": pattern | {"type": kind, "index": index or "first", "firstDayOfWeek": "monday"},
        "range": span,
    }
