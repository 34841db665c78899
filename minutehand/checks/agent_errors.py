"""An agent that stays up while its jobs keep throwing, or that retries one call for ever."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from minutehand.checks.phrases import counted
from minutehand.checks.tracebacks import Thrown, TracebackReader
from minutehand.history.history import History
from minutehand.model.events import CallEvent, Event, ExitEvent, Finding, Severity
from minutehand.model.moments import shown
from minutehand.model.verdict import undecided

_HELD_TO = "an agent's jobs run without errors (built in)"
_UNSURE = (
    "We cannot tell whether that kept it from its work. "
    "If not, put `agent_errors` under `assess_off`."
)
_THROWS_THAT_PERSIST = 3
_TRIES_THAT_PERSIST = 5
_AFTERMATH = timedelta(minutes=1)
"""An error this soon after the world has turned a call away on purpose is the agent's way of telling of that."""
_SAME_ROUND = timedelta(minutes=1)
_WEEKEND = timedelta(days=3)
_FRIDAY = 4
_TIME = re.compile(r"\b\d{10}(?:\d{3})?(?:\.\d+)?\b|\d{4}-\d\d-\d\dT[\w:.%+-]+")
"""A retry may ask from a later moment."""
_MOST_KINDS = 200
_COMPARED_BYTES = 2000
_LONGEST_QUOTED_LINE = 300

type _ErrorKey = tuple[str, str]
"""A stream and a kind of error. One that goes to the terminal and to a file is not thrown twice."""


@dataclass(kw_only=True)
class _Series:
    """The times at which one thing went wrong."""

    first: datetime
    last: datetime
    first_deed: int
    """The agent's latest deed when this first went wrong."""
    count: int = 1
    longest_pause: timedelta = timedelta()

    def add(self, at: datetime) -> None:
        self.count += 1
        self.longest_pause = max(self.longest_pause, at - self.last)
        self.last = at

    def lasts_until(self, end: datetime) -> bool:
        """Whether, going by its rhythm, nothing says that it has stopped."""
        longest_silence = max(2 * self.longest_pause, _AFTERMATH)
        if self.last.weekday() >= _FRIDAY:
            # A working day's job pauses for the weekend.
            longest_silence = max(longest_silence, _WEEKEND)
        return end - self.last <= longest_silence


@dataclass(kw_only=True)
class _Throws(_Series):
    thrown: Thrown
    """The latest."""
    last_deed: int = 0
    """The agent's latest deed when this last went wrong."""
    carried_on: int = 0
    """How many times the agent said or changed something in the same round."""


@dataclass(kw_only=True)
class _Retries(_Series):
    call: CallEvent
    """The first."""


@dataclass
class _Errors:
    """All that has gone wrong for the agent so far."""

    readers: dict[str, TracebackReader] = field(
        default_factory=lambda: defaultdict(TracebackReader)
    )
    thrown: dict[_ErrorKey, _Throws] = field(default_factory=dict)
    just_thrown: dict[_ErrorKey, _Throws] = field(default_factory=dict)
    """Those after which the agent may yet carry on."""
    failing_calls: dict[str, _Retries] = field(default_factory=dict)
    turned_away_at: datetime | None = None


def read_output(history: History, at: datetime, stream: str, line: str) -> None:
    """Look for errors in a line of the agent's. `stream` is `stdout`, `stderr` or the path of a log file."""
    errors = history.state(_Errors)
    for thrown in errors.readers[stream].read(at, line):
        if errors.turned_away_at and abs(at - errors.turned_away_at) < _AFTERMATH:
            continue
        _note_thrown(history, (stream, thrown.kind), thrown, at)


def _note_thrown(history: History, key: _ErrorKey, thrown: Thrown, at: datetime) -> None:
    errors = history.state(_Errors)
    # Error lines must not use up the room for tracebacks.
    most_kinds = 2 * _MOST_KINDS if thrown.has_stack else _MOST_KINDS
    series = errors.thrown.get(key)
    if series:
        series.add(at)
        series.thrown = thrown
    elif len(errors.thrown) < most_kinds:
        series = _Throws(first=at, last=at, first_deed=history.last_deed, thrown=thrown)
        errors.thrown[key] = series
    else:
        return
    series.last_deed = history.last_deed
    if history.last_deed_at and abs(at - history.last_deed_at) < _SAME_ROUND:
        series.carried_on += 1
    else:
        errors.just_thrown[key] = series


def note_turned_away(history: History, at: datetime) -> None:
    """Note that the world has refused something that an agent is expected to do without, or to try again."""
    history.state(_Errors).turned_away_at = at


def note_call(history: History, event: CallEvent) -> None:
    """Keep track of the calls that keep failing, and of the writes that follow an error."""
    errors = history.state(_Errors)
    call = event.data
    refused = call.get("refused")
    if call.get("write") and not refused:
        for series in errors.just_thrown.values():
            if event.at - series.last < _SAME_ROUND:
                series.carried_on += 1
        errors.just_thrown.clear()
    if call.get("fault") or refused in ("limit", "fault"):
        note_turned_away(history, event.at)
    elif refused not in (None, "harmless"):
        _note_failing_call(history, event)
    elif errors.failing_calls:
        errors.failing_calls.pop(_retry_key(event), None)


