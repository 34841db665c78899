"""Teams through Graph: the team, its channels, chats, and their messages."""

import re
from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.accounts import account
from minutehand.fake.documents import public
from minutehand.fake.jwt import encoded
from minutehand.generated import graph as api
from minutehand.overrides.graph.odata import body_of, collection, entity, expands, item_body, option
from minutehand.overrides.graph.users import owner
from minutehand.overrides.microsoft import conversations
from minutehand.overrides.microsoft.store import TENANT, is_app_only, user_id

_CHAT_PARTS = ("members", "lastmessagepreview")


@api.teams_team_list_team
@api.users_list_joined_teams
def list_teams(call: Call, req: Mapping[str, Any]) -> Doc:
    if "user-id" in req:
        owner(call)
    return collection(call, "team", [_team(call)])


@api.teams_team_get_team
def get_team(call: Call, req: api.TeamsTeamGetTeamRequest) -> Doc:
    _conversation(call)
    return entity(call, "team", _team(call))


@api.teams_list_channels
def list_channels(call: Call, req: api.TeamsListChannelsRequest) -> Doc:
    _conversation(call)
    listed = (one for one in call["conversations"] if one["kind"] == "channel")
    return collection(
        call,
        "channel",
        [_channel(one) for one in listed if not one.get("private") or _is_in(call, one)],
    )


@api.teams_get_channels
@api.teams_get_primary_channel
def get_channel(call: Call, req: Mapping[str, Any]) -> Doc:
    return entity(call, "channel", _channel(_conversation(call)))


@api.teams_create_channels
def create_channel(call: Call, req: api.TeamsCreateChannelsRequest) -> Doc:
    _conversation(call)
    body = body_of(call)
    name = body.get("displayName")
    if not name:
        raise Refusal("missing", "displayName: required")
    key = conversations.channel_id(call, name)
    if key in call["conversations"]:
        raise Refusal(
            "invalid", "Channel name already existed, please use other name.", why="harmless"
        )
    private = body.get("membershipType", "standard").lower() != "standard"
    if private:
        members = [call.actor, *_named(call, body)]
    else:
        members = []
    details = {"name": name, "topic": body.get("description"), "private": private}
    channel = conversations.open_conversation(call, key, "channel", members, **details)
    call.changed(key, "channel", "created", title=name)
    return entity(call, "channel", _channel(channel))


@api.teams_list_members
@api.teams_channels_list_members
@api.chats_list_members
def list_members(call: Call, req: Mapping[str, Any]) -> Doc:
    conversation = _conversation(call)
    everybody = "chat-id" not in req and "channel-id" not in req
    rows = _members(call, conversation | {"members": []} if everybody else conversation)
    if re.search(r"aadUserConversationMember", option(call, "filter") or ""):
        raise NotModelled("A filter on a member's `userId` or `email` is not modelled.")
    return collection(call, "conversationMember", rows)


@api.chats_chat_list_chat
@api.users_list_chats
def list_chats(call: Call, req: Mapping[str, Any]) -> Doc:
    actor = owner(call)
    chats = [
        one for one in call["conversations"] if one["kind"] != "channel" and actor in one["members"]
    ]
    return collection(
        call, "chat", map(_chat, chats), lambda chat: _expanded(call, chat), _CHAT_PARTS
    )


@api.chats_chat_get_chat
def get_chat(call: Call, req: api.ChatsChatGetChatRequest) -> Doc:
    return entity(
        call, "chat", _chat(_conversation(call)), lambda chat: _expanded(call, chat), _CHAT_PARTS
    )


@api.chats_chat_create_chat
def create_chat(call: Call, req: api.ChatsChatCreateChatRequest) -> Doc:
    body = body_of(call)
    members = _named(call, body)
    kind = body.get("chatType", "").lower()
    if call.actor not in members and not is_app_only(call):
        raise Refusal(
            "BadRequest",
            "The caller must be one of the members specified in request body.",
            why="schema",
        )
    if kind == "oneonone" and len(members) == 2:
        return entity(call, "chat", _chat(conversations.direct(call, *members)))
    if kind != "group" or len(members) < 2:
        raise Refusal(
            "invalid", "A 'oneOnOne' chat requires 2 members, and a 'group' chat at least 2."
        )
    key = f"19:{call.new_id('', 32, '0123456789abcdef')}@thread.v2"
    return entity(
        call,
        "chat",
        _chat(
            conversations.open_conversation(call, key, "group", members, topic=body.get("topic"))
        ),
    )


@api.chats_list_messages
@api.teams_channels_list_messages
@api.teams_channels_messages_list_replies
def list_messages(call: Call, req: Mapping[str, Any]) -> Doc:
    """Newest first. A channel lists only the starts of its threads."""
    kept = conversations.messages(call, conversation := _joined(call))
    in_chat = "chat-id" in req
    if not in_chat and (option(call, "filter") or option(call, "orderby")):
        raise Refusal("bad_query", "A channel's messages support only $top and $expand.")
    root = req.get("chatMessage-id")
    if root:
        rows = [kept.need(key) for key in reversed(kept.need(root)["_replies"])]
    else:
        rows = [one for one in kept if not one["replyToId"]]
        rows.sort(key=lambda one: int((one["_replies"] or [one["id"]])[-1]), reverse=True)
    expand = () if in_chat or root else ("replies",)
    return collection(
        call, "chatMessage", rows, lambda one: _message(call, conversation, one), expand
    )


