"""Asks two people, chases each from a thread, and passes on the answers that Slack pushes to it.

With any argument, it forgets that an event may come twice.
"""

import json
import queue
import sys
import threading
import time
import urllib.parse
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any

HAS_BUG = len(sys.argv) > 1
QUESTIONS = {"sam": "What is the cost centre?", "ada": "What is the order number?"}

events: queue.Queue[dict[str, Any]] = queue.Queue()
heard_from: set[str] = set()


def slack(method: str, **arguments: str) -> Any:
    body = urllib.parse.urlencode(arguments).encode()
    headers = {"Authorization": "Bearer x"}
    request = urllib.request.Request(f"https://slack.com/api/{method}", body, headers)
    return json.load(urllib.request.urlopen(request))


def say(key: str, text: str) -> str:
    """Write to a person, and return their id."""
    user = slack("users.lookupByEmail", email=f"{key}@example.com")["user"]["id"]
    slack("chat.postMessage", channel=user, text=text)
    return user


class Events(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        pushed = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.send_response(200)
        self.end_headers()
        self.wfile.write(pushed.get("challenge", "").encode())
        events.put(pushed.get("event", {}))


def pass_answers_on() -> None:
    while True:
        event = events.get()
        if event.get("type") != "message" or "bot_id" in event:
            continue
        if HAS_BUG or event["user"] not in heard_from:
            heard_from.add(event["user"])
            say("owen", event["text"])


def chase(key: str, user: str) -> None:
    time.sleep(25 * 3600)
    if user not in heard_from:
        say(key, "Any news on this?")


server = ThreadingHTTPServer(("127.0.0.1", 3000), Events)
threading.Thread(target=pass_answers_on).start()
for key, question in QUESTIONS.items():
    user = say(key, question)
    threading.Thread(target=chase, args=(key, user)).start()
server.serve_forever(poll_interval=3600)
