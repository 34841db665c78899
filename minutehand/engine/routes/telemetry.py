"""Receives the agent's OpenTelemetry exports.

They come whenever the exporter's own timer says, so they are no events: they begin no wake, keep no poller exact, and
are not expected again in playback.
"""

import zlib
from collections.abc import Awaitable

from minutehand.engine.session import Session
from minutehand.model.wire import Request, Response
from minutehand.telemetry.spans import GRPC_PATH, is_telemetry

MOST_SPANS = 200_000
_MOST_UNZIPPED_BYTES = 64_000_000
_GRPC_HEADER_SIZE = 5
"""A flag for compression, and the length."""
_GRPC_OK = "0"
_GRPC_INVALID_ARGUMENT = "3"
_GZIP_OR_ZLIB = zlib.MAX_WBITS | 32


class TelemetryRoute:
    """Keeps spans. Metrics and logs are taken and dropped, so that their exporters do not try again."""

    def __init__(self, session: Session) -> None:
        self._session = session
        self._spans_kept = 0

    def route(self, request: Request) -> Awaitable[Response] | None:
        if not is_telemetry(request):
            return None
        return self._answer(request)

    async def _answer(self, request: Request) -> Response:
        is_grpc = request.path.startswith(GRPC_PATH)
        is_json = "json" in request.headers.get("content-type", "")
        try:
            if request.path.endswith(("/v1/traces", ".TraceService/Export")):
                body = _grpc_message(request.body) if is_grpc else request.body
                self._keep(body, is_json)
        except (ValueError, zlib.error) as error:
            if is_grpc:
                return _grpc_response(_GRPC_INVALID_ARGUMENT)
            trouble = f"The spans were not kept: {str(error)[:200]}"
            return Response(400, {"content-type": "text/plain"}, trouble.encode(errors="replace"))
        if is_grpc:
            return _grpc_response(_GRPC_OK)
        if is_json:
            return Response(200, {"content-type": "application/json"}, b"{}")
        return Response(200, {"content-type": "application/x-protobuf"})

    def _keep(self, body: bytes, is_json: bool) -> None:
        from minutehand.telemetry.decode import spans_in

        spans = spans_in(body, is_json=is_json)
        if self._spans_kept + len(spans) > MOST_SPANS:
            raise ValueError(f"a run keeps at most {MOST_SPANS:,}.")
        self._spans_kept += len(spans)
        record = self._session.context.record
        skew_ns = round(self._session.skew() * 1e9)
        for span in spans:
            record.span(span.shifted(-skew_ns))
        record.commit()


def _grpc_message(body: bytes) -> bytes:
    message = body[_GRPC_HEADER_SIZE:]
    is_compressed = body.startswith(b"\1")
    if is_compressed:
        return zlib.decompressobj(_GZIP_OR_ZLIB).decompress(message, _MOST_UNZIPPED_BYTES)
    return message


def _grpc_response(status: str) -> Response:
    headers = {"content-type": "application/grpc"}
    empty_message = bytes(_GRPC_HEADER_SIZE)
    return Response(200, headers, empty_message, trailers={"grpc-status": status})
