"""What an event means to the people on it: invitations, answers and notes."""

from minutehand.fake import Call
from minutehand.fake.accounts import account
from minutehand.fake.invitations import Invitation, invite
from minutehand.model.acts import Decided, Said
from minutehand.overrides.calendar.store import Attendee, StoredEvent
from minutehand.overrides.calendar.text import plain_description
from minutehand.overrides.calendar.times import is_all_day, read_time
from minutehand.overrides.calendar.views import event_link
from minutehand.overrides.google.accounts import others_at

ANSWERS = {"Accept": "accepted", "Decline": "declined", "Maybe": "tentative"}
"""For each of an invitation's buttons, the `responseStatus` that it gives."""
_BUTTONS = {status: button for button, status in ANSWERS.items()}


def send_invitations(call: Call, event: StoredEvent) -> StoredEvent:
    """Invite the guests who owe an answer, and take back invitations that need none.

    Return the event with those that now stand, for the caller to save.
    """
    owing = others_at(call, _awaited_guests(call, event))
    start = read_time(event, "start")
    invitation = Invitation(
        event=event["id"],
        title=event.get("summary", "(No title)"),
        when=start.date() if is_all_day(event) else start,
        text=plain_description(event),
        link=event_link(event["id"], event["organizer"]["email"]),
        answers=ANSWERS,
    )
    standing = invite(call, invitation, event.get("_invited", {}), owing)
    return {**event, "_invited": standing}


def answer(
    call: Call,
    event: StoredEvent,
    status: str | None,
    comment: str | None = None,
    invitation: str | None = None,
) -> StoredEvent:
    """Give the caller's own response to an event, or without a status only a note.

    Return the event with it, for the caller to save.
    """
    email = account(call)["email"]
    item = f"{event['id']}/answer/{call.count('event answers')}"
    answered = event.copy()
    guests = []
    for guest in event.get("attendees", ()):
        if guest["email"] == email:
            guest = _with_answer(guest, status, comment)
        guests.append(guest)
    answered["attendees"] = guests
    if status:
        choice = _BUTTONS.get(status, status)
        asked = invitation or event["id"]
        call.emit(Decided(by=call.actor, item=asked, choice=choice, shown_as=item))
        answered["_invited"] = dict(event.get("_invited", {}))
        answered["_invited"].pop(call.actor, None)
    else:
        creator = others_at(call, [event["creator"]["email"]])
        call.emit(Said(by=call.actor, item=item, where=event["id"], text=comment or "", to=creator))
    # A guest's latest response and latest note are kept apart.
    slot = f"{call.actor} {bool(status)}"
    answered["_words"] = {**event.get("_words", {}), slot: item}
    return answered


def _awaited_guests(call: Call, event: StoredEvent) -> list[str]:
    """Return the addresses of the guests who have yet to answer an event that is still to come."""
    is_over = event["_end"] <= call.now.timestamp() and not event.get("recurrence")
    if is_over or event["status"] == "cancelled":
        return []
    organiser = event["organizer"]["email"]
    awaited = []
    for guest in event.get("attendees", ()):
        if guest["responseStatus"] == "needsAction" and guest["email"] != organiser:
            awaited.append(guest["email"])
    return awaited


def _with_answer(guest: Attendee, status: str | None, comment: str | None) -> Attendee:
    answered = guest.copy()
    if status is not None:
        answered["responseStatus"] = status
    if comment is not None:
        answered["comment"] = comment
    return answered
