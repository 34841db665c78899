import asyncio
import gzip
import random
import threading
import zlib
from concurrent.futures import ThreadPoolExecutor

import brotli
import httpx
import pytest

from minutehand.model.wire import Hangup, Response
from minutehand.proxy import messages

URL = "https://api.example.test/"
COMPRESSORS = {
    "gzip": gzip.compress,
    "deflate": zlib.compress,
    "br": brotli.compress,
    "zstd": messages.zstd.compress,
}


@pytest.fixture(params=["HTTP/1.1", "HTTP/2"])
def client(served, request):
    with httpx.Client(
        proxy=served.url, verify=served.trust, http2=request.param == "HTTP/2", timeout=30
    ) as client:
        assert client.get(URL).http_version == request.param
        served.requests.clear()
        yield client


def always(answer):
    async def give(_):
        return answer

    return give


@pytest.mark.parametrize(
    ("sent", "expected"),
    [
        (
            b"GET /a/../b//c%2f?x=%zz HTTP/1.1\r\nHost: A.test.:81\r\n\r\n",
            ("a.test", 81, "/a/../b//c%2f", "x=%zz"),
        ),
        (b"GET http://a.test/b?c HTTP/1.1\r\nHost: other.test\r\n\r\n", ("a.test", 80, "/b", "c")),
        (
            b"CONNECT a.test:81 HTTP/1.1\r\n\r\nGET / HTTP/1.1\r\nHost: a.test\r\n\r\n",
            ("a.test", 81, "/", ""),
        ),
        ("GET /?q=é HTTP/1.1\nHost: [::1]\n\n".encode(), ("::1", 80, "/", "q=%C3%A9")),
    ],
)
def test_plain_http_is_addressed_as_it_was_sent(served, sent, expected):
    assert served.exchange(sent).endswith(b"\r\n\r\nhello")
    assert [(r.scheme, r.host, r.port, r.path, r.query) for r in served.requests] == [
        ("http", *expected)
    ]


@pytest.mark.parametrize(
    ("sent", "body"),
    [
        (b"\r\nPOST / HTTP/1.1\r\nContent-Length: 2\r\n\r\nhi", b"hi"),
        (b"POST / HTTP/1.1\r\nContent-Length:\r\n\r\n", b""),
        (b"POST / HTTP/1.1\r\nTransfer-Encoding: identity\r\nContent-Length: 2\r\n\r\nhi", b"hi"),
        (b"POST / HTTP/1.1\r\nTransfer-Encoding: gzip, Chunked\r\n\r\n2\r\nhi\r\n0\r\n\r\n", b"hi"),
        (b"POST / HTTP/1.1\nTransfer-Encoding: chunked\nContent-Length: 9\n\n2\nhi\n0\n\n", b"hi"),
        (b"POST / HTTP/1.0\r\nA: folded\r\n  line\r\nContent-Length: 2\r\n\r\nhi", b"hi"),
        (b"OPTIONS * HTTP/1.1\r\n\r\n", b""),
        (b"M-SEARCH /\xc3\xa9 HTTP/1.1\r\n\r\n", b""),
    ],
)
def test_a_careless_client_is_understood(served, sent, body):
    assert served.exchange(sent).endswith(b"\r\n\r\nhello")
    assert [request.body for request in served.requests] == [body]


def test_a_header_with_an_odd_name_or_value_arrives_as_it_was_sent(served):
    served.exchange("GET / HTTP/1.1\r\nApi Key: é \r\nA%20b:\r\nHost: a\r\n\r\n".encode())
    [request] = served.requests
    assert list(request.headers.items()) == [("api key", "é"), ("a%20b", ""), ("host", "a")]


def test_a_tunnel_to_an_international_name_keeps_its_ascii_form(served):
    assert (
        httpx.get("https://xn--bcher-kva.test/", proxy=served.url, verify=served.trust).text
        == "hello"
    )
    assert served.requests[0].host == "xn--bcher-kva.test"


def test_pipelined_requests_are_read_the_same_wherever_they_are_split(served):
    chunked = b"POST / HTTP/1.1\r\nHost: a\r\nTransfer-Encoding: chunked\r\n\r\n1;x\r\nh\r\n1\r\ni\r\n0\r\nT: 1\r\n\r\n"
    last = b"PUT / HTTP/1.1\r\nHost: a\r\nConnection: close\r\nContent-Length: 2\r\n\r\nho"
    with served.connect("a") as client:
        for byte in chunked + last:
            client.sendall(bytes([byte]))
            served.wait_for(asyncio.sleep(0))
        assert client.makefile("rb").read().count(b"hello") == 2
    assert [request.body for request in served.requests] == [b"hi", b"ho"]


def test_large_bodies_arrive_whole_both_ways(served, client):
    body = random.Random(1).randbytes(3_000_000)
    served.answer = always(Response(200, body=body))
    assert client.post(URL, content=body).content == served.requests[0].body == body


@pytest.mark.parametrize(("method", "status"), [("HEAD", 200), ("GET", 204), ("GET", 304)])
def test_a_response_that_cannot_have_a_body_has_none(served, client, method, status):
    served.answer = always(Response(status, body=b"stray"))
    assert [client.request(method, URL).content for _ in range(2)] == [b"", b""]


