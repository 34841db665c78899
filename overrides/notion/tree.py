"""The tree of blocks in a page: reading their content, adding them, and walking through them."""

from collections.abc import Iterator

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.documents import without
from minutehand.overrides.notion import store
from minutehand.overrides.notion.store import Block, Database, Fields, Page
from minutehand.overrides.notion.text import plain_with_links, read_rich, title_of

START = ""
"""For `append`: the place before the first child."""

_TEXT_TYPES = (
    "paragraph",
    "heading_1",
    "heading_2",
    "heading_3",
    "heading_4",
    "bulleted_list_item",
    "numbered_list_item",
    "quote",
    "toggle",
    "to_do",
    "callout",
    "code",
)
_OTHER_TYPES = (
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
    "file",
    "audio",
    "equation",
    "breadcrumb",
    "table_of_contents",
    "link_to_page",
)
_UNMODELLED_TYPES = {"synced_block", "template", "tab"}
_DEFAULTS = {"to_do": {"checked": False}, "code": {"caption": [], "language": "plain text"}}


def append(
    call: Call, page_id: str, holder_id: str, requested: list[Doc], after: str | None = None
) -> list[Block]:
    """Add blocks, with their children, to a page or one of its blocks.

    They go at the end, unless `after` is a child's id or `START`.
    """
    parent = store.under("page" if holder_id == page_id else "block", holder_id)
    added = []
    for request in requested:
        entry = store.new_entry(call, "block", parent)
        kind = _read_type(request)
        if not kind or (kind in _TEXT_TYPES and "rich_text" not in request[kind]):
            message = "a block should define its type's content, such as `paragraph.rich_text`."
            raise Refusal("invalid", message)
        content = _blank_content(kind) | _read_content(call, request[kind])
        added.append(_put(call, entry, kind, content, page_id))
        children = request[kind].get("children") or request.get("children", [])
        append(call, page_id, entry["id"], children)
    if after is not None:
        _move_up(call, holder_id, len(added), after)
    return added


def with_content(call: Call, block: Block, request: Fields) -> Block:
    """Return a block with the content that a request sets. Its type cannot change."""
    kind = block["type"]
    if _read_type(request) != kind:
        raise Refusal("other_type", kind)
    block = block.copy()
    block[kind] = block[kind] | _read_content(call, request[kind])
    return block


def put_as_block(call: Call, entry: Page | Database) -> None:
    """Store the block that stands for a page or a database, and has the same id."""
    blank = store.new_entry(call, "block", entry["parent"], entry["id"])
    head = {name: entry[name] for name in blank}
    head["object"] = "block"
    _put(call, head, f"child_{entry['object']}", {"title": title_of(entry)}, entry["id"])


def erase(call: Call, page_id: str) -> None:
    """Put a page's blocks in the trash, but for the pages and databases in it."""
    for block in store.children(call, page_id):
        if not _is_page_or_database(block):
            erased = store.touched(call, store.with_trash(block, True))
            store.blocks(call).put(block["id"], erased)


def lines(call: Call, page_id: str) -> Iterator[str]:
    """Yield the words of each of a page's blocks, in reading order."""
    waiting = store.children(call, page_id)[::-1]
    while waiting:
        block = waiting.pop()
        content = block[block["type"]]
        texts = [content.get("rich_text", []), content.get("caption", [])]
        texts += content.get("cells", [])
        parts = [plain_with_links(text) for text in texts]
        yield " ".join(part for part in parts if part)
        if not _is_page_or_database(block):
            waiting += reversed(store.children(call, block["id"]))


def _is_page_or_database(block: Block) -> bool:
    return block["type"].startswith("child_")


def _read_type(request: Fields) -> str | None:
    """The type of a block in a request, which is the key that holds its content."""
    for key in request:
        if key in _TEXT_TYPES or key in _OTHER_TYPES:
            return key
    if _UNMODELLED_TYPES.intersection(request):
        raise NotModelled("Synced blocks, templates and tabs are not modelled.")
    return None


def _blank_content(kind: str) -> Doc:
    if kind not in _TEXT_TYPES:
        return {}
    return {"color": "default", **_DEFAULTS.get(kind, {})}


def _read_content(call: Call, requested: Doc) -> Doc:
    """A block's content as it is stored, without its children."""
    content = without(requested, "children")
    for name in ("rich_text", "caption"):
        if name in content:
            content[name] = read_rich(call, content[name])
    if "cells" in content:
        content["cells"] = [read_rich(call, cell) for cell in content["cells"]]
    return content


def _put(call: Call, head: Fields, kind: str, content: Doc, page_id: str) -> Block:
    """Store a block. One that is new to its page or block becomes the last child."""
    key = head["id"]
    parent = head["parent"]
    if parent["type"] in ("page_id", "block_id"):
        store.child_ids(call, parent[parent["type"]]).put(key, {})
    call["blocks"].put(key, {**head, "type": kind, kind: content, "_page": page_id})
    return store.blocks(call).need(key)


def _move_up(call: Call, holder_id: str, count: int, after: str) -> None:
    """Have a holder's last `count` children follow `after`, by moving the others behind them."""
    order = store.child_ids(call, holder_id)
    keys = order.keys()
    if after == START:
        first_to_move = 0
    elif after in order:
        first_to_move = keys.index(after) + 1
    else:
        raise Refusal("stray_block", after=after, holder=holder_id)
    for key in keys[first_to_move : len(keys) - count]:
        order.delete(key)
        order.put(key, {})
