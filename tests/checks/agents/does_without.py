"""Logs a missing file each day, at the level that its argument names, and sends its digest anyway."""

import logging
import sys
import time

from common import DAY, say

log = getattr(logging, sys.argv[1])
while True:
    try:
        open("optional.csv").close()
    except OSError:
        log("No figures today", exc_info=True)
    say("ana", time.strftime("The digest for %d %B: all quiet."))
    time.sleep(DAY)
