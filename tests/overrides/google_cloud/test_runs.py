import json
import socket
import sys

from tests.support.agents import minutehand

WORLD = """
runs_for: 4 hours
people: [{key: sam, name: Sam, email: sam@example.com, reply: silent}]
records:
  - provider: cloud_tasks
    resource: queues
    values: {name: projects/minutehand/locations/us-east1/queues/work, retryConfig: {minBackoff: 60s, maxAttempts: 5}}
  - {provider: recaptcha, resource: tokens, values: {score: 0.75}}
dispatch: [{wakes: booked, fault: twice, by: 10 minutes, nth: 2}]
"""
AGENT = """
import time
from datetime import UTC, datetime, timedelta
from http.server import BaseHTTPRequestHandler, HTTPServer
import firebase_admin
from firebase_admin import messaging
from google.api_core.exceptions import AlreadyExists
from google.cloud import recaptchaenterprise_v1, tasks_v2

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        name, retries = (self.headers[f"X-CloudTasks-Task{what}"] for what in ("Name", "RetryCount"))
        print(time.strftime("%a %H:%M"), name, retries, self.rfile.read(int(self.headers["content-length"])).decode())
        if works := (name, retries) != ("first", "0"):
            notice = messaging.Notification("Build", "The build is green.")
            messaging.send(messaging.Message(fid="device-sam", notification=notice))
        self.send_response(204 if works else 500)
        self.end_headers()
    def log_message(self, *_): pass

firebase_admin.initialize_app()
server, tasks = HTTPServer(("127.0.0.1", PORT), Handler), tasks_v2.CloudTasksClient()
queue = tasks.queue_path("minutehand", "us-east1", "work")
for name, hours in (("first", 1), ("second", 3), ("second", 4)):
    request = {"url": f"http://localhost:{server.server_port}/", "body": b"hello"}
    due = datetime.now(UTC) + timedelta(hours=hours)
    task = {"name": f"{queue}/tasks/{name}", "schedule_time": due, "http_request": request}
    try:
        tasks.create_task(parent=queue, task=task)
    except AlreadyExists as error:
        print(error.message)
guard = recaptchaenterprise_v1.RecaptchaEnterpriseServiceClient()
print(guard.create_assessment(parent="projects/minutehand", assessment={"event": {"token": "t"}}).risk_analysis.score)
server.serve_forever(None)
"""


def test_tasks_made_over_grpc_wake_the_agent_and_only_one_that_came_twice_makes_a_duplicate(play):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    run = play(WORLD, f"PORT = {port}{AGENT}")  # The fork must ask for the same URL.
    assert run.output == [
        "Requested entity already exists",
        "0.75",
        "Mon 10:00 first 0 hello",
        "Mon 10:01 first 1 hello",
        "Mon 12:00 second 0 hello",
        "Mon 12:10 second 0 hello",
    ]
    assert (run.findings, run.finding("duplicate")["at"][11:16]) == (["fail duplicate"], "12:10")
    [(body,)] = run.query("SELECT request_body FROM calls WHERE provider = 'cloud_tasks' LIMIT 1")
    assert json.loads(body)["task"]["name"].endswith("/first")
    at = run.finding("duplicate")["evidence"][1]
    again = minutehand(
        run.folder, "fork", "last", "--at", at, "--json", "--", sys.executable, "agent.py"
    )
    assert json.loads(again.stdout)["verdict"] == "failed", again.stderr
