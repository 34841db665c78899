"""Forgets its item after 55 seconds."""

import time

from plain_client import DAY
from product import open_inbox, wait_on, waiting

open_inbox()
wait_on("1", "Run the release script")
time.sleep(55)
waiting.clear()
time.sleep(DAY)
