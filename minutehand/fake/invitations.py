"""Invitations to an event, each of which is an ask of one guest."""

from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import NamedTuple

from minutehand.fake.handler.call import Call
from minutehand.model.acts import AGENT, Said


class Invitation(NamedTuple):
    """What a guest is told of an event."""

    event: str
    title: str
    when: datetime | date
    text: str | None
    link: str
    answers: Iterable[str]


def invite(
    call: Call, invitation: Invitation, sent: dict[str, str], owing: Collection[str]
) -> dict[str, str]:
    """Invite whoever owes an answer and has no invitation, and take back those that nobody owes.

    `sent` and the result hold each guest's standing invitation. That of a series outlasts a change
    to one occurrence.
    """
    standing = {}
    for guest, item in sent.items():
        if guest in owing or not item.startswith(f"{invitation.event}/"):
            standing[guest] = item
        else:
            call.changed(item, "message", "deleted")
    if call.actor == AGENT:
        for guest in owing:
            if guest not in standing:
                standing[guest] = _send(call, invitation, guest)
    return standing


def _send(call: Call, invitation: Invitation, guest: str) -> str:
    """Emit one guest's invitation, and return its item."""
    number = call.count("invitations")
    item = f"{invitation.event}/{number}"
    lines = [f"Invitation: {invitation.title}, {_show_time(invitation.when)}"]
    if invitation.text:
        lines.append(invitation.text)
    # Its own link tells this invitation from one to another meeting of the same name.
    lines.append(f"{invitation.link}&n={number}")
    said = Said(
        by=AGENT,
        item=item,
        where=invitation.event,
        text="\n".join(lines),
        to=(guest,),
        buttons=tuple(invitation.answers),
    )
    call.emit(said)
    return item


def _show_time(when: datetime | date) -> str:
    if isinstance(when, datetime):
        return f"{when:%a %-d %b %Y %H:%M %Z}"
    return f"{when:%a %-d %b %Y}"
