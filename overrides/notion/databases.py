"""Databases and their data sources, in both of the API's shapes."""

from minutehand.fake import Call, Doc
from minutehand.generated import notion as api
from minutehand.overrides.notion import store, tree
from minutehand.overrides.notion.columns import redefined
from minutehand.overrides.notion.search import query_rows
from minutehand.overrides.notion.store import (
    Database,
    DataSource,
    Described,
    Fields,
    has_sources,
    need_database,
    need_source,
)
from minutehand.overrides.notion.text import plain, read_rich, title_of
from minutehand.overrides.notion.views import (
    DatabaseView,
    DataSourceView,
    Listing,
    PageView,
    show_database,
    show_list,
    show_page,
    show_source,
)


@api.create_a_database
def create_database(call: Call, req: api.CreateADatabaseRequest) -> DatabaseView:
    """Make a database. The newer shape takes its columns from `initial_data_source` alone."""
    page = store.need_editable_page(call, req["parent"].get("page_id", ""))
    if has_sources(call):
        columns = req.get("initial_data_source", {}).get("properties") or {"Name": {"title": {}}}
    else:
        columns = req.get("properties", {})
    source = add_database(call, page["id"], req, columns)
    return show_database(call, need_database(call, source["parent"]["database_id"]))


@api.retrieve_a_database
def get_database(call: Call, req: api.RetrieveADatabaseRequest) -> DatabaseView:
    return show_database(call, need_database(call, req["database_id"]))


@api.update_a_database
def update_database(call: Call, req: api.UpdateADatabaseRequest) -> DatabaseView:
    """Change a database. In the older shape, that changes its data source too."""
    database = need_database(call, req["database_id"])
    database = save_database(call, _redescribed(call, database, req))
    if has_sources(call):
        emit_change(call, database)
    else:
        _change_source(call, store.need_only_source(call, database["id"]), req)
    return show_database(call, database)


@api.query_a_database
def query_database(call: Call, req: api.QueryADatabaseRequest) -> Listing[PageView]:
    source = store.need_only_source(call, req["database_id"])
    return show_list(call, "page_or_database", query_rows(call, source, req), show_page)


@api.create_a_data_source
def create_source(call: Call, req: api.CreateADataSourceRequest) -> DataSourceView:
    database = need_database(call, req["parent"].get("database_id", ""))
    return show_source(add_source(call, database, req, req["properties"]))


@api.retrieve_a_data_source
def get_source(call: Call, req: api.RetrieveADataSourceRequest) -> DataSourceView:
    return show_source(need_source(call, req["data_source_id"]))


@api.update_a_data_source
def update_source(call: Call, req: api.UpdateADataSourceRequest) -> DataSourceView:
    source = need_source(call, req["data_source_id"])
    return show_source(_change_source(call, source, req))


@api.query_data_source
def query_source(call: Call, req: api.QueryDataSourceRequest) -> Listing[PageView]:
    source = need_source(call, req["data_source_id"])
    return show_list(call, "page_or_data_source", query_rows(call, source, req), show_page)


def add_database(
    call: Call,
    page_id: str,
    request: Fields,
    columns: Doc,
    alias: str | None = None,
    source_alias: str | None = None,
) -> DataSource:
    """Make a database in a page, and return its first data source."""
    described = _new_described(call, "database", store.under("page", page_id), request, alias)
    database: Database = {**described, "is_inline": bool(request.get("is_inline")), "_sources": []}
    return add_source(call, database, request, columns, source_alias)


def add_source(
    call: Call, database: Database, request: Fields, columns: Doc, alias: str | None = None
) -> DataSource:
    parent = store.under("database", database["id"])
    source: DataSource = {
        **_new_described(call, "data_source", parent, request, alias),
        "database_parent": database["parent"],
        "properties": redefined(call, {}, columns),
    }
    save_database(call, {**database, "_sources": [*database["_sources"], source["id"]]})
    call.changed(source["id"], "database", "created", title=title_of(source))
    return store.sources(call).put(source["id"], source)


def save_database(call: Call, database: Database) -> Database:
    """Store a database. Its data sources go into the trash with it, and come out with it."""
    before = store.databases(call).get(database["id"])
    database = store.touched(call, database)
    if before and before["in_trash"] != database["in_trash"]:
        sources = store.sources(call)
        for source_id in database["_sources"]:
            source = store.with_trash(sources.need(source_id), database["in_trash"])
            sources.put(source_id, store.touched(call, source))
    tree.put_as_block(call, database)
    return store.databases(call).put(database["id"], database)


def emit_change(call: Call, entry: Described) -> None:
    """Emit that a database or a data source was updated or, if it is in the trash, deleted."""
    how = "deleted" if entry["in_trash"] else "updated"
    call.changed(entry["id"], "database", how, title=title_of(entry))


def _new_described(
    call: Call, kind: str, parent: Doc, request: Fields, alias: str | None
) -> Described:
    title = read_rich(call, request.get("title", []))
    description = read_rich(call, request.get("description", []))
    key = store.new_id(call, kind, plain(title), alias)
    described: Described = {
        **store.new_entry(call, kind, parent, key),
        "title": title,
        "description": description,
        "icon": None,
        "cover": None,
    }
    described = store.with_trash(described, store.read_trash(request))
    return store.with_looks(described, request)


def _redescribed[T: Described](call: Call, entry: T, request: Fields) -> T:
    """Return a database or data source with the texts, pictures and `in_trash` of a request."""
    entry = store.with_trash(entry, store.read_trash(request))
    entry = store.with_looks(entry, request)
    if "title" in request:
        entry["title"] = read_rich(call, request["title"])
    if "description" in request:
        entry["description"] = read_rich(call, request["description"])
    return entry


def _change_source(call: Call, source: DataSource, request: Fields) -> DataSource:
    columns = redefined(call, source["properties"], request.get("properties", {}))
    source = _redescribed(call, source, request)
    source["properties"] = columns
    emit_change(call, source)
    return store.sources(call).put(source["id"], store.touched(call, source))
