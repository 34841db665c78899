import re

import pytest

from minutehand.fake import Op, Refusal, Rows, on_move, store_record
from minutehand.model.acts import Changed, Saw
from minutehand.model.errors import CannotRun
from minutehand.model.moves import AddRecord, Enrol

TRACKER = """
  users:
    path: /users/{login}
    key: {field: login, mint: given, also: email}
    accounts: {login: $actor, name: $name, email: $email}
    operations: {users.me: {does: read, key: $me.login}}
  projects:
    path: /projects/{id}
    key: {mint: digits, length: 3, also: slug}
  tasks:
    path: /projects/{project}/tasks/{number}
    parent: projects
    key: {field: number, mint: counter}
    stamps: {created: created, updated: updated}
    defaults: {state: open, author: $me, url: $base/p/$project/$key}
    links: {author: users, owners: {to: users, show: [name]}}
    act: {kind: ticket, title: title, state: state, owners: owners, done: closed}
    operations:
      tasks.close: {does: update, sets: {state: closed, closed: $now}}
      tasks.all: list
  settings: {path: "/projects/{project}/settings", single: true, parent: projects}
"""


@pytest.fixture
def api(tracker):
    api = tracker(TRACKER)
    api.play(Enrol(key="sam", name="Sam Okafor", email="sam@example.com"))
    assert [api("POST /projects", {"slug": slug})["id"] for slug in ("a", "b")] == ["101", "102"]
    return api


def test_what_was_created_is_read_listed_changed_and_deleted(api):
    made = api("POST /projects/101/tasks", {"title": "Order", "more": {"a": 1}})
    assert made == {
        "title": "Order",
        "more": {"a": 1},
        "number": 1,
        "created": "2026-03-23T11:00:00Z",
        "updated": "2026-03-23T11:00:00Z",
        "state": "open",
        "author": {"login": "agent", "name": "Agent", "email": "agent@example.com"},
        "url": "https://api.test/p/101/1",
    }
    assert [api("GET /projects/101/tasks/1")] == api("GET /projects/101/tasks") == [made]
    changed = api("PUT /projects/101/tasks/1", {"more": {"b": 2}, "number": 7, "created": "then"})
    assert changed == made | {"more": {"a": 1, "b": 2}, "updated": "2026-03-23T14:00:00Z"}
    api("DELETE /projects/101/tasks/1")
    api("GET /projects/101/tasks/1", status=404)
    assert api.outcome.fidelity == "resource"
    api("DELETE /projects/101/tasks/1", status=404)
    assert api.outcome.acts[0].why == "harmless"


def test_rows_belong_to_their_parent_and_go_with_it(api):
    numbers = [api(f"POST /projects/{project}/tasks", {})["number"] for project in (101, "a", 102)]
    assert numbers == [1, 2, 1]
    assert len(api("GET /projects/a/tasks")) == 2
    api("POST /projects/999/tasks", {}, status=404)
    api("GET /projects/999/tasks", status=404)
    api("DELETE /projects/101")
    assert [task["url"] for task in api("GET /tasks")] == ["https://api.test/p/102/1"]


def test_writes_are_acts_and_reads_are_seen(api):
    api("POST /projects/101/tasks", {"title": "Order", "owners": [{"email": "sam@example.com"}]})
    closed = api("POST /projects/101/tasks/1/close")
    assert closed["owners"] == [{"name": "Sam Okafor"}]
    assert api.outcome.acts == (
        Changed(
            by="agent",
            item="tasks/101/1",
            kind="ticket",
            how="updated",
            title="Order",
            state="closed",
            done=True,
            owners=("sam",),
            fields={"state": "closed", "closed": "2026-03-23T12:00:00Z"},
        ),
    )
    api("GET /tasks")
    assert api.outcome.acts == (Saw(by="agent", items=("tasks/101/1",)),)


def test_a_link_to_nobody_is_refused_and_leaves_nothing(api):
    assert (
        "no `nobody` in users"
        in api("POST /projects/101/tasks", {"owners": ["nobody"]}, 400)["error"]["message"]
    )
    assert api("POST /projects/101/tasks", {})["number"] == 1


