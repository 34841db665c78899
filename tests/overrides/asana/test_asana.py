import json
from dataclasses import replace
from types import SimpleNamespace

import asana
import pytest
from asana.rest import ApiException

from minutehand.contract.judge import Judge
from minutehand.model.acts import Changed, Refused, Said, Saw
from minutehand.model.moves import AddRecord, ChangeTicket, Edit, Enrol, OpenTicket, Provide, Say
from minutehand.model.pushes import INBOUND, Result
from minutehand.model.wire import Request
from tests.support.fakes import World, serve

WORKSPACE = "1200000000000000"
PROJECT = "77"
LEASE = "501"


@pytest.fixture
def world():
    """The last answer of each operation and status is also held to the document."""
    with serve("asana") as world:
        world.give_ids(("project", "Operations", PROJECT))
        world.perform(
            Enrol(key="sam", name="Sam Okafor", email="sam@example.com"),
            Enrol(key="ana", name="Ana Ruiz", email="ana@example.com"),
            OpenTicket(
                by="ana",
                project="Operations",
                title="Renew the lease",
                assignee="sam",
                labels=("legal",),
                key=LEASE,
            ),
            AddRecord(resource="projects", values={"name": "Operations", "sections": ["Doing"]}),
        )
        world.take()
        yield world
    judge = Judge(world.fake.provider)
    lasts = {}
    for outcome in world.outcomes:
        status = outcome.response.status if outcome.response else None
        lasts[outcome.operation, status] = outcome
    for outcome in lasts.values():
        assert not judge.fault(outcome), outcome.operation


@pytest.fixture
def api(world):
    settings = asana.Configuration()
    settings.access_token = "token"
    settings.host = f"{world.url}/api/1.0"
    settings.retry_strategy = False
    client = asana.ApiClient(settings)
    kinds = (
        "Workspaces",
        "Users",
        "Projects",
        "Sections",
        "Tasks",
        "Stories",
        "Tags",
        "Events",
        "Typeahead",
        "Webhooks",
    )
    yield SimpleNamespace(**{kind.lower(): getattr(asana, f"{kind}Api")(client) for kind in kinds})
    client.pool.close()


def data(**fields):
    return {"data": fields}


def names(resources):
    return [resource["name"] for resource in resources]


def refusal(call):
    with pytest.raises(ApiException) as caught:
        list(call())
    return caught.value.status, json.loads(caught.value.body)["errors"][0]["message"]


def test_a_task_moves_through_a_project_with_its_subtasks(world, api):
    assert api.users.get_user("me", {})["workspaces"] == list(api.workspaces.get_workspaces({}))
    project = api.projects.create_project(data(name="Hiring", workspace=WORKSPACE), {})["gid"]
    review = api.sections.create_section_for_project(project, {"body": data(name="Review")})["gid"]
    task = api.tasks.create_task(
        data(name="Hire", projects=[project], due_at="2026-04-01T23:30:00-02:00"), {}
    )
    assert (task["due_on"], task["assignee"], task["parent"]) == ("2026-04-02", None, None)
    api.tasks.create_subtask_for_task(data(name="Write the advert"), task["gid"], {})
    api.tasks.update_task(data(assignee="Sam@example.com"), task["gid"], {})
    api.sections.add_task_for_section(review, {"body": data(task=task["gid"])})
    moved = world.take(Changed)[-1]
    assert (moved.item, moved.state, moved.place, moved.owners) == (
        task["gid"],
        "Review",
        "Hiring",
        ("sam",),
    )
    assert names(api.tasks.get_tasks_for_section(review, {})) == ["Hire"]
    assert names(api.tasks.get_subtasks_for_task(task["gid"], {})) == ["Write the advert"]
    assert refusal(lambda: api.sections.delete_section(review))[0] == 400
    assert (
        api.tasks.update_task(data(completed=True), task["gid"], {})["completed_at"]
        == "2026-03-23T09:00:00.000Z"
    )
    mine = {"assignee": "sam@example.com", "workspace": WORKSPACE}
    assert names(api.tasks.get_tasks(mine | {"completed_since": "now"})) == ["Renew the lease"]
    assert names(api.typeahead.typeahead_for_workspace(WORKSPACE, "project", {"query": "hir"})) == [
        "Hiring"
    ]
    api.tasks.delete_task(task["gid"])
    assert [act.title for act in world.take(Changed) if act.how == "deleted"] == [
        "Hire",
        "Write the advert",
    ]
    api.projects.delete_project(PROJECT)
    assert api.tasks.get_task(LEASE, {})["projects"] == []


