"""Assigns an issue and opens two more, by ids that it knows, and waits until one is resolved."""

import os
import time

from youtrack_sdk import Client
from youtrack_sdk import entities as yt

client = Client(base_url=os.environ["YOUTRACK_URL"], token=os.environ["YOUTRACK_TOKEN"])
[issue] = client.get_issues(query="project: OPS tag: it for: Unassigned #Unresolved")
sam = yt.SingleUserIssueCustomField(name="Assignee", value=yt.User(id="1-40"))
client.update_issue(issue_id=issue.id, issue=yt.Issue(custom_fields=[sam]))

team = yt.SingleEnumIssueCustomField(id="92-30", value=yt.EnumBundleElement(id="67-80"))
for project in ("0-17", "0-1"):
    desks = yt.Issue(
        project=yt.Project(id=project),
        summary=f"Desks {project}",
        custom_fields=[team],
        tags=[yt.Tag(id="6-9")],
    )
    client.create_issue(issue=desks)
opened = client.get_issues(query="Team: IT tag: agent")
print(*sorted(desks.id_readable for desks in opened))

while not client.get_issues(query="#Resolved"):
    time.sleep(3600)
print([comment.author.login for comment in client.get_issue_comments(issue_id=issue.id_readable)])
