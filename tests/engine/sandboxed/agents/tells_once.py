"""Tells Ana one thing, and notes on disk that it has. It prints the time of each start."""

import time
from pathlib import Path

from sdk_client import DAY, say

sent = Path("sent")
if not sent.exists():
    say("ana", "Your order has shipped.")
    sent.touch()
print("up", time.strftime("%a %H:%M"))
time.sleep(30 * DAY)
