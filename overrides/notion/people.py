"""What a new workspace has, and what people and the scenario do in it."""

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
from minutehand.overrides.notion import comments, pages, properties, tree
from minutehand.overrides.notion.databases import add_database, add_source
from minutehand.overrides.notion.store import dashed, editable, need, under, user_id
from minutehand.overrides.notion.text import plain, rich, typed, typed_blocks

_TASKS = {
    "Name": "title",
    "Status": "status",
    "Assignee": "people",
    "Due": "date",
    "Tags": "multi_select",
}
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
    enrol(call, Enrol(key=AGENT, name="Agent", email="", account="bot"))
    page, *keys = (
        call.manifest.environment[f"NOTION_{name}_ID"]
        for name in ("PAGE", "DATABASE", "DATA_SOURCE")
    )
    home = tree.add_page(call, _WORKSPACE, {"title": typed(call, "Home")}, [], page)
    first, *_ = [*names_with_ids(call, "database"), *names_with_ids(call, "data_source"), None]
    source = add_database(
        call, home["id"], {"title": typed(call, first or "Tasks")}, _columns(_TASKS), *keys
    )
    if not first:
        call["spare"].put("source", {"id": source["id"]})


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    user = {"object": "user", "id": user_id(call, move.key), "name": move.name, "avatar_url": None}
    bot = {"type": "bot", "bot": {"owner": _WORKSPACE, "workspace_name": "Company"}}
    user |= bot if move.account == "bot" else {"type": "person", "person": {"email": move.email}}
    call["users"].put(user["id"], user | {"_actor": move.key, "_account": move.account})


@on_move(OpenTicket)
def open_ticket(call: Call, move: OpenTicket) -> None:
    source = _project(call, move.project)
    tree.add_page(
        call,
        pages.in_source(source),
        _values(call, source["id"], move),
        typed_blocks(call, move.body),
    )


@on_move(ChangeTicket)
def change_ticket(call: Call, move: ChangeTicket) -> None:
    page = editable(call, need(call, "pages", move.item))
    _rewrite(call, page, move.body)
    values = _values(call, page["_source"], move)
    if values or move.delete:
        pages.change(call, page, {"properties": values, "in_trash": move.delete})
    else:
        tree.save(call, page, "content_updated", {})


@on_move(WriteDocument)
def write_document(call: Call, move: WriteDocument) -> None:
    if move.kind not in ("document", "page"):
        raise NotModelled(f"Notion has pages, and no `{move.kind}`.")
    if move.title:
        values = {"title": typed(call, move.title)}
    else:
        values = {}
    shared = [actor for actor, _ in move.shared_with]
    if not move.item:
        if move.folder:
            parent = under("page", _page(call, move.folder)["id"])
        else:
            parent = _WORKSPACE
        tree.add_page(call, parent, values, typed_blocks(call, move.text or ""), _shared=shared)
    elif move.folder:
        raise NotModelled("Moving a page is not modelled.")
    else:
        _rewrite(call, page := editable(call, need(call, "pages", move.item)), move.text)
        shared = list(dict.fromkeys((*page.get("_shared", ()), *shared)))
        page = properties.written(call, page, values) | {"_shared": shared}
        tree.save(
            call, page, "properties_updated" if move.text is None else "content_updated", values
        )


@on_move(Say)
def say(call: Call, move: Say) -> None:
    earlier = call["comments"].get((move.answers or move.thread or "").partition("/")[2])
    discussion = earlier["discussion_id"] if earlier else None
    if discussion:
        place = call["discussions"].need(discussion)["block"]
    else:
        place = ticket_of(call, move)
    comments.add(call, need(call, "blocks", place), typed(call, move.text), discussion)


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    comments.change(
        call, need(call, "comments", move.item.rpartition("/")[2]), typed(call, move.text)
    )


@on_move(Delete)
def delete(call: Call, move: Delete) -> None:
    if "/" in move.item:
        comments.change(call, need(call, "comments", move.item.partition("/")[2]), None)
    else:
        pages.change(call, need(call, "pages", move.item), {"in_trash": True})


@on_move(Provide)
def provide(call: Call, move: Provide) -> None:
    if move.kind != "person":
        (_page if move.kind == "page" else _project)(call, move.name)


