"""Pages, databases and blocks as they are stored, and what a change to one means."""

import re
from collections.abc import Iterator

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.query import index
from minutehand.overrides.notion import properties
from minutehand.overrides.notion.properties import columns_of, value_of
from minutehand.overrides.notion.store import actors, new, new_id, touched, trashed, under
from minutehand.overrides.notion.text import plain, rich, words
from minutehand.overrides.notion.webhooks import announce

_TEXTS = (
    "paragraph",
    "bulleted_list_item",
    "numbered_list_item",
    "quote",
    "toggle",
    "to_do",
    "callout",
    "code",
)
_TEXTS += tuple(f"heading_{level}" for level in range(1, 5))
_OTHERS = (
    "divider",
    "table",
    "table_row",
    "column_list",
    "column",
    "bookmark",
    "embed",
    "image",
    "video",
    "pdf",
)
_OTHERS += ("file", "audio", "equation", "breadcrumb", "table_of_contents", "link_to_page")
_DEFAULTS = {"to_do": {"checked": False}, "code": {"caption": [], "language": "plain text"}}


def children(call: Call, key: str) -> list[Doc]:
    blocks = map(call["blocks"].need, call[f"children/{key}"].keys())
    return [block for block in blocks if not block["in_trash"]]


def content_of(call: Call, given: Doc, old: Doc | None = None) -> Doc:
    """A block's `type`, and its content without the children."""
    kind = next((key for key in given if key in (*_TEXTS, *_OTHERS)), None)
    if not kind and given.keys() & {"synced_block", "template", "tab"}:
        raise NotModelled("Synced blocks, templates and tabs are not modelled.")
    if old and kind != old["type"]:
        raise Refusal("other_type", old["type"])
    if not kind or (kind in _TEXTS and not old and "rich_text" not in given[kind]):
        raise Refusal(
            "invalid", "a block should define its type's content, such as `paragraph.rich_text`."
        )
    content: Doc = {name: value for name, value in given[kind].items() if name != "children"}
    content |= {
        name: rich(call, content[name]) for name in ("rich_text", "caption") if name in content
    }
    if "cells" in content:
        content["cells"] = [rich(call, cell) for cell in content["cells"]]
    usual = ({"color": "default"} if kind in _TEXTS else {}) | _DEFAULTS.get(kind, {})
    return {"type": kind, kind: (old[kind] if old else usual) | content}


def append(call: Call, holder: Doc, given: list[Doc], after: str | None = None) -> list[Doc]:
    """`after` is a child's id, or empty for the start."""
    is_page = holder["object"] == "page" or holder["type"] == "child_page"
    made = []
    for one in given:
        block = new(
            call, "block", under("page" if is_page else "block", holder["id"])
        ) | content_of(call, one)
        made.append(link(call, block | {"_page": holder["id"] if is_page else holder["_page"]}))
        append(call, made[-1], one[block["type"]].get("children") or one.get("children", []))
    if after is not None:
        order = call[f"children/{holder['id']}"]
        if after and after not in order:
            raise Refusal("stray_block", after=after, holder=holder["id"])
        keys = order.keys()
        for key in keys[keys.index(after) + 1 if after else 0 : len(keys) - len(made)]:
            order.delete(key)
            order.put(key, {})
    return made


def link(call: Call, block: Doc) -> Doc:
    """A page or database inside a page is also a block of it, with the same id."""
    parent = block["parent"]
    if parent["type"] in ("page_id", "block_id"):
        call[f"children/{parent[parent['type']]}"].put(block["id"], {})
    return call["blocks"].put(block["id"], block)


def as_block(call: Call, row: Doc, title: list[Doc]) -> None:
    kind = f"child_{row['object']}"
    own = new(call, "block", row["parent"], row["id"])
    shown = {"object": "block", "type": kind, kind: {"title": plain(title)}, "_page": row["id"]}
    link(call, {name: row[name] for name in own} | shown)


