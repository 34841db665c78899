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


def _account_of(move: Enrol) -> Doc:
    person = {
        "actor": move.key,
        "name": move.name,
        "email": move.email.lower(),
        "title": move.title,
    }
    return person | {
        "timezone": move.timezone,
        "guest": move.account == "guest",
        "active": move.account != "deactivated",
    }


_AGENTS = _account_of(Enrol(key=AGENT, name="Agent", email=AGENT_EMAIL))


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    if call["accounts"].get(move.key) != (person := _account_of(move)):
        call["accounts"].put(move.key, person)
        call["addresses"].put(person["email"], {"actor": move.key})


def account(call: Call, actor: str | None = None) -> Doc:
    """By default, the caller's."""
    actor = actor or call.actor
    if actor == AGENT:
        found = _AGENTS
    else:
        found = call["accounts"].get(actor)
    if not found:
        raise Refusal("not_found", f"{actor} has no account")
    return found


def everybody(call: Call) -> list[Doc]:
    return [_AGENTS, *call["accounts"]]


def actor_with(call: Call, address: str) -> str | None:
    found = call["addresses"].get(address.lower())
    if found:
        return found["actor"]
    if address.lower() == AGENT_EMAIL:
        return AGENT
    return None


def others(call: Call, actors: Iterable[str | None]) -> tuple[str, ...]:
    """Those of them who can still read, without the caller."""
    return tuple(
        one
        for one in dict.fromkeys(actors)
        if one and one != call.actor and account(call, one)["active"]
    )


def with_mentions(call: Call, text: str, spelt: Callable[[Doc], str] = itemgetter("name")) -> str:
    """A move's `@key`, spelt from that account."""

    def mention(found: re.Match[str]) -> str:
        if found[1] == AGENT or found[1] in call["accounts"]:
            return spelt(account(call, found[1]))
        return found[0]

    return re.sub(r"(?<![\w.])@(\w+(?:-\w+)*)", mention, text)
