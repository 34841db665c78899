"""What a counted rule is held against, and which events it counts there."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import NamedTuple

from minutehand.files.scenario.faults import operation_key
from minutehand.files.scenario.rules import Rule, Sieve, Subjects
from minutehand.history.asks import Ask, Message, channel_name
from minutehand.history.history import History
from minutehand.history.words import holds_all
from minutehand.model.event_data import CallData
from minutehand.model.events import CallEvent, Event, SaidEvent, WakeEvent


class Subject(NamedTuple):
    """An ask, a person, or with neither the whole run."""

    person: str | None = None
    ask: Ask | None = None


@dataclass
class _Cache:
    """What has been worked out for one subject, and serves for others."""

    events: dict[tuple[str, Sieve, str | None], list[Event]] = field(default_factory=dict)
    sent: dict[str | None, list[Message]] = field(default_factory=dict)
    """The agent's messages by whom they address, and all of them under None."""


def subjects_of(history: History, rule: Rule) -> Iterator[Subject]:
    """The subjects that a rule's `each` and `where` choose."""
    if rule.each == "run":
        yield Subject()
        return
    where = rule.where
    for person in history.setting.scenario.cast:
        if where and not _chooses(where, person):
            continue
        if rule.each == "person":
            yield Subject(person)
            continue
        for ask in history.asks.get(person, ()):
            if not where or _fits(ask.first, where.provider, where.mentions):
                yield Subject(person, ask)


def _chooses(where: Subjects, person: str) -> bool:
    if person in map(str.lower, where.person_not):
        return False
    return not where.person or person in map(str.lower, where.person)


def counted_events(history: History, name: str, sieve: Sieve, subject: Subject) -> list[Event]:
    """The run's follow-ups, messages, writes, calls or wakes that pass a sieve, oldest first."""
    if name == "follow_ups":
        messages = _follow_ups(history, subject)
        return [message.event for message in messages if _passes(message, sieve)]
    # The subject narrows only messages, and only if the sieve does not say where they go.
    is_narrowed = name == "messages" and not sieve.to and not sieve.channel
    person = subject.person if is_narrowed else None
    cached = history.state(_Cache).events
    key = (name, sieve, person)
    if key not in cached:
        cached[key] = _sift(history, name, sieve, person)
    return cached[key]


def _sift(history: History, name: str, sieve: Sieve, person: str | None) -> list[Event]:
    if name == "messages":
        return [message.event for message in _sent_to(history, person) if _passes(message, sieve)]
    if name == "wakes":
        return [event for event in history.counted if isinstance(event, WakeEvent)]
    calls = [event for event in history.counted if isinstance(event, CallEvent)]
    if name == "writes":
        calls = [call for call in calls if call.data.get("write") and not call.data.get("refused")]
    return [call for call in calls if _call_passes(call.data, sieve)]


def _follow_ups(history: History, subject: Subject) -> list[Message]:
    if subject.ask:
        asks = [subject.ask]
    elif subject.person:
        asks = history.asks.get(subject.person, [])
    else:
        asks = history.all_asks()
    messages: set[Message] = set()
    for ask in asks:
        messages.update(touch.message for touch in ask.follow_ups)
    return sorted(messages, key=lambda message: message.seq)


def _sent_to(history: History, person: str | None) -> list[Message]:
    """The agent's messages that address a person, or with None all of them."""
    sent = history.state(_Cache).sent
    if not sent:
        for message in history.messages.values():
            if isinstance(message.event, SaidEvent) and message.event.is_own:
                for key in (None, *message.addressed):
                    sent.setdefault(key, []).append(message)
    return sent.get(person, [])


def _passes(message: Message, sieve: Sieve) -> bool:
    recipients = {key.lower() for key in sieve.to}
    if recipients and "anybody" not in recipients and recipients.isdisjoint(message.addressed):
        return False
    if sieve.channel and message.channel != channel_name(sieve.channel):
        return False
    return _fits(message, sieve.provider, sieve.mentions)


def _fits(message: Message, provider: str | None, mentions: Sequence[str]) -> bool:
    return provider in (None, message.provider) and holds_all(message.text, mentions)


def _call_passes(call: CallData, sieve: Sieve) -> bool:
    if sieve.provider not in (None, call.get("provider")):
        return False
    if sieve.operation and operation_key(sieve.operation) != operation_key(call.get("operation")):
        return False
    return not sieve.host or fnmatchcase(call["host"], sieve.host.lower())
