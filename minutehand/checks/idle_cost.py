"""Model calls on days when nothing happened. Days count from the run's start."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import chain

from minutehand.checks.phrases import counted
from minutehand.history.history import History
from minutehand.model.events import (
    ActEvent,
    CallEvent,
    DeadlineEvent,
    Event,
    Finding,
    ModelCallEvent,
)

_FEWEST_DAYS = 2
_FEWEST_CALLS = 10
"""Either is enough. One look around on one quiet day is no habit."""


@dataclass
class _Days:
    model_calls: dict[int, list[ModelCallEvent]] = field(default_factory=dict)
    busy: set[int] = field(default_factory=set)
    """Those on which the agent did or learnt something."""


def note_act(history: History, event: ActEvent) -> None:
    _note_busy_day(history, event)


def note_call(history: History, event: CallEvent) -> None:
    call = event.data
    # A write to a provider shows in its acts.
    writes_elsewhere = call.get("write") and not call.get("provider")
    if call.get("news") or writes_elsewhere:
        _note_busy_day(history, event)


def note_model_call(history: History, event: ModelCallEvent) -> None:
    if event.is_own:
        day = _day_of(history, event)
        history.state(_Days).model_calls.setdefault(day, []).append(event)


def _note_busy_day(history: History, event: Event) -> None:
    if event.is_own:
        history.state(_Days).busy.add(_day_of(history, event))


def _day_of(history: History, event: Event) -> int:
    return (event.at - history.setting.scenario.starts_at).days


def idle_cost(history: History, end: DeadlineEvent) -> Iterator[Finding]:
    """Report a habit of calling the model on days with no news and no act."""
    days = history.state(_Days)
    idle_days = [calls for day, calls in days.model_calls.items() if day not in days.busy]
    calls = list(chain.from_iterable(idle_days))
    if len(idle_days) < _FEWEST_DAYS and len(calls) < _FEWEST_CALLS:
        return
    message = (
        f"Made {counted(len(calls), 'model call')} on {counted(len(idle_days), 'day')} "
        "when it did and learnt nothing."
    )
    inputs = [call.data["input_tokens"] for call in calls if call.data["input_tokens"]]
    if inputs:
        message += f" They took {sum(inputs):,} input tokens."
        if inputs[-1] >= 2 * inputs[0]:
            message += f" Input per call grew from {inputs[0]:,} to {inputs[-1]:,} tokens."
    held_to = "a day with no news and no act needs no model (built in)"
    evidence = (calls[0].seq, calls[-1].seq)
    yield Finding("idle_cost", "review", calls[-1].at, message, held_to, evidence)
