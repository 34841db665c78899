"""Our end of a WebSocket. Pings are answered whatever the handler is doing."""

import asyncio
from collections.abc import Callable

from wsproto import events
from wsproto.connection import Connection, ConnectionState, ConnectionType
from wsproto.frame_protocol import CloseReason
from wsproto.utilities import generate_accept_token

from minutehand.model.wire import Request, Upgrade
from minutehand.proxy.channel import Channel
from minutehand.proxy.http1 import format_head
from minutehand.proxy.messages import BODY_LIMIT


async def serve(channel: Channel, request: Request, upgrade: Upgrade) -> None:
    token = generate_accept_token(request.headers["sec-websocket-key"].encode())
    fields = [
        (b"Upgrade", b"websocket"),
        (b"Connection", b"Upgrade"),
        (b"Sec-WebSocket-Accept", token),
    ]
    channel.write(format_head(b"HTTP/1.1 101 Switching Protocols", fields))
    socket = _Socket(channel)
    listening = asyncio.create_task(socket.listen())
    try:
        await upgrade.handler(socket)
        socket.close()
        await listening
    finally:
        listening.cancel()


class _Socket:
    def __init__(self, channel: Channel) -> None:
        self.answer_ping: Callable[[bytes], bytes] = bytes
        self._channel = channel
        self._frames = Connection(ConnectionType.SERVER)
        self._messages: asyncio.Queue[str | bytes | None] = asyncio.Queue()
        self._partial = bytearray()

    async def receive(self) -> str | bytes | None:
        message = await self._messages.get()
        if message is None:
            self._messages.put_nowait(None)  # for each later call too
        return message

    def send(self, data: str | bytes) -> None:
        self._send(events.TextMessage(data) if isinstance(data, str) else events.BytesMessage(data))

    def pong(self, payload: bytes = b"") -> None:
        self._send(events.Pong(payload))

    def close(self) -> None:
        self._send(events.CloseConnection(CloseReason.NORMAL_CLOSURE))
        self._messages.put_nowait(None)

    async def listen(self) -> None:
        try:
            while True:
                self._frames.receive_data(await self._channel.read())
                for event in self._frames.events():
                    self._handle(event)
        except EOFError:
            pass
        finally:
            self._channel.close()
            self._messages.put_nowait(None)

    def _handle(self, event: events.Event) -> None:
        match event:
            case events.Ping():
                self.pong(self.answer_ping(bytes(event.payload)))
            case events.Message(data=data):
                self._partial += data.encode() if isinstance(data, str) else data
                if len(self._partial) > BODY_LIMIT:
                    self._handle(events.CloseConnection(CloseReason.MESSAGE_TOO_BIG))
                if event.message_finished:
                    self._messages.put_nowait(
                        self._partial.decode() if isinstance(data, str) else bytes(self._partial)
                    )
                    self._partial.clear()
            case events.CloseConnection():
                if self._frames.state in (ConnectionState.OPEN, ConnectionState.REMOTE_CLOSING):
                    self._channel.write(self._frames.send(event.response()))
                raise EOFError

    def _send(self, event: events.Event) -> None:
        if self._frames.state is ConnectionState.OPEN:
            self._channel.write(self._frames.send(event))