def test_the_framing_of_a_response_is_ours(served, client):
    served.answer = always(
        Response(200, {"Content-Length": "1", "Transfer-Encoding": "chunked"}, b"hello")
    )
    assert client.get(URL).text == "hello"


@pytest.mark.parametrize("coding", COMPRESSORS)
def test_a_compressed_body_is_decoded_within_the_limit(served, client, coding, monkeypatch):
    def post(body):
        return client.post(URL, content=body, headers={"content-encoding": coding}).status_code

    monkeypatch.setattr(messages, "BODY_LIMIT", 1000)
    compress = COMPRESSORS[coding]
    assert post(compress(b"a" * 1000)) == 200
    assert post(compress(b"a" * 100_000)) == 413
    assert post(compress(b"a" * 1000)[:-3]) == 400
    [request] = served.requests
    assert request.body == b"a" * 1000
    assert (request.headers["content-length"], request.headers.get("content-encoding")) == (
        "1000",
        None,
    )


@pytest.mark.parametrize("streamed", [False, True])
def test_a_body_past_the_limit_is_refused(served, client, monkeypatch, streamed):
    monkeypatch.setattr(messages, "BODY_LIMIT", 1000)
    body = bytes(2_000_000)
    assert client.post(URL, content=iter([body]) if streamed else body).status_code == 413
    assert served.requests == []


@pytest.mark.parametrize(
    ("sent", "status"),
    [
        (b"POST / HTTP/1.1\r\nContent-Length: 99999999999\r\nExpect: 100-continue\r\n\r\n", 413),
        (b"POST / HTTP/1.1\r\nContent-Length: many\r\n\r\n", 400),
        (b"POST / HTTP/1.1\r\nTransfer-Encoding: chunked\r\n\r\n-1\r\na\r\n0\r\n\r\n", 400),
        (b"GET / HTTP/1.1\r\nHost: a:port\r\n\r\n", 400),
        (b"GET / HTTP/1.1\r\nno colon\r\n\r\n", 400),
        (b"POST / HTTP/1.1\r\nContent-Length: 1\r\nContent-Length: 2\r\n\r\nhi", 400),
        (b"POST / HTTP/1.1\r\nTransfer-Encoding: rot13\r\n\r\n", 400),
        (b"CONNECT a.test HTTP/1.1\r\n\r\n", 400),
        (b"GET a.test/b HTTP/1.1\r\n\r\n", 400),
        (b"GET http://me@a.test/ HTTP/1.1\r\n\r\n", 400),
        (b"GET ftp://a.test:21/ HTTP/1.1\r\n\r\n", 400),
        pytest.param(b"GET / HTTP/1.1\r\nA: " + b"a" * 70_000, 431, id="long header"),
    ],
)
def test_bad_http_is_refused_with_a_reason(served, sent, status):
    response = served.exchange(sent)
    assert response.startswith(b"HTTP/1.1 %d" % status)
    assert b"minutehand: " in response


@pytest.mark.parametrize(
    "sent", [b"\0\0\0\x08\x04\xd2\x16\x2f", b"*1\r\n$4\r\nPING\r\n", b"EHLO me\r\n"]
)
def test_another_protocol_is_reported_and_not_left_waiting(served, sent):
    with served.connect("db.test") as client:
        client.sendall(sent)
        assert client.recv(100) == b""
    assert served.troubles.get(timeout=10) == (
        "db.test",
        "A client connected to db.test and spoke something other than HTTP.",
    )


def test_a_hangup_gives_no_response(served, client):
    served.answer = always(Hangup())
    with pytest.raises((httpx.RemoteProtocolError, httpx.ReadError)):
        client.get(URL)


@pytest.mark.parametrize("answer", [None, Response(200, {"a": "b\r\nc: d"})])
def test_our_own_fault_is_reported_and_gives_500(served, client, answer):
    served.answer = always(answer)
    assert client.get(URL).status_code == 500
    assert isinstance(served.errors.pop(), TypeError | ValueError)


def test_a_long_poll_is_cancelled_when_its_client_leaves(served, client):
    cancelled = threading.Event()

    async def answer(_):
        try:
            await asyncio.Event().wait()
        finally:
            cancelled.set()

    served.answer = answer
    with pytest.raises(httpx.ReadTimeout):
        client.get(URL, timeout=httpx.Timeout(30, read=0.1))
    client.close()
    assert cancelled.wait(10)


def test_a_long_poll_holds_up_no_other_call_and_uses_no_timer_or_thread(served, client):
    waiting = threading.Event()
    release = asyncio.Event()

    async def answer(request):
        if request.path == "/poll":
            waiting.set()
            await release.wait()
        release.set()
        return Response(200)

    served.answer = answer
    with ThreadPoolExecutor() as pool:
        threads = threading.active_count()
        poll = pool.submit(client.get, URL + "poll")
        assert waiting.wait(10)
        assert (served.loop._scheduled, threading.active_count()) == ([], threads + 1)
        assert client.get(URL).status_code == poll.result().status_code == 200


def test_a_call_is_acted_on_even_if_its_client_does_not_wait(served):
    acted = threading.Event()

    async def answer(_):
        acted.set()
        return Response(200)

    served.answer = answer
    with served.connect("a.test") as client:
        client.sendall(b"POST / HTTP/1.1\r\nHost: a.test\r\nContent-Length: 2\r\n\r\nhi")
    assert acted.wait(10)
