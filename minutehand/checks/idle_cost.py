"""Model calls on days when nothing happened. Days count from the run's start."""

from collections.abc import Iterator

from minutehand.checks.phrases import counted
from minutehand.history.history import History
from minutehand.model.events import Event, Finding

_FEWEST_DAYS = 2
_FEWEST_CALLS = 10
"""Either is enough. One look around on one quiet day is no habit."""


def keep_count(history: History, event: Event) -> tuple[()]:
    """Note a model call of the agent's, or a day on which it did or learnt something."""
    data = event.data
    if not event.is_own:
        return ()
    day = (event.at - history.setting.scenario.starts_at).days
    if event.kind == "model_call":
        history.notes("model calls").setdefault(day, []).append(event)
    elif event.act or data.get("news") or (data.get("write") and not data.get("provider")):
        history.notes("busy days")[day] = None
    return ()


def idle_cost(history: History, event: Event) -> Iterator[Finding]:
    days = {
        day: calls
        for day, calls in history.notes("model calls").items()
        if day not in history.notes("busy days")
    }
    calls = [call for some in days.values() for call in some]
    if len(days) < _FEWEST_DAYS and len(calls) < _FEWEST_CALLS:
        return
    message = f"Made {counted(len(calls), 'model call')} on {counted(len(days), 'day')} when it did and learnt nothing."
    inputs = [tokens for call in calls if (tokens := call.data["input_tokens"])]
    if inputs:
        message += f" They took {sum(inputs):,} input tokens."
        if inputs[-1] >= 2 * inputs[0]:
            message += f" Input per call grew from {inputs[0]:,} to {inputs[-1]:,} tokens."
    held_to = "a day with no news and no act needs no model (built in)"
    yield Finding(
        "idle_cost", "review", calls[-1].at, message, held_to, (calls[0].seq, calls[-1].seq)
    )