@records.of("pages", _Page)
def add_page(call: Call, given: _Page) -> None:
    _share(call, _page(call, given.title)["id"], given.agent_access)


@records.of("databases", _Database)
def configure(call: Call, given: _Database) -> None:
    source = _project(call, given.name)
    _share(call, key := source["parent"]["database_id"], given.agent_access)
    changes = _columns({name: spelling(kind) for name, kind in given.properties.items()})
    for name in sorted(changes.keys() - source["properties"].keys()):
        # A database has one title and one status for its tickets, so these rename the usual ones.
        usual = {"title": "Name", "status": "Status"}.get(next(iter(changes[name])))
        if usual:
            changes[usual] = changes.pop(name) | {"name": name}
    call["sources"].update(
        source["id"], properties=properties.redefined(call, source["properties"], changes)
    )
    for name in given.statuses:
        _state(call, source["id"], name)
    for name in given.more_sources:
        add_source(
            call, call["databases"].need(key), {"title": typed(call, name)}, _columns(_TASKS)
        )


def _share(call: Call, key: str, with_agent: bool) -> None:
    if not with_agent:
        call["unshared"].put(key, {})


def _columns(kinds: dict[str, str]) -> Doc:
    return {name: {kind: {}} for name, kind in kinds.items()}


def _page(call: Call, title: str) -> Doc:
    page = next(
        (
            one
            for one in call["pages"]
            if plain(one["_values"]["title"]).casefold() == title.casefold()
        ),
        None,
    )
    page = page or tree.add_page(call, _WORKSPACE, {"title": typed(call, title)}, [])
    # What was made only to hold a document is not the document that the scenario names.
    call.effects.acts[:] = [
        act for act in call.effects.acts if getattr(act, "item", None) != page["id"]
    ]
    return page


def _project(call: Call, name: str) -> Doc:
    """The first that a scenario names is the database whose id the agent has in its environment."""
    source = next(
        (one for one in call["sources"] if plain(one["title"]).casefold() == name.casefold()), None
    )
    spare = call["spare"].get("source")
    if spare:
        call["spare"].delete("source")
        if not source and not call["pages"].find(_source=spare["id"]):
            source = call["sources"].update(spare["id"], title=rich(call, typed(call, name)))
            database = call["databases"].need(source["parent"]["database_id"])
            tree.save_database(call, database | {"title": source["title"]})
    home = dashed(call, call.manifest.environment["NOTION_PAGE_ID"])
    return source or add_database(call, home, {"title": typed(call, name)}, _columns(_TASKS))


def _rewrite(call: Call, page: Doc, text: str | None) -> None:
    if text is not None:
        pages.erase(call, page)
        tree.append(call, page, typed_blocks(call, text))


def _values(call: Call, source: str | None, move: OpenTicket | ChangeTicket) -> Doc:
    if source:
        columns = call["sources"].need(source)["properties"]
    else:
        columns = {}
    values: Doc = {"title": typed(call, move.title)} if move.title else {}
    kept_in = (
        tree.assignee_column(columns),
        tree.column_like(columns, "multi_select"),
        tree.state_column(columns),
    )
    for given, one in zip((move.assignee, move.labels, move.state), kept_in, strict=True):
        if given and not one:
            raise Refusal("validation_error", "the page has no property for that")
        if one and isinstance(given, tuple):
            values[one["name"]] = {"multi_select": [{"name": name} for name in given]}
        elif one and given and isinstance(given, str):
            if one["type"] == "people":
                value = [{"id": user_id(call, given)}]
            else:
                value = _state(call, source, given)
            values[one["name"]] = {one["type"]: value}
    return values


def _state(call: Call, source: str | None, state: str) -> Doc | bool:
    """The database gains a status that it lacks."""
    columns = call["sources"].need(source)["properties"]
    one = tree.state_column(columns)
    assert one
    if one["type"] == "checkbox":
        return properties.stage(state) == "done"
    options = one[one["type"]]["options"]
    same = [option for option in options if spelling(option["name"]) == spelling(state)]
    nearest = [option for option in options if properties.stage(option["name"]) == state.lower()]
    if same or nearest:
        return {"name": [*same, *nearest][0]["name"]}
    option = {"name": state.capitalize() if state.islower() else state}
    call["sources"].update(
        source, properties=columns | {one["name"]: properties.with_options(one, [*options, option])}
    )
    return option
