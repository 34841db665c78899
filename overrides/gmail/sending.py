"""Mail on its way: the agent's messages and drafts, and what people write."""

from collections.abc import Mapping
from datetime import UTC, datetime
from email.errors import MessageError
from email.message import Message
from email.mime.text import MIMEText
from email.utils import format_datetime, formataddr
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_move
from minutehand.fake.accounts import AGENT_EMAIL, account, with_mentions
from minutehand.fake.mail import bouncing, tell, topic
from minutehand.generated import gmail as api
from minutehand.model.acts import AGENT
from minutehand.model.moves import Say
from minutehand.overrides.gmail import mime
from minutehand.overrides.gmail.mailbox import brief, erase, in_thread, mail, need, shown, store
from minutehand.overrides.gmail.search import found
from minutehand.overrides.google.accounts import ADDRESS, actor_at, check_address

_ARRIVED = ["UNREAD", "CATEGORY_PERSONAL", "INBOX"]
_DAEMON = "Mail Delivery Subsystem <mailer-daemon@googlemail.com>"


@api.gmail_users_messages_send
def send(call: Call, req: api.GmailUsersMessagesSendRequest) -> Doc:
    return brief(_send(call, _raw(req), req.get("threadId")))


@api.gmail_users_messages_send_upload
def send_upload(call: Call, req: Mapping[str, Any]) -> Doc:
    if req.get("uploadType") == "resumable":
        raise NotModelled("A resumable upload of an email is not modelled.")
    return brief(
        _send(
            call,
            call.parts[-1].data if call.parts else call.request.body,
            str(req.get("threadId") or ""),
        )
    )


@api.gmail_users_drafts_create
@api.gmail_users_drafts_update
def write_draft(call: Call, req: Mapping[str, Any]) -> Doc:
    given = req.get("message", {})
    data = _raw(given)
    old = call.params.get("id") and _drafted(call, call.params["id"])
    row = store(call, mime.parse(data), data, ["DRAFT"], given.get("threadId"))
    if old:
        erase(call, old)
    key = call.params.get("id") or call.new_id("r", 19, "123456789")
    mail(call).update(row["id"], _draft=key)
    call["mail_drafts"].put(key, {"message": row["id"]})
    return {"id": key, "message": brief(row)}


@api.gmail_users_drafts_get
def get_draft(call: Call, req: api.GmailUsersDraftsGetRequest) -> Doc:
    return {"id": req["id"], "message": shown(call, _drafted(call, req["id"]))}


@api.gmail_users_drafts_list
def list_drafts(call: Call, req: api.GmailUsersDraftsListRequest) -> Doc:
    rows = call.page(found(call, ["DRAFT"])).items
    drafts = [
        {"id": row["_draft"], "message": {"id": row["id"], "threadId": row["threadId"]}}
        for row in rows
    ]
    return {"drafts": drafts or None, "resultSizeEstimate": len(drafts)}


@api.gmail_users_drafts_delete
def delete_draft(call: Call, req: api.GmailUsersDraftsDeleteRequest) -> None:
    erase(call, _drafted(call, req["id"]))


@api.gmail_users_drafts_send
def send_draft(call: Call, req: Mapping[str, Any]) -> Doc:
    draft = _drafted(call, req.get("id", ""))
    given = req.get("message", {})
    data = _raw(given if given.get("raw") else call["mail_raw"].need(draft["id"]))
    row = _send(call, data, draft["threadId"])
    erase(call, draft)
    return brief(row)


@on_move(Say)
def say(call: Call, move: Say) -> None:
    if move.channel:
        raise Refusal("invalid", "email has no channels")
    sender = account(call)
    text = with_mentions(call, move.text)
    parent = call["mail"].get(move.answers or move.thread)
    history = ""
    if not parent and move.where in call["mail_threads"]:
        parent = next(reversed(_sent_in(call, move.where or "")), None)
    if parent:
        subject = parent["_subject"]
    else:
        subject = " ".join((move.subject or "").split())
    headers = {"Subject": f"Re: {subject}" if parent and topic(subject) == subject else subject}
    if parent:
        headers |= dict.fromkeys(("In-Reply-To", "References"), parent["_message-id"])
        quoted = "\n".join(f"> {line}" for line in parent["_text"].splitlines())
        sent = datetime.fromtimestamp(int(parent["internalDate"]) / 1000, UTC)
        history = f"\n\nOn {sent:%a, %-d %b %Y at %H:%M}, {parent['_from']} wrote:\n{quoted}"
    message = _to_the_agent(formataddr((sender["name"], sender["email"])), headers, text + history)
    row = _deliver(call, message, _ARRIVED, parent["threadId"] if parent else None)
    tell(call, row["id"], row["threadId"], (row["_subject"], text), [AGENT])


