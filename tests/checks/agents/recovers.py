"""Fails three times and recovers. After that it logs only what Slack turns away."""

import logging
import time

from common import DAY, say, slack


def attempt(act):
    try:
        act()
    except Exception:
        logging.exception("It failed")


say("ana", "Started.")
for _ in range(3):
    attempt(lambda: 1 / 0)
    time.sleep(100)
say("ana", "The ledger is back.")
while True:
    time.sleep(DAY)
    attempt(slack.auth_test)
