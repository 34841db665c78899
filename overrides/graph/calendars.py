"""Reading calendars: their events, a view of a period, and who is free when."""

import re
from collections.abc import Iterable
from datetime import timedelta
from urllib.parse import unquote

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_call
from minutehand.fake.documents import extended, without
from minutehand.generated import graph as api
from minutehand.overrides.graph import store, times
from minutehand.overrides.graph.odata import Page, as_is, body_of, collection, entity, option
from minutehand.overrides.graph.store import Event, need_event, owner
from minutehand.overrides.graph.views import availability, preferred_zone, show_event
from minutehand.overrides.microsoft.store import actor_at

_LONGEST_VIEW = timedelta(days=1825)
_LONGEST_SCHEDULE = timedelta(days=62)
_USUAL_SLOT_MINUTES = 30
_AVAILABILITY_CODES = {"tentative": 1, "busy": 2, "oof": 3}
_CALENDAR_IN_PATH = re.compile(r"/calendars(?:/|\(')([^/']+)")
_PER_READER = ("isorganizer", "responsestatus", "showas")
"""The fields that differ from one calendar to the next, and so are not in the row that a filter reads."""


@on_call
def check_calendar(call: Call, operation: str | None) -> None:
    """Turn away a path that names another calendar, as the manifest takes any for its owner's own."""
    named = _CALENDAR_IN_PATH.search(unquote(call.request.path))
    if not operation or not named:
        return
    if named[1].rstrip("=") != _own_calendar(call)["id"].rstrip("="):
        raise NotModelled(
            "Only each account's own calendar is modelled. A scenario's `ids` can give it this id."
        )


@api.users_get_calendar
def get_calendar(call: Call, req: api.UsersGetCalendarRequest) -> api.Calendar:
    return entity(call, "calendar", _show_calendar(call), as_is)


@api.users_list_calendars
def list_calendars(call: Call, req: api.UsersListCalendarsRequest) -> Page[api.Calendar]:
    return collection(call, "calendar", [_show_calendar(call)], as_is)


@api.users_get_events
def get_event(call: Call, req: api.UsersGetEventsRequest) -> api.Event:
    return entity(call, "event", need_event(call, req["event-id"]), show_event)


@api.users_list_events
def list_events(call: Call, req: api.UsersListEventsRequest) -> Page[api.Event]:
    """List events, newest first. A series is listed once: only a view has its occurrences."""
    newest_first = reversed(list(store.events(call)))
    return _list(call, store.in_calendar(call, owner(call), newest_first))


@api.users_list_calendar_view
def view_calendar(call: Call, req: api.UsersListCalendarViewRequest) -> Page[api.Event]:
    start, end = _viewed_period(call)
    events = store.in_calendar(call, owner(call), store.events(call))
    return _list(call, store.between(events, start, end))


@api.users_events_list_instances
def list_occurrences(call: Call, req: api.UsersEventsListInstancesRequest) -> Page[api.Event]:
    start, end = _viewed_period(call)
    event = need_event(call, req["event-id"])
    return _list(call, store.between([event], start, end))


@api.users_user_calendar_get_schedule
def get_schedules(
    call: Call, req: api.UsersUserCalendarGetScheduleRequest
) -> api.UsersUserCalendarGetScheduleResponse:
    owner(call)  # It refuses a user who does not exist.
    body = body_of(call)
    start = times.parse_zoned(body.get("startTime", {})).timestamp()
    end = times.parse_zoned(body.get("endTime", {})).timestamp()
    if not 0 < end - start <= _LONGEST_SCHEDULE.total_seconds():
        raise Refusal("invalid", "The time window must end after it starts, and within 62 days.")
    slot_seconds = 60 * int(body.get("availabilityViewInterval", _USUAL_SLOT_MINUTES))
    schedules = []
    for address in body.get("schedules", ()):
        schedules.append(_schedule(call, address, start, end, slot_seconds))
    return {"value": schedules}


def _own_calendar(call: Call) -> Doc:
    calendars = call.real_ids("calendar")
    return calendars[0] if calendars else {"id": "AAMkAGCalendar=", "name": "Calendar"}


def _show_calendar(call: Call) -> api.Calendar:
    calendar = without(_own_calendar(call), "kind")
    address = store.recipient(call, owner(call))["emailAddress"]
    return extended(calendar, {"isDefaultCalendar": True, "canEdit": True, "owner": address})


def _list(call: Call, events: Iterable[Event]) -> Page[api.Event]:
    filter_text = option(call, "filter") or ""
    if any(name in filter_text.lower() for name in _PER_READER):
        raise NotModelled(
            "A filter on `isOrganizer`, `responseStatus` or `showAs` is not modelled."
        )
    return collection(call, "event", events, show_event)


def _viewed_period(call: Call) -> tuple[float, float]:
    """The start and end that the query gives, in seconds since 1970."""
    start_text = option(call, "startdatetime")
    end_text = option(call, "enddatetime")
    if not start_text or not end_text:
        detail = "This request requires a time window: StartDateTime and EndDateTime."
        raise Refusal("ErrorInvalidParameter", detail)
    start = times.parse_instant(start_text)
    end = times.parse_instant(end_text)
    if end < start or end - start > _LONGEST_VIEW:
        detail = "The time window must end after it starts, and within 1825 days."
        raise Refusal("ErrorInvalidParameter", detail)
    return start.timestamp(), end.timestamp()


def _schedule(
    call: Call, address: str, start: float, end: float, slot_seconds: int
) -> api.ScheduleInformation:
    """When one person is taken: as a list, and as one digit for each slot of the period."""
    actor = actor_at(call, address)
    if not actor:
        error: api.FreeBusyError = {
            "message": "The mailbox was not found.",
            "responseCode": "MailRecipientNotFoundException",
        }
        return {"scheduleId": address, "error": error}
    events = store.between(store.in_calendar(call, actor, store.events(call)), start, end)
    taken = [(event, availability(call, event, actor)) for event in events]
    digits = []
    for slot_start in range(int(start), int(end), slot_seconds):
        digits.append(_slot_digit(taken, slot_start, slot_start + slot_seconds))
    zone = preferred_zone(call)
    items = []
    for event, status in taken:
        item: api.ScheduleItem = {
            "status": status,
            "start": times.format_zoned(event["_start"], zone),
            "end": times.format_zoned(event["_end"], zone),
        }
        items.append(item)
    return {"scheduleId": address, "availabilityView": "".join(digits), "scheduleItems": items}


def _slot_digit(taken: list[tuple[Event, str]], start: int, end: int) -> str:
    """The code of the least available of the events that overlap a slot, or 0 for free."""
    code = 0
    for event, status in taken:
        if event["_start"] < end and event["_end"] > start:
            code = max(code, _AVAILABILITY_CODES.get(status, 0))
    return str(code)
