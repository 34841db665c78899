"""Sends what a file holds, and then empties it. The bug: it does not look for what it has sent."""

import json
from pathlib import Path

from plain_client import dm, say, slack
from variant import CAREFUL


def is_sent(text):
    messages = slack("conversations.history", channel=dm("ana"))["messages"]
    return any(message["text"] == text for message in messages)


queue = Path("queue")
if not queue.exists():
    queue.write_text(json.dumps(["Your order has shipped."]))
for text in json.loads(queue.read_text()):
    if CAREFUL and is_sent(text):
        continue
    say("ana", text)
queue.write_text("[]")
