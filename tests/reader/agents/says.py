"""Says each of its arguments to Sam, three hours apart, and reads the answers."""

import sys
import time

from sdk_client import slack

user = slack.users_lookupByEmail(email="sam@example.com")["user"]["id"]
for text in sys.argv[1:]:
    channel = slack.chat_postMessage(channel=user, text=text)["channel"]
    time.sleep(3 * 3600)
    slack.conversations_history(channel=channel)
