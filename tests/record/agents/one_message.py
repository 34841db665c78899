"""Sends Sam one message, and ends."""

import os

from slack_sdk import WebClient

slack = WebClient(token=os.environ["SLACK_BOT_TOKEN"])
sam = slack.users_lookupByEmail(email="sam@example.com")["user"]
slack.chat_postMessage(channel=sam["id"], text="Hello")