def test_a_list_is_compact_unless_fields_are_asked_for(api):
    [compact] = api.tasks.get_tasks_for_project(PROJECT, {})
    assert compact.keys() == {"gid", "name", "resource_type", "resource_subtype"}
    fields = "assignee.email,tags.name,memberships.section.name,projects"
    [task] = api.tasks.get_tasks_for_project(PROJECT, {"opt_fields": fields})
    assert task.keys() == {"gid", "assignee", "tags", "memberships", "projects"}
    assert (task["assignee"]["email"], names(task["tags"])) == ("sam@example.com", ["legal"])
    assert task["memberships"][0]["section"]["name"] == "Untitled section"
    assert task["projects"] == [{"gid": PROJECT, "resource_type": "project"}]


def test_a_long_list_must_be_paged(world, api):
    world.perform(
        *(OpenTicket(by="ana", project="operations", title=f"Task {n}") for n in range(1000))
    )
    status, body = world.call("GET", f"/api/1.0/projects/{PROJECT}/tasks")
    assert (status, body["errors"][0]["message"][:24]) == (400, "The result is too large.")
    assert (
        len({task["gid"] for task in api.tasks.get_tasks_for_project(PROJECT, {"limit": 100})})
        == 1001
    )
    assert refusal(lambda: api.tasks.get_tasks_for_project(PROJECT, {"limit": 101}))[0] == 400
    assert names(api.users.get_users({"workspace": WORKSPACE, "limit": 2})) == [
        "Agent",
        "Sam Okafor",
        "Ana Ruiz",
    ]


def test_comments_stand_among_the_systems_own_stories(world, api):
    ana = api.users.get_user("ana@example.com", {})["gid"]
    api.stories.create_story_for_task(
        data(html_text=f'<body><a data-asana-gid="{ana}"/> &amp; co?</body>'), LEASE, {}
    )
    api.stories.create_story_for_task(data(text="Any news?"), LEASE, {})
    assert [(act.text, act.to) for act in world.take(Said)] == [
        ("@Ana Ruiz & co?", ("ana",)),
        ("Any news?", ("sam",)),
    ]
    [said] = world.perform(Say(by="sam", text="Sined", where=LEASE))
    world.perform(
        Edit(by="sam", item=said.item, text="Signed <today>"),
        ChangeTicket(by="sam", item=LEASE, state="done"),
    )
    list(api.stories.get_stories_for_task(LEASE, {"opt_fields": "created_at"}))
    assert not world.take(Saw)
    stories = list(api.stories.get_stories_for_task(LEASE, {}))
    assert [story["resource_subtype"] for story in stories] == [
        "added_to_project",
        "assigned",
        *["comment_added"] * 3,
        "marked_complete",
    ]
    assert (stories[4]["text"], said.item in world.take(Saw)[0].items) == ("Signed <today>", True)


def test_a_task_is_made_in_a_section_by_its_gid(api):
    review = api.sections.create_section_for_project(PROJECT, {"body": data(name="Review")})["gid"]
    api.tasks.create_task(
        data(
            name="Hire", projects=[PROJECT], memberships=[{"project": PROJECT, "section": review}]
        ),
        {},
    )
    assert names(api.tasks.get_tasks_for_section(review, {})) == ["Hire"]


def test_rich_text_is_as_lenient_as_asanas_and_doubtful_markup_fails_no_run(world, api):
    rich = "<body><h3>Q&A</h3><hr><span>R&amp;D</span></body>"
    task = api.tasks.update_task(data(html_notes=rich), LEASE, {"opt_fields": "notes,html_notes"})
    assert task["notes"] == "Q&A\nR&D"
    assert task["html_notes"] == "<body><h3>Q&amp;A</h3><hr /><span>R&amp;D</span></body>"
    unclosed = data(html_text="<body><b>a</body>")
    assert refusal(lambda: api.stories.create_story_for_task(unclosed, LEASE, {}))[0] == 400
    assert [act.why for act in world.take(Refused)] == ["schema"]


