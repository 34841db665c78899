"""The operations on blocks."""

from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.documents import public
from minutehand.generated import notion as api
from minutehand.overrides.notion import pages, tree
from minutehand.overrides.notion.store import dashed, editable, listed, need, touched, trashed


@api.retrieve_a_block
def retrieve_block(call: Call, req: Any) -> Doc:
    return _block(call, need(call, "blocks", req["block_id"]))


@api.get_block_children
def list_children(call: Call, req: Any) -> Doc:
    holder = need(call, "blocks", req["block_id"])
    call.saw(holder["_page"])
    return listed(call, "block", tree.children(call, holder["id"]), lambda one: _block(call, one))


@api.patch_block_children
def append(call: Call, req: Any) -> Doc:
    holder = editable(call, need(call, "blocks", req["block_id"]))
    position = req.get("position", {})
    if holder["type"] in (
        "child_database",
        "divider",
        "code",
        "table_row",
        "image",
        "bookmark",
        "equation",
    ):
        raise Refusal("validation_error", "Block does not support children.", why="schema")
    after = req.get("after") or position.get("after_block", {}).get("id")
    if after:
        after = dashed(call, after)
    elif position.get("type") == "start":
        after = ""
    else:
        after = None
    made = tree.append(call, holder, req["children"], after)
    _edited(call, holder)
    return listed(call, "block", made, lambda one: _block(call, one))


@api.update_a_block
@api.delete_a_block
def update_block(call: Call, req: Any) -> Doc:
    block = need(call, "blocks", req["block_id"])
    if call.request.method == "DELETE":
        given = {"in_trash": True}
    else:
        given = call.body or {}
    if block["type"] == "child_page":
        pages.change(call, call["pages"].need(block["id"]), trashed(given))
    elif block["type"] == "child_database":
        tree.tell_of_database(
            call, tree.save_database(call, call["databases"].need(block["id"]) | trashed(given))
        )
    else:
        if trashed(given).get("in_trash", True):
            editable(call, block, harmless=bool(trashed(given)))
        if given.keys() - {"type", "archived", "in_trash"}:
            content = tree.content_of(call, given, block)
        else:
            content = {}
        _edited(
            call, call["blocks"].put(block["id"], touched(call, block | content | trashed(given)))
        )
    return _block(call, call["blocks"].need(block["id"]))


def _block(call: Call, block: Doc) -> Doc:
    return public(block) | {"has_children": bool(tree.children(call, block["id"]))}


def _edited(call: Call, block: Doc) -> None:
    tree.save(call, editable(call, call["pages"].need(block["_page"])), "content_updated", {})
