"""Comments, in discussions on a page or on one of its blocks."""

from collections.abc import Iterable

from minutehand.fake import Call, Refusal, tickets
from minutehand.generated import notion as api
from minutehand.overrides.notion import properties, store, text
from minutehand.overrides.notion.pushes import announce
from minutehand.overrides.notion.store import Block, Comment, Fields, Page, PublicComment
from minutehand.overrides.notion.views import Listing, show_comment, show_list


@api.create_a_comment
def create_comment(call: Call, req: api.CreateACommentRequest) -> PublicComment:
    parent = req.get("parent", {})
    block_id = parent.get("page_id") or parent.get("block_id") or ""
    discussion_id = req.get("discussion_id")
    if "rich_text" not in req or bool(discussion_id) == bool(block_id):
        message = "a comment should have `rich_text`, and either `parent` or `discussion_id`."
        raise Refusal("invalid", message)
    if discussion_id:
        block_id = store.need_discussion(call, discussion_id)["block"]
        discussion_id = store.read_id(call, discussion_id)
    block = store.need_block(call, block_id)
    return show_comment(add(call, block, req["rich_text"], discussion_id))


@api.retrieve_a_comment
def list_comments(call: Call, req: api.RetrieveACommentRequest) -> Listing[PublicComment]:
    """List the comments on a page or a block. Those on a page's blocks are not the page's."""
    block = store.need_block(call, req["block_id"])
    return show_list(call, "comment", _comments_on(call, block), _show_as_seen)


@api.retrieve_one_comment
def get_comment(call: Call, req: api.RetrieveOneCommentRequest) -> PublicComment:
    return _show_as_seen(call, store.need_comment(call, req["comment_id"]))


@api.update_a_comment
def update_comment(call: Call, req: api.UpdateACommentRequest) -> PublicComment:
    comment = store.need_comment(call, req["comment_id"])
    return show_comment(edit(call, comment, req.get("rich_text", [])))


@api.delete_a_comment
def delete_comment(call: Call, req: api.DeleteACommentRequest) -> PublicComment:
    comment = store.need_comment(call, req["comment_id"])
    delete(call, comment)
    return show_comment(comment)


def add(call: Call, block: Block, pieces: Iterable[Fields], discussion_id: str | None) -> Comment:
    """Comment on a page or a block, in a discussion or else in a new one."""
    page = store.pages(call).need(block["_page"])
    store.check_editable(call, page)
    rich_text = text.read_rich(call, pieces)
    parent_kind = "page" if block["id"] == page["id"] else "block"
    entry = store.new_entry(call, "comment", store.under(parent_kind, block["id"]))
    discussion_id = discussion_id or store.uuid(call.new_id())
    comment: Comment = {
        "object": entry["object"],
        "id": entry["id"],
        "parent": entry["parent"],
        "created_time": entry["created_time"],
        "last_edited_time": entry["last_edited_time"],
        "created_by": entry["created_by"],
        "discussion_id": discussion_id,
        "rich_text": rich_text,
        "_page": page["id"],
    }
    on_block = _comments_on(call, block)
    earlier = [other for other in on_block if other["discussion_id"] == discussion_id]
    call["discussions"].put(discussion_id, {"block": block["id"]})
    call[f"comments/{block['id']}"].put(comment["id"], {"id": comment["id"]})
    _emit(call, page, comment, earlier)
    announce(call, "comment.created", comment, {"page_id": page["id"]})
    return store.comments(call).put(comment["id"], comment)


def edit(call: Call, comment: Comment, pieces: Iterable[Fields]) -> Comment:
    _check_author(call, comment)
    rich_text = text.read_rich(call, pieces)
    comment = {**comment, "rich_text": rich_text, "last_edited_time": store.this_minute(call)}
    store.comments(call).put(comment["id"], comment)
    tickets.amended(call, _item(comment), text.plain_with_links(rich_text))
    announce(call, "comment.updated", comment, {"page_id": comment["_page"]})
    return comment


def delete(call: Call, comment: Comment) -> None:
    _check_author(call, comment)
    store.comments(call).delete(comment["id"])
    tickets.amended(call, _item(comment), None)
    announce(call, "comment.deleted", comment, {"page_id": comment["_page"]})


def _emit(call: Call, page: Page, comment: Comment, earlier: list[Comment]) -> None:
    """Say a comment to those it mentions, or else its discussion, or else the page's assignees."""
    speakers = store.actors(call, [other["created_by"] for other in earlier])
    mentioned = store.actors(call, text.mentioned(comment["rich_text"]))
    groups = [mentioned, speakers, properties.assignees(call, page)]
    readers = store.actors(call, [page["created_by"]])
    words = text.plain_with_links(comment["rich_text"])
    place = text.title_of(page) or "Untitled"
    thread = _item(earlier[0]) if earlier else None
    item = _item(comment)
    tickets.commented(call, item, page["id"], words, groups, readers, place=place, thread=thread)


def _item(comment: Comment) -> str:
    """A comment's name in acts."""
    return f"{comment['_page']}/{comment['id']}"


def _check_author(call: Call, comment: Comment) -> None:
    if comment["created_by"]["id"] != store.user_id(call, call.actor):
        raise Refusal("restricted_resource")


def _comments_on(call: Call, block: Block) -> list[Comment]:
    """A block's comments, oldest first. Its index still lists those that were deleted."""
    comments = map(store.comments(call).get, call[f"comments/{block['id']}"].keys())
    return [comment for comment in comments if comment]


def _show_as_seen(call: Call, comment: Comment) -> PublicComment:
    call.saw(_item(comment))
    return show_comment(comment)
