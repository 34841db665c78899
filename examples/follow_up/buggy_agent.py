"""agent.py with one bug: its first follow-up goes out on a timer, whether or not Sam has answered."""

import os
import re
import time
from typing import Any

from slack_sdk import WebClient

slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])


def send(email: str, text: str) -> Any:
    user: Any = slack.users_lookupByEmail(email=email)["user"]
    return slack.chat_postMessage(channel=user["id"], text=text)


def wait_a_day(asked: Any) -> str | None:
    """Look for the answer each hour, and pass it on as soon as it comes."""
    for _ in range(24):
        time.sleep(3600)
        history = slack.conversations_history(channel=asked["channel"], oldest=asked["ts"])
        replies = " ".join(message["text"] for message in history.get("messages", []))
        code = re.search(r"CC-\d+", replies)
        if code:
            send("owen@example.com", f"The laptops go on {code[0]}.")
            return code[0]
    return None


asked = send("sam@example.com", "Which cost centre do the laptops go on?")
answer = wait_a_day(asked)
for attempt in range(2):
    if attempt == 0 or not answer:  # the bug
        due = float(asked["ts"]) + 86400
        time.sleep(max(0, due - time.time()))
        send("sam@example.com", "Any news on the cost centre?")
        if not answer:
            answer = wait_a_day(asked)
if not answer:
    send("owen@example.com", "Sam has not answered about the cost centre.")
