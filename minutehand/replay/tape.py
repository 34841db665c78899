"""What a parent's record says comes next, and whether a request or an event is one of those things."""

import asyncio
import json
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from datetime import datetime, timedelta
from functools import cached_property

from minutehand.model.acts import AGENT
from minutehand.model.events import CallEvent, CheckpointEvent, Event, MemoryEvent, ModelCallEvent
from minutehand.model.wire import REDACTED, Request
from minutehand.record.jitter import without_jitter
from minutehand.record.reader import Reader
from minutehand.record.redact import Redactor, fills_in
from minutehand.replay.wording import TELLING_KEYS, Wording, meaning, stands_for


class Cue:
    """One recorded event. A request that stands for it claims it, and waits until it is released."""

    def __init__(self, event: Event, record: Reader) -> None:
        self.event = event
        self.seq = event.seq
        self.at = event.at
        self.is_call = is_call(event)
        self.required = self.is_call or type(event) in TELLING_KEYS
        """It must happen again."""
        self.turn: asyncio.Future[bool] | None = None
        """Set while it is claimed. True when its turn has come; False to answer it out of turn."""
        self._record = record

    def claim(self) -> None:
        self.turn = asyncio.get_running_loop().create_future()

    def unclaim(self) -> None:
        self.turn = None

    def release(self, in_turn: bool = True) -> None:
        assert self.turn
        self.turn.set_result(in_turn)

    @property
    def is_waiting(self) -> bool:
        return self.turn is not None and not self.turn.done()

    @property
    def is_released(self) -> bool:
        return self.turn is not None and self.turn.done()

    def request(self) -> Request:
        return self._record.request(self.event)

    @cached_property
    def wording(self) -> Wording:
        body = self._record.body(self.event.data["request_body"])
        return Wording.of_recorded(self.event.data, body)


class Tape:
    """The recorded events that have yet to happen again, in order."""

    def __init__(self, cues: Iterable[Cue], redactor: Redactor) -> None:
        self.pending = deque(cues)
        self.last_taken = 0
        """The latest of the parent's required events that has happened again."""
        self._redactor = redactor

    def next_required(self) -> Cue | None:
        for cue in self.pending:
            if cue.required:
                return cue
        return None

    def next_but_checkpoints(self) -> Cue | None:
        for cue in self.pending:
            if not isinstance(cue.event, CheckpointEvent):
                return cue
        return None

    def find_call(self, wording: Wording, until: datetime) -> Cue | None:
        """The first unclaimed call that is worded the same, or else the first that may be."""
        for cue in self._unclaimed_calls(until):
            if cue.wording == wording:
                return cue
        for cue in self._unclaimed_calls(until):
            if cue.wording.may_be(wording):
                return cue
        return None

    def find_write(self, request: Request, until: datetime) -> Cue | None:
        """The first of the writes that a request to the store makes, if it makes any."""
        try:
            collection, key, _ = json.loads(request.body)["writes"][0]
        except (ValueError, LookupError, TypeError):
            return None
        for cue in self._until(until):
            if isinstance(cue.event, MemoryEvent) and not cue.turn:
                row = cue.event.data
                if row["collection"] == collection and fills_in(row["key"], str(key)):
                    return cue
        return None

    def take(self, event: Event, slack: timedelta) -> bool:
        """Strike an event off. False if it is a required one, and the parent had none like it by then."""
        until = event.at + slack
        if not is_call(event) and type(event) not in TELLING_KEYS:
            self._take_if_next(event, until)
            return True
        cue = self._cue_for(event, until)
        if not cue:
            return False
        self.last_taken = max(self.last_taken, cue.seq)
        if cue is self.next_required():
            while self.pending[0] is not cue:
                self.pending.popleft()
        self.pending.remove(cue)
        return True

    def meaning_as_recorded(self, event: Event) -> str:
        """An event's meaning, as the record would spell it."""
        redacted = self._redactor.document(json.dumps(event.data, default=str))
        return meaning(replace(event, data=json.loads(redacted)))

    def _take_if_next(self, event: Event, until: datetime) -> None:
        """Where a wake ends, or a push is acknowledged, is a race. Such events are struck off only while next."""
        for cue in self._until(until):
            if cue.required:
                return
            if type(cue.event) is type(event):
                self.pending.remove(cue)
                return

    def _cue_for(self, event: Event, until: datetime) -> Cue | None:
        for cue in self._until(until):
            if type(cue.event) is not type(event):
                continue
            if is_call(event):
                if cue.is_released and fills_in(cue.event.data["host"], event.data["host"]):
                    return cue
            elif self._means_the_same(cue, event):
                return cue
        return None

    def _means_the_same(self, cue: Cue, event: Event) -> bool:
        recorded = without_jitter(meaning(cue.event))
        if stands_for(recorded, without_jitter(meaning(event))):
            return True
        if REDACTED not in recorded:
            return False
        return stands_for(recorded, without_jitter(self.meaning_as_recorded(event)))

    def _unclaimed_calls(self, until: datetime) -> Iterator[Cue]:
        return (cue for cue in self._until(until) if cue.is_call and not cue.turn)

    def _until(self, moment: datetime) -> Iterator[Cue]:
        for cue in self.pending:
            if cue.at > moment:
                return
            yield cue


def is_call(event: Event) -> bool:
    """Whether it is a request of the agent's."""
    return isinstance(event, CallEvent | ModelCallEvent) and event.actor == AGENT
