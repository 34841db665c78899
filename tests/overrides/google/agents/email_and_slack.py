"""Asks by email, follows up in Slack, and prints what arrives."""

import base64
import os
import time

from googleapiclient.discovery import build
from slack_sdk import WebClient

HOUR = 3600
DAY = 24 * HOUR
SIGNATURE = "\n\nBest regards,\nOps Assistant\nops@example.com"
slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])
gmail = build("gmail", "v1").users()


def email(key, subject, text, **more):
    message = f"To: {key}@example.com\nSubject: {subject}\n\n{text}{SIGNATURE}"
    raw = base64.urlsafe_b64encode(message.encode()).decode()
    return gmail.messages().send(userId="me", body={"raw": raw, **more}).execute()


def say(key, text):
    user = slack.users_lookupByEmail(email=f"{key}@example.com")["user"]
    channel = slack.conversations_open(users=user["id"])["channel"]
    slack.chat_postMessage(channel=channel["id"], text=text)


email("sam", "Laptops", "Which cost centre should I use for the laptops?")
ask = email("ada", "Which delivery dock?", "Which delivery dock should the laptops go to?")
time.sleep(2 * HOUR)
say("sam", "Any news on the cost centre for the laptops?")
time.sleep(DAY)

thread = gmail.threads().get(userId="me", id=ask["threadId"]).execute()
print(thread["messages"][1]["snippet"][:26])
found = gmail.threads().list(userId="me", q="subject:desks").execute()
print(found["threads"][0]["snippet"])

email("ada", "Re: Which delivery dock?", "Thank you!", threadId=ask["threadId"])
email("ada", "Parking", "Could you reserve a parking space?")
time.sleep(8 * HOUR)