def test_the_agent_and_each_person_have_an_account(api):
    assert [user["login"] for user in api("GET /users")] == ["agent", "sam"]
    assert api("GET /me")["login"] == "agent"


def test_a_single_row_is_missing_until_it_is_written(api):
    api("GET /projects/101/settings", status=404)
    api("PUT /projects/101/settings", {"theme": "dark"})
    assert api("GET /projects/101/settings") == {"theme": "dark"}
    api("GET /projects/102/settings", status=404)


def test_a_record_seeds_a_row_and_is_nobodys_act(api):
    values = {"project": 102, "number": 1, "title": "Old", "created": "2020-01-01T00:00:00Z"}
    assert api.play(AddRecord(resource="tasks", values=values)).acts == ()
    assert api("GET /projects/102/tasks/1")["created"] == "2020-01-01T00:00:00Z"
    assert api("POST /projects/102/tasks", {})["number"] == 2
    with pytest.raises(CannotRun, match="needs `project`"):
        api.play(AddRecord(resource="tasks", values={}))
    with pytest.raises(CannotRun, match="Did you mean `tasks`"):
        api.play(AddRecord(resource="task", values={}))


def test_a_record_with_a_misspelt_field_is_refused_and_an_extra_one_is_kept(tracker):
    api = tracker(
        "  projects: /projects/{project}",
        shown={"properties": {"data": {"properties": {"title": {}}}}},
    )
    for wrong in ("titel", "Title"):
        with pytest.raises(CannotRun, match=f"no field `{wrong}`. Did you mean `title`"):
            api.play(AddRecord(resource="projects", values={wrong: "Move"}))
    api.play(AddRecord(resource="projects", values={"title": "Move", "locked": True}))


def test_a_record_skips_the_override_of_a_request_and_passes_through_that_of_a_record(tracker):
    @Op("projects.create")
    def closed(call, request):
        raise Refusal("conflict")

    @on_move(AddRecord)
    def add_record(call, record):
        call.book("expire", call.now, "expire", id=store_record(call, record)["id"])

    api = tracker("  projects: /projects/{project}", overrides=[closed, add_record])
    api("POST /projects", {}, status=409)
    assert api.play(AddRecord(resource="projects", values={"id": "office"})).booked[0].data == {
        "id": "office"
    }
    assert api("GET /projects") == [{"id": "office"}]


def test_a_resource_that_only_records_can_fill_is_not_modelled_without_them(tracker):
    api = tracker('  users: {path: "/users/{login}", key: login, seeded: true}')
    assert "needs `records` for users" in api("GET /users", status=501)["error"]["message"]
    api.play(AddRecord(resource="users", values={"login": "kim"}))
    assert api("GET /users") == [{"login": "kim"}]


def test_a_key_that_the_caller_chooses_is_unique_and_can_change(tracker):
    api = tracker('  projects: {path: "/projects/{id}", key: {field: name, mint: given}}')
    api("POST /projects", {"name": "a b"})
    api("POST /projects", {"name": "a b"}, status=409)
    api("PATCH /projects/a%20b", {"name": "c"})
    assert api("GET /projects") == [api("GET /projects/c")] == [{"name": "c"}]


@pytest.mark.parametrize(
    ("key", "pattern"),
    [
        ("{mint: uuid}", r"[0-9a-f]{8}-[0-9a-f]{4}-4.{21}"),
        ("{length: 24, format: prj_$key}", r"prj_[0-9a-f]{24}"),
        ("{shown: projects/$key}", r"projects/[0-9a-f]{16}"),
    ],
)
def test_keys_come_from_the_seed(tracker, key, pattern):
    apis = [
        tracker(f'  projects: {{path: "/projects/{{id}}", key: {key}}}', seed=seed)
        for seed in (1, 1, 2)
    ]
    first, again, other = (api("POST /projects", {})["id"] for api in apis)
    assert re.fullmatch(pattern, first)
    assert first == again != other
    assert apis[0](f"GET /projects/{first.removeprefix('projects/')}") == {"id": first}


