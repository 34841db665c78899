"""HTTP/2 on a channel, with one task for each request. A request is answered once all of it has arrived."""

import asyncio

from h2 import events
from h2.config import H2Configuration
from h2.connection import H2Connection
from h2.exceptions import ProtocolError

from minutehand.model.wire import Request, Upgrade
from minutehand.proxy.channel import Channel
from minutehand.proxy.messages import (
    BadMessage,
    Fields,
    Origin,
    Respond,
    build_request,
    check_size,
    has_body,
    plain_response,
    send_response,
    to_headers,
)


async def serve(channel: Channel, origin: Origin, respond: Respond) -> None:
    await _Connection(channel, origin, respond).serve()


class _Connection:
    """One client's connection, which hands each frame to its stream."""

    def __init__(self, channel: Channel, origin: Origin, respond: Respond) -> None:
        self.channel = channel
        self.origin = origin
        self.respond = respond
        self.h2 = H2Connection(H2Configuration(client_side=False, validate_outbound_headers=False))
        self._streams: dict[int, _Stream] = {}

    async def serve(self) -> None:
        self.h2.initiate_connection()
        try:
            while True:
                for event in self.h2.receive_data(await self.channel.read()):
                    self._handle(event)
                self.flush()
        except ProtocolError:
            self.flush()  # h2 has written why
        finally:
            tasks = [stream.cancel() for stream in self._streams.values()]
            await asyncio.gather(*tasks, return_exceptions=True)

    def flush(self) -> None:
        self.channel.write(self.h2.data_to_send())

    def _handle(self, event: events.Event) -> None:
        match event:
            case events.RequestReceived(stream_id=stream_id):
                stream = _Stream(self, stream_id, list(event.headers))
                self._streams[stream_id] = stream
                stream.task.add_done_callback(lambda _: self._streams.pop(stream_id))
            case events.DataReceived(stream_id=stream_id):
                self.h2.acknowledge_received_data(event.flow_controlled_length, stream_id)
                if stream_id in self._streams:
                    self._streams[stream_id].pieces.put_nowait(event.data)
            case events.StreamEnded(stream_id=stream_id) if stream_id in self._streams:
                self._streams[stream_id].pieces.put_nowait(None)
            case events.StreamReset(stream_id=stream_id) if stream_id in self._streams:
                self._streams[stream_id].cancel()
            case events.WindowUpdated() | events.RemoteSettingsChanged():
                for stream in self._streams.values():
                    stream.send_waiting()


class _Stream:
    """One request as it arrives, and the `Reply` to it."""

    def __init__(self, connection: _Connection, stream_id: int, fields: Fields) -> None:
        self.started = False
        self.pieces: asyncio.Queue[bytes | None] = asyncio.Queue()
        """Of the request's body. None ends it."""
        self._connection = connection
        self._h2 = connection.h2
        self._id = stream_id
        self._fields = fields
        self._method = dict(fields)[b":method"].decode(errors="replace")
        self._head: Fields = []
        self._has_body = False
        self._waiting = bytearray()
        self._trailers: Fields | None = None  # until the response has ended
        self._sent = asyncio.Event()
        self.task = asyncio.create_task(self._serve())

    def cancel(self) -> asyncio.Task[None]:
        """Cancel once the task has had a turn, so that a request which arrived whole is still acted on."""
        asyncio.get_running_loop().call_soon(self.task.cancel)
        return self.task

    def start(self, status: int, fields: Fields, length: int | None) -> None:
        self.started = True
        self._has_body = has_body(self._method, status)
        self._head = [(b":status", b"%d" % status), *fields]
        if length is not None:
            self._head.append((b"content-length", b"%d" % length))

    def write(self, data: bytes) -> None:
        if self._has_body:
            self._waiting += data
        self.send_waiting()

    def end(self, data: bytes, trailers: Fields) -> None:
        self._trailers = trailers
        self.write(data)

    async def upgrade(self, request: Request, upgrade: Upgrade) -> None:
        send_response(self, plain_response(400, "a WebSocket needs HTTP/1.1"))

    def hang_up(self) -> None:
        self._connection.channel.transport.close()

    async def _serve(self) -> None:
        try:
            request = await self._read_request()
        except BadMessage as error:
            send_response(self, error.response)
        except ValueError as error:
            send_response(self, plain_response(400, str(error)))
        else:
            await self._connection.respond(request, self)
        await self._sent.wait()

    async def _read_request(self) -> Request:
        by_name = dict(self._fields)
        ordinary = [(name, value) for name, value in self._fields if not name.startswith(b":")]
        headers = to_headers(ordinary)
        if b":authority" in by_name:
            headers["host"] = by_name[b":authority"].decode()
        check_size(int(headers.get("content-length", 0)))
        if headers.pop("expect", "").lower() == "100-continue":
            self._head = [(b":status", b"100")]
            self.write(b"")
        body = await self._read_body()
        target = by_name.get(b":path", b"")
        return build_request(self._connection.origin, self._method, target, headers, body)

    async def _read_body(self) -> bytes:
        body = bytearray()
        while True:
            piece = await self.pieces.get()
            if piece is None:
                return bytes(body)
            body += piece
            check_size(len(body))

    def send_waiting(self) -> None:
        """Send as much of the response as the client has room for."""
        if self._sent.is_set():
            return
        try:
            if self._head:
                self._h2.send_headers(self._id, self._head)
                self._head = []
            self._send_body()
            if not self._waiting and self._trailers is not None:
                self._send_end(self._trailers)
        except ProtocolError:  # the client has closed the stream or the connection
            self._sent.set()
        self._connection.flush()

    def _send_body(self) -> None:
        while self._waiting:
            window = self._h2.local_flow_control_window(self._id)
            room = min(window, self._h2.max_outbound_frame_size)
            if room <= 0:
                return
            self._h2.send_data(self._id, bytes(self._waiting[:room]))
            del self._waiting[:room]

    def _send_end(self, trailers: Fields) -> None:
        if trailers:
            self._h2.send_headers(self._id, trailers, end_stream=True)
        else:
            self._h2.end_stream(self._id)
        self._sent.set()
