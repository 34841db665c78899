"""Our HTTP/1.1 client, for real hosts and for the agent's own servers.

It sets no timers: its caller gives up, by the real clock or by the simulated one.
"""

import asyncio
import socket
import ssl
from collections.abc import AsyncIterator, Callable
from typing import NamedTuple
from urllib.parse import SplitResult, quote, urlsplit

import h11

from minutehand.model.pushes import Attempt
from minutehand.model.wire import Response
from minutehand.proxy.channel import Channel
from minutehand.proxy.heads import parse_response_head, read_head
from minutehand.proxy.messages import (
    HEAD_LIMIT,
    BadMessage,
    Fields,
    check_size,
    decode_body,
    format_head,
    to_fields,
    to_headers,
)

FAILURES = (OSError, EOFError, ValueError, BadMessage)
"""What is raised when a server cannot be reached, hangs up or does not speak HTTP."""

_SAFE_IN_A_TARGET = "%/?&=:@!$'()*+,;[]"


class ResponseHead(NamedTuple):
    """A response without its body."""

    status: int
    fields: Fields


class Client:
    """One request on a channel, and its response."""

    def __init__(self, channel: Channel) -> None:
        self._channel = channel
        self._connection = h11.Connection(h11.CLIENT, max_incomplete_event_size=HEAD_LIMIT)

    def send(self, method: str, target: str, fields: Fields, body: bytes = b"") -> None:
        """Send a request exactly as it is given. `fields` must state the length of a body."""
        # h11 would refuse to send some headers that an agent's client sends. To read the response,
        # it needs only the method.
        try:
            self._connection.send(h11.Request(method=method, target="/", headers=[("host", "")]))
        except h11.LocalProtocolError as error:
            raise ValueError(str(error)) from error
        request_line = f"{method} {target} HTTP/1.1".encode()
        self._channel.write(format_head(request_line, fields) + body)

    async def read_head(self) -> ResponseHead:
        """Read the head of the final response, past any such as `100 Continue`."""
        while True:
            text = await read_head(self._channel)
            status, fields = parse_response_head(self._connection, text)
            if status >= 200:
                return ResponseHead(status, fields)

    async def read_body(self) -> AsyncIterator[bytes]:
        """The body, in pieces as they arrive."""
        while True:
            event = await self._next_event()
            if not isinstance(event, h11.Data):
                return
            yield bytes(event.data)

    async def _next_event(self) -> object:
        closed: EOFError | None = None
        while True:
            try:
                event = self._connection.next_event()
            except h11.RemoteProtocolError as error:
                raise closed or ValueError(str(error)) from error
            if event is not h11.NEED_DATA:
                return event
            try:
                data = await self._channel.read()
            except EOFError as error:  # which is how a body of no stated length ends
                closed = error
                data = b""
            self._connection.receive_data(data)


async def exchange(
    connected: socket.socket,
    url: str,
    attempt: Attempt,
    hear: Callable[[bytes], None] | None = None,
) -> Response | None:
    """Send a push to a server of the agent's, and return the response.

    None if the server hangs up, or does not speak HTTP. `hear` takes the body of a good answer as
    it comes, and the response then has none.
    """
    address = urlsplit(url)
    loop = asyncio.get_running_loop()
    transport, channel = await loop.create_connection(Channel, sock=connected)
    try:
        if address.scheme == "https":
            tls = channel.wrap(_trusting_context(), address.hostname)
            await channel.shake_hands(tls)
        client = Client(channel)
        _send_push(client, address, attempt)
        return await _read_response(client, hear)
    except FAILURES:
        return None
    finally:
        transport.close()


def _send_push(client: Client, address: SplitResult, attempt: Attempt) -> None:
    target = address.path or "/"
    if address.query:
        target += f"?{address.query}"
    _credentials, _, authority = address.netloc.rpartition("@")
    fields = to_fields({"host": authority, **attempt.headers})
    fields.append((b"content-length", b"%d" % len(attempt.body)))
    fields.append((b"connection", b"close"))
    method = quote(attempt.push.method)
    client.send(method, quote(target, _SAFE_IN_A_TARGET), fields, attempt.body)


async def _read_response(client: Client, hear: Callable[[bytes], None] | None) -> Response:
    head = await client.read_head()
    body = bytearray()
    if hear and head.status < 300:
        hear(b"")
        async for piece in client.read_body():
            hear(piece)
    else:
        async for piece in client.read_body():
            body += piece
            check_size(len(body))
    headers = to_headers(head.fields)
    decoded = decode_body(headers, bytes(body))
    return Response(head.status, headers, decoded)


def _trusting_context() -> ssl.SSLContext:
    """A context that takes any certificate.

    The peer is the agent, on its own loopback, where no public authority would vouch for it.
    """
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context