def _raw(given: Mapping[str, Any]) -> bytes:
    if not given.get("raw"):
        raise Refusal(
            "invalidArgument",
            "'raw' RFC822 payload message string or uploading message via /upload/* URL required",
        )
    return mime.decoded(given["raw"])


def _drafted(call: Call, key: str) -> Doc:
    return need(call, need(call, key, "mail_drafts")["message"])


def _sent_in(call: Call, thread: str) -> list[Doc]:
    return [row for row in in_thread(call, thread) if "DRAFT" not in row["labelIds"]]


def _send(call: Call, data: bytes, thread: str | None) -> Doc:
    message = mime.parse(data)
    listed = {name: mime.addresses(message, name) for name in ("To", "Cc", "Bcc")}
    everybody = [address for addresses in listed.values() for address in addresses]
    if not everybody:
        # Gmail may be able to read a header that we cannot.
        unread = any("@" in str(message[name]) for name in listed)
        raise Refusal(
            "invalidArgument", "Recipient address required", why="schema" if unread else None
        )
    for name, addresses in listed.items():
        for address in addresses:
            check_address(address, f"Invalid {name} header")
    # An address that is nobody's passes for one of the mailbox's aliases.
    senders = filter(ADDRESS.fullmatch, mime.addresses(message, "From"))
    if not any(actor_at(call, one) in (None, AGENT) for one in senders):
        del message["From"]
        message["From"] = AGENT_EMAIL
    to, recipients = (
        [actor_at(call, address) for address in some] for some in (listed["To"], everybody)
    )
    row = _deliver(
        call, message, ["SENT", "UNREAD", "INBOX"] if AGENT in recipients else ["SENT"], thread
    )
    # What it quotes is news to somebody who was not in the conversation.
    earlier = " ".join(
        one[name]
        for one in _sent_in(call, row["threadId"])[:-1]
        for name in ("_from", "_to", "_cc")
    )
    known = ADDRESS.findall(earlier.lower())
    has_newcomer = bool(known) and any(address.lower() not in known for address in listed["To"])
    is_reply = row["_subject"].lower().startswith("re:") and not has_newcomer
    if is_reply:
        words = mime.new_words(message)
    else:
        words = row["_text"].strip()
    tell(call, row["id"], row["threadId"], (row["_subject"], words, *row["_files"]), to, recipients)
    for address in bouncing(call, recipients):
        _bounce(call, address)
    return row


def _deliver(call: Call, message: Message, labels: list[str], thread: str | None) -> Doc:
    mail(call)
    del message["Date"]
    message["Date"] = format_datetime(call.now)
    if not message["Message-ID"]:
        message["Message-ID"] = f"<{call.new_id('CA', 30)}@mail.gmail.com>"
    try:
        data = message.as_bytes()
    except (MessageError, UnicodeError):
        raise NotModelled(
            "Sending an email whose MIME structure is broken is not modelled."
        ) from None
    return store(call, message, data, labels, thread)


def _bounce(call: Call, address: str) -> None:
    headers = {"Subject": "Delivery Status Notification (Failure)", "X-Failed-Recipients": address}
    text = f"Your message was not delivered to {address}, because that account is disabled."
    _deliver(call, _to_the_agent(_DAEMON, headers, text), _ARRIVED, None)


def _to_the_agent(sender: str, headers: dict[str, str], text: str) -> Message:
    message = MIMEText(f"{text}\n")
    for name, value in ({"From": sender, "To": AGENT_EMAIL} | headers).items():
        message[name] = value
    return message