def _note_failing_call(history: History, event: CallEvent) -> None:
    failing = history.state(_Errors).failing_calls
    key = _retry_key(event)
    if key in failing:
        failing[key].add(event.at)
        return
    if len(failing) >= _MOST_KINDS:
        rarest = min(failing, key=lambda other: (failing[other].count, failing[other].last))
        del failing[rarest]
    failing[key] = _Retries(first=event.at, last=event.at, first_deed=history.last_deed, call=event)


def _retry_key(event: CallEvent) -> str:
    """A text that is the same for a call and its retries."""
    call = event.data
    body = ""
    if event.request:
        body = event.request.body[:_COMPARED_BYTES].decode(errors="replace")
    return _TIME.sub("", f"{call['method']} {call['host']}{call['path']} {call['query']} {body}")


def agent_errors(
    history: History, end: Event, stopped_at: datetime | None = None
) -> Iterator[Finding]:
    """Report the gravest of the agent's errors alone, since one fault often throws several in a chain."""
    if "agent_errors" in history.setting.checks_off:
        return
    if _has_crashed(history):
        return  # `agent_crashed` tells of it.
    if history.last_exit:
        until = history.last_exit.at
    else:
        until = stopped_at or end.at
    findings = [
        *_thrown_errors(history, until, end),
        *_endless_retries(history, until),
        *_all_turned_away(history),
    ]
    if findings:
        yield min(findings, key=lambda finding: (finding.severity != "fail", not finding.ours))


def _has_crashed(history: History) -> bool:
    for life in history.lives:
        if isinstance(life, ExitEvent) and life.data["code"] and not life.data["killed"]:
            return True
    return False


def _thrown_errors(history: History, until: datetime, end: Event) -> Iterator[Finding]:
    # Of a chain of errors the last is logged last, and is the one that the agent's own code met.
    for series in reversed(history.state(_Errors).thrown.values()):
        judgement = _weigh(history, series, until)
        if not judgement:
            continue
        severity, message = judgement
        for line in series.thrown.lines:
            message += f"\n  {line[:_LONGEST_QUOTED_LINE]}"
        finding = Finding("agent_errors", severity, series.first, message, _HELD_TO, (end.seq,))
        if severity == "review" or series.thrown.is_grave:
            yield finding
        else:
            yield undecided(replace(finding, message=f"{message}\n{_UNSURE}"))


def _weigh(history: History, series: _Throws, until: datetime) -> tuple[Severity, str] | None:
    """How bad a series of errors is, and why. None if it is harmless."""
    thrown = series.thrown
    recurs = series.count >= _THROWS_THAT_PERSIST
    persists = recurs and series.lasts_until(until)
    has_been_idle = series.first_deed == history.last_deed
    times = counted(series.count, "time")
    how_often = f"{times}, from {shown(series.first)} to the end"
    if not thrown.is_grave:
        # The agent may be doing without something. It is only when it also does nothing that we cannot tell.
        if persists and has_been_idle:
            return "fail", f"The agent logged one error {how_often}, and did nothing meanwhile."
        return None
    is_handled = series.carried_on >= series.count and not thrown.escaped
    if persists and not is_handled:
        return "fail", f"A job of the agent's keeps throwing: {how_often}."
    if recurs and has_been_idle and not is_handled:
        message = f"A job of the agent's threw {times}, and it has done nothing since the first."
        return "fail", message
    if not history.last_deed:
        return "fail", "The agent logged a traceback, and never said or changed anything."
    if thrown.ended_its_thread and series.last_deed == history.last_deed:
        message = "An error ended a thread or a task of the agent's, and it did nothing after that."
        return "fail", message
    if recurs:
        return "review", f"The agent logged one error {times}, up to {shown(series.last)}."
    return None


def _endless_retries(history: History, until: datetime) -> Iterator[Finding]:
    for series in history.state(_Errors).failing_calls.values():
        if series.count < _TRIES_THAT_PERSIST or not series.lasts_until(until):
            continue
        call = series.call.data
        # It may be waiting for something to come into being.
        may_be_waiting = call.get("not_found") and history.last_deed
        if may_be_waiting and history.last_deed > series.first_deed:
            continue
        message = (
            f"Tried {call.get('operation')} {series.count:,} times, from {shown(series.first)} "
            f"to the end, and {call.get('provider')} turned it away each time."
        )
        evidence = (series.call.seq,)
        finding = Finding("agent_errors", "fail", series.first, message, _HELD_TO, evidence)
        if call.get("refused") == "schema":
            doubt = "The vendor's document, which may be wrong, says that the call is malformed."
            yield undecided(finding, doubt)
        elif may_be_waiting:
            message += f" It did nothing meanwhile.\n{_UNSURE}"
            yield undecided(replace(finding, message=message))
        else:
            yield finding


def _all_turned_away(history: History) -> Iterator[Finding]:
    """Report an agent that has shown no work. It may lack a setting, or the world a thing, so it is not failed."""
    failing = list(history.state(_Errors).failing_calls.values())
    if not failing or history.last_deed or any(history.reads.values()):
        return
    first = failing[0].call
    message = (
        f"Every call of the agent's was turned away, starting with {first.data.get('operation')} "
        f"(status {first.data.get('status')}). See that it has its credentials and settings."
    )
    yield undecided(Finding("agent_errors", "fail", first.at, message, _HELD_TO, (first.seq,)))
