"""Greets each person that it is given from a thread, one at a time."""

import sys
import threading
import time

from plain_client import HOUR, say

lock = threading.Lock()


def greet(key):
    with lock:
        say(key, f"Hello, {key}.")


for key in sys.argv[1:]:
    threading.Thread(target=greet, args=(key,)).start()
time.sleep(HOUR)
say("p0", "Goodbye.")
