"""Posting, editing and deleting, and incoming webhooks."""

from minutehand.fake import Call, Refusal, Response
from minutehand.fake.documents import public, without
from minutehand.generated import slack as api
from minutehand.overrides.slack import app, store
from minutehand.overrides.slack.messages import content_of, send, send_ephemeral
from minutehand.overrides.slack.store import (
    DOMAIN,
    Channel,
    Message,
    destination,
    item_of,
    me,
    need_channel,
    need_message,
)
from minutehand.overrides.slack.text import markup_of, plain_text


class UpdateResponse(api.ChatUpdateResponse):
    channel: str
    ts: str
    text: str
    message: Message


@api.chat_post_message
def post_message(call: Call, req: api.ChatPostMessageRequest) -> api.ChatPostMessageResponse:
    channel = destination(call, req["channel"])
    message = send(call, channel, req)
    return {"channel": channel["id"], "ts": message["ts"], "message": public(message)}


@api.chat_post_ephemeral
def post_ephemeral(call: Call, req: api.ChatPostEphemeralRequest) -> api.ChatPostEphemeralResponse:
    channel = destination(call, req["channel"])
    if req["user"] not in channel["members"]:
        raise Refusal("user_not_in_channel")
    return {"message_ts": send_ephemeral(call, channel, req["user"], req)}


@api.chat_update
def update_message(call: Call, req: api.ChatUpdateRequest) -> UpdateResponse:
    channel = need_channel(call, req["channel"])
    old = need_message(call, channel, req["ts"])
    if old["user"] != me(call):
        raise Refusal("cant_update_message")
    if channel["is_archived"]:
        raise Refusal("is_inactive")
    window = app.settings(call)["edit_window"]
    if window and call.now.timestamp() > float(old["ts"]) + window:
        raise Refusal("edit_window_closed")

    message = _edited(call, old, req)
    ts = message["ts"]
    store.messages(call, channel).put(ts, message)
    text = plain_text(call, markup_of(message))
    call.changed(item_of(channel, ts), "message", "updated", text=text)
    return {"channel": channel["id"], "ts": ts, "text": message["text"], "message": message}


@api.chat_delete
def delete_message(call: Call, req: api.ChatDeleteRequest) -> api.ChatDeleteResponse:
    ts = req["ts"]
    channel = need_channel(call, req["channel"])
    message = need_message(call, channel, ts)
    if message["user"] != me(call):
        is_deleted = message.get("subtype") == "tombstone"
        raise Refusal("cant_delete_message", why="harmless" if is_deleted else None)
    if message.get("reply_count"):
        store.messages(call, channel).put(ts, _tombstone(message))
    else:
        store.retire_ts(call, channel, ts)
        root = store.find_message(call, channel, message.get("thread_ts"))
        if root:
            _recount_replies(call, channel, root)
    call.changed(item_of(channel, ts), "message", "deleted")
    return {"channel": channel["id"], "ts": ts}


@api.chat_get_permalink
def get_permalink(call: Call, req: api.ChatGetPermalinkRequest) -> api.ChatGetPermalinkResponse:
    channel = need_channel(call, req["channel"])
    message = need_message(call, channel, req["message_ts"])
    digits = message["ts"].replace(".", "")
    link = f"https://{DOMAIN}.slack.com/archives/{channel['id']}/p{digits}"
    if "parent_user_id" in message:
        link += f"?thread_ts={message.get('thread_ts')}&cid={channel['id']}"
    return {"channel": channel["id"], "permalink": link}


@api.incoming_webhook
def incoming_webhook(call: Call, req: api.IncomingWebhookRequest) -> Response:
    """Post through a hook. A real one is tied to a channel when it is made. Here its address may end in a name."""
    post = req.get("payload", req)
    channels = store.channels(call)
    channel = channels.find(name=req["hook"])
    if not channel:
        call.effects.secrets.append(req["hook"])
        channel = channels.find(name=post.get("channel", "").removeprefix("#"))
    if not channel:
        channel = channels.find(is_general=True)
    assert channel
    if channel["is_archived"]:
        raise Refusal("plain", "channel_is_archived", status=410)
    try:
        send(call, channel, post)
    except Refusal as refusal:
        raise Refusal("plain", refusal.code) from None
    return Response(200, {"content-type": "text/plain"}, b"ok")


def _edited(call: Call, old: Message, req: api.ChatUpdateRequest) -> Message:
    """Apply an edit. New text takes the place of the old blocks, unless new blocks come with it."""
    if "text" in req or "markdown_text" in req:
        post = {**without(old, "text", "blocks"), **req}
    else:
        post = {**old, **req}
    content = content_of(post, old.get("files"))
    rest = old.copy()
    rest.pop("blocks", None)
    rest.pop("attachments", None)
    rest.pop("metadata", None)
    return {**rest, **content, "edited": {"user": me(call), "ts": store.now_ts(call)}}


def _tombstone(root: Message) -> Message:
    """What is left of a deleted message that has replies."""
    return {
        "type": root["type"],
        "ts": root["ts"],
        "thread_ts": root.get("thread_ts"),
        "reply_count": root.get("reply_count", 0),
        "reply_users": root.get("reply_users", []),
        "reply_users_count": root.get("reply_users_count", 0),
        "latest_reply": root.get("latest_reply", ""),
        "subtype": "tombstone",
        "user": "USLACKBOT",
        "text": "This message was deleted.",
    }


def _recount_replies(call: Call, channel: Channel, root: Message) -> None:
    messages = store.messages(call, channel)
    replies = [message for message in messages if store.is_reply_to(message, root)]
    users = list(dict.fromkeys(reply["user"] for reply in replies))
    counted: Message = {
        **root,
        "reply_count": len(replies),
        "reply_users": users,
        "reply_users_count": len(users),
        "latest_reply": max((reply["ts"] for reply in replies), default=root["ts"]),
    }
    messages.put(root["ts"], counted)
