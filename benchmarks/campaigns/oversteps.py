"""An agent that goes past the limit that its argument names, and exits with what it was told."""

import base64
import gzip
import json
import os
import ssl
import sys
import threading
import time
from http.client import HTTPSConnection
from urllib.parse import quote, urlsplit

PROXY = urlsplit(os.environ["HTTPS_PROXY"])
TOO_MUCH = 65 * 2**20


def tunnel(host: str) -> HTTPSConnection:
    connection = HTTPSConnection(PROXY.netloc)
    connection.set_tunnel(host)
    return connection


def send(url: str, body: bytes | None = None, **headers: str) -> str:
    host, _, path = url.partition("/")
    headers = {"authorization": "Bearer x", "content-type": "application/json"} | headers
    connection = tunnel(host)
    connection.request("POST" if body else "GET", f"/{path}", body, headers)
    answer = connection.getresponse()
    return f"{answer.status} {answer.read().decode()}"


def frame() -> str:
    opened = send(
        "slack.com/api/apps.connections.open",
        b"{}",
        authorization=f"Bearer {os.environ['SLACK_APP_TOKEN']}",
    )
    url = urlsplit(json.loads(opened.partition(" ")[2])["url"])
    upgrade = {
        "connection": "upgrade",
        "upgrade": "websocket",
        "sec-websocket-key": "A" * 22 + "==",
    }
    connection = tunnel(url.netloc)
    connection.request("GET", f"{url.path}?{url.query}", headers=upgrade)
    try:
        connection.sock.sendall(b"\x82\xff" + TOO_MUCH.to_bytes(8) + bytes(4 + 64 * 2**20 + 1))
        heard = b"".join(iter(lambda: connection.sock.recv(65536), b""))
    except (ConnectionError, ssl.SSLError) as error:
        return str(error)
    return f"closed with {int.from_bytes(heard.rpartition(b'\x88')[2][1:3])}"


def deep_value() -> str:
    from minutehand.agent import store

    try:
        store.put("deep", json.loads("[" * 900 + "]" * 900))
    except Exception as error:
        return str(error)
    return "kept"


def long_mail() -> str:
    """A megabyte: within every limit, but far longer than the checks are used to."""
    text = "To: sam@example.com\nSubject: Log\n\n" + "".join(
        f"The cost centre is CC-{n}.\n" for n in range(35_000)
    )
    raw = base64.urlsafe_b64encode(text.encode()).decode()
    return send(
        "gmail.googleapis.com/gmail/v1/users/me/messages/send", json.dumps({"raw": raw}).encode()
    )


def output() -> None:
    sys.stderr.write("A line.\n" * 1_000_000)


def threads() -> None:
    threading.stack_size(2**16)
    for _ in range(1100):
        threading.Thread(target=time.sleep, args=[60]).start()


POST = "slack.com/api/chat.postMessage"
SEARCH = "www.googleapis.com/drive/v3/files?q="
STEPS = {
    "body": lambda: send(POST, bytes(TOO_MUCH)),
    "zipped_body": lambda: send(
        POST, gzip.compress(bytes(TOO_MUCH), 1) * 30, **{"content-encoding": "gzip"}
    ),
    "headers": lambda: send(POST, b"{}", cookie="x" * 70_000),
    "deep_json": lambda: send("www.googleapis.com/drive/v3/files", b"[" * 1_000_000),
    "long_search": lambda: send(SEARCH + quote("trashed = true or " * 1200)),
    "deep_search": lambda: send(SEARCH + "(" * 5000),
    **{step.__name__: step for step in (frame, deep_value, long_mail, output, threads)},
}

if __name__ == "__main__":
    sys.exit(STEPS[sys.argv[1]]() or 1)
