"""Who is in a conversation, and the team with its channels."""

from typing import TypedDict

from minutehand.fake import Call, Refusal
from minutehand.fake.accounts import others
from minutehand.generated import teams as api
from minutehand.overrides.microsoft import store
from minutehand.overrides.microsoft.views import BotTeam, bot_team
from minutehand.overrides.teams.views import Member, show_member


class MembersPage(TypedDict):
    members: list[Member]


class TeamDetails(BotTeam):
    type: str
    channelCount: int
    memberCount: int


class ChannelInfo(TypedDict):
    id: str
    name: str | None


class ChannelList(TypedDict):
    conversations: list[ChannelInfo]


@api.get_members
def list_members(call: Call, req: api.GetMembersRequest) -> list[Member]:
    return [show_member(call, actor) for actor in _roster(call, req["conversationId"])]


@api.get_paged_members
def page_members(call: Call, req: api.GetPagedMembersRequest) -> MembersPage:
    page = call.page(_roster(call, req["conversationId"]))
    return {"members": [show_member(call, actor) for actor in page.items]}


@api.get_member
def get_member(call: Call, req: api.GetMemberRequest) -> Member:
    actor = store.need_actor(call, req["memberId"])
    if actor not in _roster(call, req["conversationId"]):
        raise Refusal("no_user")
    return show_member(call, actor)


@api.get_team
def get_team(call: Call, req: api.GetTeamRequest) -> TeamDetails:
    channels = _public_channels(call, req["teamId"])
    return {
        **bot_team(call),
        "type": "standard",
        "channelCount": len(channels),
        "memberCount": len(call["accounts"]),
    }


@api.get_channels
def list_channels(call: Call, req: api.GetChannelsRequest) -> ChannelList:
    return {"conversations": _public_channels(call, req["teamId"])}


def _roster(call: Call, conversation_id: str) -> tuple[str, ...]:
    """The actors in a conversation, without the bot."""
    key, _ = store.parse_bot_conversation_id(conversation_id)
    conversation = store.need_joined(call, key)
    return others(call, store.members_of(call, conversation))


def _public_channels(call: Call, team_id: str) -> list[ChannelInfo]:
    """List the team's channels. The General channel, whose id is the team's, has no name."""
    if team_id != store.channel_id(call):
        raise Refusal("not_found")
    channels: list[ChannelInfo] = []
    for conversation in store.conversations(call):
        if conversation["kind"] != "channel" or conversation.get("private"):
            continue
        name = None if conversation["id"] == team_id else conversation.get("name")
        channels.append({"id": conversation["id"], "name": name})
    return channels
