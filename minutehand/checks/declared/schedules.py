"""Recurring work, done exactly once in each period."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from itertools import islice, pairwise
from typing import Literal

from minutehand.checks.declared.repeats import is_other_talk, repeats_in
from minutehand.checks.phrases import counted, quoted
from minutehand.files.scenario.expectations import Schedule
from minutehand.history.asks import Message
from minutehand.history.history import History
from minutehand.history.schedules import due_times, is_for, is_on_the_hour
from minutehand.model.durations import in_words
from minutehand.model.events import Event, Finding
from minutehand.model.moments import shown
from minutehand.model.working_time import DAY, SLACK


@dataclass(frozen=True, slots=True)
class _Lapse:
    kind: Literal["missed", "wrong time", "twice", "perhaps twice"]
    at: datetime
    message: str
    evidence: tuple[int, ...] = ()


def schedule(history: History, end: Event) -> Iterator[Finding]:
    for place, wanted in enumerate(history.setting.scenario.expect):
        if not isinstance(wanted, Schedule) or not history.calls:
            continue
        lapses = list(_lapses(history, wanted, end))
        for kind in dict.fromkeys(lapse.kind for lapse in lapses):
            first, *later = (lapse for lapse in lapses if lapse.kind == kind)
            if later:
                more = f" The same in {counted(len(later), 'later period')}."
            else:
                more = ""
            severity = "review" if kind == "perhaps twice" else "fail"
            held_to = history.setting.cite("expect", place)
            finding = Finding(
                "schedule",
                severity,
                first.at,
                first.message + more,
                held_to,
                first.evidence or (end.seq,),
            )
            yield finding


def _lapses(history: History, wanted: Schedule, end: Event) -> Iterator[_Lapse]:
    since = history.setting.scenario.moment(wanted.starts_after)
    own = (message for message in history.messages.values() if message.event.is_own)
    sent = [message for message in own if message.at >= since and is_for(wanted, message)]
    leeway = wanted.leeway
    any_day = wanted.every.nominal > DAY and wanted.at and not wanted.on
    for due, following in pairwise(due_times(wanted, _anchor(wanted, since, sent))):
        if due - leeway > end.at:
            return
        first, last = (
            bisect_left(sent, at - leeway, key=lambda message: message.at)
            for at in (due, following)
        )
        inside = sent[first:last]
        if any_day:
            timely = [message for message in inside if is_on_the_hour(wanted, message.at)]
        else:
            timely = [message for message in inside if message.at <= due + leeway]
        # What falls due at the very start may fairly be left to the next period.
        is_owed = (following if any_day else due) + leeway <= end.at and (
            any_day or due > since + SLACK
        )
        if is_owed and not timely:
            yield _missed(history, wanted, due, sent[max(0, first - 1) : last])
        elif inside:
            is_next_late = following + leeway <= end.at and (
                last == len(sent) or sent[last].at > following + leeway
            )
            if is_next_late and not any_day and following - inside[-1].at < inside[-1].at - due:
                inside = inside[:-1]  # It is the next period's, come early, and is reported there.
            yield from _twice(history, wanted, timely or inside, inside)


def _anchor(wanted: Schedule, since: datetime, sent: list[Message]) -> datetime:
    """With no time of day, the rhythm counts from the first message, which must come within one period."""
    if wanted.at:
        return since
    period = wanted.every.nominal
    skips_days = wanted.every.working_days or (wanted.on and period == DAY)
    if skips_days:
        latest = next(islice(due_times(wanted, since), 1, None))
    else:
        latest = since + period
    if sent:
        return min(sent[0].at, latest)
    return latest


def _twice(
    history: History, wanted: Schedule, timely: list[Message], inside: list[Message]
) -> Iterator[_Lapse]:
    """The period's surest repeat."""
    if len(inside) < 2:
        return
    standing = [message for message in timely if not message.deleted] or [
        other for other in inside if not other.deleted
    ]
    if not standing:
        return
    done = next(
        (message for message in standing if not is_other_talk(history, wanted, message)),
        standing[0],
    )
    repeats = list(repeats_in(history, wanted, done, inside))
    if not repeats:
        return
    again, severity = min(repeats, key=lambda repeat: repeat[1] != "fail")
    first, second = sorted((done, again), key=lambda message: message.seq)
    times = f"{shown(first.at)} and {shown(second.at)}"
    hint = "" if wanted.mentions else " If that is other talk, give the schedule `mentions`."
    if severity == "fail":
        text = f"Sent {wanted.to} the recurring message twice in one period: {times}."
    else:
        text = f"May have sent {wanted.to} the recurring message twice in one period: {times}."
    if again.words.tokens != done.words.tokens:
        text += f" #{again.seq} was {quoted(again.said.text)}.{hint}"
    yield _Lapse(
        "twice" if severity == "fail" else "perhaps twice", second.at, text, (first.seq, second.seq)
    )


def _missed(history: History, wanted: Schedule, due: datetime, near: list[Message]) -> _Lapse:
    local = due.astimezone(wanted.timezone)
    text = f"The message to {wanted.to} was due {shown(local)} {wanted.timezone}"
    nearest = min(near, key=lambda message: abs(message.at - due), default=None)
    if nearest and abs(error := nearest.at - due) < wanted.every.nominal - wanted.leeway:
        text += f", and came {shown(nearest.at.astimezone(wanted.timezone))}, {in_words(abs(error))} out."
        offset = local.utcoffset()
        if offset and abs(error - offset) <= SLACK:
            text += " That is the zone's offset from UTC."
        return _Lapse("wrong time", nearest.at, text, (nearest.seq,))
    last = next((event for event in reversed(history.lives) if event.at <= due), None)
    if last and last.kind == "exit":
        down = f" The agent had been down since {shown(last.at)} (#{last.seq})."
    else:
        down = ""
    return _Lapse("missed", due, f"{text}, and never came.{down}")
