"""The operations on blocks."""

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import notion as api
from minutehand.overrides.notion import changes, databases, store, tree
from minutehand.overrides.notion.store import Block, need_block
from minutehand.overrides.notion.views import BlockView, Listing, show_block, show_list

_CHILDLESS_TYPES = (
    "child_database",
    "divider",
    "code",
    "table_row",
    "image",
    "bookmark",
    "equation",
)


@api.retrieve_a_block
def get_block(call: Call, req: api.RetrieveABlockRequest) -> BlockView:
    return show_block(call, need_block(call, req["block_id"]))


@api.get_block_children
def list_children(call: Call, req: api.GetBlockChildrenRequest) -> Listing[BlockView]:
    holder = need_block(call, req["block_id"])
    call.saw(holder["_page"])
    return show_list(call, "block", store.children(call, holder["id"]), show_block)


@api.patch_block_children
def append_children(call: Call, req: api.PatchBlockChildrenRequest) -> Listing[BlockView]:
    holder = need_block(call, req["block_id"])
    store.check_editable(call, holder)
    if holder["type"] in _CHILDLESS_TYPES:
        raise Refusal("validation_error", "Block does not support children.", why="schema")
    after = _read_place(call, req)
    added = tree.append(call, holder["_page"], holder["id"], req["children"], after)
    _save_page_of(call, holder)
    return show_list(call, "block", added, show_block)


@api.update_a_block
def update_block(call: Call, req: api.UpdateABlockRequest) -> BlockView:
    block = need_block(call, req["block_id"])
    return show_block(call, _change(call, block, call.body or {}))


@api.delete_a_block
def delete_block(call: Call, req: api.DeleteABlockRequest) -> BlockView:
    block = need_block(call, req["block_id"])
    return show_block(call, _change(call, block, {"in_trash": True}))


def _read_place(call: Call, req: api.PatchBlockChildrenRequest) -> str | None:
    """Where new children go, as the `after` of `tree.append`."""
    position = req.get("position", {})
    after = req.get("after")
    if not after and "after_block" in position:
        after = position["after_block"]["id"]
    if after:
        return store.read_id(call, after)
    if position.get("type") == "start":
        return tree.START
    return None


def _change(call: Call, block: Block, request: Doc) -> Block:
    """Change a block. One that is a page or a database can only go into or out of the trash."""
    key = block["id"]
    in_trash = store.read_trash(request)
    if block["type"] == "child_page":
        changes.change_page(call, store.pages(call).need(key), {"in_trash": in_trash})
    elif block["type"] == "child_database":
        database = store.with_trash(store.databases(call).need(key), in_trash)
        databases.emit_change(call, databases.save_database(call, database))
    else:
        is_restored = in_trash is False
        if not is_restored:
            store.check_editable(call, block, harmless=bool(in_trash))
        if request.keys() - {"type", "archived", "in_trash"}:
            block = tree.with_content(call, block, request)
        block = store.touched(call, store.with_trash(block, in_trash))
        store.blocks(call).put(key, block)
        _save_page_of(call, block)
    return store.blocks(call).need(key)


def _save_page_of(call: Call, block: Block) -> None:
    page = store.pages(call).need(block["_page"])
    store.check_editable(call, page)
    changes.save_page(call, page, "content_updated", {})
