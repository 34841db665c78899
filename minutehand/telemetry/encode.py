"""Spans as an export request."""

import json
from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from minutehand.telemetry.decode import KINDS, STATUSES, from_json
from minutehand.telemetry.spans import TraceSpan


def as_json(spans: Iterable[TraceSpan]) -> str:
    groups = []
    for (service, scope), members in groupby(sorted(spans, key=_origin), _origin):
        resource = {"attributes": _attributes({"service.name": service})}
        scoped = {"scope": {"name": scope}, "spans": [_span(span) for span in members]}
        groups.append({"resource": resource, "scopeSpans": [scoped]})
    return json.dumps({"resourceSpans": groups}, separators=(",", ":"))


def as_protobuf(spans: Iterable[TraceSpan]) -> bytes:
    return from_json(as_json(spans)).SerializeToString()


def _origin(span: TraceSpan) -> tuple[str, str]:
    return span.service, span.scope


def _span(span: TraceSpan) -> dict[str, Any]:
    return {
        "traceId": span.trace_id,
        "spanId": span.span_id,
        "parentSpanId": span.parent_id or "",
        "name": span.name,
        "kind": KINDS.index(span.kind),
        "startTimeUnixNano": str(span.start_ns),
        "endTimeUnixNano": str(span.end_ns),
        "attributes": _attributes(span.attributes),
        "events": [_event(event) for event in span.events],
        "status": {"code": STATUSES.index(span.status), "message": span.status_message},
    }


def _event(event: Mapping[str, Any]) -> dict[str, Any]:
    return {
        "name": event["name"],
        "timeUnixNano": str(event["at_ns"]),
        "attributes": _attributes(event["attributes"]),
    }


def _attributes(values: Mapping[str, Any]) -> list[dict[str, Any]]:
    pairs = []
    for key, value in values.items():
        if value is not None:
            pairs.append({"key": key, "value": _value(value)})
    return pairs


def _value(value: Any) -> dict[str, Any]:
    match value:
        case bool():
            return {"boolValue": value}
        case int() if -(2**63) <= value < 2**63:
            return {"intValue": str(value)}
        case float():
            return {"doubleValue": value}
        case list():
            return {"arrayValue": {"values": [_value(item) for item in value]}}
        case dict():
            return {"kvlistValue": {"values": _attributes(value)}}
    return {"stringValue": str(value)}
