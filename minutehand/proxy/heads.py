"""Reads the head of an HTTP/1.1 message from a channel, and parses it with h11.

h11 refuses some heads that real clients and servers send, so each is rewritten for it first.
"""

import re
import string
from functools import lru_cache
from typing import NamedTuple
from urllib.parse import quote, unquote_to_bytes

import h11

from minutehand.proxy.channel import Channel
from minutehand.proxy.messages import (
    DEFAULT_PORTS,
    HEAD_LIMIT,
    BadMessage,
    Fields,
    split_authority,
    to_headers,
)

_LINE_END = re.compile(rb"\r?\n")
_HEAD_END = re.compile(rb"\n\r?\n")
_PATH = re.compile(rb"[A-Z]+ (/\S*) ")
_VERSION = re.compile(rb"HTTP/\d\.\d")
_AUTHORITY = re.compile(r"(?:(?:[\w-]{1,63}\.)*[\w-]{1,63}\.?|\[[\w:.%]+\])(?::\d+)?", re.ASCII)
_PUNCTUATION_IN_NAMES = "!#$&'*+^`|"
_OTHER_CODING = re.compile(rb"\A(?:compress|deflate|gzip|identity)[ \t]*(?:,|\Z)", re.IGNORECASE)


class Target(NamedTuple):
    """Where a request line points. Only a request to a proxy names more than a path."""

    path: bytes
    """With the query."""
    scheme: str = ""
    authority: str = ""
    port: int | None = None


class RequestHead(NamedTuple):
    """A request without its body."""

    method: str
    target: Target
    headers: dict[str, str]
    """Shared between requests, so it is copied before it is changed."""
    body_size: int | None
    """None for a chunked body."""
    keep_alive: bool


async def read_head(channel: Channel) -> bytes:
    """Read up to and including the next empty line."""
    return await _read_through(channel, _HEAD_END)


async def read_line(channel: Channel) -> bytes:
    return await _read_through(channel, _LINE_END)


def parse_request_head(text: bytes) -> RequestHead:
    """Parse a request's head, or raise ValueError.

    But for their paths, agents send the same few heads again and again. Parsing one is a tenth of
    a call's cost, so the path is taken out and the rest is cached.
    """
    path = _PATH.match(text)
    if not path:
        return _parse_request_head(text)
    head = _parse_request_head(text[: path.start(1)] + b"/" + text[path.end(1) :])
    return head._replace(target=Target(path[1]))


def parse_response_head(connection: h11.Connection, text: bytes) -> tuple[int, Fields]:
    """Give a response's head to the connection that awaits it, and return its status and fields."""
    status_line, *field_lines = _lines(text)
    status_line = b" ".join(status_line.split(maxsplit=2))
    response = _feed(connection, status_line, field_lines)
    assert isinstance(response, h11.Response | h11.InformationalResponse)
    return response.status_code, _fields(response)


def body_size(headers: dict[str, str], *, default: int | None) -> int | None:
    """The length that a parsed head states, or `default` if it states none. None if it is chunked."""
    if "transfer-encoding" in headers:
        return None
    if "content-length" in headers:
        return int(headers["content-length"])
    return default


async def _read_through(channel: Channel, ending: re.Pattern[bytes]) -> bytes:
    while True:
        found = ending.search(channel.unread, 0, HEAD_LIMIT)
        if found:
            return channel.take(found.end())
        if len(channel.unread) >= HEAD_LIMIT:
            limit = f"{HEAD_LIMIT // 2**10} KiB"
            raise BadMessage(431, f"the headers are larger than the limit of {limit}")
        await channel.fill()


@lru_cache(128)
def _parse_request_head(text: bytes) -> RequestHead:
    request_line, *field_lines = _lines(text)
    try:
        method, raw_target, version = request_line.split()
        if not _VERSION.fullmatch(version):
            raise ValueError("not a version of HTTP")
        target = _parse_target(method, raw_target)
    except ValueError as error:
        raise ValueError(f"Bad HTTP request line: {request_line!r}") from error

    # h11 wants a target in ASCII, and a `Host` in every request but those of HTTP/1.0.
    quoted_target = quote(raw_target, string.punctuation).encode()
    tolerable_line = b"%b %b HTTP/1.0" % (method, quoted_target)
    request = _feed(h11.Connection(h11.SERVER), tolerable_line, field_lines)
    assert isinstance(request, h11.Request)

    headers = to_headers(_fields(request))
    asks_to_close = "close" in headers.get("connection", "").lower()
    return RequestHead(
        method=request.method.decode().upper(),
        target=target,
        headers=headers,
        body_size=body_size(headers, default=0),
        keep_alive=version == b"HTTP/1.1" and not asks_to_close,
    )


def _parse_target(method: bytes, target: bytes) -> Target:
    if target == b"*" or target.startswith(b"/"):
        return Target(target)
    if method == b"CONNECT":
        authority = target.decode()
        return Target(b"", "", authority, _port(authority, default=None))
    raw_scheme, rest = target.split(b"://", maxsplit=1)
    raw_authority, _, path = rest.partition(b"/")
    scheme = raw_scheme.decode().lower()
    authority = raw_authority.decode()
    port = _port(authority, default=DEFAULT_PORTS.get(scheme))
    return Target(b"/" + path, scheme, authority, port)


def _port(authority: str, *, default: int | None) -> int:
    if not _AUTHORITY.fullmatch(authority):
        raise ValueError("not a host and a port")
    _, stated_port = split_authority(authority)
    port = stated_port or default
    if not port:
        raise ValueError("no port")
    return port


def _lines(head: bytes) -> list[bytes]:
    return head.strip().splitlines() or [b""]


def _feed(connection: h11.Connection, first_line: bytes, field_lines: list[bytes]) -> object:
    """Give h11 a whole head, and return the event that it makes of it."""
    lines = [first_line]
    for line in field_lines:
        tolerable_line = _tolerable(line)
        if tolerable_line:
            lines.append(tolerable_line)
    connection.receive_data(b"\r\n".join(lines) + b"\r\n\r\n")
    try:
        return connection.next_event()
    except h11.RemoteProtocolError as error:
        raise ValueError(str(error)) from error


def _tolerable(line: bytes) -> bytes | None:
    """A header's line in a form that h11 takes. None if it says nothing about the message.

    A name with a space or the like in it is percent-encoded, which `_fields` undoes.
    """
    name, colon, value = line.partition(b":")
    continues_a_field = line.startswith((b" ", b"\t"))
    if continues_a_field or not colon:
        return line
    value = value.strip()
    if name.lower() == b"transfer-encoding":
        value = _OTHER_CODING.sub(b"", value)  # only `chunked` frames a body
    if not value and name.lower() in (b"content-length", b"transfer-encoding"):
        return None
    return quote(name, _PUNCTUATION_IN_NAMES).encode() + b":" + value


def _fields(message: h11.Request | h11.Response | h11.InformationalResponse) -> Fields:
    return [(unquote_to_bytes(name), value) for name, value in message.headers.raw_items()]
