"""One line of a run's history, and what the checks say about such lines."""

from dataclasses import asdict, dataclass, fields
from datetime import datetime
from typing import Any, Literal, Self, get_args

from minutehand.model.acts import AGENT, Act
from minutehand.model.moments import stamp
from minutehand.model.wire import Request

type Severity = Literal["fail", "review", "note"]
type Verdict = Literal["passed", "failed", "inconclusive"]

_ACTS = {kind.__name__.lower(): kind for kind in get_args(Act.__value__)}
_TIMES = ("due", "starts_at")


@dataclass(slots=True)
class Event:
    """Never changed but for its `data`. Freezing it would slow every call."""

    seq: int
    at: datetime
    wake: int | None
    """The agent's wake that it belongs to. None for what the world did while the agent slept."""
    kind: str
    """An act's name in lower case, or `start`, `wake`, `call`, `checkpoint`, `exit`, `finding`, `end` and so on."""
    actor: str | None
    cause: int | None
    data: dict[str, Any]
    """JSON. Keys are only ever added."""
    act: Act | None = None
    request: Request | None = None
    """A call's, for the checks to look at as it happens."""

    @property
    def is_own(self) -> bool:
        """The agent did it in this run, and not in the past that a scenario gives it."""
        return self.actor == AGENT and not self.data.get("seeded")


def act_data(act: Act) -> dict[str, Any]:
    values = {name: getattr(act, name) for name in act.__slots__}
    return values | {name: stamp(values[name]) for name in _TIMES if values.get(name)}


def act_of(event: Event) -> Act | None:
    """A stored event's act, if it is one."""
    if not (kind := _ACTS.get(event.kind)):
        return None
    values = {field.name: event.data[field.name] for field in fields(kind) if field.name in event.data}
    times = {name: datetime.fromisoformat(values[name]) for name in _TIMES if values.get(name)}
    return kind(**{name: tuple(it) if isinstance(it, list) else it for name, it in values.items()} | times)


@dataclass(frozen=True, slots=True)
class Finding:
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

    def as_data(self) -> dict[str, Any]:
        return {**asdict(self), "at": stamp(self.at), "evidence": list(self.evidence)}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        return cls(**data | {"at": datetime.fromisoformat(data["at"]), "evidence": tuple(data["evidence"])})
