"""What a workspace holds, and how it is looked up. A field that starts with `_` is never shown.

Notion keeps the content of a block or a column under a key that is named after its type. The types
here cannot list that key.
"""

import re
from collections.abc import Iterable, Mapping
from copy import copy
from hashlib import sha256
from typing import Any, NotRequired, TypedDict
from uuid import UUID

from minutehand.fake import Call, Collection, Doc, Refusal
from minutehand.fake.declared import identify
from minutehand.model.acts import Why
from minutehand.model.moments import stamp

WORKSPACE_NAME = "Company"
_FIRST_VERSION_WITH_SOURCES = "2025-09-03"

type RichText = list[Doc]
type Fields = Mapping[str, Any]
"""A request's body or a part of one, or any stored document."""


class UserReference(TypedDict):
    """A user, as another object names one."""

    object: str
    id: str


class Head(TypedDict):
    """The fields that pages, blocks, databases and data sources all show."""

    object: str
    id: str
    parent: Doc
    last_edited_time: str
    last_edited_by: UserReference
    created_time: str
    created_by: UserReference
    in_trash: bool
    archived: bool


class Entry(Head):
    """A stored page, block, database or data source. `_edit` orders edits within a minute."""

    _edit: int


class Looks(TypedDict):
    """The pictures of a page, a database or a data source."""

    icon: Doc | None
    cover: Doc | None


class Sharing(TypedDict):
    """The actors with whom a person has shared a document."""

    _shared: NotRequired[list[str]]


class Page(Entry, Looks, Sharing):
    """A document, or a row of the data source `_source`."""

    _source: str | None
    _values: Doc
    """By their column's id."""
    _number: int


class Block(Entry):
    """A part of the page `_page`. Each page and database is a block too, with the same id."""

    type: str
    _page: str


class Column(TypedDict):
    """What Notion calls a data source's property."""

    id: str
    name: str
    type: str


type Columns = dict[str, Column]
"""By name."""


class Described(Entry, Looks):
    """The fields that a database and a data source both have."""

    title: RichText
    description: RichText


class Database(Described):
    """What holds data sources."""

    is_inline: bool
    _sources: list[str]


class DataSource(Described):
    """A table, whose rows are pages."""

    database_parent: Doc
    properties: Columns


class PublicComment(TypedDict):
    """The fields that a comment shows."""

    object: str
    id: str
    parent: Doc
    created_time: str
    last_edited_time: str
    created_by: UserReference
    discussion_id: str
    rich_text: RichText


class Comment(PublicComment):
    """A comment on the page `_page`, or on one of its blocks."""

    _page: str


class PublicUser(UserReference):
    """The fields that a user shows."""

    name: str
    avatar_url: None
    type: str
    bot: NotRequired[Doc]
    person: NotRequired[Doc]


class User(PublicUser):
    """A person's or the agent's account."""

    _actor: str
    _account: str


def pages(call: Call) -> Collection[Page]:
    return call.collection("pages", Page)


def blocks(call: Call) -> Collection[Block]:
    return call.collection("blocks", Block)


def databases(call: Call) -> Collection[Database]:
    return call.collection("databases", Database)


def sources(call: Call) -> Collection[DataSource]:
    return call.collection("sources", DataSource)


def comments(call: Call) -> Collection[Comment]:
    return call.collection("comments", Comment)


def users(call: Call) -> Collection[User]:
    return call.collection("users", User)


def child_ids(call: Call, holder_id: str) -> Collection[Doc]:
    """The collection whose keys are the ids of a block's children, in order."""
    return call[f"children/{holder_id}"]


def children(call: Call, holder_id: str) -> list[Block]:
    """A block's children that are not in the trash."""
    every_child = map(blocks(call).need, child_ids(call, holder_id).keys())
    return [block for block in every_child if not block["in_trash"]]


def has_sources(call: Call) -> bool:
    """Whether the caller's version of the API has data sources between databases and rows."""
    version = call.request.headers.get("notion-version", _FIRST_VERSION_WITH_SOURCES)
    return version >= _FIRST_VERSION_WITH_SOURCES


def uuid(*seed: object) -> str:
    """The UUID that these values always give."""
    digest = sha256(repr(seed).encode()).digest()
    return str(UUID(bytes=digest[:16], version=4))


def new_id(call: Call, kind: str, name: str, alias: str | None = None) -> str:
    """Return the id for a new page, database or data source.

    `alias` is an id in the agent's environment. It finds the thing even if a scenario gives that
    another id.
    """
    real_id = identify(call, kind, lambda: "", name)
    if real_id:
        key = read_id(call, real_id)
    else:
        key = alias or uuid(call.new_id())
    if alias:
        call["aliases"].put(alias, {"id": key})
    return key


def user_id(call: Call, actor: str) -> str:
    real_id = call.real_id("person", actor)
    if real_id:
        return read_id(call, real_id)
    return uuid(actor)


def read_id(call: Call, text: str) -> str:
    """Return an id as it is stored: in lower case, with dashes, and not an alias."""
    digits = text.lower().replace("-", "")
    if not re.fullmatch(r"[0-9a-f]{32}", digits):
        raise Refusal("no_uuid", text[:80] or " ", why=None if text else "schema")
    key = str(UUID(digits))
    alias = call["aliases"].get(key)
    return alias["id"] if alias else key


