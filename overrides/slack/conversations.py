"""Channels and direct conversations."""

import re
from collections.abc import Iterable, Iterator
from typing import NotRequired

from minutehand.fake import Call, Doc, How, Refusal
from minutehand.generated import slack as api
from minutehand.overrides.slack import store
from minutehand.overrides.slack.store import Channel, Note, me, need_channel, need_user
from minutehand.overrides.slack.views import ShownChannel, show_channel

_KINDS = {"public_channel", "private_channel", "mpim", "im"}


class OpenResponse(api.ConversationsOpenResponse):
    no_op: NotRequired[bool]
    already_open: NotRequired[bool]


@api.conversations_open
def open_direct(call: Call, req: api.ConversationsOpenRequest) -> OpenResponse:
    users = req.get("users", [])
    if not users and "channel" not in req:
        raise Refusal("users_list_not_supplied")
    for user in users:
        if need_user(call, user)["deleted"]:
            raise Refusal("user_disabled")
    if users:
        key = store.direct_id(call, [me(call), *users])
    else:
        key = req.get("channel", "")

    answer: OpenResponse = {}
    if key in store.channels(call):
        answer = {"no_op": True, "already_open": True}
    elif req.get("prevent_creation"):
        raise Refusal("channel_not_found", why="lookup")
    if users:
        channel = store.open_direct(call, users)
    else:
        channel = need_channel(call, key)
    if channel["is_im"] and not req.get("return_im"):
        answer["channel"] = {"id": key}
    else:
        answer["channel"] = show_channel(call, channel)
    return answer


@api.conversations_list
def list_channels(call: Call, req: api.ConversationsListRequest) -> api.ConversationsListResponse:
    kinds = _asked_kinds(req.get("types"))
    visible = _visible_channels(call, kinds, req.get("exclude_archived", False))
    return {"channels": _show_page(call, visible)}


@api.users_conversations
def list_channels_of_user(
    call: Call, req: api.UsersConversationsRequest
) -> api.UsersConversationsResponse:
    kinds = _asked_kinds(req.get("types"))
    user = need_user(call, req.get("user", me(call)))
    visible = _visible_channels(call, kinds, req.get("exclude_archived", False))
    joined = (channel for channel in visible if user["id"] in channel["members"])
    return {"channels": _show_page(call, joined)}


@api.conversations_info
def get_channel(call: Call, req: api.ConversationsInfoRequest) -> api.ConversationsInfoResponse:
    channel = need_channel(call, req["channel"])
    return {"channel": show_channel(call, channel)}


@api.conversations_members
def list_members(
    call: Call, req: api.ConversationsMembersRequest
) -> api.ConversationsMembersResponse:
    channel = need_channel(call, req["channel"])
    return {"members": call.page(channel["members"]).items}


@api.conversations_create
def create(call: Call, req: api.ConversationsCreateRequest) -> api.ConversationsCreateResponse:
    name = req.get("name")
    if not name:
        raise Refusal("invalid_name_required")
    if name != name.lower() or not re.fullmatch(r"[\w-]+", name):
        raise Refusal("invalid_name_specials")
    if store.channels(call).find(name=name):
        raise Refusal("name_taken")
    channel = store.new_channel(call, name, [me(call)], req.get("is_private", False))
    store.save_channel(call, channel)
    _emit_change(call, channel, {"name": name}, "created")
    return {"channel": show_channel(call, channel)}


@api.conversations_join
def join(call: Call, req: api.ConversationsJoinRequest) -> api.ConversationsJoinResponse:
    channel = _need_shared(call, req["channel"], member=False)
    if me(call) in channel["members"]:
        return {
            "channel": show_channel(call, channel),
            "warning": "already_in_channel",
            "response_metadata": {"warnings": ["already_in_channel"]},
        }
    channel = store.add_members(call, channel, [me(call)])
    _emit_change(call, channel, {"joined": [me(call)]})
    return {"channel": show_channel(call, channel)}


@api.conversations_invite
def invite(call: Call, req: api.ConversationsInviteRequest) -> api.ConversationsInviteResponse:
    channel = _need_shared(call, req["channel"])
    users = [need_user(call, user)["id"] for user in req["users"]]
    if me(call) in users:
        raise Refusal("cant_invite_self", why="harmless")
    if set(users) <= set(channel["members"]):
        raise Refusal("already_in_channel")
    channel = store.add_members(call, channel, users)
    _emit_change(call, channel, {"joined": users})
    return {"channel": show_channel(call, channel)}


