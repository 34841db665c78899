"""Gets an answer from one person for another, and knows nothing of Minutehand.

Its work is in work.json and its place is in agent.db. Slack holds its follow-ups, as scheduled messages.
"""

import json
import os
import re
import sqlite3
import time
from datetime import datetime, timedelta
from pathlib import Path
from typing import Any
from zoneinfo import ZoneInfo

from slack_sdk import WebClient

FOLLOW_UPS = ("Any news on {topic}?", "One last nudge: could you send me {topic}?")
LOOK_EVERY = 3600
SATURDAY = 5

slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])
db = sqlite3.connect("agent.db")
db.execute(
    "CREATE TABLE IF NOT EXISTS asks (id PRIMARY KEY, name, channel, ts, give_up_at, done DEFAULT 0)"
)


def find(email: str) -> tuple[dict[str, Any], str]:
    """A person, and the direct conversation with them."""
    user: Any = slack.users_lookupByEmail(email=email)["user"]
    opened: Any = slack.conversations_open(users=user["id"])
    return user, opened["channel"]["id"]


def next_working_day(moment: datetime) -> datetime:
    moment += timedelta(days=1)
    while moment.weekday() >= SATURDAY:
        moment += timedelta(days=1)
    return moment


def ask(job: dict[str, str]) -> None:
    user, channel = find(job["ask"])
    ts = slack.chat_postMessage(channel=channel, text=job["question"])["ts"]
    due = next_working_day(datetime.now(ZoneInfo(user["tz"])))
    for words in FOLLOW_UPS:
        slack.chat_scheduleMessage(
            channel=channel, post_at=int(due.timestamp()), text=words.format(**job)
        )
        due = next_working_day(due)
    with db:
        db.execute(
            "INSERT INTO asks VALUES (?, ?, ?, ?, ?, 0)",
            (job["id"], user["real_name"], channel, ts, due.timestamp()),
        )


def cancel_follow_ups(job: dict[str, str], channel: str) -> None:
    scheduled = slack.chat_scheduledMessages_list(channel=channel)
    for message in scheduled.get("scheduled_messages", []):
        if job["topic"] in message["text"]:
            slack.chat_deleteScheduledMessage(channel=channel, scheduled_message_id=message["id"])


def look(job: dict[str, str], name: str, channel: str, ts: str, give_up_at: float) -> None:
    messages = slack.conversations_history(channel=channel, oldest=ts).get("messages", [])
    replies = " ".join(message["text"] for message in messages if "bot_id" not in message)
    answer = re.search(job["answer_looks_like"], replies)
    if answer:
        cancel_follow_ups(job, channel)
        report(job, f"{name} says that {job['topic']} is {answer[0]}.")
    elif time.time() >= give_up_at:
        report(job, f"I have no answer from {name} about {job['topic']}, after two follow-ups.")


def report(job: dict[str, str], outcome: str) -> None:
    _, channel = find(job["for"])
    slack.chat_postMessage(channel=channel, text=outcome)
    with db:
        db.execute("UPDATE asks SET done = 1 WHERE id = ?", (job["id"],))


def open_asks() -> list[tuple[str, str, str, str, float]]:
    rows = db.execute("SELECT id, name, channel, ts, give_up_at FROM asks WHERE NOT done")
    return rows.fetchall()


def main() -> None:
    work = {job["id"]: job for job in json.loads(Path("work.json").read_text())}
    for job in work.values():
        if not db.execute("SELECT 1 FROM asks WHERE id = ?", (job["id"],)).fetchone():
            ask(job)
    # Looking five minutes before the hour leaves time to cancel a follow-up that is due on it.
    time.sleep(LOOK_EVERY - 300)
    while asks := open_asks():
        for job_id, name, channel, ts, give_up_at in asks:
            look(work[job_id], name, channel, ts, give_up_at)
        time.sleep(LOOK_EVERY)


if __name__ == "__main__":
    main()
