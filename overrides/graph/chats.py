"""Teams through Graph: the team, its channels, chats, and their members."""

import re

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.generated import graph as api
from minutehand.overrides.graph import views
from minutehand.overrides.graph.odata import Page, as_is, body_of, collection, entity, option
from minutehand.overrides.graph.store import owner
from minutehand.overrides.graph.views import CHAT_EXPANSIONS, Channel, Chat, Member
from minutehand.overrides.microsoft import store as tenant
from minutehand.overrides.microsoft.store import Conversation

_BOUND_USER = re.compile(r"users[/(]'?([^/')]+)")


@api.teams_team_list_team
def list_teams(call: Call, req: api.TeamsTeamListTeamRequest) -> Page[api.Team]:
    return collection(call, "team", [views.show_team(call)], as_is)


@api.users_list_joined_teams
def list_joined_teams(call: Call, req: api.UsersListJoinedTeamsRequest) -> Page[api.Team]:
    owner(call)  # It refuses a user who does not exist.
    return collection(call, "team", [views.show_team(call)], as_is)


@api.teams_team_get_team
def get_team(call: Call, req: api.TeamsTeamGetTeamRequest) -> api.Team:
    need_conversation(call)
    return entity(call, "team", views.show_team(call), as_is)


@api.teams_list_channels
def list_channels(call: Call, req: api.TeamsListChannelsRequest) -> Page[Channel]:
    need_conversation(call)
    channels = []
    for conversation in tenant.conversations(call):
        if conversation["kind"] != "channel":
            continue
        if not conversation.get("private") or may_read(call, conversation):
            channels.append(views.show_channel(conversation))
    return collection(call, "channel", channels, as_is)


@api.teams_get_channels
@api.teams_get_primary_channel
def get_channel(
    call: Call, req: api.TeamsGetChannelsRequest | api.TeamsGetPrimaryChannelRequest
) -> Channel:
    channel = need_conversation(call)
    return entity(call, "channel", views.show_channel(channel), as_is)


@api.teams_create_channels
def create_channel(call: Call, req: api.TeamsCreateChannelsRequest) -> Channel:
    need_conversation(call)
    body = body_of(call)
    name = body.get("displayName")
    if not name:
        raise Refusal("missing", "displayName: required")
    key = tenant.channel_id(call, name)
    if key in tenant.conversations(call):
        detail = "Channel name already existed, please use other name."
        raise Refusal("invalid", detail, why="harmless")
    private = body.get("membershipType", "standard").lower() != "standard"
    members = []
    if private:
        members = [call.actor, *_named_members(call, body)]
    topic = body.get("description")
    channel = tenant.open_conversation(
        call, key, "channel", members, name=name, topic=topic, private=private
    )
    call.changed(key, "channel", "created", title=name)
    return entity(call, "channel", views.show_channel(channel), as_is)


@api.teams_list_members
def list_team_members(call: Call, req: api.TeamsListMembersRequest) -> Page[Member]:
    """List everybody, even if the General channel names only some."""
    general = need_conversation(call)
    return _list_members(call, {**general, "members": []})


@api.teams_channels_list_members
@api.chats_list_members
def list_members(
    call: Call, req: api.TeamsChannelsListMembersRequest | api.ChatsListMembersRequest
) -> Page[Member]:
    return _list_members(call, need_conversation(call))


@api.chats_chat_list_chat
@api.users_list_chats
def list_chats(
    call: Call, req: api.ChatsChatListChatRequest | api.UsersListChatsRequest
) -> Page[Chat]:
    actor = owner(call)
    chats = []
    for conversation in tenant.conversations(call):
        if conversation["kind"] != "channel" and actor in conversation["members"]:
            chats.append(views.show_chat(conversation))
    return collection(call, "chat", chats, views.expand_chat, CHAT_EXPANSIONS)


@api.chats_chat_get_chat
def get_chat(call: Call, req: api.ChatsChatGetChatRequest) -> Chat:
    chat = views.show_chat(need_conversation(call))
    return entity(call, "chat", chat, views.expand_chat, CHAT_EXPANSIONS)


@api.chats_chat_create_chat
def create_chat(call: Call, req: api.ChatsChatCreateChatRequest) -> Chat:
    body = body_of(call)
    members = _named_members(call, body)
    kind = body.get("chatType", "").lower()
    if call.actor not in members and not tenant.is_app_only(call):
        detail = "The caller must be one of the members specified in request body."
        raise Refusal("BadRequest", detail, why="schema")
    if kind == "oneonone" and len(members) == 2:
        chat = tenant.direct_chat(call, *members)
    elif kind == "group" and len(members) >= 2:
        key = f"19:{call.new_id('', 32, '0123456789abcdef')}@thread.v2"
        chat = tenant.open_conversation(call, key, "group", members, topic=body.get("topic"))
    else:
        detail = "A 'oneOnOne' chat requires 2 members, and a 'group' chat at least 2."
        raise Refusal("invalid", detail)
    return entity(call, "chat", views.show_chat(chat), as_is)


def need_conversation(call: Call) -> Conversation:
    """Find the chat or channel in the path. A team alone stands for its General channel."""
    path = call.params
    key = path.get("chat-id") or path.get("channel-id") or tenant.channel_id(call)
    conversation = tenant.conversations(call).get(key)
    team_id = None
    if conversation and conversation["kind"] == "channel":
        team_id = tenant.team(call)["id"]
    if not conversation or path.get("team-id") != team_id:
        raise Refusal("not_found", "No such team, channel or chat.")
    return conversation


def may_read(call: Call, conversation: Conversation) -> bool:
    """Whether the caller is a member, or an application, which may read all."""
    return tenant.is_app_only(call) or call.actor in tenant.members_of(call, conversation)


def _list_members(call: Call, conversation: Conversation) -> Page[Member]:
    members = views.show_members(call, conversation)
    filter_text = option(call, "filter") or ""
    if "aadUserConversationMember" in filter_text:
        raise NotModelled("A filter on a member's `userId` or `email` is not modelled.")
    return collection(call, "conversationMember", members, as_is)


def _named_members(call: Call, body: Doc) -> list[str]:
    """The actors whom a body's `members` bind, each once."""
    actors = []
    for member in body.get("members", ()):
        bound = _BOUND_USER.search(str(member.get("user@odata.bind")))
        if bound:
            actors.append(owner(call, bound[1]))
    return list(dict.fromkeys(actors))
