"""Slack for a test's agent, through the vendor's SDK."""

import os

from slack_sdk import WebClient

HOUR = 3600
DAY = 24 * HOUR
slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])


def dm(key):
    """Open the direct conversation with a person, and return its id."""
    user = slack.users_lookupByEmail(email=f"{key}@example.com")["user"]
    return slack.conversations_open(users=user["id"])["channel"]["id"]


def say(key, text, **more):
    return slack.chat_postMessage(channel=dm(key), text=text, **more)


def heard(key):
    """What a person has written to the agent, newest first."""
    messages = slack.conversations_history(channel=dm(key))["messages"]
    return [message["text"] for message in messages if "bot_id" not in message]
