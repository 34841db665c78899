"""Posting, editing and deleting, and incoming webhooks."""

from minutehand.fake import Call, Doc, Refusal, Response
from minutehand.fake.documents import without
from minutehand.generated import slack as api
from minutehand.overrides.slack.app import settings
from minutehand.overrides.slack.messages import (
    GONE,
    content_of,
    find,
    item,
    messages,
    need,
    send,
    whisper,
)
from minutehand.overrides.slack.store import DOMAIN, conversation, destination, me
from minutehand.overrides.slack.text import markup_of, plain


@api.chat_post_message
def post_message(call: Call, req: api.ChatPostMessageRequest) -> api.ChatPostMessageResponse:
    channel = destination(call, req["channel"])
    message = send(call, channel, req)
    return {"channel": channel["id"], "ts": message["ts"], "message": message}


@api.chat_post_ephemeral
def post_ephemeral(call: Call, req: api.ChatPostEphemeralRequest) -> api.ChatPostEphemeralResponse:
    channel = destination(call, req["channel"])
    if req["user"] not in channel["members"]:
        raise Refusal("user_not_in_channel")
    return {"message_ts": whisper(call, channel, req["user"], req)}


@api.chat_update
def update(call: Call, req: api.ChatUpdateRequest) -> Doc:
    channel = conversation(call, req["channel"])
    old = need(call, channel, req["ts"])
    if old["user"] != me(call):
        raise Refusal("cant_update_message")
    if channel["is_archived"]:
        raise Refusal("is_inactive")
    window = settings(call).get("edit_window")
    if window and call.now.timestamp() > float(old["ts"]) + window:
        raise Refusal("edit_window_closed")
    # New text takes the place of the old blocks, unless new blocks come with it.
    if req.keys() & {"text", "markdown_text"}:
        replaced = {"text", "blocks"}
    else:
        replaced = set()
    content = content_of(without(old, *replaced) | req, old.get("files"))
    kept = without(old, "blocks", "attachments", "metadata")
    message = kept | content | {"edited": {"user": me(call), "ts": f"{call.now.timestamp():.6f}"}}
    messages(call, channel).put(old["ts"], message)
    text = plain(call, markup_of(message))
    call.changed(item(channel, old["ts"]), "message", "updated", text=text)
    return {"channel": channel["id"], "ts": old["ts"], "text": message["text"], "message": message}


@api.chat_delete
def delete(call: Call, req: api.ChatDeleteRequest) -> api.ChatDeleteResponse:
    channel = conversation(call, req["channel"])
    message = need(call, channel, req["ts"])
    kept = messages(call, channel)
    if message["user"] != me(call):
        raise Refusal(
            "cant_delete_message", why="harmless" if message.get("subtype") == "tombstone" else None
        )
    if message.get("reply_count"):
        thread = {
            key: value
            for key, value in message.items()
            if "repl" in key or key in ("type", "ts", "thread_ts")
        }
        kept.put(
            req["ts"],
            thread
            | {"subtype": "tombstone", "user": "USLACKBOT", "text": "This message was deleted."},
        )
    else:
        kept.put(req["ts"], GONE)
        root = find(call, channel, message.get("thread_ts"))
        if root:
            left = [one for one in kept if one.get("thread_ts") == root["ts"] != one["ts"]]
            users = list(dict.fromkeys(one["user"] for one in left))
            counts = {
                "reply_count": len(left),
                "reply_users": users,
                "reply_users_count": len(users),
            }
            kept.update(
                root["ts"],
                **counts,
                latest_reply=max((one["ts"] for one in left), default=root["ts"]),
            )
    call.changed(item(channel, req["ts"]), "message", "deleted")
    return {"channel": channel["id"], "ts": req["ts"]}


@api.chat_get_permalink
def get_permalink(call: Call, req: api.ChatGetPermalinkRequest) -> api.ChatGetPermalinkResponse:
    channel = conversation(call, req["channel"])
    message = need(call, channel, req["message_ts"])
    link = f"https://{DOMAIN}.slack.com/archives/{channel['id']}/p{message['ts'].replace('.', '')}"
    if "parent_user_id" in message:
        within = f"?thread_ts={message['thread_ts']}&cid={channel['id']}"
    else:
        within = ""
    return {"channel": channel["id"], "permalink": link + within}


@api.incoming_webhook
def incoming_webhook(call: Call, req: api.IncomingWebhookRequest) -> Response:
    """A real hook is tied to a channel when it is made. Here the end of its address may name one."""
    given = req.get("payload", req)
    named = call["channels"].find(name=req["hook"])
    if not named:
        call.effects.secrets.append(req["hook"])
    channel = named or call["channels"].find(name=given.get("channel", "").removeprefix("#"))
    channel = channel or call["channels"].find(is_general=True)
    assert channel
    if channel["is_archived"]:
        raise Refusal("plain", "channel_is_archived", status=410)
    try:
        send(call, channel, given)
    except Refusal as refusal:
        raise Refusal("plain", refusal.code) from None
    return Response(200, {"content-type": "text/plain"}, b"ok")
