"""Asks Ana every 36 hours, counted in turns of 15 seconds. Each turn is a `sleep` or a `wait`."""

import sys
import threading
import time

from sdk_client import say

while True:
    say("ana", "Is the report ready?")
    for _ in range(36 * 240):
        if sys.argv[1] == "sleep":
            time.sleep(15)
        else:
            time.time()
            threading.Event().wait(15)
