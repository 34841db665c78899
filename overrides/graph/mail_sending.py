"""Mail on its way: the agent's messages, drafts and replies, and what people write."""

import re
from collections.abc import Mapping
from html import escape
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, on_move
from minutehand.fake.accounts import with_mentions
from minutehand.fake.mail import Actors, bouncing, tell, topic
from minutehand.fake.markup import html_text
from minutehand.generated import graph as api
from minutehand.model.acts import AGENT
from minutehand.model.moves import Say
from minutehand.overrides.graph import mailbox
from minutehand.overrides.graph.mailbox import (
    RECIPIENTS,
    addresses,
    compose,
    markup,
    need,
    own,
    recipient,
    with_body,
)
from minutehand.overrides.graph.odata import body_of, entity, item_body
from minutehand.overrides.graph.users import ADDRESS
from minutehand.overrides.microsoft import people
from minutehand.overrides.microsoft.store import actor_at

_QUOTE = '<hr><div id="divRplyFwdMsg">'
_ALWAYS = ("isRead", "categories", "flag", "importance", "inferenceClassification")
_IN_DRAFTS = ("subject", "replyTo", *RECIPIENTS)


@api.users_user_send_mail
def send_mail(call: Call, req: api.UsersUserSendMailRequest) -> None:
    own(call)
    if "message" not in (body := body_of(call)):
        raise Refusal("missing", "message: required")
    keep = str(body.get("saveToSentItems")).lower() != "false"
    _send(call, compose(call, recipient(call, AGENT), _written(call, body["message"])), keep)


@api.users_create_messages
def create_draft(call: Call, req: api.UsersCreateMessagesRequest) -> Doc:
    own(call)
    return _draft(call, compose(call, recipient(call, AGENT), _written(call, body_of(call))))


@api.users_update_messages
def update(call: Call, req: api.UsersUpdateMessagesRequest) -> Doc:
    row = need(call)
    changes = _written(call, body_of(call))
    if not row["isDraft"] and changes.keys() - _ALWAYS:
        raise NotModelled(
            "Changing the words or recipients of a message that is no draft is not modelled."
        )
    return entity(
        call, "message", mailbox.save(call, row | changes), lambda row: with_body(call, row)
    )


@api.users_user_messages_message_send
def send_draft(call: Call, req: api.UsersUserMessagesMessageSendRequest) -> None:
    row = need(call)
    if not row["isDraft"]:
        raise NotModelled("Sending a message that is no draft is not modelled.")
    _send(call, row)


@api.users_user_messages_message_reply
@api.users_user_messages_message_reply_all
@api.users_user_messages_message_forward
def reply(call: Call, req: Mapping[str, Any]) -> None:
    _send(call, _following(call))


@api.users_user_messages_message_create_reply
@api.users_user_messages_message_create_reply_all
def create_reply(call: Call, req: Mapping[str, Any]) -> Doc:
    return _draft(call, _following(call))


@on_move(Say)
def say(call: Call, move: Say) -> None:
    if move.channel or (move.where or move.thread or "").startswith("19:"):
        return people.say(call, move)
    text = with_mentions(call, move.text)
    parent = call["mail_threads"].get(move.where)
    content = {"subject": move.subject or "", "body": {"contentType": "text", "content": text}}
    if parent:
        content = _quoting(parent, "RE", markup(content["body"])) | {"_unique": content["body"]}
    row = arrive(call, recipient(call, move.by), content)
    return _say(call, row, text, [AGENT])


def arrive(call: Call, sender: Doc, content: Doc) -> Doc:
    row = compose(
        call, sender, {"toRecipients": [recipient(call, AGENT)], "isRead": False} | content
    )
    return mailbox.file(call, row, "inbox")


def remember(call: Call, row: Doc) -> None:
    """People answer a conversation's last message, even if the agent has kept no copy."""
    kept = {
        name: row[name] for name in ("conversationId", "subject", "body", "from", "sentDateTime")
    }
    call["mail_threads"].put(row["conversationId"], kept)


def _written(call: Call, given: Doc) -> Doc:
    content = {name: given[name] for name in (*_ALWAYS, *_IN_DRAFTS) if name in given}
    content |= {"body": item_body(given["body"])} if "body" in given else {}
    content |= {"importance": given["importance"].lower()} if "importance" in given else {}
    if "attachments" in given:
        content["_attachments"] = [
            one | {"id": call.new_id("AAMkAG")} for one in given["attachments"]
        ]
    if given.keys() & {"singleValueExtendedProperties", "multiValueExtendedProperties"}:
        raise NotModelled(
            "Extended properties, with which a message can be sent later, are not modelled."
        )
    return content


