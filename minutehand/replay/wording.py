"""Requests and events as text, by which a recorded one is compared with one that is happening now."""

import json
import re
from dataclasses import dataclass, field
from functools import cached_property

from minutehand.model.event_data import ExchangeData
from minutehand.model.events import (
    BookedEvent,
    ChangedEvent,
    DecidedEvent,
    Event,
    ExitEvent,
    MemoryEvent,
    SaidEvent,
    UnbookedEvent,
)
from minutehand.model.wire import Request
from minutehand.record.jitter import without_jitter
from minutehand.record.redact import Redactor, fills_in

TELLING_KEYS: dict[type[Event], tuple[str, ...]] = {
    SaidEvent: ("provider", "where", "text"),
    ChangedEvent: ("provider", "how", "title", "state"),
    BookedEvent: ("provider", "text"),
    UnbookedEvent: ("provider",),
    DecidedEvent: ("provider", "choice"),
    MemoryEvent: ("op", "collection", "key", "value"),
    ExitEvent: ("code", "killed"),
}
"""The events, beside calls, that must happen again, and the data that tells one from another."""
_CONTEXT_LENGTH = 60
_EXCERPT_LENGTH = 500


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
        redacted = cls(redactor.text(target), redactor.text(body), boundary, as_sent)
        if redacted == as_sent:
            return as_sent
        return redacted

    @classmethod
    def of_recorded(cls, call: ExchangeData, body: bytes) -> "Wording":
        target = _target(call["method"], call["host"], call["path"], call["query"])
        boundary = _boundary(call["request_headers"].get("content-type", ""))
        return cls(target, body.decode(errors="surrogateescape"), boundary)

    @cached_property
    def loose(self) -> str:
        """Without what may differ by chance. An id in the path says what is acted on, so the path stays."""
        path, question_mark, query = self.target.partition("?")
        body = self.body
        if self.boundary:
            body = body.replace(self.boundary, "boundary")
        return path + without_jitter(f"{question_mark}{query} {body}".rstrip())

    def may_be(self, live: "Wording") -> bool:
        """Whether this one, from the record, stands for that one."""
        if stands_for(self.loose, live.loose):
            return True
        return live.as_sent is not None and self.may_be(live.as_sent)


def meaning(event: Event) -> str:
    """What tells an event from others of its kind, as one line."""
    values = {key: event.data.get(key) for key in TELLING_KEYS[type(event)]}
    text = json.dumps(values, ensure_ascii=False, sort_keys=True)
    return f"{event.kind} by {event.actor or 'the world'}: {text}"


def stands_for(recorded: str, live: str) -> bool:
    """Whether two texts are equal, where a mark in the recorded one stands for any secret."""
    return recorded == live or fills_in(recorded, live, within_quotes=True)


def contrast(recorded: str, live: str) -> str:
    """Two lines that show where two texts differ."""
    same_start = _shared_length(recorded, live)
    same_end = _shared_length(recorded[same_start:][::-1], live[same_start:][::-1])
    first = 0
    if same_start >= 2 * _CONTEXT_LENGTH:
        first = same_start - _CONTEXT_LENGTH

    def excerpt(text: str) -> str:
        last = min(len(text) - same_end + _CONTEXT_LENGTH, first + _EXCERPT_LENGTH)
        shown = text[first:last].replace("\n", "\\n")
        if first:
            shown = f"…{shown}"
        if last < len(text):
            shown = f"{shown}…"
        return shown

    return f"  recorded: {excerpt(recorded)}\n  now:      {excerpt(live)}"


def _shared_length(first: str, second: str) -> int:
    """For how many characters two texts start alike."""
    shortest = min(len(first), len(second))
    for place in range(shortest):
        if first[place] != second[place]:
            return place
    return shortest


def _target(method: str, host: str, path: str, query: str) -> str:
    if query:
        return f"{method} {host}{path}?{query}"
    return f"{method} {host}{path}"


def _boundary(content_type: str) -> str:
    found = re.search(r'boundary="?([^";]+)', content_type)
    return found[1] if found else ""
