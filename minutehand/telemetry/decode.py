"""An export request as spans."""

import base64
import json
import math
import re
from collections.abc import Iterable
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
    """Raises ValueError for what is not OTLP."""
    try:
        if is_json:
            request = from_json(body)
        else:
            request = ExportTraceServiceRequest.FromString(body)
    except (DecodeError, json_format.ParseError, TypeError, RecursionError) as error:
        raise ValueError(str(error)) from None
    return [
        _span(span, service, scoped.scope.name)
        for group in request.resource_spans
        for service in [str(_attributes(group.resource.attributes).get("service.name", ""))]
        for scoped in group.scope_spans
        for span in scoped.spans
    ]


def from_json(text: str | bytes) -> ExportTraceServiceRequest:
    def with_base64_ids(part: dict[str, Any]) -> dict[str, Any]:
        """OTLP writes ids in hex, where protobuf's JSON has base64."""
        ids = {name: part[name] for name in ("traceId", "spanId", "parentSpanId") if part.get(name)}
        return part | {
            name: base64.b64encode(bytes.fromhex(digits)).decode() for name, digits in ids.items()
        }

    document = json.loads(text, object_hook=with_base64_ids)
    if not isinstance(document, dict):
        raise ValueError("expected an object")
    return json_format.ParseDict(document, ExportTraceServiceRequest(), ignore_unknown_fields=True)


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
        kind=KINDS[span.kind if 0 <= span.kind < len(KINDS) else 0],
        status=STATUSES[span.status.code if 0 <= span.status.code < len(STATUSES) else 0],
        status_message=span.status.message,
        service=service,
        scope=scope,
        attributes=_attributes(span.attributes),
        events=[
            {
                "name": one.name,
                "at_ns": min(one.time_unix_nano, _LAST_NS),
                "attributes": _attributes(one.attributes),
            }
            for one in span.events
        ],
    )


def _attributes(pairs: Iterable[KeyValue]) -> dict[str, Any]:
    return {
        pair.key: REDACTED if _SECRET.search(pair.key) else _value(pair.value) for pair in pairs
    }


def _value(value: AnyValue) -> Any:
    match kind := value.WhichOneof("value"):
        case None:
            return None
        case "array_value":
            return [_value(one) for one in value.array_value.values]
        case "kvlist_value":
            return _attributes(value.kvlist_value.values)
        case "bytes_value":
            return value.bytes_value.hex()
        case "double_value" if not math.isfinite(value.double_value):
            return str(value.double_value)
    return getattr(value, kind)
