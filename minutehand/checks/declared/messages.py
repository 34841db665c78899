"""Counts the messages that an expectation is about: requests to a person, and what is passed on."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence

from minutehand.checks.declared.doubts import may_be_a_request, misreading
from minutehand.checks.declared.relays import correction_of, swapped_values
from minutehand.checks.declared.tally import Tally
from minutehand.checks.phrases import counted, quoted
from minutehand.files.scenario.expectations import PersonAsked, Relayed
from minutehand.files.scenario.people import Person
from minutehand.history.asks import TURN, Message, Touch
from minutehand.history.certainty import LIKELY
from minutehand.history.facts import values_of
from minutehand.history.history import History
from minutehand.history.words import as_written, holds_all, holds_any, words_of
from minutehand.reader.values import holds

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
    for message in sent:
        doubt = may_be_a_request(message)
        if doubt and holds_all(message.text, wanted.mentions):
            return Tally(what, [], doubt, undecided=True)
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
    relays = []
    why_not = f"It had read the answer (#{sources[0].seq})."
    for relay, passed_on in _relays(history, wanted, sources, after=min(readings)):
        flaw = _flaw_in(history, relay, passed_on, _sources(history, speaker, ()))
        if flaw:
            why_not = flaw
        else:
            relays.append(relay.event)
    if relays:
        return Tally(what, relays, why_not)
    is_all_said = all(
        any(holds(source.said.text, phrase) for source in sources) for phrase in wanted.holding
    )
    doubt = None if is_all_said else misreading(history, [speaker])
    return Tally(what, [], doubt or why_not, undecided=bool(doubt))


def _flaw_in(
    history: History, relay: Message, passed_on: list[Message], all_said: list[Message]
) -> str | None:
    """Why a message with the right words does not pass the answer on."""
    known = [said for said in all_said if said.seen and said.seen.seq < relay.seq][-_MOST_SOURCES:]
    swapped = swapped_values(history, relay, known)
    if swapped:
        return f"In {_cited(relay)}, {swapped[0]} and {swapped[1]} have changed places."
    flaw = None
    for source in passed_on:
        correction = correction_of(history, source, known)
        if not correction or (correction.words.values - source.words.values) & relay.words.values:
            return None
        flaw = f"{_cited(relay)} came after it had read the correction, {_cited(correction)}."
    return flaw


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
    doubt = misreading(history, [speaker])
    if doubt:
        return Tally(what, [], doubt, undecided=True)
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


def _relays(
    history: History, wanted: Relayed, sources: list[Message], after: int
) -> Iterator[tuple[Message, list[Message]]]:
    """Each message that has what is to be passed on, with the sources that it has it from."""
    sent = _sent_to(history, wanted.to, or_readable=True)
    later = [message for message in sent if message.seq > after]
    by_gist = {source.words.content | source.words.values: source for source in sources}
    distinct = list(by_gist.values())[:_MOST_SOURCES]
    declared_values: set[str] = set()
    for fact in history.person(wanted.said_by).facts:
        declared_values |= values_of(fact)
    for message in later:
        if not wanted.holding:
            passed_on = [
                source
                for source in distinct
                if _passes_on(history, message, source, declared_values)
            ]
            if passed_on:
                yield message, passed_on
        elif holds_all(message.text, wanted.holding, message.at.date()):
            yield message, distinct


def _passes_on(
    history: History, message: Message, source: Message, declared_values: set[str]
) -> bool:
    """Whether the message holds one of the source's values or, if that has none, says the same."""
    text = message.text
    said = source.said.text
    shared = source.words.content & words_of(text).content
    values = {value for value in declared_values if holds(said, value)}
    # A small number, as in "room 4", counts only beside a word of its matter.
    values |= {as_written(key, said) for key in source.words.values if shared or key[0] != "#"}
    if values or source.words.values:
        return holds_any(text, values, message.at.date())
    if 2 * len(shared) > len(source.words.content):
        return True
    (likeness,) = history.understanding.reader.compare(text, [said])
    return likeness.same >= LIKELY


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
