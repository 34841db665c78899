import asyncio
import gzip
import queue
import socket
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import httpx
import pytest

from minutehand.model.wire import Relay, Response
from minutehand.proxy import relay
from minutehand.proxy.certificates import server_context

URL = "https://api.example.test/a:b?c=%20"
STREAM = b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n3\r\none\r\n"


class Upstream:
    """A real host on loopback, which the test plays by hand. The proxy relays each call to it."""

    def __init__(self, served, client):
        self.listener = socket.create_server(("127.0.0.1", 0))
        self.listener.settimeout(30)
        self.port = self.listener.getsockname()[1]
        self.scheme = "http"
        self.outcomes = queue.Queue()
        self.served = served
        self.client = client
        self.pool = ThreadPoolExecutor()
        served.answer = self.answer

    async def answer(self, request):
        return Relay(
            replace(request, scheme=self.scheme, host="127.0.0.1", port=self.port), self.done
        )

    def done(self, response, error):
        assert self.served.holds == 1
        self.outcomes.put((response, error))

    def call(self, method="GET", stream=False, **options):
        return self.pool.submit(
            self.client.send, self.client.build_request(method, URL, **options), stream=stream
        )

    def accept(self):
        connection = self.listener.accept()[0]
        if self.scheme == "https":
            connection = server_context(self.served.authority.home, "127.0.0.1").wrap_socket(
                connection, server_side=True
            )
        self.received = connection.recv(65536)
        return connection


@pytest.fixture(params=["HTTP/1.1", "HTTP/2"])
def upstream(served, request):
    with httpx.Client(
        proxy=served.url, verify=served.trust, http2=request.param == "HTTP/2", timeout=30
    ) as client:
        upstream = Upstream(served, client)
        with upstream.listener:
            yield upstream


def test_the_client_gets_the_response_as_sent_and_done_gets_it_decoded(
    upstream, authority, monkeypatch
):
    monkeypatch.setenv("SSL_CERT_FILE", str(authority.bundle))
    upstream.scheme = "https"
    call = upstream.call("POST", content=b"hi")
    body = gzip.compress(b"hello")
    with upstream.accept() as connection:
        head = (
            b"HTTP/1.1 201 Made\r\nContent-Encoding: gzip\r\nSet-Cookie: a=1\r\nSet-Cookie: b=2\r\n"
        )
        connection.sendall(head + b"Content-Length: %d\r\n\r\n%b" % (len(body), body))
        response = call.result()
    recorded, error = upstream.outcomes.get_nowait()
    assert upstream.received.startswith(
        b"POST /a:b?c=%%20 HTTP/1.1\r\nhost: 127.0.0.1:%d\r\n" % upstream.port
    )
    assert upstream.received.endswith(b"content-length: 2\r\n\r\nhi")
    assert (response.text, response.headers.get_list("set-cookie")) == ("hello", ["a=1", "b=2"])
    assert (recorded.status, recorded.body, error) == (201, b"hello", None)
    assert "content-encoding" not in recorded.headers


@pytest.mark.parametrize(
    ("first", "rest"), [(STREAM, b"3\r\ntwo\r\n0\r\n\r\n"), (b"HTTP/1.0 200 OK\r\n\r\none", b"two")]
)
def test_a_response_is_streamed_while_the_clock_is_held(upstream, served, first, rest):
    call = upstream.call(stream=True)
    with upstream.accept() as connection:
        connection.sendall(first)
        pieces = call.result().iter_raw()
        assert (next(pieces), served.holds) == (b"one", 1)
        connection.sendall(rest)
    assert b"".join(pieces) == b"two"
    assert upstream.outcomes.get_nowait()[0].body == b"onetwo"


def test_a_client_that_is_slow_to_read_does_not_hold_the_clock(upstream, served):
    call = upstream.call(stream=True)
    body = bytes(20_000_000)
    with upstream.accept() as connection:
        connection.sendall(b"HTTP/1.0 200 OK\r\n\r\n" + body)
    assert upstream.outcomes.get(timeout=10)[1] is None
    served.wait_for(asyncio.sleep(0))
    assert served.holds == 0
    assert call.result().read() == body


@pytest.mark.parametrize(
    "sent",
    [
        b"HTTP/1.1 100 Continue\r\n\r\nHTTP/1.1 200\r\nContent-Length: 2\r\n\r\nhi",
        b"HTTP/1.1  200 OK\nContent-Length: 2\n\nhi and more",
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: identity\r\n\r\nhi",
        b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\nContent-Length: 9\r\n\r\n2\r\nhi\r\n0\r\n\r\n",
    ],
)
def test_a_careless_host_is_understood(upstream, sent):
    call = upstream.call()
    with upstream.accept() as connection:
        connection.sendall(sent)
    assert call.result().text == "hi"


def test_a_head_response_keeps_its_length(upstream):
    call = upstream.call("HEAD")
    with upstream.accept() as connection:
        connection.sendall(b"HTTP/1.1 200 OK\r\nContent-Length: 500\r\n\r\n")
        assert call.result().headers["content-length"] == "500"


def test_a_response_cut_short_is_cut_short_for_the_client(upstream):
    call = upstream.call()
    with upstream.accept() as connection:
        connection.sendall(STREAM)
    with pytest.raises(httpx.TransportError):
        call.result()
    response, error = upstream.outcomes.get_nowait()
    assert (response.body, "closed" in error) == (b"one", True)


def test_a_client_that_leaves_ends_the_relay(upstream):
    call = upstream.call(stream=True)
    with upstream.accept() as connection:
        connection.sendall(STREAM)
        call.result()
        upstream.client.close()
        assert "went away" in upstream.outcomes.get(timeout=10)[1]


def assert_bad_gateway(upstream, call, reason):
    assert call.result().status_code == 502
    response, error = upstream.outcomes.get_nowait()
    assert response is None
    assert reason in error
    assert error in call.result().text


def test_an_unreachable_host_gives_502(upstream):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        upstream.port = deaf.getsockname()[1]
        assert_bad_gateway(upstream, upstream.call(), "Connection refused")


def test_a_silent_host_gives_502(upstream, monkeypatch):
    monkeypatch.setattr(relay, "RESPONSE_SECONDS", 0.01)
    assert_bad_gateway(upstream, upstream.call(), "too long")


def test_a_host_that_is_not_trusted_gives_502(upstream):
    upstream.scheme = "https"
    call = upstream.call()
    with pytest.raises(OSError):
        upstream.accept()
    assert_bad_gateway(upstream, call, "certificate verify failed")


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_machines_own_proxy_is_used(served, monkeypatch, scheme):
    async def answer(request):  # the same proxy plays the machine's, for the second request
        if len(served.requests) == 1:
            return Relay(request, lambda *_: None)
        return Response(200, body=f"{request.scheme}://{request.host}{request.path}".encode())

    served.answer = answer
    monkeypatch.setenv(f"{scheme}_proxy", served.url)
    monkeypatch.setenv("SSL_CERT_FILE", str(served.authority.bundle))
    url = f"{scheme}://api.example.test/a"
    assert httpx.get(url, proxy=served.url, verify=served.trust).text == url