def test_bad_requests_get_asanas_answers_and_change_nothing(world, api):
    create = api.tasks.create_task
    assert refusal(lambda: create(data(name="Lost"), {})) == (
        400,
        "You should specify one of workspace, parent, projects",
    )
    assert refusal(lambda: create(data(projects=[PROJECT], assignee="1"), {})) == (
        400,
        "assignee: Not a recognized ID: 1",
    )
    assert "<body>" in refusal(lambda: create(data(projects=[PROJECT], html_notes="Hi"), {}))[1]
    assert (
        refusal(lambda: create(data(projects=[PROJECT], html_notes="<body><b>a</body>"), {}))[1]
        == "XML is invalid"
    )
    assert (
        "one of workspace"
        in refusal(lambda: create(data(memberships=[{"project": PROJECT}]), {}))[1]
    )
    local_hook = data(resource=PROJECT, target="http://localhost:1/")
    assert refusal(lambda: api.webhooks.create_webhook(local_hook, {}))[0] == 403
    assert {act.why for act in world.take(Refused)} == {"rule"}
    assert refusal(lambda: api.tasks.set_parent_for_task(data(parent=LEASE), LEASE, {}))[0] == 400
    assert refusal(lambda: api.tasks.get_tasks({"assignee": "me"}))[0] == 400
    assert refusal(lambda: api.tasks.get_task("9", {}))[0] == 404
    assert names(api.tasks.get_tasks({"project": PROJECT})) == ["Renew the lease"]
    api.tasks.update_task(data(custom_fields={"1": "2"}), LEASE, {})
    assert world.last.gaps == ("updateTask ignores `custom_fields`.",)


def test_search_runs_up_to_a_minute_behind(world, api):
    def search(**terms):
        parameters = {name.replace("__", "."): value for name, value in terms.items()}
        return names(api.tasks.search_tasks_for_workspace(WORKSPACE, parameters))

    api.tasks.create_task(
        data(name="Order laptops", projects=[PROJECT], assignee="me", due_on="2026-04-01"), {}
    )
    api.tasks.update_task(data(completed=True), LEASE, {})
    world.advance(seconds=9)
    assert search(completed=False) == ["Renew the lease"]
    world.advance(seconds=51)
    assert (
        search(completed=False)
        == search(text="laptop")
        == search(assignee__any="me")
        == ["Order laptops"]
    )
    assert search(due_on__before="2026-04-02", projects__all=PROJECT) == ["Order laptops"]
    assert search(assignee__not="me", created_on="2026-03-23", is_subtask=False) == [
        "Renew the lease"
    ]
    assert refusal(lambda: search(is_blocked=True))[0] == 501


def test_events_begin_with_a_refusal_and_a_token_lasts_a_day(world, api):
    def poll(sync=""):
        return world.call("GET", f"/api/1.0/events?resource={PROJECT}&sync={sync}")

    status, first = poll()
    assert (status, list(api.events.get_events(PROJECT, {}))) == (412, [])
    world.perform(
        ChangeTicket(by="sam", item=LEASE, title="Renew it"),
        OpenTicket(by="sam", project="Other", title="X"),
    )
    world.perform(
        Say(by="sam", text="On it", where=LEASE), ChangeTicket(by="sam", item=LEASE, delete=True)
    )
    events = list(api.events.get_events(PROJECT, {"sync": first["sync"]}))
    assert [(event["action"], event["type"]) for event in events] == [
        ("changed", "task"),
        ("added", "story"),
        ("deleted", "task"),
    ]
    assert (events[0]["change"]["field"], events[0]["user"]["name"]) == ("name", "Sam Okafor")
    assert poll(poll(first["sync"])[1]["sync"])[1]["data"] == []
    world.advance(hours=24)
    assert poll(first["sync"])[0] == 412


