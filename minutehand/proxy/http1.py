"""HTTP/1.1 on a channel, read with mitmproxy's parser."""

import asyncio
import contextlib
import re
from collections.abc import AsyncIterator
from functools import lru_cache
from http import HTTPStatus
from typing import NamedTuple

from mitmproxy.net.http.http1 import expected_http_body_size, read_request_head

from minutehand.model.wire import Request, Upgrade
from minutehand.proxy.channel import Channel
from minutehand.proxy.messages import (
    DEFAULT_PORTS,
    HEAD_LIMIT,
    BadMessage,
    Fields,
    Origin,
    Respond,
    build_request,
    check_size,
    has_body,
    send_response,
    split_authority,
    to_headers,
)

UNTIL_CLOSED = -1
"""As a body's size, where None means chunked."""

_LINE_END = re.compile(rb"\r?\n")
_HEAD_END = re.compile(rb"\n\r?\n")
# A request line, or as much of one as has arrived. Other protocols often wait for an answer before any line ends.
_REQUEST_START = re.compile(rb"[\r\n]*[A-Z-]*(\Z| [^\r\n]*\Z| \S+ HTTP/1\.\d(\r?\n|\r\Z))")
_PATH = re.compile(rb"[A-Z]+ (/\S*) ")
_PHRASES = {status.value: status.phrase.encode() for status in HTTPStatus}


class NotHttp(Exception):
    pass


class _Head(NamedTuple):
    method: str
    scheme: str
    authority: str
    port: int
    target: bytes
    headers: dict[str, str]
    size: int | None
    keep: bool


async def serve(channel: Channel, origin: Origin, respond: Respond) -> Origin | None:
    """Answer requests until the connection is to close, or a CONNECT makes it a tunnel to the origin returned."""
    while True:
        if not _REQUEST_START.match(await channel.peek()):
            raise NotHttp
        try:
            head = _parse(await _read_through(channel, _HEAD_END))
            if head.method == "CONNECT":
                channel.write(b"HTTP/1.1 200 Connection established\r\n\r\n")
                credentials = head.headers.get("proxy-authorization")
                return Origin("http", *split_authority(head.authority), credentials)
            request = await _read_request(channel, origin, head)
        except (BadMessage, ValueError) as error:
            await _refuse(
                channel, error if isinstance(error, BadMessage) else BadMessage(400, str(error))
            )
            return None
        reply = _Reply(channel, request.method, head.keep)
        await reply.give(request, respond)
        await channel.drain()
        if not reply.keep:
            return None


async def read_head(channel: Channel) -> list[bytes]:
    return _lines(await _read_through(channel, _HEAD_END))


async def read_body(channel: Channel, size: int | None) -> AsyncIterator[bytes]:
    """The pieces of a body, as they arrive."""
    if size is None:
        while size := int((await _read_through(channel, _LINE_END)).partition(b";")[0], 16):
            if size < 0:
                raise ValueError("a chunk has a negative size")
            async for piece in read_body(channel, size):
                yield piece
            await _read_through(channel, _LINE_END)
        while (await _read_through(channel, _LINE_END)).strip():
            pass  # trailers
    elif size == UNTIL_CLOSED:
        try:
            while True:
                yield await channel.read()
        except EOFError:
            return
    else:
        while size:
            piece = await channel.read(size)
            size -= len(piece)
            yield piece


def format_head(first_line: bytes, fields: Fields) -> bytes:
    return b"\r\n".join([first_line, *map(b": ".join, fields), b"\r\n"])


async def _read_through(channel: Channel, ending: re.Pattern[bytes]) -> bytes:
    while not (found := ending.search(channel.unread, 0, HEAD_LIMIT)):
        if len(channel.unread) >= HEAD_LIMIT:
            raise BadMessage(
                431, f"the headers are larger than the limit of {HEAD_LIMIT // 2**10} KiB"
            )
        await channel.fill()
    return channel.take(found.end())


def _lines(head: bytes) -> list[bytes]:
    return head.strip().splitlines() or [b""]


