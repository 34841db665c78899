"""Many calls in one request. Each stands or falls by itself."""

from dataclasses import replace
from email import message_from_bytes
from http import HTTPStatus
from typing import Any
from urllib.parse import urlsplit

from minutehand.fake import Call, Doc, Op, Refusal, Response
from minutehand.fake.batches import answer_part
from minutehand.model.wire import Request

_BOUNDARY = "batch_minutehand"
_MOST = 100


@Op[Doc]("batch")
def batch(call: Call, req: Doc) -> Response:
    kind = call.request.headers.get("content-type", "")
    parts: Any = message_from_bytes(
        f"Content-Type: {kind}\r\n\r\n".encode() + call.request.body
    ).get_payload()
    if not isinstance(parts, list) or not 0 < len(parts) <= (
        1000 if call.provider.name == "calendar" else _MOST
    ):
        raise Refusal(
            "invalid", "A batch needs at least one request, and this has none or too many."
        )
    body = b""
    for part in parts:
        answer = answer_part(call, _inner(call.request, part.get_payload(decode=True) or b""))
        name = " ".join(str(part.get("Content-ID", "")).split()).strip("<>")
        lines = [
            f"--{_BOUNDARY}",
            "Content-Type: application/http",
            f"Content-ID: <response-{name}>",
            "",
        ]
        lines += [
            f"HTTP/1.1 {answer.status} {HTTPStatus(answer.status).phrase}",
            f"Content-Length: {len(answer.body)}",
        ]
        lines += [f"{header.title()}: {value}" for header, value in answer.headers.items()]
        body += "\r\n".join([*lines, "", ""]).encode() + answer.body + b"\r\n"
    headers = {"content-type": f"multipart/mixed; boundary={_BOUNDARY}"}
    return Response(200, headers, body + f"--{_BOUNDARY}--\r\n".encode())


def _inner(outer: Request, written: bytes) -> Request:
    first, _, rest = written.lstrip().partition(b"\n")
    words = first.decode(errors="replace").split()
    if len(words) < 2:
        raise Refusal("invalid", "A part of the batch is not an HTTP request.")
    message = message_from_bytes(rest)
    target = urlsplit(words[1])
    headers = {
        name: value for name, value in outer.headers.items() if not name.startswith("content-")
    }
    headers |= {name.lower(): str(value) for name, value in message.items()}
    body: Any = message.get_payload(decode=True) or b""
    return replace(
        outer,
        method=words[0],
        path=target.path,
        query=target.query,
        headers=headers,
        body=body.strip(),
    )
