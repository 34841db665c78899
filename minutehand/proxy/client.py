"""One request to a server of the agent's. It sets no timers: its caller gives up by the simulated clock."""

import asyncio
import socket
import ssl
from collections.abc import Callable
from urllib.parse import quote, urlsplit

from mitmproxy import http
from mitmproxy.net.http.http1 import expected_http_body_size, read_response_head

from minutehand.model.pushes import Attempt
from minutehand.model.wire import Response
from minutehand.proxy.channel import Channel
from minutehand.proxy.http1 import format_head, read_body, read_head
from minutehand.proxy.messages import BadMessage, check_size, decode_body, to_fields, to_headers


async def exchange(
    connected: socket.socket,
    url: str,
    attempt: Attempt,
    hear: Callable[[bytes], None] | None = None,
) -> Response | None:
    """None if the server hangs up, or does not speak HTTP. `hear` takes a good answer's body as it comes."""
    parts = urlsplit(url)
    method = attempt.push.method
    target = quote(
        (parts.path or "/") + (f"?{parts.query}" if parts.query else ""), safe="%/?&=:@!$'()*+,;[]"
    )
    transport, channel = await asyncio.get_running_loop().create_connection(Channel, sock=connected)
    try:
        if parts.scheme == "https":
            await channel.shake_hands(channel.wrap(_trusting(), parts.hostname))
        fields = to_fields({"host": parts.netloc.rpartition("@")[2], **attempt.headers})
        fields += [(b"content-length", b"%d" % len(attempt.body)), (b"connection", b"close")]
        channel.write(
            format_head(f"{quote(method)} {target} HTTP/1.1".encode(), fields) + attempt.body
        )
        while (head := read_response_head(await read_head(channel))).status_code < 200:
            pass
        body = bytearray()
        hear = hear if head.status_code < 300 else None
        if hear:
            hear(b"")
        async for piece in read_body(
            channel, expected_http_body_size(http.Request.make(method, "http://x/"), head)
        ):
            (hear or body.extend)(piece)
            check_size(len(body))
        headers = to_headers(head.headers.fields)
        return Response(head.status_code, headers, decode_body(headers, bytes(body)))
    except (OSError, EOFError, ValueError, BadMessage):
        return None
    finally:
        transport.close()


def _trusting() -> ssl.SSLContext:
    """The peer is the agent, on its own loopback, where no public authority would vouch for it."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    context.check_hostname = False
    context.verify_mode = ssl.CERT_NONE
    return context