def add_page(
    call: Call, parent: Doc, values: Doc, blocks: list[Doc], usual: str = "", **more: object
) -> Doc:
    source = parent.get("data_source_id")
    page = {"icon": None, "cover": None, "_source": source, "_values": {"title": []}}
    page = properties.written(
        call, page | {"_number": call.count(f"rows {source}"), **more}, values
    )
    page |= new(call, "page", parent, new_id(call, "page", plain(page["_values"]["title"]), usual))
    append(call, page, blocks)
    return save(call, page, "created", values)


def save(call: Call, page: Doc, event: str, fields: Doc) -> Doc:
    """`event` is the end of a webhook's name for the change."""
    page = call["pages"].put(page["id"], touched(call, page))
    as_block(call, page, page["_values"]["title"])
    index.learn(call, page["id"], title := plain(page["_values"]["title"]))
    if event == "created":
        how = "created"
    elif page["in_trash"]:
        how = "deleted"
    else:
        how = "updated"
    about = {
        "title": title,
        "text": "\n".join(filter(None, _lines(call, page))) or None,
        "fields": fields,
    }
    parent = page["parent"]
    holder = call["databases"].get(parent.get("database_id")) or call["pages"].get(
        parent.get("page_id")
    )
    if holder:
        about["place"] = plain(holder.get("_values", holder)["title"])
    state = state_of(call, page)
    if state:
        done = properties.stage(state) == "done"
        call.changed(
            page["id"], "ticket", how, **about, state=state, done=done, owners=assignees(call, page)
        )
    else:
        call.changed(
            page["id"], "document", how, **about, state=state, owners=tuple(page.get("_shared", ()))
        )
    changed = [
        one["id"] for name in fields if (one := properties.column(columns_of(call, page), name))
    ]
    announce(
        call,
        f"page.{event}",
        page,
        **({"updated_properties": changed} if event == "properties_updated" else {}),
    )
    return page


def state_column(columns: Doc) -> Doc | None:
    """What makes a database one of tasks."""
    named = {"status": "", "select": "^(status|state)", "checkbox": "^(done|complete)"}
    return next(
        filter(None, (column_like(columns, kind, name) for kind, name in named.items())), None
    )


def state_of(call: Call, page: Doc) -> str:
    one = state_column(columns_of(call, page))
    if not one:
        return ""
    value = value_of(call, page, one)
    if isinstance(value, dict):
        return value["name"]
    return "Done" if value else "Not started"


def assignee_column(columns: Doc) -> Doc | None:
    return column_like(columns, "people", "assign|owner|responsible")


def column_like(columns: Doc, kind: str, name: str = "") -> Doc | None:
    return next(
        (
            one
            for one in columns.values()
            if one["type"] == kind and re.search(name, one["name"], re.I)
        ),
        None,
    )


def assignees(call: Call, page: Doc) -> tuple[str, ...]:
    one = assignee_column(columns_of(call, page))
    if one:
        return actors(call, value_of(call, page, one))
    return ()


def _lines(call: Call, page: Doc) -> Iterator[str]:
    texts = (one for one in columns_of(call, page).values() if one["type"] == "rich_text")
    yield from (words(value_of(call, page, one)) for one in texts)
    waiting = children(call, page["id"])[::-1]
    while waiting:
        block = waiting.pop()
        content = block[block["type"]]
        parts = (
            content.get("rich_text", ()),
            content.get("caption", ()),
            *content.get("cells", ()),
        )
        yield " ".join(filter(None, map(words, parts)))
        waiting += (
            children(call, block["id"])[::-1] if not block["type"].startswith("child_") else ()
        )


def save_database(call: Call, database: Doc) -> Doc:
    """Its data sources go into the trash with it."""
    before = call["databases"].get(database["id"]) or database
    database = touched(call, database)
    if before["in_trash"] != database["in_trash"]:
        for key in database["_sources"]:
            call["sources"].update(key, **touched(call, trashed(database)))
    as_block(call, database, database["title"])
    return call["databases"].put(database["id"], database)


def tell_of_database(call: Call, row: Doc) -> None:
    """Or of a data source."""
    call.changed(
        row["id"],
        "database",
        "deleted" if row["in_trash"] else "updated",
        title=plain(row["title"]),
    )
