"""Between Outlook's pattern and range for a series of events, and an RRULE."""

import re
from datetime import date, datetime

from minutehand.fake import Doc, NotModelled, Refusal

_DAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_DAY_CODES = {day: day[:2].upper() for day in _DAYS}
_INDEXES = {"first": 1, "second": 2, "third": 3, "fourth": 4, "last": -1}
_INDEX_NAMES = {str(number): name for name, number in _INDEXES.items()}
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
_LARGEST = {"interval": 99, "dayOfMonth": 31, "month": 12, "numberOfOccurrences": 999}


def rule_of(recurrence: Doc, start: datetime) -> tuple[str, datetime]:
    """Return a pattern and range as an RRULE, with the moment from which it counts."""
    pattern = {"interval": 1, **recurrence.get("pattern", {})}
    span = recurrence.get("range", {})
    try:
        frequency = _RULES[pattern["type"].lower()]
        end = _ENDS[span["type"].lower()]
        template = "RRULE:" + frequency + ";INTERVAL={interval};WKST={weekStart}" + end
        rule = template.format_map(_rule_values(pattern, span))
        first_day = date.fromisoformat(span["startDate"])
    except (LookupError, ValueError, TypeError):
        raise Refusal("invalid", "The recurrence needs a valid pattern and range.") from None
    return rule, datetime.combine(first_day, start.timetz())


def recurrence_of(rule: str, first: datetime) -> Doc:
    """Return a scenario's RRULE as a pattern and range."""
    parts: dict[str, str] = dict(re.findall(r"(\w+)=([^;]*)", rule.upper()))
    try:
        recurrence = {"pattern": _take_pattern(parts, first), "range": _take_range(parts, first)}
        if parts:
            raise ValueError("It has parts that Outlook lacks.")
    except ValueError:
        raise NotModelled(f"Outlook has no recurrence such as {rule[:80]}.") from None
    return recurrence


def _rule_values(pattern: Doc, span: Doc) -> dict[str, int | str]:
    """The values for a rule's template. Numbers out of range are left out, as a field that is not used may hold 0."""
    values: dict[str, int | str] = {}
    for name, number in (pattern | span).items():
        if name in _LARGEST and 1 <= number <= _LARGEST[name]:
            values[name] = int(number)
    values["index"] = _INDEXES[pattern.get("index", "first").lower()]
    values["weekStart"] = _DAY_CODES[pattern.get("firstDayOfWeek", "sunday").lower()]
    if pattern.get("daysOfWeek"):
        values["days"] = ",".join(_DAY_CODES[day.lower()] for day in pattern["daysOfWeek"])
    if "endDate" in span:
        values["endDate"] = f"{date.fromisoformat(span['endDate']):%Y%m%d}"
    return values


def _take_pattern(parts: dict[str, str], first: datetime) -> Doc:
    """Remove the parts of a rule that make its pattern, and return it. Raise `ValueError` if Outlook has none such."""
    by_day = re.findall(r"(-?\d)?([A-Z]{2})", parts.pop("BYDAY", ""))
    codes = [code for _, code in by_day]
    days = [day for day in _DAYS if _DAY_CODES[day] in codes]
    position_of_day = by_day[0][0] if by_day else ""
    index = _INDEX_NAMES.get(parts.pop("BYSETPOS", position_of_day))
    interval = int(parts.pop("INTERVAL", 1))
    kind = parts.pop("FREQ", "").lower()
    if kind in ("monthly", "yearly"):
        if days and not index:
            raise ValueError("It does not say which of these days in the month.")
        prefix = "relative" if days else "absolute"
        kind = prefix + kind.title()
    elif days:
        if kind == "daily" and interval != 1:
            raise ValueError("No weekly pattern has the same days.")
        kind = "weekly"
    return {
        "interval": interval,
        "daysOfWeek": days or [_DAYS[first.weekday()]],
        "dayOfMonth": int(parts.pop("BYMONTHDAY", first.day)),
        "month": first.month,
        "type": kind,
        "index": index or "first",
        "firstDayOfWeek": "monday",
    }


def _take_range(parts: dict[str, str], first: datetime) -> Doc:
    """Remove the parts of a rule that make its range, and return it."""
    span: Doc = {"type": "noEnd", "startDate": first.date().isoformat()}
    count = parts.pop("COUNT", None)
    if count:
        span["type"] = "numbered"
        span["numberOfOccurrences"] = int(count)
    until = parts.pop("UNTIL", None)
    if until:
        span["type"] = "endDate"
        span["endDate"] = date.fromisoformat(until[:8]).isoformat()
    return span
