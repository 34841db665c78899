"""Calendars and events.

An event is stored once, and shows in its organiser's calendar and in each attendee's.
"""

from typing import NotRequired, TypedDict

from minutehand.fake import Call, Collection, Doc
from minutehand.fake.accounts import account
from minutehand.fake.query import Field, vocabulary
from minutehand.model.moments import stamp
from minutehand.overrides.google.accounts import actor_at
from minutehand.overrides.google.pushes import notify

_SEARCHED_FIELDS = (
    Field("summary"),
    Field("description"),
    Field("location"),
    Field("attendees.email"),
    Field("attendees.displayName"),
    Field("organizer.email"),
)


class Calendar(TypedDict):
    """The fields that every calendar has. One that was made also keeps what else the agent sent."""

    id: str
    summary: str
    timeZone: str
    kind: NotRequired[str]


class Person(TypedDict):
    """An event's creator or organiser."""

    email: str
    displayName: NotRequired[str]


class Attendee(Person):
    """A guest of an event. It also keeps whatever else the agent sent."""

    responseStatus: str
    comment: NotRequired[str]
    organizer: NotRequired[bool]


class StoredEvent(TypedDict):
    """An event, a series or one occurrence. It also keeps whatever else the agent sent.

    A new event lacks the last five fields until `save_event` sets them.
    """

    id: str
    iCalUID: str
    sequence: int
    status: str
    eventType: str
    creator: Person
    organizer: Person
    start: Doc
    end: Doc
    summary: NotRequired[str]
    description: NotRequired[str]
    transparency: NotRequired[str]
    attendees: NotRequired[list[Attendee]]
    extendedProperties: NotRequired[Doc]
    recurrence: NotRequired[list[str]]
    recurringEventId: NotRequired[str]
    originalStartTime: NotRequired[Doc]
    hangoutLink: NotRequired[str]
    conferenceData: NotRequired[Doc]
    _zone: str
    """That of the calendar in which it was made."""
    _start: float
    _end: float
    """Both are in seconds since 1970."""
    _invited: NotRequired[dict[str, str]]
    """By actor, the item of the invitation that they have yet to answer."""
    _words: NotRequired[dict[str, str]]
    """The items of the guests' latest answers and notes, which a reader of the event sees."""
    _left: NotRequired[list[str]]
    """The calendars whose owners have deleted their copies."""

    updated: str
    etag: str
    _number: int
    """That of its latest change."""
    _in: dict[str, bool]
    """Each calendar that has had it, and whether it still does."""
    _vocabulary: str


class EventChange(TypedDict):
    """An entry in the log of changes, which is numbered from 1."""

    id: str
    at: float


def shared_calendars(call: Call) -> Collection[Calendar]:
    """Return the calendars that were made. Each account's own is not stored."""
    return call.collection("calendars", Calendar)


def events(call: Call) -> Collection[StoredEvent]:
    return call.collection("events", StoredEvent)


def event_changes(call: Call) -> Collection[EventChange]:
    return call.collection("event_changes", EventChange)


def need_calendar(call: Call, key: str) -> Calendar:
    """Return the calendar that `primary`, an account's address or an id names."""
    actor = call.actor if key == "primary" else actor_at(call, key)
    if not actor:
        return shared_calendars(call).need(key, "no_calendar")
    owner = account(call, actor)
    return {"id": owner["email"], "summary": owner["email"], "timeZone": owner["timezone"]}


def watch_subject(calendar_id: str) -> str:
    """Return what the channels that watch a calendar are notified under."""
    return f"calendar {calendar_id}"


def find_attendee(event: StoredEvent, email: str) -> Attendee | None:
    for attendee in event.get("attendees", ()):
        if attendee["email"] == email:
            return attendee
    return None


def attendee_emails(event: StoredEvent) -> list[str]:
    return [attendee["email"] for attendee in event.get("attendees", ())]


def shows_in(event: StoredEvent, calendar_id: str) -> bool:
    """Whether a calendar has an event. Somebody who was taken off one has a cancelled copy."""
    return calendar_id in event["_in"]


def is_cancelled_in(event: StoredEvent, calendar_id: str) -> bool:
    return event["status"] == "cancelled" or not event["_in"][calendar_id]


def save_event(call: Call, event: StoredEvent) -> StoredEvent:
    """Store an event, log the change, and notify those who watch a calendar that shows it."""
    number = call.count("event changes")
    texts = []
    for field in _SEARCHED_FIELDS:
        texts.extend(field.values(event))
    saved: StoredEvent = {
        **event,
        "updated": stamp(call.now),
        "etag": f'"{number}"',
        "_number": number,
        "_in": _calendars_with(event),
        "_vocabulary": vocabulary(texts),
    }
    event_changes(call).put(number, {"id": event["id"], "at": call.now.timestamp()})
    for calendar_id in saved["_in"]:
        notify(call, watch_subject(calendar_id), "exists")
    return events(call).put(event["id"], saved)


def _calendars_with(event: StoredEvent) -> dict[str, bool]:
    calendars = dict.fromkeys(event.get("_in", ()), False)
    for email in (event["organizer"]["email"], *attendee_emails(event)):
        calendars[email] = True
    for email in event.get("_left", ()):
        calendars[email] = False
    return calendars
