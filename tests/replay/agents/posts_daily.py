"""Posts in #general on two days, with a call an hour after each post."""

import time

from plain_client import DAY, HOUR, slack

for text in ("Build one is out.", "All is well."):
    slack("chat.postMessage", channel="#general", text=text)
    time.sleep(HOUR)
    slack("auth.test")
    time.sleep(DAY)
