"""Reactions and pins on messages."""

from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.documents import without
from minutehand.generated import slack as api
from minutehand.overrides.slack.messages import find, item, messages, need, show
from minutehand.overrides.slack.store import conversation, me, seconds


@api.reactions_add
@api.reactions_remove
def react(call: Call, req: Mapping[str, Any]) -> None:
    channel = conversation(call, req["channel"], member=True, live=True)
    name = req["name"]
    message = need(call, channel, req["timestamp"])
    adds = call.operation.id == api.reactions_add.id
    if name != name.strip(": "):
        raise Refusal("invalid_name")
    by_name = {one["name"]: one["users"] for one in message.get("reactions", ())}
    users = by_name.get(name, [])
    if (me(call) in users) == adds:
        raise Refusal("already_reacted" if adds else "no_reaction")
    if adds:
        by_name[name] = [*users, me(call)]
    else:
        by_name[name] = [user for user in users if user != me(call)]
    listed = [
        {"name": name, "users": users, "count": len(users)}
        for name, users in by_name.items()
        if users
    ]
    rest = without(message, "reactions")
    messages(call, channel).put(message["ts"], rest | {"reactions": listed} if listed else rest)
    key = item(channel, message["ts"])
    how = "created" if adds else "deleted"
    call.changed(key, "reaction", how, fields={"name": name})


@api.reactions_get
def reactions(call: Call, req: api.ReactionsGetRequest) -> Doc:
    channel = conversation(call, req["channel"], member=True)
    [message] = show(call, channel, [need(call, channel, req["timestamp"])])
    return {"type": "message", "channel": channel["id"], "message": message}


@api.pins_add
def pin(call: Call, req: api.PinsAddRequest) -> None:
    channel = conversation(call, req["channel"], member=True, live=True)
    ts = need(call, channel, req["timestamp"])["ts"]
    pins = call[f"pins/{channel['id']}"]
    if ts in pins:
        raise Refusal("already_pinned")
    pins.put(
        ts,
        {
            "type": "message",
            "channel": channel["id"],
            "created": seconds(call),
            "created_by": me(call),
        },
    )
    call.changed(item(channel, ts), "pin", "created")


@api.pins_remove
def unpin(call: Call, req: api.PinsRemoveRequest) -> None:
    channel = conversation(call, req["channel"], member=True, live=True)
    ts = need(call, channel, req["timestamp"])["ts"]
    pins = call[f"pins/{channel['id']}"]
    pins.need(ts, "no_pin")
    pins.delete(ts)
    call.changed(item(channel, ts), "pin", "deleted")


@api.pins_list
def list_pins(call: Call, req: api.PinsListRequest) -> Doc:
    channel = conversation(call, req["channel"], member=True)
    pins = call[f"pins/{channel['id']}"]
    pinned = filter(None, (find(call, channel, ts) for ts in reversed(pins.keys())))
    return {
        "items": [
            pins.need(message["ts"]) | {"message": message}
            for message in show(call, channel, pinned)
        ]
    }
