import json
import os
from http.server import BaseHTTPRequestHandler, HTTPServer

from jira import JIRA


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        event = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.state = event["issue"]["fields"]["status"]["name"]
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


jira = JIRA(
    os.environ["JIRA_URL"], basic_auth=(os.environ["JIRA_EMAIL"], os.environ["JIRA_API_TOKEN"])
)
[welcome] = jira.search_issues("project = OPS")
print(welcome.fields.comment.comments[0].body, jira.myself()["timeZone"])
task = jira.create_issue(project="OPS", issuetype="Task", summary="Order a laptop")
print(len(jira.search_issues("summary ~ laptop")))
jira.create_issue_link("Blocks", task.key, welcome.key)
jira.assign_issue(task, "sam@example.com")

server = HTTPServer(("127.0.0.1", 0), Hook)
hook = {
    "name": "Agent",
    "url": f"http://localhost:{server.server_port}/",
    "events": ["jira:issue_updated"],
}
jira._session.post(f"{jira.server_url}/rest/webhooks/1.0/webhook", data=json.dumps(hook))
server.handle_request()
print(server.state, [comment.author.displayName for comment in jira.comments(task)])
jira.transition_issue(welcome, "Done")
