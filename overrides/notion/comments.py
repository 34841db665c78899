"""Comments, in discussions on a page or on one of its blocks."""

from typing import Any

from minutehand.fake import Call, Doc, Refusal, tickets
from minutehand.fake.documents import public
from minutehand.generated import notion as api
from minutehand.overrides.notion import store, tree
from minutehand.overrides.notion.store import (
    actors,
    dashed,
    editable,
    listed,
    minute,
    need,
    under,
    user_id,
    uuid,
)
from minutehand.overrides.notion.text import mentioned, plain, rich, words
from minutehand.overrides.notion.webhooks import announce

_HEAD = ("object", "id", "parent", "created_time", "last_edited_time", "created_by")


def item(comment: Doc) -> str:
    return f"{comment['_page']}/{comment['id']}"


def add(call: Call, block: Doc, pieces: list[Doc], discussion: str | None = None) -> Doc:
    page = editable(call, call["pages"].need(block["_page"]))
    text = rich(call, pieces)
    made = store.new(
        call, "comment", under("page" if block["id"] == page["id"] else "block", block["id"])
    )
    comment = {name: made[name] for name in _HEAD}
    comment |= {
        "discussion_id": (key := discussion or uuid(call.new_id())),
        "rich_text": text,
        "_page": page["id"],
    }
    earlier = [one for one in _on(call, block["id"]) if one["discussion_id"] == key]
    call["discussions"].put(key, {"block": block["id"]})
    call[f"comments/{block['id']}"].put(comment["id"], {"id": comment["id"]})
    spoke = actors(call, (one["created_by"] for one in earlier))
    to = (actors(call, mentioned(text)), spoke, tree.assignees(call, page))
    about = {
        "place": plain(page["_values"]["title"]) or "Untitled",
        "thread": item(earlier[0]) if earlier else None,
    }
    tickets.commented(
        call,
        item(comment),
        page["id"],
        words(text),
        to,
        actors(call, [page["created_by"]]),
        **about,
    )
    announce(call, "comment.created", comment, page_id=page["id"])
    return call["comments"].put(comment["id"], comment)


def change(call: Call, comment: Doc, pieces: list[Doc] | None) -> Doc:
    """With no text, delete it."""
    if comment["created_by"]["id"] != user_id(call, call.actor):
        raise Refusal("restricted_resource")
    if pieces is None:
        call["comments"].delete(comment["id"])
    else:
        comment = call["comments"].update(
            comment["id"], rich_text=rich(call, pieces), last_edited_time=minute(call)
        )
    tickets.amended(call, item(comment), None if pieces is None else words(comment["rich_text"]))
    announce(
        call,
        "comment.deleted" if pieces is None else "comment.updated",
        comment,
        page_id=comment["_page"],
    )
    return comment


@api.create_a_comment
def create(call: Call, req: Any) -> Doc:
    parent = req.get("parent", {})
    key = req.get("discussion_id")
    if "rich_text" not in req or bool(key) == bool(
        place := parent.get("page_id") or parent.get("block_id")
    ):
        raise Refusal(
            "invalid", "a comment should have `rich_text`, and either `parent` or `discussion_id`."
        )
    if key:
        place = need(call, "discussions", key)["block"]
        key = dashed(call, key)
    return public(add(call, need(call, "blocks", place), req["rich_text"], key))


@api.retrieve_a_comment
def list_comments(call: Call, req: Any) -> Doc:
    """Those on a page's blocks are not among the page's."""
    return listed(
        call,
        "comment",
        _on(call, need(call, "blocks", req["block_id"])["id"]),
        lambda one: _seen(call, one),
    )


@api.retrieve_one_comment
def retrieve(call: Call, req: Any) -> Doc:
    return _seen(call, need(call, "comments", req["comment_id"]))


@api.update_a_comment
@api.delete_a_comment
def update(call: Call, req: Any) -> Doc:
    if call.request.method == "DELETE":
        pieces = None
    else:
        pieces = req.get("rich_text", [])
    return public(change(call, need(call, "comments", req["comment_id"]), pieces))


def _on(call: Call, key: str) -> list[Doc]:
    return [
        comment for one in call[f"comments/{key}"] if (comment := call["comments"].get(one["id"]))
    ]


def _seen(call: Call, comment: Doc) -> Doc:
    call.saw(item(comment))
    return public(comment)
