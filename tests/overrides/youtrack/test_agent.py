WORLD = """
runs_for: 3 days
people:
  - {key: sam, name: Sam Okafor, email: sam@example.com, reply_within: {min: 1 hour, max: 2 hours}}
tickets:
  - {provider: youtrack, project: Operations, title: Order laptops, by: sam, labels: it}
ids:
  - {provider: youtrack, kind: project, name: Operations, id: 0-17}
  - {provider: youtrack, kind: project, name: Facilities, id: 0-1}
  - {provider: youtrack, kind: person, name: sam, id: 1-40}
  - {provider: youtrack, kind: tag, name: agent, id: 6-9}
  - {provider: youtrack, kind: field, name: Team, id: 92-30}
  - {provider: youtrack, kind: value, name: Team/IT, id: 67-80}
expect:
  - {kind: ticket_created, at_least: 2}
  - {kind: ticket_in_state, state: done}
"""
AGENT = """
import os, time
from youtrack_sdk import Client, entities as yt

client = Client(base_url=os.environ["YOUTRACK_URL"], token=os.environ["YOUTRACK_TOKEN"])
[issue] = client.get_issues(query="project: OPS tag: it for: Unassigned #Unresolved")
sam = yt.SingleUserIssueCustomField(name="Assignee", value=yt.User(id="1-40"))
client.update_issue(issue_id=issue.id, issue=yt.Issue(custom_fields=[sam]))
team = yt.SingleEnumIssueCustomField(id="92-30", value=yt.EnumBundleElement(id="67-80"))
for project in ("0-17", "0-1"):
    more = {"custom_fields": [team], "tags": [yt.Tag(id="6-9")]}
    client.create_issue(issue=yt.Issue(project=yt.Project(id=project), summary=f"Desks {project}", **more))
print(*sorted(one.id_readable for one in client.get_issues(query="Team: IT tag: agent")))
while not client.get_issues(query="#Resolved"):
    time.sleep(3600)
print([comment.author.login for comment in client.get_issue_comments(issue_id=issue.id_readable)])
"""


def test_a_real_agent_meets_its_own_ids_and_a_person_finishes_the_issue_that_it_assigns(play):
    run = play(WORLD, AGENT)
    assert (run.verdict, run.findings, run.output) == (
        "passed",
        [],
        ["FACILITIES-1 OPS-2", "['sam']"],
    )
