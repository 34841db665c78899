"""What a new workspace has, and what people and the scenario do in it."""

from collections.abc import Iterable

from pydantic import Field

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_move, on_start
from minutehand.fake.declared import Records, names_with_ids
from minutehand.fake.tickets import ticket_of
from minutehand.model.acts import AGENT
from minutehand.model.fields import Many, Section, Text, spelling
from minutehand.model.moves import (
    ChangeTicket,
    Delete,
    Edit,
    Enrol,
    OpenTicket,
    Provide,
    Say,
    WriteDocument,
)
from minutehand.overrides.notion import (
    changes,
    columns,
    comments,
    databases,
    properties,
    store,
    text,
    tree,
)
from minutehand.overrides.notion.store import Column, DataSource, Page

_TICKET_COLUMNS = {
    "Name": {"title": {}},
    "Status": {"status": {}},
    "Assignee": {"people": {}},
    "Due": {"date": {}},
    "Tags": {"multi_select": {}},
}
_SOLE_COLUMNS = {"title": "Name", "status": "Status"}
"""A database has one title and one status for its tickets. These are their usual names."""
_WORKSPACE = {"type": "workspace", "workspace": True}

records = Records()


class _Database(Section):
    name: Text
    properties: dict[str, Text] = Field(default_factory=dict)
    statuses: Many[Text] = ()
    more_sources: Many[Text] = ()
    agent_access: bool = True


class _Page(Section):
    title: Text
    agent_access: bool = True


@on_start
def start(call: Call) -> None:
    """Make the agent's bot, and the page and the database whose ids are in its environment."""
    enrol(call, Enrol(key=AGENT, name="Agent", email="", account="bot"))
    environment = call.manifest.environment
    home = changes.add_page(
        call, _WORKSPACE, _titled(call, "Home"), [], alias=environment["NOTION_PAGE_ID"]
    )
    names = names_with_ids(call, "database") + names_with_ids(call, "data_source")
    source = databases.add_database(
        call,
        home["id"],
        _titled(call, names[0] if names else "Tasks"),
        _TICKET_COLUMNS,
        alias=environment["NOTION_DATABASE_ID"],
        source_alias=environment["NOTION_DATA_SOURCE_ID"],
    )
    if not names:
        call["spare"].put("source", {"id": source["id"]})


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    if move.account == "bot":
        kind = "bot"
        details = {"owner": _WORKSPACE, "workspace_name": store.WORKSPACE_NAME}
    else:
        kind = "person"
        details = {"email": move.email}
    key = store.user_id(call, move.key)
    user = {
        "object": "user",
        "id": key,
        "name": move.name,
        "avatar_url": None,
        "type": kind,
        kind: details,
        "_actor": move.key,
        "_account": move.account,
    }
    call["users"].put(key, user)


@on_move(OpenTicket)
def open_ticket(call: Call, move: OpenTicket) -> None:
    source = _ensure_source(call, move.project)
    values = _ticket_values(call, source["id"], move)
    blocks = text.blocks_from_person(call, move.body)
    changes.add_page(call, store.under_source(source), values, blocks)


@on_move(ChangeTicket)
def change_ticket(call: Call, move: ChangeTicket) -> None:
    page = store.need_editable_page(call, move.item)
    if move.body is not None:
        _rewrite(call, page, move.body)
    values = _ticket_values(call, page["_source"], move)
    if values or move.delete:
        changes.change_page(call, page, {"properties": values, "in_trash": move.delete})
    else:
        changes.save_page(call, page, "content_updated", {})


@on_move(WriteDocument)
def write_document(call: Call, move: WriteDocument) -> None:
    if move.kind not in ("document", "page"):
        raise NotModelled(f"Notion has pages, and no `{move.kind}`.")
    values = _titled(call, move.title) if move.title else {}
    shared_with = [actor for actor, _ in move.shared_with]
    if not move.item:
        parent = _WORKSPACE
        if move.folder:
            parent = store.under("page", _ensure_page(call, move.folder)["id"])
        blocks = text.blocks_from_person(call, move.text or "")
        changes.add_page(call, parent, values, blocks, shared_with=shared_with)
        return

    if move.folder:
        raise NotModelled("Moving a page is not modelled.")
    page = store.need_editable_page(call, move.item)
    event = "properties_updated"
    if move.text is not None:
        _rewrite(call, page, move.text)
        event = "content_updated"
    page = properties.with_values(call, page, values)
    page["_shared"] = list(dict.fromkeys(page.get("_shared", []) + shared_with))
    changes.save_page(call, page, event, values)


@on_move(Say)
def say(call: Call, move: Say) -> None:
    """Comment in the discussion of the comment that is answered, or else start one."""
    answered = move.answers or move.thread or ""
    earlier = store.comments(call).get(answered.partition("/")[2])
    if earlier:
        discussion_id = earlier["discussion_id"]
        block_id = call["discussions"].need(discussion_id)["block"]
    else:
        discussion_id = None
        block_id = ticket_of(call, move)
    block = store.need_block(call, block_id)
    comments.add(call, block, text.from_person(call, move.text), discussion_id)


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    comment = store.need_comment(call, move.item.rpartition("/")[2])
    comments.edit(call, comment, text.from_person(call, move.text))


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    if "/" in move.item:
        comment = store.need_comment(call, move.item.partition("/")[2])
        comments.delete(call, comment)
    else:
        page = store.need_page(call, move.item)
        changes.change_page(call, page, {"in_trash": True})


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    """Make sure that a thing to which the scenario gives an id exists."""
    if move.kind == "page":
        _ensure_page(call, move.name)
    elif move.kind != "person":
        _ensure_source(call, move.name)


