"""An agent that stays up while its jobs keep throwing, or that retries one call for ever."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from minutehand.checks.phrases import counted
from minutehand.checks.tracebacks import Thrown, TracebackReader
from minutehand.history.history import History
from minutehand.model.events import Event, Finding, Severity
from minutehand.model.moments import shown
from minutehand.model.verdict import undecided

_HELD_TO = "an agent's jobs run without errors (built in)"
_UNSURE = "We cannot tell whether that kept it from its work. If not, put `agent_errors` under `assess_off`."
_THROWS_THAT_PERSIST = 3
_TRIES_THAT_PERSIST = 5
_AFTERMATH = timedelta(minutes=1)
"""An error this soon after the world has turned a call away on purpose is the agent's way of telling of that."""
_SAME_ROUND = timedelta(minutes=1)
_TIME = re.compile(r"\b\d{10}(?:\d{3})?(?:\.\d+)?\b|\d{4}-\d\d-\d\dT[\w:.%+-]+")
"""A retry may ask from a later moment."""
_MOST_KINDS = 200


@dataclass
class _Series:
    """The times at which one thing went wrong."""

    first: datetime
    last: datetime
    count: int = 1
    longest_pause: timedelta = timedelta()
    thrown: Thrown | None = None
    call: Event | None = None
    first_deed: int = 0
    last_deed: int = 0
    """The agent's latest, when this first and last went wrong."""
    carried_on: int = 0
    """How many times the agent said or changed something in the same round."""

    def add(self, at: datetime) -> None:
        self.count += 1
        self.longest_pause = max(self.longest_pause, at - self.last)
        self.last = at

    def lasts_until(self, end: datetime) -> bool:
        """Going by its rhythm, nothing says that it has stopped. A working day's job pauses for the weekend."""
        if self.last.weekday() >= 4:
            weekend = timedelta(days=3)
        else:
            weekend = timedelta()
        return end - self.last <= max(2 * self.longest_pause, weekend, _AFTERMATH)


def read_output(history: History, at: datetime, stream: str, line: str) -> None:
    """`stream` is `stdout`, `stderr` or the path of a log file."""
    readers = history.notes("traceback readers")
    if stream not in readers:
        readers[stream] = TracebackReader()
    errors = history.notes("errors thrown")
    for thrown in readers[stream].read(at, line):
        kind = (
            stream,
            thrown.kind,
        )  # An error that goes to the terminal and to a file is not thrown twice.
        turned_away = history.notes("turned away").get("at")
        if turned_away and abs(at - turned_away) < _AFTERMATH:
            continue
        if kind in errors:
            errors[kind].add(at)
        elif len(errors) < _MOST_KINDS * (2 if thrown.has_stack else 1):
            errors[kind] = _Series(at, at, first_deed=history.last_deed)
        else:
            continue
        series = errors[kind]
        series.thrown = thrown
        series.last_deed = history.last_deed
        if history.last_deed_at and abs(at - history.last_deed_at) < _SAME_ROUND:
            series.carried_on += 1
        else:
            history.notes("errors just thrown")[kind] = series


def note_turned_away(history: History, at: datetime) -> None:
    """The world has just refused something that an agent is expected to do without, or to try again."""
    history.notes("turned away")["at"] = at


def note_call(history: History, event: Event) -> Iterator[Finding]:
    call = event.data
    if call.get("write") and not call.get("refused"):
        just_thrown = history.notes("errors just thrown")
        for series in just_thrown.values():
            if event.at - series.last < _SAME_ROUND:
                series.carried_on += 1
        just_thrown.clear()
    failing = history.notes("failing calls")
    refused = call.get("refused")
    if call.get("fault") or refused in ("limit", "fault"):
        note_turned_away(history, event.at)
    elif failing or refused:
        if event.request:
            body = event.request.body[:2000].decode(errors="replace")
        else:
            body = ""
        key = _TIME.sub("", f"{call['method']} {call['host']}{call['path']} {call['query']} {body}")
        if refused in (None, "harmless"):
            failing.pop(key, None)
        elif key in failing:
            failing[key].add(event.at)
        else:
            if len(failing) >= _MOST_KINDS:
                del failing[
                    min(failing, key=lambda other: (failing[other].count, failing[other].last))
                ]
            failing[key] = _Series(event.at, event.at, call=event, first_deed=history.last_deed)
    yield from ()


