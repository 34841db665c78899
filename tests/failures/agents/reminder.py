"""Reminds Ana at 09:00. The bug: it drops a reminder that is two minutes overdue."""

import time

from plain_client import dm, say
from variant import CAREFUL

DUE = 1774256400  # Monday 09:00
TEXT = "Your 09:00 reminder: call the bank."

dm("ana")
overdue = time.time() - DUE
if overdue < 120:
    time.sleep(max(0, -overdue))
    say("ana", TEXT)
elif CAREFUL:
    say("ana", f"{TEXT} Sorry, I was down.")
