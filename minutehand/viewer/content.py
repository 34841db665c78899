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
from minutehand.commands.story import KINDS, Teller
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.moments import stamp
from minutehand.model.working_time import DAY, Hours
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader

FIRST_PAGE = 1_000
LATER_PAGES = 10_000
"""In events. The page is drawn from the first, however long the run."""
MOST_ROWS = 5_000
MOST_OF_A_BODY = 100_000
_FIRST_FINDINGS = 200
_MOST_SHADED = timedelta(days=800)
_LABELS = ("provider", "seeded", "is_ask", "is_follow_up", "is_reply", "ask_seq", "intent")
_SHOWN = {
    "said": (*_LABELS, "where", "place", "to", "thread_of", "buttons", "booking"),
    "changed": _LABELS,
    "decided": _LABELS,
    "memory": ("op", "collection", "key", "value", "seeded"),
    "model_call": ("side", "model", "input_tokens", "output_tokens"),
    "finding": ("check", "severity", "at", "message", "held_to", "evidence", "ours"),
}
"""Of each kind's data, what the page needs before the event is opened."""

type Json = dict[str, Any]


class HeldEvents:
    """The events of the run that was last looked into. A record only grows, so a click reads just what is new."""

    def __init__(self) -> None:
        self._held: tuple[object, dict[int, Event]] = (None, {})

    def of(self, record: Reader) -> dict[int, Event]:
        # A removed run's id may be drawn again.
        run, (held_run, events) = (record.path, record.meta.get("created_at")), self._held
        events = events if run == held_run else {}
        new = {one.seq: one for one in record.events(after=next(reversed(events), 0))}
        if new:
            events = events | new  # A copy, since another request may be reading the old one.
        self._held = (run, events)
        return events


def outline(run: str, state: Path | None) -> Json:
    """All of a run that does not grow with its events."""
    with read.open_run(run, state) as record:
        # Asked first, so that a run which ends meanwhile is not taken for a killed one.
        going = RunFolder(state).is_running(record.path.stem)
        row = record.overview()
        if not row["reached"]:
            raise CannotRun(f"Run {record.path.stem} holds nothing{' yet' * going}.")
        teller = Teller(record)
        people = record.meta.get("people", [])
        start, end = (datetime.fromisoformat(row[name]) for name in ("starts_at", "ends_at"))
        end = min(max(end, datetime.fromisoformat(row["reached"])), start + _MOST_SHADED)
        return row | {
            "run_id": record.path.stem,
            "status": "finished" if row["verdict"] else "running" if going else "killed",
            "counts": record.counts(),
            "people": [person | {"off": _off_hours(person, start, end)} for person in people],
            "findings": [
                _entry(one, teller) for one in islice(record.events("finding"), _FIRST_FINDINGS)
            ],
            "unexercised": [
                line for last in record.events("end") for line in last.data.get("unexercised", ())
            ],
            "state": state and str(state),
        }


def feed(record: Reader, after: int) -> Json:
    """A page of events. Ask again from its last one while there is `more`, or while the run goes on."""
    size = LATER_PAGES if after else FIRST_PAGE
    teller = Teller(record)
    events = list(islice(record.events(after=after), size))
    # The story leaves out the first launch, so it must know of one that came before this page.
    launched = [one for one in islice(record.events("launch"), 1) if one.seq <= after]
    told = {
        line.seq
        for line in teller.story([*launched, *(one for one in events if one.kind in KINDS)])
    }
    return {
        "events": [_entry(one, teller) | {"story": one.seq in told} for one in events],
        "more": len(events) == size,
    }


def detail(record: Reader, events: dict[int, Event], seq: int) -> Json:
    """An event's explanation, and the request and response that it is or that made it."""
    event = events[seq]
    exchange = next(
        (
            one
            for one in (event, events.get(event.cause or 0))
            if one and "request_body" in one.data
        ),
        None,
    )
    data = {
        key: value for key, value in event.data.items() if not key.endswith(("_body", "_headers"))
    }
    found = explain_among(events, seq, record).as_data()
    return found | {"data": data, "exchange": exchange and _exchange(record, exchange)}


def answer(record: Reader, sql: str) -> Json:
    columns, rows = record.query(sql, most_rows=MOST_ROWS)
    return {"columns": columns, "rows": [list(map(_cell, row)) for row in rows]}


def as_json(content: Any) -> str:
    """Safe inside a `script` element too."""
    return json.dumps(content, separators=(",", ":")).replace("<", "\\u003c")


def _entry(event: Event, teller: Teller) -> Json:
    data = event.data
    entry = {"seq": event.seq, "at": stamp(event.at), "kind": event.kind, "actor": event.actor}
    if event.kind == "call":
        what = data.get("operation") or f"{data['method']} {data['host']}{data['path']}"
        return entry | {
            "who": data.get("provider") or "",
            "text": f"{what} → {data.get('status', 'no response')}",
        }
    line = teller.line(event)
    if event.kind == "fork":
        bare = line.text
    else:
        bare = line.text.removeprefix("(").removesuffix(")")
    if event.kind == "said":
        text = data["text"]
    else:
        text = bare[:500]
    shown = {key: data[key] for key in _SHOWN.get(event.kind, ()) if key in data}
    return entry | {"who": line.who, "text": text, "people": line.people, "data": shown}


def _exchange(record: Reader, event: Event) -> Json:
    data = event.data
    if event.kind == "push":
        data = data | next(
            (one.data for one in record.events("push_result") if one.cause == event.seq), {}
        )
    address = data.get("target") or data["host"] + data["path"] + (
        f"?{data['query']}" if data["query"] else ""
    )
    sides = {
        side: {
            "headers": data.get(f"{side}_headers", {}),
            "body": _text(record.body(data.get(f"{side}_body"))),
        }
        for side in ("request", "response")
    }
    return {
        "seq": event.seq,
        "method": data["method"],
        "address": address,
        "status": data.get("status"),
        **sides,
    }


def _text(body: bytes) -> str:
    cut = f"\n… {len(body) - MOST_OF_A_BODY:,} more bytes, which SQL can read" * (
        len(body) > MOST_OF_A_BODY
    )
    return body[:MOST_OF_A_BODY].decode(errors="replace") + cut


def _cell(value: Any) -> Any:
    if isinstance(value, bytes):
        return value.hex()
    # JavaScript would round a large integer, and JSON has no infinity.
    if isinstance(value, int | float) and math.fabs(value) > 2**53:
        return str(value)
    return value


def _off_hours(person: Json, start: datetime, end: datetime) -> list[tuple[int, int]]:
    """The stretches between a person's shifts, in milliseconds since the epoch."""
    given = person.get("working_hours")
    if not given:
        return []
    opens, closes = (time.fromisoformat(given[name]) for name in ("opens", "closes"))
    stretches = []
    left = start - DAY
    for arrives, leaves in Hours(
        ZoneInfo(person["timezone"]), opens, closes, given["weekdays_only"]
    ).shifts(left):
        if arrives > left:
            stretches.append((int(left.timestamp() * 1000), int(arrives.timestamp() * 1000)))
        left = leaves
        if left > end + DAY:
            break
    return stretches
