from collections import Counter
from datetime import date
from random import Random
from urllib.parse import urlencode

import pytest
from youtrack_sdk import Client
from youtrack_sdk import entities as yt
from youtrack_sdk.exceptions import YouTrackNotFound
from youtrack_sdk.types import IssueLinkDirection

from minutehand.contract.judge import Judge
from minutehand.model.acts import Changed, Refused, Said, Saw
from minutehand.model.moves import AddRecord, ChangeTicket, Delete, Enrol, OpenTicket, Say
from tests.support.fakes import World, serve


def fill(world):
    """It ends at 09:00 on Wednesday 25 March."""
    world.perform(
        Enrol(key="sam", name="Sam Okafor", email="sam@example.com"),
        OpenTicket(
            by="sam",
            project="Operations",
            title="Quarterly reports",
            assignee="sam",
            labels=("tax",),
        ),
        OpenTicket(
            by="sam", project="Operations", title="Report the quarterly leak", assignee="agent"
        ),
    )
    world.advance(days=1)
    world.perform(
        OpenTicket(
            by="agent",
            project="OPS",
            title="Order laptops",
            body="For the interns",
            state="in progress",
        ),
        ChangeTicket(by="sam", item="OPS-1", state="done"),
    )
    world.advance(days=1)
    world.perform(Say(by="sam", where="OPS-2", text="The plumber came"))
    world.take()
    return world


@pytest.fixture
def world():
    with serve("youtrack") as world:
        yield fill(world)
    judge = Judge(world.fake.provider)
    for outcome in world.outcomes:
        assert not judge.fault(outcome)


@pytest.fixture
def client(world):
    return Client(base_url=world.url, token="token")


@pytest.fixture(scope="module")
def backlog():
    world = fill(World("youtrack"))
    assert command(world, "Critical Type Task Due Date 2026-03-27 depends on OPS-2", "OPS-3") == 200
    return world


def search(world, query):
    status, body = world.call(
        "GET", "/api/issues?" + urlencode({"query": query, "fields": "numberInProject"})
    )
    return [issue["numberInProject"] for issue in body] if status == 200 else status


def command(world, query, *keys, **more):
    issues = [{"idReadable": key} for key in keys]
    status, _ = world.call("POST", "/api/commands", {"query": query, "issues": issues, **more})
    return status


def test_an_issue_is_created_with_custom_fields_and_resolved(world, client):
    [project] = client.get_projects()
    fields = [
        yt.SingleUserIssueCustomField(name="Assignee", value=yt.User(login="sam")),
        yt.SingleEnumIssueCustomField(name="Priority", value=yt.EnumBundleElement(name="Major")),
        yt.DateIssueCustomField(name="Due Date", value=date(2026, 4, 1)),
    ]
    issue = client.create_issue(
        issue=yt.Issue(
            project=yt.Project(id=project.id), summary="Fix the door", custom_fields=fields
        )
    )
    shown = {field.name: field for field in issue.custom_fields}
    assert (issue.id_readable, issue.resolved, shown["Due Date"].value) == (
        "OPS-4",
        None,
        date(2026, 4, 1),
    )
    assert [shown[name].value.name for name in ("Assignee", "Priority", "State")] == [
        "Sam Okafor",
        "Major",
        "Submitted",
    ]

    fixed = yt.StateIssueCustomField(
        id=shown["State"].id, value=yt.StateBundleElement(name="Fixed")
    )
    client.update_issue_custom_field(issue_id=issue.id, field=fixed)
    assert client.get_issue(issue_id="OPS-4").resolved == world.now
    assert [
        (act.item, act.how, act.state, act.done, act.owners) for act in world.take(Changed)
    ] == [
        ("OPS-4", "created", "Submitted", False, ("sam",)),
        ("OPS-4", "updated", "Fixed", True, ("sam",)),
    ]


def test_only_the_fields_asked_for_come_back_and_only_they_are_seen(world):
    assert world.call("GET", "/api/issues/OPS-2")[1] == {"id": "2-2", "$type": "Issue"}
    assert world.call("GET", "/api/issues/2-2?fields=project,comments(id)")[1] == {
        "project": {"$type": "Project"},
        "comments": [{"id": "4-1", "$type": "IssueComment"}],
        "$type": "Issue",
    }
    assert not world.take(Saw)
    world.call("GET", "/api/issues/OPS-2?fields=summary,comments(text)")
    assert [act.items for act in world.take(Saw)] == [("OPS-2", "OPS-2/4-1")]


def test_comments_address_people_and_a_list_stops_at_42(world, client):
    client.create_issue_comment(issue_id="OPS-1", comment=yt.IssueComment(text="Any **news**?"))
    last = client.create_issue_comment(
        issue_id="OPS-3", comment=yt.IssueComment(text="@sam which model?")
    )
    assert [(act.text, act.to, act.where) for act in world.take(Said)] == [
        ("Any news?", ("sam",), "OPS-1"),
        ("@Sam Okafor which model?", ("sam",), "OPS-3"),
    ]
    client.delete_issue_comment(issue_id="OPS-3", comment_id=last.id)
    [said] = world.perform(*(Say(by="sam", where="OPS-3", text=f"Note {n}") for n in range(50)))
    world.perform(Delete(by="sam", item=said.item))
    assert len(world.call("GET", "/api/issues/OPS-3/comments")[1]) == 42
    last_two = client.get_issue_comments(issue_id="OPS-3", offset=48)
    assert [comment.text for comment in last_two] == ["Note 48", None]


