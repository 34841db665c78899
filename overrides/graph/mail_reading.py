"""Folders, lists, searches and delta queries."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from operator import itemgetter
from typing import Any
from urllib.parse import urlencode

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.query import ALL, Field, Node, Term, Tokens, index, matcher, needed_words
from minutehand.generated import graph as api
from minutehand.overrides.graph import mailbox
from minutehand.overrides.graph.mailbox import RECIPIENTS, folder, folders, need, own, with_body
from minutehand.overrides.graph.odata import (
    body_of,
    chosen,
    collection,
    context,
    entities,
    entity,
    option,
    preferred,
)

_TOKENS = r'(?P<string>"[^"]*")|(?P<sign>[():])|(?P<word>[^\s"():]+)'


def _people(*names: str) -> Field:
    def read(row: Doc) -> list[str]:
        listed = [one for name in names for one in ([row[name]] if name == "from" else row[name])]
        return [" ".join(map(str, one.get("emailAddress", {}).values())) for one in listed]

    return Field(read)


_SEARCHED = {
    "": Field(lambda row: [row["subject"], row["_text"], *row["from"]["emailAddress"].values()]),
    "subject": Field("subject"),
    "body": Field("_text"),
    "from": _people("from"),
    "to": _people("toRecipients"),
    "cc": _people("ccRecipients"),
    "recipients": _people(*RECIPIENTS),
    "participants": _people("from", *RECIPIENTS),
    "hasattachments": Field("hasAttachments"),
}


@api.users_list_mail_folders
def list_folders(call: Call, req: api.UsersListMailFoldersRequest) -> Doc:
    own(call)
    return collection(call, "mailFolder", _counted(call, folders(call).values()))


@api.users_get_mail_folders
def get_folder(call: Call, req: api.UsersGetMailFoldersRequest) -> Doc:
    own(call)
    return entity(call, "mailFolder", _counted(call, [folder(call, req["mailFolder-id"])])[0])


@api.users_create_mail_folders
def create_folder(call: Call, req: api.UsersCreateMailFoldersRequest) -> Doc:
    own(call)
    name = body_of(call).get("displayName")
    if not name:
        raise Refusal("missing", "displayName: required")
    if any(one["displayName"].lower() == name.lower() for one in folders(call).values()):
        raise Refusal("ErrorFolderExists")
    made = call["mail_folders"].put(
        key := f"{call.new_id('AAMkAG', 20)}AAA=", {"id": key, "displayName": name}
    )
    return entity(call, "mailFolder", _counted(call, [made])[0])


@api.users_list_messages
@api.users_mail_folders_list_messages
def list_messages(call: Call, req: Mapping[str, Any]) -> Doc:
    """With no folder, what the agent sent and deleted is listed too. A filter turns the order to oldest first."""
    own(call)
    if "mailFolder-id" in req:
        place = folder(call, req["mailFolder-id"])["id"]
    else:
        place = None
    text = option(call, "search")
    if text and (option(call, "filter") or option(call, "orderby")):
        raise Refusal(
            "bad_query",
            "The query parameters '$filter' and '$orderby' are not supported with '$search'.",
        )
    tree = _search(text) if text else ALL
    rows = index.candidates(call, "mail", needed_words(tree, _SEARCHED.keys() - {"hasattachments"}))
    rows.sort(key=itemgetter("receivedDateTime"))
    placed = (
        row
        for row in (rows if option(call, "filter") else rows[::-1])
        if place in (None, row["parentFolderId"])
    )
    found = filter(matcher(tree, _SEARCHED), placed)
    return collection(call, "message", found, lambda row: with_body(call, row), ("attachments",))


@api.users_get_messages
def get_message(call: Call, req: api.UsersGetMessagesRequest) -> Doc:
    return entity(call, "message", need(call), lambda row: with_body(call, row), ("attachments",))


@api.users_messages_list_attachments
def list_attachments(call: Call, req: api.UsersMessagesListAttachmentsRequest) -> Doc:
    return collection(call, "attachment", need(call)["_attachments"])


@api.users_user_mail_folders_mail_folder_messages_delta
def delta(call: Call, req: api.UsersUserMailFoldersMailFolderMessagesDeltaRequest) -> Doc:
    own(call)
    place = folder(call, req["mailFolder-id"])["id"]
    token = option(call, "deltatoken") or option(call, "skiptoken")
    size = str(preferred(call, "odata.maxpagesize") or option(call, "top") or 10)
    if not re.fullmatch(r"[0-9]{1,12} [1-9][0-9]{0,5}", f"{token or 0} {size}"):
        raise Refusal("bad_cursor", "Badly formed token or page size.")
    if option(call, "changetype") or option(call, "search"):
        raise NotModelled("`changeType` and `$search` in a delta query are not modelled.")
    since = [one for one in call[f"mail_changes/{place}"] if one["number"] > int(token or 0)]
    page = sorted(since, key=itemgetter("number"))[: int(size)]
    kept_since = (call.now - call.manifest.leases["delta"].lasts.nominal).timestamp()
    if option(call, "deltatoken") and page and page[0]["at"] < kept_since:
        raise Refusal("SyncStateNotFound")
    rows = [
        row
        for one in page
        if (row := call["mail"].get(one["id"])) and row["parentFolderId"] == place
    ]
    present = {row["id"] for row in rows}
    value = entities(
        call, "message", chosen(call, "message", rows), lambda row: with_body(call, row)
    )
    value += [
        {"id": one["id"], "@removed": {"reason": "deleted"}}
        for one in page
        if token and one["id"] not in present
    ]
    if len(since) > len(page):
        link = "nextLink"
        name = "$skiptoken"
    else:
        link = "deltaLink"
        name = "$deltatoken"
    kept = {f"${key}": given for key in ("select", "filter", "top") if (given := option(call, key))}
    query = urlencode(kept | {name: page[-1]["number"] if page else token or 0})
    following = {f"@odata.{link}": f"{call.url(call.request.path)}?{query}"}
    return context(call, "Collection(message)") | {"value": value} | following


@api.users_user_messages_message_move
def move(call: Call, req: api.UsersUserMessagesMessageMoveRequest) -> Doc:
    moved = mailbox.file(call, need(call), body_of(call).get("destinationId", ""))
    return entity(call, "message", moved, lambda row: with_body(call, row))


@api.users_delete_messages
def delete(call: Call, req: api.UsersDeleteMessagesRequest) -> None:
    mailbox.erase(call, need(call))


def _counted(call: Call, listed: Iterable[Doc]) -> list[Doc]:
    counts = Counter((row["parentFolderId"], row["isRead"]) for row in call["mail"])
    return [
        one
        | {
            "parentFolderId": "AAMkAGrootAAA=",
            "childFolderCount": 0,
            "unreadItemCount": counts[one["id"], False],
        }
        | {"totalItemCount": counts[one["id"], False] + counts[one["id"], True]}
        for one in listed
    ]


def _search(text: str) -> Node:
    """The whole query is usually in quotes of its own."""
    whole = re.fullmatch(r'\s*"((?:[^"\\]|\\.)*)"\s*', text)
    tokens = Tokens(whole[1].replace('\\"', '"') if whole else text, _TOKENS)

    def term() -> Node:
        field = ""
        token = tokens.take("word", "string")
        if re.search("[<>=]", token.text) and token.kind == "word":
            raise NotModelled("A comparison in `$search` is not modelled.")
        if tokens.accept(":"):
            field = token.text.lower()
            token = tokens.take("word", "string")
        return Term(
            field, "phrase", token.text + "*" * (token.kind == "word" and token.text[-1] != "*")
        )

    tree = tokens.expression(term, implicit=True)
    tokens.finish()
    return tree
