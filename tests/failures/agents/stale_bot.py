"""Closes a stale issue unless somebody replies. The bug: it learns of replies only by webhook."""

import json
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from threading import Thread

from github_client import open_repo
from variant import CAREFUL

DAY = 86400
repliers = set()


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        event = json.loads(self.rfile.read(int(self.headers["content-length"])))
        repliers.add(event["sender"]["login"])
        self.send_response(204)
        self.end_headers()


repo = open_repo()
server = HTTPServer(("127.0.0.1", 3000), Hook)
Thread(target=server.serve_forever, args=(10**6,), daemon=True).start()

time.sleep(90 * DAY)
issue = repo.get_issue(7)
issue.add_to_labels("stale")
issue.create_comment("This issue is stale, and will be closed in 14 days.")
time.sleep(14 * DAY)
if CAREFUL:
    repliers |= {comment.user.login for comment in issue.get_comments()}
if repliers - {"agent"}:
    issue.remove_from_labels("stale")
else:
    issue.edit(state="closed")
