"""Receives the agent's OpenTelemetry exports.

They come whenever the exporter's own timer says, so they are no events: they begin no wake, keep no poller exact, and
are not expected again in playback.
"""

import zlib
from collections.abc import Awaitable

from minutehand.engine.session import Stage
from minutehand.model.wire import Request, Response
from minutehand.telemetry.spans import GRPC_PATH, is_telemetry

MOST_SPANS = 200_000
_MOST_UNZIPPED = 64_000_000
_GRPC_HEADER = 5
"""A flag for compression, and the length."""


class SpanRoute:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._room = MOST_SPANS
        stage.gateway.routes.append(self._route)

    def _route(self, request: Request) -> Awaitable[Response] | None:
        if not is_telemetry(request):
            return None
        return self._answer(request)

    async def _answer(self, request: Request) -> Response:
        is_grpc = request.path.startswith(GRPC_PATH)
        is_json = "json" in request.headers.get("content-type", "")
        trouble = ""
        try:
            # Metrics and logs are taken and dropped, so that their exporters do not try again.
            if request.path.endswith(("/v1/traces", ".TraceService/Export")):
                self._keep(_unframed(request.body) if is_grpc else request.body, is_json)
        except (ValueError, zlib.error) as error:
            trouble = f"The spans were not kept: {str(error)[:200]}"
        if is_grpc:
            ending = {"grpc-status": "3" if trouble else "0"}
            return Response(200, {"content-type": "application/grpc"}, bytes(_GRPC_HEADER), ending)
        if trouble:
            return Response(400, {"content-type": "text/plain"}, trouble.encode(errors="replace"))
        if is_json:
            media_type = "application/json"
            success = b"{}"
        else:
            media_type = "application/x-protobuf"
            success = b""
        return Response(200, {"content-type": media_type}, success)

    def _keep(self, body: bytes, is_json: bool) -> None:
        from minutehand.telemetry.decode import spans_in

        spans = spans_in(body, is_json=is_json)
        record = self._stage.world.record
        if len(spans) > self._room:
            raise ValueError(f"a run keeps at most {MOST_SPANS:,}.")
        self._room -= len(spans)
        ahead = round(self._stage.skew() * 1e9)
        for span in spans:
            record.span(span.shifted(-ahead))
        record.commit()


def _unframed(body: bytes) -> bytes:
    message = body[_GRPC_HEADER:]
    if body[:1] == b"\1":
        return zlib.decompressobj(zlib.MAX_WBITS | 32).decompress(message, _MOST_UNZIPPED)
    return message
