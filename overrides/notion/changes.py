"""Every write to a page goes through here, and becomes an act and a webhook's event."""

from typing import Literal

from minutehand.fake import Call, Doc, How
from minutehand.fake.query import index
from minutehand.overrides.notion import columns, properties, store, tree
from minutehand.overrides.notion.columns import columns_of
from minutehand.overrides.notion.pushes import announce
from minutehand.overrides.notion.store import Fields, Page
from minutehand.overrides.notion.text import plain, plain_with_links, title_of

type PageEvent = Literal["created", "properties_updated", "content_updated", "deleted", "undeleted"]
"""The end of a webhook's name for a change."""


def add_page(
    call: Call,
    parent: Doc,
    values: Doc,
    blocks: list[Doc],
    *,
    looks: Fields | None = None,
    alias: str | None = None,
    shared_with: list[str] | None = None,
) -> Page:
    """Make a page from a request's `properties` and `children`. `looks` may set its pictures."""
    source_id = parent.get("data_source_id")
    number = call.count(f"rows {source_id}")
    stored_values = {"title": [], **properties.read_values(call, source_id, values)}
    page_id = store.new_id(call, "page", plain(stored_values["title"]), alias)
    sharing: store.Sharing = {}
    if shared_with is not None:
        sharing["_shared"] = shared_with
    page: Page = {
        "icon": None,
        "cover": None,
        "_source": source_id,
        "_values": stored_values,
        "_number": number,
        **sharing,
        **store.new_entry(call, "page", parent, page_id),
    }
    page = store.with_looks(page, looks or {})
    tree.append(call, page_id, page_id, blocks)
    return save_page(call, page, "created", values)


def change_page(call: Call, old: Page, request: Fields) -> Page:
    """Apply a request's `properties`, pictures, `erase_content` and `in_trash` to a page."""
    in_trash = store.read_trash(request)
    values = request.get("properties", {})
    page = store.with_looks(store.with_trash(old, in_trash), request)
    if page["in_trash"]:
        only_trashes = in_trash is not None and not values
        store.check_editable(call, old, harmless=only_trashes)
    if request.get("erase_content"):
        tree.erase(call, page["id"])
    if page["in_trash"]:
        event = "deleted"
    elif old["in_trash"]:
        event = "undeleted"
    else:
        event = "properties_updated"
    page = properties.with_values(call, page, values)
    return save_page(call, page, event, values)


def save_page(call: Call, page: Page, event: PageEvent, values: Doc) -> Page:
    """Store a page, and tell of the change. `values` are the `properties` that were written."""
    page = store.pages(call).put(page["id"], store.touched(call, page))
    tree.put_as_block(call, page)
    index.learn(call, page["id"], title_of(page))
    _emit(call, page, event, values)
    data = {}
    if event == "properties_updated":
        data["updated_properties"] = _column_ids(call, page, values)
    announce(call, f"page.{event}", page, data)
    return page


def _emit(call: Call, page: Page, event: PageEvent, values: Doc) -> None:
    """Emit the `Changed` of a page, which is a ticket if it has a state and else a document."""
    how: How = "updated"
    if event == "created":
        how = "created"
    elif page["in_trash"]:
        how = "deleted"
    about = {
        "title": title_of(page),
        "text": _text_of(call, page) or None,
        "fields": values,
        "place": _place_of(call, page),
    }
    state = properties.state_of(call, page)
    if state:
        is_done = columns.stage(state) == "done"
        owners = properties.assignees(call, page)
        call.changed(page["id"], "ticket", how, **about, state=state, done=is_done, owners=owners)
    else:
        owners = tuple(page.get("_shared", ()))
        call.changed(page["id"], "document", how, **about, state=state, owners=owners)


def _text_of(call: Call, page: Page) -> str:
    """The words of a page's text columns, and then of its blocks."""
    lines = []
    for column in columns_of(call, page["_source"]).values():
        if column["type"] == "rich_text":
            lines.append(plain_with_links(properties.value_of(call, page, column)))
    lines += tree.lines(call, page["id"])
    return "\n".join(line for line in lines if line)


def _place_of(call: Call, page: Page) -> str | None:
    """The title of the database or the page that holds a page."""
    parent = page["parent"]
    holder = store.databases(call).get(parent.get("database_id"))
    if not holder:
        holder = store.pages(call).get(parent.get("page_id"))
    return title_of(holder) if holder else None


def _column_ids(call: Call, page: Page, values: Doc) -> list[str]:
    known = columns_of(call, page["_source"])
    written = [columns.find_column(known, name) for name in values]
    return [column["id"] for column in written if column]
