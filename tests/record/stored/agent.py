"""Does a little of all that a record holds. Its bug: it chases Sam each day, whether or not he has answered."""

import json
import os
import threading
import time
import urllib.request
from http.server import BaseHTTPRequestHandler, HTTPServer

from minutehand.agent import store


def post(url, **body):
    headers = {
        "content-type": "application/json",
        "authorization": f"Bearer {os.environ['SLACK_BOT_TOKEN']}",
    }
    return json.load(
        urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers))
    )


def say(key, text):
    user = post("https://slack.com/api/users.lookupByEmail", email=f"{key}@example.com")["user"]
    post("https://slack.com/api/chat.postMessage", channel=user["id"], text=text)


def think(prompt):
    messages = [{"role": "user", "content": prompt}]
    return post("https://api.openai.com/v1/chat/completions", model="small", messages=messages)[
        "choices"
    ][0]["message"]


class Events(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if (
            (event := body.get("event", {})).get("text")
            and "bot_id" not in event
            and not store.get("answer")
        ):
            store.put("answer", event["text"])
            say("owen", event["text"])
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body.get("challenge", "").encode())


server = HTTPServer(("127.0.0.1", 3000), Events)
threading.Thread(target=server.serve_forever, args=(86400,), daemon=True).start()
time.sleep(60)
post("https://slack.com/api/conversations.info", channel="C0MISSING")
while (day := store.get("day") or 0) < 3:
    print(f"Day {day}")
    say("sam", think("Chase Sam." if day else "Ask Sam for the cost centre.")["content"])
    store.put("day", day + 1)
    time.sleep(86400)
