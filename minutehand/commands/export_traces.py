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
from minutehand.commands.story import KINDS, Teller
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.moments import to_ns
from minutehand.record.reader import Reader
from minutehand.telemetry.encode import as_json, as_protobuf
from minutehand.telemetry.spans import TraceSpan

_BATCH = 512
_EXPORTED = {*KINDS, "wake", "call", "model_call", "memory", "finding"}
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
    """`now` moves all times, so that the run ends at the present."""
    if not out and not endpoint:
        raise CannotRun("Say where the traces go: `--out FILE`, or `--endpoint URL`.")
    report = findings(run, state=state)
    with open_run(report.run_id, state) as record:
        spans = list(_trace(record))
    if now:
        by = time.time_ns() - to_ns(report.reached)
        spans = [span.shifted(by) for span in spans]
    if out:
        try:
            out.write_text("".join(f"{as_json(some)}\n" for some in batched(spans, _BATCH)))
        except OSError as error:
            raise CannotRun(f"Cannot write {out}: {error.strerror}.") from None
    if endpoint:
        for some in batched(spans, _BATCH):
            _send(some, endpoint, headers or {})
    return Exported(report.run_id, spans[0].trace_id, len(spans))


def _trace(record: Reader) -> Iterator[TraceSpan]:
    row = record.overview()
    teller = Teller(record)
    events = list(record.events())
    trace_id = _id(f"{row['run_id']} {row['created_at']}", 16)
    root = TraceSpan(
        trace_id=trace_id,
        span_id=_id("run"),
        name=f"run {row['name']}",
        start_ns=to_ns(datetime.fromisoformat(row["starts_at"])),
        end_ns=to_ns(events[-1].at),
        status="ok"
        if row["verdict"] == "passed"
        else "error"
        if row["verdict"] == "failed"
        else "unset",
        service="minutehand",
        scope="minutehand",
        attributes={
            f"minutehand.{name}": row[name] for name in ("run_id", "seed", "verdict", "parent")
        },
    )
    yield root
    wakes = {event.wake: event for event in events if event.kind == "wake"}
    ends = {event.wake: event.at for event in events}
    kept = {
        event.seq: event
        for event in events
        if event.kind in _EXPORTED and not event.data.get("seeded")
    }
    for event in kept.values():
        cause = kept.get(event.cause or 0)
        is_wake = event.kind == "wake"
        if is_wake:
            within = None
        elif cause and event.wake and cause.wake == event.wake:
            within = cause
        else:
            within = wakes.get(event.wake)
        start = to_ns(event.at)
        yield replace(
            root,
            span_id=_id(event.seq),
            parent_id=_id(within.seq) if within else root.span_id,
            name=_name(event, teller),
            start_ns=start,
            end_ns=to_ns(ends[event.wake])
            if is_wake
            else start + round((event.data.get("takes") or 0) * 1e9),
            kind="client" if event.kind in ("call", "model_call") else "internal",
            status="error" if _went_wrong(event) else "unset",
            attributes=_attributes(event),
        )
    # The agent's ids come from the seed, so its own traces would be the same ones in every run.
    own = list(record.spans())
    known = {(span.trace_id, span.span_id) for span in own}
    for span in own:
        parent = span.trace_id, span.parent_id
        if parent in known:
            parent_id = _id(parent)
        else:
            parent_id = root.span_id
        yield replace(
            span, trace_id=trace_id, span_id=_id((span.trace_id, span.span_id)), parent_id=parent_id
        )


def _id(of: object, size: int = 8) -> str:
    return blake2b(str(of).encode(), digest_size=size).hexdigest()


def _name(event: Event, teller: Teller) -> str:
    data = event.data
    match event.kind:
        case "call":
            return (
                f"{data.get('provider') or data['host']} {data.get('operation') or data['method']}"
            )
        case "model_call":
            return f"chat {data['model']}"
        case "wake":
            return f"wake {data['reason']}"
        case "finding":
            return f"{data['severity']} {data['check']}"
    return f"{event.kind} {teller.line(event).who}".strip()


def _went_wrong(event: Event) -> bool:
    data = event.data
    return (
        data.get("severity") == "fail"
        or data.get("why") == "rule"
        or (data.get("status") or 0) >= 400
    )


def _attributes(event: Event) -> dict[str, Any]:
    ours = {"seq": event.seq, "actor": event.actor} | {
        name: event.data.get(name) for name in _OUR_NAMES
    }
    standard = {theirs: event.data.get(name) for name, theirs in _STANDARD_NAMES.items()}
    return standard | {f"minutehand.{name}": value for name, value in ours.items()}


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
            raise CannotRun(
                f"{url} answered {answer.status}: {answer.data[:200].decode(errors='replace')}"
            )
        is_protobuf = "protobuf" in answer.headers.get("content-type", "")
        outcome = ExportTraceServiceResponse.FromString(answer.data * is_protobuf).partial_success
    except (urllib3.exceptions.HTTPError, ValueError, DecodeError) as error:
        raise CannotRun(f"Cannot send to {url}: {error}") from None
    if outcome.rejected_spans:
        raise CannotRun(
            f"{url} rejected {outcome.rejected_spans} spans: {outcome.error_message[:200]}"
        )
