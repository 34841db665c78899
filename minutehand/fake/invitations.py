"""Invitations to an event, each of which is an ask of one guest."""

from collections.abc import Collection, Iterable
from datetime import date, datetime
from typing import NamedTuple

from minutehand.fake.handler.call import Call
from minutehand.model.acts import AGENT, Said


class Invitation(NamedTuple):
    event: str
    title: str
    when: datetime | date
    text: str | None
    link: str
    answers: Iterable[str]


def invite(
    call: Call, invitation: Invitation, sent: dict[str, str], owing: Collection[str]
) -> dict[str, str]:
    """Invites whoever owes an answer and has no invitation, and takes back those that nobody need answer now.

    `sent` and the result hold each guest's standing invitation. That of a series outlasts a change to one occurrence.
    """
    event = invitation.event
    standing = {}
    for actor, item in sent.items():
        if actor in owing or not item.startswith(f"{event}/"):
            standing[actor] = item
        else:
            call.changed(item, "message", "deleted")
    when = f"{invitation.when:%a %-d %b %Y}" + f" {invitation.when:%H:%M %Z}" * isinstance(
        invitation.when, datetime
    )
    for actor in (actor for actor in owing if actor not in standing and call.actor == AGENT):
        standing[actor] = item = f"{event}/{(number := call.count('invitations'))}"
        # Its own link tells this invitation from one to another meeting of the same name.
        lines = [
            f"Invitation: {invitation.title}, {when}",
            invitation.text,
            f"{invitation.link}&n={number}",
        ]
        text = "\n".join(filter(None, lines))
        call.emit(
            Said(
                by=AGENT,
                item=item,
                where=event,
                text=text,
                to=(actor,),
                buttons=tuple(invitation.answers),
            )
        )
    return standing
