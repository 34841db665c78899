"""A conversation's messages: keeping, sending and showing them. Each conversation has a collection of its own."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from typing import Any

from minutehand.fake import Call, Collection, Doc, Refusal
from minutehand.model.acts import Said, Saw
from minutehand.overrides.slack.links import preview
from minutehand.overrides.slack.store import APP, actors, is_direct, me, team_id
from minutehand.overrides.slack.text import buttons_in, markup_of, mentioned, names_linked, plain

SPLIT_AT = 4000
CUT_AT = 40_000
HEADER_LENGTH = 150
BLOCKS_LENGTH = 13_200
GONE: Doc = {"gone": True}
"""Stands in for a deleted or ephemeral message, so that its `ts` is never given out again."""

_EPOCH = datetime.fromtimestamp(0, UTC)


def messages(call: Call, channel: Doc) -> Collection:
    return call[f"messages/{channel['id']}"]


def item(channel: Doc, ts: str) -> str:
    return f"{channel['id']}/{ts}"


def find(call: Call, channel: Doc, ts: object) -> Doc | None:
    found = messages(call, channel).get(ts)
    if found == GONE:
        return None
    return found


def need(call: Call, channel: Doc, ts: str, refuse: str = "message_not_found") -> Doc:
    message = find(call, channel, ts)
    if not message:
        # One that was deleted may have gone since the caller last looked.
        raise Refusal(
            refuse,
            why="harmless" if ts in messages(call, channel) and call.operation.write else None,
        )
    return message


def micros(ts: str) -> int:
    return int(ts.replace(".", ""))


def next_ts(call: Call, channel: Doc) -> str:
    """Now, or just after the last message if the clock has hardly moved."""
    kept = messages(call, channel)
    now = (call.now - _EPOCH) // timedelta(microseconds=1)
    last = kept.last_key()
    if last and 0 <= micros(last) - now < 10**6:
        now = micros(last) + 1
    while (ts := f"{now // 10**6:010}.{now % 10**6:06}") in kept:
        now += 1
    return ts


def content_of(given: Mapping[str, Any], files: list[Doc] | None = None) -> Doc:
    """The words of a post, checked."""
    if "markdown_text" in given and (given.get("text") or given.get("blocks")):
        raise Refusal("markdown_text_conflict")
    content = {
        key: given[key]
        for key in ("blocks", "attachments", "metadata", "username")
        if given.get(key)
    }
    content |= {"files": files} if files else {}
    content["text"] = (given.get("markdown_text") or given.get("text") or "")[:CUT_AT]
    if not (content["text"] or content.keys() & {"blocks", "attachments", "files"}):
        raise Refusal("no_text")
    for n, block in enumerate(content.get("blocks", ())):
        if not isinstance(block.get("type"), str):
            raise Refusal(
                "invalid_blocks", f"missing required field: type [json-pointer:/blocks/{n}]"
            )
        if block["type"] == "header" and len(markup_of({"blocks": block})) > HEADER_LENGTH:
            raise Refusal(
                "invalid_blocks",
                f"must be {HEADER_LENGTH} characters or fewer [json-pointer:/blocks/{n}/text]",
            )
    if len(markup_of({"blocks": content.get("blocks")})) > BLOCKS_LENGTH:
        raise Refusal("msg_blocks_too_long")
    return content


def send(
    call: Call,
    channel: Doc,
    given: Mapping[str, Any],
    booking: str | None = None,
    files: list[Doc] | None = None,
) -> Doc:
    """Post, in several messages if the text is long. Gives the last."""
    content = content_of(given, files)
    sent = []
    if given.get("link_names"):
        content["text"] = names_linked(call, content["text"])
    for part in [content["text"]] if "blocks" in content else _parts(content["text"]):
        message = keep(call, channel, ({} if sent else content) | {"text": part}, given)
        if sent:
            continues = item(channel, sent[0]["ts"])
        else:
            continues = None
        call.emit(said(call, channel, message, content, booking=booking, continues=continues))
        sent.append(message)
    preview(call, content, given)
    return sent[-1]


def whisper(call: Call, channel: Doc, user: str, given: Mapping[str, Any]) -> str:
    """Post an ephemeral message. No method reads it back, and it is kept only for its buttons."""
    root = root_of(call, channel, given.get("thread_ts"))
    ts = next_ts(call, channel)
    message = call["ephemeral"].put(
        item(channel, ts), content_of(given) | {"ts": ts, "thread_ts": root and root["ts"]}
    )
    messages(call, channel).put(ts, GONE)
    reader = actors(call, [user])
    call.emit(replace(said(call, channel, message), to=reader, readers=reader))
    return ts


def keep(call: Call, channel: Doc, content: Doc, given: Mapping[str, Any]) -> Doc:
    author = call["users"].need(me(call))
    message = {
        "type": "message",
        "user": author["id"],
        "ts": next_ts(call, channel),
        "team": team_id(call),
    } | content
    if author["is_bot"]:
        message |= {"bot_id": author["profile"]["bot_id"], "app_id": APP}
    root = root_of(call, channel, given.get("thread_ts"))
    if root:
        message |= {"thread_ts": root["ts"], "parent_user_id": root["user"]}
        message |= {"subtype": "thread_broadcast"} if given.get("reply_broadcast") else {}
        users = list(dict.fromkeys([*root.get("reply_users", ()), author["id"]]))
        thread = {
            "thread_ts": root["ts"],
            "reply_count": root.get("reply_count", 0) + 1,
            "reply_users": users,
        }
        thread |= {
            "reply_users_count": len(users),
            "latest_reply": max(message["ts"], root.get("latest_reply", "")),
        }
        messages(call, channel).update(root["ts"], **thread)
    return messages(call, channel).put(message["ts"], message)


def root_of(call: Call, channel: Doc, ts: str | None) -> Doc | None:
    """Slack posts to the conversation itself when `thread_ts` names no message."""
    if ts:
        parent = find(call, channel, ts)
    else:
        parent = None
    return parent and find(call, channel, parent.get("thread_ts", ts))


def addressed(call: Call, channel: Doc, content: Doc, thread_ts: str | None) -> tuple[str, ...]:
    if is_direct(channel):
        return actors(call, channel["members"], active=False)
    users = [user for user in mentioned(call, markup_of(content), channel) if user != me(call)]
    if not users and (root := root_of(call, channel, thread_ts)):
        users = [
            root["user"],
            *mentioned(call, markup_of(root), channel),
            *root.get("reply_users", ()),
        ]
    members = set(channel["members"])
    return actors(call, [user for user in users if user in members])


def said(call: Call, channel: Doc, message: Doc, whole: Doc | None = None, **more: Any) -> Said:
    """`whole` is the post of which the message is a part."""
    thread_ts = message.get("thread_ts")
    return Said(
        by=call.actor,
        item=item(channel, message["ts"]),
        where=channel["id"],
        text=plain(call, markup_of(message)),
        to=addressed(call, channel, whole or message, thread_ts),
        readers=actors(call, channel["members"]),
        place=None if is_direct(channel) else f"#{channel['name']}",
        thread=item(channel, thread_ts) if thread_ts and thread_ts != message["ts"] else None,
        buttons=tuple(buttons_in([message.get("blocks"), message.get("attachments")])),
        **more,
    )


def show(call: Call, channel: Doc, found: Iterable[Doc]) -> list[Doc]:
    """Every stored message in a response passes through here, since its words have then reached the caller."""
    shown = list(found)
    items = tuple(item(channel, one["ts"]) for one in shown if one.get("subtype") != "tombstone")
    if items:
        call.emit(Saw(by=call.actor, items=items))
    if call.arguments.get("include_all_metadata"):
        return shown
    return [
        one | {"metadata": {"event_type": one["metadata"].get("event_type")}}
        if "metadata" in one
        else one
        for one in shown
    ]


def _parts(text: str) -> Iterable[str]:
    while len(text) > SPLIT_AT:
        at = max(text.rfind(" ", 0, SPLIT_AT), text.rfind("\n", 0, SPLIT_AT)) + 1 or SPLIT_AT
        yield text[:at]
        text = text[at:]
    yield text
