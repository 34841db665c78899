"""The proxy: finds out what each connection speaks, and carries out the answer to each request."""

import asyncio
import socket
import ssl
from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from functools import lru_cache

from minutehand.model.wire import Answer, Hangup, Relay, Request, Response, Upgrade
from minutehand.proxy import http1
from minutehand.proxy.authority import Authority
from minutehand.proxy.certificates import server_context
from minutehand.proxy.channel import Channel
from minutehand.proxy.messages import Origin, Reply, plain_response, send_response

_TLS_HANDSHAKE = b"\x16"
_HTTP2_PREFACE = b"PRI "
_BACKLOG = 1024
_REMEMBERED_HOSTS = 1024


class Proxy:
    """Takes CONNECT, absolute-form requests, direct TLS and plain HTTP on any listener.

    `answer` is cancelled if its client goes away. `hold` is entered while a real host is being waited for; outside it
    there are no threads and no timers, so an idle event loop means that the proxy has nothing to do. `on_error` gets
    what `answer` or our own code raised. `on_trouble` gets a host, and a sentence about a client that made no request.
    """

    def __init__(
        self,
        authority: Authority,
        answer: Callable[[Request], Awaitable[Answer]],
        hold: Callable[[], AbstractContextManager[object]],
        on_error: Callable[[BaseException], None],
        on_trouble: Callable[[str, str], None],
    ) -> None:
        self._authority = authority
        self._answer = answer
        self._hold = hold
        self._on_error = on_error
        self._on_trouble = on_trouble
        self._servers: list[asyncio.Server] = []
        self._conversations: dict[Channel, asyncio.Task[None]] = {}
        self._context = lru_cache(_REMEMBERED_HOSTS)(self._new_context)
        self._hosts: dict[ssl.SSLObject | ssl.SSLSocket, str] = {}  # of the handshakes under way

    async def serve(self, listener: socket.socket) -> None:
        """Start serving a bound TCP socket, which is the proxy's to close from now on."""
        loop = asyncio.get_running_loop()
        server = await loop.create_server(
            lambda: _Accepted(self._accept), sock=listener, backlog=_BACKLOG
        )
        self._servers.append(server)

    async def close(self) -> None:
        """Stop listening, and drop every client."""
        for server in self._servers:
            server.close()
        conversations = dict(self._conversations)
        for client, task in conversations.items():
            task.cancel()
            client.transport.abort()
        await asyncio.gather(*conversations.values(), return_exceptions=True)

    def _accept(self, client: Channel) -> None:
        self._conversations[client] = asyncio.create_task(self._converse(client))

    async def _converse(self, client: Channel) -> None:
        """Serve one connection to its end. A tunnel starts it afresh, with another origin."""
        local_address = client.transport.get_extra_info("sockname")[0]
        origin = Origin("http", local_address)
        try:
            while True:
                opening = await client.peek()
                if not client.tls and opening.startswith(_TLS_HANDSHAKE):
                    origin = await self._shake_hands(client, origin)
                    opening = await client.peek()
                if opening.startswith(_HTTP2_PREFACE):
                    from minutehand.proxy import http2

                    await http2.serve(client, origin, self._respond)
                    return
                tunnel = await http1.serve(client, origin, self._respond)
                if not tunnel:
                    return
                origin = tunnel
        except EOFError:
            pass
        except http1.NotHttp:
            trouble = f"A client connected to {origin.host} and spoke something other than HTTP."
            self._on_trouble(origin.host, trouble)
        except Exception as error:
            self._on_error(error)
        finally:
            client.close()
            del self._conversations[client]

    async def _shake_hands(self, client: Channel, origin: Origin) -> Origin:
        """Stand in for the host that the client names in its hello, or else for the one that it connected to."""
        tls = client.wrap(self._context(origin.host))
        self._hosts[tls] = origin.host
        try:
            await client.shake_hands(tls)
            return Origin("https", self._hosts[tls], origin.port, origin.credentials)
        except (ssl.SSLError, EOFError) as error:
            host = self._hosts[tls]
            self._on_trouble(host, _handshake_failure(host, error))
            raise EOFError from error
        finally:
            del self._hosts[tls]

    def _choose_certificate(
        self, tls: ssl.SSLObject | ssl.SSLSocket, name: str | None, _: object
    ) -> None:
        if name:
            host = name.lower().removesuffix(".")
            self._hosts[tls] = host
            tls.context = self._context(host)

    def _new_context(self, host: str) -> ssl.SSLContext:
        context = server_context(self._authority.home, host)
        context.set_alpn_protocols(["h2", "http/1.1"])
        context.sni_callback = self._choose_certificate
        # Tickets cost both sides time on each connection, and few clients use them.
        context.num_tickets = 0
        return context

    async def _respond(self, request: Request, reply: Reply) -> None:
        try:
            answer = await self._answer(request)
            await self._carry_out(answer, request, reply)
        except Exception as error:
            self._on_error(error)
            if reply.started:
                reply.hang_up()
            else:
                apology = plain_response(500, "an error of ours, and no fault of the agent's")
                send_response(reply, apology)

    async def _carry_out(self, answer: Answer, request: Request, reply: Reply) -> None:
        match answer:
            case Response():
                send_response(reply, answer)
            case Hangup():
                reply.hang_up()
            case Upgrade() if "sec-websocket-key" in request.headers:
                await reply.upgrade(request, answer)
            case Upgrade():
                send_response(reply, plain_response(426, "this address takes WebSockets alone"))
            case Relay():
                with self._hold():
                    from minutehand.proxy import relay

                    await relay.carry_out(answer, reply)
            case _:
                raise TypeError(f"{answer!r} is not an answer")


class _Accepted(Channel):
    """A client's channel, which is handed to `accept` once it is connected."""

    def __init__(self, accept: Callable[[Channel], None]) -> None:
        super().__init__()
        self._accept = accept

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        self._accept(self)


def _handshake_failure(host: str, error: Exception) -> str:
    remedy = "If it has its own list of authorities, give it the file named in SSL_CERT_FILE."
    if not isinstance(error, ssl.SSLError):
        return f"A client hung up on {host} during TLS set-up, as some do that don't accept our certificate. {remedy}"
    reason = str(error.reason).lower().replace("_", " ")
    if "unknown ca" in reason or "certificate" in reason:
        return f"A client did not accept our certificate for {host} ({reason}). {remedy}"
    return f"A client could not set up TLS with {host} ({reason})."
