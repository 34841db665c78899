"""The operations on pages."""

from typing import Any
from urllib.parse import unquote

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.documents import public
from minutehand.generated import notion as api
from minutehand.overrides.notion import properties, store, tree
from minutehand.overrides.notion.properties import columns_of, value_of
from minutehand.overrides.notion.store import (
    editable,
    has_sources,
    listed,
    need,
    touched,
    trashed,
    under,
)

_MOST_REFERENCES = 25


def shown(call: Call, page: Doc) -> Doc:
    """A document's words are in its blocks, so it is seen only with them."""
    wanted = [unquote(one) for one in call.params.get("filter_properties", ())]
    values = {}
    for name, one in columns_of(call, page).items():
        if not wanted or one["id"] in wanted or name in wanted:
            value = value_of(call, page, one)
            values[name] = {"id": one["id"], "type": one["type"], one["type"]: value}
            if one["type"] == "relation":
                values[name] |= {
                    "relation": value[:_MOST_REFERENCES],
                    "has_more": len(value) > _MOST_REFERENCES,
                }
    parent = page["parent"]
    if page["_source"]:
        call.saw(page["id"])
        parent = parent if has_sources(call) else under("database", parent["database_id"])
    return public(page) | store.url(page) | {"parent": parent, "properties": values}


def only_source(call: Call, key: str) -> Doc:
    sources = need(call, "databases", key)["_sources"]
    if len(sources) > 1:
        raise Refusal("several_sources", why="schema" if has_sources(call) else None)
    return call["sources"].need(sources[0])


def in_source(source: Doc) -> Doc:
    return under("data_source", source["id"]) | {"database_id": source["parent"]["database_id"]}


@api.post_page
def create(call: Call, req: Any) -> Doc:
    given = req["parent"]
    if "data_source_id" in given:
        parent = in_source(editable(call, need(call, "sources", given["data_source_id"])))
    elif "database_id" in given:
        parent = in_source(editable(call, only_source(call, given["database_id"])))
    elif "page_id" in given:
        parent = under("page", editable(call, need(call, "pages", given["page_id"]))["id"])
    else:
        raise Refusal("no_parent")
    blocks = req.get("children") or req.get("content", [])
    return shown(call, tree.add_page(call, parent, req.get("properties", {}), blocks, **looks(req)))


@api.retrieve_a_page
def retrieve(call: Call, req: Any) -> Doc:
    return shown(call, need(call, "pages", req["page_id"]))


@api.patch_page
def update(call: Call, req: Any) -> Doc:
    return shown(call, change(call, need(call, "pages", req["page_id"]), req))


def change(call: Call, old: Doc, given: Doc) -> Doc:
    page = old | trashed(given) | looks(given)
    values = given.get("properties", {})
    if page["in_trash"]:
        editable(call, old, harmless=bool(trashed(given)) and not values)
    if given.get("erase_content"):
        erase(call, page)
    if page["in_trash"]:
        event = "deleted"
    elif old["in_trash"]:
        event = "undeleted"
    else:
        event = "properties_updated"
    return tree.save(call, properties.written(call, page, values), event, values)


def erase(call: Call, page: Doc) -> None:
    for block in tree.children(call, page["id"]):
        if not block["type"].startswith("child_"):
            call["blocks"].put(block["id"], touched(call, block | trashed({"in_trash": True})))


def looks(given: Doc) -> Doc:
    chosen = {name: given[name] for name in ("icon", "cover") if name in given}
    return {
        name: {"type": next(iter(one))} | one if one and isinstance(one, dict) else None
        for name, one in chosen.items()
    }


@api.retrieve_a_page_property
def retrieve_property(call: Call, req: Any) -> Doc:
    page = need(call, "pages", req["page_id"])
    one = properties.column(columns_of(call, page), req["property_id"])
    if not one:
        raise Refusal("not_found", f"property with ID: {req['property_id'][:80]}")
    kind = one["type"]
    value = value_of(call, page, one)
    head = {"object": "property_item", "id": one["id"], "type": kind}
    call.saw(page["id"])
    if kind not in ("title", "rich_text", "people", "relation"):
        return head | {kind: value}
    answer = listed(call, "property_item", value, lambda part: head | {kind: part})
    return answer | {"property_item": {"id": one["id"], "type": kind, kind: {}, "next_url": None}}
