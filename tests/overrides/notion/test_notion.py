import hmac
import json
from random import Random

import pytest
from notion_client.errors import HTTPResponseError
from notion_client.helpers import collect_paginated_api

from minutehand.files.scenario.inbound import Inbound
from minutehand.model.acts import Changed, Refused, Said, Saw
from minutehand.model.moves import (
    AddRecord,
    ChangeTicket,
    Enrol,
    OpenTicket,
    Provide,
    Say,
    WriteDocument,
)
from minutehand.model.pushes import INBOUND
from minutehand.model.wire import Request
from tests.overrides.notion.conftest import Workspace


def text(words):
    return [{"text": {"content": words}}]


def paragraph(words, **more):
    return {"type": "paragraph", "paragraph": {"rich_text": text(words), **more}}


def add(world, notion, name, **values):
    return notion.pages.create(
        parent={"data_source_id": world.id("data_source")},
        properties={"Name": {"title": text(name)}, **values},
    )


def names(world, notion, **query):
    rows = collect_paginated_api(
        notion.data_sources.query, data_source_id=world.id("data_source"), **query
    )
    return [row["properties"]["Name"]["title"][0]["plain_text"] for row in rows]


def refused(world, call, *arguments, **more):
    with pytest.raises(HTTPResponseError) as caught:
        call(*arguments, **more)
    why = next((act.why for act in world.last.acts if isinstance(act, Refused)), None)
    body = json.loads(caught.value.body)
    return caught.value.status, body["code"], why, body["message"]


def test_a_row_with_a_status_is_a_ticket_that_a_person_answers_and_finishes(world, notion):
    _, sam = notion.users.list()["results"]
    page = add(
        world,
        notion,
        "Order laptops",
        Assignee={"people": [sam]},
        Tags={"multi_select": [{"name": "it"}]},
    )
    [made] = world.take(Changed)
    assert (made.kind, made.state, made.owners, made.place) == (
        "ticket",
        "Not started",
        ("sam",),
        "Operations",
    )
    comment = notion.comments.create(parent={"page_id": page["id"]}, rich_text=text("How many?"))
    [ask] = world.take(Said)
    assert (ask.to, ask.where) == (("sam",), page["id"])
    [answer] = world.perform(Say(by="sam", text="Twelve, @ana", where=ask.where, answers=ask.item))
    [done] = world.perform(ChangeTicket(by="sam", item=page["id"], state="done"))
    assert (answer.text, answer.thread, done.state, done.done) == (
        "Twelve, @Ana Ruiz",
        ask.item,
        "Done",
        True,
    )
    listed = notion.comments.list(block_id=page["id"].replace("-", ""))["results"]
    assert [reply["discussion_id"] for reply in listed] == [comment["discussion_id"]] * 2
    assert world.take(Saw)[-1].items == (ask.item, answer.item)
    notion.pages.update(page["id"], in_trash=True)
    assert (world.take(Changed)[0].how, names(world, notion)) == ("deleted", ["Renew the lease"])
    assert (
        refused(world, notion.pages.update, page["id"], properties={"Due": {"date": None}})[2]
        == "rule"
    )


def test_a_document_is_blocks_and_is_seen_only_with_them(world, notion):
    [made] = world.perform(
        WriteDocument(
            by="sam",
            title="Travel policy",
            text="# Rules\n- [x] Book early\nTrains first",
            folder="HR",
        )
    )
    assert (made.kind, made.place, made.title) == ("document", "HR", "Travel policy")
    assert not notion.search(query="trains")["results"]
    [page] = notion.search(query="POLICY", filter={"property": "object", "value": "page"})[
        "results"
    ]
    assert not world.take(Saw)
    blocks = notion.blocks.children.list(page["id"])["results"]
    assert [block["type"] for block in blocks] == ["heading_1", "to_do", "paragraph"]
    assert world.take(Saw)[0].items == (made.item,)
    notion.blocks.children.append(
        page["id"],
        children=[paragraph("New", children=[paragraph("Inner")])],
        after=blocks[0]["id"],
    )
    notion.blocks.update(blocks[1]["id"], to_do={"rich_text": text("Book late")})
    notion.blocks.delete(blocks[2]["id"])
    assert world.take(Changed)[-1].text == "Rules\nNew\nInner\nBook late"
    assert notion.blocks.retrieve(blocks[1]["id"])["to_do"]["checked"]
    [child] = notion.blocks.children.list(page["parent"]["page_id"])["results"]
    assert (child["child_page"], child["has_children"]) == ({"title": "Travel policy"}, True)


