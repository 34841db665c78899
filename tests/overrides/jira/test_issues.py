import pytest
from jira import JIRA, JIRAError

from minutehand.model.acts import Changed, Refused, Said, Saw
from minutehand.model.errors import CannotRun
from minutehand.model.moves import AddRecord, ChangeTicket, Delete, Edit, OpenTicket, Say
from minutehand.overrides.jira.store import account_id

SAM = account_id("sam")
ANA = account_id("ana")
NEW = {"project": {"key": "OPS"}, "issuetype": {"name": "Task"}, "summary": "Order laptops"}


def document(*nodes):
    return {"type": "doc", "version": 1, "content": [{"type": "paragraph", "content": list(nodes)}]}


def test_an_issue_is_created_assigned_finished_and_logged(world, jira):
    issue = jira.create_issue(
        project="OPS", issuetype="Bug", summary="Fix the door", description="It *sticks*"
    )
    assert (issue.key, issue.fields.status.name, issue.fields.created) == (
        "OPS-2",
        "To Do",
        "2026-03-23T09:00:00.000+0000",
    )
    jira.assign_issue(issue, "sam@example.com")
    issue.update(
        fields={"priority": {"name": "High"}, "duedate": "2026-04-01"},
        update={"labels": [{"add": "site"}]},
    )
    jira.transition_issue(issue, "Done")

    acts = world.take(Changed)
    assert [(act.how, act.state, act.done, act.owners) for act in acts] == [
        ("created", "To Do", False, ()),
        ("updated", "To Do", False, ("sam",)),
        ("updated", "To Do", False, ("sam",)),
        ("updated", "Done", True, ("sam",)),
    ]
    assert (acts[1].item, acts[1].text, acts[1].place) == ("OPS-2", "It sticks", "Operations")
    issue = jira.issue(issue.id, expand="changelog")
    assert (issue.fields.resolution.name, issue.fields.labels) == ("Done", ["site"])
    latest = [
        (item.field, item.fromString, item.toString) for item in issue.changelog.histories[0].items
    ]
    assert latest == [("status", "To Do", "Done"), ("resolution", None, "Done")]
    assert (
        world.call("GET", "/rest/api/3/issue/OPS-2/changelog?maxResults=1")[1]["values"][0][
            "items"
        ][0]["to"]
        == SAM
    )


@pytest.mark.parametrize(
    ("version", "fields", "error", "why"),
    [
        (3, {"description": "Plain"}, "must be an Atlassian Document", "rule"),
        (2, {"description": document()}, "must be a string", "rule"),
        (2, {"summary": "x" * 256}, "less than 255", "rule"),
        (2, {"summary": " "}, "must specify a summary", "rule"),
        (2, {"status": {"name": "Done"}}, "cannot be set", "rule"),
        (2, {"project": {"key": "NOPE"}}, "valid project", "rule"),
        (2, {"labels": ["two words"]}, "contains spaces", "rule"),
        (2, {"assignee": {"accountId": account_id("lee")}}, "cannot be assigned", "rule"),
        (2, {"issuetype": {"name": "Subtask"}}, "parent issue key or id not specified", "rule"),
        (2, {"description": "x" * 32_768}, "too long", "rule"),
        (2, {"issuetype": {"name": "Incident"}}, "valid issue type", "schema"),
        (2, {"priority": {"name": "Critical"}}, "valid priority", "schema"),
        (2, {"resolution": {"name": "Done"}}, "cannot be set", "schema"),
        (2, {"customfield_10020": 1}, "cannot be set", "schema"),
    ],
)
def test_a_bad_field_is_refused_by_name_and_makes_nothing(world, version, fields, error, why):
    status, body = world.call("POST", f"/rest/api/{version}/issue", {"fields": NEW | fields})
    assert (status, body["errorMessages"]) == (400, [])
    assert error in body["errors"][next(iter(fields))]
    assert [act.why for act in world.take(Refused)] == [why]
    assert world.call("GET", "/rest/api/3/issue/OPS-2")[0] == 404


