"""Chats, the one team's channels, and their messages, which are kept in Graph's form."""

import re
from collections.abc import Iterable

from minutehand.fake import Call, Collection, Doc, Refusal
from minutehand.fake.accounts import account, everybody, others
from minutehand.fake.markup import html_text
from minutehand.model.acts import AGENT, Said
from minutehand.model.moments import stamp
from minutehand.overrides.microsoft import cards
from minutehand.overrides.microsoft.store import TENANT, actor_at, app_id, guid, user_id

_TEAM = {"id": guid("team"), "name": "Company"}


def team(call: Call) -> Doc:
    return next(iter(call.real_ids("team")), _TEAM)


def channel_id(call: Call, name: str = "general") -> str:
    return (
        call.real_id("channel", name)
        or f"19:{guid('channel', name.lower()).replace('-', '')}@thread.tacv2"
    )


def bot_name(conversation: Doc, root: str | None = None) -> str:
    """A bot knows a direct chat by another id than Graph does, and each thread as a conversation of its own."""
    if conversation["kind"] == "oneOnOne":
        return "a:1" + conversation["id"].removeprefix("19:").partition("@")[0]
    return conversation["id"] + (
        f";messageid={root}" if root and conversation["kind"] == "channel" else ""
    )


def from_bot_name(name: str) -> tuple[str, str | None]:
    key, _, root = name.partition(";messageid=")
    return f"19:{key.removeprefix('a:1')}@unq.gbl.spaces" if key.startswith(
        "a:1"
    ) else key, root or None


def open_conversation(
    call: Call, key: str, kind: str, members: Iterable[str], **more: object
) -> Doc:
    """`kind` is `oneOnOne`, `group` or `channel`."""
    conversation = {
        "id": key,
        "kind": kind,
        "members": list(dict.fromkeys(members)),
        "created": stamp(call.now),
    }
    return call["conversations"].put(key, conversation | more)


def direct(call: Call, one: str, other: str) -> Doc:
    real = AGENT in (one, other) and call.real_id("chat", other if one == AGENT else one)
    key, _ = from_bot_name(
        real or "a:1" + "_".join(sorted((user_id(call, one), user_id(call, other))))
    )
    return call["conversations"].get(key) or open_conversation(call, key, "oneOnOne", (one, other))


def members_of(call: Call, conversation: Doc) -> list[str]:
    """A channel that names nobody is everybody's."""
    return conversation["members"] or [one["actor"] for one in everybody(call) if one["active"]]


def joined(call: Call, key: str) -> Doc:
    conversation = call["conversations"].need(key)
    if conversation["members"] and call.actor not in conversation["members"]:
        raise Refusal("not_a_member")
    return conversation


def messages(call: Call, conversation: Doc) -> Collection:
    return call[f"messages/{conversation['id']}"]


def item(conversation: Doc, key: str) -> str:
    return f"{conversation['id']}/{key}"


def at_item(call: Call, name: str) -> tuple[Doc, Doc]:
    where, _, key = name.partition("/")
    conversation = call["conversations"].need(where)
    return conversation, messages(call, conversation).need(key, "no_message")


def identity(call: Call, actor: str, as_bot: bool = False) -> Doc:
    name = account(call, actor)["name"]
    nobody = {"application": None, "device": None, "user": None}
    if as_bot:
        return nobody | {
            "application": {
                "id": app_id(call),
                "displayName": name,
                "applicationIdentityType": "bot",
            }
        }
    user = {
        "id": user_id(call, actor),
        "displayName": name,
        "userIdentityType": "aadUser",
        "tenantId": TENANT,
    }
    return nobody | {"user": user}


def mention(call: Call, number: int, actor: str) -> Doc:
    return {
        "id": number,
        "mentionText": account(call, actor)["name"],
        "mentioned": identity(call, actor),
    }


def mentioned_by(call: Call, one: Doc) -> str | None:
    who = one.get("mentioned") or {}
    return actor_at(call, (who.get("user") or who.get("application") or {}).get("id") or "")


