"""What a parent's record says comes next, and whether a request or an event is one of those things."""

import json
import re
from asyncio import Future
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cached_property
from itertools import takewhile

from minutehand.model.acts import AGENT
from minutehand.model.events import Event
from minutehand.model.wire import REDACTED, Request
from minutehand.record.jitter import without_jitter
from minutehand.record.reader import Reader
from minutehand.record.redact import Redactor, fills_in

_MEANING = {
    "said": ("provider", "where", "text"),
    "changed": ("provider", "how", "title", "state"),
    "booked": ("provider", "text"),
    "unbooked": ("provider",),
    "decided": ("provider", "choice"),
    "memory": ("op", "collection", "key", "value"),
    "exit": ("code", "killed"),
}
"""The events, beside calls, that must happen again, and the data that tells one from another."""


@dataclass(frozen=True)
class Wording:
    """A request as the record spells it. Headers do not count: they hold versions, signatures and trace ids."""

    target: str
    body: str
    boundary: str = ""
    as_sent: "Wording | None" = field(default=None, compare=False, repr=False)
    """With its secrets. The parent's run may have known more of them, or fewer."""

    @classmethod
    def of(cls, request: Request, redactor: Redactor) -> "Wording":
        target = _target(request.method, request.host, request.path, request.query)
        body = request.body.decode(errors="surrogateescape")
        boundary = _boundary(request.headers.get("content-type", ""))
        as_sent = cls(target, body, boundary)
        hidden = cls(redactor.text(target), redactor.text(body), boundary, as_sent)
        if hidden == as_sent:
            return as_sent
        return hidden

    @cached_property
    def loose(self) -> str:
        """An id in the path says what is acted on, so only the rest may differ by chance."""
        path, mark, query = self.target.partition("?")
        if self.boundary:
            body = self.body.replace(self.boundary, "boundary")
        else:
            body = self.body
        return path + without_jitter(f"{mark}{query} {body}".rstrip())

    def may_be(self, other: "Wording") -> bool:
        """Whether this one, from the record, is that one."""
        return _stands_for(self.loose, other.loose) or bool(
            other.as_sent and self.may_be(other.as_sent)
        )


class Cue:
    """One recorded event."""

    def __init__(self, event: Event, record: Reader) -> None:
        self.event = event
        self.seq = event.seq
        self.at = event.at
        self._record = record
        self.is_call = is_call(event)
        self.required = self.is_call or event.kind in _MEANING
        self.turn: Future[bool] | None = None
        """Set while a request stands for it. True when its turn has come; False to answer it out of turn."""

    @property
    def is_released(self) -> bool:
        return bool(self.turn and self.turn.done())

    def request(self) -> Request:
        return self._record.request(self.event)

    @cached_property
    def wording(self) -> Wording:
        data = self.event.data
        body = self._record.body(data["request_body"]).decode(errors="surrogateescape")
        boundary = _boundary(data["request_headers"].get("content-type", ""))
        return Wording(
            _target(data["method"], data["host"], data["path"], data["query"]), body, boundary
        )


class Tape:
    def __init__(self, cues: Iterable[Cue], redactor: Redactor) -> None:
        self.pending = deque(cues)
        self.last_taken = 0
        """The latest of the parent's events that matter which has happened again."""
        self._redactor = redactor

    def next_required(self) -> Cue | None:
        return next((cue for cue in self.pending if cue.required), None)

    def find_call(self, wording: Wording, until: datetime) -> Cue | None:
        def free() -> Iterator[Cue]:
            return (cue for cue in self._until(until) if cue.is_call and not cue.turn)

        same = (cue for cue in free() if cue.wording == wording)
        return next(same, None) or next(
            (cue for cue in free() if cue.wording.may_be(wording)), None
        )

    def find_write(self, request: Request, until: datetime) -> Cue | None:
        """The first of the writes that a request to the store makes, if it makes any."""
        try:
            collection, key, _ = json.loads(request.body)["writes"][0]
        except (ValueError, LookupError, TypeError):
            return None
        free = (cue for cue in self._until(until) if cue.event.kind == "memory" and not cue.turn)
        in_collection = (cue for cue in free if cue.event.data["collection"] == collection)
        return next(
            (cue for cue in in_collection if fills_in(cue.event.data["key"], str(key))), None
        )

    def take(self, event: Event, slack: timedelta) -> bool:
        """Strike an event off. False if it is one that matters, and the parent had none like it by then."""
        alike = (cue for cue in self._until(event.at + slack) if cue.event.kind == event.kind)
        if is_call(event):
            released = (cue for cue in alike if cue.is_released)
            cue = next(
                (cue for cue in released if fills_in(cue.event.data["host"], event.data["host"])),
                None,
            )
        elif event.kind in _MEANING:
            cue = next((cue for cue in alike if self._means_the_same(cue, event)), None)
        else:
            # Where a wake ends, or a push is acknowledged, is a race. These are struck off only while they are next.
            leading = takewhile(lambda cue: not cue.required, self._until(event.at + slack))
            cue = next((cue for cue in leading if cue.event.kind == event.kind), None)
            if cue:
                self.pending.remove(cue)
            return True
        if cue:
            self.last_taken = max(self.last_taken, cue.seq)
        if cue and cue is self.next_required():
            while self.pending.popleft() is not cue:
                pass
        elif cue:
            self.pending.remove(cue)
        return bool(cue)

    def told(self, event: Event) -> str:
        """An event's meaning, as the record would spell it."""
        return meaning(
            replace(
                event, data=json.loads(self._redactor.document(json.dumps(event.data, default=str)))
            )
        )

    def _means_the_same(self, cue: Cue, event: Event) -> bool:
        recorded = without_jitter(meaning(cue.event))
        if _stands_for(recorded, without_jitter(meaning(event))):
            return True
        return REDACTED in recorded and _stands_for(recorded, without_jitter(self.told(event)))

    def _until(self, moment: datetime) -> Iterator[Cue]:
        return takewhile(lambda cue: cue.at <= moment, self.pending)


def is_call(event: Event) -> bool:
    return event.kind in ("call", "model_call") and event.actor == AGENT


def meaning(event: Event) -> str:
    values = {key: event.data.get(key) for key in _MEANING[event.kind]}
    return f"{event.kind} by {event.actor or 'the world'}: {json.dumps(values, ensure_ascii=False, sort_keys=True)}"


def contrast(recorded: str, live: str) -> str:
    """Two lines that show where two texts differ."""
    start = _shared(recorded, live)
    tail = _shared(recorded[start:][::-1], live[start:][::-1])
    if start < 120:
        first = 0
    else:
        first = start - 60

    def excerpt(text: str) -> str:
        last = min(len(text) - tail + 60, first + 500)
        return "…" * bool(first) + text[first:last].replace("\n", "\\n") + "…" * (last < len(text))

    return f"  recorded: {excerpt(recorded)}\n  now:      {excerpt(live)}"


def _stands_for(recorded: str, live: str) -> bool:
    return recorded == live or fills_in(recorded, live, within_quotes=True)


def _shared(one: str, other: str) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))


def _target(method: str, host: str, path: str, query: str) -> str:
    return f"{method} {host}{path}" + (f"?{query}" if query else "")


def _boundary(content_type: str) -> str:
    found = re.search(r'boundary="?([^";]+)', content_type)
    if found:
        return found[1]
    return ""
