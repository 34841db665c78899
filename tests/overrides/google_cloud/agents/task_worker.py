"""Books tasks for itself, and notifies Sam as each is done. Its argument is the port to serve."""

import sys
import time
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer

import firebase_admin
from firebase_admin import messaging
from google.api_core.exceptions import AlreadyExists
from google.cloud import recaptchaenterprise_v1, tasks_v2


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        name = self.headers["X-CloudTasks-TaskName"]
        retries = self.headers["X-CloudTasks-TaskRetryCount"]
        body = self.rfile.read(int(self.headers["content-length"]))
        print(time.strftime("%a %H:%M"), name, retries, body.decode())
        if name == "first" and retries == "0":
            self.send_response(500)
        else:
            notice = messaging.Notification("Build", "The build is green.")
            messaging.send(messaging.Message(fid="device-sam", notification=notice))
            self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


firebase_admin.initialize_app()
server = HTTPServer(("127.0.0.1", int(sys.argv[1])), Handler)
tasks = tasks_v2.CloudTasksClient()
queue = tasks.queue_path("minutehand", "us-east1", "work")
for name, hours in (("first", 1), ("second", 3), ("second", 4)):
    request = {"url": f"http://localhost:{server.server_port}/", "body": b"hello"}
    due = datetime.now(UTC) + timedelta(hours=hours)
    task = {"name": f"{queue}/tasks/{name}", "schedule_time": due, "http_request": request}
    try:
        tasks.create_task(parent=queue, task=task)
    except AlreadyExists as error:
        print(error.message)

recaptcha = recaptchaenterprise_v1.RecaptchaEnterpriseServiceClient()
assessment = recaptcha.create_assessment(
    parent="projects/minutehand", assessment={"event": {"token": "t"}}
)
print(assessment.risk_analysis.score)
server.serve_forever(None)