@api.conversations_leave
def leave(call: Call, req: api.ConversationsLeaveRequest) -> api.ConversationsLeaveResponse:
    channel = _need_shared(call, req["channel"], member=False)
    if channel.get("is_general"):
        raise Refusal("cant_leave_general")
    if me(call) not in channel["members"]:
        return {"not_in_channel": True}
    _remove_member(call, channel, me(call))
    return {}


@api.conversations_kick
def kick(call: Call, req: api.ConversationsKickRequest) -> api.ConversationsKickResponse:
    channel = _need_shared(call, req["channel"])
    user = need_user(call, req["user"])["id"]
    if user == me(call):
        raise Refusal("cant_kick_self")
    if channel.get("is_general"):
        raise Refusal("cant_kick_from_general")
    if user not in channel["members"]:
        raise Refusal("not_in_channel", why="harmless")
    _remove_member(call, channel, user)
    return {}


@api.conversations_archive
def archive(call: Call, req: api.ConversationsArchiveRequest) -> None:
    channel = _need_shared(call, req["channel"], live=False)
    if channel["is_archived"]:
        raise Refusal("already_archived")
    _set_archived(call, channel, True)


@api.conversations_unarchive
def unarchive(call: Call, req: api.ConversationsUnarchiveRequest) -> None:
    channel = _need_shared(call, req["channel"], live=False)
    if not channel["is_archived"]:
        raise Refusal("not_archived")
    _set_archived(call, channel, False)


@api.conversations_set_topic
def set_topic(
    call: Call, req: api.ConversationsSetTopicRequest
) -> api.ConversationsSetTopicResponse:
    channel = need_channel(call, req["channel"], member=True, live=True)
    topic = req.get("topic", "")
    channel = store.save_channel(call, {**channel, "topic": _note(call, topic)})
    _emit_change(call, channel, {"topic": topic})
    return {"channel": show_channel(call, channel)}


@api.conversations_set_purpose
def set_purpose(
    call: Call, req: api.ConversationsSetPurposeRequest
) -> api.ConversationsSetPurposeResponse:
    channel = need_channel(call, req["channel"], member=True, live=True)
    purpose = req.get("purpose", "")
    channel = store.save_channel(call, {**channel, "purpose": _note(call, purpose)})
    _emit_change(call, channel, {"purpose": purpose})
    return {"channel": show_channel(call, channel)}


def _asked_kinds(types: list[str] | None) -> set[str]:
    kinds = set(types or ["public_channel"])
    if not kinds <= _KINDS:
        raise Refusal("invalid_types")
    return kinds


def _visible_channels(call: Call, kinds: set[str], exclude_archived: bool) -> Iterator[Channel]:
    caller = me(call)
    for channel in store.channels(call):
        if channel["is_private"] and caller not in channel["members"]:
            continue
        if channel["is_archived"] and exclude_archived:
            continue
        if store.kind_of(channel) in kinds:
            yield channel


def _show_page(call: Call, channels: Iterable[Channel]) -> list[ShownChannel]:
    return [show_channel(call, channel) for channel in call.page(channels).items]


def _need_shared(call: Call, key: str, member: bool = True, live: bool = True) -> Channel:
    """Find a channel for a method that direct conversations do not have."""
    channel = need_channel(call, key, member, live)
    if store.is_direct(channel):
        raise Refusal("method_not_supported_for_channel_type")
    return channel


def _remove_member(call: Call, channel: Channel, user: str) -> None:
    members = [member for member in channel["members"] if member != user]
    store.save_channel(call, {**channel, "members": members})
    _emit_change(call, channel, {"left": [user]})


def _set_archived(call: Call, channel: Channel, archived: bool) -> None:
    if channel.get("is_general"):
        raise Refusal("cant_archive_general")
    store.save_channel(call, {**channel, "is_archived": archived})
    _emit_change(call, channel, {"is_archived": archived})


def _note(call: Call, value: str) -> Note:
    return {"value": value, "creator": me(call), "last_set": store.seconds(call)}


def _emit_change(call: Call, channel: Channel, fields: Doc, how: How = "updated") -> None:
    call.changed(channel["id"], "channel", how, title=channel.get("name"), fields=fields)