def _parse(text: bytes) -> _Head:
    """But for their paths, agents send the same few heads again and again. Parsing one is a tenth of a call's cost."""
    path = _PATH.match(text)
    if path:
        return _parsed(text[: path.start(1)] + b"/" + text[path.end(1) :])._replace(target=path[1])
    return _parsed(text)


@lru_cache(128)
def _parsed(text: bytes) -> _Head:
    head = read_request_head(_lines(text))
    headers = to_headers(head.headers.fields)
    size = expected_http_body_size(head)
    keep = head.is_http11 and "close" not in headers.get("connection", "").lower()
    return _Head(
        head.method,
        head.scheme,
        head.data.authority.decode(),
        head.port,
        head.data.path,
        headers,
        size,
        keep,
    )


async def _read_request(channel: Channel, origin: Origin, head: _Head) -> Request:
    headers = dict(head.headers)
    if head.scheme:  # the absolute form, as sent to a proxy
        if head.scheme not in DEFAULT_PORTS:
            raise BadMessage(400, f"the scheme {head.scheme} is not HTTP")
        origin = Origin(head.scheme, origin.host, head.port)
        headers["host"] = head.authority
    body = bytearray()
    size = head.size
    if size != 0:
        check_size(size or 0)
        if headers.pop("expect", "").lower() == "100-continue":
            channel.write(b"HTTP/1.1 100 Continue\r\n\r\n")
        async for piece in read_body(channel, size):
            body += piece
            check_size(len(body))
    return build_request(origin, head.method, head.target, headers, bytes(body))


async def _refuse(channel: Channel, error: BadMessage) -> None:
    send_response(_Reply(channel, "", keep=False), error.response)
    # Closing on a client that is still sending would reset the connection before it had read why.
    with contextlib.suppress(OSError):
        channel.transport.write_eof()
    async for _ in read_body(channel, UNTIL_CLOSED):
        pass


class _Reply:
    def __init__(self, channel: Channel, method: str, keep: bool) -> None:
        self.keep = keep
        self.started = False
        self._channel = channel
        self._method = method
        self._head = b""
        self._chunked = self._has_body = False
        self._task: asyncio.Task[None] | None = None

    async def give(self, request: Request, respond: Respond) -> None:
        """Respond, and be cancelled if the client leaves while we wait. What needs no waiting is always done."""
        self._task = asyncio.current_task()
        self._channel.ended.add_done_callback(self._cancel)
        try:
            await respond(request, self)
        finally:
            self._stop_watching()

    def start(self, status: int, fields: Fields, length: int | None) -> None:
        self.started = True
        self._has_body = has_body(self._method, status)
        if length is not None:
            fields.append((b"content-length", b"%d" % length))
        elif self._has_body:
            self._chunked = True
            fields.append((b"transfer-encoding", b"chunked"))
        if not self.keep:
            fields.append((b"connection", b"close"))
        self._head = format_head(b"HTTP/1.1 %d %b" % (status, _PHRASES.get(status, b"")), fields)

    def write(self, data: bytes) -> None:
        self._send(data, b"")

    def end(self, data: bytes, trailers: Fields) -> None:
        self._send(data, b"0\r\n\r\n" if self._chunked else b"")

    async def upgrade(self, request: Request, upgrade: Upgrade) -> None:
        from minutehand.proxy import websocket

        self.started = True
        self.keep = False
        self._stop_watching()  # the handler is told of the end by `receive`
        await websocket.serve(self._channel, request, upgrade)

    def hang_up(self) -> None:
        self.keep = False
        self._channel.transport.close()

    def _send(self, data: bytes, ending: bytes) -> None:
        if not self._has_body:
            data = b""
        elif self._chunked and data:
            data = b"%x\r\n%b\r\n" % (len(data), data)
        self._channel.write(self._head + data + ending)
        self._head = b""

    def _stop_watching(self) -> None:
        self._task = None
        self._channel.ended.remove_done_callback(self._cancel)

    def _cancel(self, _: object) -> None:
        if self._task:
            self._task.cancel()
