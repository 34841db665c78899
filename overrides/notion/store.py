"""What every call shares: ids, users, versions, size limits and lists."""

import re
from collections.abc import Callable, Iterable
from hashlib import sha256
from typing import Any
from uuid import UUID

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_call
from minutehand.fake.declared import identify
from minutehand.fake.documents import public
from minutehand.model.moments import stamp

_MOST_MEMBERS = 100
_MOST_BLOCKS = 1000
_MOST_BYTES = 500_000
_LONGEST = {"content": 2000, "url": 2000, "expression": 1000, "email": 200, "phone_number": 200}
_COUNTED = (
    "children",
    "content",
    "rich_text",
    "title",
    "caption",
    "multi_select",
    "relation",
    "people",
)
_NAMES = {
    "pages": "page",
    "blocks": "block",
    "databases": "database",
    "sources": "data source",
    "users": "user",
}


@on_call
def screen(call: Call, operation: str | None) -> None:
    if not operation:
        return
    if not call.request.headers.get("notion-version"):
        raise Refusal("missing_version")
    if operation.endswith("query-a-database" if has_sources(call) else "data-source"):
        raise Refusal("invalid_request_url")
    if "markdown" in call.arguments:
        raise NotModelled("Content in Markdown is not modelled.")
    if call.operation.write:
        blocks = _check_sizes(call.body, "body")
    else:
        blocks = 0
    if blocks > _MOST_BLOCKS or len(call.request.body) > _MOST_BYTES:
        raise Refusal("validation_error", f"A request may hold {_MOST_BLOCKS} blocks and 500 KB.")


def has_sources(call: Call) -> bool:
    """From this version on, a database holds data sources, which hold the rows."""
    return call.request.headers.get("notion-version", "9") >= "2025-09-03"


def minute(call: Call) -> str:
    return stamp(call.now.replace(second=0, microsecond=0))


def uuid(*key: object) -> str:
    return str(UUID(bytes=sha256(repr(key).encode()).digest()[:16], version=4))


def new_id(call: Call, kind: str, name: str, usual: str | None = None) -> str:
    """`usual` is in the agent's environment, so it finds the thing even if a scenario gives that another id."""
    real = identify(call, kind, str, name)
    if real:
        key = dashed(call, real)
    else:
        key = usual or uuid(call.new_id())
    if usual:
        return call["aliases"].put(usual, {"id": key})["id"]
    return key


def user_id(call: Call, actor: str) -> str:
    real = call.real_id("person", actor)
    if real:
        return dashed(call, real)
    return uuid(actor)


def dashed(call: Call, key: str) -> str:
    if not re.fullmatch(r"[0-9a-f]{32}", bare := key.lower().replace("-", "")):
        raise Refusal("no_uuid", key[:80] or " ", why=None if key else "schema")
    return (call["aliases"].get(key := str(UUID(bare))) or {"id": key})["id"]


def need(call: Call, collection: str, key: str, *, target: bool = True) -> Doc:
    """Only a missing page, block or database that the call is aimed at breaks a rule, and not one that it mentions."""
    found = call[collection].get(key := dashed(call, key))
    if not found or (call.credential and is_hidden(call, found)):
        if target and collection in ("pages", "blocks", "databases", "sources"):
            why = None
        else:
            why = "lookup"
        raise Refusal("not_found", f"{_NAMES.get(collection, 'comment')} with ID: {key}", why=why)
    return found


def is_hidden(call: Call, row: Doc | None) -> bool:
    """From the agent, as is all under a page or database that is not shared with it."""
    unshared = call["unshared"]
    while unshared and row and (parent := row.get("parent")):
        if row["id"] in unshared:
            return True
        row = call["blocks"].get(parent.get("database_id") or parent[parent["type"]])
    return False


def editable(call: Call, row: Doc, harmless: bool = False) -> Doc:
    """What somebody else put in the trash is a race that the caller could not see."""
    if row["in_trash"]:
        is_race = row["last_edited_by"]["id"] != user_id(call, call.actor)
        raise Refusal("archived", why="harmless" if harmless or is_race else None)
    return row


def trashed(given: Doc) -> Doc:
    state = given.get("in_trash", given.get("archived"))
    if state is None:
        return {}
    return {"in_trash": state, "archived": state}


def new(call: Call, kind: str, parent: Doc, key: str | None = None) -> Doc:
    made = touched(call, {"object": kind, "id": key or uuid(call.new_id()), "parent": parent})
    return (
        made
        | {"created_time": minute(call), "created_by": made["last_edited_by"]}
        | trashed({"in_trash": False})
    )


def touched(call: Call, row: Doc) -> Doc:
    editor = {"object": "user", "id": user_id(call, call.actor)}
    return row | {
        "last_edited_time": minute(call),
        "last_edited_by": editor,
        "_edit": call.count("edits"),
    }


def under(kind: str, key: str) -> Doc:
    return {"type": f"{kind}_id", f"{kind}_id": key}


def url(row: Doc) -> Doc:
    return {"url": f"https://www.notion.so/{row['id'].replace('-', '')}", "public_url": None}


def user(call: Call, key: str) -> Doc:
    return public(need(call, "users", key))


def actors(call: Call, users: Iterable[Doc]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(need(call, "users", one["id"])["_actor"] for one in users))


def listed(call: Call, kind: str, rows: Iterable[Doc], show: Callable[[Doc], Doc] = public) -> Doc:
    page = call.page(row for row in rows if not is_hidden(call, row))
    more = {"next_cursor": page.next, "has_more": page.next is not None}
    return {
        "object": "list",
        "results": list(map(show, page.items)),
        **more,
        "type": kind,
        kind: {},
    }


def _check_sizes(value: Any, path: str, name: str = "", depth: int = 0) -> int:
    """Gives the number of blocks. Text is counted as JavaScript counts it."""
    if isinstance(value, str):
        length = len(value.encode("utf-16-le")) // 2
    else:
        length = isinstance(value, list) and len(value)
    if isinstance(value, str):
        limit = _LONGEST.get(name)
    elif name in _COUNTED:
        limit = _MOST_MEMBERS
    else:
        limit = None
    if limit and length > limit:
        raise Refusal(
            "invalid", f"{path}.length should be ≤ `{limit}`, instead was `{length}`.", why="rule"
        )
    if isinstance(value, dict):
        return sum(_check_sizes(inner, f"{path}.{key}", key, depth) for key, inner in value.items())
    if not isinstance(value, list):
        return 0
    holds_blocks = name == "children"
    if holds_blocks and depth > 2 and value:
        raise Refusal("invalid", f"{path} should be not present.")
    inner = (
        _check_sizes(one, f"{path}[{n}]", "", depth + holds_blocks) for n, one in enumerate(value)
    )
    return sum(inner) + length * holds_blocks
