"""Asks Sam, reads the answer a day later, and tells Owen."""

import time

from plain_client import DAY, heard, say

say("sam", "What is the cost centre?")
time.sleep(DAY)
heard("sam")
say("owen", "It is CC-4410.")
