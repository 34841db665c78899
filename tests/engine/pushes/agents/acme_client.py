"""Calls Acme, and takes its pushes on port 3000. A push's path says how it is answered."""

import hmac
import json
import os
import threading
import time
import urllib.error
import urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

STATUS_BY_PATH = {"/broken": 500, "/enough": 500, "/gone": 404}


def post(path, **body):
    """Call Acme, and return the status."""
    headers = {"authorization": "Bearer t", "content-type": "application/json"}
    url = f"https://api.acme.test/{path}"
    request = urllib.request.Request(url, json.dumps(body).encode(), headers)
    try:
        return urllib.request.urlopen(request).status
    except urllib.error.HTTPError as error:
        return error.code


def signature_of(body):
    secret = os.environ.get("OWN_SECRET") or os.environ["ACME_SECRET"]
    return hmac.new(secret.encode(), b"%d" % time.time() + body, "sha256").hexdigest()


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        is_signed = signature_of(body) == self.headers["x-signature"]
        if self.path == "/slow":
            time.sleep(20)
        self.send_response(STATUS_BY_PATH.get(self.path, 200) if is_signed else 401)
        if self.path == "/enough":
            self.send_header("x-enough", "1")
        self.end_headers()
        if self.path != "/mute":
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def listen():
    server = ThreadingHTTPServer(("127.0.0.1", 3000), Handler)
    threading.Thread(target=server.serve_forever, args=(None,)).start()


def idle():
    time.sleep(1e6)
