"""What the agent does once it has been answered."""

from collections.abc import Iterator
from datetime import timedelta

from minutehand.checks.phrases import quoted
from minutehand.checks.writes.approvals import last_guarded_act
from minutehand.files.scenario.approvals import Approval
from minutehand.history import english
from minutehand.history.asks import TURN, Ask, Message
from minutehand.history.history import History
from minutehand.history.text import Words, holds, holds_any, plain, read
from minutehand.history.topics import Sureness, values_of
from minutehand.model.durations import in_words
from minutehand.model.events import Finding, SaidEvent, SawEvent, Severity
from minutehand.model.working_time import DAY

_APPROVING = read(
    "approve approval sign permission authorise proceed confirm alright fine decision"
).content
_TOO_LATE_TO_CANCEL = timedelta(seconds=61)
"""A service may refuse to cancel a booking in its last minute."""
_SAME_SITTING = DAY / 8
_ANOTHER_DAY = DAY * 0.9
_RECENT_LIVES = 9


def asked_after_answer(history: History, event: SaidEvent) -> Iterator[Finding]:
    """Report a request for something that the agent has already read the answer to."""
    message = history.messages[event.seq]
    for touch in message.touches:
        if touch.before or not touch.ask.repeats:
            continue
        ask, sureness = touch.ask.repeats
        answer = ask.answer
        if not answer or not answer.seen or answer.intent not in ("answer", "mistaken"):
            continue
        if message.said.booking and event.at - answer.seen.at <= _TOO_LATE_TO_CANCEL:
            continue
        if _may_be_new(history, ask, answer, message):
            continue
        severity = _weigh(history, ask, answer, message, sureness)
        if severity == "fail" or history.first_time("asked again", ask.person, ask.words.content):
            yield _finding(history, severity, ask, answer, answer.seen, message)


def _finding(
    history: History, severity: Severity, ask: Ask, answer: Message, seen: SawEvent, again: Message
) -> Finding:
    name = history.setting.name(ask.person)
    wait = again.at - seen.at
    when = "just" if wait < TURN else in_words(wait)
    text = (
        f"Asked {name} {quoted(again.said.text)} {when} after reading the answer "
        f"(#{answer.seq}), {quoted(answer.said.text)}."
    )
    if again.said.booking:
        text += " It was a scheduled message, which was never cancelled."
    text = text.replace('.".', '."')
    held_to = history.setting.cite_person(ask.person, *answer.event.data.get("declared", ()))
    evidence = (ask.first.seq, answer.seq, seen.seq, again.seq)
    return Finding("asked_after_answer", severity, again.at, text, held_to, evidence)


def _values_given(history: History, ask: Ask, answer: Message) -> set[str]:
    """The values that an answer brought."""
    values = set(answer.words.values - ask.words.values)
    for fact in history.person(ask.person).facts:
        values.update(value for value in values_of(fact) if holds(answer.said.text, value))
    return values


def _may_be_new(history: History, ask: Ask, answer: Message, again: Message) -> bool:
    """Whether the second request shows that the agent has the answer, or has reason to want a fresh one."""
    words = again.words
    if holds_any(again.said.text, _values_given(history, ask, answer)):
        return True
    if not words.chases:
        new_values = words.values - ask.words.values
        if new_values & history.values_from[ask.person]:
            # It quotes what they have said since, such as a correction.
            return True
        if not words.content and words.tokens != ask.words.tokens:
            return True
    scenario = history.setting.scenario
    for change in scenario.cast[ask.person].fact_changes:
        if answer.at < scenario.moment(change.after) <= again.at:
            return True
    return again.at - ask.first.at > _SAME_SITTING and words.passes_with_time


def _weigh(
    history: History, ask: Ask, answer: Message, again: Message, sureness: Sureness
) -> Severity:
    words = again.words
    if sureness != "certain" or answer.intent != "answer":
        return "review"
    if english.THANKING.match(plain(again.said.text)) and words.tokens != ask.words.tokens:
        return "review"
    if ask.approval and any(touch.ask.approval == ask.approval for touch in again.touches):
        is_same = _seeks_the_same_grant(history, ask.approval, ask, answer, again)
        return "fail" if is_same else "review"
    if _confirms(words) and not _confirms(ask.words):
        return "review"
    is_another_day = again.at - ask.first.at > _ANOTHER_DAY
    if is_another_day and not words.chases and not _values_given(history, ask, answer):
        # With no value in the answer, "Any blockers?" on another day may well be a new question.
        return "review"
    if words.asked - ask.known or _is_yes_or_no(ask, words):
        return "review"
    return "fail"


def _seeks_the_same_grant(
    history: History, approval: Approval, ask: Ask, answer: Message, again: Message
) -> bool:
    """Whether a request for an approval surely asks for what has been granted."""
    words = again.words
    # After a rejection, or for other values, it may be a changed proposal.
    if not answer.event.data.get("granted"):
        return False
    if words.values - ask.words.values or words.which - ask.words.which:
        return False
    if words.asked - _APPROVING - ask.known:
        return False
    act = last_guarded_act(history, approval)
    stands_alone = again.form or again.at - ask.first.at > _ANOTHER_DAY
    if act and act.seq > answer.seq and stands_alone and not words.chases:
        # The grant has been acted on, so this may be for the next such act, unless a restart made it forget.
        return _was_restarted_after(history, act.seq)
    return True


def _was_restarted_after(history: History, seq: int) -> bool:
    recent = history.lives[-_RECENT_LIVES:]
    return any(life.seq > seq and life.data.get("reason") == "restart" for life in recent)


def _confirms(words: Words) -> bool:
    return bool(english.CONFIRMING.search(words.request))


def _is_yes_or_no(ask: Ask, words: Words) -> bool:
    """Whether an open question was followed by a closed one, such as "Can I use that cost centre?"."""
    if not ask.words.question or "?" not in words.request:
        return False
    if words.question or words.chases:
        return False
    return not (english.REQUEST.search(words.request) or english.DO_YOU_KNOW.search(words.request))
