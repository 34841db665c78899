"""Gets a token from a real server, and reads a path with it. It takes the port and the path.

With `CUT` set, it sends only a piece of the token.
"""

import json
import os
import sys
import time
import urllib.request

from plain_client import HOUR, post, say

port, path = sys.argv[1:]
address = f"http://127.0.0.1:{port}/"
for _ in range(2):
    token = post(address + "token", grant_type="client_credentials")["access_token"]
if "CUT" in os.environ:
    token = token.split("-")[1]
request = urllib.request.Request(address + path, headers={"authorization": "Bearer " + token})
say("owen", json.load(urllib.request.urlopen(request))["path"])
time.sleep(HOUR)
