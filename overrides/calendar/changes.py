"""Storing an event, and what that means to the people on it: invitations, answers and notifications."""

from base64 import urlsafe_b64encode
from datetime import UTC, datetime

from minutehand.fake import Call, Doc, How
from minutehand.fake.accounts import account
from minutehand.fake.invitations import Invitation, invite
from minutehand.fake.markup import html_text
from minutehand.fake.query import Field, vocabulary
from minutehand.model.acts import Decided, Said
from minutehand.model.moments import stamp
from minutehand.overrides.calendar.calendars import attendee
from minutehand.overrides.calendar.times import moment
from minutehand.overrides.google.accounts import actor_at, others_at
from minutehand.overrides.google.channels import notify

ANSWERS = {"Accept": "accepted", "Decline": "declined", "Maybe": "tentative"}
_SEARCHED = (
    "summary",
    "description",
    "location",
    "attendees.email",
    "attendees.displayName",
    "organizer.email",
)


def save(call: Call, event: Doc) -> Doc:
    number = call.count("event changes")
    key = event["id"]
    present = [event["organizer"]["email"], *(one["email"] for one in event.get("attendees", ()))]
    within = dict.fromkeys(event.get("_in", ()), False) | dict.fromkeys(present, True)
    within |= dict.fromkeys(event.get("_left", ()), False)
    event = event | {
        "updated": stamp(call.now),
        "etag": f'"{number}"',
        "_number": number,
        "_in": within,
    }
    event["_vocabulary"] = vocabulary(
        text for name in _SEARCHED for text in Field(name).values(event)
    )
    call["event_changes"].put(number, {"id": key, "at": call.now.timestamp()})
    for calendar in within:
        notify(call, f"calendar {calendar}", "exists")
    return call["events"].put(key, event)


def link(event: Doc) -> str:
    name = (
        urlsafe_b64encode(f"{event['id']} {event['organizer']['email']}".encode())
        .decode()
        .rstrip("=")
    )
    return f"https://www.google.com/calendar/event?eid={name}"


def announce(call: Call, event: Doc, how: How, fields: Doc) -> None:
    actors = (actor_at(call, one["email"]) for one in event.get("attendees", ()))
    organiser = event["organizer"]
    about: Doc = {
        "title": event.get("summary"),
        "text": _description(event),
        "owners": tuple(filter(None, actors)),
    }
    if event["status"] == "confirmed":
        about["state"] = None
    else:
        about["state"] = event["status"]
    about["place"] = organiser.get("displayName") or organiser["email"]
    about["starts_at"] = datetime.fromtimestamp(event["_start"], UTC)
    call.changed(event["id"], "event", how, fields=fields, **about)


def invited(call: Call, event: Doc) -> Doc:
    live = event["status"] != "cancelled" and (
        event["_end"] > call.now.timestamp() or event.get("recurrence")
    )
    waiting = [
        one["email"]
        for one in event.get("attendees", ())
        if live and one["responseStatus"] == "needsAction"
    ]
    owing = others_at(call, (email for email in waiting if email != event["organizer"]["email"]))
    start = moment(event, "start")
    title = event.get("summary", "(No title)")
    if "date" in event["start"]:
        when = start.date()
    else:
        when = start
    invitation = Invitation(event["id"], title, when, _description(event), link(event), ANSWERS)
    return event | {"_invited": invite(call, invitation, event.get("_invited", {}), owing)}


def answered(call: Call, event: Doc, invitation: str | None = None, **answer: str) -> Doc:
    """With the caller's own response or note. `_words` keeps the items that a reader of the event then sees."""
    email = account(call)["email"]
    item = f"{event['id']}/answer/{call.count('event answers')}"
    mine = attendee(event, email)
    event = event | {
        "attendees": [one | answer if one is mine else one for one in event["attendees"]]
    }
    status = answer.get("responseStatus")
    if status:
        choice = next((button for button, meant in ANSWERS.items() if meant == status), status)
        call.emit(
            Decided(by=call.actor, item=invitation or event["id"], choice=choice, shown_as=item)
        )
        event["_invited"] = {
            actor: one for actor, one in event.get("_invited", {}).items() if actor != call.actor
        }
    else:
        to = others_at(call, [event["creator"]["email"]])
        call.emit(Said(by=call.actor, item=item, where=event["id"], text=answer["comment"], to=to))
    return event | {"_words": event.get("_words", {}) | {f"{call.actor} {bool(status)}": item}}


def _description(event: Doc) -> str | None:
    text = event.get("description")
    if text and ("</" in text or "<br" in text):
        return html_text(text)
    return text
