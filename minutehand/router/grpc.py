"""A gRPC call as the REST request that means the same, and its answer back again, so that one fake serves both."""

import json
import re
from base64 import b64decode
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote, urlencode

from google.protobuf import descriptor_pool, json_format, message_factory
from google.protobuf.message import DecodeError

from minutehand.fake.spec.templates import dig, text
from minutehand.files.manifest.manifest import GrpcMethod
from minutehand.model.wire import Answer, Request, Response
from minutehand.router.catalog import Entry

_CODES = (
    "OK",
    "CANCELLED",
    "UNKNOWN",
    "INVALID_ARGUMENT",
    "DEADLINE_EXCEEDED",
    "NOT_FOUND",
    "ALREADY_EXISTS",
)
_CODES += (
    "PERMISSION_DENIED",
    "RESOURCE_EXHAUSTED",
    "FAILED_PRECONDITION",
    "ABORTED",
    "OUT_OF_RANGE",
)
_CODES += ("UNIMPLEMENTED", "INTERNAL", "UNAVAILABLE", "DATA_LOSS", "UNAUTHENTICATED")


async def transcode(
    entry: Entry, request: Request, answer: Callable[[Request], Awaitable[Answer]]
) -> Answer:
    grpc = entry.manifest.grpc
    service, _, name = request.path.removeprefix("/").partition("/")
    if not grpc or service != grpc.service or name not in grpc.methods:
        # The fake reports what it does not model.
        return _failure(await answer(request))
    pool = _pool(entry.generated / "grpc.json")
    asks, gives = (
        message_factory.GetMessageClass(pool.FindMessageTypeByName(one))
        for one in grpc.messages(name)
    )
    flag = request.body[:1]
    length = int.from_bytes(request.body[1:5])
    message = request.body[5:]
    if flag != b"\0" or length != len(message):
        return _ending("UNIMPLEMENTED", "Minutehand takes one message to a call, not compressed.")
    try:
        fields = json_format.MessageToDict(asks.FromString(message))
    except (DecodeError, ValueError, json_format.Error) as error:
        return _ending("INVALID_ARGUMENT", str(error))
    meant = _as_rest(request, grpc.methods[name], fields)
    if not meant:
        return _ending(
            "INVALID_ARGUMENT",
            f"A resource name is missing or malformed: {grpc.methods[name].route}.",
        )
    response = await answer(meant)
    if not isinstance(response, Response) or response.status >= 300:
        return _failure(response)
    reply = json_format.Parse(
        response.body or b"{}", gives(), ignore_unknown_fields=True
    ).SerializeToString()
    return _ending("OK", body=b"\0" + len(reply).to_bytes(4) + reply)


def _as_rest(request: Request, method: GrpcMethod, fields: dict[str, Any]) -> Request | None:
    verb, _, template = method.route.partition(" ")
    start, field, pattern, end = re.split("[{=}]", template)
    if not re.fullmatch(pattern.replace("*", "[^/]+"), name := dig(fields, field) or ""):
        return None
    rest = {key: value for key, value in fields.items() if key != field}
    if method.body == "*":
        body = rest
        query = {}
    else:
        if method.body:
            body = rest.pop(method.body, {})
        else:
            body = None
        query = rest
    return replace(
        request,
        method=verb,
        path=start + quote(name) + end,
        query=urlencode({key: text(value) for key, value in query.items()}),
        headers={**request.headers, "content-type": "application/json"},
        body=b"" if body is None else json.dumps(body, sort_keys=True).encode(),
    )


def _failure(answer: Answer) -> Answer:
    if not isinstance(answer, Response):
        return answer
    try:
        error = json.loads(answer.body)["error"]
        return _ending(error["status"], error["message"])
    except (ValueError, LookupError, TypeError):
        return _ending(
            "UNIMPLEMENTED" if answer.status == 501 else "UNKNOWN",
            answer.body.decode(errors="replace"),
        )


def _ending(code: str, message: str = "", body: bytes = b"") -> Response:
    trailers = {"grpc-status": str(_CODES.index(code)), "grpc-message": quote(message[:1000])}
    return Response(200, {"content-type": "application/grpc"}, body, trailers)


@cache
def _pool(path: Path) -> Any:
    pool = descriptor_pool.DescriptorPool()
    for file in json.loads(path.read_bytes()).values():
        pool.AddSerializedFile(b64decode(file))
    return pool
