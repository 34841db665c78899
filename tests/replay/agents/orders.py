"""Places an order at a real shop for each number in `DAYS`, an hour apart, and tells Owen.

With `--greet` it first greets Sam.
"""

import os
import sys
import time
import urllib.request
import uuid

from plain_client import HOUR, post, say

if "--greet" in sys.argv:
    say("sam", "Good morning.")
for day in map(int, os.environ.get("DAYS", "0 1 2").split()):
    urllib.request.urlopen(f"http://127.0.0.1:{os.environ['PORT']}/stock")
    key = str(uuid.uuid4())
    order = post("http://shop.test/orders", day=day, key=key, pin="not for the record")
    say("owen", f"Order {order['id']} is placed.")
    time.sleep(HOUR)
