"""A run as one OpenTelemetry trace: its wakes, calls, acts and findings, with the agent's own spans among them."""

import time
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from hashlib import blake2b
from itertools import batched
from pathlib import Path
from typing import Any

import urllib3
from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceResponse

from minutehand.commands.read import findings, open_run
from minutehand.model.errors import CannotRun
from minutehand.model.events import (
    CallEvent,
    Event,
    FindingEvent,
    MemoryEvent,
    ModelCallEvent,
    WakeEvent,
)
from minutehand.model.moments import to_ns
from minutehand.record.reader import Reader
from minutehand.record.story import STORY_EVENTS, Teller
from minutehand.telemetry.encode import as_json, as_protobuf
from minutehand.telemetry.spans import TraceSpan

_BATCH = 512
_EXPORTED = (*STORY_EVENTS, WakeEvent, CallEvent, ModelCallEvent, MemoryEvent, FindingEvent)
_STANDARD_NAMES = {
    "method": "http.request.method",
    "host": "server.address",
    "path": "url.path",
    "status": "http.response.status_code",
    "model": "gen_ai.request.model",
    "input_tokens": "gen_ai.usage.input_tokens",
    "output_tokens": "gen_ai.usage.output_tokens",
}
_OUR_NAMES = (
    "provider",
    "operation",
    "fidelity",
    "text",
    "to",
    "key",
    "severity",
    "message",
    "held_to",
    "evidence",
)


@dataclass(frozen=True)
class Exported:
    """What `export_traces` wrote or sent."""

    run_id: str
    trace_id: str
    spans: int


def export_traces(
    run: str,
    *,
    out: Path | None = None,
    endpoint: str | None = None,
    headers: Mapping[str, str] | None = None,
    now: bool = False,
    state: Path | None = None,
) -> Exported:
    """Write a run's trace to a file, send it to a collector, or both.

    `now` moves all times, so that the run ends at the present.
    """
    if not out and not endpoint:
        raise CannotRun("Say where the traces go: `--out FILE`, or `--endpoint URL`.")
    report = findings(run, state=state)
    with open_run(report.run_id, state) as record:
        events = list(record.events())
        root = _root_span(record, events)
        spans = [root, *_event_spans(record, events, root), *_agent_spans(record, root)]
    if now:
        shift_ns = time.time_ns() - to_ns(report.reached)
        spans = [span.shifted(shift_ns) for span in spans]
    batches = list(batched(spans, _BATCH))
    if out:
        try:
            out.write_text("".join(f"{as_json(batch)}\n" for batch in batches))
        except OSError as error:
            raise CannotRun(f"Cannot write {out}: {error.strerror}.") from None
    if endpoint:
        for batch in batches:
            _send(batch, endpoint, headers or {})
    return Exported(report.run_id, root.trace_id, len(spans))


def _root_span(record: Reader, events: list[Event]) -> TraceSpan:
    run = record.overview()
    if run["verdict"] == "passed":
        status = "ok"
    elif run["verdict"] == "failed":
        status = "error"
    else:
        status = "unset"
    facts = ("run_id", "seed", "verdict", "parent")
    return TraceSpan(
        trace_id=_id(f"{run['run_id']} {run['created_at']}", size=16),
        span_id=_id("run"),
        name=f"run {run['name']}",
        start_ns=to_ns(datetime.fromisoformat(run["starts_at"])),
        end_ns=to_ns(events[-1].at),
        status=status,
        service="minutehand",
        scope="minutehand",
        attributes={f"minutehand.{name}": run[name] for name in facts},
    )


