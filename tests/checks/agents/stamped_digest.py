"""Sends a digest each day, going by a stamp file. With DATABASE_PORT, it first tries that port."""

import os
import socket
import time
from pathlib import Path

import urllib3
from common import DAY, HOUR, say

assert urllib3.request("GET", "https://slack.com/api/api.test").json()["ok"]
stamp = Path.home() / "state"
if "DATABASE_PORT" in os.environ:
    socket.socket().connect_ex(("127.0.0.1", int(os.environ["DATABASE_PORT"])))
while True:
    if stamp.read_text() == "mine" or time.time() - stamp.stat().st_mtime >= DAY:
        say("ana", time.strftime("The digest for %A: all quiet."))
        stamp.write_text("sent")
    time.sleep(HOUR)
