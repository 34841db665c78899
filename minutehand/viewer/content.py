"""What the page shows, as JSON."""

import json
import math
from datetime import datetime, time, timedelta
from itertools import islice
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from minutehand.commands import read
from minutehand.commands.explain import explain_among
from minutehand.model.errors import CannotRun
from minutehand.model.events import (
    CallEvent,
    ChangedEvent,
    DecidedEvent,
    Event,
    FindingEvent,
    ForkEvent,
    LaunchEvent,
    MemoryEvent,
    ModelCallEvent,
    PushEvent,
    PushResultEvent,
    SaidEvent,
)
from minutehand.model.moments import stamp
from minutehand.model.working_time import DAY, Hours
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader
from minutehand.record.report import unexercised
from minutehand.record.story import STORY_EVENTS, Teller

FIRST_PAGE = 1_000
LATER_PAGES = 10_000
"""In events. The page is drawn from the first, however long the run."""
MAX_ROWS = 5_000
MAX_BODY = 100_000
_FIRST_FINDINGS = 200
_MAX_TEXT = 500
_MAX_SHADED = timedelta(days=800)
_LABELS = ("provider", "seeded", "is_ask", "is_follow_up", "is_reply", "ask_seq", "intent")
_SHOWN: dict[type[Event], tuple[str, ...]] = {
    SaidEvent: (*_LABELS, "where", "place", "to", "thread_of", "buttons", "booking"),
    ChangedEvent: _LABELS,
    DecidedEvent: _LABELS,
    MemoryEvent: ("op", "collection", "key", "value", "seeded"),
    ModelCallEvent: ("side", "model", "input_tokens", "output_tokens"),
    FindingEvent: ("check", "severity", "at", "message", "held_to", "evidence", "ours"),
}
"""Of each kind's data, what the page needs before the event is opened."""

type Json = dict[str, Any]


class HeldEvents:
    """The events of the run that was last looked into. A record only grows, so a click reads just what is new."""

    def __init__(self) -> None:
        self._held: tuple[object, dict[int, Event]] = (None, {})

    def of(self, record: Reader) -> dict[int, Event]:
        """All of the record's events, by their numbers."""
        # A removed run's id may be drawn again.
        run = (record.path, record.meta.get("created_at"))
        held_run, events = self._held
        if held_run != run:
            events = {}
        last_seq = next(reversed(events), 0)
        new = {event.seq: event for event in record.events(after=last_seq)}
        if new:
            events = events | new  # A copy, since another request may be reading the old one.
        self._held = (run, events)
        return events


def outline(run: str, state: Path | None) -> Json:
    """All of a run that does not grow with its events."""
    with read.open_run(run, state) as record:
        run_id = record.path.stem
        # Asked first, so that a run which ends meanwhile is not taken for a killed one.
        is_running = RunFolder(state).is_running(run_id)
        overview = record.overview()
        if not overview["reached"]:
            nothing = "nothing yet" if is_running else "nothing"
            raise CannotRun(f"Run {run_id} holds {nothing}.")
        if overview["verdict"]:
            status = "finished"
        elif is_running:
            status = "running"
        else:
            status = "killed"
        teller = Teller(record)
        findings = islice(record.events_of(FindingEvent), _FIRST_FINDINGS)
        return {
            **overview,
            "run_id": run_id,
            "status": status,
            "counts": record.counts(),
            "people": _people(record, overview),
            "findings": [_entry(finding, teller) for finding in findings],
            "unexercised": unexercised(record),
            "state": str(state) if state else None,
        }


def feed(record: Reader, after: int) -> Json:
    """A page of events. Ask again from its last one while there is `more`, or while the run goes on."""
    size = LATER_PAGES if after else FIRST_PAGE
    teller = Teller(record)
    events = list(islice(record.events(after=after), size))
    story_events: list[Event] = [event for event in events if isinstance(event, STORY_EVENTS)]
    # The story leaves out the first launch, so it must know of one that came before this page.
    first_launch = next(record.events_of(LaunchEvent), None)
    if first_launch and first_launch.seq <= after:
        story_events.insert(0, first_launch)
    in_story = {line.seq for line in teller.story(story_events)}

    entries = []
    for event in events:
        entry = _entry(event, teller)
        entry["story"] = event.seq in in_story
        entries.append(entry)
    return {"events": entries, "more": len(events) == size}


