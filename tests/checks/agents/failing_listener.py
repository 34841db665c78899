"""Logs an error at each of three messages, and then gets no more."""

import logging
import time

from common import DAY, HOUR, say

say("ana", "Started.")
for _ in range(3):
    time.sleep(HOUR)
    try:
        {}["text"]
    except KeyError:
        logging.exception("The listener failed")
time.sleep(9 * DAY)
