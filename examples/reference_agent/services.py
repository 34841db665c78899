"""Slack, Gmail and the model. Each send looks first, since an attempt that seemed to fail may have arrived."""

import json
import os
from base64 import urlsafe_b64encode
from email.message import EmailMessage
from hashlib import sha256
from pathlib import Path
from typing import Any

import google.auth
import requests
from google.auth.transport.requests import AuthorizedSession
from slack_sdk import WebClient
from slack_sdk.web import SlackResponse

MAILBOX = "https://gmail.googleapis.com/gmail/v1/users/me/messages"
COMPLETIONS = "https://api.openai.com/v1/chat/completions"
PATIENCE = 60

# Left to itself, the SDK resends a post whose response was lost.
slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"], retry_handlers=[])


def find_person(email: str) -> dict[str, str]:
    user: Any = slack.users_lookupByEmail(email=email)["user"]
    opened: Any = slack.conversations_open(users=user["id"])
    return {"name": user["real_name"], "zone": user["tz"], "channel": opened["channel"]["id"]}


def find_channel(names: list[str]) -> str:
    """The id of the first of these channels that exists."""
    ids = {}
    for page in slack.conversations_list():
        for channel in page.get("channels", []):
            ids[channel["name"]] = channel["id"]
    return next(ids[name] for name in names if name in ids)


def messages_in(pages: SlackResponse) -> list[Any]:
    messages = []
    for page in pages:
        messages += page.get("messages", [])
    return messages


def conversation(channel: str) -> list[Any]:
    """Every page and every thread, oldest first."""
    messages = messages_in(slack.conversations_history(channel=channel))
    threads = [message["ts"] for message in messages if message.get("reply_count")]
    for ts in threads:
        thread = messages_in(slack.conversations_replies(channel=channel, ts=ts))
        messages += [reply for reply in thread if reply["ts"] != ts]
    return sorted(messages, key=lambda message: float(message["ts"]))


def say_once(channel: str, text: str) -> None:
    if all(message["text"] != text for message in conversation(channel)):
        slack.chat_postMessage(channel=channel, text=text)


def mail_once(to: str, subject: str, text: str) -> None:
    digest = sha256(f"{to} {subject} {text}".encode()).hexdigest()
    message_id = f"<{digest[:32]}@example.com>"
    credentials, _ = google.auth.default(["https://www.googleapis.com/auth/gmail.modify"])
    gmail = AuthorizedSession(credentials)
    found = _body(gmail.get(MAILBOX, params={"q": f"rfc822msgid:{message_id}"}))
    if "messages" in found:
        return

    mail = EmailMessage()
    mail["To"] = to
    mail["Subject"] = subject
    mail["Message-ID"] = message_id
    mail.set_content(text)
    raw = urlsafe_b64encode(mail.as_bytes()).decode()
    _body(gmail.post(f"{MAILBOX}/send", json={"raw": raw}))


def choose_tool(question: str, message: str) -> tuple[str, dict[str, str]]:
    """What the model makes of a message. It only chooses: what follows is the worker's to decide."""
    prompt = Path("prompt.md").read_text().format(question=question)
    tools = json.loads(Path("tools.json").read_text())
    request = {
        "model": "gpt-4.1-mini",
        "messages": [{"role": "system", "content": prompt}, {"role": "user", "content": message}],
        "tools": [{"type": "function", "function": tool} for tool in tools],
        "tool_choice": "required",
    }
    headers = {"Authorization": f"Bearer {os.environ['OPENAI_API_KEY']}"}
    answer = _body(requests.post(COMPLETIONS, json=request, headers=headers, timeout=PATIENCE))
    call = answer["choices"][0]["message"]["tool_calls"][0]["function"]
    return call["name"], json.loads(call["arguments"])


def _body(response: requests.Response) -> Any:
    response.raise_for_status()
    return response.json()
