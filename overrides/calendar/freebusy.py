"""When calendars are busy."""

from datetime import tzinfo

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import calendar as api
from minutehand.model.moments import stamp
from minutehand.overrides.calendar.search import Period, events_during
from minutehand.overrides.calendar.store import (
    StoredEvent,
    find_attendee,
    is_cancelled_in,
    need_calendar,
)
from minutehand.overrides.calendar.times import format_timestamp, read_zone
from minutehand.overrides.google.values import parse_instant


@api.calendar_freebusy_query
def query_free_busy(call: Call, req: api.CalendarFreebusyQueryRequest) -> api.FreeBusyResponse:
    start = parse_instant(req.get("timeMin", ""))
    end = parse_instant(req.get("timeMax", ""))
    if end <= start:
        raise Refusal("timeRangeEmpty")
    period = Period(start.timestamp(), end.timestamp())
    zone = read_zone(req.get("timeZone", "UTC"))
    calendars = {}
    for item in req.get("items", ()):
        key = item.get("id", "")
        calendars[key] = _show_busy(call, key, period, zone)
    return {
        "kind": "calendar#freeBusy",
        "timeMin": stamp(start),
        "timeMax": stamp(end),
        "calendars": calendars,
    }


def _show_busy(call: Call, key: str, period: Period, zone: tzinfo) -> Doc:
    try:
        calendar = need_calendar(call, key)
        busy_periods = _busy_periods(call, calendar["id"], period)
    except Refusal:
        return {"busy": [], "errors": [{"domain": "global", "reason": "notFound"}]}
    busy = [
        {"start": format_timestamp(start, zone), "end": format_timestamp(end, zone)}
        for start, end in busy_periods
    ]
    return {"busy": busy}


def _busy_periods(call: Call, calendar_id: str, period: Period) -> list[Period]:
    """Return the parts of a period that events take up. Those that touch are merged."""
    events = events_during(call, calendar_id, period, expand=True)
    busy: list[Period] = []
    for event in sorted(events, key=lambda event: event["_start"]):
        if not _takes_time(event, calendar_id):
            continue
        start = max(event["_start"], period.start)
        end = min(event["_end"], period.end)
        if busy and start <= busy[-1].end:
            previous = busy.pop()
            start = previous.start
            end = max(previous.end, end)
        busy.append(Period(start, end))
    return busy


def _takes_time(event: StoredEvent, calendar_id: str) -> bool:
    if is_cancelled_in(event, calendar_id) or event.get("transparency") == "transparent":
        return False
    attendee = find_attendee(event, calendar_id)
    return not attendee or attendee.get("responseStatus") != "declined"
