"""Databases and their data sources, in both of the API's shapes, and search."""

from operator import itemgetter
from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.documents import public
from minutehand.fake.query import index, vocabulary
from minutehand.generated import notion as api
from minutehand.overrides.notion import pages, store
from minutehand.overrides.notion.filters import chosen
from minutehand.overrides.notion.pages import looks, only_source
from minutehand.overrides.notion.properties import redefined
from minutehand.overrides.notion.store import (
    editable,
    has_sources,
    listed,
    need,
    new,
    new_id,
    trashed,
    under,
)
from minutehand.overrides.notion.text import plain, rich
from minutehand.overrides.notion.tree import save_database, tell_of_database


def add_database(
    call: Call, page: str, given: Doc, columns: Doc, usual: str = "", usual_source: str = ""
) -> Doc:
    database = _new(call, "database", under("page", page), given, usual)
    database |= {"is_inline": bool(given.get("is_inline")), "_sources": []}
    return add_source(call, database, given, columns, usual_source)


def add_source(call: Call, database: Doc, given: Doc, columns: Doc, usual: str = "") -> Doc:
    source = _new(call, "data_source", under("database", database["id"]), given, usual)
    source |= {"database_parent": database["parent"], "properties": redefined(call, {}, columns)}
    save_database(call, database | {"_sources": [*database["_sources"], source["id"]]})
    call.changed(source["id"], "database", "created", title=plain(source["title"]))
    return call["sources"].put(source["id"], source)


@api.create_a_database
def create(call: Call, req: Any) -> Doc:
    """The newer shape takes its columns from `initial_data_source` alone."""
    page = editable(call, need(call, "pages", req["parent"].get("page_id", "")))
    first = req.get("initial_data_source", {}).get("properties") or {"Name": {"title": {}}}
    source = add_database(
        call, page["id"], req, first if has_sources(call) else req.get("properties", {})
    )
    return _database(call, source["parent"]["database_id"])


@api.retrieve_a_database
def retrieve(call: Call, req: Any) -> Doc:
    return _database(call, req["database_id"])


@api.update_a_database
def update(call: Call, req: Any) -> Doc:
    database = save_database(
        call, need(call, "databases", req["database_id"]) | _described(call, req)
    )
    if not has_sources(call):
        _change(call, only_source(call, database["id"]), req)
    else:
        tell_of_database(call, database)
    return _database(call, database["id"])


@api.create_a_data_source
def create_source(call: Call, req: Any) -> Doc:
    database = need(call, "databases", req["parent"].get("database_id", ""))
    return _source(add_source(call, database, req, req["properties"]))


@api.retrieve_a_data_source
def retrieve_source(call: Call, req: Any) -> Doc:
    return _source(need(call, "sources", req["data_source_id"]))


@api.update_a_data_source
def update_source(call: Call, req: Any) -> Doc:
    return _source(_change(call, need(call, "sources", req["data_source_id"]), req))


@api.query_data_source
@api.query_a_database
def query(call: Call, req: Any) -> Doc:
    key = req.get("data_source_id") or req["database_id"]
    if has_sources(call):
        source = need(call, "sources", key)
    else:
        source = only_source(call, key)
    in_trash = bool(trashed(req).get("in_trash"))
    rows = (
        one
        for one in reversed([*call["pages"]])
        if (one["_source"], one["in_trash"]) == (source["id"], in_trash)
    )
    found = chosen(call, rows, source["properties"], req.get("filter"), req.get("sorts", []))
    return listed(call, _mixed(call), found, lambda page: pages.shown(call, page))


@api.post_search
def search(call: Call, req: Any) -> Doc:
    """It reads titles alone."""
    other = "data_source" if has_sources(call) else "database"
    words = req.get("query", "").casefold().split()
    kind = req.get("filter", {}).get("value")
    if kind not in (None, "page", other):
        raise Refusal(
            "invalid",
            f'body.filter.value should be `"page"` or `"{other}"`, instead was `"{kind}"`.',
        )
    if has_sources(call):
        holders = call["sources"]
    else:
        holders = (one for one in call["databases"] if len(one["_sources"]) == 1)
    if kind != other:
        likely = index.candidates(call, "pages", vocabulary(words).split())
    else:
        likely = ()
    rows = [*likely, *(holders if kind != "page" else ())]
    rows.sort(key=itemgetter("_edit"), reverse=req.get("sort", {}).get("direction") != "ascending")
    titled = (
        (row, plain(row.get("_values", row)["title"]).casefold())
        for row in rows
        if not row["in_trash"]
    )

    def shown(row: Doc) -> Doc:
        if "_values" in row:
            return pages.shown(call, row)
        if has_sources(call):
            return _source(row)
        return _database(call, row["id"])

    return listed(
        call,
        _mixed(call),
        (row for row, title in titled if all(word in title for word in words)),
        shown,
    )


def _mixed(call: Call) -> str:
    if has_sources(call):
        return "page_or_data_source"
    return "page_or_database"


def _new(call: Call, kind: str, parent: Doc, given: Doc, usual: str) -> Doc:
    described = {"title": [], "description": [], "icon": None, "cover": None} | _described(
        call, given
    )
    return new(call, kind, parent, new_id(call, kind, plain(described["title"]), usual)) | described


def _described(call: Call, given: Doc) -> Doc:
    texts = {name: rich(call, given[name]) for name in ("title", "description") if name in given}
    return texts | looks(given) | trashed(given)


def _change(call: Call, source: Doc, given: Doc) -> Doc:
    columns = redefined(call, source["properties"], given.get("properties", {}))
    source = source | _described(call, given) | {"properties": columns}
    tell_of_database(call, source)
    return call["sources"].put(source["id"], store.touched(call, source))


def _source(source: Doc) -> Doc:
    return public(source) | store.url(source)


def _database(call: Call, key: str) -> Doc:
    database = need(call, "databases", key)
    shown = public(database) | store.url(database)
    if not has_sources(call):
        return shown | {"properties": only_source(call, key)["properties"]}
    sources = map(call["sources"].need, database["_sources"])
    return shown | {
        "data_sources": [{"id": one["id"], "name": plain(one["title"])} for one in sources]
    }