def _event_spans(record: Reader, events: list[Event], root: TraceSpan) -> Iterator[TraceSpan]:
    """A span for each event: inside its cause if that is of the same wake, or else inside its wake."""
    teller = Teller(record)
    wakes = {event.wake: event for event in events if isinstance(event, WakeEvent)}
    wake_ends = {event.wake: event.at for event in events}
    exported = {event.seq: event for event in events if _is_exported(event)}
    for event in exported.values():
        start_ns = to_ns(event.at)
        if isinstance(event, WakeEvent):
            parent = None
            end_ns = to_ns(wake_ends[event.wake])
        else:
            parent = wakes.get(event.wake)
            cause = exported.get(event.cause or 0)
            if cause and event.wake and cause.wake == event.wake:
                parent = cause
            seconds = event.data.get("takes") or 0
            end_ns = start_ns + round(seconds * 1e9)
        is_call = isinstance(event, CallEvent | ModelCallEvent)
        yield replace(
            root,
            span_id=_id(event.seq),
            parent_id=_id(parent.seq) if parent else root.span_id,
            name=_name(event, teller),
            start_ns=start_ns,
            end_ns=end_ns,
            kind="client" if is_call else "internal",
            status="error" if _went_wrong(event) else "unset",
            attributes=_attributes(event),
        )


def _is_exported(event: Event) -> bool:
    return not event.data.get("seeded") and isinstance(event, _EXPORTED)


def _agent_spans(record: Reader, root: TraceSpan) -> Iterator[TraceSpan]:
    """The agent's own spans, moved into the run's trace.

    Its ids come from the seed, so its own traces would be the same ones in every run.
    """
    spans = list(record.spans())
    known = {(span.trace_id, span.span_id) for span in spans}
    for span in spans:
        parent = (span.trace_id, span.parent_id)
        parent_id = _id(parent) if parent in known else root.span_id
        span_id = _id((span.trace_id, span.span_id))
        yield replace(span, trace_id=root.trace_id, span_id=span_id, parent_id=parent_id)


def _id(of: object, size: int = 8) -> str:
    return blake2b(str(of).encode(), digest_size=size).hexdigest()


def _name(event: Event, teller: Teller) -> str:
    match event:
        case CallEvent(data=call):
            service = call.get("provider") or call["host"]
            action = call.get("operation") or call["method"]
            return f"{service} {action}"
        case ModelCallEvent(data=model_call):
            return f"chat {model_call['model']}"
        case WakeEvent(data=wake):
            return f"wake {wake['reason']}"
        case FindingEvent(data=finding):
            return f"{finding['severity']} {finding['check']}"
    return f"{event.kind} {teller.line(event).who}".strip()


def _went_wrong(event: Event) -> bool:
    if event.data.get("severity") == "fail" or event.data.get("why") == "rule":
        return True
    status = event.data.get("status") or 0
    return status >= 400


def _attributes(event: Event) -> dict[str, Any]:
    attributes = {}
    for key, standard_name in _STANDARD_NAMES.items():
        attributes[standard_name] = event.data.get(key)
    attributes["minutehand.seq"] = event.seq
    attributes["minutehand.actor"] = event.actor
    for key in _OUR_NAMES:
        attributes[f"minutehand.{key}"] = event.data.get(key)
    return attributes


def _send(spans: Sequence[TraceSpan], endpoint: str, headers: Mapping[str, str]) -> None:
    if not endpoint.lower().startswith(("http://", "https://")):
        raise CannotRun("The endpoint must be a URL, such as http://localhost:4318.")
    url = endpoint.rstrip("/").removesuffix("/v1/traces") + "/v1/traces"
    headers = {**headers, "content-type": "application/x-protobuf"}
    try:
        answer = urllib3.request(
            "POST", url, body=as_protobuf(spans), headers=headers, retries=False, timeout=30
        )
        if not 200 <= answer.status < 300:
            text = answer.data[:200].decode(errors="replace")
            raise CannotRun(f"{url} answered {answer.status}: {text}")
        if "protobuf" not in answer.headers.get("content-type", ""):
            return
        outcome = ExportTraceServiceResponse.FromString(answer.data).partial_success
    except (urllib3.exceptions.HTTPError, ValueError, DecodeError) as error:
        raise CannotRun(f"Cannot send to {url}: {error}") from None
    if outcome.rejected_spans:
        raise CannotRun(
            f"{url} rejected {outcome.rejected_spans} spans: {outcome.error_message[:200]}"
        )
