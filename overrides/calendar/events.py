"""Writing events, by the agent and by people."""

import re
from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_move
from minutehand.fake.accounts import account, with_mentions
from minutehand.fake.declared import identify
from minutehand.fake.documents import patched, public
from minutehand.generated import calendar as api
from minutehand.model.acts import AGENT
from minutehand.model.moments import stamp
from minutehand.model.moves import AddEvent, Choose, Say
from minutehand.overrides.calendar.calendars import (
    attendee,
    calendar,
    is_cancelled,
    need_event,
    shared,
)
from minutehand.overrides.calendar.changes import ANSWERS, announce, answered, invited, link, save
from minutehand.overrides.calendar.reading import shown
from minutehand.overrides.calendar.times import settled
from minutehand.overrides.google.accounts import canonical, check_address

_BASE32HEX = "0123456789abcdefghijklmnopqrstuv"
_FIXED = {
    "kind",
    "id",
    "etag",
    "created",
    "updated",
    "creator",
    "organizer",
    "htmlLink",
    "iCalUID",
    "sequence",
}
_FIXED |= {"recurringEventId", "originalStartTime", "hangoutLink", "conferenceData"}
_DEFAULTS = {"status": "confirmed", "eventType": "default", "reminders": {"useDefault": True}}


@api.calendar_events_insert
def insert(call: Call, req: api.CalendarEventsInsertRequest) -> Doc:
    within = calendar(call, req["calendarId"])
    key = req.get("id") or call.new_id("", 26, _BASE32HEX)
    if not re.fullmatch(r"[0-9a-v]{5,1024}", key):
        raise Refusal("invalid", "Invalid resource id value.", why="rule")
    if key in call["events"]:
        raise Refusal("conflict")
    organiser = {"email": within["id"]}
    organiser |= {"displayName": within["summary"]} if within["id"] in call["calendars"] else {}
    event = {
        "kind": "calendar#event",
        "id": key,
        "iCalUID": req.get("iCalUID") or f"{key}@google.com",
        "sequence": 0,
    }
    event |= {
        "created": stamp(call.now),
        "creator": {"email": account(call)["email"]},
        "organizer": organiser,
    }
    event = _written(call, event | {"htmlLink": link(event), "_zone": within["timeZone"]}, {})
    announce(call, event, "created", _given(call))
    return shown(call, save(call, invited(call, event)), within)


@api.calendar_events_patch
@api.calendar_events_update
def update(call: Call, req: Mapping[str, Any]) -> Doc:
    within, old = _target(call)
    kept = {name: value for name, value in old.items() if name in _FIXED or name.startswith("_")}
    event = _written(call, old if call.operation.method == "PATCH" else kept, old)
    fields = {
        name: event.get(name)
        for name in sorted(public(old | event))
        if old.get(name) != event.get(name)
    }
    if old["organizer"]["email"] != within["id"]:
        return shown(call, _respond(call, old, event, fields), within)
    if (event["_start"], event["_end"], event.get("recurrence")) != (
        old["_start"],
        old["_end"],
        old.get("recurrence"),
    ):
        event["sequence"] += 1
        for one in event.get("attendees", ()):
            one["responseStatus"] = one["responseStatus"] if one.get("organizer") else "needsAction"
    if fields:
        _finish(call, event, fields)
    return shown(call, call["events"].get(event["id"]) or event, within)


@api.calendar_events_delete
def delete(call: Call, req: api.CalendarEventsDeleteRequest) -> None:
    within, event = _target(call)
    if is_cancelled(event, within["id"]):
        raise Refusal("deleted")
    if event["organizer"]["email"] == within["id"]:
        return _finish(call, event | {"status": "cancelled"}, {})
    _check_own(call, within["id"])
    save(
        call,
        answered(call, event, responseStatus="declined")
        | {"_left": [*event.get("_left", ()), within["id"]]},
    )
    return None


@on_move(AddEvent)
def add_event(call: Call, move: AddEvent) -> None:
    """A scenario's meetings are agreed already, except by the agent."""
    sides = {"start": move.starts_at, "end": move.ends_at}
    local = account(call)["timezone"]
    event: Doc = {
        side: {"dateTime": at.isoformat(), "timeZone": local} for side, at in sides.items()
    }
    event |= {"summary": move.title, "description": move.text or None}
    event["id"] = identify(call, "event", lambda: call.new_id("", 26, _BASE32HEX), move.title)
    if move.calendar:
        event["calendarId"] = shared(call, move.calendar)["id"]
    else:
        event["calendarId"] = "primary"
    answers = {
        actor: "needsAction" if actor == AGENT != move.by else "accepted"
        for actor in move.attendees
    }
    event["attendees"] = [
        {"email": account(call, one)["email"], "responseStatus": answers[one]} for one in answers
    ]
    event["recurrence"] = move.recurrence and [
        "RRULE:" + move.recurrence.upper().removeprefix("RRULE:")
    ]
    call.invoke(api.calendar_events_insert, event)  # pyright: ignore[reportArgumentType]


