"""The stored messages, their threads and the history of each change."""

import json
import re
from base64 import b64encode
from collections.abc import Iterable
from email.message import Message
from html import escape

from minutehand.fake import Call, Collection, Doc, NotModelled, Push, Refusal
from minutehand.fake.accounts import AGENT_EMAIL
from minutehand.fake.documents import public
from minutehand.fake.mail import topic
from minutehand.fake.query import index
from minutehand.model.acts import AGENT
from minutehand.model.moments import stamp
from minutehand.overrides.gmail import mime
from minutehand.overrides.google.accounts import actor_at
from minutehand.overrides.google.values import missing, reveals

_CATEGORIES = [
    f"CATEGORY_{name}" for name in ("PERSONAL", "SOCIAL", "PROMOTIONS", "UPDATES", "FORUMS")
]
SYSTEM_LABELS = (
    "INBOX",
    "SENT",
    "DRAFT",
    "TRASH",
    "SPAM",
    "UNREAD",
    "STARRED",
    "IMPORTANT",
    "CHAT",
    *_CATEGORIES,
)
FIRST_HISTORY = 1000
HISTORY_STEP = 7
"""History ids have gaps."""
HEADERS = ("from", "to", "cc", "bcc", "subject")
_SNIPPET = 200


def mail(call: Call) -> Collection:
    """The way into the mailbox that a request names."""
    if actor_at(call, user := call.params.get("userId", "me")) not in (None, AGENT):
        raise NotModelled(f"Only the agent's own mailbox is modelled, not that of {user}.")
    return call["mail"]


def need(call: Call, key: str, collection: str = "mail") -> Doc:
    mail(call)
    found = call[collection].get(key)
    if not found:
        raise missing(call)
    return found


def history_id(call: Call) -> str:
    return str(FIRST_HISTORY + HISTORY_STEP * len(call["mail_history"]))


def store(call: Call, message: Message, data: bytes, labels: list[str], thread: str | None) -> Doc:
    key = f"{0x19D0000000000000 + call.count('mail') * 0x1F3A7:x}"
    text = mime.text_of(message)
    row = {"id": key, "threadId": _thread_for(call, message, thread) or key, "labelIds": labels}
    row |= {
        "snippet": escape(" ".join(text.split())[:_SNIPPET]),
        "sizeEstimate": len(data),
        "_text": text,
    }
    row |= {"internalDate": str(int(call.now.timestamp() * 1000))}
    row |= {f"_{name}": mime.header(message[name]) for name in (*HEADERS, "message-id")}
    row["_files"] = [mime.header(name) for part in message.walk() if (name := part.get_filename())]
    index.learn(call, key, text, *row["_files"], *(row[f"_{name}"] for name in HEADERS))
    call["mail_raw"].put(key, {"raw": mime.encoded(data)})
    call["mail_names"].put(row["_message-id"], {"id": key})
    before = call["mail_threads"].get(row["threadId"]) or {
        "ids": [],
        "topic": topic(row["_subject"]).casefold(),
    }
    call["mail_threads"].put(row["threadId"], before | {"ids": [*before["ids"], key]})
    return call["mail"].put(key, row | {"historyId": _log(call, row, "messagesAdded")})


def relabel(call: Call, row: Doc, add: Iterable[str] = (), remove: Iterable[str] = ()) -> Doc:
    add = list(dict.fromkeys(add))
    remove = list(remove)
    for label in (*add, *remove):
        if label in ("SENT", "DRAFT") or (
            label not in SYSTEM_LABELS and label not in call["mail_labels"]
        ):
            if re.fullmatch(r"Label_\d+", label):
                complaint = "labelId not found"
            else:
                complaint = f"Invalid label: {label[:100]}"
            raise Refusal("invalidArgument", complaint)
    added = [label for label in add if label not in row["labelIds"]]
    removed = [label for label in row["labelIds"] if label in remove]
    row = row | {
        "labelIds": [label for label in (*row["labelIds"], *added) if label not in removed]
    }
    for kind, labels in (("labelsAdded", added), ("labelsRemoved", removed)):
        if labels:
            row = call["mail"].put(row["id"], row | {"historyId": _log(call, row, kind, labels)})
    return row


def erase(call: Call, row: Doc) -> None:
    for collection in ("mail", "mail_raw"):
        call[collection].delete(row["id"])
    thread = call["mail_threads"].need(row["threadId"])
    rest = [key for key in thread["ids"] if key != row["id"]]
    if rest:
        call["mail_threads"].update(row["threadId"], ids=rest)
    else:
        call["mail_threads"].delete(row["threadId"])
    _log(call, row, "messagesDeleted")


def in_thread(call: Call, key: str) -> list[Doc]:
    return [call["mail"].need(one) for one in need(call, key, "mail_threads")["ids"]]


def brief(row: Doc) -> Doc:
    return {name: row[name] for name in ("id", "threadId", "labelIds")}


def shown(call: Call, row: Doc) -> Doc:
    """In the `format` that the request asks for."""
    form = call.params.get("format", "full")
    raw = call["mail_raw"].need(row["id"])["raw"]
    if form in ("raw", "minimal"):
        return public(row) | ({"raw": raw} if form == "raw" else {})
    payload = mime.payload(mime.parse(mime.decoded(raw)))
    if form == "metadata":
        wanted = {name.lower() for name in call.params.get("metadataHeaders", ())}
        headers = [one for one in payload["headers"] if not wanted or one["name"].lower() in wanted]
        payload = {"mimeType": payload["mimeType"], "headers": headers}
    return public(row) | {"payload": payload}


def seen(call: Call, answer: Doc, rows: Iterable[Doc]) -> Doc:
    if reveals(call, answer, "snippet", "data", "raw"):
        call.saw(*(row["id"] for row in rows))
    return answer


def _thread_for(call: Call, message: Message, asked: str | None) -> str | None:
    """A message joins the thread that it names or answers only if it keeps the subject."""
    if asked:
        need(call, asked, "mail_threads")
    elif (name := mime.header(message["in-reply-to"])) and (parent := call["mail_names"].get(name)):
        asked = (call["mail"].get(parent["id"]) or {}).get("threadId")
    thread = call["mail_threads"].get(asked)
    if thread and thread["topic"] == topic(mime.header(message["subject"])).casefold():
        return asked
    return None


def _log(call: Call, row: Doc, kind: str, labels: list[str] | None = None) -> str:
    key = str(int(history_id(call)) + HISTORY_STEP)
    entry = {"message": brief(row)} | ({"labelIds": labels} if labels else {})
    record = {
        "id": key,
        "messages": [{"id": row["id"], "threadId": row["threadId"]}],
        kind: [entry],
    }
    call["mail_history"].put(key, record | {"_at": call.now.timestamp()})
    watch = call["mail_watch"].get("me")
    if watch and not call.expired("watch", "me"):
        named = bool({*row["labelIds"], *(labels or ())} & set(watch["labels"]))
        if not watch["labels"] or named != watch["exclude"]:
            publish(call, watch)
    return key


def publish(call: Call, watch: Doc) -> None:
    """As a push subscription to the watch's Pub/Sub topic would deliver it."""
    data = json.dumps({"emailAddress": AGENT_EMAIL, "historyId": int(history_id(call))}).encode()
    message = {
        "data": b64encode(data).decode(),
        "messageId": str(call.count("pubsub")),
        "publishTime": stamp(call.now),
    }
    body = {
        "message": message,
        "subscription": watch["topic"].replace("/topics/", "/subscriptions/"),
    }
    call.push(Push(name="mailbox", id=message["messageId"], body=body, news=call.actor != AGENT))