def test_envelopes_wrap_requests_and_answers(tracker):
    api = tracker("""
  projects:
    path: /projects/{id}
    key: {mint: serial}
    envelope: {request: data, item: data, list: {values: $items, meta: {total: $total}}}
    operations: {projects.delete: {does: delete, envelope: {item: {gone: $key}}}}
""")
    assert api("POST /projects", {"data": {"name": "a"}}) == {"data": {"name": "a", "id": 1}}
    assert api("GET /projects") == {"values": [{"name": "a", "id": 1}], "meta": {"total": 1}}
    assert api("DELETE /projects/1") == {"gone": 1}


def test_replace_forgets_the_fields_that_were_not_sent(tracker):
    api = tracker(
        '  projects: {path: "/projects/{id}", key: {mint: serial}, operations: {projects.update: replace}}',
        sent={"properties": {"a": {}, "b": {}}},
    )
    api("POST /projects", {"a": 1, "b": 2})
    assert api("PATCH /projects/1", {"b": 3}) == {"id": 1, "b": 3}


def test_an_answer_holds_only_what_its_schema_allows_and_says_what_it_lost(tracker):
    label = {"type": "object", "properties": {"name": {"type": "string"}}}
    shown = {
        "id": {"type": "string"},
        "labels": {"type": "array", "items": label},
        "size": {"enum": ["s"]},
    }
    api = tracker(
        '  projects: {path: "/projects/{id}", key: {mint: serial}}', shown={"properties": shown}
    )
    made = api("POST /projects", {"labels": ["bug"], "size": "xl", "password": "hunter2"})
    assert made == {"id": "1", "labels": [{"name": "bug"}]}
    assert ["`size`" in gap for gap in api.outcome.gaps] == [True]


def test_an_override_wraps_the_generic_behaviour_and_shares_its_rows(tracker):
    @Op("projects.create")
    def create(call, request):
        if Rows(call, "projects").find("name", request["name"]):
            raise Refusal("taken")
        return call.default()

    api = tracker("  projects: /projects/{id}", overrides=[create])
    assert api("POST /projects", {"name": "a"})["name"] == "a"
    api("POST /projects", {"name": "a"}, status=400)


@pytest.mark.parametrize(
    ("resource", "message"),
    [
        ("/project/{id}", "Did you mean `/projects/{id}`"),
        ("{operations: {project.get: read}}", "Did you mean `projects.get`"),
        ("{links: {owner: user}}", "no resource `user`"),
        ("{parent: projects}", "its own `parent`"),
    ],
)
def test_a_mistake_in_a_resource_is_named(tracker, resource, message):
    with pytest.raises(CannotRun, match=re.escape(message)):
        tracker(f"  projects: {resource}")


@pytest.mark.parametrize(
    ("form", "sent", "shown"),
    [
        ("byte", "aGk=", "aGk="),
        ("byte", "hi", None),
        ("date-time", "2026-03-23", "2026-03-23T00:00:00Z"),
        ("uuid", "x", None),
    ],
)
def test_an_answer_keeps_to_a_fields_format(tracker, form, sent, shown):
    api = tracker(
        "  projects: /projects/{id}",
        shown={"properties": {"a": {"type": "string", "format": form}}},
    )
    assert api("POST /projects", {"a": sent}).get("a") == shown


def test_writing_to_what_a_person_has_deleted_is_no_fault(tracker):
    @on_move(Enrol)
    def clear(call, person):
        projects = Rows(call.acting_as(person.key), "projects")
        projects.delete(projects.need("theirs"))

    api = tracker(TRACKER, overrides=[clear])
    for slug in ("theirs", "own"):
        api("POST /projects", {"slug": slug})
    api("DELETE /projects/own")
    api.play(Enrol(key="sam", name="Sam Okafor", email="sam@example.com"))
    whys = []
    for project in ("101", "theirs", "own", "never"):
        api(f"POST /projects/{project}/tasks", {}, status=404)
        whys.append(api.outcome.acts[0].why)
    assert whys == ["harmless", "harmless", "rule", "rule"]


def test_a_row_is_no_longer_found_by_a_name_that_it_has_lost(api):
    api("PATCH /projects/a", {"slug": "c"})
    assert api("GET /projects/c")["id"] == "101"
    api("GET /projects/a", status=404)