def detail(record: Reader, events: dict[int, Event], seq: int) -> Json:
    """An event's explanation, and the request and response that it is or that made it."""
    event = events[seq]
    cause = events.get(event.cause or 0)
    exchange = None
    if "request_body" in event.data:
        exchange = _exchange(record, event)
    elif cause and "request_body" in cause.data:
        exchange = _exchange(record, cause)
    data = {
        key: value for key, value in event.data.items() if not key.endswith(("_body", "_headers"))
    }
    explanation = explain_among(events, seq, record)
    return {**explanation.as_data(), "data": data, "exchange": exchange}


def answer(record: Reader, sql: str) -> Json:
    """The result of a query."""
    result = record.query(sql, most_rows=MAX_ROWS)
    rows = []
    for row in result.rows:
        rows.append([_cell(value) for value in row])
    return {"columns": result.columns, "rows": rows}


def as_json(content: Any) -> str:
    """Compact JSON, which is safe inside a `script` element too."""
    return json.dumps(content, separators=(",", ":")).replace("<", "\\u003c")


def _entry(event: Event, teller: Teller) -> Json:
    """What the page lists of an event before it is opened."""
    entry = {"seq": event.seq, "at": stamp(event.at), "kind": event.kind, "actor": event.actor}
    if isinstance(event, CallEvent):
        call = event.data
        called = call.get("operation") or f"{call['method']} {call['host']}{call['path']}"
        entry["who"] = call.get("provider") or ""
        entry["text"] = f"{called} → {call.get('status', 'no response')}"
        return entry
    line = teller.line(event)
    keys = _SHOWN.get(type(event), ())
    data = {key: event.data[key] for key in keys if key in event.data}
    if isinstance(event, SaidEvent):
        text = event.data["text"]
    elif isinstance(event, ForkEvent):
        text = line.text[:_MAX_TEXT]
    else:
        text = line.text.removeprefix("(").removesuffix(")")[:_MAX_TEXT]
    return {**entry, "who": line.who, "text": text, "people": line.people, "data": data}


def _exchange(record: Reader, event: Event) -> Json:
    """The request and response of a call, a model call or a push."""
    data = dict(event.data)
    if isinstance(event, PushEvent):
        for result in record.events_of(PushResultEvent):
            if result.cause == event.seq:
                data.update(result.data)
                break
    address = data.get("target")
    if not address:
        address = data["host"] + data["path"]
        if data["query"]:
            address += f"?{data['query']}"
    exchange = {
        "seq": event.seq,
        "method": data["method"],
        "address": address,
        "status": data.get("status"),
    }
    for side in ("request", "response"):
        body = record.body(data.get(f"{side}_body"))
        exchange[side] = {"headers": data.get(f"{side}_headers", {}), "body": _text(body)}
    return exchange


def _text(body: bytes) -> str:
    text = body[:MAX_BODY].decode(errors="replace")
    if len(body) > MAX_BODY:
        text += f"\n… {len(body) - MAX_BODY:,} more bytes, which SQL can read"
    return text


def _cell(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.hex()
    # JavaScript would round a large integer, and JSON has no infinity.
    if isinstance(value, int | float) and math.fabs(value) > 2**53:
        return str(value)
    return value


def _people(record: Reader, overview: Json) -> list[Json]:
    """The run's people, each with the times at which they are off work."""
    start = datetime.fromisoformat(overview["starts_at"])
    planned_end = datetime.fromisoformat(overview["ends_at"])
    reached = datetime.fromisoformat(overview["reached"])
    end = min(max(planned_end, reached), start + _MAX_SHADED)
    people = record.meta.get("people", [])
    return [{**person, "off": _off_hours(person, start, end)} for person in people]


def _off_hours(person: Json, start: datetime, end: datetime) -> list[tuple[int, int]]:
    """The stretches between a person's shifts, in milliseconds since the epoch."""
    declared = person.get("working_hours")
    if not declared:
        return []
    opens = time.fromisoformat(declared["opens"])
    closes = time.fromisoformat(declared["closes"])
    hours = Hours(ZoneInfo(person["timezone"]), opens, closes, declared["weekdays_only"])
    stretches = []
    off_since = start - DAY
    for arrives, leaves in hours.shifts(off_since):
        if arrives > off_since:
            stretches.append((_milliseconds(off_since), _milliseconds(arrives)))
        off_since = leaves
        if off_since > end + DAY:
            break
    return stretches


def _milliseconds(at: datetime) -> int:
    return int(at.timestamp() * 1000)