def test_the_time_of_an_edit_is_kept_to_the_minute(world, notion):
    page = add(world, notion, "Desks")
    world.advance(seconds=59)
    world.perform(ChangeTicket(by="sam", item=page["id"], state="Blocked"))
    since = {
        "timestamp": "last_edited_time",
        "last_edited_time": {"after": page["last_edited_time"]},
    }
    assert names(world, notion, filter=since) == []
    world.advance(seconds=1)
    world.perform(ChangeTicket(by="sam", item=page["id"], body="Two"))
    assert names(world, notion, filter=since) == ["Desks"]


def test_any_filter_chooses_what_sets_would(world, notion):
    notion.data_sources.update(
        world.id("data_source"), properties={"Cost": {"number": {}}, "Paid": {"checkbox": {}}}
    )
    add(
        world,
        notion,
        "A",
        Cost={"number": 0},
        Due={"date": {"start": "2026-03-24T23:00:00Z"}},
        Paid={"checkbox": True},
    )
    add(
        world,
        notion,
        "B",
        Cost={"number": 9},
        Due={"date": {"start": "2026-03-20"}},
        Status={"status": {"name": "Done"}},
    )
    lease = "Renew the lease"
    sam = notion.users.list()["results"][1]["id"]
    terms = [
        ({"property": "Name", "rich_text": {"contains": "LEASE"}}, {lease}),
        ({"property": "Name", "title": {"does_not_equal": "a"}}, {"A", "B", lease}),
        ({"property": "Cost", "number": {"less_than": 5}}, {"A"}),
        ({"property": "Cost", "number": {"is_empty": True}}, {lease}),
        ({"property": "Paid", "checkbox": {"equals": False}}, {"B", lease}),
        ({"property": "Due", "date": {"on_or_before": "2026-03-24"}}, {"A", "B"}),
        ({"property": "Due", "date": {"past_week": {}}}, {"B"}),
        ({"property": "Status", "status": {"does_not_equal": "Done"}}, {"A", lease}),
        ({"property": "Tags", "multi_select": {"does_not_contain": "legal"}}, {"A", "B"}),
        ({"property": "Assignee", "people": {"contains": sam}}, {lease}),
    ]
    chance = Random(1)

    def drawn(depth):
        if not depth:
            return chance.choice(terms)
        left, left_names = drawn(chance.randrange(depth))
        right, right_names = drawn(depth - 1)
        both = ({"and": [left, right]}, left_names & right_names)
        either = ({"or": [left, right]}, left_names | right_names)
        return chance.choice([both, either])

    for spec, wanted in [*terms, *(drawn(2) for _ in range(40))]:
        assert set(names(world, notion, filter=spec)) == wanted, spec
    assert refused(world, names, world, notion, filter=drawn(3)[0])[:2] == (400, "validation_error")
    assert (
        "does not match filter"
        in refused(
            world, names, world, notion, filter={"property": "Status", "select": {"equals": "Done"}}
        )[3]
    )
    assert names(
        world, notion, sorts=[{"property": "Cost", "direction": "descending"}], page_size=1
    ) == [
        "B",
        "A",
        lease,
    ]
    assert names(world, notion, sorts=[{"property": "Status", "direction": "ascending"}])[-1] == "B"


@pytest.mark.parametrize(
    ("body", "words"),
    [
        (
            {"children": [paragraph("😀" * 1001)]},
            "children[0].paragraph.rich_text[0].text.content.length should be ≤ `2000`, instead was `2002`",
        ),
        (
            {"children": [paragraph("x")] * 101},
            "body.children.length should be ≤ `100`, instead was `101`",
        ),
        ({"children": [paragraph("x", children=[paragraph("y")] * 10)] * 100}, "1000 blocks"),
        ({"properties": {"Owner": {"people": []}}}, "Owner is not a property that exists"),
        (
            {"properties": {"Status": {"select": {"name": "Done"}}}},
            "Status is expected to be status",
        ),
        (
            {"properties": {"Status": {"status": {"name": "Waiting"}}}},
            'Status option "Waiting" does not exist',
        ),
        ({"properties": {"Due": {"date": {"start": "Friday"}}}}, "ISO 8601"),
    ],
    ids=lambda value: value[:25] if isinstance(value, str) else "",
)
def test_a_page_that_breaks_a_rule_is_refused_and_not_made(world, notion, body, words):
    *refusal, message = refused(
        world, notion.pages.create, parent={"database_id": world.id("database")}, **body
    )
    assert (refusal, words in message) == ([400, "validation_error", "rule"], True)
    assert names(world, notion) == ["Renew the lease"]