@api.chats_get_messages
@api.teams_channels_get_messages
@api.teams_channels_messages_get_replies
def get_message(call: Call, req: Mapping[str, Any]) -> Doc:
    message = conversations.messages(call, conversation := _joined(call)).need(_key(req))
    return entity(call, "chatMessage", message, lambda one: _message(call, conversation, one))


@api.chats_create_messages
@api.teams_channels_create_messages
@api.teams_channels_messages_create_replies
def send(call: Call, req: Mapping[str, Any]) -> Doc:
    if is_app_only(call):
        raise Refusal("app_only")
    message = conversations.post(
        call, _joined(call), _content(call), call.params.get("chatMessage-id")
    )
    return entity(call, "chatMessage", message)


@api.chats_update_messages
@api.teams_channels_update_messages
@api.teams_channels_messages_update_replies
def edit(call: Call, req: Mapping[str, Any]) -> None:
    call.status = 204
    conversations.change(call, _joined(call), _key(req), _content(call))


@api.chats_chat_messages_chat_message_soft_delete
@api.teams_team_channels_channel_messages_chat_message_soft_delete
def delete(call: Call, req: Mapping[str, Any]) -> None:
    conversations.change(call, _joined(call), _key(req), None)


def _key(req: Mapping[str, Any]) -> str:
    return req.get("chatMessage-id1") or req["chatMessage-id"]


def _conversation(call: Call) -> Doc:
    given = call.params
    conversation = call["conversations"].get(
        given.get("chat-id") or given.get("channel-id") or conversations.channel_id(call)
    )
    if conversation and conversation["kind"] == "channel":
        team = conversations.team(call)["id"]
    else:
        team = None
    if not conversation or given.get("team-id") != team:
        raise Refusal("not_found", "No such team, channel or chat.")
    return conversation


def _is_in(call: Call, conversation: Doc) -> bool:
    """An application may read all."""
    return is_app_only(call) or call.actor in conversations.members_of(call, conversation)


def _joined(call: Call) -> Doc:
    if not _is_in(call, conversation := _conversation(call)):
        raise Refusal("not_a_member")
    return conversation


def _named(call: Call, body: Doc) -> list[str]:
    bound = (
        re.search(r"users[/(]'?([^/')]+)", str(one.get("user@odata.bind")))
        for one in body.get("members", ())
    )
    return list(dict.fromkeys(owner(call, found[1]) for found in bound if found))


def _content(call: Call) -> Doc:
    body = body_of(call)
    content = {"body": item_body(body.get("body")), "subject": body.get("subject")}
    content |= {name: body.get(name, []) for name in ("attachments", "mentions")}
    if not content["body"]["content"]:
        raise Refusal("invalid", "Missing body content")
    for one in content["mentions"]:
        if not one.get("mentionText"):
            raise Refusal("missing", "mentionText: required")
    return content | {"importance": body.get("importance", "normal").lower()}


def _message(call: Call, conversation: Doc, message: Doc) -> Doc:
    kept = conversations.messages(call, conversation)
    if option(call, "expand"):
        replies = [kept.need(key) for key in reversed(message["_replies"])]
    else:
        replies = []
    if "body" in (option(call, "select") or "body").lower():
        call.saw(*(conversations.item(conversation, one["id"]) for one in (message, *replies)))
    return public(message) | (
        {"replies": list(map(public, replies))} if option(call, "expand") else {}
    )


def _team(call: Call) -> Doc:
    team = conversations.team(call)
    return {
        "id": team["id"],
        "displayName": team["name"],
        "description": None,
        "isArchived": False,
        "tenantId": TENANT,
    }


def _channel(channel: Doc) -> Doc:
    shown = {
        "id": channel["id"],
        "displayName": channel["name"],
        "description": channel.get("topic") or None,
    }
    shown |= {
        "membershipType": "private" if channel.get("private") else "standard",
        "tenantId": TENANT,
    }
    return shown | {
        "createdDateTime": channel["created"],
        "isArchived": bool(channel.get("archived")),
    }


def _chat(chat: Doc) -> Doc:
    shown = {
        "id": chat["id"],
        "chatType": chat["kind"],
        "topic": chat.get("topic"),
        "tenantId": TENANT,
    }
    return shown | dict.fromkeys(("createdDateTime", "lastUpdatedDateTime"), chat["created"])


def _expanded(call: Call, chat: Doc) -> Doc:
    if not expands(call, *_CHAT_PARTS):
        return chat
    kept = conversations.messages(call, conversation := call["conversations"].need(chat["id"]))
    if option(call, "expand").strip().lower() == "members":
        return chat | {"members": _members(call, conversation)}
    last = kept.get(kept.last_key())
    if last:
        call.saw(conversations.item(conversation, last["id"]))
    return chat | {
        "lastMessagePreview": last
        and {key: last[key] for key in ("id", "createdDateTime", "body", "from")}
    }


def _members(call: Call, conversation: Doc) -> list[Doc]:
    def member(actor: str) -> Doc:
        known = account(call, actor)
        key = user_id(call, actor)
        if known["guest"]:
            roles = ["guest"]
        elif conversation["kind"] == "channel":
            roles = []
        else:
            roles = ["owner"]
        shown = {
            "@odata.type": "#microsoft.graph.aadUserConversationMember",
            "roles": roles,
            "tenantId": TENANT,
        }
        shown |= {"id": encoded(f"{conversation['id']}##{key}".encode()), "userId": key}
        return shown | {"displayName": known["name"], "email": known["email"]}

    return list(map(member, conversations.members_of(call, conversation)))
