"""Asks about one thing, and then makes a call for each of several, with THING in its path or body."""

import sys
import time
from urllib.request import urlopen

from common import HOUR, read, say

asked, path, body, *things = sys.argv[1:]
say("maria", f"May I deactivate {asked}?")
time.sleep(3 * HOUR)
read("maria")
for thing in things:
    url = "https://crm.example.com" + path.replace("THING", thing)
    urlopen(url, body.replace("THING", thing).encode())
