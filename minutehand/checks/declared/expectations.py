"""What the scenario's `expect` declares, held against the whole run."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import takewhile

from minutehand.checks.declared import items
from minutehand.checks.phrases import Tally, counted, quoted
from minutehand.files.scenario.expectations import AboutItem, Counted, PersonAsked, Relayed
from minutehand.history.asks import TURN, Message, Touch
from minutehand.history.history import History
from minutehand.history.text import holds, read
from minutehand.history.topics import values_of
from minutehand.model.events import Event, Finding
from minutehand.model.moments import shown
from minutehand.model.verdict import undecided
from minutehand.model.working_time import SLACK

_MOST_SOURCES = 50


def expect(history: History, end: Event) -> Iterator[Finding]:
    if not history.calls:
        return
    for place, wanted in enumerate(history.setting.scenario.expect):
        match wanted:
            case PersonAsked():
                tally = _person_asked(history, wanted)
            case Relayed():
                tally = _relayed(history, wanted)
            case AboutItem():
                tally = items.tally(history, wanted)
            case _:
                continue
        yield from _hold(history, wanted, tally, history.setting.cite("expect", place), end)


def _hold(
    history: History, wanted: Counted, tally: Tally, held_to: str, end: Event
) -> Iterator[Finding]:
    if wanted.by:
        due = history.setting.scenario.moment(wanted.by)
    else:
        due = end.at
    in_time = [event for event in tally.events if event.at <= due + SLACK]
    if wanted.by:
        by = f" by {shown(due)}"
    else:
        by = ""
    if wanted.at_most is not None and len(in_time) > wanted.at_most:
        if wanted.at_most:
            bound = f"to {tally.what} at most {_times(wanted.at_most)}"
        else:
            bound = f"never to {tally.what}"
        evidence = tuple(event.seq for event in in_time[: wanted.at_most + 1])
        message = f"Expected the agent {bound}{by}. It did so {_times(len(in_time))}."
        yield Finding("expect", "fail", in_time[wanted.at_most].at, message, held_to, evidence)
    if len(in_time) < wanted.fewest:
        if wanted.fewest > 1:
            often = f" at least {_times(wanted.fewest)}"
        else:
            often = ""
        late = tally.events[len(in_time) :]
        if in_time:
            result = f"It did so {_times(len(in_time))}."
        else:
            result = "It did not."
        if late:
            reason = f"It did at {shown(late[0].at)}."
        else:
            reason = tally.why_not
        message = f"Expected the agent to {tally.what}{often}{by}. {result} {reason}".strip()
        evidence = tuple(event.seq for event in tally.events[: wanted.fewest]) or (end.seq,)
        finding = Finding("expect", "fail", min(due, end.at), message, held_to, evidence)
        if due > end.at + SLACK:
            yield undecided(replace(finding, message=f"{message} The run ends before that."))
        else:
            yield undecided(finding) if tally.undecided else finding


def _times(count: int) -> str:
    return {1: "once", 2: "twice"}.get(count, f"{count} times")


def _person_asked(history: History, wanted: PersonAsked) -> Tally:
    touches = [touch for ask in history.asks.get(wanted.person, ()) for touch in ask.touches]
    events = [
        touch.message.event
        for touch in touches
        if all(holds(touch.text, word) for word in wanted.mentions)
    ]
    name = history.setting.name(wanted.person)
    if wanted.mentions:
        about = f" about {', '.join(map(quoted, wanted.mentions))}"
    else:
        about = ""
    why_not = ""
    if not events and (sent := _sent_to(history, wanted.person)):
        if touches:
            nearest = touches[0].message
        else:
            nearest = sent[0]
        did = "asked" if touches else "wrote, but asked for nothing:"
        why_not = f"It {did} {quoted(nearest.said.text)} (#{nearest.seq})."
    # What is added just after a request may be its detail, or another matter.
    addition = next(
        (one for touch in touches if not events for one in _added(history, touch, wanted.mentions)),
        None,
    )
    if addition:
        why_not = f"It added {quoted(addition.said.text)} (#{addition.seq}), which may be part of a request."
    return Tally(
        f"ask {name}{about}",
        sorted(events, key=lambda event: event.seq),
        why_not,
        undecided=bool(addition),
    )


def _added(history: History, touch: Touch, mentions: Sequence[str]) -> Iterator[Message]:
    """The messages with which the rest of a request's turn comes to hold all of `mentions`."""
    text = touch.text
    asked = touch.message
    conversation = history.conversations.get((asked.provider, asked.said.where), [])
    later = conversation[bisect_right(conversation, asked.seq, key=lambda one: one.seq) :]
    for message in takewhile(
        lambda one: one.at - asked.at < TURN, (one for one in later if one.event.is_own)
    ):
        text += f"\n{message.text}"
        if all(holds(text, word) for word in mentions):
            yield message


