"""What an email means, whichever service carries it."""

import re
from collections.abc import Iterable, Sequence

from minutehand.fake.accounts import account, others
from minutehand.fake.handler.call import Call
from minutehand.model.acts import Said

type Actors = Sequence[str | None]
"""None stands for an address that is nobody's."""


def topic(subject: str) -> str:
    return re.sub(r"(?i)^(?:(?:re|fwd?): ?)+", "", subject)


def tell(
    call: Call, item: str, thread: str, lines: Iterable[str | None], to: Actors, copied: Actors = ()
) -> None:
    """`lines` are its subject, its words and the names of its attachments."""
    text = "\n".join(filter(None, lines))
    addressed = others(call, to or copied)
    readers = tuple(one for one in others(call, copied) if one not in addressed)
    call.emit(
        Said(by=call.actor, item=item, where=thread, text=text, to=addressed, readers=readers)
    )


def bouncing(call: Call, recipients: Actors) -> list[str]:
    """The addresses of those whose accounts are deactivated."""
    return [
        user["email"] for one in recipients if one and not (user := account(call, one))["active"]
    ]
