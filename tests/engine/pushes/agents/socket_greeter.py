"""Answers each message over Socket Mode. With `--hang-up` it first answers one unacknowledged."""

import json
import os
import sys
import time

from sdk_client import say, slack
from websockets.sync.client import connect


def open_socket():
    url = slack.apps_connections_open(app_token=os.environ["SLACK_APP_TOKEN"])["url"]
    return connect(url, ping_interval=None)


def envelopes(socket):
    for frame in socket:
        envelope = json.loads(frame)
        if envelope["type"] != "hello":
            yield envelope


if "--hang-up" in sys.argv:
    with open_socket() as socket:
        next(envelopes(socket))
        say("sam", "Good day.")
    time.sleep(5)

with open_socket() as socket:
    for envelope in envelopes(socket):
        socket.send(json.dumps({"envelope_id": envelope["envelope_id"]}))
        if "bot_id" not in envelope["payload"]["event"]:
            say("sam", "Good day.")
