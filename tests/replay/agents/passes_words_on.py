"""Posts to the URL that it is given, twice, and tells Owen the word in each answer."""

import sys
import time

from plain_client import HOUR, post, say

for _ in range(2):
    answer = post(sys.argv[1], pin="not for the record")
    say("owen", answer["word"])
    time.sleep(HOUR)
