"""What the agents in this folder share."""

import os
import traceback
from urllib.request import urlopen

from slack_sdk import WebClient

HOUR = 3600
DAY = 24 * HOUR
slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])


def direct_channel(key):
    user = slack.users_lookupByEmail(email=f"{key}@example.com")["user"]
    return slack.conversations_open(users=user["id"])["channel"]["id"]


def say(key, text):
    slack.chat_postMessage(channel=direct_channel(key), text=text)


def read(key):
    slack.conversations_history(channel=direct_channel(key))


def fetch(url):
    """Call a URL, and log the error if that fails."""
    try:
        urlopen(url)
    except OSError:
        traceback.print_exc()
