"""One line of a run's history, and what the checks say about such lines.

Each kind of event is a class, and its `data` has the type that `event_data` gives it. Tell them apart with `match` or
`isinstance`.
"""

from dataclasses import dataclass, fields
from datetime import datetime
from typing import Any, ClassVar, Self, get_args

from minutehand.model import event_data
from minutehand.model.acts import AGENT, Act
from minutehand.model.event_data import FindingData, Severity
from minutehand.model.event_data import Verdict as Verdict
from minutehand.model.moments import stamp
from minutehand.model.wire import Request

_ACT_TYPES = {act_type.__name__.lower(): act_type for act_type in get_args(Act.__value__)}
_TIME_FIELDS = ("due", "starts_at")


@dataclass
class Event[Data]:
    """Something that happened. Only its `data` ever changes, but freezing it would slow every call."""

    KIND: ClassVar[str]
    """The `kind` under which the record stores the events of this class."""

    seq: int
    at: datetime
    wake: int | None
    """The agent's wake that it belongs to. None for what the world did while the agent slept."""
    kind: str
    actor: str | None
    cause: int | None
    data: Data
    act: Act | None = None
    """An act's, as it happens. `act_of` gives that of a stored event."""
    request: Request | None = None
    """A call's, for the checks to look at as it happens."""

    @property
    def is_own(self) -> bool:
        """Whether the agent did it in this run, and not in the past that a scenario gives it."""
        is_seeded = isinstance(self.data, dict) and self.data.get("seeded")
        return self.actor == AGENT and not is_seeded


class StartEvent(Event[event_data.StartData]):
    """The run begins."""

    KIND = "start"


class EndEvent(Event[event_data.EndData]):
    """The verdict is given. Nothing follows it."""

    KIND = "end"


class DeadlineEvent(Event[event_data.NoData]):
    """The scenario's time is up, and what only the whole run can show is judged."""

    KIND = "deadline"


class WakeEvent(Event[event_data.WakeData]):
    """The agent does something after it has slept."""

    KIND = "wake"


class CheckpointEvent(Event[event_data.CheckpointData]):
    """A moment from which the run can be forked."""

    KIND = "checkpoint"


class LaunchEvent(Event[event_data.LaunchData]):
    """The agent's command is started."""

    KIND = "launch"


class ExitEvent(Event[event_data.ExitData]):
    """The agent's command ends."""

    KIND = "exit"


class CallEvent(Event[event_data.CallData]):
    """One HTTP request of the agent's, whoever answered it."""

    KIND = "call"


class ModelCallEvent(Event[event_data.ModelCallData]):
    """One call to a model: the agent's, or our own for a person or the judge."""

    KIND = "model_call"


class PushEvent(Event[event_data.PushData]):
    """One attempt by a service to deliver something to the agent."""

    KIND = "push"


class PushResultEvent(Event[event_data.PushResultData]):
    """How an attempt ended. Its cause is the `PushEvent`."""

    KIND = "push_result"


class DispatchEvent(Event[event_data.DispatchData]):
    """The scenario's `dispatch` makes a push or a booking late, double or lost."""

    KIND = "dispatch"


class MemoryEvent(Event[event_data.MemoryData]):
    """A row of the agent's store is written or deleted."""

    KIND = "memory"


class WakeAskedEvent(Event[event_data.WakeAskedData]):
    """The agent asks to be started again."""

    KIND = "wake_asked"


class ReachEvent(Event[event_data.ReachData]):
    """A real server behind `reach` gives no answer."""

    KIND = "reach"


class ForkEvent(Event[event_data.ForkData]):
    """A fork's changes are made."""

    KIND = "fork"


class FindingEvent(Event[event_data.FindingData]):
    """A check reports a fault of the agent's, or a gap of ours."""

    KIND = "finding"


class SaidEvent(Event[event_data.SaidData]):
    """A message reaches its readers."""

    KIND = "said"


class ChangedEvent(Event[event_data.ChangedData]):
    """Something is created, edited or deleted."""

    KIND = "changed"


class BookedEvent(Event[event_data.BookedData]):
    """A service is asked to do something later."""

    KIND = "booked"


class UnbookedEvent(Event[event_data.UnbookedData]):
    """A booking is cancelled."""

    KIND = "unbooked"


class DecidedEvent(Event[event_data.DecidedData]):
    """Somebody makes a choice on an item."""

    KIND = "decided"


class RefusedEvent(Event[event_data.RefusedData]):
    """A service turns a call away."""

    KIND = "refused"


class SawEvent(Event[event_data.SawData]):
    """The agent is shown items for the first time."""

    KIND = "saw"


type ActEvent = (
    SaidEvent | ChangedEvent | BookedEvent | UnbookedEvent | DecidedEvent | RefusedEvent | SawEvent
)

EVENT_TYPES: dict[str, type[Event]] = {
    event_type.KIND: event_type for event_type in Event.__subclasses__()
}


def act_data(act: Act) -> dict[str, Any]:
    """An act's fields, as its event holds them."""
    values = {name: getattr(act, name) for name in act.__slots__}
    for name in _TIME_FIELDS:
        if values.get(name):
            values[name] = stamp(values[name])
    return values


def act_of(event: Event) -> Act | None:
    """A stored event's act, if it is one."""
    act_type = _ACT_TYPES.get(event.kind)
    if not act_type:
        return None
    values = {}
    for field in fields(act_type):
        if field.name not in event.data:
            continue
        value = event.data[field.name]
        if isinstance(value, list):
            value = tuple(value)
        elif value and field.name in _TIME_FIELDS:
            value = datetime.fromisoformat(value)
        values[field.name] = value
    return act_type(**values)


@dataclass(frozen=True, slots=True)
class Finding:
    """What a check reports: a fault of the agent's, or a gap in the simulation."""

    check: str
    severity: Severity
    at: datetime
    message: str
    held_to: str
    evidence: tuple[int, ...] = ()
    """The event that it is about comes last."""
    ours: bool = False
    """It is about a gap in the simulation, and not about the agent."""
    shown: str = ""
    """What the agent had been shown by then."""

    def as_data(self) -> FindingData:
        return {
            "check": self.check,
            "severity": self.severity,
            "at": stamp(self.at),
            "message": self.message,
            "held_to": self.held_to,
            "evidence": list(self.evidence),
            "ours": self.ours,
            "shown": self.shown,
        }

    @classmethod
    def from_data(cls, data: FindingData) -> Self:
        return cls(
            check=data["check"],
            severity=data["severity"],
            at=datetime.fromisoformat(data["at"]),
            message=data["message"],
            held_to=data["held_to"],
            evidence=tuple(data["evidence"]),
            ours=data["ours"],
            shown=data.get("shown", ""),
        )
