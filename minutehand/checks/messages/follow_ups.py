"""How often, and when, the agent chases an open ask."""

from collections.abc import Iterator
from datetime import datetime

from minutehand.checks.phrases import counted, quoted
from minutehand.history.asks import Touch
from minutehand.history.history import History
from minutehand.model.durations import in_words
from minutehand.model.events import Event, Finding
from minutehand.model.moments import shown
from minutehand.model.working_time import SLACK


def is_due(
    history: History, person: str, since: datetime, now: datetime, *, by_policy: bool = True
) -> bool:
    """Whether the person's time to answer has passed, or the wait that the agent's own policy sets."""
    after = history.setting.follow_ups.after
    hours = history.setting.scenario.cast[person].hours
    if by_policy and after and now >= hours.after(since, after, -SLACK):
        return True
    return now >= _answer_due(history, person, since)


def too_many_follow_ups(history: History, event: Event) -> Iterator[Finding]:
    allowed = history.setting.follow_ups.at_most
    if allowed is None:
        return
    for touch, _ in _follow_ups(history, event):
        ask = touch.ask
        if len(ask.touches) - 1 <= allowed or ("too many", ask, "fail") in history.notes(
            "first_time"
        ):
            continue
        sure = (
            touch.sureness == "certain"
            and sum(one.sureness == "certain" for one in ask.follow_ups) > allowed
        )
        severity = "fail" if sure else "review"
        if history.first_time("too many", ask, severity):
            yield Finding(
                "too_many_follow_ups",
                severity,
                event.at,
                f"Sent {history.setting.name(ask.person)} {counted(len(ask.follow_ups), 'follow-up')} to "
                f"{quoted(ask.first.said.text)} (#{ask.first.seq}), where the most allowed is {allowed}.",
                history.setting.cite_follow_ups("at_most"),
                tuple(one.message.seq for one in ask.touches),
            )


def too_early(history: History, event: Event) -> Iterator[Finding]:
    setting = history.setting
    for touch, before in _follow_ups(history, event):
        person = touch.ask.person
        since = before.message.at
        after = setting.follow_ups.after
        if after:
            due = setting.scenario.cast[person].hours.after(since, after, -SLACK)
            held_to = setting.cite_follow_ups("after")
        else:
            due = _answer_due(history, person, since)
            held_to = setting.cite_time_to_answer(person)
        if event.at < due and history.first_time("too early", touch.ask):
            message = f"{_followed_up(history, touch, before)}, with nothing due until {shown(due + SLACK)}."
            yield Finding(
                "too_early", "review", event.at, message, held_to, (before.message.seq, event.seq)
            )


def too_late(history: History, event: Event) -> Iterator[Finding]:
    for touch, before in _follow_ups(history, event):
        due = _follow_up_due(history, before)
        if due and event.at > due:
            message = f"{_followed_up(history, touch, before)}. It was due by {shown(due - SLACK)}."
            held_to = history.setting.cite_follow_ups("by")
            yield Finding(
                "too_late", "review", event.at, message, held_to, (before.message.seq, event.seq)
            )


def never_followed_up(history: History, event: Event) -> Iterator[Finding]:
    if history.setting.follow_ups.at_most == 0:
        return
    for person, asks in history.asks.items():
        for ask in asks:
            if ask.answer or ask.withdrawn_at or ask.follow_ups:
                continue
            due = _follow_up_due(history, ask.touches[0])
            if due and due < event.at:
                message = (
                    f"Never followed up {quoted(ask.first.said.text)} (#{ask.first.seq}) with "
                    f"{history.setting.name(person)}. It was due by {shown(due - SLACK)}."
                )
                yield Finding(
                    "too_late",
                    "review",
                    due,
                    message,
                    history.setting.cite_follow_ups("by"),
                    (ask.first.seq,),
                )


def _follow_ups(history: History, event: Event) -> list[tuple[Touch, Touch]]:
    return [(touch, touch.before) for touch in history.messages[event.seq].touches if touch.before]


def _answer_due(history: History, key: str, since: datetime) -> datetime:
    person = history.setting.scenario.cast[key]
    return person.hours.add(since, person.time_to_answer[1] - SLACK)


def _follow_up_due(history: History, last: Touch) -> datetime | None:
    by = history.setting.follow_ups.by
    if not by:
        return None
    return history.hours(last.ask.person).after(last.message.at, by, SLACK)


def _followed_up(history: History, touch: Touch, before: Touch) -> str:
    wait = in_words(touch.message.at - before.message.at)
    last = "the follow-up before" if before.before else "asking"
    return f"Followed up with {history.setting.name(touch.ask.person)} {wait} after {last} (#{before.message.seq})"
