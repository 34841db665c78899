"""What `explain` and `diff` say."""

from dataclasses import asdict, dataclass
from datetime import datetime
from typing import Any

from minutehand.model.events import Finding, Verdict
from minutehand.model.moments import stamp
from minutehand.model.report import StoryLine


@dataclass(frozen=True, slots=True)
class Wake:
    seq: int
    at: datetime
    reason: str
    cause: StoryLine | None

    def as_data(self) -> dict[str, Any]:
        return {
            "seq": self.seq,
            "at": stamp(self.at),
            "reason": self.reason,
            "cause": _data(self.cause),
        }


@dataclass(frozen=True, slots=True)
class Read:
    """Something that another did, and the event in which it first reached the agent."""

    line: StoryLine
    seen_seq: int
    seen_at: datetime

    def as_data(self) -> dict[str, Any]:
        return self.line.as_data() | {"seen_seq": self.seen_seq, "seen_at": stamp(self.seen_at)}


@dataclass(frozen=True, slots=True)
class ModelCall:
    seq: int
    model: str | None
    prompt: str
    """Its last message."""
    answer: str


@dataclass(frozen=True, slots=True)
class OwnSpan:
    """One of the agent's OpenTelemetry spans."""

    name: str
    depth: int
    seconds: float
    status: str
    is_open: bool
    """The event happened inside it."""
    attributes: dict[str, Any]


@dataclass(frozen=True, kw_only=True)
class Explanation:
    run_id: str
    event: StoryLine
    cause: StoryLine | None
    """The call that made an act, the ask that a reply answers, or the booking that sent a message."""
    woke: Wake | None
    """The wake in which the agent decided on it. None for what the world did."""
    read: list[Read]
    unread: list[StoryLine]
    """What others had done by then that had not reached the agent."""
    steps: list[StoryLine]
    """What the agent did earlier in that wake."""
    model_call: ModelCall | None
    spans: list[OwnSpan]
    """Those of that wake, up to the event."""
    followed: list[StoryLine]
    findings: list[Finding]
    checkpoint: int | None
    """The last one before it, from which a fork can play it otherwise."""

    def as_data(self) -> dict[str, Any]:
        lists = ("read", "unread", "steps", "followed", "findings")
        return {
            "run_id": self.run_id,
            **{name: _data(getattr(self, name)) for name in ("event", "cause", "woke")},
            **{name: [one.as_data() for one in getattr(self, name)] for name in lists},
            "model_call": self.model_call and asdict(self.model_call),
            "spans": [asdict(span) for span in self.spans],
            "checkpoint": self.checkpoint,
        }


@dataclass(frozen=True, kw_only=True)
class Side:
    """What one of two runs has that the other lacks."""

    run_id: str
    verdict: Verdict
    changes: list[str]
    """What its forks changed, in words."""
    lines: list[StoryLine]
    """Its story from where the two part."""
    findings: list[Finding]

    def as_data(self) -> dict[str, Any]:
        lists = {
            name: [one.as_data() for one in getattr(self, name)] for name in ("lines", "findings")
        }
        return {"run_id": self.run_id, "verdict": self.verdict, "changes": self.changes, **lists}


@dataclass(frozen=True, kw_only=True)
class Difference:
    shared: int
    """How many lines of story come before the two part."""
    parts_at: datetime | None
    """None if they tell the same story."""
    a: Side
    b: Side

    @property
    def same(self) -> bool:
        return self.a.verdict == self.b.verdict and not (
            self.parts_at or self.a.findings or self.b.findings
        )

    def as_data(self) -> dict[str, Any]:
        parts_at = self.parts_at and stamp(self.parts_at)
        return {
            "same": self.same,
            "shared": self.shared,
            "parts_at": parts_at,
            "a": _data(self.a),
            "b": _data(self.b),
        }


def _data(part: StoryLine | Wake | Side | None) -> dict[str, Any] | None:
    if not part:
        return None
    return part.as_data()
