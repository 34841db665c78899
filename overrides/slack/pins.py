"""Pinned messages."""

from minutehand.fake import Call, Refusal
from minutehand.generated import slack as api
from minutehand.overrides.slack import store
from minutehand.overrides.slack.store import Message, Pin, item_of, need_channel, need_message
from minutehand.overrides.slack.views import show_messages


class ShownPin(Pin):
    message: Message


class PinsResponse(api.PinsListResponse):
    items: list[ShownPin]


@api.pins_add
def add_pin(call: Call, req: api.PinsAddRequest) -> None:
    channel = need_channel(call, req["channel"], member=True, live=True)
    ts = need_message(call, channel, req["timestamp"])["ts"]
    pins = store.pins(call, channel)
    if ts in pins:
        raise Refusal("already_pinned")
    pin: Pin = {
        "type": "message",
        "channel": channel["id"],
        "created": store.seconds(call),
        "created_by": store.me(call),
    }
    pins.put(ts, pin)
    call.changed(item_of(channel, ts), "pin", "created")


@api.pins_remove
def remove_pin(call: Call, req: api.PinsRemoveRequest) -> None:
    channel = need_channel(call, req["channel"], member=True, live=True)
    ts = need_message(call, channel, req["timestamp"])["ts"]
    pins = store.pins(call, channel)
    if ts not in pins:
        raise Refusal("no_pin")
    pins.delete(ts)
    call.changed(item_of(channel, ts), "pin", "deleted")


@api.pins_list
def list_pins(call: Call, req: api.PinsListRequest) -> PinsResponse:
    channel = need_channel(call, req["channel"], member=True)
    pins = store.pins(call, channel)
    pinned = store.messages_at(call, channel, reversed(pins.keys()))
    items: list[ShownPin] = []
    for message in show_messages(call, channel, pinned):
        items.append({**pins.need(message["ts"]), "message": message})
    return {"items": items}
