"""Channels and direct conversations."""

import re
from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call, Doc, How, Refusal
from minutehand.fake.documents import without
from minutehand.generated import slack as api
from minutehand.overrides.slack.store import (
    add_members,
    conversation,
    direct,
    direct_id,
    is_direct,
    kind_of,
    me,
    new_channel,
    seconds,
)


@api.conversations_open
def open_direct(call: Call, req: api.ConversationsOpenRequest) -> Doc:
    users = req.get("users", [])
    if not users and "channel" not in req:
        raise Refusal("users_list_not_supplied")
    if any(call["users"].need(user, "user_not_found")["deleted"] for user in users):
        raise Refusal("user_disabled")
    if users:
        key = direct_id(call, [me(call), *users])
    else:
        key = req.get("channel", "")
    if key in call["channels"]:
        was_open = {"no_op": True, "already_open": True}
    else:
        was_open = {}
    if req.get("prevent_creation") and not was_open:
        raise Refusal("channel_not_found", why="lookup")
    if users:
        channel = direct(call, users)
    else:
        channel = conversation(call, key)
    in_full = req.get("return_im") or not channel["is_im"]
    return was_open | {"channel": _shown(call, channel) if in_full else {"id": key}}


@api.conversations_list
@api.users_conversations
def list_conversations(call: Call, req: Any) -> Doc:
    kinds = set(req.get("types") or ["public_channel"])
    if kinds - {"public_channel", "private_channel", "mpim", "im"}:
        raise Refusal("invalid_types")
    mine = me(call)
    theirs = call.operation.id == api.users_conversations.id
    if theirs:
        member = call["users"].need(req.get("user", mine), "user_not_found")["id"]
    else:
        member = None
    found = (
        one
        for one in call["channels"]
        if kind_of(one) in kinds
        and (not one["is_private"] or mine in one["members"])
        and (not member or member in one["members"])
        and not (one["is_archived"] and req.get("exclude_archived"))
    )
    return {"channels": [_shown(call, one) for one in call.page(found).items]}


@api.conversations_info
def info(call: Call, req: api.ConversationsInfoRequest) -> api.ConversationsInfoResponse:
    return {"channel": _shown(call, conversation(call, req["channel"]))}


@api.conversations_members
def members(call: Call, req: api.ConversationsMembersRequest) -> api.ConversationsMembersResponse:
    return {"members": call.page(conversation(call, req["channel"])["members"]).items}


@api.conversations_create
def create(call: Call, req: api.ConversationsCreateRequest) -> api.ConversationsCreateResponse:
    name = req.get("name")
    if not name:
        raise Refusal("invalid_name_required")
    if name != name.lower() or not re.fullmatch(r"[\w-]+", name):
        raise Refusal("invalid_name_specials")
    if call["channels"].find(name=name):
        raise Refusal("name_taken")
    return _changed(
        call,
        new_channel(call, name, [me(call)], req.get("is_private", False)),
        "created",
        name=name,
    )


@api.conversations_join
def join(call: Call, req: api.ConversationsJoinRequest) -> Any:
    channel = _shared(call, req, member=False)
    if me(call) in channel["members"]:
        warning = {
            "warning": "already_in_channel",
            "response_metadata": {"warnings": ["already_in_channel"]},
        }
        return {"channel": _shown(call, channel)} | warning
    return _changed(call, add_members(call, channel, [me(call)]), joined=[me(call)])


@api.conversations_invite
def invite(call: Call, req: api.ConversationsInviteRequest) -> Any:
    channel = _shared(call, req)
    users = [call["users"].need(user, "user_not_found")["id"] for user in req["users"]]
    if me(call) in users:
        raise Refusal("cant_invite_self", why="harmless")
    if set(users) <= set(channel["members"]):
        raise Refusal("already_in_channel")
    return _changed(call, add_members(call, channel, users), joined=users)


@api.conversations_leave
@api.conversations_kick
def remove_member(call: Call, req: Any) -> Doc:
    kick = call.operation.id == api.conversations_kick.id
    channel = _shared(call, req, member=kick)
    if kick:
        user = call["users"].need(req["user"], "user_not_found")["id"]
    else:
        user = me(call)
    if kick and user == me(call):
        raise Refusal("cant_kick_self")
    if channel["is_general"]:
        raise Refusal("cant_kick_from_general" if kick else "cant_leave_general")
    if user not in channel["members"]:
        if kick:
            raise Refusal("not_in_channel", why="harmless")
        return {"not_in_channel": True}
    left = [other for other in channel["members"] if other != user]
    _changed(call, call["channels"].update(channel["id"], members=left), left=[user])
    return {}


@api.conversations_archive
@api.conversations_unarchive
def archive(call: Call, req: Any) -> None:
    channel = _shared(call, req, live=False)
    archived = call.operation.id == api.conversations_archive.id
    if channel["is_archived"] == archived:
        raise Refusal("already_archived" if archived else "not_archived")
    if channel["is_general"]:
        raise Refusal("cant_archive_general")
    _changed(
        call, call["channels"].update(channel["id"], is_archived=archived), is_archived=archived
    )


@api.conversations_set_topic
@api.conversations_set_purpose
def describe(call: Call, req: Any) -> Any:
    channel = conversation(call, req["channel"], member=True, live=True)
    if call.operation.id == api.conversations_set_topic.id:
        field = "topic"
    else:
        field = "purpose"
    note = {"value": (value := req.get(field, "")), "creator": me(call), "last_set": seconds(call)}
    return _changed(
        call, call["channels"].update(channel["id"], **{field: note}), "updated", **{field: value}
    )


def _shared(call: Call, req: Mapping[str, Any], member: bool = True, live: bool = True) -> Doc:
    channel = conversation(call, req["channel"], member, live)
    if is_direct(channel):
        raise Refusal("method_not_supported_for_channel_type")
    return channel


def _changed(call: Call, channel: Doc, how: How = "updated", **fields: Any) -> Any:
    call.changed(channel["id"], "channel", how, title=channel.get("name"), fields=fields)
    return {"channel": _shown(call, channel)}


def _shown(call: Call, channel: Doc) -> Doc:
    members = channel["members"]
    mine = me(call)
    shown = without(channel, "members")
    if channel["is_im"]:
        user = call["users"].need(next((one for one in members if one != mine), mine))
        return shown | {"user": user["id"], "is_user_deleted": user["deleted"], "priority": 0}
    return shown | {"is_member": mine in members, "num_members": len(members)}
