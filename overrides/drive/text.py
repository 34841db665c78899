"""Mentions in comments, which are an address after `@` or `+`."""

import re

from minutehand.fake import Call
from minutehand.fake.accounts import account, with_mentions
from minutehand.overrides.google.accounts import ADDRESS, actor_at

_MENTION = re.compile(rf"(?<!\w)[@+]({ADDRESS.pattern})")


def mentioned_addresses(text: str) -> list[str]:
    return _MENTION.findall(text)


def from_move(call: Call, text: str) -> str:
    """Spell the `@key` mentions in a move's text as Drive does."""
    return with_mentions(call, text, lambda person: f"@{person['email']}")


def as_read(call: Call, text: str) -> str:
    """Return a comment as a person reads it, with names in place of the known addresses."""

    def spell(mention: re.Match[str]) -> str:
        actor = actor_at(call, mention[1])
        if not actor:
            return mention[0]
        return f"@{account(call, actor)['name']}"

    return _MENTION.sub(spell, text)
