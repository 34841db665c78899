"""Stored users, conversations and messages as the API shows them. Slack's own "views" are in `modals`."""

from collections.abc import Iterable
from typing import NotRequired
from zoneinfo import ZoneInfo

from minutehand.fake import Call
from minutehand.fake.documents import extended, without
from minutehand.generated import slack as api
from minutehand.model.acts import Saw
from minutehand.overrides.slack import store
from minutehand.overrides.slack.store import Channel, Message, User, item_of, me


class ShownChannel(api.ObjsConversation):
    """A conversation, with the fields that depend on who asks."""

    is_member: NotRequired[bool]
    num_members: NotRequired[int]
    user: NotRequired[str]
    is_user_deleted: NotRequired[bool]
    priority: NotRequired[int]


def show_user(call: Call, user: User) -> api.ObjsUser:
    offset = call.now.astimezone(ZoneInfo(user["tz"])).utcoffset()
    offset_seconds = int(offset.total_seconds()) if offset else 0
    return extended(without(user, "actor"), {"tz_offset": offset_seconds})


def show_channel(call: Call, channel: Channel) -> ShownChannel:
    members = channel["members"]
    caller = me(call)
    fields = without(channel, "members")
    if not channel["is_im"]:
        return extended(fields, {"is_member": caller in members, "num_members": len(members)})
    others = [member for member in members if member != caller]
    user = store.users(call).need(others[0] if others else caller)
    return extended(fields, {"user": user["id"], "is_user_deleted": user["deleted"], "priority": 0})


def show_messages(call: Call, channel: Channel, messages: Iterable[Message]) -> list[Message]:
    """Show stored messages, and note that their words have reached the caller. Every read passes through here."""
    shown = list(messages)
    readable = [message for message in shown if message.get("subtype") != "tombstone"]
    if readable:
        items = tuple(item_of(channel, message["ts"]) for message in readable)
        call.emit(Saw(by=call.actor, items=items))
    if call.arguments.get("include_all_metadata"):
        return shown
    for position, message in enumerate(shown):
        if "metadata" in message:
            event_type = message["metadata"].get("event_type")
            shown[position] = {**message, "metadata": {"event_type": event_type}}
    return shown
