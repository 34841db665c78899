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
from google.protobuf.message import DecodeError, Message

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
    "PERMISSION_DENIED",
    "RESOURCE_EXHAUSTED",
    "FAILED_PRECONDITION",
    "ABORTED",
    "OUT_OF_RANGE",
    "UNIMPLEMENTED",
    "INTERNAL",
    "UNAVAILABLE",
    "DATA_LOSS",
    "UNAUTHENTICATED",
)
"""In the order of gRPC's numbers."""
_NOT_COMPRESSED = b"\0"
_LENGTH_BYTES = 4
_LONGEST_MESSAGE = 1000


async def transcode(
    entry: Entry, request: Request, answer: Callable[[Request], Awaitable[Answer]]
) -> Answer:
    """Answer a gRPC call to a provider, with what `answer` gives for the same request in REST."""
    grpc = entry.manifest.grpc
    service, _, name = request.path.removeprefix("/").partition("/")
    if not grpc or service != grpc.service or name not in grpc.methods:
        # The fake reports what it does not model.
        return _failure(await answer(request))
    method = grpc.methods[name]
    request_type, response_type = grpc.messages(name)
    request_class = _message_class(entry, request_type)
    response_class = _message_class(entry, response_type)

    message = _unframed(request.body)
    if message is None:
        return _response("UNIMPLEMENTED", "Minutehand takes one message to a call, not compressed.")
    try:
        fields = json_format.MessageToDict(request_class.FromString(message))
    except (DecodeError, ValueError, json_format.Error) as error:
        return _response("INVALID_ARGUMENT", str(error))
    rest_request = _as_rest(request, method, fields)
    if not rest_request:
        complaint = f"A resource name is missing or malformed: {method.route}."
        return _response("INVALID_ARGUMENT", complaint)

    rest_answer = await answer(rest_request)
    if not isinstance(rest_answer, Response) or rest_answer.status >= 300:
        return _failure(rest_answer)
    reply = response_class()
    json_format.Parse(rest_answer.body or b"{}", reply, ignore_unknown_fields=True)
    return _response("OK", body=_framed(reply.SerializeToString()))


def _framed(message: bytes) -> bytes:
    return _NOT_COMPRESSED + len(message).to_bytes(_LENGTH_BYTES) + message


def _unframed(body: bytes) -> bytes | None:
    """The message in a body. None unless there is exactly one, and it is not compressed."""
    start = len(_NOT_COMPRESSED) + _LENGTH_BYTES
    length = int.from_bytes(body[len(_NOT_COMPRESSED) : start])
    message = body[start:]
    if body.startswith(_NOT_COMPRESSED) and length == len(message):
        return message
    return None


def _as_rest(request: Request, method: GrpcMethod, fields: dict[str, Any]) -> Request | None:
    """The REST request for a call. None if its resource name does not fit the method's route.

    A route is written as in `POST /v2/{parent=projects/*/locations/*}/queues`.
    """
    verb, _, template = method.route.partition(" ")
    path_start, name_field, name_pattern, path_end = re.split("[{=}]", template)
    name = dig(fields, name_field) or ""
    if not re.fullmatch(name_pattern.replace("*", "[^/]+"), name):
        return None

    parameters = {key: value for key, value in fields.items() if key != name_field}
    body = b""
    if method.body == "*":
        body = _json(parameters)
        parameters = {}
    elif method.body:
        body = _json(parameters.pop(method.body, {}))
    return replace(
        request,
        method=verb,
        path=path_start + quote(name) + path_end,
        query=urlencode({key: text(value) for key, value in parameters.items()}),
        headers={**request.headers, "content-type": "application/json"},
        body=body,
    )


def _json(document: dict[str, Any]) -> bytes:
    return json.dumps(document, sort_keys=True).encode()


def _failure(answer: Answer) -> Answer:
    """A REST error as a gRPC status. What is not a response, such as a hang-up, stays as it is."""
    if not isinstance(answer, Response):
        return answer
    try:
        error = json.loads(answer.body)["error"]
        return _response(error["status"], error["message"])
    except (ValueError, LookupError, TypeError):
        code = "UNIMPLEMENTED" if answer.status == 501 else "UNKNOWN"
        return _response(code, answer.body.decode(errors="replace"))


def _response(code: str, message: str = "", body: bytes = b"") -> Response:
    trailers = {
        "grpc-status": str(_CODES.index(code)),
        "grpc-message": quote(message[:_LONGEST_MESSAGE]),
    }
    return Response(200, {"content-type": "application/grpc"}, body, trailers)


def _message_class(entry: Entry, type_name: str) -> type[Message]:
    pool = _descriptors(entry.generated / "grpc.json")
    return message_factory.GetMessageClass(pool.FindMessageTypeByName(type_name))


@cache
def _descriptors(path: Path) -> Any:
    pool = descriptor_pool.DescriptorPool()
    for file in json.loads(path.read_bytes()).values():
        pool.AddSerializedFile(b64decode(file))
    return pool
