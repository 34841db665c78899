"""Sends a request on to a real host over HTTP/1.1, and streams its response back."""

import asyncio
import base64
import contextlib
import os
import ssl
import urllib.request
from collections.abc import AsyncIterator
from functools import lru_cache
from urllib.parse import SplitResult, unquote, urlsplit

from mitmproxy import http
from mitmproxy.net.http.http1 import expected_http_body_size, read_response_head

from minutehand.model.wire import Relay, Request, Response
from minutehand.proxy.channel import Channel
from minutehand.proxy.http1 import format_head, read_body, read_head
from minutehand.proxy.messages import (
    DEFAULT_PORTS,
    BadMessage,
    Fields,
    Reply,
    check_size,
    decode_body,
    end_to_end,
    plain_response,
    send_response,
    to_fields,
    to_headers,
)

CONNECT_SECONDS = 30
RESPONSE_SECONDS = 600
"""The agent's clock is held meanwhile, so its own timeouts cannot end the wait."""


async def carry_out(relay: Relay, reply: Reply) -> None:
    transfer = _Transfer(relay.request, reply)
    try:
        last_piece = await transfer.run()
    except asyncio.CancelledError:
        relay.done(transfer.response(), "the client went away before the end of the response")
        raise
    except (OSError, EOFError, ValueError, BadMessage) as error:
        reason = f"{_address(relay.request)} failed: {_cause(error)}"
        relay.done(transfer.response(), reason)
        if reply.started:
            reply.hang_up()
        else:
            send_response(reply, plain_response(502, reason))
    else:
        relay.done(transfer.response(), None)
        reply.end(last_piece, [])


class _Transfer:
    def __init__(self, request: Request, reply: Reply) -> None:
        self._request = request
        self._reply = reply
        self._head: http.Response | None = None
        self._body = bytearray()

    async def run(self) -> bytes:
        """Pass on all but what would show the client the end, and return that."""
        if self._request.headers.get("content-type", "").startswith("application/grpc"):
            raise ValueError("gRPC cannot be passed on")
        if "sec-websocket-key" in self._request.headers:
            raise ValueError("a WebSocket cannot be passed on")
        async with _send(self._request) as upstream, asyncio.timeout(RESPONSE_SECONDS):
            while (head := read_response_head(await read_head(upstream))).status_code < 200:
                pass
            size = expected_http_body_size(
                http.Request.make(self._request.method, "http://upstream/"), head
            )
            if "transfer-encoding" in head.headers:
                stated = None
            else:
                stated = head.headers.get("content-length")
            check_size(size or 0)
            self._reply.start(
                head.status_code, end_to_end(head.headers.fields), int(stated) if stated else None
            )
            self._head = head
            if size != 0:
                self._reply.write(b"")
            async for piece in read_body(upstream, size):
                self._body += piece
                check_size(len(self._body))
                if len(self._body) == size:
                    return piece
                self._reply.write(piece)
        return b""

    def response(self) -> Response | None:
        if not self._head:
            return None
        headers = to_headers(self._head.headers.fields)
        body = bytes(self._body)
        try:
            decoded = dict(headers)
            return Response(self._head.status_code, decoded, decode_body(decoded, body))
        except (
            BadMessage
        ):  # cut short or too large: it stays as it came, with the header that says how
            return Response(self._head.status_code, headers, body)


@contextlib.asynccontextmanager
async def _send(request: Request) -> AsyncIterator[Channel]:
    """Send `request` on a new connection, through the machine's own proxy if it has one."""
    proxy = _machine_proxy(request)
    address = _address(request)
    authority = address.removesuffix(f":{DEFAULT_PORTS[request.scheme]}")
    target = request.path + (f"?{request.query}" if request.query else "")
    fields = to_fields(
        {"host": authority}
        | {name: value for name, value in request.headers.items() if name != "host"}
    )
    if (
        request.body
        or "content-length" in request.headers
        or request.method in ("POST", "PUT", "PATCH")
    ):
        fields.append((b"content-length", b"%d" % len(request.body)))
    if proxy:
        first_hop = (proxy.hostname or "", proxy.port or 80)
    else:
        first_hop = (request.host, request.port)
    with contextlib.ExitStack() as stack:
        async with asyncio.timeout(CONNECT_SECONDS):
            transport, upstream = await asyncio.get_running_loop().create_connection(
                Channel, *first_hop
            )
            stack.callback(transport.abort)
            if request.scheme == "https":
                if proxy:
                    await _tunnel(upstream, address, proxy)
                await upstream.shake_hands(
                    upstream.wrap(_client_context(_machine_bundle()), request.host)
                )
            elif proxy:
                target = f"http://{authority}{target}"
                fields += _credentials(proxy)
        upstream.write(
            format_head(f"{request.method} {target} HTTP/1.1".encode(), fields) + request.body
        )
        yield upstream


async def _tunnel(upstream: Channel, address: str, proxy: SplitResult) -> None:
    fields = [(b"host", address.encode()), *_credentials(proxy)]
    upstream.write(format_head(f"CONNECT {address} HTTP/1.1".encode(), fields))
    status = read_response_head(await read_head(upstream)).status_code
    if status != 200:
        raise ConnectionError(f"the proxy at {proxy.hostname} answered {status}")


def _cause(error: Exception) -> str:
    if isinstance(error, ConnectionError) and error.errno:
        return os.strerror(error.errno)  # asyncio's own words leave it out
    return str(error) or "it took too long"


def _address(request: Request) -> str:
    if ":" in request.host:
        return f"[{request.host}]:{request.port}"
    return f"{request.host}:{request.port}"


def _machine_proxy(request: Request) -> SplitResult | None:
    url = urllib.request.getproxies().get(request.scheme)
    # A proxy's loopback is not ours, where the user's emulator is.
    if (
        not url
        or request.host in ("localhost", "127.0.0.1", "::1")
        or urllib.request.proxy_bypass(_address(request))
    ):
        return None
    proxy = urlsplit(url if "://" in url else f"http://{url}")
    if proxy.scheme != "http":
        raise ValueError(
            f"this machine's proxy speaks {proxy.scheme}, and only an http:// proxy can be used"
        )
    return proxy


def _credentials(proxy: SplitResult) -> Fields:
    if proxy.username is None:
        return []
    secret = unquote(f"{proxy.username}:{proxy.password or ''}")
    return [(b"proxy-authorization", b"Basic " + base64.b64encode(secret.encode()))]


def _machine_bundle() -> str | None:
    names = ("SSL_CERT_FILE", "REQUESTS_CA_BUNDLE", "CURL_CA_BUNDLE")
    return next(filter(None, map(os.environ.get, names)), None)


@lru_cache(1)
def _client_context(bundle: str | None) -> ssl.SSLContext:
    return ssl.create_default_context(cafile=bundle)
