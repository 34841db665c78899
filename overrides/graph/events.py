"""Writing to a calendar, and what that means to the people on an event: invitations and their answers."""

from collections.abc import Mapping
from datetime import datetime
from typing import Any

from minutehand.fake import Call, Doc, How, NotModelled, Refusal, on_move, recurrence
from minutehand.fake.accounts import account, others
from minutehand.fake.declared import identify
from minutehand.fake.invitations import Invitation, invite
from minutehand.fake.mail import tell
from minutehand.generated import graph as api
from minutehand.model.acts import AGENT, Decided
from minutehand.model.moments import stamp
from minutehand.model.moves import AddEvent, Choose
from minutehand.overrides.graph import times
from minutehand.overrides.graph.calendars import attending, need, shown
from minutehand.overrides.graph.mail_sending import arrive, remember
from minutehand.overrides.graph.mailbox import addresses, new_id, recipient
from minutehand.overrides.graph.odata import body_of, entity, item_body
from minutehand.overrides.graph.users import owner
from minutehand.overrides.microsoft import people
from minutehand.overrides.microsoft.conversations import body_text
from minutehand.overrides.microsoft.notifications import notify
from minutehand.overrides.microsoft.store import actor_at, guid, user_id

_ANSWERS = {"Accept": "accepted", "Decline": "declined", "Tentative": "tentativelyAccepted"}
_ACTIONS = {"accept": "Accept", "decline": "Decline", "tentativelyAccept": "Tentative"}
_UNANSWERED = {"response": "none", "time": "0001-01-01T00:00:00Z"}


@api.users_create_events
def create(call: Call, req: api.UsersCreateEventsRequest) -> Doc:
    organiser = owner(call)
    given = body_of(call)
    # A retry with the same `transactionId` makes nothing new.
    key = given.get("transactionId")
    event = key and call["events"].find(transactionId=key, _organiser=organiser)
    event = event or _save(call, _new(call, new_id(call), organiser, given), "created", given)
    return entity(call, "event", event, lambda one: shown(call, one))


@api.users_update_events
def update(call: Call, req: api.UsersUpdateEventsRequest) -> Doc:
    event = _whole(need(call))
    given = body_of(call)
    if event["_organiser"] != owner(call):
        raise NotModelled("Changing an attendee's own copy of an event is not modelled.")
    if call.body.get("recurrence", True) is None:
        event = event | {"recurrence": None}
    event = _save(call, _written(call, event, given), "updated", given)
    return entity(call, "event", event, lambda one: shown(call, one))


@api.users_delete_events
@api.users_user_events_event_cancel
def delete(call: Call, req: Mapping[str, Any]) -> None:
    event = need(call)
    actor = owner(call)
    cancels = call.request.method == "POST"
    call.status = 202 if cancels else 204
    if event["_organiser"] != actor:
        if cancels:
            raise Refusal("ErrorInvalidRequest", "You need to be an organizer to cancel a meeting.")
        _save(call, _whole(event) | {"_left": [*event["_left"], actor]}, "updated", {})
    elif series := call["events"].get(event["seriesMasterId"]):
        _save(
            call,
            series | {"_skipped": [*series["_skipped"], event["id"]]},
            "updated",
            {"cancelled": event["start"]},
        )
    else:
        _save(call, event, "deleted", {})
    if cancels and (comment := body_of(call).get("comment")):
        _note(call, event, f"Canceled: {event['subject']}\n{comment}", *attending(call, event))


@api.users_user_events_event_accept
@api.users_user_events_event_decline
@api.users_user_events_event_tentatively_accept
def respond(call: Call, req: Mapping[str, Any]) -> None:
    call.status, event, given = 202, _whole(need(call)), body_of(call)
    if owner(call) != AGENT:
        raise NotModelled("Answering an invitation for somebody else is not modelled.")
    if event["_organiser"] == AGENT:
        raise Refusal(
            "ErrorInvalidRequest",
            "You can't respond to this meeting because you're the meeting organizer.",
        )
    _answer(call, event, event["id"], _ACTIONS[call.operation.id.rpartition(".")[2]])
    comment = given.get("comment")
    if comment and given.get("sendResponse", True):
        _note(call, event, comment, event["_organiser"])


