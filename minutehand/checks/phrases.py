"""Phrases that findings share."""

from collections.abc import Sequence
from typing import NamedTuple

from minutehand.history.asks import Message
from minutehand.history.history import History
from minutehand.model.events import Event


class Tally(NamedTuple):
    what: str
    """Completes "Expected the agent to ..."."""
    events: Sequence[Event]
    why_not: str = ""
    undecided: bool = False
    """A shortfall may be our own failure to understand."""


def quoted(text: str, most: int = 80) -> str:
    line = " ".join(text[: 10 * most].split())
    if len(line) <= most:
        return f'"{line}"'
    return f'"{line[: most - 1].rstrip()}…"'


def audience_of(history: History, message: Message) -> str:
    names = map(history.setting.name, message.said.to or message.said.readers)
    return message.said.place or ", ".join(names) or message.said.where


def counted(count: int, thing: str) -> str:
    return f"{count:,} {thing}" + ("" if count == 1 else "s")