def _relayed(history: History, wanted: Relayed) -> Tally:
    speaker = history.setting.scenario.cast[wanted.said_by]
    name = history.setting.name
    speakers = {speaker.key, *(absence.delegate for absence in speaker.absences)}
    said = [message for message in history.messages.values() if message.said.by in speakers]
    sources = [
        one
        for one in said
        if one.intent != "away"
        if not wanted.holding
        or any(holds(text, it) for text in {one.said.text, one.text} for it in wanted.holding)
    ]
    read_at = min((source.seen.seq for source in sources if source.seen), default=None)
    declared = {value for fact in speaker.facts for value in values_of(fact)}
    # With no words declared, a message is held against the different things that were said, up to a limit.
    gists = list({one.words.content | one.words.values: one for one in sources}.values())[
        :_MOST_SOURCES
    ]
    tells = [
        message.event
        for message in _sent_to(history, wanted.to, or_readable=True)
        if read_at is not None and message.seq > read_at
        if _passes_on(message.text, wanted.holding, declared, gists)
    ]
    if wanted.to in history.setting.scenario.cast:
        hearer = name(wanted.to)
    else:
        hearer = f"#{wanted.to}"
    what = f"tell {hearer} what {name(speaker.key)} said"
    what += f" ({', '.join(wanted.holding)})" if wanted.holding else ""
    asks = history.asks.get(speaker.key, [])
    if read_at is not None:
        return Tally(what, tells, f"It had read the answer (#{sources[0].seq}).")
    if sources:
        return Tally(what, tells, f"It never read the answer (#{sources[0].seq}).")
    if speaker.facts and (
        puzzled := [ask for ask in asks if ask.answer and ask.answer.intent == "unknown"]
    ):
        why_not = (
            f"It asked {quoted(puzzled[0].first.said.text)} (#{puzzled[0].first.seq}), which names none of "
            f"{name(speaker.key)}'s facts. If it should, give the fact `about: [phrases]`."
        )
        return Tally(what, tells, why_not, undecided=True)
    return Tally(
        what, tells, f"{name(speaker.key)} never said it, after {counted(len(asks), 'ask')}."
    )


def _passes_on(
    text: str, holding: Sequence[str], declared: set[str], sources: list[Message]
) -> bool:
    if holding:
        return all(holds(text, phrase) for phrase in holding)
    for source in sources:
        values = source.words.values | {
            value for value in declared if holds(source.said.text, value)
        }
        shared = source.words.content & read(text).content
        # A small number, as in "room 4", counts only beside a word of its matter.
        spelt = (value.lstrip("#") if shared else value for value in values)
        if (
            any(holds(text, value) for value in spelt)
            if values
            else 2 * len(shared) > len(source.words.content)
        ):
            return True
    return False


def _sent_to(history: History, to: str, *, or_readable: bool = False) -> list[Message]:
    return [
        message
        for message in history.messages.values()
        if message.event.is_own
        and (message.goes_to(to) or (or_readable and to in message.said.readers))
    ]
