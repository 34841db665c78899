"""The floor that a call's cost is compared with: a plain HTTPS server on loopback that gives one canned response."""

import asyncio
import contextlib
import multiprocessing
import re
import socket
from collections.abc import Callable, Iterator
from typing import Any

from minutehand.proxy.authority import Authority
from minutehand.proxy.certificates import server_context

CANNED = b'{"ok": true, "channel": "C1", "ts": "1.000001", "messages": []}'


@contextlib.contextmanager
def floor(authority: Authority, body: bytes = CANNED) -> Iterator[str]:
    """Answer each request with `body` as JSON. Gives the server's address, as `https://127.0.0.1:PORT`."""
    with serving(_serve, authority, body) as url:
        yield url


@contextlib.contextmanager
def serving(serve: Callable[..., None], *arguments: Any) -> Iterator[str]:
    """Run `serve(listener, *arguments)` in its own process, where it shares no interpreter lock with its client."""
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        server = multiprocessing.get_context("fork").Process(
            target=serve, args=(listener, *arguments), daemon=True
        )
        server.start()
        try:
            yield f"https://127.0.0.1:{listener.getsockname()[1]}"
        finally:
            server.kill()
            server.join()


def _serve(listener: socket.socket, authority: Authority, body: bytes) -> None:
    response = (
        b"HTTP/1.1 200 OK\r\ncontent-type: application/json\r\ncontent-length: %d\r\n\r\n%b"
        % (len(body), body)
    )

    async def converse(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with contextlib.closing(writer), contextlib.suppress(EOFError, OSError):
            while True:
                head = await reader.readuntil(b"\r\n\r\n")
                length = re.search(rb"content-length: *(\d+)", head, re.IGNORECASE)
                if length:
                    await reader.readexactly(int(length[1]))
                writer.write(response)

    async def run() -> None:
        server = await asyncio.start_server(
            converse, sock=listener, ssl=server_context(authority.home, "127.0.0.1")
        )
        await server.serve_forever()

    asyncio.run(run())
