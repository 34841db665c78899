"""Sets up a webhook, gives Sam a subtask, and moves its parent on once he has finished it."""

import hmac
import json
import os
import queue
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import asana

events = queue.Queue()


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("content-length", 0)))
        self.send_response(204)
        secret = self.headers["x-hook-secret"]
        if secret:
            self.server.secret = secret
            self.send_header("X-Hook-Secret", secret if self.path == "/good" else "wrong")
        elif self.is_signed(body):
            for event in json.loads(body)["events"]:
                events.put(event)
        self.end_headers()

    def is_signed(self, body):
        signature = hmac.new(self.server.secret.encode(), body, "sha256").hexdigest()
        return self.headers["x-hook-signature"] == signature

    def log_message(self, *_):
        pass


server = HTTPServer(("127.0.0.1", 3000), Hook)
threading.Thread(target=server.serve_forever, args=(10**6,), daemon=True).start()

settings = asana.Configuration()
settings.access_token = os.environ["ASANA_ACCESS_TOKEN"]
client = asana.ApiClient(settings)
tasks = asana.TasksApi(client)
hooks = asana.WebhooksApi(client)
sections = asana.SectionsApi(client)
[workspace] = asana.WorkspacesApi(client).get_workspaces({})
[project] = asana.ProjectsApi(client).get_projects({"workspace": workspace["gid"]})
[welcome] = tasks.search_tasks_for_workspace(workspace["gid"], {"text": "priya"})

finishing = {"resource_type": "task", "action": "changed", "fields": ["completed"]}
hook = {"resource": project["gid"], "filters": [finishing]}
try:
    hooks.create_webhook({"data": hook | {"target": "https://agent.example.com/bad"}}, {})
except asana.rest.ApiException as error:
    print(error.status)
good = hooks.create_webhook({"data": hook | {"target": "https://agent.example.com/good"}}, {})
print(good["active"])
question = {"name": "What does the laptop cost?", "assignee": "sam@example.com"}
tasks.create_subtask_for_task({"data": question}, welcome["gid"], {})

done = events.get()["resource"]["gid"]
print(tasks.get_task(done, {"opt_fields": "completed,completed_by.name"})["completed_by"]["name"])
stories = asana.StoriesApi(client).get_stories_for_task(done, {})
print([story["text"] for story in stories if story["type"] == "comment"])
doing = sections.create_section_for_project(project["gid"], {"body": {"data": {"name": "Doing"}}})
sections.add_task_for_section(doing["gid"], {"body": {"data": {"task": welcome["gid"]}}})
