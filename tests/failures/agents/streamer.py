"""Streams a reply by editing it. The bug: it does not try a refused edit again."""

import json
import time
import urllib.error

from plain_client import say, slack
from variant import CAREFUL

PARTS = ["The report ", "is long ", "and ends here."]


def edit(message, text):
    """Edit the message after a second, and return whether Slack took it."""
    time.sleep(1)
    try:
        answer = slack("chat.update", channel=message["channel"], ts=message["ts"], text=text)
    except urllib.error.HTTPError as refusal:
        answer = json.load(refusal)
    return answer["ok"]


sent = say("ana", PARTS[0])
for count in (2, 3):
    text = "".join(PARTS[:count])
    is_taken = edit(sent, text)
    while CAREFUL and not is_taken:
        is_taken = edit(sent, text)
