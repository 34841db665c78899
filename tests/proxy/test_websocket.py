import queue
from socket import SHUT_RDWR

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, ConnectionClosedOK
from websockets.sync.client import connect

from minutehand.model.wire import Upgrade
from minutehand.proxy import websocket


def opened(served, handler):
    async def answer(_):
        return Upgrade(handler)

    served.answer = answer
    return connect(
        "wss://ws.example.test/link", proxy=served.url, ssl=served.trust, ping_interval=None
    )


async def echo(socket):
    while (message := await socket.receive()) not in (None, "bye"):
        socket.send(message)


def test_whole_messages_go_both_ways_until_the_handler_returns(served):
    with opened(served, echo) as client:
        for message in ["é", bytes(500_000), ["in ", "parts"], "bye"]:
            client.send(message)
        assert [client.recv(10) for _ in range(3)] == ["é", bytes(500_000), "in parts"]
        with pytest.raises(ConnectionClosedOK):
            client.recv(10)
    assert httpx.get("http://ws.example.test/", proxy=served.url).status_code == 426


@pytest.mark.parametrize("politely", [True, False])
def test_the_handler_is_told_when_the_client_leaves(served, politely):
    received = queue.Queue()

    async def handler(socket):
        messages = [await socket.receive() for _ in range(3)]
        socket.send("too late")
        received.put(messages)

    with opened(served, handler) as client:
        client.send("last")
        if politely:
            client.close()
        else:
            client.socket.shutdown(SHUT_RDWR)
    assert received.get(timeout=10) == ["last", None, None]


def test_pongs_say_what_the_handler_chooses(served):
    async def handler(socket):
        socket.pong(b"unasked")
        await socket.receive()

    async def answer(_):
        return Upgrade(handler, answer_ping=bytes.upper)

    served.answer = answer
    with served.connect() as client, client.makefile("rb") as stream:
        client.sendall(
            b"GET / HTTP/1.1\r\nHost: a\r\nSec-WebSocket-Key: a2V5\r\n\r\n" + b"\x89\x82\0\0\0\0hi"
        )
        while stream.readline().strip():
            pass
        assert stream.read(13) == b"\x8a\x07unasked\x8a\x02HI"


def test_a_message_past_the_limit_closes_the_socket(served, monkeypatch):
    monkeypatch.setattr(websocket, "BODY_LIMIT", 10)
    with opened(served, echo) as client, pytest.raises(ConnectionClosed, match="1009"):
        client.send("a" * 11)
        client.recv(10)


def test_a_handler_that_fails_is_reported(served):
    async def handler(_):
        raise KeyError("ours")

    with opened(served, handler) as client, pytest.raises(ConnectionClosed):
        client.recv(10)
    assert isinstance(served.errors.pop(), KeyError)
