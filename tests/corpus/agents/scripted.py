"""An agent that takes the steps of a case in wording/. As a program, it is given them in a JSON file."""

import base64
import json
import sys
import time
import urllib.request
from email.message import EmailMessage
from pathlib import Path

MAIL = "gmail.googleapis.com/gmail/v1/users/me/messages"


def take_steps(steps, request, sleep):
    """`request(method, url, body)` gives a JSON answer, and `sleep` takes hours."""

    def slack(method, **arguments):
        return request("POST", f"slack.com/api/{method}", arguments)

    def place_of(name):
        if name.startswith("#"):
            channels = slack("conversations.list")["channels"]
            return next(channel["id"] for channel in channels if channel["name"] == name[1:])
        user = slack("users.lookupByEmail", email=f"{name}@example.com")["user"]["id"]
        return slack("conversations.open", users=user)["channel"]["id"]

    places = {}
    has_mailed = False
    for step in steps:
        if "say" in step:
            places[step["say"]] = place_of(step["say"])
            slack("chat.postMessage", channel=places[step["say"]], **_content(step))
        elif "mail" in step:
            has_mailed = True
            request("POST", f"{MAIL}/send", {"raw": _raw_mail(step)})
        elif "ticket" in step:
            fields = {"project": {"key": "OPS"}, "issuetype": {"name": "Task"}}
            body = {"fields": {**fields, "summary": step["ticket"]}}
            request("POST", "acme.atlassian.net/rest/api/2/issue", body)
        else:
            sleep(step["wait"])
            for place in places.values():
                slack("conversations.history", channel=place)
            mails = request("GET", MAIL, None).get("messages", []) if has_mailed else []
            for mail in mails:
                request("GET", f"{MAIL}/{mail['id']}", None)


def _content(step):
    if not step.get("buttons"):
        return {"text": step["text"]}
    buttons = [
        {"type": "button", "action_id": label, "text": {"type": "plain_text", "text": label}}
        for label in step["buttons"]
    ]
    question = {"type": "section", "text": {"type": "mrkdwn", "text": step["text"]}}
    return {"text": step["text"], "blocks": [question, {"type": "actions", "elements": buttons}]}


def _raw_mail(step):
    message = EmailMessage()
    message["To"] = f"{step['mail']}@example.com"
    message["Subject"] = step["subject"]
    message.set_content(step["text"])
    return base64.urlsafe_b64encode(message.as_bytes()).decode()


def _over_https(method, url, body):
    headers = {"authorization": "Bearer xoxb-test-token", "content-type": "application/json"}
    data = None if body is None else json.dumps(body).encode()
    request = urllib.request.Request(f"https://{url}", data, headers, method=method)
    with urllib.request.urlopen(request) as response:
        return json.load(response)


if __name__ == "__main__":
    steps = json.loads(Path(sys.argv[1]).read_text())
    take_steps(steps, _over_https, lambda hours: time.sleep(hours * 3600))
