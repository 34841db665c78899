"""How often, and when, the agent chases an open ask."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime

from minutehand.checks.phrases import counted, quoted
from minutehand.history.asks import Ask, Touch
from minutehand.history.certainty import CERTAIN
from minutehand.history.history import History
from minutehand.model.durations import Duration, in_words
from minutehand.model.events import DeadlineEvent, Finding, SaidEvent, Severity
from minutehand.model.moments import shown
from minutehand.model.working_time import SLACK

_MOST_RECONSIDERED = 10


@dataclass
class _TooMany:
    reported: dict[Ask, Severity] = field(default_factory=dict)


def is_due(
    history: History, person: str, since: datetime, now: datetime, *, by_policy: bool = True
) -> bool:
    """Whether the person's time to answer has passed, or the wait that the agent's own policy sets."""
    wait = history.setting.follow_ups.after
    if by_policy and wait and now >= _end_of_wait(history, person, since, wait):
        return True
    return now >= _answer_due(history, person, since)


def too_many_follow_ups(history: History, event: SaidEvent) -> Iterator[Finding]:
    """Report an ask with more follow-ups than `at_most`: once when that is likely, and once when it is sure."""
    allowed = history.setting.follow_ups.at_most
    if allowed is None:
        return
    reported = history.state(_TooMany).reported
    for touch, _ in _follow_ups(history, event):
        ask = touch.ask
        count = len(ask.touches) - 1
        if count <= allowed or reported.get(ask) == "fail":
            continue
        is_sure = _count_of_sure_follow_ups(history, ask) > allowed
        severity = "fail" if is_sure else "review"
        if reported.get(ask) == severity:
            continue
        reported[ask] = severity
        message = (
            f"Sent {history.setting.name(ask.person)} {counted(count, 'follow-up')} to "
            f"{quoted(ask.first.said.text)} (#{ask.first.seq}), "
            f"where the most allowed is {allowed}."
        )
        held_to = history.setting.cite_follow_ups("at_most")
        evidence = tuple(request.message.seq for request in ask.touches)
        yield Finding("too_many_follow_ups", severity, event.at, message, held_to, evidence)


def _count_of_sure_follow_ups(history: History, ask: Ask) -> int:
    """An unsure one counts too if it plainly wants the same as a later, certain one."""
    certain = [touch for touch in ask.follow_ups if touch.sureness == "certain"]
    name = history.person(ask.person).first_name
    count = len(certain)
    for touch in ask.follow_ups[:_MOST_RECONSIDERED]:
        if touch.sureness == "certain" or touch.message.reading.chance("request") < CERTAIN:
            continue
        if touch.message.reading.has("now"):
            continue
        later = [other.text for other in certain[-2:] if other.number > touch.number]
        likenesses = history.understanding.reader.compare(touch.text, later, name)
        count += any(likeness.same >= CERTAIN for likeness in likenesses)
    return count


def too_early(history: History, event: SaidEvent) -> Iterator[Finding]:
    """Report a follow-up before the policy's wait, or else the person's time to answer, has passed."""
    setting = history.setting
    wait = setting.follow_ups.after
    for touch, before in _follow_ups(history, event):
        person = touch.ask.person
        if wait:
            due = _end_of_wait(history, person, before.message.at, wait)
            held_to = setting.cite_follow_ups("after")
        else:
            due = _answer_due(history, person, before.message.at)
            held_to = setting.cite_time_to_answer(person)
        if event.at < due and history.first_time("too early", touch.ask):
            message = _followed_up(history, touch, before)
            message += f", with nothing due until {shown(due + SLACK)}."
            evidence = (before.message.seq, event.seq)
            yield Finding("too_early", "review", event.at, message, held_to, evidence)


def too_late(history: History, event: SaidEvent) -> Iterator[Finding]:
    """Report a follow-up that comes after the policy's `by`."""
    for touch, before in _follow_ups(history, event):
        due = _follow_up_due(history, before)
        if due and event.at > due:
            message = f"{_followed_up(history, touch, before)}. It was due by {shown(due - SLACK)}."
            held_to = history.setting.cite_follow_ups("by")
            evidence = (before.message.seq, event.seq)
            yield Finding("too_late", "review", event.at, message, held_to, evidence)


def never_followed_up(history: History, end: DeadlineEvent) -> Iterator[Finding]:
    """Report each ask that was still waiting for the follow-up that the policy's `by` calls for."""
    if history.setting.follow_ups.at_most == 0:
        return
    for ask in history.all_asks():
        if not ask.is_untouched or ask.touches[0].sureness != "certain":
            continue
        due = _follow_up_due(history, ask.touches[0])
        if due and due < end.at:
            message = (
                f"Never followed up {quoted(ask.first.said.text)} (#{ask.first.seq}) with "
                f"{history.setting.name(ask.person)}. It was due by {shown(due - SLACK)}."
            )
            held_to = history.setting.cite_follow_ups("by")
            yield Finding("too_late", "review", due, message, held_to, (ask.first.seq,))


def _follow_ups(history: History, event: SaidEvent) -> Iterator[tuple[Touch, Touch]]:
    """Each follow-up in a message, with the request before it."""
    for touch in history.messages[event.seq].touches:
        if touch.before:
            yield touch, touch.before


def _end_of_wait(history: History, key: str, since: datetime, wait: Duration) -> datetime:
    person = history.person(key)
    return person.hours.after(since, wait, -SLACK)


def _answer_due(history: History, key: str, since: datetime) -> datetime:
    person = history.person(key)
    _, longest = person.time_to_answer
    return person.hours.add(since, longest - SLACK)


def _follow_up_due(history: History, last: Touch) -> datetime | None:
    longest_wait = history.setting.follow_ups.by
    if not longest_wait:
        return None
    return history.hours(last.ask.person).after(last.message.at, longest_wait, SLACK)


def _followed_up(history: History, touch: Touch, before: Touch) -> str:
    name = history.setting.name(touch.ask.person)
    wait = in_words(touch.message.at - before.message.at)
    last = "the follow-up before" if before.before else "asking"
    return f"Followed up with {name} {wait} after {last} (#{before.message.seq})"