def need_page(call: Call, key: str, why: Why | None = None) -> Page:
    return _need(call, pages(call), "page", key, why)


def need_editable_page(call: Call, key: str) -> Page:
    page = need_page(call, key)
    check_editable(call, page)
    return page


def need_block(call: Call, key: str) -> Block:
    return _need(call, blocks(call), "block", key, None)


def need_database(call: Call, key: str, why: Why | None = None) -> Database:
    return _need(call, databases(call), "database", key, why)


def need_source(call: Call, key: str) -> DataSource:
    return _need(call, sources(call), "data source", key, None)


def need_user(call: Call, key: str) -> User:
    return _need(call, users(call), "user", key, "lookup")


def need_comment(call: Call, key: str) -> Comment:
    return _need(call, comments(call), "comment", key, "lookup")


def need_discussion(call: Call, key: str) -> Doc:
    """A discussion, which holds the id of the `block` that it is on."""
    return _need(call, call["discussions"], "comment", key, "lookup")


def need_only_source(call: Call, database_id: str) -> DataSource:
    """The data source for which a database's id stands. It must have no other."""
    source_ids = need_database(call, database_id)["_sources"]
    if len(source_ids) > 1:
        raise Refusal("several_sources", why="schema" if has_sources(call) else None)
    return sources(call).need(source_ids[0])


def is_hidden(call: Call, doc: Fields) -> bool:
    """Whether a thing is, or is under, a page or database that is not shared with the agent."""
    unshared = call["unshared"]
    if not unshared:
        return False
    current: Fields | None = doc
    while current and current.get("parent"):
        if current["id"] in unshared:
            return True
        parent = current["parent"]
        parent_id = parent.get("database_id") or parent[parent["type"]]
        current = blocks(call).get(parent_id)
    return False


def check_editable(call: Call, entry: Entry, harmless: bool = False) -> None:
    """Refuse to edit what is in the trash."""
    if not entry["in_trash"]:
        return
    # What somebody else put there is a race that the caller could not see.
    is_race = entry["last_edited_by"]["id"] != user_id(call, call.actor)
    raise Refusal("archived", why="harmless" if harmless or is_race else None)


def actors(call: Call, references: Iterable[Fields]) -> tuple[str, ...]:
    """The actors behind some users, each once."""
    keys = [need_user(call, reference["id"])["_actor"] for reference in references]
    return tuple(dict.fromkeys(keys))


def this_minute(call: Call) -> str:
    """The time as Notion keeps it, which is to the minute."""
    return stamp(call.now.replace(second=0, microsecond=0))


def new_entry(call: Call, kind: str, parent: Doc, key: str | None = None) -> Entry:
    """The common fields of something that the actor is making."""
    key = key or uuid(call.new_id())
    author = _author(call)
    now = this_minute(call)
    return {
        "object": kind,
        "id": key,
        "parent": parent,
        "last_edited_time": now,
        "last_edited_by": author,
        "_edit": call.count("edits"),
        "created_time": now,
        "created_by": author,
        "in_trash": False,
        "archived": False,
    }


def touched[T: Entry](call: Call, entry: T) -> T:
    """Return an entry as just edited by the actor."""
    entry = copy(entry)
    entry["last_edited_time"] = this_minute(call)
    entry["last_edited_by"] = _author(call)
    entry["_edit"] = call.count("edits")
    return entry


def read_trash(request: Fields) -> bool | None:
    """Whether a request says `in_trash`, by that name or its older one. None if it is silent."""
    return request.get("in_trash", request.get("archived"))


def with_trash[T: Entry](entry: T, in_trash: bool | None) -> T:
    """Return an entry as in or out of the trash or, for None, as it is."""
    entry = copy(entry)
    if in_trash is not None:
        entry["in_trash"] = in_trash
        entry["archived"] = in_trash
    return entry


def with_looks[T: Looks](entry: T, request: Fields) -> T:
    """Return an entry with the `icon` and `cover` that a request sets."""
    entry = copy(entry)
    if "icon" in request:
        entry["icon"] = _picture(request["icon"])
    if "cover" in request:
        entry["cover"] = _picture(request["cover"])
    return entry


def under(kind: str, key: str) -> Doc:
    """The `parent` of what is in this page, block or database."""
    return {"type": f"{kind}_id", f"{kind}_id": key}


def under_source(source: DataSource) -> Doc:
    """The `parent` of a data source's rows."""
    return {**under("data_source", source["id"]), "database_id": source["parent"]["database_id"]}


def url_of(key: str) -> str:
    return f"https://www.notion.so/{key.replace('-', '')}"


def _need[T: Fields](
    call: Call, collection: Collection[T], noun: str, key: str, why: Why | None
) -> T:
    """Return a document that the caller may see, or refuse the call.

    Only a missing page, block or database that the call is aimed at breaks a rule. For anything
    that it merely mentions, `why` is `lookup`.
    """
    key = read_id(call, key)
    doc = collection.get(key)
    if not doc or (call.credential and is_hidden(call, doc)):
        raise Refusal("not_found", f"{noun} with ID: {key}", why=why)
    return doc


def _author(call: Call) -> UserReference:
    return {"object": "user", "id": user_id(call, call.actor)}


def _picture(value: object) -> Doc | None:
    """An icon or a cover. If it does not give its `type`, that is its first key."""
    if not value or not isinstance(value, dict):
        return None
    return {"type": next(iter(value)), **value}