def _draft(call: Call, row: Doc) -> Doc:
    filed = mailbox.file(call, row | {"isDraft": True}, "drafts")
    return entity(call, "message", filed, lambda row: with_body(call, row))


def _following(call: Call) -> Doc:
    """A reply goes to the sender, so a reply to the agent's own message goes to itself."""
    parent = need(call)
    body = body_of(call)
    action = call.operation.id.rpartition(".")[2]
    given = _written(call, body.get("message", {}))
    if body.get("comment") and "body" in given:
        raise Refusal("invalid", "Specify either a comment or the body of the message, not both.")
    content = _quoting(parent, "FW" if action == "forward" else "RE", body.get("comment", ""))
    if action == "forward":
        content |= {
            "toRecipients": body.get("toRecipients", []),
            "_attachments": parent["_attachments"],
        }
    else:
        content["toRecipients"] = parent["replyTo"] or [parent["from"]]
    if action.endswith("All"):
        for name, listed in (("toRecipients", content["toRecipients"]), ("ccRecipients", [])):
            everybody = [*listed, *parent[name]]
            content[name] = [
                one for one in everybody if actor_at(call, *addresses([one])) != AGENT
            ] or listed
    seen_by = addresses([parent["from"], *parent["toRecipients"], *parent["ccRecipients"]])
    return compose(
        call,
        recipient(call, AGENT),
        content | given | {"_seen_by": [one.lower() for one in seen_by]},
    )


def _quoting(parent: Doc, prefix: str, words: str) -> Doc:
    subject = topic(parent["subject"])
    sender = parent["from"]["emailAddress"]
    head = f"From: {sender['name']} <{sender['address']}>\nSent: {parent['sentDateTime']}\nSubject: {parent['subject']}"
    history = escape(head).replace("\n", "<br>") + "</div>"
    history += re.sub(r"</?(?:html|body)\b[^<>]*>", "", markup(parent["body"]))
    body = {"contentType": "html", "content": f"<div>{words}</div>{_QUOTE}{history}"}
    return {
        "subject": f"{prefix}: {subject}",
        "conversationId": parent["conversationId"],
        "body": body,
    }


def _send(call: Call, row: Doc, keep: bool = True) -> None:
    call.status = 202
    everybody = [address for name in RECIPIENTS for address in addresses(row[name])]
    if not everybody:
        raise Refusal(
            "ErrorInvalidRecipients", "A message can't be sent because it contains no recipients."
        )
    for address in everybody:
        if not ADDRESS.fullmatch(address):
            # With a single `@`, it may be an unusual address that Exchange takes.
            if address.count("@") == 1:
                why = "schema"
            else:
                why = None
            raise Refusal(
                "ErrorInvalidRecipients", f"Recipient '{address[:100]}' is not resolved.", why=why
            )
    row = (
        row
        | {"isDraft": False}
        | dict.fromkeys(("sentDateTime", "receivedDateTime"), mailbox.seconds(call))
    )
    if keep:
        mailbox.file(call, row, "sentitems")
    actors = [actor_at(call, address) for address in everybody]
    addressed = addresses(row["toRecipients"]) or everybody
    # What it quotes is news to somebody who was not in the conversation.
    has_newcomer = any(address.lower() not in row.get("_seen_by", ()) for address in addressed)
    words = markup(row["body"])
    text = html_text(words if has_newcomer else words.partition(_QUOTE)[0])
    _say(call, row, text, [actor_at(call, address) for address in addressed], actors)
    if AGENT in actors:
        arrive(
            call, row["from"], {name: row[name] for name in ("subject", "body", "conversationId")}
        )
    for address in bouncing(call, actors):
        body = {
            "contentType": "text",
            "content": f"Your message to {address} couldn't be delivered.",
        }
        postmaster = {
            "emailAddress": {"name": "Microsoft Outlook", "address": "postmaster@example.com"}
        }
        arrive(call, postmaster, {"subject": f"Undeliverable: {row['subject']}", "body": body})


def _say(call: Call, row: Doc, words: str, to: Actors, copied: Actors = ()) -> None:
    remember(call, row)
    lines = (row["subject"], words, *(one.get("name") for one in row["_attachments"]))
    tell(call, row["_items"][0], row["conversationId"], lines, to, copied)
