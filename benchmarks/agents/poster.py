"""Takes how many messages to post, and a terminal on which to note each that was answered."""

import http.client
import json
import os
import sys
import time

HEADERS = {"Authorization": "Bearer x", "Content-Type": "application/json"}

answered = sys.stdout
if sys.argv[2:]:
    answered = open(sys.argv[2], "a", buffering=1)  # noqa: SIM115

proxy_port = int(os.environ["HTTPS_PROXY"].rpartition(":")[2])
slack = http.client.HTTPSConnection("127.0.0.1", proxy_port)
slack.set_tunnel("slack.com")
for n in range(int(sys.argv[1])):
    text = f"Order A-{n} has shipped."
    body = json.dumps({"channel": "#general", "text": text})
    slack.request("POST", "/api/chat.postMessage", body, HEADERS)
    assert json.load(slack.getresponse())["ok"]
    print(text, file=answered)
    if n % 4 == 3:
        time.sleep(60)
