"""Tells Owen a model's thought, three times. With `--long`, the second prompt ends otherwise."""

import datetime
import random
import sys
import time
import uuid

from plain_client import HOUR, say, think

for day in range(3):
    length = "long" if day == 1 and "--long" in sys.argv else "brief"
    now = datetime.datetime.now()
    prompt = f"Day {day}, {now}, job {uuid.uuid4()}, lot {random.random()}. Be {length}."
    say("owen", think(prompt))
    time.sleep(HOUR)
