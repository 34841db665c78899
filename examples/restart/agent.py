"""Asks Sam for a cost centre, and tells Owen. It keeps its place in the store, so a restart loses nothing."""

import os
import re
import time
from typing import Any

from slack_sdk import WebClient

from minutehand.agent import store

store.configure(store.SqliteBackend("agent.db"))
slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])


def send(email: str, text: str) -> Any:
    user: Any = slack.users_lookupByEmail(email=email)["user"]
    return slack.chat_postMessage(channel=user["id"], text=text)


ask = store.get("asks/sam")
if not ask:
    sent = send("sam@example.com", "Which cost centre do the laptops go on?")
    ask = {"status": "asked", "channel": sent["channel"], "ts": sent["ts"]}
    store.put("asks/sam", ask)

while ask["status"] == "asked":
    time.sleep(1800)
    history = slack.conversations_history(channel=ask["channel"], oldest=ask["ts"])
    replies = " ".join(message["text"] for message in history.get("messages", []))
    code = re.search(r"CC-\d+", replies)
    if code:
        send("owen@example.com", f"The laptops go on {code[0]}.")
        ask["status"] = "done"
        store.put("asks/sam", ask)
