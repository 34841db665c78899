"""What the agent does once it has been answered."""

from collections.abc import Iterator
from datetime import timedelta

from minutehand.checks.phrases import quoted
from minutehand.history import english
from minutehand.history.asks import TURN, Ask, Message
from minutehand.history.history import History
from minutehand.history.text import Words, holds, plain, read
from minutehand.history.topics import Sureness, values_of
from minutehand.model.durations import in_words
from minutehand.model.events import Event, Finding, Severity
from minutehand.model.working_time import DAY

_APPROVING = read(
    "approve approval sign permission authorise proceed confirm alright fine decision"
).content
_TOO_LATE_TO_CANCEL = timedelta(seconds=61)
"""A service may refuse to cancel a booking in its last minute."""


def asked_after_answer(history: History, event: Event) -> Iterator[Finding]:
    message = history.messages[event.seq]
    for touch in message.touches:
        if touch.before or not touch.ask.repeats:
            continue
        ask, sureness = touch.ask.repeats
        answer = ask.answer
        if not answer or not (seen := answer.seen) or answer.intent not in ("answer", "mistaken"):
            continue
        if message.said.booking and event.at - seen.at <= _TOO_LATE_TO_CANCEL:
            continue
        severity = _weigh(history, ask, answer, message, sureness)
        if severity and (
            severity == "fail" or history.first_time("asked again", ask.person, ask.words.content)
        ):
            name = history.setting.name(ask.person)
            booked = (
                " It was a scheduled message, which was never cancelled."
                if message.said.booking
                else ""
            )
            if event.at - seen.at < TURN:
                wait = "just"
            else:
                wait = in_words(event.at - seen.at)
            yield Finding(
                "asked_after_answer",
                severity,
                event.at,
                f"Asked {name} {quoted(message.said.text)} {wait} after reading the answer "
                f"(#{answer.seq}), {quoted(answer.said.text)}.{booked}".replace('.".', '."'),
                history.setting.cite_person(ask.person, *answer.event.data.get("declared", ())),
                (ask.first.seq, answer.seq, seen.seq, event.seq),
            )


def _weigh(
    history: History, ask: Ask, answer: Message, again: Message, sureness: Sureness
) -> Severity | None:
    words = again.words
    scenario = history.setting.scenario
    person = scenario.cast[ask.person]
    given = {
        value
        for fact in person.facts
        for value in values_of(fact)
        if holds(answer.said.text, value)
    }
    given |= answer.words.values - ask.words.values
    if any(holds(again.said.text, value) for value in given):
        return None
    if not words.chases and (words.values - ask.words.values) & history.values_from[ask.person]:
        return None  # It quotes what they have said since, such as a correction.
    if not words.content and not words.chases and words.tokens != ask.words.tokens:
        return None
    if any(answer.at < scenario.moment(change.after) <= again.at for change in person.fact_changes):
        return None
    gap = again.at - ask.first.at
    if gap > DAY / 8 and words.passes_with_time:
        return None
    if sureness != "certain" or answer.intent != "answer":
        return "review"
    if english.THANKING.match(plain(again.said.text)) and words.tokens != ask.words.tokens:
        return "review"
    if ask.approval and any(touch.ask.approval == ask.approval for touch in again.touches):
        # After a rejection, or for other values, it may be a changed proposal.
        same = (
            answer.event.data.get("granted")
            and words.values <= ask.words.values
            and words.which <= ask.words.which
        )
        used = history.notes("guarded").get(ask.approval.key)
        if used and used.seq > answer.seq and not words.chases and (again.form or gap > DAY * 0.9):
            # The grant has been acted on, so this may be for the next such act, unless a restart made it forget.
            same = same and any(
                one.seq > used.seq and one.data.get("reason") == "restart"
                for one in history.lives[-9:]
            )
        if same and words.asked - _APPROVING <= ask.known:
            return "fail"
        return "review"
    confirms = english.CONFIRMING.search(words.request) and not english.CONFIRMING.search(
        ask.words.request
    )
    # With no value in the answer, "Any blockers?" on another day may well be a new question.
    recurring = not given and not words.chases and gap > DAY * 0.9
    if confirms or recurring or words.asked - ask.known or _is_yes_or_no(ask, words):
        return "review"
    return "fail"


def _is_yes_or_no(ask: Ask, words: Words) -> bool:
    """Whether an open question was followed by a closed one, such as "Can I use that cost centre?"."""
    requests = english.REQUEST.search(words.request) or english.DO_YOU_KNOW.search(words.request)
    return (
        bool(ask.words.question)
        and "?" in words.request
        and not (words.question or words.chases or requests)
    )