@on_move(AddEvent)
def add_event(call: Call, move: AddEvent) -> None:
    """A scenario's meetings are agreed already, except by the agent."""
    if move.calendar and not call.real_id("calendar", move.calendar):
        raise NotModelled("In Outlook, only each account's own calendar is modelled.")
    name = account(call)["timezone"]
    given: Doc = {"subject": move.title, "body": {"content": move.text}}
    given["attendees"] = [recipient(call, actor) for actor in move.attendees if actor != move.by]
    given["start"], given["end"] = (
        times.spelt(at.timestamp(), name) for at in (move.starts_at, move.ends_at)
    )
    if move.recurrence:
        given["recurrence"] = times.recurrence_of(
            move.recurrence, move.starts_at.astimezone(times.zone(name))
        )
    event = _new(call, identify(call, "event", lambda: new_id(call), move.title), move.by, given)
    for one in event["attendees"]:
        if actor_at(call, *addresses([one])) != AGENT:
            one["status"] = {"response": "accepted", "time": stamp(call.now)}
    _save(call, event, "created", given)


@on_move(Choose)
def choose(call: Call, move: Choose) -> None:
    if move.item.startswith("19:"):
        return people.press(call, move)
    event = call["events"].need(move.item.partition("/")[0], "no_item")
    if move.choice not in _ANSWERS or move.by not in attending(call, event):
        raise Refusal("invalid", f"{move.by} has no invitation with the answer `{move.choice}`")
    item = _answer(call, event, move.item, move.choice)
    if event["_organiser"] == AGENT:
        subject = f"{'Tentative' if move.choice == 'Tentative' else _ANSWERS[move.choice].title()}: {event['subject']}"
        notice = {
            "@odata.type": "#microsoft.graph.eventMessageResponse",
            "conversationId": event["id"],
        }
        notice |= {"subject": subject, "body": item_body({"content": move.text}), "_items": [item]}
        arrive(call, recipient(call, move.by), notice)
    return None


def _whole(event: Doc) -> Doc:
    if event["seriesMasterId"]:
        raise NotModelled("One occurrence of a series can only be read or cancelled.")
    return event


def _note(call: Call, event: Doc, text: str, *to: str) -> None:
    tell(call, f"{event['id']}/{call.count('invitations')}", event["id"], [text], to)


def _new(call: Call, key: str, organiser: str, given: Doc) -> Doc:
    [event] = call.manifest.seed["event"]
    event = event | {
        "id": key,
        "iCalUId": guid(key),
        "createdDateTime": stamp(call.now),
        "isCancelled": False,
    }
    event |= {
        "organizer": recipient(call, organiser),
        "attendees": [],
        "body": item_body(None),
        "seriesMasterId": None,
    }
    event |= {
        "webLink": f"https://outlook.office365.com/owa/?itemid={key}",
        "hasAttachments": False,
    }
    event |= {"_organiser": organiser, "_left": [], "_skipped": [], "_invited": {}, "_items": [key]}
    if not (given.get("start") and given.get("end")):
        raise NotModelled("An event with no start or no end is not modelled.")
    return _written(call, event, given)


