"""Keeps trying to send usage figures and traces, and to fetch the URL that it is given."""

import socket
import sys
import time

from common import DAY, HOUR, fetch, say

say("ana", "Good morning.")
socket.socket().connect_ex(("127.0.0.1", 4317))
socket.socket(socket.AF_UNIX).connect_ex("/no/such.sock")
while True:
    fetch("https://us.i.posthog.com/batch")
    fetch(sys.argv[1])
    time.sleep(HOUR)
    fetch("http://localhost:8126/v0.4/traces")
    time.sleep(DAY)