@records.of("pages", _Page)
def add_page(call: Call, record: _Page) -> None:
    page = _ensure_page(call, record.title)
    if not record.agent_access:
        call["unshared"].put(page["id"], {})


@records.of("databases", _Database)
def add_database(call: Call, record: _Database) -> None:
    source = _ensure_source(call, record.name)
    database_id = source["parent"]["database_id"]
    if not record.agent_access:
        call["unshared"].put(database_id, {})
    _add_columns(call, source, record.properties)
    for name in record.statuses:
        _ensure_state(call, source["id"], name)
    for name in record.more_sources:
        database = store.databases(call).need(database_id)
        databases.add_source(call, database, _titled(call, name), _TICKET_COLUMNS)


def _titled(call: Call, title: str) -> Doc:
    return {"title": text.from_person(call, title)}


def _add_columns(call: Call, source: DataSource, kinds: dict[str, str]) -> None:
    """Give a data source columns of these types. A new title or status renames the usual one."""
    definitions: Doc = {name: {spelling(kind): {}} for name, kind in kinds.items()}
    for name in sorted(kinds.keys() - source["properties"].keys()):
        kind = next(iter(definitions[name]))
        usual_name = _SOLE_COLUMNS.get(kind)
        if usual_name:
            definitions[usual_name] = {**definitions.pop(name), "name": name}
    defined = columns.redefined(call, source["properties"], definitions)
    store.sources(call).update(source["id"], properties=defined)


def _find_titled[T: store.Entry](entries: Iterable[T], title: str) -> T | None:
    for entry in entries:
        if text.title_of(entry).casefold() == title.casefold():
            return entry
    return None


def _ensure_page(call: Call, title: str) -> Page:
    """The page with this title, which is made if it is not there."""
    page = _find_titled(store.pages(call), title)
    if not page:
        page = changes.add_page(call, _WORKSPACE, _titled(call, title), [])
    # What was made only to hold a document is not the document that the scenario names.
    acts = call.effects.acts
    acts[:] = [act for act in acts if getattr(act, "item", None) != page["id"]]
    return page


def _ensure_source(call: Call, name: str) -> DataSource:
    """The data source with this name, which is made if it is not there.

    The first that a scenario names is the spare one, whose id the agent has in its environment.
    """
    source = _find_titled(store.sources(call), name)
    spare = call["spare"].get("source")
    if spare:
        call["spare"].delete("source")
        if not source and not store.pages(call).find(_source=spare["id"]):
            source = _rename_source(call, spare["id"], name)
    home_id = store.read_id(call, call.manifest.environment["NOTION_PAGE_ID"])
    if source:
        return source
    return databases.add_database(call, home_id, _titled(call, name), _TICKET_COLUMNS)


def _rename_source(call: Call, source_id: str, name: str) -> DataSource:
    """Rename a data source, and its database."""
    title = text.read_rich(call, text.from_person(call, name))
    source = store.sources(call).update(source_id, title=title)
    database = store.databases(call).need(source["parent"]["database_id"])
    databases.save_database(call, {**database, "title": title})
    return source


def _rewrite(call: Call, page: Page, words: str) -> None:
    tree.erase(call, page["id"])
    tree.append(call, page["id"], page["id"], text.blocks_from_person(call, words))


def _ticket_values(call: Call, source_id: str | None, move: OpenTicket | ChangeTicket) -> Doc:
    """What a move sets, as a request's `properties`."""
    known = columns.columns_of(call, source_id)
    values = _titled(call, move.title) if move.title else {}
    if move.assignee:
        column = _need_column(columns.assignee_column(known))
        values[column["name"]] = {"people": [{"id": store.user_id(call, move.assignee)}]}
    labels_column = columns.column_like(known, "multi_select")
    if move.labels:
        _need_column(labels_column)
    if labels_column and move.labels is not None:
        options = [{"name": name} for name in move.labels]
        values[labels_column["name"]] = {"multi_select": options}
    if move.state:
        column = _need_column(columns.state_column(known))
        assert source_id, "Only a data source has a column of states."
        values[column["name"]] = {column["type"]: _ensure_state(call, source_id, move.state)}
    return values


def _need_column(column: Column | None) -> Column:
    if not column:
        raise Refusal("validation_error", "the page has no property for that")
    return column


def _ensure_state(call: Call, source_id: str, state: str) -> Doc | bool:
    """The value that stands for a state. The data source gains a status that it lacks."""
    column = columns.state_column(columns.columns_of(call, source_id))
    assert column
    if column["type"] == "checkbox":
        return columns.stage(state) == "done"
    names = [option["name"] for option in columns.options_of(column)]
    for name in names:
        if spelling(name) == spelling(state):
            return {"name": name}
    for name in names:
        if columns.stage(name) == state.lower():
            return {"name": name}
    name = state.capitalize() if state.islower() else state
    columns.add_option(call, source_id, column, name)
    return {"name": name}
