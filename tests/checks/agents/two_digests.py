"""Sends its digest at 10:00, and again in other words at 16:00."""

import time

from common import HOUR, say

time.sleep(HOUR)
while True:
    say("ana", "Your digest: three tickets are open.")
    time.sleep(6 * HOUR)
    say("ana", "This afternoon, a few items remain.")
    time.sleep(18 * HOUR)
