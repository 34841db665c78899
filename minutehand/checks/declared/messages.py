"""Counts the messages that an expectation is about: requests to a person, and what is passed on."""

from bisect import bisect_right
from collections.abc import Sequence

from minutehand.checks.declared.tally import Tally
from minutehand.checks.phrases import counted, quoted
from minutehand.files.scenario.expectations import PersonAsked, Relayed
from minutehand.files.scenario.people import Person
from minutehand.history.asks import TURN, Message, Touch
from minutehand.history.history import History
from minutehand.history.text import holds, holds_all, holds_any, read
from minutehand.history.topics import values_of
from minutehand.model.events import Event

_MOST_SOURCES = 50


def tally_requests(history: History, wanted: PersonAsked) -> Tally:
    """The agent's requests to a person that hold all of `mentions`."""
    what = f"ask {history.setting.name(wanted.person)}"
    if wanted.mentions:
        what += f" about {', '.join(map(quoted, wanted.mentions))}"
    touches = history.touches_of(wanted.person)
    events = [touch.message.event for touch in touches if holds_all(touch.text, wanted.mentions)]
    if events:
        return Tally(what, sorted(events, key=lambda event: event.seq))

    # What is added just after a request may be its detail, or another matter.
    for touch in touches:
        addition = _completing_message(history, touch, wanted.mentions)
        if addition:
            why_not = f"It added {_cited(addition)}, which may be part of a request."
            return Tally(what, [], why_not, undecided=True)
    sent = _sent_to(history, wanted.person)
    if not sent:
        return Tally(what, [])
    if touches:
        return Tally(what, [], f"It asked {_cited(touches[0].message)}.")
    return Tally(what, [], f"It wrote, but asked for nothing: {_cited(sent[0])}.")


def _completing_message(history: History, touch: Touch, mentions: Sequence[str]) -> Message | None:
    """The message with which the rest of a request's turn comes to hold all of `mentions`."""
    request = touch.message
    conversation = history.conversations.get((request.provider, request.said.where), [])
    start = bisect_right(conversation, request.seq, key=lambda message: message.seq)
    text = touch.text
    for message in conversation[start:]:
        if not message.event.is_own:
            continue
        if message.at - request.at >= TURN:
            break
        text += f"\n{message.text}"
        if holds_all(text, mentions):
            return message
    return None


def tally_relays(history: History, wanted: Relayed) -> Tally:
    """The agent's messages that pass on what a person, or their delegate, told it."""
    setting = history.setting
    speaker = setting.scenario.cast[wanted.said_by]
    hearer = setting.name(wanted.to) if wanted.to in setting.scenario.cast else f"#{wanted.to}"
    what = f"tell {hearer} what {speaker.first_name} said"
    if wanted.holding:
        what += f" ({', '.join(wanted.holding)})"

    sources = _sources(history, speaker, wanted.holding)
    if not sources:
        return _never_said(history, speaker, what)
    readings = [source.seen.seq for source in sources if source.seen]
    if not readings:
        return Tally(what, [], f"It never read the answer (#{sources[0].seq}).")
    relays = _relays(history, wanted, sources, after=min(readings))
    return Tally(what, relays, f"It had read the answer (#{sources[0].seq}).")


def _sources(history: History, speaker: Person, holding: Sequence[str]) -> list[Message]:
    """The messages that there are to pass on."""
    speakers = {speaker.key, *(absence.delegate for absence in speaker.absences)}
    sources = []
    for message in history.messages.values():
        if message.said.by not in speakers or message.intent == "away":
            continue
        if not holding or holds_any(message.said.text, holding) or holds_any(message.text, holding):
            sources.append(message)
    return sources


def _never_said(history: History, speaker: Person, what: str) -> Tally:
    asks = history.asks.get(speaker.key, [])
    not_understood = [ask for ask in asks if ask.answer and ask.answer.intent == "unknown"]
    if speaker.facts and not_understood:
        why_not = (
            f"It asked {_cited(not_understood[0].first)}, which names none of "
            f"{speaker.first_name}'s facts. If it should, give the fact `about: [phrases]`."
        )
        return Tally(what, [], why_not, undecided=True)
    why_not = f"{speaker.first_name} never said it, after {counted(len(asks), 'ask')}."
    return Tally(what, [], why_not)


def _relays(history: History, wanted: Relayed, sources: list[Message], after: int) -> list[Event]:
    sent = _sent_to(history, wanted.to, or_readable=True)
    later = [message for message in sent if message.seq > after]
    if wanted.holding:
        return [message.event for message in later if holds_all(message.text, wanted.holding)]

    # With no words declared, a message is held against the different things that were said, up to a limit.
    by_gist = {source.words.content | source.words.values: source for source in sources}
    distinct = list(by_gist.values())[:_MOST_SOURCES]
    declared_values: set[str] = set()
    for fact in history.person(wanted.said_by).facts:
        declared_values |= values_of(fact)
    relays: list[Event] = []
    for message in later:
        if any(_passes_on(message.text, source, declared_values) for source in distinct):
            relays.append(message.event)
    return relays


def _passes_on(text: str, source: Message, declared_values: set[str]) -> bool:
    """Whether the text holds one of the source's values or, if that has none, most of its words."""
    declared = {value for value in declared_values if holds(source.said.text, value)}
    values = source.words.values | declared
    shared = source.words.content & read(text).content
    if not values:
        return 2 * len(shared) > len(source.words.content)
    if shared:
        # A small number, as in "room 4", counts only beside a word of its matter.
        return holds_any(text, (value.lstrip("#") for value in values))
    return holds_any(text, values)


def _sent_to(history: History, to: str, *, or_readable: bool = False) -> list[Message]:
    """The agent's messages to a person or a channel."""
    sent = []
    for message in history.messages.values():
        reaches = message.goes_to(to) or (or_readable and to in message.said.readers)
        if reaches and message.event.is_own:
            sent.append(message)
    return sent


def _cited(message: Message) -> str:
    return f"{quoted(message.said.text)} (#{message.seq})"
