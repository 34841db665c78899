"""OpenTelemetry spans, and how an agent's exporter finds us."""

import os
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from minutehand.model.wire import Request

OTLP_PATH = "/_minutehand_otlp"
GRPC_PATH = "/opentelemetry.proto.collector."


@dataclass(frozen=True, slots=True, kw_only=True)
class TraceSpan:
    """One span of a trace. Its ids are in hex, and its times in nanoseconds since the epoch."""

    trace_id: str
    span_id: str
    parent_id: str | None = None
    name: str
    start_ns: int
    end_ns: int
    kind: str = "internal"
    status: Literal["unset", "ok", "error"] = "unset"
    status_message: str = ""
    service: str = ""
    scope: str = ""
    attributes: dict[str, Any] = field(default_factory=dict)
    events: list[dict[str, Any]] = field(default_factory=list)
    """Each with `name`, `at_ns` and `attributes`."""

    def shifted(self, by_ns: int) -> Self:
        """The same span, later by this much."""
        return replace(
            self,
            start_ns=self.start_ns + by_ns,
            end_ns=self.end_ns + by_ns,
            events=[{**event, "at_ns": event["at_ns"] + by_ns} for event in self.events],
        )


def is_telemetry(request: Request) -> bool:
    """Whether a request comes from an OTLP exporter, over HTTP or gRPC."""
    return request.path.startswith((OTLP_PATH, GRPC_PATH))


def exporter_environment(base: str) -> dict[str, str]:
    """The variables that point an agent's exporters at the URL `base`.

    An endpoint for one signal would outrank the common one, so any that we inherit is replaced too.
    """
    endpoint = base + OTLP_PATH
    variables = {"OTEL_EXPORTER_OTLP_ENDPOINT": endpoint}
    for signal in ("traces", "metrics", "logs"):
        name = f"OTEL_EXPORTER_OTLP_{signal.upper()}_ENDPOINT"
        if name in os.environ:
            variables[name] = f"{endpoint}/v1/{signal}"
    return variables
