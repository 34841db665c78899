"""Reading calendars. Each account has one, and an event is the same row in all that hold it."""

import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from typing import Any
from urllib.parse import unquote

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_call
from minutehand.fake.documents import without
from minutehand.generated import graph as api
from minutehand.overrides.graph import times
from minutehand.overrides.graph.mailbox import addresses, recipient, with_body
from minutehand.overrides.graph.odata import body_of, collection, entity, option, preferred
from minutehand.overrides.graph.users import owner
from minutehand.overrides.microsoft.store import actor_at

_LONGEST_VIEW = timedelta(days=1825)
_LONGEST_SCHEDULE = timedelta(days=62)
_CODES = {"tentative": 1, "busy": 2, "oof": 3}
_ORGANISING = {"response": "organizer", "time": "0001-01-01T00:00:00Z"}


@on_call
def check_calendar(call: Call, operation: str | None) -> None:
    """The manifest takes any calendar in a path for its owner's own."""
    named = re.search(r"/calendars(?:/|\(')([^/']+)", unquote(call.request.path))
    if operation and named and named[1].rstrip("=") != _own(call)["id"].rstrip("="):
        raise NotModelled(
            "Only each account's own calendar is modelled. A scenario's `ids` can give it this id."
        )


def attending(call: Call, event: Doc) -> dict[str, Doc]:
    """Each attendee who has an account, with their answer."""
    listed = zip(addresses(event["attendees"]), event["attendees"], strict=True)
    return {actor: one["status"] for address, one in listed if (actor := actor_at(call, address))}


def need(call: Call) -> Doc:
    key = call.params["event-id"]
    series, _, day = key.partition(".")
    event = next(_held(call, owner(call), filter(None, [call["events"].get(series)])), None)
    if event and day:
        near = times.instant(day).timestamp()
        event = next(
            (one for one in _between([event], near - 86400, near + 172800) if one["id"] == key),
            None,
        )
    if not event:
        raise Refusal("no_item", why="harmless" if call.request.method == "DELETE" else None)
    return event


def shown(call: Call, event: Doc) -> Doc:
    """In UTC, unless the caller prefers a zone."""
    actor = owner(call)
    name = preferred(call, "outlook.timezone") or "UTC"
    own = {"isOrganizer": event["_organiser"] == actor, "showAs": _show_as(call, event, actor)}
    if own["isOrganizer"]:
        status = _ORGANISING
    else:
        status = attending(call, event)[actor]
    if status["response"] == "none":
        own["responseStatus"] = status | {"response": "notResponded"}
    else:
        own["responseStatus"] = status
    return (
        with_body(call, event)
        | own
        | {side: times.spelt(event[f"_{side}"], name) for side in ("start", "end")}
    )


@api.users_get_calendar
@api.users_list_calendars
def calendar(call: Call, req: Mapping[str, Any]) -> Doc:
    row = without(_own(call), "kind") | {"isDefaultCalendar": True, "canEdit": True}
    row["owner"] = recipient(call, owner(call))["emailAddress"]
    if "List" in call.operation.id:
        return collection(call, "calendar", [row])
    return entity(call, "calendar", row)


@api.users_get_events
def get_event(call: Call, req: api.UsersGetEventsRequest) -> Doc:
    return entity(call, "event", need(call), lambda one: shown(call, one))


@api.users_list_events
def list_events(call: Call, req: api.UsersListEventsRequest) -> Doc:
    """A series is listed once. Only a view has its occurrences."""
    return _listed(call, _held(call, owner(call), reversed(list(call["events"]))))


@api.users_list_calendar_view
@api.users_events_list_instances
def view(call: Call, req: Mapping[str, Any]) -> Doc:
    bounds = [option(call, name) for name in ("startdatetime", "enddatetime")]
    if not all(bounds):
        raise Refusal(
            "ErrorInvalidParameter",
            "This request requires a time window: StartDateTime and EndDateTime.",
        )
    start, end = map(times.instant, bounds)
    if not timedelta() <= end - start <= _LONGEST_VIEW:
        raise Refusal(
            "ErrorInvalidParameter",
            "The time window must end after it starts, and within 1825 days.",
        )
    if "event-id" in req:
        events = [need(call)]
    else:
        events = _held(call, owner(call), call["events"])
    return _listed(call, _between(events, start.timestamp(), end.timestamp()))


@api.users_user_calendar_get_schedule
def schedules(call: Call, req: api.UsersUserCalendarGetScheduleRequest) -> Doc:
    owner(call)
    given = body_of(call)
    name = preferred(call, "outlook.timezone") or "UTC"
    start, end = (
        times.moment(given.get(side, {})).timestamp() for side in ("startTime", "endTime")
    )
    if not 0 < end - start <= _LONGEST_SCHEDULE.total_seconds():
        raise Refusal("invalid", "The time window must end after it starts, and within 62 days.")
    step = 60 * int(given.get("availabilityViewInterval", 30))
    value = []
    for address in given.get("schedules", ()):
        actor = actor_at(call, address)
        if not actor:
            error = {
                "message": "The mailbox was not found.",
                "responseCode": "MailRecipientNotFoundException",
            }
            value.append({"scheduleId": address, "error": error})
            continue
        events = [
            (one, _show_as(call, one, actor))
            for one in _between(_held(call, actor, call["events"]), start, end)
        ]
        busy = [(one["_start"], one["_end"], _CODES.get(status, 0)) for one, status in events]
        slots = (
            max((code for first, last, code in busy if first < at + step and last > at), default=0)
            for at in range(int(start), int(end), step)
        )
        items = [
            {"status": status}
            | {side: times.spelt(one[f"_{side}"], name) for side in ("start", "end")}
            for one, status in events
        ]
        value.append(
            {
                "scheduleId": address,
                "availabilityView": "".join(map(str, slots)),
                "scheduleItems": items,
            }
        )
    return {"value": value}


def _own(call: Call) -> Doc:
    return next(iter(call.real_ids("calendar")), {"id": "AAMkAGCalendar=", "name": "Calendar"})


def _listed(call: Call, events: Iterable[Doc]) -> Doc:
    if any(
        name in (option(call, "filter") or "").lower()
        for name in ("isorganizer", "responsestatus", "showas")
    ):
        raise NotModelled(
            "A filter on `isOrganizer`, `responseStatus` or `showAs` is not modelled."
        )
    return collection(call, "event", events, lambda one: shown(call, one))


def _held(call: Call, actor: str, events: Iterable[Doc]) -> Iterator[Doc]:
    for one in events:
        if one["_organiser"] == actor or (
            actor not in one["_left"] and actor in attending(call, one)
        ):
            yield one


def _between(events: Iterable[Doc], after: float, before: float) -> list[Doc]:
    found: list[Doc] = []
    for event in events:
        if event["recurrence"]:
            found += times.occurrences(event, after, before)
        elif event["_start"] < before and event["_end"] > after:
            found.append(event)
    return sorted(found, key=lambda one: one["_start"])


def _show_as(call: Call, event: Doc, actor: str) -> str:
    is_sure = (
        event["_organiser"] == actor or attending(call, event)[actor]["response"] == "accepted"
    )
    if is_sure or event["showAs"].lower() == "free":
        return event["showAs"].lower()
    return "tentative"
