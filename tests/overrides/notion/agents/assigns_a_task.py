"""Makes a task of a guide's first step, and closes its own once a webhook says that is done."""

import json
import os
from http.server import BaseHTTPRequestHandler, HTTPServer

from notion_client import Client


class Hook(BaseHTTPRequestHandler):
    def do_POST(self):
        event = json.loads(self.rfile.read(int(self.headers["content-length"])))
        self.server.last = event.get("type")
        self.send_response(200)
        self.end_headers()

    def log_message(self, *_):
        pass


server = HTTPServer(("127.0.0.1", 3000), Hook)
notion = Client(auth=os.environ["NOTION_TOKEN"])
source = notion.databases.retrieve(os.environ["NOTION_DATABASE_ID"])["data_sources"][0]["id"]
[welcome] = notion.data_sources.query(source)["results"]
[guide] = notion.search(query="onboarding")["results"]
print(notion.comments.list(block_id=welcome["id"])["results"][0]["rich_text"][0]["plain_text"])

step = notion.blocks.children.list(guide["id"])["results"][0]["paragraph"]["rich_text"]
people = [user for user in notion.users.list()["results"] if user["type"] == "person"]
values = {"Name": {"title": step}, "Assignee": {"people": people}}
task = notion.pages.create(parent={"data_source_id": source}, properties=values)
while getattr(server, "last", None) != "page.properties_updated":
    server.handle_request()

is_done = {"property": "Status", "status": {"equals": "Done"}}
[done] = notion.data_sources.query(source, filter=is_done)["results"]
comments = notion.comments.list(block_id=task["id"])["results"]
print(done["properties"]["Name"]["title"][0]["plain_text"], len(comments))
notion.pages.update(welcome["id"], properties={"Status": {"status": {"name": "Done"}}})
