"""What HTTP/1 and HTTP/2 share: from fields and bytes to our requests, and from our responses back."""

import gzip
import io
import re
import string
import zlib
from collections.abc import Awaitable, Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Protocol
from urllib.parse import quote, urlsplit

import brotli
from mitmproxy.net.encoding import zstd  # the standard library's, or its backport

from minutehand.model.wire import Request, Response, Upgrade

BODY_LIMIT = 64 * 2**20
"""For one body or WebSocket message, both as sent and once decoded."""
HEAD_LIMIT = 64 * 2**10
DEFAULT_PORTS = {"http": 80, "https": 443}

# These describe one connection, or how a body is framed on it, so they are never passed on.
_HOP_BY_HOP = frozenset(
    b"connection proxy-connection proxy-authorization keep-alive transfer-encoding upgrade expect".split()
)
_LINE_BREAK = re.compile(rb"[\r\n\0]")

type Fields = list[tuple[bytes, bytes]]


class BadMessage(Exception):
    """HTTP that we will not take, with the status that says so."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.response = plain_response(status, reason)


class Reply(Protocol):
    """The way back to the client for one request.

    Writes never wait: a client may sleep before it reads, and could not wake while a relay held the clock for it.
    """

    started: bool

    def start(self, status: int, fields: Fields, length: int | None) -> None:
        """Set the head, which goes out with the next write."""

    def write(self, data: bytes) -> None: ...

    def end(self, data: bytes, trailers: Fields) -> None: ...

    async def upgrade(self, request: Request, upgrade: Upgrade) -> None: ...

    def hang_up(self) -> None: ...


type Respond = Callable[[Request, Reply], Awaitable[None]]


@dataclass(frozen=True, slots=True)
class Origin:
    """Where a connection leads, as far as is known before any request on it."""

    scheme: str
    host: str
    port: int | None = None
    """Known for a tunnel alone."""
    credentials: str | None = None
    """The Proxy-Authorization that opened the tunnel. Each request through it is given that header."""


def plain_response(status: int, reason: str) -> Response:
    return Response(
        status, {"content-type": "text/plain; charset=utf-8"}, f"minutehand: {reason}\n".encode()
    )


def check_size(size: int) -> None:
    if size > BODY_LIMIT:
        raise BadMessage(413, f"the body is larger than the limit of {BODY_LIMIT // 2**20} MiB")


def has_body(method: str, status: int) -> bool:
    return method != "HEAD" and status not in (204, 304)


@lru_cache(256)
def split_authority(authority: str) -> tuple[str, int | None]:
    parts = urlsplit(f"//{authority}")
    return (parts.hostname or "").removesuffix("."), parts.port


def build_request(
    origin: Origin, method: str, target: bytes, headers: dict[str, str], body: bytes
) -> Request:
    host, port = split_authority(headers.get("host", ""))
    path, _, query = (
        target.decode() if target.isascii() else quote(target, string.punctuation)
    ).partition("?")
    body = decode_body(headers, body)
    port = origin.port or port or DEFAULT_PORTS[origin.scheme]
    if origin.credentials:
        headers["proxy-authorization"] = origin.credentials
    return Request(
        method,
        host or origin.host,
        path,
        query,
        headers,
        body,
        origin.scheme,
        port,
        not origin.port,
    )


def to_headers(fields: Iterable[tuple[bytes, bytes]]) -> dict[str, str]:
    headers: dict[str, str] = {}
    for raw_name, raw_value in fields:
        name = raw_name.decode(errors="replace").lower()
        value = raw_value.decode(errors="replace")
        if name in headers:
            value = headers[name] + ("; " if name == "cookie" else ", ") + value
        headers[name] = value
    return headers


def to_fields(headers: Mapping[str, str]) -> Fields:
    return end_to_end((name.encode(), value.encode()) for name, value in headers.items())


def end_to_end(fields: Iterable[tuple[bytes, bytes]]) -> Fields:
    """The fields to send on. The sender states the length itself."""
    kept = []
    for name, value in fields:
        if _LINE_BREAK.search(name + value):
            raise ValueError(f"the header {name!r} holds a line break")
        name = name.lower()
        if name not in _HOP_BY_HOP and name != b"content-length":
            kept.append((name, value))
    return kept


def send_response(reply: Reply, response: Response) -> None:
    fields = to_fields(response.headers)
    trailers = to_fields(response.trailers)
    reply.start(
        response.status, fields, None if response.status in (204, 304) else len(response.body)
    )
    reply.end(response.body, trailers)


def decode_body(headers: dict[str, str], body: bytes) -> bytes:
    """Undo the body's encodings, and change `headers` to match. One that we don't know stays, in both."""
    if headers.pop("transfer-encoding", None):
        headers["content-length"] = str(len(body))
    if "content-encoding" not in headers or not body:
        return body
    codings = [coding.strip().lower() for coding in headers.pop("content-encoding").split(",")]
    while codings and (decode := _DECODERS.get(codings[-1])):
        coding = codings.pop()
        try:
            body = decode(body)
        except Exception as error:  # each library has its own
            raise BadMessage(400, f"the body is not valid {coding}: {error}") from error
        check_size(len(body))
    if codings:
        headers["content-encoding"] = ", ".join(codings)
    headers["content-length"] = str(len(body))
    return body


# Each stops just past the limit, which mitmproxy's decoders cannot do.


def _gunzip(body: bytes) -> bytes:
    return gzip.GzipFile(fileobj=io.BytesIO(body)).read(BODY_LIMIT + 1)


def _inflate(body: bytes) -> bytes:
    inflater = zlib.decompressobj()
    data = inflater.decompress(body, BODY_LIMIT + 1)
    return (
        data if inflater.eof or len(data) > BODY_LIMIT else zlib.decompress(body)
    )  # which says what is missing


def _unbrotli(body: bytes) -> bytes:
    data = brotli.Decompressor().process(body, output_buffer_limit=BODY_LIMIT + 1)
    if len(data) > BODY_LIMIT:
        return data
    return brotli.decompress(body)


def _unzstd(body: bytes) -> bytes:
    return zstd.ZstdFile(io.BytesIO(body)).read(BODY_LIMIT + 1)


_DECODERS: dict[str, Callable[[bytes], bytes]] = {
    "identity": bytes,
    "gzip": _gunzip,
    "deflate": _inflate,
    "br": _unbrotli,
    "zstd": _unzstd,
}
