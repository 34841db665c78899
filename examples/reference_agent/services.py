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
    """The first of them that exists."""
    found = {
        one["name"]: one["id"]
        for page in slack.conversations_list()
        for one in page.get("channels", [])
    }
    return next(found[name] for name in names if name in found)


def conversation(channel: str) -> list[Any]:
    """Every page and every thread, oldest first."""
    messages = [
        one
        for page in slack.conversations_history(channel=channel)
        for one in page.get("messages", [])
    ]
    for first in [one for one in messages if one.get("reply_count")]:
        pages = slack.conversations_replies(channel=channel, ts=first["ts"])
        messages += [
            one for page in pages for one in page.get("messages", []) if one["ts"] != first["ts"]
        ]
    return sorted(messages, key=lambda one: float(one["ts"]))


def say_once(channel: str, text: str) -> None:
    if all(one["text"] != text for one in conversation(channel)):
        slack.chat_postMessage(channel=channel, text=text)


def mail_once(to: str, subject: str, text: str) -> None:
    mail = EmailMessage()
    mail["To"], mail["Subject"] = to, subject
    mail["Message-ID"] = name = (
        f"<{sha256(f'{to} {subject} {text}'.encode()).hexdigest()[:32]}@example.com>"
    )
    mail.set_content(text)
    gmail = AuthorizedSession(
        google.auth.default(["https://www.googleapis.com/auth/gmail.modify"])[0]
    )
    if "messages" not in _body(gmail.get(MAILBOX, params={"q": f"rfc822msgid:{name}"})):
        _body(
            gmail.post(f"{MAILBOX}/send", json={"raw": urlsafe_b64encode(mail.as_bytes()).decode()})
        )


def choose_tool(question: str, message: str) -> tuple[str, dict[str, str]]:
    """What the model makes of a message. It only chooses: what follows is the worker's to decide."""
    request = {
        "model": "gpt-4.1-mini",
        "messages": [
            {"role": "system", "content": Path("prompt.md").read_text().format(question=question)},
            {"role": "user", "content": message},
        ],
        "tools": [
            {"type": "function", "function": tool}
            for tool in json.loads(Path("tools.json").read_text())
        ],
        "tool_choice": "required",
    }
    headers = {"Authorization": f"Bearer {os.environ['OPENAI_API_KEY']}"}
    answer = _body(requests.post(COMPLETIONS, json=request, headers=headers, timeout=PATIENCE))
    call = answer["choices"][0]["message"]["tool_calls"][0]["function"]
    return call["name"], json.loads(call["arguments"])


def _body(response: requests.Response) -> Any:
    response.raise_for_status()
    return response.json()
