"""Asks two people and chases one, until the run holds as many messages as its argument says."""

import os
import sys
import time
from typing import Any

from slack_sdk import WebClient

MESSAGES_IN_A_ROUND = 4  # with Sam's answer

slack: Any = WebClient(os.environ["SLACK_BOT_TOKEN"])
sam = slack.users_lookupByEmail(email="sam@example.com")["user"]["id"]
owen = slack.users_lookupByEmail(email="owen@example.com")["user"]["id"]
for n in range(int(sys.argv[1]) // MESSAGES_IN_A_ROUND):
    asked = slack.chat_postMessage(channel=sam, text=f"Where is invoice INV-{n} paid from?")
    slack.chat_postMessage(channel=owen, text=f"Could you sign order A-{n}?")
    time.sleep(7200)
    slack.conversations_history(channel=asked["channel"], limit=20)
    slack.chat_postMessage(channel=owen, text=f"Any news on order A-{n}?")
