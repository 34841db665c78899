"""One TCP connection as a stream of bytes that can be looked at before it is read, and can turn into TLS midway.

asyncio's own streams can do neither once bytes have arrived, and its TLS transport sets real-time timers.
"""

import asyncio
import contextlib
import socket
import ssl
from typing import cast

_READ_SIZE = 64 * 1024
_PAUSE_AT = 4 * _READ_SIZE


class Channel(asyncio.BufferedProtocol):
    """A connection's bytes, in plain text whether or not it has turned into TLS.

    Reads raise EOFError once the peer has no more to say. Writes to a peer that has gone are
    dropped.
    """

    def __init__(self) -> None:
        self.unread = bytearray()
        self.tls: ssl.SSLObject | None = None
        self._loop = asyncio.get_running_loop()
        self.ended: asyncio.Future[None] = self._loop.create_future()
        self._landing = memoryview(bytearray(_READ_SIZE))
        self._incoming = ssl.MemoryBIO()
        self._outgoing = ssl.MemoryBIO()
        self._arrival: asyncio.Future[None] | None = None
        self._writable = asyncio.Event()
        self._writable.set()

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport = cast(asyncio.Transport, transport)
        connection = transport.get_extra_info("socket")
        connection.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def get_buffer(self, sizehint: int) -> memoryview:
        return self._landing

    def buffer_updated(self, nbytes: int) -> None:
        if self.tls:
            self._incoming.write(self._landing[:nbytes])
            self._decrypt(self.tls)
        else:
            self.unread += self._landing[:nbytes]
        if len(self.unread) > _PAUSE_AT:
            self.transport.pause_reading()
        self._wake()

    def eof_received(self) -> bool:
        if not self.ended.done():
            self.ended.set_result(None)
        self._wake()
        return True  # a peer that has shut only its own side can still be answered

    def connection_lost(self, exc: Exception | None) -> None:
        self.eof_received()
        self._writable.set()

    def pause_writing(self) -> None:
        self._writable.clear()

    def resume_writing(self) -> None:
        self._writable.set()

    def wrap(self, context: ssl.SSLContext, server_hostname: str | None = None) -> ssl.SSLObject:
        """Our side of a handshake: as the client of `server_hostname`, or without one as the server."""
        is_server = server_hostname is None
        return context.wrap_bio(self._incoming, self._outgoing, is_server, server_hostname)

    async def shake_hands(self, tls: ssl.SSLObject) -> None:
        """Carry out the handshake that `wrap` prepared. All later bytes go through TLS."""
        while True:
            self._incoming.write(self.take(len(self.unread)))
            try:
                tls.do_handshake()
                break
            except ssl.SSLWantReadError:
                pass
            finally:
                self._flush()
            await self.fill()
        self.tls = tls
        self._decrypt(tls)

    async def fill(self) -> None:
        """Wait for the peer's next bytes."""
        known = len(self.unread)
        while len(self.unread) == known:
            if self.ended.done():
                raise EOFError("the connection was closed")
            self.transport.resume_reading()
            self._arrival = self._loop.create_future()
            await self._arrival

    async def peek(self) -> bytearray:
        """Wait until something is unread, and return all of it without consuming it."""
        if not self.unread:
            await self.fill()
        return self.unread

    async def read(self, most: int = _PAUSE_AT) -> bytes:
        await self.peek()
        return self.take(most)

    def take(self, count: int) -> bytes:
        """Consume up to `count` of the bytes that have already arrived."""
        data = bytes(self.unread[:count])
        del self.unread[:count]
        return data

    def write(self, data: bytes) -> None:
        if self.transport.is_closing() or not data:
            return
        if self.tls:
            self.tls.write(data)
            data = self._outgoing.read()
        self.transport.write(data)

    async def drain(self) -> None:
        """Wait until the peer has read enough for more to be written."""
        await self._writable.wait()

    def close(self) -> None:
        if self.tls:
            # We say goodbye, and do not wait for the peer's.
            with contextlib.suppress(ssl.SSLError):
                self.tls.unwrap()
            self._flush()
        self.transport.close()

    def _decrypt(self, tls: ssl.SSLObject) -> None:
        try:
            while self._incoming.pending:
                data = tls.read(_READ_SIZE)
                if not data:
                    self.eof_received()
                    break
                self.unread += data
        except ssl.SSLWantReadError:
            pass
        except ssl.SSLError:
            self.transport.abort()
        self._flush()

    def _flush(self) -> None:
        if self._outgoing.pending and not self.transport.is_closing():
            self.transport.write(self._outgoing.read())

    def _wake(self) -> None:
        if self._arrival and not self._arrival.done():
            self._arrival.set_result(None)
