"""Reading and filing: messages, threads, history and the watch."""

from collections.abc import Iterator, Mapping
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.accounts import AGENT_EMAIL
from minutehand.fake.documents import public
from minutehand.generated import gmail as api
from minutehand.overrides.gmail import mailbox, mime
from minutehand.overrides.gmail.mailbox import (
    FIRST_HISTORY,
    HISTORY_STEP,
    SYSTEM_LABELS,
    history_id,
    mail,
    need,
)
from minutehand.overrides.gmail.search import found

_KINDS = {"messageAdded": "messagesAdded", "messageDeleted": "messagesDeleted"}
_KINDS |= {"labelAdded": "labelsAdded", "labelRemoved": "labelsRemoved"}


@api.gmail_users_get_profile
def profile(call: Call, req: api.GmailUsersGetProfileRequest) -> Doc:
    totals = {"messagesTotal": len(mail(call)), "threadsTotal": len(call["mail_threads"])}
    return {"emailAddress": AGENT_EMAIL, "historyId": history_id(call), **totals}


@api.gmail_users_messages_list
def list_messages(call: Call, req: api.GmailUsersMessagesListRequest) -> Doc:
    rows = call.page(_asked_for(call), _newest_first).items
    messages = [{"id": row["id"], "threadId": row["threadId"]} for row in rows]
    return {"messages": messages or None, "resultSizeEstimate": len(rows)}


@api.gmail_users_messages_get
def get_message(call: Call, req: api.GmailUsersMessagesGetRequest) -> Doc:
    row = need(call, req["id"])
    return mailbox.seen(call, mailbox.shown(call, row), [row])


@api.gmail_users_messages_attachments_get
def get_attachment(call: Call, req: api.GmailUsersMessagesAttachmentsGetRequest) -> Doc:
    for place, part in mime.parts_of(
        mime.parse(mime.decoded(need(call, req["messageId"], "mail_raw")["raw"]))
    ):
        if req["id"] == f"part{place}":
            return {"size": len(data := mime.content(part)), "data": mime.encoded(data)}
    raise Refusal("invalid", "Invalid attachment token")


@api.gmail_users_threads_list
def list_threads(call: Call, req: api.GmailUsersThreadsListRequest) -> Doc:
    keys = call.page(dict.fromkeys(row["threadId"] for row in _asked_for(call))).items
    rows = [mailbox.in_thread(call, key)[-1] for key in keys]
    threads = [
        {"id": row["threadId"], "snippet": row["snippet"], "historyId": row["historyId"]}
        for row in rows
    ]
    return mailbox.seen(call, {"threads": threads or None, "resultSizeEstimate": len(rows)}, rows)


@api.gmail_users_threads_get
def get_thread(call: Call, req: api.GmailUsersThreadsGetRequest) -> Doc:
    rows = mailbox.in_thread(call, req["id"])
    latest = max((row["historyId"] for row in rows), key=int)
    messages = [mailbox.shown(call, row) for row in rows]
    return mailbox.seen(call, {"id": req["id"], "historyId": latest, "messages": messages}, rows)


@api.gmail_users_messages_modify
@api.gmail_users_messages_trash
@api.gmail_users_messages_untrash
@api.gmail_users_messages_batch_modify
@api.gmail_users_threads_modify
@api.gmail_users_threads_trash
@api.gmail_users_threads_untrash
def modify(call: Call, req: Mapping[str, Any]) -> Doc:
    asked = req.get("addLabelIds", ()), req.get("removeLabelIds", ())
    kind, action = call.operation.id.split(".")[-2:]
    add, remove = {"trash": (["TRASH"], ["INBOX"]), "untrash": ([], ["TRASH"])}.get(action, asked)
    rows = [mailbox.brief(mailbox.relabel(call, row, add, remove)) for row in _targets(call, req)]
    if "id" in call.params and kind == "messages":
        return rows[0]
    return {"id": req.get("id"), "messages": rows}


@api.gmail_users_messages_delete
@api.gmail_users_messages_batch_delete
@api.gmail_users_threads_delete
def delete(call: Call, req: Mapping[str, Any]) -> None:
    for row in _targets(call, req):
        mailbox.erase(call, row)


@api.gmail_users_history_list
def list_history(call: Call, req: api.GmailUsersHistoryListRequest) -> Doc:
    mail(call)
    given = req.get("startHistoryId", "")
    if not given.isdecimal() or len(given) > 20:
        raise Refusal("invalid", "Missing or invalid startHistoryId")
    start = int(given)
    latest = int(history_id(call))
    first = start + HISTORY_STEP - (start - FIRST_HISTORY) % HISTORY_STEP
    kept_since = (call.now - call.manifest.leases["history"].lasts.nominal).timestamp()
    unread = call["mail_history"].get(first)
    if not FIRST_HISTORY <= start <= latest or (unread and unread["_at"] < kept_since):
        raise Refusal("not_found")
    kinds = [_KINDS[kind] for kind in req.get("historyTypes") or _KINDS]
    label = req.get("labelId")
    records = (
        record
        for record in map(call["mail_history"].need, range(first, latest + 1, HISTORY_STEP))
        for kind in kinds
        for entry in record.get(kind, ())
        if not label or label in (*entry["message"]["labelIds"], *entry.get("labelIds", ()))
    )
    return {
        "history": [public(record) for record in call.page(records).items] or None,
        "historyId": str(latest),
    }


@api.gmail_users_watch
def watch(call: Call, req: api.GmailUsersWatchRequest) -> Doc:
    topic = req.get("topicName")
    if not topic:
        raise Refusal("invalid", "topicName required")
    if not call.inbound:
        raise NotModelled(
            "Pub/Sub is not modelled. For Gmail's pushes, give the agent file an `inbound` for gmail."
        )
    exclude = (req.get("labelFilterBehavior") or req.get("labelFilterAction")) == "exclude"
    watching = {"topic": topic, "labels": req.get("labelIds", []), "exclude": exclude}
    mailbox.publish(call, call["mail_watch"].put("me", watching))
    return {
        "historyId": history_id(call),
        "expiration": str(int(call.lease("watch", "me").timestamp() * 1000)),
    }


@api.gmail_users_stop
def stop(call: Call, req: api.GmailUsersStopRequest) -> None:
    call["mail_watch"].delete("me")


def _asked_for(call: Call) -> Iterator[Doc]:
    for label in (labels := call.params.get("labelIds", ())):
        if label not in SYSTEM_LABELS and label not in call["mail_labels"]:
            raise Refusal("invalid", f"Invalid label: {label[:100]}")
    return found(call, labels)


def _newest_first(row: Doc) -> int:
    return -int(row["id"], 16)


def _targets(call: Call, req: Mapping[str, Any]) -> list[Doc]:
    if "id" not in call.params:
        return list(filter(None, map(mail(call).get, dict.fromkeys(req.get("ids", ())))))
    if ".threads." in call.operation.id:
        return mailbox.in_thread(call, req["id"])
    return [need(call, req["id"])]
