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
    holder, position = (
        editable(call, need(call, "blocks", req["block_id"])),
        req.get("position", {}),
    )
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
    after = dashed(call, after) if after else "" if position.get("type") == "start" else None
    made = tree.append(call, holder, req["children"], after)
    _edited(call, holder)
    return listed(call, "block", made, lambda one: _block(call, one))


@api.update_a_block
@api.delete_a_block
def update_block(call: Call, req: Any) -> Doc:
    block = need(call, "blocks", req["block_id"])
    given = {"in_trash": True} if call.request.method == "DELETE" else call.body or {}
    if block["type"] == "child_page":
        pages.change(call, call["pages"].need(block["id"]), trashed(given))
    elif block["type"] == "child_database":
        tree.tell_of_database(
            call, tree.save_database(call, call["databases"].need(block["id"]) | trashed(given))
        )
    else:
        if trashed(given).get("in_trash", True):
            editable(call, block, harmless=bool(trashed(given)))
        content = (
            tree.content_of(call, given, block)
            if given.keys() - {"type", "archived", "in_trash"}
            else {}
        )
        _edited(
            call, call["blocks"].put(block["id"], touched(call, block | content | trashed(given)))
        )
    return _block(call, call["blocks"].need(block["id"]))


def _block(call: Call, block: Doc) -> Doc:
    return public(block) | {"has_children": bool(tree.children(call, block["id"]))}


def _edited(call: Call, block: Doc) -> None:
    tree.save(call, editable(call, call["pages"].need(block["_page"])), "content_updated", {})