def cards_in(message: Doc) -> list[object]:
    return [*map(cards.card_of, message["attachments"]), message.get("_suggested")]


def body_text(body: Doc) -> str:
    content = body.get("content") or ""
    if body["contentType"] == "html":
        return html_text(content)
    return content.strip()


def post(
    call: Call, conversation: Doc, content: Doc, root: str | None = None, as_bot: bool = False
) -> Doc:
    """`content` has a `body`, and may have `attachments`, `mentions` and a `subject`."""
    if conversation.get("archived"):
        raise Refusal("forbidden", "The channel is archived.")
    kept = messages(call, conversation)
    now = stamp(call.now)
    in_channel = conversation["kind"] == "channel"
    if root:
        root = kept.need(root, "no_message")["replyToId"] or root
    number = int(call.now.timestamp() * 1000)
    while number in kept:
        number += 1
    message: Doc = {
        "id": str(number),
        "replyToId": root,
        "etag": str(number),
        "messageType": "message",
    }
    message |= {"createdDateTime": now, "lastModifiedDateTime": now, "lastEditedDateTime": None}
    message |= {"deletedDateTime": None, "subject": None, "importance": "normal", "locale": "en-us"}
    message |= {
        "chatId": None if in_channel else conversation["id"],
        "from": identity(call, call.actor, as_bot),
    }
    if in_channel:
        message["channelIdentity"] = {"teamId": team(call)["id"], "channelId": conversation["id"]}
    else:
        message["channelIdentity"] = None
    message |= {
        "attachments": [],
        "mentions": [],
        "reactions": [],
        "_by": call.actor,
        "_replies": [],
    }
    kept.put(number, message := message | content)
    if root:
        earlier = [kept.need(key)["_by"] for key in (root, *kept.need(root)["_replies"])]
    else:
        earlier = []
    if root:
        kept.update(root, _replies=[*kept.need(root)["_replies"], message["id"]])
    members = others(call, members_of(call, conversation))
    named = [mentioned_by(call, one) for one in message["mentions"]]
    to = tuple(one for one in others(call, named or earlier) if one in members)
    to = to or (() if in_channel else members)
    said = Said(
        by=call.actor,
        item=item(conversation, message["id"]),
        where=conversation["id"],
        text=_plain(message),
        to=to,
        readers=tuple(one for one in members if one not in to),
        place=f"#{conversation['name'].lower()}" if in_channel else None,
        thread=root and item(conversation, root),
        buttons=tuple(cards.buttons(cards_in(message))),
    )
    call.emit(said)
    return message


def change(call: Call, conversation: Doc, key: str, content: Doc | None) -> None:
    """Edit the caller's own message, or with no content, delete it."""
    message = messages(call, conversation).need(key, "no_message")
    now = stamp(call.now)
    if message["_by"] != call.actor:
        raise Refusal("forbidden", "Only its author can change a message.")
    if message["deletedDateTime"]:
        raise Refusal("no_message", why=None if content else "harmless")
    blank = {
        "body": {"contentType": "html", "content": ""},
        "attachments": [],
        "mentions": [],
        "_suggested": None,
    }
    message = (
        message | (content or blank) | {"lastEditedDateTime" if content else "deletedDateTime": now}
    )
    messages(call, conversation).put(key, message | {"lastModifiedDateTime": now})
    call.changed(
        item(conversation, key),
        "message",
        "updated" if content else "deleted",
        text=_plain(message) or None,
    )


def _plain(message: Doc) -> str:
    lines = [message["subject"], body_text(message["body"]), *cards.words(cards_in(message))]
    text = "\n".join(filter(None, [*lines, *(one.get("name") for one in message["attachments"])]))
    return re.sub(r"\*\*|</?at>", "", re.sub(r"\[([^\][]*)\]\((http[^()\s]*)\)", r"\1 (\2)", text))


def is_bots(message: Doc) -> bool:
    return message["_by"] == AGENT and bool(message["from"]["application"])
