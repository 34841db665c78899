"""OpenTelemetry spans, and how an agent's exporter finds us."""

import os
from dataclasses import dataclass, field, replace
from typing import Any, Literal, Self

from minutehand.model.wire import Request

OTLP_PATH = "/_minutehand_otlp"
GRPC_PATH = "/opentelemetry.proto.collector."


@dataclass(frozen=True, slots=True, kw_only=True)
class TraceSpan:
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
        events = [one | {"at_ns": one["at_ns"] + by_ns} for one in self.events]
        return replace(
            self, start_ns=self.start_ns + by_ns, end_ns=self.end_ns + by_ns, events=events
        )


def is_telemetry(request: Request) -> bool:
    return request.path.startswith((OTLP_PATH, GRPC_PATH))


def exporter_environment(base: str) -> dict[str, str]:
    """An endpoint for one signal would outrank the common one, so any that we inherit is replaced too."""
    endpoint = base + OTLP_PATH
    signals = {
        f"OTEL_EXPORTER_OTLP_{one.upper()}_ENDPOINT": one for one in ("traces", "metrics", "logs")
    }
    inherited = {
        name: f"{endpoint}/v1/{one}" for name, one in signals.items() if name in os.environ
    }
    return {"OTEL_EXPORTER_OTLP_ENDPOINT": endpoint, **inherited}