@pytest.mark.parametrize(
    "body",
    [
        {"properties": {"Status": {"name": "Done"}}},
        {"properties": {"Due": {"date": {"start": "9999-12-31"}}}},
        {"properties": {"Tags": {"multi_select": [{"id": "gone"}]}}},
        {"properties": {"Assignee": {"people": [{"id": "0" * 32}]}}},
        {"children": [{"unheard_of": {}}]},
    ],
)
def test_a_refusal_that_notion_is_not_known_to_make_breaks_no_rule(world, notion, body):
    why = refused(world, notion.pages.create, parent={"database_id": world.id("database")}, **body)[
        2
    ]
    assert why in ("schema", "lookup")


def test_the_version_decides_which_routes_exist_and_a_second_source_breaks_the_old_one(
    world, notion
):
    old = world.client(notion_version="2022-06-28")
    query = f"databases/{world.id('database')}/query"
    assert old.request(query, "POST")["results"][0]["parent"]["type"] == "database_id"
    assert "Status" in old.databases.retrieve(world.id("database"))["properties"]
    assert (
        refused(world, old.data_sources.query, world.id("data_source"))[1] == "invalid_request_url"
    )
    assert refused(world, notion.request, query, "POST")[1] == "invalid_request_url"
    assert refused(world, notion.data_sources.query, world.id("database"))[:2] == (
        404,
        "object_not_found",
    )
    notion.data_sources.create(
        parent={"database_id": world.id("database")}, properties={"Name": {"title": {}}}
    )
    assert "multiple data sources" in refused(world, old.request, query, "POST")[3]
    assert world.call("GET", "/v1/users")[1]["code"] == "missing_version"


def test_a_new_database_holds_documents_and_keeps_values_through_a_renaming(world, notion):
    columns = {"Topic": {"title": {}}, "Kind": {"select": {}}, "No": {"unique_id": {"prefix": "N"}}}
    made = notion.databases.create(
        parent={"page_id": world.id("page")},
        title=text("Notes"),
        initial_data_source={"properties": columns},
    )
    source = made["data_sources"][0]["id"]
    page = notion.pages.create(
        parent={"data_source_id": source}, properties={"Kind": {"select": {"name": "Memo"}}}
    )
    assert world.take(Changed)[-1].kind == "document"
    notion.data_sources.update(source, properties={"Kind": {"name": "Sort"}})
    values = notion.pages.retrieve(page["id"])["properties"]
    assert (values["Sort"]["select"]["name"], values["No"]["unique_id"]) == (
        "Memo",
        {"prefix": "N", "number": 1},
    )
    assert (
        notion.pages.properties.retrieve(page["id"], values["Sort"]["id"])["select"]["name"]
        == "Memo"
    )
    assert (
        refused(
            world,
            notion.data_sources.update,
            source,
            properties={"Sum": {"formula": {"expression": "1"}}},
        )[0]
        == 501
    )


def test_a_scenario_gives_a_database_the_id_and_columns_that_an_agent_expects(world, notion):
    world.give_ids(("database", "Bugs", "ab" * 16))
    world.perform(OpenTicket(by="sam", project="Bugs", title="Crash", state="in progress"))
    values = {
        "name": "bugs",
        "properties": {"Bug": "title", "Notes": "rich text"},
        "statuses": ["Triage"],
    }
    world.perform(AddRecord(resource="databases", values=values))
    source = notion.databases.retrieve("ab" * 16)["data_sources"][0]["id"]
    [row] = notion.data_sources.query(source)["results"]
    assert (
        row["properties"]["Bug"]["title"][0]["plain_text"],
        row["properties"]["Notes"]["rich_text"],
    ) == (
        "Crash",
        [],
    )
    notion.pages.update(row["id"], properties={"Status": {"status": {"name": "Triage"}}})


