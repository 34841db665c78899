"""Posting, editing and deleting in a chat or a channel, whoever does it and through whichever API."""

from minutehand.fake import Call, Refusal
from minutehand.fake.accounts import others
from minutehand.model.acts import Said
from minutehand.model.moments import stamp
from minutehand.overrides.microsoft import cards, store
from minutehand.overrides.microsoft.store import Content, Conversation, Message, item_of
from minutehand.overrides.microsoft.text import plain_text
from minutehand.overrides.microsoft.views import identity_set


def post(
    call: Call,
    conversation: Conversation,
    content: Content,
    under: str | None = None,
    as_bot: bool = False,
) -> Message:
    """Post as the caller, in the thread of the message `under` if there is one."""
    if conversation.get("archived"):
        raise Refusal("forbidden", "The channel is archived.")
    stored = store.messages(call, conversation)
    root_id = None
    if under:
        root_id = store.root_id(stored.need(under, "no_message"))
    message = _new_message(call, conversation, content, root_id, as_bot)
    stored.put(message["id"], message)

    in_thread = []
    if root_id:
        root = stored.need(root_id)
        in_thread = [stored.need(key)["_by"] for key in (root_id, *root["_replies"])]
        stored.put(root_id, {**root, "_replies": [*root["_replies"], message["id"]]})
    call.emit(_said(call, conversation, message, in_thread))
    return message


def edit(call: Call, conversation: Conversation, key: str, content: Content) -> None:
    """Change the caller's own message."""
    old = _need_own(call, conversation, key)
    if old["deletedDateTime"]:
        raise Refusal("no_message")
    now = stamp(call.now)
    message: Message = {**old, **content, "lastEditedDateTime": now, "lastModifiedDateTime": now}
    store.messages(call, conversation).put(key, message)
    text = plain_text(message) or None
    call.changed(item_of(conversation, key), "message", "updated", text=text)


def delete(call: Call, conversation: Conversation, key: str) -> None:
    """Blank the caller's own message, which keeps its place."""
    old = _need_own(call, conversation, key)
    if old["deletedDateTime"]:
        raise Refusal("no_message", why="harmless")
    now = stamp(call.now)
    message: Message = {
        **old,
        "body": {"contentType": "html", "content": ""},
        "attachments": [],
        "mentions": [],
        "_suggested": None,
        "deletedDateTime": now,
        "lastModifiedDateTime": now,
    }
    store.messages(call, conversation).put(key, message)
    text = plain_text(message) or None
    call.changed(item_of(conversation, key), "message", "deleted", text=text)


def _need_own(call: Call, conversation: Conversation, key: str) -> Message:
    message = store.messages(call, conversation).need(key, "no_message")
    if message["_by"] != call.actor:
        raise Refusal("forbidden", "Only its author can change a message.")
    return message


def _next_id(call: Call, conversation: Conversation) -> str:
    """The time in milliseconds, or the first free number after it."""
    stored = store.messages(call, conversation)
    number = int(call.now.timestamp() * 1000)
    while number in stored:
        number += 1
    return str(number)


def _new_message(
    call: Call, conversation: Conversation, content: Content, root_id: str | None, as_bot: bool
) -> Message:
    key = _next_id(call, conversation)
    now = stamp(call.now)
    if conversation["kind"] == "channel":
        chat_id = None
        channel = {"teamId": store.team(call)["id"], "channelId": conversation["id"]}
    else:
        chat_id = conversation["id"]
        channel = None
    return {
        "id": key,
        "replyToId": root_id,
        "etag": key,
        "messageType": "message",
        "createdDateTime": now,
        "lastModifiedDateTime": now,
        "lastEditedDateTime": None,
        "deletedDateTime": None,
        "subject": None,
        "importance": "normal",
        "locale": "en-us",
        "chatId": chat_id,
        "from": identity_set(call, call.actor, as_bot),
        "channelIdentity": channel,
        "attachments": [],
        "mentions": [],
        "reactions": [],
        "_by": call.actor,
        "_replies": [],
        **content,
    }


def _said(call: Call, conversation: Conversation, message: Message, in_thread: list[str]) -> Said:
    """Build the act. A message addresses those mentioned, else those in its thread, else all in a chat."""
    members = others(call, store.members_of(call, conversation))
    mentioned = [store.mentioned_actor(call, mention) for mention in message["mentions"]]
    meant = others(call, mentioned or in_thread)
    to = tuple(actor for actor in meant if actor in members)
    place = None
    if conversation["kind"] == "channel":
        place = f"#{conversation.get('name', '').lower()}"
    elif not to:
        to = members
    root_id = message["replyToId"]
    return Said(
        by=call.actor,
        item=item_of(conversation, message["id"]),
        where=conversation["id"],
        text=plain_text(message),
        to=to,
        readers=tuple(actor for actor in members if actor not in to),
        place=place,
        thread=item_of(conversation, root_id) if root_id else None,
        buttons=tuple(cards.buttons(cards.cards_in(message))),
    )