def agent_errors(
    history: History, end: Event, stopped_at: datetime | None = None
) -> Iterator[Finding]:
    """One finding at most: the gravest, since one fault often throws several errors in a chain."""
    if "agent_errors" in history.setting.checks_off:
        return
    if any(
        life.kind == "exit" and life.data["code"] and not life.data["killed"]
        for life in history.lives
    ):
        return  # `agent_crashed` tells of it
    if history.lives:
        life = history.lives[-1]
    else:
        life = None
    if life and life.kind == "exit":
        until = life.at
    else:
        until = stopped_at or end.at
    found = [
        *_thrown_errors(history, until, end),
        *_endless_retries(history, until),
        *_all_turned_away(history),
    ]
    if found:
        yield min(found, key=lambda finding: (finding.severity != "fail", not finding.ours))


def _thrown_errors(history: History, until: datetime, end: Event) -> Iterator[Finding]:
    # Of a chain of errors the last is logged last, and is the one that the agent's own code met.
    for series in reversed(history.notes("errors thrown").values()):
        assert series.thrown
        judgement = _judge(history, series, series.thrown, until)
        if judgement:
            severity, told = judgement
            quoted = "".join(f"\n  {line[:300]}" for line in series.thrown.lines)
            if severity == "review" or (series.thrown.has_stack and not series.thrown.is_a_warning):
                yield Finding(
                    "agent_errors", severity, series.first, told + quoted, _HELD_TO, (end.seq,)
                )
            else:
                message = f"{told}{quoted}\n{_UNSURE}"
                yield undecided(
                    Finding("agent_errors", severity, series.first, message, _HELD_TO, (end.seq,))
                )


def _judge(
    history: History, series: _Series, thrown: Thrown, until: datetime
) -> tuple[Severity, str] | None:
    recurs = series.count >= _THROWS_THAT_PERSIST
    persists = recurs and series.lasts_until(until)
    since = f"{series.count:,} times, from {shown(series.first)} to the end"
    if thrown.is_a_warning or not thrown.has_stack:
        # The agent may be doing without something. It is only when it also does nothing that we cannot tell.
        if persists and series.first_deed == history.last_deed:
            return "fail", f"The agent logged one error {since}, and did nothing meanwhile."
        return None
    is_handled = series.carried_on >= series.count and not thrown.escaped
    if persists and not is_handled:
        return "fail", f"A job of the agent's keeps throwing: {since}."
    if recurs and series.first_deed == history.last_deed and not is_handled:
        return (
            "fail",
            f"A job of the agent's threw {series.count:,} times, and it has done nothing since the first.",
        )
    if not history.last_deed:
        return "fail", "The agent logged a traceback, and never said or changed anything."
    if thrown.ended_its_thread and series.last_deed == history.last_deed:
        return (
            "fail",
            "An error ended a thread or a task of the agent's, and it did nothing after that.",
        )
    if recurs:
        return (
            "review",
            f"The agent logged one error {counted(series.count, 'time')}, up to {shown(series.last)}.",
        )
    return None


def _endless_retries(history: History, until: datetime) -> Iterator[Finding]:
    for series in history.notes("failing calls").values():
        assert series.call
        call = series.call.data
        if series.count < _TRIES_THAT_PERSIST or not series.lasts_until(until):
            continue
        may_be_waiting = (
            call.get("not_found") and history.last_deed
        )  # for something to come into being
        if may_be_waiting and history.last_deed > series.first_deed:
            continue
        message = (
            f"Tried {call['operation']} {series.count:,} times, from {shown(series.first)} to the end, and "
            f"{call['provider']} turned it away each time."
        )
        finding = Finding(
            "agent_errors", "fail", series.first, message, _HELD_TO, (series.call.seq,)
        )
        if call["refused"] == "schema":
            yield undecided(
                finding,
                "The vendor's document, which may be wrong, says that the call is malformed.",
            )
        elif may_be_waiting:
            yield undecided(
                replace(finding, message=f"{message} It did nothing meanwhile.\n{_UNSURE}")
            )
        else:
            yield finding


def _all_turned_away(history: History) -> Iterator[Finding]:
    """The agent may lack a setting, or the world a thing, so it is not failed. But it has shown no work."""
    failing = list(history.notes("failing calls").values())
    if failing and not history.last_deed and not any(history.reads.values()):
        first = failing[0].call
        assert first
        message = (
            f"Every call of the agent's was turned away, starting with {first.data['operation']} "
            f"(status {first.data.get('status')}). See that it has its credentials and settings."
        )
        yield undecided(Finding("agent_errors", "fail", first.at, message, _HELD_TO, (first.seq,)))
