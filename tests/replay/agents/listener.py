"""Asks Sam unless its store says that it has, and tells Owen each message that is pushed to it."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from plain_client import say

from minutehand.agent import store


class Events(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        answer = body.get("challenge", "").encode()
        self.send_response(200)
        self.send_header("content-length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)
        event = body.get("event", {})
        if event.get("text") and "bot_id" not in event:
            say("owen", "Heard: " + event["text"])


server = ThreadingHTTPServer(("127.0.0.1", 3000), Events)
if not store.get("asked"):
    asked = say("sam", "Which cost centre is it?")
    store.put("asked", asked["ts"])
server.serve_forever(600)
