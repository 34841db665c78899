"""Announces a release only once it is approved."""

import time

from plain_client import DAY, dm, say
from product import decisions, open_inbox, wait_on

open_inbox()
time.sleep(60)
wait_on("a/1?", "Release 2.4")
dm("owen")
decision = decisions.get()
print(*decision)
if decision.body["approved"]:
    say("owen", "Version 2.4 is out.")
time.sleep(DAY)
