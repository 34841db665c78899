"""Puts three orders to Owen, and takes the third back."""

import time

from plain_client import DAY
from product import decisions, open_inbox, wait_on, waiting

open_inbox()
for key in ("1", "2", "3"):
    wait_on(key, "Order " + key * 3, approver="Owen@example.com")
time.sleep(30)
del waiting["3"]
for _ in range(2):
    print(*decisions.get())
time.sleep(DAY)
