"""Asks a question that may be for Sam's fact, or may not."""

import sys
import time

from sdk_client import DAY, HOUR, heard, say

say("sam", sys.argv[1])
time.sleep(DAY + HOUR)
heard("sam")
say("owen", "Sam has answered.")