def _written(call: Call, old: Doc, given: Doc) -> Doc:
    event = old | {name: given[name] for name in call.manifest.seed["event"][0] if name in given}
    start, end = (times.moment(given.get(side) or old[side]) for side in ("start", "end"))
    if end.timestamp() < start.timestamp():
        raise Refusal("ErrorPropertyValidationFailure", "it ends before it starts")
    event = times.timed(event, start, end)
    for side in sorted(given.keys() & {"start", "end"}):
        event[f"original{side.title()}TimeZone"] = given[side].get("timeZone", "UTC")
    if event["recurrence"]:
        rule, first = times.rule_of(event["recurrence"], start)
        recurrence.starts([rule], first)
    # A new time needs new answers.
    moved = event["_start"] != old.get("_start")
    if moved:
        event["_left"] = []
    if moved:
        before = {}
    else:
        before = dict(
            zip(map(str.lower, addresses(old["attendees"])), old["attendees"], strict=True)
        )
    attendees = given.get("attendees", old["attendees"])
    event["attendees"] = [
        {
            "type": one.get("type", "required").lower(),
            "emailAddress": {"name": address, "address": address} | one.get("emailAddress", {}),
            "status": before.get(address.lower(), {}).get("status", _UNANSWERED),
        }
        for one, address in zip(attendees, addresses(attendees), strict=True)
    ]
    body = item_body(given.get("body", old["body"]))
    link = {"joinUrl": f"https://teams.microsoft.com/l/meetup-join/{event['iCalUId']}"}
    event["onlineMeeting"] = link if event["isOnlineMeeting"] else None
    event |= {"body": body, "bodyPreview": body_text(body)[:255]}
    return event | {"type": "seriesMaster" if event["recurrence"] else "singleInstance"}


def _save(call: Call, event: Doc, how: How, fields: Doc) -> Doc:
    starts_at = datetime.fromtimestamp(event["_start"], times.zone(event["originalStartTimeZone"]))
    details: Doc = {
        "title": event["subject"],
        "text": body_text(event["body"]) or None,
        "starts_at": starts_at,
    }
    details |= {
        "place": event["organizer"]["emailAddress"]["address"],
        "owners": tuple(attending(call, event)),
    }
    call.changed(event["id"], "event", how, fields=fields, **details)
    invitation = Invitation(
        event["id"], event["subject"], starts_at, details["text"], event["webLink"], _ANSWERS
    )
    standing = invite(
        call, invitation, event["_invited"], () if how == "deleted" else _owing(call, event)
    )
    if standing.keys() - event["_invited"].keys():
        letter = {
            "conversationId": event["id"],
            "from": event["organizer"],
            "sentDateTime": stamp(call.now),
        }
        remember(call, event | letter)
    return _store(call, event | {"_invited": standing}, how)


def _store(call: Call, event: Doc, how: str) -> Doc:
    key = event["id"]
    change = f"DwAAAB{call.count('event changes')}"
    event = event | {
        "lastModifiedDateTime": stamp(call.now),
        "changeKey": change,
        "@odata.etag": f'W/"{change}"',
    }
    for actor in dict.fromkeys((event["_organiser"], *attending(call, event))):
        notify(
            call,
            (f"events/{actor}",),
            how,
            f"Users/{user_id(call, actor)}/Events/{key}",
            "Event",
            key,
        )
    call["events"].put(key, event)
    if how == "deleted":
        call["events"].delete(key)
    return event


def _owing(call: Call, event: Doc) -> tuple[str, ...]:
    live = event["responseRequested"] and (
        event["_end"] > call.now.timestamp() or event["recurrence"]
    )
    waiting = (
        actor
        for actor, status in attending(call, event).items()
        if live and status["response"] == "none"
    )
    return others(call, (actor for actor in waiting if actor != event["_organiser"]))


def _answer(call: Call, event: Doc, invitation: str, choice: str) -> str:
    """Gives the item that a reader of the event then sees."""
    item = f"{event['id']}/answer/{call.count('answers')}"
    status = {"response": _ANSWERS[choice], "time": stamp(call.now)}
    attendees = [
        one | {"status": status} if actor_at(call, *addresses([one])) == call.actor else one
        for one in event["attendees"]
    ]
    changes = {"attendees": attendees, "_items": [*event["_items"], item]}
    changes["_invited"] = {
        actor: one for actor, one in event["_invited"].items() if actor != call.actor
    }
    changes["_left"] = [one for one in event["_left"] if one != call.actor] + [call.actor] * (
        choice == "Decline"
    )
    call.emit(Decided(by=call.actor, item=invitation, choice=choice, shown_as=item))
    _store(call, event | changes, "updated")
    return item
