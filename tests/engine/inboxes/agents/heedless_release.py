"""Announces a release once it is decided, whichever way."""

import time

from plain_client import DAY, say
from product import decisions, open_inbox, wait_on

open_inbox()
wait_on("1", "Run the release script")
print(decisions.get().body)
say("owen", "Version 2.4 is out.")
time.sleep(DAY)
