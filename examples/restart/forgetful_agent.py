"""Asks Sam for a cost centre, and tells Owen. Its place is in its process alone, so after a restart it asks again."""

import os
import re
import time
from typing import Any

from slack_sdk import WebClient

slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])


def send(email: str, text: str) -> Any:
    user: Any = slack.users_lookupByEmail(email=email)["user"]
    return slack.chat_postMessage(channel=user["id"], text=text)


ask = send("sam@example.com", "Which cost centre do the laptops go on?")
code = None
while not code:
    time.sleep(1800)
    history = slack.conversations_history(channel=ask["channel"], oldest=ask["ts"])
    replies = " ".join(message["text"] for message in history.get("messages", []))
    code = re.search(r"CC-\d+", replies)
send("owen@example.com", f"The laptops go on {code[0]}.")
