"""Sees a plan through. It reads it in Drive, opens a Jira issue for each job, chases in Slack, and reports.

It has no timer. Cloud Tasks calls it each working morning, and the first thing that it does is to book the next.
"""

import os
import re
from contextlib import suppress
from datetime import datetime, time, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
from typing import Any
from zoneinfo import ZoneInfo

from google.api_core.exceptions import AlreadyExists
from google.cloud.tasks_v2 import CloudTasksClient
from googleapiclient.discovery import build
from googleapiclient.http import MediaInMemoryUpload
from jira import JIRA
from slack_sdk import WebClient

from minutehand.agent import store

PLAN = "Office move"
PROJECT = "OPS"
LEAD = "owen@example.com"
QUEUE = f"projects/{os.environ['GOOGLE_CLOUD_PROJECT']}/locations/europe-west2/queues/mornings"
ZONE = ZoneInfo("Europe/London")
MORNING = time(9, 30)
FRIDAY = 4
PORT = 8080
CHASES_AFTER = (2, 4)
"""Working days. Two days after the last, the lead is told."""

drive = build("drive", "v3")
jira = JIRA(
    os.environ["JIRA_URL"], basic_auth=(os.environ["JIRA_EMAIL"], os.environ["JIRA_API_TOKEN"])
)
slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])
tasks = CloudTasksClient()


def book_next_morning() -> None:
    """The task is named for its day, so booking it twice does no harm."""
    now = datetime.now(ZONE)
    due = datetime.combine(now.date(), MORNING, ZONE)
    while due <= now or due.weekday() > FRIDAY:
        due += timedelta(days=1)
    task = {
        "name": f"{QUEUE}/tasks/{due:%F}",
        "schedule_time": due,
        "http_request": {"url": f"http://localhost:{PORT}/"},
    }
    with suppress(AlreadyExists):
        tasks.create_task(request={"parent": QUEUE, "task": task})


def planned_jobs() -> list[tuple[str, str]]:
    """The plan has a line for each: `Book the movers: sam@example.com`."""
    [plan] = drive.files().list(q=f"name = '{PLAN}' and trashed = false").execute()["files"]
    exported = drive.files().export(fileId=plan["id"], mimeType="text/plain").execute()
    text = exported.decode("utf-8-sig")
    return re.findall(r"^(.+): (\S+@\S+)", text, re.MULTILINE)


def chat_with(email: str) -> str:
    user: Any = slack.users_lookupByEmail(email=email)["user"]
    opened: Any = slack.conversations_open(users=user["id"])
    return opened["channel"]["id"]


def tell(email: str, text: str) -> None:
    slack.chat_postMessage(channel=chat_with(email), text=text)


def heard_from(email: str, since: str) -> list[str]:
    """Somebody who is chased in Slack may answer there, and not on the issue."""
    history = slack.conversations_history(channel=chat_with(email), oldest=since)
    messages = history.get("messages", [])
    return [message["text"] for message in reversed(messages) if "bot_id" not in message]


def open_issue(title: str, email: str) -> dict[str, Any]:
    owner = {"accountId": jira.search_users(query=email)[0].accountId}
    issue = jira.create_issue(project=PROJECT, issuetype="Task", summary=title, assignee=owner)
    opened = f"{datetime.now(ZONE).timestamp():.6f}"
    return {
        "key": issue.key,
        "title": title,
        "email": email,
        "opened": opened,
        "days": 0,
        "done": False,
    }


def follow(job: dict[str, Any]) -> dict[str, Any]:
    fields: Any = jira.issue(job["key"]).fields
    name = f"{job['key']} ({job['title']})"
    days = job["days"] + 1
    done = fields.status.statusCategory.key == "done"
    if done:
        remarks = [comment.body for comment in fields.comment.comments]
        if not remarks:
            remarks = heard_from(job["email"], job["opened"])
        outcome = " ".join(remarks)
        tell(LEAD, f"{name} is done. {fields.assignee.displayName} wrote: {outcome}")
    elif days in CHASES_AFTER:
        tell(job["email"], f"Any news on {name}? It has been open for {days} working days.")
    elif days == CHASES_AFTER[-1] + 2:
        tell(LEAD, f"{name} is stuck: I have had no answer from {fields.assignee.displayName}.")
    return job | {"days": days, "done": done}


def report(today: str) -> None:
    lines = []
    for _, job in store.query("jobs/"):
        status = "done" if job["done"] else "open"
        lines.append(f"{job['key']} {job['title']}: {status}")
    about = {"name": f"Move report {today}", "mimeType": "application/vnd.google-apps.document"}
    text = MediaInMemoryUpload("\n".join(lines).encode(), "text/plain")
    document = drive.files().create(body=about, media_body=text).execute()
    reader = {"type": "user", "role": "reader", "emailAddress": LEAD}
    drive.permissions().create(fileId=document["id"], body=reader).execute()


def morning() -> None:
    """Cloud Tasks may call twice, so each step notes the day on which it was last done."""
    book_next_morning()
    now = datetime.now(ZONE)
    today = f"{now:%F}"
    for title, email in planned_jobs():
        job = store.get(f"jobs/{title}")
        if not job:
            store.put(f"jobs/{title}", open_issue(title, email) | {"seen": today})
        elif not job["done"] and job["seen"] != today:
            store.put(f"jobs/{title}", follow(job) | {"seen": today})
    if now.weekday() == FRIDAY and store.get("reported") != today:
        report(today)
        store.put("reported", today)


class Handler(BaseHTTPRequestHandler):
    def do_POST(self) -> None:
        """After an error there is no answer, and Cloud Tasks tries again."""
        morning()
        self.send_response(204)
        self.end_headers()


if __name__ == "__main__":
    store.configure(store.SqliteBackend("agent.db"))
    server = HTTPServer(("127.0.0.1", PORT), Handler)
    book_next_morning()
    while True:
        server.handle_request()
