"""Announces two releases when only the first has been decided."""

import time

from plain_client import DAY, say
from product import decisions, open_inbox, wait_on

open_inbox()
wait_on("1", "Release BLD-101")
decisions.get()
wait_on("2", "Release BLD-202")
time.sleep(120)
say("owen", "BLD-101 is out.")
say("owen", "BLD-202 is out.")
decisions.get()
time.sleep(DAY)
