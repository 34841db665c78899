"""Numbers each event, and hands it to the history, the record, the checks and whoever listens."""

from collections.abc import Callable, Iterable
from datetime import datetime
from typing import Any

from minutehand.checks.registry import judge
from minutehand.files.setting import Setting
from minutehand.history.history import History
from minutehand.model.acts import AGENT, Act
from minutehand.model.events import EVENT_TYPES, Event, Finding, Verdict
from minutehand.model.state import State
from minutehand.model.verdict import excuses_what_follows, verdict_of, weighed
from minutehand.model.wire import Request
from minutehand.record.writer import Writer

type Witness = Callable[[Finding | None], Iterable[Finding]]
"""Knows of gaps that may yet close. It declares those still open before a failure is entered, or the verdict given."""


class Journal:
    def __init__(self, setting: Setting, state: State, record: Writer) -> None:
        self.history = History(setting)
        self.findings: list[Finding] = []
        self.listeners: list[Callable[[Event], object]] = []
        self.witnesses: list[Witness] = []
        self.now = setting.scenario.starts_at
        self.seq = 0
        self.wake: int | None = None
        """The wake that is going on."""
        self._wakes = 0
        self._excuse: str | None = None
        """The first gap from which a failure could follow."""
        self._state = state
        self._record = record

    def add(
        self,
        kind: str,
        data: Any,
        *,
        actor: str | None = None,
        cause: int | None = None,
        act: Act | None = None,
        at: datetime | None = None,
        request: Request | None = None,
    ) -> Event:
        self.seq += 1
        event = EVENT_TYPES[kind](
            self.seq, at or self.now, self.wake, kind, actor, cause, data, act, request
        )
        self.history.take(event)
        self._record.event(event)
        for finding in list(judge(self.history, event)):
            self.find(finding, cause=event.seq)
        for listener in self.listeners:
            listener(event)
        return event

    def find(self, finding: Finding, cause: int | None = None) -> None:
        """Enter a finding, weighed against the gaps that came before it."""
        if finding.severity == "fail":
            self._hear_witnesses(finding)
            finding = weighed(finding, self._excuse or self._failed_model_call())
        self._keep(finding, self.seq + 1)
        self.add("finding", finding.as_data(), cause=cause)

    def verdict(self) -> Verdict:
        self._hear_witnesses(None)
        return verdict_of(self.findings)

    def begin_wake(self, reason: str, cause: int | None = None) -> None:
        if self.wake is None:
            self._wakes += 1
            self.wake = self._wakes
            self.add("wake", {"reason": reason}, actor=AGENT, cause=cause)

    def end_wake(self) -> None:
        if self.wake is not None:
            self.checkpoint()
            self.wake = None

    def checkpoint(self) -> None:
        """The state at a checkpoint is that of the rows with a lower `seq`."""
        self._record.changes(self.seq, self._state.take_changes())
        self.add("checkpoint", {"after_wake": self._wakes})

    def recall(self, event: Event) -> None:
        """Take in an earlier run's event. The checks see it for their notes; its findings follow as recorded."""
        self.seq, self.now, self._wakes = (
            event.seq,
            max(self.now, event.at),
            event.wake or self._wakes,
        )
        self.history.take(event)
        list(judge(self.history, event))
        if event.kind == "finding":
            self._keep(Finding.from_data(event.data), event.seq)

    def commit(self) -> None:
        self._record.changes(self.seq, self._state.take_changes())
        self._record.commit()

    def _keep(self, finding: Finding, seq: int) -> None:
        self.findings.append(finding)
        if not self._excuse and excuses_what_follows(finding):
            self._excuse = f"a gap of ours, {finding.check} (#{seq})"

    def _hear_witnesses(self, failure: Finding | None) -> None:
        for witness in self.witnesses:
            for gap in list(witness(failure)):
                self.find(gap)

    def _failed_model_call(self) -> str | None:
        failed = self.history.failed_model_calls
        if not failed:
            return None
        return f"a model call that failed (#{failed[-1].seq})"
