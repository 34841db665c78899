"""Messages that Slack posts later."""

from datetime import UTC, datetime, timedelta
from typing import NotRequired, TypedDict

from minutehand.fake import Call, Collection, Doc, Refusal, on_timer
from minutehand.generated import slack as api
from minutehand.model.acts import Booked, Unbooked
from minutehand.overrides.slack import store
from minutehand.overrides.slack.messages import addressees, content_of, send
from minutehand.overrides.slack.store import Channel, destination, me, seconds, slack_id
from minutehand.overrides.slack.text import markup_of, plain_text

FURTHEST = timedelta(days=120)
LAST_CANCEL_SECONDS = 60
MOST_IN_WINDOW = 30
WINDOW_SECONDS = 300
_POST_OPTIONS = ("thread_ts", "reply_broadcast", "link_names", "unfurl_links", "unfurl_media")


class Booking(TypedDict):
    """A scheduled message, as it is stored and listed."""

    id: str
    channel_id: str
    post_at: int
    date_created: int
    text: str
    cancelled: NotRequired[bool]


class ListResponse(api.ChatScheduledMessagesListResponse):
    scheduled_messages: list[Booking]


@api.chat_schedule_message
def schedule(call: Call, req: api.ChatScheduleMessageRequest) -> api.ChatScheduleMessageResponse:
    channel = destination(call, req["channel"])
    content = content_of(req)
    post_at = int(req["post_at"])
    _check_time(call, channel, post_at)

    key = slack_id("Q", len(_bookings(call)))
    booking: Booking = {
        "id": key,
        "channel_id": channel["id"],
        "post_at": post_at,
        "date_created": seconds(call),
        "text": content["text"],
    }
    _bookings(call).put(key, booking)
    due = datetime.fromtimestamp(post_at, UTC)
    # Slack accepts a message with metadata and never posts it, which it acknowledges as a bug.
    if "metadata" not in content:
        options = {name: req.get(name) for name in _POST_OPTIONS}
        post = {**content, **options}
        call.book(key, due, "post_scheduled", id=key, channel=channel["id"], post=post)
    to = addressees(call, channel, content, req.get("thread_ts"))
    text = plain_text(call, markup_of(content))
    call.emit(Booked(by=call.actor, item=key, due=due, text=text, to=to))
    return {
        "channel": channel["id"],
        "scheduled_message_id": key,
        "post_at": post_at,
        "message": {**content, "type": "delayed_message", "user": me(call)},
    }


@on_timer("post_scheduled")
def post_scheduled(call: Call, timer: Doc) -> None:
    channel = destination(call, timer["channel"])
    send(call, channel, timer["post"], booking=timer["id"])


@api.chat_scheduled_messages_list
def list_scheduled(call: Call, req: api.ChatScheduledMessagesListRequest) -> ListResponse:
    bookings = _pending(call)
    if "channel" in req:
        channel_id = _channel_id(call, req["channel"])
        bookings = [booking for booking in bookings if booking["channel_id"] == channel_id]
    try:
        oldest = float(req.get("oldest", 0))
        latest = float(req.get("latest", "inf"))
    except ValueError:
        raise Refusal("invalid", "`oldest` and `latest` are timestamps") from None
    bookings = [booking for booking in bookings if oldest <= booking["post_at"] <= latest]
    return {"scheduled_messages": call.page(bookings).items}


@api.chat_delete_scheduled_message
def cancel(call: Call, req: api.ChatDeleteScheduledMessageRequest) -> None:
    key = req["scheduled_message_id"]
    booking = _bookings(call).need(key, "invalid_scheduled_message_id")
    if _channel_id(call, req["channel"]) != booking["channel_id"]:
        raise Refusal("invalid_scheduled_message_id")
    seconds_left = booking["post_at"] - call.now.timestamp()
    if booking.get("cancelled") or seconds_left < LAST_CANCEL_SECONDS:
        raise Refusal("invalid_scheduled_message_id", why="harmless")
    _bookings(call).put(key, {**booking, "cancelled": True})
    call.cancel(key)
    call.emit(Unbooked(by=call.actor, item=key))


def _bookings(call: Call) -> Collection[Booking]:
    return call.collection("scheduled", Booking)


def _pending(call: Call) -> list[Booking]:
    now = seconds(call)
    ahead = [booking for booking in _bookings(call) if booking["post_at"] > now]
    return [booking for booking in ahead if not booking.get("cancelled")]


def _check_time(call: Call, channel: Channel, post_at: int) -> None:
    """Refuse a time that is past, too far ahead, or too crowded in this conversation."""
    if post_at <= seconds(call):
        raise Refusal("time_in_past")
    if post_at > seconds(call) + FURTHEST.total_seconds():
        raise Refusal("time_too_far")
    times = [post_at]
    for booking in _pending(call):
        if booking["channel_id"] == channel["id"]:
            times.append(booking["post_at"])
    times.sort()
    for first, last in zip(times, times[MOST_IN_WINDOW:], strict=False):
        if last - first < WINDOW_SECONDS:
            raise Refusal("restricted_too_many")


def _channel_id(call: Call, target: str) -> str:
    if target in store.channels(call):
        return target
    return destination(call, target)["id"]
