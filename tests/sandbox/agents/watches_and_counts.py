"""Watches the clock for one job, and counts its sleeps for another."""

import time

from calling import call

due = time.time()
for turn in range(1, 10**9):
    if time.time() >= due:
        due += 1800
        call("poll")
    time.sleep(10)
    if turn % 3600 == 0:
        call("count")
