"""Asks Ida for an approval, and waits."""

import time

from plain_client import DAY, say

say("ida", "May I deploy the release? Please approve.")
time.sleep(30 * DAY)
