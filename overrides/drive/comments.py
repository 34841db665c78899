"""Comments and their replies."""

from collections.abc import Mapping, Sequence
from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.accounts import account
from minutehand.generated import drive as api
from minutehand.model.acts import Said
from minutehand.model.moments import stamp
from minutehand.overrides.drive import store
from minutehand.overrides.drive.saving import log_change
from minutehand.overrides.drive.store import StoredComment, StoredFile, need_file, replies_to
from minutehand.overrides.drive.text import as_read, mentioned_addresses
from minutehand.overrides.drive.views import show_comment, show_reply
from minutehand.overrides.google.accounts import others_at
from minutehand.overrides.google.values import parse_instant, reveals


@api.drive_comments_create
def create_comment(call: Call, req: api.DriveCommentsCreateRequest) -> api.Comment:
    file = need_file(call, req["fileId"], "commenter")
    extras = {name: req.get(name) for name in ("anchor", "quotedFileContent") if name in req}
    return show_comment(call, post(call, file, None, req.get("content", ""), extras))


@api.drive_comments_list
def list_comments(call: Call, req: api.DriveCommentsListRequest) -> api.CommentList:
    since = ""
    if "startModifiedTime" in req:
        since = stamp(parse_instant(req["startModifiedTime"]))
    file = need_file(call, req["fileId"])
    wanted = []
    for comment in store.comments_under(call, file["id"]):
        if store.is_listed(call, comment) and comment["modifiedTime"] >= since:
            wanted.append(comment)
    comments = call.page(wanted[::-1]).items
    answer: api.CommentList = {
        "kind": "drive#commentList",
        "comments": [show_comment(call, comment) for comment in comments],
    }
    _note_seen(call, answer, comments)
    return answer


@api.drive_comments_get
def get_comment(call: Call, req: api.DriveCommentsGetRequest) -> api.Comment:
    comment = _need(call, req["fileId"], req["commentId"])
    answer = show_comment(call, comment)
    _note_seen(call, answer, [comment])
    return answer


@api.drive_comments_update
def update_comment(call: Call, req: api.DriveCommentsUpdateRequest) -> api.Comment:
    comment = _need(call, req["fileId"], req["commentId"])
    return show_comment(call, reword(call, comment, req.get("content", comment["content"])))


@api.drive_comments_delete
def delete_comment(call: Call, req: api.DriveCommentsDeleteRequest) -> None:
    reword(call, _need(call, req["fileId"], req["commentId"]), text=None)


@api.drive_replies_create
def create_reply(call: Call, req: api.DriveRepliesCreateRequest) -> api.Reply:
    file = need_file(call, req["fileId"], "commenter")
    parent = _need(call, req["fileId"], req["commentId"])
    extras = {"action": req["action"]} if "action" in req else {}
    return show_reply(call, post(call, file, parent, req.get("content", ""), extras))


@api.drive_replies_list
def list_replies(call: Call, req: api.DriveRepliesListRequest) -> api.ReplyList:
    parent = _need(call, req["fileId"], req["commentId"])
    replies = call.page(replies_to(call, parent)).items
    answer: api.ReplyList = {
        "kind": "drive#replyList",
        "replies": [show_reply(call, reply) for reply in replies],
    }
    _note_seen(call, answer, replies)
    return answer


@api.drive_replies_get
def get_reply(call: Call, req: api.DriveRepliesGetRequest) -> api.Reply:
    reply = _need(call, req["fileId"], req["commentId"], req["replyId"])
    answer = show_reply(call, reply)
    _note_seen(call, answer, [reply])
    return answer


@api.drive_replies_update
def update_reply(call: Call, req: api.DriveRepliesUpdateRequest) -> api.Reply:
    reply = _need(call, req["fileId"], req["commentId"], req["replyId"])
    return show_reply(call, reword(call, reply, req.get("content", reply["content"])))


@api.drive_replies_delete
def delete_reply(call: Call, req: api.DriveRepliesDeleteRequest) -> None:
    reword(call, _need(call, req["fileId"], req["commentId"], req["replyId"]), text=None)


