"""Calendars, and the events that each shows."""

from collections.abc import Iterable, Iterator
from datetime import UTC, datetime, timedelta

from minutehand.fake import Call, Doc, Refusal, on_move
from minutehand.fake.accounts import AGENT_EMAIL, account
from minutehand.generated import calendar as api
from minutehand.model.moments import stamp
from minutehand.model.moves import Provide
from minutehand.overrides.calendar.times import occurrences, spelt, zone
from minutehand.overrides.google.accounts import actor_at
from minutehand.overrides.google.values import instant

HORIZON = timedelta(days=730).total_seconds()
"""How far past the present, or the start of the stretch that is asked for, a series is played out."""


def calendar(call: Call, key: str) -> Doc:
    if key == "primary":
        actor = call.actor
    else:
        actor = actor_at(call, key)
    if actor:
        owner = account(call, actor)
        return {"id": owner["email"], "summary": owner["email"], "timeZone": owner["timezone"]}
    return call["calendars"].need(key, "no_calendar")


def attendee(event: Doc, email: str) -> Doc | None:
    return next((one for one in event.get("attendees", ()) if one["email"] == email), None)


def shows(event: Doc, key: str) -> bool:
    """Somebody who was taken off an event is left with a cancelled copy."""
    return key in event["_in"]


def is_cancelled(event: Doc, key: str) -> bool:
    return event["status"] == "cancelled" or not event["_in"][key]


def need_event(call: Call, within: Doc, key: str) -> Doc:
    event = call["events"].get(key)
    series_id, _, name = key.rpartition("_")
    if not event and (series := call["events"].get(series_id)) and series.get("recurrence"):
        try:
            day = datetime.strptime(name[:8], "%Y%m%d").replace(tzinfo=UTC).timestamp()
        except ValueError:
            raise Refusal("not_found") from None
        event = next(
            (one for one in occurrences(series, day - 86400, day + 2 * 86400) if one["id"] == key),
            None,
        )
    if not event or not shows(event, within["id"]):
        raise Refusal("not_found")
    return event


def instances(call: Call, series: Doc, after: float, before: float) -> Iterator[Doc]:
    """Without those that were changed or cancelled by themselves, which are stored as events."""
    before = min(before, max(after, call.now.timestamp(), series["_start"]) + HORIZON)
    return (one for one in occurrences(series, after, before) if one["id"] not in call["events"])


def between(
    call: Call,
    key: str,
    after: float,
    before: float,
    single: bool,
    among: Iterable[Doc] | None = None,
) -> Iterator[Doc]:
    for event in call["events"] if among is None else among:
        if not shows(event, key):
            continue
        if not event.get("recurrence"):
            if event["_end"] > after and event["_start"] < before:
                yield event
        elif single:
            yield from instances(call, event, after, before)
        elif next(occurrences(event, after, before), None):
            yield event


@api.calendar_calendars_get
def get(call: Call, req: api.CalendarCalendarsGetRequest) -> Doc:
    return calendar(call, req["calendarId"]) | {"kind": "calendar#calendar"}


@api.calendar_calendars_insert
def insert(call: Call, req: api.CalendarCalendarsInsertRequest) -> Doc:
    if not req.get("summary"):
        raise Refusal("missing", "Missing title.")
    zone(req.get("timeZone", "UTC"))
    key = call.real_id("calendar", call.body["summary"])
    if not key or key in call["calendars"]:
        key = call.new_id("c_", 32, "0123456789abcdef") + "@group.calendar.google.com"
    return call["calendars"].put(
        key, {"timeZone": "UTC", **call.body, "id": key, "kind": "calendar#calendar"}
    )


def shared(call: Call, name: str) -> Doc:
    """The calendar that a scenario names."""
    found = next(
        (one for one in call["calendars"] if one["summary"].casefold() == name.casefold()), None
    )
    return found or call.invoke(api.calendar_calendars_insert, {"summary": name})


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    if move.kind == "calendar":
        shared(call, move.name)


@api.calendar_calendar_list_list
def list_calendars(call: Call, req: api.CalendarCalendarListListRequest) -> Doc:
    entries = [_entry(call, key) for key in call.page(["primary", *call["calendars"].keys()]).items]
    return {"kind": "calendar#calendarList", "items": entries}


@api.calendar_calendar_list_get
def get_entry(call: Call, req: api.CalendarCalendarListGetRequest) -> Doc:
    return _entry(call, req["calendarId"])


@api.calendar_freebusy_query
def free_busy(call: Call, req: api.CalendarFreebusyQueryRequest) -> Doc:
    start = instant(req.get("timeMin", ""))
    end = instant(req.get("timeMax", ""))
    if end <= start:
        raise Refusal("timeRangeEmpty")
    local = zone(req.get("timeZone", "UTC"))
    answers = {}
    for key in (item.get("id", "") for item in req.get("items", ())):
        try:
            stretches = _busy(call, calendar(call, key)["id"], start.timestamp(), end.timestamp())
        except Refusal:
            answers[key] = {"busy": [], "errors": [{"domain": "global", "reason": "notFound"}]}
            continue
        times = [
            [spelt(datetime.fromtimestamp(at, local)) for at in stretch] for stretch in stretches
        ]
        answers[key] = {"busy": [{"start": first, "end": last} for first, last in times]}
    return {
        "kind": "calendar#freeBusy",
        "timeMin": stamp(start),
        "timeMax": stamp(end),
        "calendars": answers,
    }


def _entry(call: Call, key: str) -> Doc:
    found = calendar(call, key)
    if found["id"] in call["addresses"]:
        role = "writer"
    else:
        role = "owner"
    details = {
        "kind": "calendar#calendarListEntry",
        "accessRole": role,
        "primary": found["id"] == AGENT_EMAIL or None,
    }
    return found | details | {"defaultReminders": []}


def _busy(call: Call, key: str, after: float, before: float) -> list[list[float]]:
    stretches: list[list[float]] = []
    for event in sorted(between(call, key, after, before, True), key=lambda event: event["_start"]):
        declined = (attendee(event, key) or {}).get("responseStatus") == "declined"
        if declined or is_cancelled(event, key) or event.get("transparency") == "transparent":
            continue
        start = max(event["_start"], after)
        end = min(event["_end"], before)
        if stretches and start <= stretches[-1][1]:
            stretches[-1][1] = max(stretches[-1][1], end)
        else:
            stretches.append([start, end])
    return stretches
