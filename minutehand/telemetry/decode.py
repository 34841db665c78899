"""An export request as spans."""

import base64
import json
import math
import re
from collections.abc import Iterable, Sequence
from typing import Any

from google.protobuf import json_format
from google.protobuf.message import DecodeError
from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest
from opentelemetry.proto.common.v1.common_pb2 import AnyValue, KeyValue
from opentelemetry.proto.trace.v1.trace_pb2 import Span

from minutehand.model.wire import REDACTED
from minutehand.telemetry.spans import TraceSpan

KINDS = ("unspecified", "internal", "server", "client", "producer", "consumer")
STATUSES = ("unset", "ok", "error")
"""In the order of OTLP's numbers."""

_LAST_NS = 2**63 - 1
_SECRET = re.compile(r"(authorization|cookie|password|secret|token|api[-_]?key)$", re.IGNORECASE)


def spans_in(body: bytes, *, is_json: bool) -> list[TraceSpan]:
    """The spans in an export request. Raises ValueError for what is not OTLP."""
    try:
        if is_json:
            request = from_json(body)
        else:
            request = ExportTraceServiceRequest.FromString(body)
    except (DecodeError, json_format.ParseError, TypeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    spans = []
    for group in request.resource_spans:
        resource = _attributes(group.resource.attributes)
        service = str(resource.get("service.name", ""))
        for scoped in group.scope_spans:
            spans += [_span(span, service, scoped.scope.name) for span in scoped.spans]
    return spans


def from_json(text: str | bytes) -> ExportTraceServiceRequest:
    """Parse an export request in OTLP's JSON."""
    document = json.loads(text, object_hook=_with_base64_ids)
    if not isinstance(document, dict):
        raise ValueError("expected an object")
    return json_format.ParseDict(document, ExportTraceServiceRequest(), ignore_unknown_fields=True)


def _with_base64_ids(part: dict[str, Any]) -> dict[str, Any]:
    """An object with its ids as protobuf's JSON has them. OTLP writes them in hex."""
    for name in ("traceId", "spanId", "parentSpanId"):
        if part.get(name):
            part[name] = base64.b64encode(bytes.fromhex(part[name])).decode()
    return part


def _span(span: Span, service: str, scope: str) -> TraceSpan:
    if max(span.start_time_unix_nano, span.end_time_unix_nano) > _LAST_NS:
        raise ValueError("a span's time is out of range")
    return TraceSpan(
        trace_id=span.trace_id.hex(),
        span_id=span.span_id.hex(),
        parent_id=span.parent_span_id.hex() or None,
        name=span.name,
        start_ns=span.start_time_unix_nano,
        end_ns=span.end_time_unix_nano,
        kind=_name_of(span.kind, KINDS),
        status=_name_of(span.status.code, STATUSES),
        status_message=span.status.message,
        service=service,
        scope=scope,
        attributes=_attributes(span.attributes),
        events=[_event(event) for event in span.events],
    )


def _name_of[Name](number: int, names: Sequence[Name]) -> Name:
    """The name for one of OTLP's numbers. One that we do not know counts as 0."""
    if 0 <= number < len(names):
        return names[number]
    return names[0]


def _event(event: Span.Event) -> dict[str, Any]:
    return {
        "name": event.name,
        "at_ns": min(event.time_unix_nano, _LAST_NS),
        "attributes": _attributes(event.attributes),
    }


def _attributes(pairs: Iterable[KeyValue]) -> dict[str, Any]:
    attributes = {}
    for pair in pairs:
        if _SECRET.search(pair.key):
            attributes[pair.key] = REDACTED
        else:
            attributes[pair.key] = _value(pair.value)
    return attributes


def _value(value: AnyValue) -> Any:
    """A value as JSON can hold it."""
    kind = value.WhichOneof("value")
    match kind:
        case None:
            return None
        case "array_value":
            return [_value(item) for item in value.array_value.values]
        case "kvlist_value":
            return _attributes(value.kvlist_value.values)
        case "bytes_value":
            return value.bytes_value.hex()
        case "double_value" if not math.isfinite(value.double_value):
            return str(value.double_value)
    return getattr(value, kind)