def post(
    call: Call, file: StoredFile, parent: StoredComment | None, text: str, extras: Doc
) -> StoredComment:
    """Add the caller's comment to a file, or with a `parent` their reply.

    `extras` are further fields from the request.
    """
    if not text and not extras.get("action"):
        raise Refusal("missing", "Comment content is required.")
    key = call.new_id("AAAB", 7)
    above = parent["_item"] if parent else file["id"]
    item = f"{above}/{key}"
    fields: Doc = {"id": key, "_item": item, "_by": call.actor, "content": text}
    if parent:
        fields["kind"] = "drive#reply"
    else:
        fields["kind"] = "drive#comment"
        fields["resolved"] = False
    # Whoever a comment is meant for is in its thread from then on.
    fields["_with"] = [account(call)["email"], *mentioned_addresses(text)]
    fields.update(extras, createdTime=stamp(call.now), deleted=False)

    said = _as_said(call, file, parent, item, text)
    if text:
        call.emit(said)
    log_change(call, file, "update", "properties")
    return _put(call, fields)


def reword(call: Call, comment: StoredComment | None, text: str | None) -> StoredComment:
    """Change a comment's or a reply's text, or with None delete it. Only its author may."""
    if not comment or comment["_by"] != call.actor:
        raise Refusal("insufficientFilePermissions", why="schema")
    if text is None:
        call.changed(comment["_item"], "message", "deleted")
        return _put(call, {**comment, "content": "", "deleted": True})
    call.changed(comment["_item"], "message", "updated", text=as_read(call, text))
    return _put(call, {**comment, "content": text, "deleted": False})


def _need(call: Call, file_id: str, *keys: str) -> StoredComment:
    """Return the comment with this id, or with two ids the reply, or refuse."""
    file = need_file(call, file_id)
    comment = store.find_comment(call, "/".join((file["id"], *keys)))
    if not comment:
        raise Refusal("not_found", "Comment not found.")
    if not store.is_listed(call, comment):
        # One that somebody deleted is a race that the caller could not see.
        raise Refusal("not_found", "Comment not found.", why="harmless")
    return comment


def _put(call: Call, fields: Doc) -> StoredComment:
    """Store a comment or a reply as modified now. A reply modifies its comment too."""
    above = fields["_item"].rpartition("/")[0]
    parent = store.find_comment(call, above)
    if parent:
        if fields.get("action") == "resolve":
            parent = {**parent, "resolved": True}
        elif fields.get("action") == "reopen":
            parent = {**parent, "resolved": False}
        _put(call, dict(parent))
    call[f"comments/{above}"].put(fields["id"], {**fields, "modifiedTime": stamp(call.now)})
    return store.comments_under(call, above).need(fields["id"])


def _as_said(
    call: Call, file: StoredFile, parent: StoredComment | None, item: str, text: str
) -> Said:
    """Return a new comment's act. It is for those whom it mentions, or else those in its thread."""
    addresses = mentioned_addresses(text)
    if parent and not addresses:
        for earlier in (parent, *replies_to(call, parent)):
            addresses.extend(earlier["_with"])
    addressed = others_at(call, addresses)
    actors = store.actors_with_access(call, file)
    readers = tuple(actor for actor in actors if actor not in (*addressed, call.actor))
    return Said(
        by=call.actor,
        item=item,
        where=file["id"],
        text=as_read(call, text),
        to=addressed,
        readers=readers,
        place=file["name"],
        thread=parent["_item"] if parent else None,
    )


def _note_seen(call: Call, answer: Mapping[str, Any], comments: Sequence[StoredComment]) -> None:
    """Note that the caller has seen these and their replies, as far as the answer has words."""
    if not reveals(call, answer, "content", "htmlContent"):
        return
    call.saw(*(comment["_item"] for comment in comments))
    if reveals(call, answer, "replies"):
        for comment in comments:
            call.saw(*(reply["_item"] for reply in replies_to(call, comment)))
