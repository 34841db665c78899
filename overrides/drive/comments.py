"""Comments and their replies. A comment's item is `FILE/COMMENT`, and a reply's `FILE/COMMENT/REPLY`."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from minutehand.fake import Call, Doc, Refusal, on_call, on_move
from minutehand.fake.accounts import account, with_mentions
from minutehand.fake.documents import public
from minutehand.generated import drive as api
from minutehand.model.acts import Said
from minutehand.model.moments import stamp
from minutehand.model.moves import Delete, Edit, Say
from minutehand.overrides.drive import store
from minutehand.overrides.google.accounts import ADDRESS, actor_at, others_at
from minutehand.overrides.google.values import instant, reveals

_MENTION = re.compile(rf"(?<!\w)[@+]({ADDRESS.pattern})")


@on_call
def need_fields(call: Call, operation: str | None) -> None:
    found = re.fullmatch(r"drive\.(about|comments|replies)\.(?!delete)\w+", operation or "")
    if found and not call.params.get("fields"):
        # Google's document says so of comments, and not of replies.
        if found[1] == "replies":
            why = "schema"
        else:
            why = None
        raise Refusal("required", "The 'fields' parameter is required for this method.", why=why)


@api.drive_about_get
def about(call: Call, req: api.DriveAboutGetRequest) -> Doc:
    used = str(
        sum(int(file.get("size", 0)) for file in call["files"] if file["_owner"] == call.actor)
    )
    return {
        "kind": "drive#about",
        "user": store.user(call, call.actor),
        "storageQuota": {"usage": used},
    }


@api.drive_comments_create
@api.drive_replies_create
def create(call: Call, req: Mapping[str, Any]) -> Doc:
    file = store.need(call, req["fileId"], "commenter")
    if "commentId" in call.params:
        parent = _need(call, call.params["commentId"])
    else:
        parent = None
    given = {
        name: req[name]
        for name in (("action",) if parent else ("anchor", "quotedFileContent"))
        if name in req
    }
    return _shown(call, _write(call, file, parent, req.get("content", ""), given))


@api.drive_comments_list
@api.drive_replies_list
def list_comments(call: Call, req: Mapping[str, Any]) -> Doc:
    if "commentId" in req:
        kind = "reply"
        rows = _replies(call, _need(call, req["commentId"]))
    else:
        if "startModifiedTime" in req:
            since = stamp(instant(req["startModifiedTime"]))
        else:
            since = ""
        every = reversed(list(call[f"comments/{store.need(call, req['fileId'])['id']}"]))
        kind = "comment"
        rows = [one for one in every if _is_wanted(call, one) and one["modifiedTime"] >= since]
    rows = call.page(rows).items
    listed = {"replies" if kind == "reply" else "comments": [_shown(call, one) for one in rows]}
    return _seen(call, {"kind": f"drive#{kind}List"} | listed, rows)


@api.drive_comments_get
@api.drive_replies_get
def get(call: Call, req: Mapping[str, Any]) -> Doc:
    row = _need(call, req["commentId"], req.get("replyId"))
    return _seen(call, _shown(call, row), [row])


@api.drive_comments_update
@api.drive_replies_update
def update(call: Call, req: Mapping[str, Any]) -> Doc:
    row = _need(call, req["commentId"], call.params.get("replyId"))
    return _shown(call, _reword(call, row, req.get("content", row["content"])))


@api.drive_comments_delete
@api.drive_replies_delete
def delete(call: Call, req: Mapping[str, Any]) -> None:
    _reword(call, _need(call, req["commentId"], req.get("replyId")), None)


@on_move(Say)
def say(call: Call, move: Say) -> None:
    if not move.where:
        raise Refusal("invalid", "in Drive, people speak only in a document's comments")
    under = _at(call, "/".join((move.answers or move.thread or "").split("/")[:2]))
    text = with_mentions(call, move.text, "@{email}".format_map)
    _write(
        call,
        store.need(call, move.where),
        None if not under or under["deleted"] else under,
        text,
        {},
    )


@on_move(Edit)
def edit(call: Call, move: Edit) -> None:
    _reword(call, _at(call, move.item), with_mentions(call, move.text, "@{email}".format_map))


@on_move(Delete)
def take_back(call: Call, move: Delete) -> None:
    _reword(call, _at(call, move.item), None)


def _at(call: Call, item: str) -> Doc | None:
    above, _, key = item.rpartition("/")
    return call[f"comments/{above}"].get(key)


def _put(call: Call, row: Doc) -> Doc:
    above = row["_item"].rpartition("/")[0]
    parent = _at(call, above)
    if parent:
        resolved = {"resolve": True, "reopen": False}.get(row.get("action", ""), parent["resolved"])
        _put(call, parent | {"resolved": resolved})
    return call[f"comments/{above}"].put(row["id"], row | {"modifiedTime": stamp(call.now)})


def _need(call: Call, *keys: str | None) -> Doc:
    row = _at(call, "/".join(filter(None, (store.need(call, call.params["fileId"])["id"], *keys))))
    if not row or not _is_wanted(call, row):
        # One that somebody deleted is a race that the caller could not see.
        raise Refusal("not_found", "Comment not found.", why="harmless" if row else None)
    return row


def _is_wanted(call: Call, row: Doc) -> bool:
    return not row["deleted"] or call.params.get("includeDeleted", False)


def _replies(call: Call, row: Doc) -> list[Doc]:
    return [one for one in call[f"comments/{row['_item']}"] if _is_wanted(call, one)]


def _write(call: Call, file: Doc, parent: Doc | None, text: str, given: Doc) -> Doc:
    if not text and not given.get("action"):
        raise Refusal("missing", "Comment content is required.")
    key = call.new_id("AAAB", 7)
    item = f"{parent['_item'] if parent else file['id']}/{key}"
    row: Doc = {"id": key, "_item": item, "_by": call.actor, "content": text}
    row |= {"kind": "drive#reply"} if parent else {"kind": "drive#comment", "resolved": False}
    if parent:
        earlier = [parent, *_replies(call, parent)]
    else:
        earlier = []
    # Whoever a comment is meant for is in its thread from then on.
    row["_with"] = [account(call)["email"], *(mentioned := _MENTION.findall(text))]
    to = others_at(call, mentioned or [email for one in earlier for email in one["_with"]])
    readers = tuple(actor for actor in store.sharers(call, file) if actor not in (*to, call.actor))
    if text:
        place = {"where": file["id"], "place": file["name"], "thread": parent and parent["_item"]}
        call.emit(
            Said(
                by=call.actor,
                item=row["_item"],
                text=_plain(call, text),
                to=to,
                readers=readers,
                **place,
            )
        )
    store.log(call, file, "update", "properties")
    return _put(call, row | given | {"createdTime": stamp(call.now), "deleted": False})


def _reword(call: Call, row: Doc | None, text: str | None) -> Doc:
    """With no text, it is deleted. Only its author may do either."""
    if not row or row["_by"] != call.actor:
        raise Refusal("insufficientFilePermissions", why="schema")
    how = "deleted" if text is None else "updated"
    call.changed(row["_item"], "message", how, text=text and _plain(call, text))
    return _put(call, row | {"content": text or "", "deleted": text is None})


def _plain(call: Call, text: str) -> str:
    return _MENTION.sub(
        lambda at: f"@{account(call, key)['name']}" if (key := actor_at(call, at[1])) else at[0],
        text,
    )


def _shown(call: Call, row: Doc) -> Doc:
    author = store.user(call, row["_by"]) | {"emailAddress": None, "permissionId": None}
    answer = public(row) | {"author": author, "htmlContent": escape(row["content"])}
    answer["mentionedEmailAddresses"] = _MENTION.findall(row["content"]) or None
    return answer | (
        {"replies": [_shown(call, one) for one in _replies(call, row)]} if "resolved" in row else {}
    )


def _seen(call: Call, answer: Doc, rows: list[Doc]) -> Doc:
    if reveals(call, answer, "content", "htmlContent"):
        if reveals(call, answer, "replies"):
            replies = [one for row in rows for one in _replies(call, row)]
        else:
            replies = []
        call.saw(*(row["_item"] for row in (*rows, *replies)))
    return answer
