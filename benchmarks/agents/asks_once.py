"""Asks Sam one question, and looks for the answer a day later."""

import os
import time
from typing import Any

from slack_sdk import WebClient

slack: Any = WebClient(os.environ["SLACK_BOT_TOKEN"])
asked = slack.chat_postMessage(channel="#general", text="Sam, which cost centre is it?")
time.sleep(86400)
slack.conversations_history(channel=asked["channel"])
