from minutehand.model.acts import Changed
from minutehand.model.moves import AddRecord, Enrol, OpenTicket, Provide
from minutehand.model.wire import Request
from tests.support.fakes import World

SAM = "712020:0b5c1c6e-7d0f-4a53-9d0e-3c1f0a6b7e21"


def test_an_agent_meets_its_real_ids_though_they_are_the_usual_ones_of_other_things():
    world = World("jira")
    world.give_ids(
        ("project", "Operations", "10000"),
        ("project", "Facilities", "10442"),
        ("person", "sam", SAM),
        ("ticket", "Renew the lease", "777"),
        ("issuetype", "Task", "10002"),
        ("issuetype", "Incident", "10900"),
        ("priority", "Highest", "10"),
        ("transition", "Done", "21"),
        ("status", "In Review", "10500"),
        ("field", "Cost centre", "customfield_10071"),
    )
    world.perform(
        Enrol(key="sam", name="Sam", email="sam@example.com"),
        OpenTicket(by="sam", project="Work", title="Elsewhere"),
        OpenTicket(by="sam", project="OPS", title="Renew the lease"),
        Provide(kind="project", name="Operations"),
        Provide(kind="project", name="Facilities"),
    )
    projects = {
        project["key"]: project["id"] for project in world.call("GET", "/rest/api/3/project")[1]
    }
    assert projects == {"WORK": "10001", "OPS": "10000", "FACILITIES": "10442"}
    kinds = {kind["name"]: kind["id"] for kind in world.call("GET", "/rest/api/3/issuetype")[1]}
    assert (kinds["Task"], kinds["Incident"], len(set(kinds.values()))) == ("10002", "10900", 6)

    fields = {
        "project": {"id": "10000"},
        "issuetype": {"id": "10900"},
        "priority": {"id": "10"},
        "summary": "Leak",
    }
    fields |= {"assignee": {"accountId": SAM}, "customfield_10071": "CC-1"}
    assert world.call("POST", "/rest/api/3/issue", {"fields": fields})[1]["key"] == "OPS-2"
    assert (
        world.call("POST", "/rest/api/3/issue/777/transitions", {"transition": {"id": "21"}})[0]
        == 204
    )
    made, moved = world.take(Changed)[-2:]
    assert (made.owners, made.fields["priority"], moved.item, moved.state) == (
        ("sam",),
        "Highest",
        "OPS-1",
        "Done",
    )
    offered = world.call("GET", "/rest/api/3/issue/OPS-2/transitions")[1]["transitions"]
    assert (offered[-1]["to"]["id"], len({transition["id"] for transition in offered})) == (
        "10500",
        4,
    )
    world.advance(minutes=2)
    found = world.call(
        "POST", "/rest/api/3/search/jql", {"jql": "priority > High", "fields": ["key"]}
    )[1]
    assert [issue["key"] for issue in found["issues"]] == ["OPS-2"]


def test_a_moved_issue_answers_to_its_old_key_with_the_new(world, jira):
    world.perform(AddRecord(resource="issues", values={"key": "OPS-1", "formerly": "FAC-7"}))
    assert jira.issue("FAC-7").key == "OPS-1"


def test_a_colliding_transition_is_a_conflict(world):
    request = Request("POST", "example.atlassian.net", "/rest/api/3/issue/OPS-1/transitions")
    outcome = world.fake.refuse(request, world.now, "conflict")
    assert (outcome.response.status, outcome.acts[0].why) == (409, "fault")
