"""A web server for a test's agent, which takes Slack's events on port 3000."""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


class Events(BaseHTTPRequestHandler):
    """Acknowledges each event once `on_event` has returned, and prints each link that is opened."""

    def on_event(self, event):
        pass

    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if "event" in body:
            self.on_event(body["event"])
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body.get("challenge", "").encode())

    def do_GET(self):
        print(self.path, self.headers["user-agent"].split()[0])
        self.send_error(404)

    def log_message(self, *_):
        pass


def listen(handler):
    """Open the port. Nothing is answered until the server's `serve_forever` is called."""
    return ThreadingHTTPServer(("127.0.0.1", 3000), handler)
