# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class CreateConversationRequestMembers(TypedDict):
    id: str
    name: NotRequired[str | None]

class CreateConversationRequestChanneldataChannel(TypedDict):
    id: NotRequired[str | None]

class CreateConversationRequestChanneldata(TypedDict):
    channel: NotRequired[CreateConversationRequestChanneldataChannel | None]
    teamsChannelId: NotRequired[str | None]

class CreateConversationRequest(TypedDict):
    members: NotRequired[list[CreateConversationRequestMembers] | None]
    activity: NotRequired[dict[str, Any] | None]
    channelData: NotRequired[CreateConversationRequestChanneldata | None]

class SendToConversationRequestEntities(TypedDict):
    type: NotRequired[str | None]
    text: NotRequired[str | None]
    mentioned: NotRequired[CreateConversationRequestChanneldataChannel | None]

class SendToConversationRequestAttachments(TypedDict):
    contentType: NotRequired[str | None]
    name: NotRequired[str | None]

class SendToConversationRequest(TypedDict):
    type: NotRequired[str | None]
    text: NotRequired[str | None]
    summary: NotRequired[str | None]
    suggestedActions: NotRequired[dict[str, Any] | None]
    entities: NotRequired[list[SendToConversationRequestEntities] | None]
    attachments: NotRequired[list[SendToConversationRequestAttachments] | None]
    conversationId: str

class ReplyToActivityRequest(TypedDict):
    type: NotRequired[str | None]
    text: NotRequired[str | None]
    summary: NotRequired[str | None]
    suggestedActions: NotRequired[dict[str, Any] | None]
    entities: NotRequired[list[SendToConversationRequestEntities] | None]
    attachments: NotRequired[list[SendToConversationRequestAttachments] | None]
    conversationId: str
    activityId: str

type UpdateActivityRequest = ReplyToActivityRequest

class DeleteActivityRequest(TypedDict):
    conversationId: str
    activityId: str

class GetMembersRequest(TypedDict):
    conversationId: str

class GetMemberRequest(TypedDict):
    conversationId: str
    memberId: str

class GetPagedMembersRequest(TypedDict):
    conversationId: str
    pageSize: NotRequired[int]
    continuationToken: NotRequired[str]

class GetTeamRequest(TypedDict):
    teamId: str

type GetChannelsRequest = GetTeamRequest

class CreateConversationResponse(TypedDict, total=False):
    id: str | None

class SendToConversationResponse(TypedDict, total=False):
    id: str | None

class ReplyToActivityResponse(TypedDict, total=False):
    id: str | None

class UpdateActivityResponse(TypedDict, total=False):
    id: str | None

class Account(TypedDict, total=False):
    id: str | None
    name: str | None

class GetMemberResponse(TypedDict, total=False):
    id: str | None

class GetPagedMembersResponse(TypedDict, total=False):
    members: Sequence[Account | AnyDoc] | None

class GetTeamResponse(TypedDict, total=False):
    id: str | None

type DeleteActivityResponse = Any
type GetMembersResponse = Sequence[Account | AnyDoc]
type GetChannelsResponse = Any

create_conversation: Op[CreateConversationRequest]
send_to_conversation: Op[SendToConversationRequest]
reply_to_activity: Op[ReplyToActivityRequest]
update_activity: Op[UpdateActivityRequest]
delete_activity: Op[DeleteActivityRequest]
get_members: Op[GetMembersRequest]
get_member: Op[GetMemberRequest]
get_paged_members: Op[GetPagedMembersRequest]
get_team: Op[GetTeamRequest]
get_channels: Op[GetChannelsRequest]
