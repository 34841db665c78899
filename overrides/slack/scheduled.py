"""Messages that Slack posts later."""

from datetime import UTC, datetime

from minutehand.fake import Call, Doc, Refusal, on_timer
from minutehand.generated import slack as api
from minutehand.model.acts import Booked, Unbooked
from minutehand.overrides.slack.messages import addressed, content_of, send
from minutehand.overrides.slack.store import destination, me, seconds, slack_id
from minutehand.overrides.slack.text import markup_of, plain

FURTHEST = 120 * 86400
TOO_LATE_TO_CANCEL = 60
CROWD = 30
CROWD_WINDOW = 300


@api.chat_schedule_message
def schedule(call: Call, req: api.ChatScheduleMessageRequest) -> api.ChatScheduleMessageResponse:
    channel = destination(call, req["channel"])
    content = content_of(req)
    post_at = int(req["post_at"])
    if post_at <= seconds(call):
        raise Refusal("time_in_past")
    if post_at > seconds(call) + FURTHEST:
        raise Refusal("time_too_far")
    near = sorted(
        [post_at, *(one["post_at"] for one in _pending(call) if one["channel_id"] == channel["id"])]
    )
    if any(last - first < CROWD_WINDOW for first, last in zip(near, near[CROWD:], strict=False)):
        raise Refusal("restricted_too_many")
    key = slack_id("Q", len(call["scheduled"]))
    due = datetime.fromtimestamp(post_at, UTC)
    booking = {
        "id": key,
        "channel_id": channel["id"],
        "post_at": post_at,
        "date_created": seconds(call),
    }
    call["scheduled"].put(key, booking | {"text": content["text"]})
    # Slack accepts a message with metadata and never posts it, which it acknowledges as a bug.
    if "metadata" not in content:
        options = ("thread_ts", "reply_broadcast", "link_names", "unfurl_links", "unfurl_media")
        post = content | {name: req.get(name) for name in options}
        call.book(key, due, "post_scheduled", id=key, channel=channel["id"], post=post)
    to = addressed(call, channel, content, req.get("thread_ts"))
    call.emit(Booked(by=call.actor, item=key, due=due, text=plain(call, markup_of(content)), to=to))
    message = content | {"type": "delayed_message", "user": me(call)}
    return {
        "channel": channel["id"],
        "scheduled_message_id": key,
        "post_at": post_at,
        "message": message,
    }


@on_timer("post_scheduled")
def post_scheduled(call: Call, booking: Doc) -> None:
    send(call, destination(call, booking["channel"]), booking["post"], booking["id"])


@api.chat_scheduled_messages_list
def list_scheduled(call: Call, req: api.ChatScheduledMessagesListRequest) -> Doc:
    if "channel" in req:
        channel = _channel_id(call, req["channel"])
    else:
        channel = None
    try:
        oldest, latest = float(req.get("oldest", 0)), float(req.get("latest", "inf"))
    except ValueError:
        raise Refusal("invalid", "`oldest` and `latest` are timestamps") from None
    found = [
        one
        for one in _pending(call)
        if channel in (None, one["channel_id"]) and oldest <= one["post_at"] <= latest
    ]
    return {"scheduled_messages": call.page(found).items}


@api.chat_delete_scheduled_message
def cancel(call: Call, req: api.ChatDeleteScheduledMessageRequest) -> None:
    booking = call["scheduled"].need(req["scheduled_message_id"], "invalid_scheduled_message_id")
    if _channel_id(call, req["channel"]) != booking["channel_id"]:
        raise Refusal("invalid_scheduled_message_id")
    if booking.get("cancelled") or booking["post_at"] - call.now.timestamp() < TOO_LATE_TO_CANCEL:
        raise Refusal("invalid_scheduled_message_id", why="harmless")
    call["scheduled"].update(booking["id"], cancelled=True)
    call.cancel(booking["id"])
    call.emit(Unbooked(by=call.actor, item=booking["id"]))


def _pending(call: Call) -> list[Doc]:
    now = seconds(call)
    return [one for one in call["scheduled"] if one["post_at"] > now and not one.get("cancelled")]


def _channel_id(call: Call, given: str) -> str:
    if given in call["channels"]:
        return given
    return destination(call, given)["id"]