def test_a_webhook_beats_every_eight_hours_and_goes_when_its_retries_run_out(world, api):
    world.fake.state.put(INBOUND, "asana", {"url": "http://localhost:1/"})
    body = json.dumps(data(resource=LEASE, target="https://agent.example.com/")).encode()
    request = Request(
        "POST", "app.asana.com", "/api/1.0/webhooks", "", {"authorization": "Bearer token"}, body
    )
    asked = world.fake.call(request, world.now).handshake
    echo = Result(
        push=asked,
        outcome="delivered",
        status=200,
        headers={"x-hook-secret": asked.headers["X-Hook-Secret"]},
    )
    world.observe(world.fake.call(replace(request, handshake=echo), world.now))
    world.advance(hours=8)
    world.perform(ChangeTicket(by="sam", item=LEASE, state="done"))
    assert [(len(push.body["events"]), push.delay) for push in world.pushes] == [
        (0, 0),
        (0, 0),
        (2, 60),
    ]
    world.end(world.pushes[-1], "refused", status=500, final=False)
    assert [hook["active"] for hook in api.webhooks.get_webhooks(WORKSPACE, {})] == [True]
    world.end(world.pushes[-1], "refused", status=500)
    assert (list(api.webhooks.get_webhooks(WORKSPACE, {})), world.sign(world.pushes[-1])) == (
        [],
        None,
    )


def test_an_agent_meets_its_real_gids_and_the_usual_workspace_still_leads_there():
    world = World("asana")
    world.give_ids(
        ("workspace", "Acme", "11"), ("project", "Hiring", "12"), ("section", "Hiring/Offer", "13")
    )
    world.give_ids(
        ("tag", "urgent", "14"), ("person", "sam", "15"), ("ticket", "Find a lead", "16")
    )
    world.perform(
        Enrol(key="sam", name="Sam", email="sam@example.com"),
        OpenTicket(by="sam", project="Hiring", title="Find a lead"),
        Provide(kind="section", name="Hiring/Offer"),
        Provide(kind="tag", name="urgent"),
    )
    task = data(workspace="11", name="Call", assignee="15", tags=["14"], parent="16")
    task["data"]["memberships"] = [{"project": "12", "section": "13"}]
    assert world.call("POST", "/api/1.0/tasks", task)[0] == 201
    made = world.take(Changed)[-1]
    assert (made.place, made.state, made.owners) == ("Hiring", "Offer", ("sam",))
    usual = world.call("GET", f"/api/1.0/workspaces/{WORKSPACE}")[1]["data"]
    assert (usual["gid"], usual["name"]) == ("11", "Acme")


def test_the_free_plan_has_no_search_and_150_calls_a_minute():
    world = World("asana", rate_limits=True)
    world.perform(AddRecord(resource="workspaces", values={"plan": "Free"}))
    assert world.call("GET", f"/api/1.0/workspaces/{WORKSPACE}/tasks/search")[0] == 402
    assert [world.call("GET", "/api/1.0/users/me")[0] for _ in range(150)] == [200] * 149 + [429]


def test_writing_to_a_task_that_a_person_deleted_is_not_held_against_the_agent(world):
    world.perform(ChangeTicket(by="sam", item=LEASE, delete=True))
    for gid in (LEASE, "9", PROJECT):
        assert world.call("POST", f"/api/1.0/tasks/{gid}/stories", data(text="Hello"))[0] == 404
    assert [act.why for act in world.take(Refused)] == ["harmless", "rule", "rule"]


def test_a_milestone_can_become_a_plain_task_again(api):
    for kind in ("milestone", "default_task"):
        task = api.tasks.update_task(data(resource_subtype=kind), LEASE, {})
        assert task["resource_subtype"] == kind


def test_the_users_of_a_workspace_can_be_paged(world):
    path = f"/api/1.0/workspaces/{WORKSPACE}/users"
    assert names(world.call("GET", f"{path}?limit=2")[1]["data"]) == ["Agent", "Sam Okafor"]
    assert world.call("GET", f"{path}?limit=0")[0] == 400


def test_of_several_unwritable_fields_the_same_one_is_always_named(api):
    update = data(tags=[], memberships=[], projects=[])
    _, message = refusal(lambda: api.tasks.update_task(update, LEASE, {}))
    assert message == "projects: Cannot write this property"
