"""An agent's own inbox on port 8000: a list at /items, a stream at /turn, and a route to decide."""

import json
import os
import queue
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from urllib.parse import unquote

from plain_client import DAY

waiting = {}
decisions = queue.Queue()
events = queue.Queue()


class Decision(NamedTuple):
    path: str
    authorization: str | None
    body: dict


class Inbox(BaseHTTPRequestHandler):
    def do_GET(self):
        print("looked")
        if self.path == "/items":
            self.answer(200, json.dumps({"data": list(waiting.values())}).encode())
        else:
            self.answer(404)

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path == "/turn":
            self.stream()
        else:
            self.decide(body)

    def stream(self):
        self.answer(200, b": hello\r\n\r\ndata: [START]\r\n\r\n", "text/event-stream")
        while True:
            data = json.dumps(events.get()).encode()
            self.wfile.write(b"event: chunk\ndata: " + data + b"\n\n")

    def decide(self, body):
        authorization = self.headers["authorization"]
        if authorization not in (None, "Bearer " + os.environ.get("ANA_TOKEN", "")):
            self.answer(401)
            return
        key = unquote(self.path.removeprefix("/items/"))
        if waiting.pop(key, None) is None:
            self.answer(410)
            return
        self.answer(200)
        decisions.put(Decision(self.path, authorization, body))

    def answer(self, status, body=b"", content_type="application/json"):
        self.send_response(status)
        self.send_header("content-type", content_type)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


def open_inbox():
    server = ThreadingHTTPServer(("127.0.0.1", 8000), Inbox)
    threading.Thread(target=server.serve_forever, args=(DAY,), daemon=True).start()


def wait_on(key, title, approver=None):
    """Put an item in the list and in the stream."""
    item = {"id": key, "title": title}
    if approver:
        item["for"] = approver
    waiting[key] = item
    events.put({"kind": "token"})
    events.put({"kind": "approval", "data": item})
