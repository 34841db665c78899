"""What an email means, whichever service carries it."""

import re
from collections.abc import Iterable, Sequence

from minutehand.fake.accounts import account, others
from minutehand.fake.handler.call import Call
from minutehand.model.acts import Said

type Actors = Sequence[str | None]
"""None stands for an address that is nobody's."""


def topic(subject: str) -> str:
    """A subject without the `Re:` and `Fwd:` before it."""
    return re.sub(r"(?i)^(?:(?:re|fwd?): ?)+", "", subject)


def tell(
    call: Call, item: str, thread: str, lines: Iterable[str | None], to: Actors, copied: Actors = ()
) -> None:
    """Emit the `Said` of an email. `lines` are its subject, its words and its attachments' names."""
    text = "\n".join(line for line in lines if line)
    addressed = others(call, to or copied)
    readers = tuple(actor for actor in others(call, copied) if actor not in addressed)
    said = Said(by=call.actor, item=item, where=thread, text=text, to=addressed, readers=readers)
    call.emit(said)


def bouncing(call: Call, recipients: Actors) -> list[str]:
    """The addresses of those whose accounts are deactivated."""
    accounts = [account(call, actor) for actor in recipients if actor]
    return [person["email"] for person in accounts if not person["active"]]
