"""An agent that keeps answering itself, or another bot."""

from collections.abc import Iterator
from datetime import timedelta

from minutehand.checks.phrases import audience_of
from minutehand.history.asks import Message
from minutehand.history.history import History
from minutehand.model.events import Event, Finding
from minutehand.model.working_time import DAY

LONGEST_CHAIN = 20
_LONGEST_REACTION = timedelta(minutes=2)
"""A message that comes later after a push is the work of the agent's own timer."""


def loop(history: History, event: Event) -> Iterator[Finding]:
    message = history.messages[event.seq]
    if not event.is_own:
        return
    chain: list[Message] = history.notes("chains").setdefault(
        (message.provider, message.said.where), []
    )
    if chain and chain[-1].event.wake == event.wake and not _echoes(chain[-1], message):
        return
    if not chain or not (other := _prompted_by(history, chain[-1], message)):
        chain[:] = [message]
        return
    chain.append(message)
    if len(chain) == LONGEST_CHAIN:
        text = (
            f"Sent {audience_of(history, message)} {LONGEST_CHAIN} messages in a row, each set off by "
            f"{other} message before it. The run was stopped."
        )
        evidence = (chain[0].seq, chain[1].seq, event.seq)
        yield Finding(
            "loop",
            "fail",
            event.at,
            text,
            "answer people, not yourself or other bots (built in)",
            evidence,
        )


def _prompted_by(history: History, before: Message, message: Message) -> str | None:
    cast = history.setting.scenario.cast
    news = history.news_between(before.seq, message.seq)
    if any(item.actor not in cast or cast[item.actor].account != "bot" for item in news):
        return None
    if (
        any(item.data.get("intent") == "chatter" for item in news)
        and message.at - before.at < DAY * 0.9
    ):
        return f"{history.setting.name(news[-1].actor or '')}'s"
    woken = history.last_pushed_wake
    pushed = woken and woken.seq > before.seq and message.at - woken.at < _LONGEST_REACTION
    if not news and (pushed or _echoes(before, message)):
        return "its own"
    return None


def _echoes(before: Message, message: Message) -> bool:
    """It wraps the last message in more words, as "You said: ..." does."""
    return before.said.text in message.said.text[1:]
