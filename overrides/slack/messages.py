"""Posting a message: checking its content, storing it, and saying whom it reached."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.documents import extended
from minutehand.model.acts import Said
from minutehand.overrides.slack import push_links, store
from minutehand.overrides.slack.store import (
    APP,
    Channel,
    Content,
    File,
    Message,
    Posted,
    find_message,
    item_of,
    me,
    other_actors,
)
from minutehand.overrides.slack.text import (
    button_labels,
    link_names,
    markup_of,
    mentioned_users,
    plain_text,
)

type Post = Mapping[str, Any]
"""The arguments of any of the many methods that post."""

SPLIT_AT = 4000
CUT_AT = 40_000
HEADER_LENGTH = 150
BLOCKS_LENGTH = 13_200


def content_of(post: Post, files: list[File] | None = None) -> Content:
    """Take the content out of a post, or refuse it as Slack would."""
    if "markdown_text" in post and (post.get("text") or post.get("blocks")):
        raise Refusal("markdown_text_conflict")
    parts: Doc = {}
    for name in ("blocks", "attachments", "metadata", "username"):
        if post.get(name):
            parts[name] = post[name]
    if files:
        parts["files"] = files
    text = post.get("markdown_text") or post.get("text") or ""
    content: Content = extended(parts, {"text": text[:CUT_AT]})
    if not text and parts.keys().isdisjoint({"blocks", "attachments", "files"}):
        raise Refusal("no_text")
    if "blocks" in content:
        _check_blocks(content["blocks"])
    return content


def send(
    call: Call,
    channel: Channel,
    post: Post,
    booking: str | None = None,
    files: list[File] | None = None,
) -> Message:
    """Post, in several messages if the text is long, and return the last."""
    content = content_of(post, files)
    if post.get("link_names"):
        content["text"] = link_names(call, content["text"])
    if "blocks" in content:
        texts = [content["text"]]
    else:
        texts = list(_split(content["text"]))

    message = add_message(call, channel, {**content, "text": texts[0]}, post)
    first = said(call, channel, message, content, booking)
    call.emit(first)
    for text in texts[1:]:
        message = add_message(call, channel, {"text": text}, post)
        act = said(call, channel, message, content, booking)
        call.emit(replace(act, continues=first.item))
    push_links.preview(call, content, post)
    return message


def send_ephemeral(call: Call, channel: Channel, user: str, post: Post) -> str:
    """Post for one user's eyes, and return the `ts`. No method reads it back: it is kept only for its buttons."""
    root = _thread_root(call, channel, post.get("thread_ts"))
    ts = store.next_ts(call, channel)
    message: Posted = {**content_of(post), "ts": ts, "thread_ts": root["ts"] if root else None}
    call["ephemeral"].put(item_of(channel, ts), dict(message))
    store.retire_ts(call, channel, ts)
    reader = other_actors(call, [user])
    act = said(call, channel, message)
    call.emit(replace(act, to=reader, readers=reader))
    return ts


def add_message(call: Call, channel: Channel, content: Content, post: Post) -> Message:
    """Store a message of the caller's, in the thread that the post names. It emits nothing."""
    author = store.users(call).need(me(call))
    message: Message = {
        "type": "message",
        "user": author["id"],
        "ts": store.next_ts(call, channel),
        "team": store.team_id(call),
        **content,
    }
    if "bot_id" in author["profile"]:
        message["bot_id"] = author["profile"]["bot_id"]
        message["app_id"] = APP
    root = _thread_root(call, channel, post.get("thread_ts"))
    if root:
        message["thread_ts"] = root["ts"]
        message["parent_user_id"] = root["user"]
        if post.get("reply_broadcast"):
            message["subtype"] = "thread_broadcast"
        _count_reply(call, channel, root, message)
    return store.messages(call, channel).put(message["ts"], message)


def addressees(
    call: Call, channel: Channel, content: Content, thread_ts: str | None
) -> tuple[str, ...]:
    """The actors whom a post addresses: all in a direct conversation, else those mentioned, else the thread."""
    if store.is_direct(channel):
        return other_actors(call, channel["members"], active_only=False)
    mentioned = mentioned_users(call, markup_of(content), channel)
    users = [user for user in mentioned if user != me(call)]
    if not users:
        users = _users_in_thread(call, channel, thread_ts)
    members = set(channel["members"])
    return other_actors(call, [user for user in users if user in members])


def said(
    call: Call,
    channel: Channel,
    message: Posted,
    part_of: Content | None = None,
    booking: str | None = None,
) -> Said:
    """Build the act for a message. `part_of` is the whole post, which decides whom each part addresses."""
    thread_ts = message.get("thread_ts")
    thread = None
    if thread_ts and thread_ts != message["ts"]:
        thread = item_of(channel, thread_ts)
    buttons = button_labels([message.get("blocks"), message.get("attachments")])
    return Said(
        by=call.actor,
        item=item_of(channel, message["ts"]),
        where=channel["id"],
        text=plain_text(call, markup_of(message)),
        to=addressees(call, channel, part_of or message, thread_ts),
        readers=other_actors(call, channel["members"]),
        place=store.place_of(channel),
        thread=thread,
        buttons=tuple(buttons),
        booking=booking,
    )


def _check_blocks(blocks: list[Doc]) -> None:
    for position, block in enumerate(blocks):
        pointer = f"json-pointer:/blocks/{position}"
        if not isinstance(block.get("type"), str):
            raise Refusal("invalid_blocks", f"missing required field: type [{pointer}]")
        if block["type"] == "header" and len(markup_of({"blocks": block})) > HEADER_LENGTH:
            detail = f"must be {HEADER_LENGTH} characters or fewer [{pointer}/text]"
            raise Refusal("invalid_blocks", detail)
    if len(markup_of({"blocks": blocks})) > BLOCKS_LENGTH:
        raise Refusal("msg_blocks_too_long")


def _split(text: str) -> Iterator[str]:
    """Cut a long text into parts, after a space or a line break where there is one."""
    while len(text) > SPLIT_AT:
        gap = max(text.rfind(" ", 0, SPLIT_AT), text.rfind("\n", 0, SPLIT_AT))
        end = SPLIT_AT if gap == -1 else gap + 1
        yield text[:end]
        text = text[end:]
    yield text


def _thread_root(call: Call, channel: Channel, ts: str | None) -> Message | None:
    """Find the root of a message's thread. Slack posts to the conversation itself when `ts` names no message."""
    if not ts:
        return None
    parent = find_message(call, channel, ts)
    if not parent:
        return None
    return find_message(call, channel, parent.get("thread_ts", ts))


def _users_in_thread(call: Call, channel: Channel, ts: str | None) -> list[str]:
    """Who began a thread, whom they mentioned, and who has replied."""
    root = _thread_root(call, channel, ts)
    if not root:
        return []
    mentioned = mentioned_users(call, markup_of(root), channel)
    return [root["user"], *mentioned, *root.get("reply_users", ())]


def _count_reply(call: Call, channel: Channel, root: Message, reply: Message) -> None:
    users = list(dict.fromkeys([*root.get("reply_users", ()), reply["user"]]))
    counted: Message = {
        **root,
        "thread_ts": root["ts"],
        "reply_count": root.get("reply_count", 0) + 1,
        "reply_users": users,
        "reply_users_count": len(users),
        "latest_reply": max(reply["ts"], root.get("latest_reply", "")),
    }
    store.messages(call, channel).put(root["ts"], counted)
