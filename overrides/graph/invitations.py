"""What a change to an event means to the people on it: invitations, their answers, and notes."""

from minutehand.fake import Call, Doc, How
from minutehand.fake.accounts import others
from minutehand.fake.documents import without
from minutehand.fake.invitations import Invitation, invite
from minutehand.fake.mail import tell
from minutehand.model.acts import Decided
from minutehand.model.moments import stamp
from minutehand.overrides.graph import store
from minutehand.overrides.graph.store import Attendee, Event, Quotable, Status, statuses
from minutehand.overrides.microsoft.push_notifications import notify
from minutehand.overrides.microsoft.store import actor_at, user_id
from minutehand.overrides.microsoft.text import body_text

RESPONSES = {"Accept": "accepted", "Decline": "declined", "Tentative": "tentativelyAccepted"}
"""An invitation's choices, each with the `response` that it leaves."""


def publish(call: Call, event: Event, how: How, fields: Doc) -> Event:
    """Emit a change to an event, invite those who owe an answer, and store it. `fields` are what the caller set."""
    key = event["id"]
    starts_at = store.start_of(event)
    text = body_text(event["body"]) or None
    call.changed(
        key,
        "event",
        how,
        fields=fields,
        title=event["subject"],
        text=text,
        starts_at=starts_at,
        place=event["organizer"]["emailAddress"]["address"],
        owners=tuple(statuses(call, event)),
    )
    invitation = Invitation(key, event["subject"], starts_at, text, event["webLink"], RESPONSES)
    owing = () if how == "deleted" else _owing_an_answer(call, event)
    standing = invite(call, invitation, event["_invited"], owing)
    newly_invited = standing.keys() - event["_invited"].keys()
    if newly_invited:
        _start_mail_thread(call, event)
    return _save(call, {**event, "_invited": standing}, how)


def answer(call: Call, event: Event, invitation: str, choice: str) -> str:
    """Store and emit the caller's answer. Return the item that a reader of the event then sees."""
    item = f"{event['id']}/answer/{call.count('answers')}"
    status: Status = {"response": RESPONSES[choice], "time": stamp(call.now)}
    attendees: list[Attendee] = []
    for attendee in event["attendees"]:
        if actor_at(call, store.address_of(attendee)) == call.actor:
            attendees.append({**attendee, "status": status})
        else:
            attendees.append(attendee)
    left = [actor for actor in event["_left"] if actor != call.actor]
    if choice == "Decline":
        left.append(call.actor)
    answered: Event = {
        **event,
        "attendees": attendees,
        "_items": [*event["_items"], item],
        "_invited": without(event["_invited"], call.actor),
        "_left": left,
    }
    call.emit(Decided(by=call.actor, item=invitation, choice=choice, shown_as=item))
    _save(call, answered, "updated")
    return item


def send_note(call: Call, event: Event, text: str, to: list[str]) -> None:
    """Emit the comment that comes with an answer or a cancellation."""
    item = f"{event['id']}/{call.count('invitations')}"
    tell(call, item, event["id"], [text], to)


def _owing_an_answer(call: Call, event: Event) -> tuple[str, ...]:
    is_over = event["_end"] <= call.now.timestamp() and not event["recurrence"]
    if is_over or not event["responseRequested"]:
        return ()
    owing = []
    for actor, status in statuses(call, event).items():
        if status["response"] == "none" and actor != event["_organiser"]:
            owing.append(actor)
    return others(call, owing)


def _start_mail_thread(call: Call, event: Event) -> None:
    """Keep an invitation as a mail, so that people can write back about it."""
    invitation: Quotable = {
        "conversationId": event["id"],
        "subject": event["subject"],
        "body": event["body"],
        "from": event["organizer"],
        "sentDateTime": stamp(call.now),
    }
    store.mail_threads(call).put(event["id"], invitation)


def _save(call: Call, event: Event, how: How) -> Event:
    """Store or delete an event, and tell those who subscribe to a calendar that holds it."""
    key = event["id"]
    change_key = f"DwAAAB{call.count('event changes')}"
    saved: Event = {
        **event,
        "lastModifiedDateTime": stamp(call.now),
        "changeKey": change_key,
        "@odata.etag": f'W/"{change_key}"',
    }
    for actor in dict.fromkeys([event["_organiser"], *statuses(call, event)]):
        resource = f"Users/{user_id(call, actor)}/Events/{key}"
        notify(call, (f"events/{actor}",), how, resource, "Event", key)
    store.events(call).put(key, saved)
    if how == "deleted":
        store.events(call).delete(key)
    return saved