def test_answers_carry_real_ids_and_those_in_the_environment_still_lead_there():
    world = Workspace("notion")
    database, source, page, sam, home = (
        f"{n * 8}-{n * 4}-{n * 4}-{n * 4}-{n * 12}" for n in "abcde"
    )
    world.give_ids(
        ("database", "Operations", database.replace("-", "").upper()),
        ("data_source", "Operations", source),
        ("page", "Handbook", page),
        ("page", "Home", home),
        ("person", "sam", sam),
    )
    world.perform(
        Enrol(key="sam", name="Sam", email="sam@example.com"),
        OpenTicket(by="sam", project="Bugs", title="Crash"),
        OpenTicket(by="sam", project="Operations", title="Renew the lease", assignee="sam"),
        Provide(kind="page", name="Handbook"),
    )
    notion = world.client()
    [row] = notion.data_sources.query(
        source, filter={"property": "Assignee", "people": {"contains": sam}}
    )["results"]
    assert (row["parent"]["database_id"], row["created_by"]["id"]) == (database, sam)
    assert notion.databases.retrieve(world.id("database"))["id"] == database
    assert [notion.pages.retrieve(key)["id"] for key in (page, world.id("page"))] == [page, home]


def test_what_is_not_shared_is_not_found_listed_or_announced(world, notion):
    [made] = world.perform(WriteDocument(by="sam", title="Salaries", folder="HR"))
    *_, row = world.perform(OpenTicket(by="sam", project="Hiring", title="Salary offer"))
    assert len(notion.search(query="salar")["results"]) == 2
    world.fake.state.put(
        INBOUND, "notion", Inbound(provider="notion", url="localhost:3000").as_data()
    )
    world.perform(
        AddRecord(resource="pages", values={"title": "HR", "agent_access": False}),
        AddRecord(resource="databases", values={"name": "Hiring", "agent_access": False}),
        Say(by="sam", where=made.item, text="People still can"),
    )
    assert refused(world, notion.pages.retrieve, row.item)[:3] == (
        404,
        "object_not_found",
        "lookup",
    )
    assert refused(world, notion.blocks.children.append, made.item, children=[paragraph("A")])[
        ::2
    ] == (404, "rule")
    assert (notion.search(query="salar")["results"], world.pushes) == ([], [])
    blocks = notion.blocks.children.list(world.id("page"))["results"]
    assert [block["child_database"]["title"] for block in blocks] == ["Operations"]


def test_writing_to_what_a_person_put_in_the_trash_is_not_held_against_the_agent(world, notion):
    page = notion.pages.create(
        parent={"data_source_id": world.id("data_source")}, children=[paragraph("Old")]
    )["id"]
    [block] = notion.blocks.children.list(page)["results"]
    world.perform(ChangeTicket(by="sam", item=page, body="New"))
    assert refused(world, notion.blocks.update, block["id"], **paragraph("Mine"))[2] == "harmless"
    world.perform(ChangeTicket(by="sam", item=page, delete=True))
    assert (
        refused(world, notion.pages.update, page, properties={"Due": {"date": None}})[2]
        == "harmless"
    )
    assert (
        refused(world, notion.comments.create, parent={"page_id": page}, rich_text=text("Hello"))[2]
        == "harmless"
    )


@pytest.mark.parametrize("route", ["block", "database", "data source"])
def test_every_way_to_put_a_database_in_the_trash_deletes_it(world, notion, route):
    {
        "block": lambda: notion.blocks.delete(world.id("database")),
        "database": lambda: notion.databases.update(world.id("database"), in_trash=True),
        "data source": lambda: notion.data_sources.update(world.id("data_source"), in_trash=True),
    }[route]()
    assert [(act.kind, act.title, act.how) for act in world.take(Changed)] == [
        ("database", "Operations", "deleted")
    ]
    assert refused(world, add, world, notion, "Too late")[2] == "rule"


def test_a_colliding_write_is_a_conflict_error(world):
    request = Request("PATCH", "api.notion.com", f"/v1/pages/{world.id('page')}")
    response = world.fake.refuse(request, world.now, "conflict").response
    assert (response.status, json.loads(response.body)["code"]) == (409, "conflict_error")


def test_a_webhook_is_signed_with_the_token_of_the_first_and_shows_no_words(world):
    inbound = Inbound(provider="notion", url="localhost:3000").as_data()
    world.fake.state.put(INBOUND, "notion", inbound)
    world.observe(world.fake.hear("inbound", inbound, world.now)[0])
    world.perform(OpenTicket(by="sam", project="Operations", title="Secret"))
    first, event = map(world.sign, world.pushes)
    token = json.loads(first.body)["verification_token"]
    assert (
        event.headers["x-notion-signature"]
        == f"sha256={hmac.new(token.encode(), event.body, 'sha256').hexdigest()}"
    )
    assert (event.push.name, b"Secret" in event.body, "x-notion-signature" in first.headers) == (
        "page.created",
        False,
        False,
    )