def test_a_declared_workflow_and_required_fields_are_enforced(world, jira):
    workflow = {"To Do": "In Review", "In Review": ["Done", "To Do"]}
    world.perform(
        AddRecord(
            resource="projects", values={"name": "OPS", "workflow": workflow, "required": "Team"}
        )
    )
    assert [transition["name"] for transition in jira.transitions("OPS-1")] == ["In Review"]
    with pytest.raises(JIRAError, match="Transition id '31' is not valid for this issue"):
        jira.transition_issue("OPS-1", "31")
    with pytest.raises(JIRAError, match="Transition id '761'"):
        jira.transition_issue("OPS-1", "761")
    assert [act.why for act in world.take(Refused)] == ["rule", "schema"]
    with pytest.raises(JIRAError, match="Team is required"):
        jira.create_issue(NEW)
    screen = jira.createmeta("OPS", expand="projects.issuetypes.fields")["projects"][0][
        "issuetypes"
    ][0]["fields"]
    [team] = [key for key, field in screen.items() if field["name"] == "Team" and field["required"]]
    assert jira.create_issue(NEW | {team: "IT"}).get_field(team) == "IT"
    assert (
        world.call("GET", "/rest/api/3/issue/createmeta/OPS/issuetypes/10001")[1]["fields"][-1][
            "fieldId"
        ]
        == team
    )


def test_a_comment_addresses_those_mentioned_or_else_the_assignee(world, jira):
    jira.add_comment("OPS-1", "Any news on [the lease|https://example.com/l]?")
    mention = {"type": "mention", "attrs": {"id": ANA}}
    v3 = JIRA(world.url, token_auth="token", options={"rest_api_version": "3"})
    v3.add_comment("OPS-1", document(mention, {"type": "text", "text": " can you sign?"}))

    assert [(act.text, act.to, act.where, act.place) for act in world.take(Said)] == [
        ("Any news on the lease (https://example.com/l)?", ("sam",), "OPS-1", "OPS-1"),
        ("@Ana Ruiz can you sign?", ("ana",), "OPS-1", "OPS-1"),
    ]
    assert jira.comments("OPS-1")[1].body == f"[~accountid:{ANA}] can you sign?"
    with pytest.raises(JIRAError, match="can not be empty"):
        jira.add_comment("OPS-1", " ")


def test_a_persons_comment_is_seen_only_when_its_words_are_fetched(world, jira):
    [said] = world.perform(Say(by="sam", text="@agent signed", where="OPS-1"))
    assert said.to == ("agent",)
    jira.issue("OPS-1", fields="summary")
    assert [act.items for act in world.take(Saw)] == [("OPS-1",)]
    [comment] = world.call("GET", "/rest/api/3/issue/OPS-1/comment")[1]["comments"]
    assert [node["type"] for node in comment["body"]["content"][0]["content"]] == [
        "mention",
        "text",
    ]
    assert [act.items for act in world.take(Saw)] == [(said.item,)]

    world.perform(Edit(by="sam", item=said.item, text="Not yet"))
    assert jira.comment("OPS-1", comment["id"]).body == "Not yet"
    world.perform(Delete(by="sam", item=said.item))
    assert jira.comments("OPS-1") == []


def test_links_and_subtasks_go_with_their_issue(world, jira):
    other = jira.create_issue(NEW)
    child = jira.create_issue(
        NEW | {"issuetype": {"name": "Subtask"}, "parent": {"key": other.key}}
    )
    for _ in range(2):
        jira.create_issue_link("blocks", other.key, "OPS-1")
    [link] = jira.issue("OPS-1").fields.issuelinks
    assert (link.type.inward, link.inwardIssue.key) == ("is blocked by", other.key)
    assert jira.issue_link(link.id).outwardIssue.key == "OPS-1"
    assert [subtask.key for subtask in jira.issue(other.key).fields.subtasks] == [child.key]
    with pytest.raises(JIRAError, match="has subtasks"):
        other.delete()
    other.delete(deleteSubtasks=True)
    assert jira.issue("OPS-1").fields.issuelinks == []
    with pytest.raises(JIRAError, match="Issue does not exist"):
        jira.issue(child.key)


def test_writing_to_an_issue_that_a_person_deleted_is_not_held_against_the_agent(world):
    world.perform(ChangeTicket(by="sam", item="OPS-1", delete=True))
    for key in ("OPS-1", "OPS-99"):
        assert world.call("POST", f"/rest/api/2/issue/{key}/comment", {"body": "Hello"})[0] == 404
    assert [act.why for act in world.take(Refused)] == ["harmless", "rule"]