@on_move(Choose)
def choose(call: Call, move: Choose) -> None:
    if move.choice not in ANSWERS:
        raise Refusal("invalid", f"an invitation's answers are {', '.join(ANSWERS)}")
    event = _attended(call, move.item)
    if move.text:
        note = {"comment": move.text}
    else:
        note = {}
    save(call, answered(call, event, move.item, responseStatus=ANSWERS[move.choice], **note))


@on_move(Say)
def add_note(call: Call, move: Say) -> None:
    save(
        call,
        answered(call, _attended(call, move.where or ""), comment=with_mentions(call, move.text)),
    )


def _attended(call: Call, item: str) -> Doc:
    event = call["events"].get(item.partition("/")[0])
    if not event or event["status"] == "cancelled" or not attendee(event, account(call)["email"]):
        raise Refusal("invalid", f"{call.actor} is no guest of such an event")
    return event


def _target(call: Call) -> tuple[Doc, Doc]:
    within = calendar(call, call.params["calendarId"])
    event = need_event(call, within, call.params["eventId"])
    if call.request.headers.get("if-match", "*") not in ("*", event["etag"]):
        raise Refusal("conditionNotMet")
    return within, event


def _given(call: Call) -> Doc:
    known = call.operation.body_fields
    return {
        name: value
        for name, value in (call.body or {}).items()
        if name in known and name not in _FIXED
    }


def _written(call: Call, base: Doc, old: Doc) -> Doc:
    event = settled(_DEFAULTS | patched(base, _given(call)))
    if event["status"] not in ("confirmed", "tentative", "cancelled"):
        raise Refusal("invalid", "Invalid status value.")
    guests = {}
    for one in event.pop("attendees", ()):
        check_address(one.get("email", ""), "Invalid attendee email.")
        email = canonical(call, one["email"])
        own = {
            "email": email,
            "self": None,
            "organizer": email == event["organizer"]["email"] or None,
        }
        before = attendee(old, email) or {
            "responseStatus": "accepted" if own["organizer"] else "needsAction"
        }
        guests[email] = patched(before, one | own)
    asked = ((call.body or {}).get("conferenceData") or {}).get("createRequest")
    if asked and call.params.get("conferenceDataVersion"):
        code = "-".join(
            call.new_id("", length, "abcdefghijkmnopqrstuvwxyz") for length in (3, 4, 3)
        )
        event["hangoutLink"] = url = f"https://meet.google.com/{code}"
        event["conferenceData"] = {
            "conferenceId": code,
            "entryPoints": [{"entryPointType": "video", "uri": url}],
        }
        event["conferenceData"]["createRequest"] = asked | {"status": {"statusCode": "success"}}
    return event | ({"attendees": list(guests.values())} if guests else {})


def _finish(call: Call, event: Doc, fields: Doc) -> None:
    cancelled = event["status"] == "cancelled"
    announce(call, event, "deleted" if cancelled else "updated", fields)
    save(call, invited(call, event))
    if cancelled and event.get("recurrence"):
        for other in call["events"]:
            if other.get("recurringEventId") == event["id"] and other["status"] != "cancelled":
                save(call, invited(call, other | {"status": "cancelled"}))


def _respond(call: Call, old: Doc, event: Doc, fields: Doc) -> Doc:
    email = _check_own(call, calendar(call, call.params["calendarId"])["id"])
    if fields.keys() - {"attendees"} or not all(
        attendee(old, one["email"]) for one in event.get("attendees", ())
    ):
        raise NotModelled(
            "A guest's changes to their own copy of an event are not modelled, beyond their answer."
        )
    mine = attendee(event, email) or {}
    answer = {name: mine[name] for name in ("responseStatus", "comment") if name in mine}
    if answer and mine != attendee(old, email):
        return save(call, answered(call, old, **answer))
    return old


def _check_own(call: Call, email: str) -> str:
    if email != account(call)["email"]:
        raise NotModelled("Answering an invitation for somebody else is not modelled.")
    return email
