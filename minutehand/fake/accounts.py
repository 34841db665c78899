"""An organisation's directory, in which the agent and each person have an address."""

import re
from collections.abc import Callable, Iterable
from operator import itemgetter

from minutehand.fake.handler.call import Call
from minutehand.fake.handler.hooks import on_move
from minutehand.fake.spec.refusal import Refusal
from minutehand.model.acts import AGENT
from minutehand.model.moves import Enrol
from minutehand.model.state import Doc

AGENT_EMAIL = "agent@example.com"
_MENTION = re.compile(r"(?<![\w.])@(\w+(?:-\w+)*)")


def _account_of(move: Enrol) -> Doc:
    return {
        "actor": move.key,
        "name": move.name,
        "email": move.email.lower(),
        "title": move.title,
        "timezone": move.timezone,
        "guest": move.account == "guest",
        "active": move.account != "deactivated",
    }


_AGENT_ACCOUNT = _account_of(Enrol(key=AGENT, name="Agent", email=AGENT_EMAIL))


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    """Give a person an account. Providers that share a space may each be asked to."""
    person = _account_of(move)
    if call["accounts"].get(move.key) != person:
        call["accounts"].put(move.key, person)
        call["addresses"].put(person["email"], {"actor": move.key})


def account(call: Call, actor: str | None = None) -> Doc:
    """Return an actor's account, by default the caller's, or refuse the call."""
    actor = actor or call.actor
    if actor == AGENT:
        return _AGENT_ACCOUNT
    person = call["accounts"].get(actor)
    if not person:
        raise Refusal("not_found", f"{actor} has no account")
    return person


def everybody(call: Call) -> list[Doc]:
    """All the accounts, the agent's first."""
    return [_AGENT_ACCOUNT, *call["accounts"]]


def actor_with(call: Call, address: str) -> str | None:
    """The actor who has an address, in any letter case."""
    entry = call["addresses"].get(address.lower())
    if entry:
        return entry["actor"]
    if address.lower() == AGENT_EMAIL:
        return AGENT
    return None


def others(call: Call, actors: Iterable[str | None]) -> tuple[str, ...]:
    """Those of the actors who can still read, each once and without the caller."""
    readers = []
    for actor in dict.fromkeys(actors):
        if actor and actor != call.actor and account(call, actor)["active"]:
            readers.append(actor)
    return tuple(readers)


def with_mentions(call: Call, text: str, spelt: Callable[[Doc], str] = itemgetter("name")) -> str:
    """Replace each `@key` in a move's text by what `spelt` makes of that account."""

    def spell(mention: re.Match[str]) -> str:
        actor = mention[1]
        if actor == AGENT or actor in call["accounts"]:
            return spelt(account(call, actor))
        return mention[0]

    return _MENTION.sub(spell, text)