def test_each_issue_of_a_bulk_creation_stands_alone(world, jira):
    results = jira.create_issues([NEW | {"summary": ""}, NEW])
    assert [(result["status"], result["issue"] and result["issue"].key) for result in results] == [
        ("Error", None),
        ("Success", "OPS-2"),
    ]
    assert jira.create_issues([NEW | {"summary": ""}])[0]["status"] == "Error"
    fetched = world.call(
        "POST", "/rest/api/3/issue/bulkfetch", {"issueIdsOrKeys": ["OPS-2", "OPS-9", "ops-1"]}
    )[1]
    assert [issue["key"] for issue in fetched["issues"]] == ["OPS-1", "OPS-2"]


def test_people_and_projects_can_be_looked_up(world, jira):
    assert [user.accountId for user in jira.search_users(query="oka")] == [SAM]
    assert not jira.search_assignable_users_for_issues(query="lee", project="OPS")
    assert (jira.user(ANA).displayName, jira.myself()["emailAddress"]) == (
        "Ana Ruiz",
        "agent@example.com",
    )
    jira.add_watcher("OPS-1", "sam")
    assert [user.displayName for user in jira.watchers("OPS-1").watchers] == [
        "Ana Ruiz",
        "Sam Okafor",
    ]
    assert world.call("POST", "/rest/api/3/project", {"key": "HR", "name": "People"})[0] == 201
    assert [
        project["key"] for project in world.call("GET", "/rest/api/3/project/search")[1]["values"]
    ] == [
        "HR",
        "OPS",
    ]
    assert [kind.name for kind in jira.project("HR").issueTypes][:3] == ["Task", "Bug", "Story"]
    assert [status.name for status in jira.statuses()] == ["To Do", "In Progress", "Done"]


@pytest.mark.parametrize(
    ("project", "key", "item"),
    [
        ("OPS", None, "OPS-2"),
        ("operations", "OPS-7", "OPS-7"),
        ("Operations", "lease", "OPS-2"),
        ("Work", None, "WORK-1"),
        ("Customer Success", None, "CS-1"),
        ("Facilities", "FAC-12", "FAC-12"),
        ("Other Public Spaces", None, "OPS2-1"),
    ],
)
def test_a_scenarios_project_gets_a_sensible_key(world, project, key, item):
    [act] = world.perform(
        OpenTicket(by="sam", project=project, title="A job", key=key, state="blocked")
    )
    assert (act.item, act.state, act.done) == (item, "Blocked", False)


def test_a_misspelt_record_says_what_is_wrong(world):
    with pytest.raises(CannotRun, match="timezone"):
        world.perform(AddRecord(resource="settings", values={"timezone": "Mars/Olympus"}))


def test_a_comment_sent_with_a_transition_is_kept_only_if_that_has_a_screen(world, jira):
    world.perform(AddRecord(resource="projects", values={"name": "OPS", "screens": "Done"}))
    jira.transition_issue("OPS-1", "In Progress", comment="Started")
    jira.transition_issue("OPS-1", "Done", comment="Finished")
    assert (
        [comment.body for comment in jira.comments("OPS-1")]
        == [act.text for act in world.take(Said)]
        == ["Finished"]
    )


def test_a_comment_in_the_other_versions_form_is_refused(world):
    status, body = world.call("POST", "/rest/api/3/issue/OPS-1/comment", {"body": "Plain"})
    assert (status, body["errors"], world.take(Refused)[0].why) == (
        400,
        {"comment": "Comment body is not valid!"},
        "rule",
    )


def test_the_client_creates_a_project_whose_lead_gets_its_unassigned_issues(world, jira):
    assert jira.create_project("HR", "People", assignee=ANA)["key"] == "HR"
    issue = jira.create_issue(NEW | {"project": {"key": "HR"}})
    assert (issue.key, issue.fields.assignee.accountId) == ("HR-1", ANA)
    assert (
        jira.create_issue(
            NEW | {"project": {"key": "HR"}, "assignee": {"name": "sam"}}
        ).fields.assignee
        is None
    )
    jira.create_project("IT")
    assert jira.project("IT").lead.displayName == "Agent"


def test_removing_a_value_from_a_custom_field_does_not_set_it(world, jira):
    world.perform(AddRecord(resource="projects", values={"name": "OPS", "fields": "Team"}))
    [team] = [field["id"] for field in jira.fields() if field["custom"]]
    edits = ({"update": {team: [operation]}} for operation in ({"set": "IT"}, {"remove": "HR"}))
    assert [world.call("PUT", "/rest/api/3/issue/OPS-1", edit)[0] for edit in edits] == [204, 501]
    assert jira.issue("OPS-1").get_field(team) == "IT"