def test_tags_and_links_show_on_both_issues_until_one_is_deleted(world, client):
    client.add_issue_tag(issue_id="OPS-3", tag=client.get_tags()[0])
    assert [issue.id_readable for issue in client.get_issues(query="tag: tax")] == [
        "OPS-3",
        "OPS-1",
    ]
    depend = next(kind for kind in client.get_issue_link_types() if kind.name == "Depend")
    client.link_issues(
        source_issue_id="OPS-1",
        target_issue_id="2-3",
        link_type_id=depend.id,
        link_direction=IssueLinkDirection.OUTWARD,
    )

    def links():
        return [
            (link.direction, link.issues[0].id_readable)
            for link in client.get_issue_links(issue_id="OPS-3")
            if link.issues
        ]

    assert links() == [("INWARD", "OPS-1")]
    client.delete_issue(issue_id="OPS-1")
    assert links() == []
    with pytest.raises(YouTrackNotFound):
        client.get_issue(issue_id="OPS-1")


def test_a_command_applies_whole_or_not_at_all(world):
    assert (
        command(world, "State In Progress for sam tag urgent", "OPS-2", comment="Yours now") == 200
    )
    *_, changed, said = world.take()
    assert (changed.state, changed.owners, said.to) == ("In Progress", ("sam",), ("sam",))
    assert command(world, "untag urgent State Finished", "OPS-2") == 400
    assert command(world, "work 2h", "OPS-2") == 501
    assert search(world, "#urgent") == [2]


@pytest.mark.parametrize(
    ("change", "description", "why"),
    [
        ({"project": {"id": "OPS"}}, "Invalid structure of entity id: OPS", "rule"),
        ({"customFields": []}, "Team is required", "rule"),
        (
            {"customFields": [{"name": "Team", "value": {"name": "IT"}}]},
            "$type is required",
            "schema",
        ),
        ({"summary": ""}, "The issue needs a summary.", "schema"),
    ],
)
def test_a_bad_issue_is_refused_and_not_made(world, change, description, why):
    world.perform(
        AddRecord(
            resource="fields", values={"name": "Team", "values": ["IT", "HR"], "required": True}
        )
    )
    team = {"$type": "SingleEnumIssueCustomField", "name": "Team", "value": {"name": "IT"}}
    issue = {"project": {"shortName": "OPS"}, "summary": "A job", "customFields": [team]}
    status, body = world.call("POST", "/api/issues", issue | change)
    assert (status, body["error_description"], world.take(Refused)[0].why) == (
        400,
        description,
        why,
    )
    assert world.call("POST", "/api/issues?fields=idReadable", issue)[1]["idReadable"] == "OPS-4"
    assert search(world, "Team: IT") == [4]


@pytest.mark.parametrize(
    ("query", "expected"),
    [
        ("", [3, 2, 1]),
        ("project: OPS #Unresolved sort by: created asc, priority", [2, 3]),
        ("in: Operations order by: {issue id} asc", [1, 2, 3]),
        ("for: me", [2]),
        ("Assignee: Unassigned, sam", [3, 1]),
        ("State: {In Progress} State: Fixed", [3, 1]),
        ("State: In Progress and State: Fixed", []),
        ("State: -Fixed, -Submitted", [3]),
        ("#Task #Critical", [3]),
        ("-Resolved -Task", [2]),
        ("(tag: tax or has: {Due Date}) and reported by: sam", [1]),
        ("has: -Assignee", [3]),
        ("quarterly report", [2, 1]),
        ('"quarterly report"', [1]),
        ("plumb* commented by: sam commented: Today", [2]),
        ("description: interns", [3]),
        ("created: 2026-03-23", [2, 1]),
        ("created: 2026-03-24T09:00 .. *", [3]),
        ("updated: * .. {minus 1d}", [1]),
        ("resolved date: Yesterday", [1]),
        ("Due Date: {This week}", [3]),
        ("depends on: OPS-2", [3]),
        ("OPS-2", [2]),
        ("State: Finished", 400),
        ("tag: {open", 400),
        ("for: me and", 400),
        ("votes: 3", 501),
        ("(" * 100 + "leak" + ")" * 100, 501),
    ],
)
def test_a_query_finds_what_youtrack_would(backlog, query, expected):
    assert search(backlog, query) == expected


def test_any_jumble_of_words_is_answered_or_turned_away():
    world = fill(World("youtrack"))
    draw = Random(1)
    statuses = Counter()
    words = "State: for: created: has: tag sort|by: Due|Date Fixed me # - , .. * ( ) or"
    words += " 9999-12 Today {} {minus|1d} OPS-1 subtask|of"
    for _ in range(700):
        text = " ".join(draw.choices(words.split(), k=draw.randint(1, 4))).replace("|", " ")
        found = search(world, text)
        statuses.update([found if isinstance(found, int) else 200, command(world, text, "OPS-2")])
    assert {200, 400, 501} <= statuses.keys() <= {200, 400, 404, 501}


def test_removing_a_tag_that_does_not_exist_makes_none(world, client):
    command(world, "untag stale", "OPS-1")
    assert [tag.name for tag in client.get_tags()] == ["tax"]


def test_a_read_that_carries_a_body_changes_nothing(world):
    comment = world.call("GET", "/api/issues/OPS-2/comments/4-1?fields=text", {"text": "Other"})[1]
    world.call("GET", "/api/issues/OPS-2/customFields/State", {"value": {"name": "Fixed"}})
    assert comment["text"] == "The plumber came"
    assert not world.take(Changed)


def test_a_write_may_choose_the_custom_fields_of_its_answer(world):
    fixed = {"$type": "StateIssueCustomField", "name": "State", "value": {"name": "Fixed"}}
    path = "/api/issues/OPS-2?customFields=State&fields=customFields(value(name))"
    [state] = world.call("POST", path, {"customFields": [fixed]})[1]["customFields"]
    assert state["value"]["name"] == "Fixed"
