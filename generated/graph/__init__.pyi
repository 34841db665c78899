# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

ChatsChatListChatRequest = TypedDict(
    "ChatsChatListChatRequest",
    {
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$search": NotRequired[str],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

ChatsChatCreateChatRequestMembers = TypedDict(
    "ChatsChatCreateChatRequestMembers",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "displayName": NotRequired[str | None],
        "roles": NotRequired[list[str | None]],
        "visibleHistoryStartDateTime": NotRequired[str | None],
    },
)

ChatsChatCreateChatRequest = TypedDict(
    "ChatsChatCreateChatRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "chatType": NotRequired[str],
        "createdDateTime": NotRequired[str | None],
        "lastUpdatedDateTime": NotRequired[str | None],
        "members": NotRequired[list[ChatsChatCreateChatRequestMembers]],
        "onlineMeetingInfo": NotRequired[dict[str, Any] | None],
        "tenantId": NotRequired[str | None],
        "topic": NotRequired[str | None],
        "viewpoint": NotRequired[dict[str, Any] | None],
        "webUrl": NotRequired[str | None],
    },
)

ChatsChatGetChatRequest = TypedDict(
    "ChatsChatGetChatRequest",
    {
        "chat-id": str,
    },
)

ChatsListMembersRequest = TypedDict(
    "ChatsListMembersRequest",
    {
        "chat-id": str,
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$search": NotRequired[str],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

type ChatsListMessagesRequest = ChatsListMembersRequest

ChatsCreateMessagesRequestBody = TypedDict(
    "ChatsCreateMessagesRequestBody",
    {
        "@odata.type": NotRequired[str],
        "content": NotRequired[str | None],
        "contentType": NotRequired[dict[str, Any] | str | None],
    },
)

ChatsCreateMessagesRequest = TypedDict(
    "ChatsCreateMessagesRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "attachments": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[ChatsCreateMessagesRequestBody],
        "channelIdentity": NotRequired[dict[str, Any] | None],
        "chatId": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "deletedDateTime": NotRequired[str | None],
        "etag": NotRequired[str | None],
        "eventDetail": NotRequired[dict[str, Any] | None],
        "from": NotRequired[dict[str, Any] | None],
        "importance": NotRequired[str],
        "lastEditedDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "locale": NotRequired[str],
        "mentions": NotRequired[list[dict[str, Any] | None]],
        "messageType": NotRequired[str],
        "policyViolation": NotRequired[dict[str, Any] | None],
        "reactions": NotRequired[list[dict[str, Any] | None]],
        "replyToId": NotRequired[str | None],
        "subject": NotRequired[str | None],
        "summary": NotRequired[str | None],
        "webUrl": NotRequired[str | None],
        "chat-id": str,
    },
)

ChatsGetMessagesRequest = TypedDict(
    "ChatsGetMessagesRequest",
    {
        "chat-id": str,
        "chatMessage-id": str,
    },
)

ChatsUpdateMessagesRequest = TypedDict(
    "ChatsUpdateMessagesRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "attachments": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[ChatsCreateMessagesRequestBody],
        "channelIdentity": NotRequired[dict[str, Any] | None],
        "chatId": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "deletedDateTime": NotRequired[str | None],
        "etag": NotRequired[str | None],
        "eventDetail": NotRequired[dict[str, Any] | None],
        "from": NotRequired[dict[str, Any] | None],
        "importance": NotRequired[str],
        "lastEditedDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "locale": NotRequired[str],
        "mentions": NotRequired[list[dict[str, Any] | None]],
        "messageType": NotRequired[str],
        "policyViolation": NotRequired[dict[str, Any] | None],
        "reactions": NotRequired[list[dict[str, Any] | None]],
        "replyToId": NotRequired[str | None],
        "subject": NotRequired[str | None],
        "summary": NotRequired[str | None],
        "webUrl": NotRequired[str | None],
        "chat-id": str,
        "chatMessage-id": str,
    },
)

type ChatsChatMessagesChatMessageSoftDeleteRequest = ChatsGetMessagesRequest

SubscriptionsSubscriptionListSubscriptionRequest = TypedDict(
    "SubscriptionsSubscriptionListSubscriptionRequest",
    {
        "$search": NotRequired[str],
    },
)

SubscriptionsSubscriptionCreateSubscriptionRequest = TypedDict(
    "SubscriptionsSubscriptionCreateSubscriptionRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "applicationId": NotRequired[str | None],
        "changeType": NotRequired[str],
        "clientState": NotRequired[str | None],
        "creatorId": NotRequired[str | None],
        "encryptionCertificate": NotRequired[str | None],
        "encryptionCertificateId": NotRequired[str | None],
        "expirationDateTime": NotRequired[str],
        "includeResourceData": NotRequired[bool | None],
        "latestSupportedTlsVersion": NotRequired[str | None],
        "lifecycleNotificationUrl": NotRequired[str | None],
        "notificationQueryOptions": NotRequired[str | None],
        "notificationUrl": NotRequired[str],
        "notificationUrlAppId": NotRequired[str | None],
        "resource": NotRequired[str],
    },
)

SubscriptionsSubscriptionDeleteSubscriptionRequest = TypedDict(
    "SubscriptionsSubscriptionDeleteSubscriptionRequest",
    {
        "subscription-id": str,
        "If-Match": NotRequired[str],
    },
)

SubscriptionsSubscriptionGetSubscriptionRequest = TypedDict(
    "SubscriptionsSubscriptionGetSubscriptionRequest",
    {
        "subscription-id": str,
    },
)

SubscriptionsSubscriptionUpdateSubscriptionRequest = TypedDict(
    "SubscriptionsSubscriptionUpdateSubscriptionRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "applicationId": NotRequired[str | None],
        "changeType": NotRequired[str],
        "clientState": NotRequired[str | None],
        "creatorId": NotRequired[str | None],
        "encryptionCertificate": NotRequired[str | None],
        "encryptionCertificateId": NotRequired[str | None],
        "expirationDateTime": NotRequired[str],
        "includeResourceData": NotRequired[bool | None],
        "latestSupportedTlsVersion": NotRequired[str | None],
        "lifecycleNotificationUrl": NotRequired[str | None],
        "notificationQueryOptions": NotRequired[str | None],
        "notificationUrl": NotRequired[str],
        "notificationUrlAppId": NotRequired[str | None],
        "resource": NotRequired[str],
        "subscription-id": str,
    },
)

type SubscriptionsSubscriptionReauthorizeRequest = SubscriptionsSubscriptionGetSubscriptionRequest

type TeamsTeamListTeamRequest = ChatsChatListChatRequest

TeamsTeamGetTeamRequest = TypedDict(
    "TeamsTeamGetTeamRequest",
    {
        "team-id": str,
    },
)

TeamsListChannelsRequest = TypedDict(
    "TeamsListChannelsRequest",
    {
        "team-id": str,
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$search": NotRequired[str],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

TeamsCreateChannelsRequest = TypedDict(
    "TeamsCreateChannelsRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "createdDateTime": NotRequired[str | None],
        "description": NotRequired[str | None],
        "displayName": NotRequired[str],
        "email": NotRequired[str | None],
        "isFavoriteByDefault": NotRequired[bool | None],
        "members": NotRequired[list[ChatsChatCreateChatRequestMembers]],
        "membershipType": NotRequired[dict[str, Any] | str | None],
        "tenantId": NotRequired[str | None],
        "webUrl": NotRequired[str | None],
        "team-id": str,
    },
)

TeamsGetChannelsRequest = TypedDict(
    "TeamsGetChannelsRequest",
    {
        "team-id": str,
        "channel-id": str,
    },
)

TeamsChannelsListMembersRequest = TypedDict(
    "TeamsChannelsListMembersRequest",
    {
        "team-id": str,
        "channel-id": str,
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$search": NotRequired[str],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

type TeamsChannelsListMessagesRequest = TeamsChannelsListMembersRequest

TeamsChannelsCreateMessagesRequest = TypedDict(
    "TeamsChannelsCreateMessagesRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "attachments": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[ChatsCreateMessagesRequestBody],
        "channelIdentity": NotRequired[dict[str, Any] | None],
        "chatId": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "deletedDateTime": NotRequired[str | None],
        "etag": NotRequired[str | None],
        "eventDetail": NotRequired[dict[str, Any] | None],
        "from": NotRequired[dict[str, Any] | None],
        "importance": NotRequired[str],
        "lastEditedDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "locale": NotRequired[str],
        "mentions": NotRequired[list[dict[str, Any] | None]],
        "messageType": NotRequired[str],
        "policyViolation": NotRequired[dict[str, Any] | None],
        "reactions": NotRequired[list[dict[str, Any] | None]],
        "replyToId": NotRequired[str | None],
        "subject": NotRequired[str | None],
        "summary": NotRequired[str | None],
        "webUrl": NotRequired[str | None],
        "team-id": str,
        "channel-id": str,
    },
)

TeamsChannelsGetMessagesRequest = TypedDict(
    "TeamsChannelsGetMessagesRequest",
    {
        "team-id": str,
        "channel-id": str,
        "chatMessage-id": str,
    },
)

TeamsChannelsUpdateMessagesRequest = TypedDict(
    "TeamsChannelsUpdateMessagesRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "attachments": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[ChatsCreateMessagesRequestBody],
        "channelIdentity": NotRequired[dict[str, Any] | None],
        "chatId": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "deletedDateTime": NotRequired[str | None],
        "etag": NotRequired[str | None],
        "eventDetail": NotRequired[dict[str, Any] | None],
        "from": NotRequired[dict[str, Any] | None],
        "importance": NotRequired[str],
        "lastEditedDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "locale": NotRequired[str],
        "mentions": NotRequired[list[dict[str, Any] | None]],
        "messageType": NotRequired[str],
        "policyViolation": NotRequired[dict[str, Any] | None],
        "reactions": NotRequired[list[dict[str, Any] | None]],
        "replyToId": NotRequired[str | None],
        "subject": NotRequired[str | None],
        "summary": NotRequired[str | None],
        "webUrl": NotRequired[str | None],
        "team-id": str,
        "channel-id": str,
        "chatMessage-id": str,
    },
)

type TeamsTeamChannelsChannelMessagesChatMessageSoftDeleteRequest = TeamsChannelsGetMessagesRequest

TeamsChannelsMessagesListRepliesRequest = TypedDict(
    "TeamsChannelsMessagesListRepliesRequest",
    {
        "team-id": str,
        "channel-id": str,
        "chatMessage-id": str,
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$search": NotRequired[str],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

type TeamsChannelsMessagesCreateRepliesRequest = TeamsChannelsUpdateMessagesRequest

TeamsChannelsMessagesGetRepliesRequest = TypedDict(
    "TeamsChannelsMessagesGetRepliesRequest",
    {
        "team-id": str,
        "channel-id": str,
        "chatMessage-id": str,
        "chatMessage-id1": str,
    },
)

TeamsChannelsMessagesUpdateRepliesRequest = TypedDict(
    "TeamsChannelsMessagesUpdateRepliesRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "attachments": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[ChatsCreateMessagesRequestBody],
        "channelIdentity": NotRequired[dict[str, Any] | None],
        "chatId": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "deletedDateTime": NotRequired[str | None],
        "etag": NotRequired[str | None],
        "eventDetail": NotRequired[dict[str, Any] | None],
        "from": NotRequired[dict[str, Any] | None],
        "importance": NotRequired[str],
        "lastEditedDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "locale": NotRequired[str],
        "mentions": NotRequired[list[dict[str, Any] | None]],
        "messageType": NotRequired[str],
        "policyViolation": NotRequired[dict[str, Any] | None],
        "reactions": NotRequired[list[dict[str, Any] | None]],
        "replyToId": NotRequired[str | None],
        "subject": NotRequired[str | None],
        "summary": NotRequired[str | None],
        "webUrl": NotRequired[str | None],
        "team-id": str,
        "channel-id": str,
        "chatMessage-id": str,
        "chatMessage-id1": str,
    },
)

type TeamsListMembersRequest = TeamsListChannelsRequest

type TeamsGetPrimaryChannelRequest = TeamsTeamGetTeamRequest

UsersUserListUserRequest = TypedDict(
    "UsersUserListUserRequest",
    {
        "ConsistencyLevel": NotRequired[str],
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$search": NotRequired[str],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

UsersUserGetUserRequest = TypedDict(
    "UsersUserGetUserRequest",
    {
        "user-id": str,
    },
)

type UsersGetCalendarRequest = UsersUserGetUserRequest

UsersUserCalendarGetScheduleRequestStarttime = TypedDict(
    "UsersUserCalendarGetScheduleRequestStarttime",
    {
        "@odata.type": NotRequired[str],
        "dateTime": NotRequired[str],
        "timeZone": NotRequired[str | None],
    },
)

UsersUserCalendarGetScheduleRequest = TypedDict(
    "UsersUserCalendarGetScheduleRequest",
    {
        "schedules": NotRequired[list[str]],
        "startTime": NotRequired[UsersUserCalendarGetScheduleRequestStarttime],
        "endTime": NotRequired[UsersUserCalendarGetScheduleRequestStarttime],
        "availabilityViewInterval": NotRequired[int | str],
        "user-id": str,
    },
)

UsersListCalendarViewRequest = TypedDict(
    "UsersListCalendarViewRequest",
    {
        "user-id": str,
        "startDateTime": NotRequired[str],
        "endDateTime": NotRequired[str],
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

UsersListCalendarsRequest = TypedDict(
    "UsersListCalendarsRequest",
    {
        "user-id": str,
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

UsersListChatsRequest = TypedDict(
    "UsersListChatsRequest",
    {
        "user-id": str,
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$search": NotRequired[str],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

type UsersListEventsRequest = UsersListCalendarsRequest

UsersCreateEventsRequestAttachments = TypedDict(
    "UsersCreateEventsRequestAttachments",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "contentType": NotRequired[str | None],
        "isInline": NotRequired[bool],
        "lastModifiedDateTime": NotRequired[str | None],
        "name": NotRequired[str | None],
        "size": NotRequired[int],
    },
)

UsersCreateEventsRequest = TypedDict(
    "UsersCreateEventsRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "categories": NotRequired[list[str | None]],
        "changeKey": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "allowNewTimeProposals": NotRequired[bool | None],
        "attachments": NotRequired[list[UsersCreateEventsRequestAttachments]],
        "attendees": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[dict[str, Any] | None],
        "bodyPreview": NotRequired[str | None],
        "end": NotRequired[dict[str, Any] | None],
        "hasAttachments": NotRequired[bool | None],
        "hideAttendees": NotRequired[bool | None],
        "iCalUId": NotRequired[str | None],
        "importance": NotRequired[dict[str, Any] | str | None],
        "isAllDay": NotRequired[bool | None],
        "isCancelled": NotRequired[bool | None],
        "isDraft": NotRequired[bool | None],
        "isOnlineMeeting": NotRequired[bool | None],
        "isOrganizer": NotRequired[bool | None],
        "isReminderOn": NotRequired[bool | None],
        "location": NotRequired[dict[str, Any] | None],
        "locations": NotRequired[list[dict[str, Any] | None]],
        "onlineMeeting": NotRequired[dict[str, Any] | None],
        "onlineMeetingProvider": NotRequired[dict[str, Any] | str | None],
        "onlineMeetingUrl": NotRequired[str | None],
        "organizer": NotRequired[dict[str, Any] | None],
        "originalEndTimeZone": NotRequired[str | None],
        "originalStart": NotRequired[str | None],
        "originalStartTimeZone": NotRequired[str | None],
        "recurrence": NotRequired[dict[str, Any] | None],
        "reminderMinutesBeforeStart": NotRequired[int | None],
        "responseRequested": NotRequired[bool | None],
        "responseStatus": NotRequired[dict[str, Any] | None],
        "sensitivity": NotRequired[dict[str, Any] | str | None],
        "seriesMasterId": NotRequired[str | None],
        "showAs": NotRequired[dict[str, Any] | str | None],
        "start": NotRequired[dict[str, Any] | None],
        "subject": NotRequired[str | None],
        "transactionId": NotRequired[str | None],
        "type": NotRequired[dict[str, Any] | str | None],
        "webLink": NotRequired[str | None],
        "user-id": str,
    },
)

UsersDeleteEventsRequest = TypedDict(
    "UsersDeleteEventsRequest",
    {
        "user-id": str,
        "event-id": str,
        "If-Match": NotRequired[str],
    },
)

UsersGetEventsRequest = TypedDict(
    "UsersGetEventsRequest",
    {
        "user-id": str,
        "event-id": str,
    },
)

UsersUpdateEventsRequest = TypedDict(
    "UsersUpdateEventsRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "categories": NotRequired[list[str | None]],
        "changeKey": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "allowNewTimeProposals": NotRequired[bool | None],
        "attachments": NotRequired[list[UsersCreateEventsRequestAttachments]],
        "attendees": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[dict[str, Any] | None],
        "bodyPreview": NotRequired[str | None],
        "end": NotRequired[dict[str, Any] | None],
        "hasAttachments": NotRequired[bool | None],
        "hideAttendees": NotRequired[bool | None],
        "iCalUId": NotRequired[str | None],
        "importance": NotRequired[dict[str, Any] | str | None],
        "isAllDay": NotRequired[bool | None],
        "isCancelled": NotRequired[bool | None],
        "isDraft": NotRequired[bool | None],
        "isOnlineMeeting": NotRequired[bool | None],
        "isOrganizer": NotRequired[bool | None],
        "isReminderOn": NotRequired[bool | None],
        "location": NotRequired[dict[str, Any] | None],
        "locations": NotRequired[list[dict[str, Any] | None]],
        "onlineMeeting": NotRequired[dict[str, Any] | None],
        "onlineMeetingProvider": NotRequired[dict[str, Any] | str | None],
        "onlineMeetingUrl": NotRequired[str | None],
        "organizer": NotRequired[dict[str, Any] | None],
        "originalEndTimeZone": NotRequired[str | None],
        "originalStart": NotRequired[str | None],
        "originalStartTimeZone": NotRequired[str | None],
        "recurrence": NotRequired[dict[str, Any] | None],
        "reminderMinutesBeforeStart": NotRequired[int | None],
        "responseRequested": NotRequired[bool | None],
        "responseStatus": NotRequired[dict[str, Any] | None],
        "sensitivity": NotRequired[dict[str, Any] | str | None],
        "seriesMasterId": NotRequired[str | None],
        "showAs": NotRequired[dict[str, Any] | str | None],
        "start": NotRequired[dict[str, Any] | None],
        "subject": NotRequired[str | None],
        "transactionId": NotRequired[str | None],
        "type": NotRequired[dict[str, Any] | str | None],
        "webLink": NotRequired[str | None],
        "user-id": str,
        "event-id": str,
    },
)

UsersEventsListInstancesRequest = TypedDict(
    "UsersEventsListInstancesRequest",
    {
        "user-id": str,
        "event-id": str,
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

UsersUserEventsEventAcceptRequest = TypedDict(
    "UsersUserEventsEventAcceptRequest",
    {
        "comment": NotRequired[str | None],
        "sendResponse": NotRequired[bool | None],
        "user-id": str,
        "event-id": str,
    },
)

type UsersUserEventsEventCancelRequest = UsersUserEventsEventAcceptRequest

type UsersUserEventsEventDeclineRequest = UsersUserEventsEventAcceptRequest

type UsersUserEventsEventTentativelyAcceptRequest = UsersUserEventsEventAcceptRequest

type UsersListJoinedTeamsRequest = UsersListChatsRequest

type UsersListMailFoldersRequest = UsersListCalendarsRequest

UsersCreateMailFoldersRequest = TypedDict(
    "UsersCreateMailFoldersRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "childFolderCount": NotRequired[int | None],
        "displayName": NotRequired[str | None],
        "isHidden": NotRequired[bool | None],
        "parentFolderId": NotRequired[str | None],
        "totalItemCount": NotRequired[int | None],
        "unreadItemCount": NotRequired[int | None],
        "user-id": str,
    },
)

UsersGetMailFoldersRequest = TypedDict(
    "UsersGetMailFoldersRequest",
    {
        "user-id": str,
        "mailFolder-id": str,
    },
)

UsersMailFoldersListMessagesRequest = TypedDict(
    "UsersMailFoldersListMessagesRequest",
    {
        "user-id": str,
        "mailFolder-id": str,
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$search": NotRequired[str],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

type UsersUserMailFoldersMailFolderMessagesDeltaRequest = UsersMailFoldersListMessagesRequest

type UsersListMessagesRequest = UsersListChatsRequest

UsersCreateMessagesRequest = TypedDict(
    "UsersCreateMessagesRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "categories": NotRequired[list[str | None]],
        "changeKey": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "attachments": NotRequired[list[UsersCreateEventsRequestAttachments]],
        "bccRecipients": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[dict[str, Any] | None],
        "bodyPreview": NotRequired[str | None],
        "ccRecipients": NotRequired[list[dict[str, Any] | None]],
        "conversationId": NotRequired[str | None],
        "conversationIndex": NotRequired[str | None],
        "flag": NotRequired[dict[str, Any] | None],
        "from": NotRequired[dict[str, Any] | None],
        "hasAttachments": NotRequired[bool | None],
        "importance": NotRequired[dict[str, Any] | str | None],
        "inferenceClassification": NotRequired[dict[str, Any] | str | None],
        "internetMessageHeaders": NotRequired[list[dict[str, Any] | None]],
        "internetMessageId": NotRequired[str | None],
        "isDeliveryReceiptRequested": NotRequired[bool | None],
        "isDraft": NotRequired[bool | None],
        "isRead": NotRequired[bool | None],
        "isReadReceiptRequested": NotRequired[bool | None],
        "parentFolderId": NotRequired[str | None],
        "receivedDateTime": NotRequired[str | None],
        "replyTo": NotRequired[list[dict[str, Any] | None]],
        "sender": NotRequired[dict[str, Any] | None],
        "sentDateTime": NotRequired[str | None],
        "subject": NotRequired[str | None],
        "toRecipients": NotRequired[list[dict[str, Any] | None]],
        "uniqueBody": NotRequired[dict[str, Any] | None],
        "webLink": NotRequired[str | None],
        "user-id": str,
    },
)

UsersDeleteMessagesRequest = TypedDict(
    "UsersDeleteMessagesRequest",
    {
        "user-id": str,
        "message-id": str,
        "If-Match": NotRequired[str],
    },
)

UsersGetMessagesRequest = TypedDict(
    "UsersGetMessagesRequest",
    {
        "user-id": str,
        "message-id": str,
    },
)

UsersUpdateMessagesRequest = TypedDict(
    "UsersUpdateMessagesRequest",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "categories": NotRequired[list[str | None]],
        "changeKey": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "attachments": NotRequired[list[UsersCreateEventsRequestAttachments]],
        "bccRecipients": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[dict[str, Any] | None],
        "bodyPreview": NotRequired[str | None],
        "ccRecipients": NotRequired[list[dict[str, Any] | None]],
        "conversationId": NotRequired[str | None],
        "conversationIndex": NotRequired[str | None],
        "flag": NotRequired[dict[str, Any] | None],
        "from": NotRequired[dict[str, Any] | None],
        "hasAttachments": NotRequired[bool | None],
        "importance": NotRequired[dict[str, Any] | str | None],
        "inferenceClassification": NotRequired[dict[str, Any] | str | None],
        "internetMessageHeaders": NotRequired[list[dict[str, Any] | None]],
        "internetMessageId": NotRequired[str | None],
        "isDeliveryReceiptRequested": NotRequired[bool | None],
        "isDraft": NotRequired[bool | None],
        "isRead": NotRequired[bool | None],
        "isReadReceiptRequested": NotRequired[bool | None],
        "parentFolderId": NotRequired[str | None],
        "receivedDateTime": NotRequired[str | None],
        "replyTo": NotRequired[list[dict[str, Any] | None]],
        "sender": NotRequired[dict[str, Any] | None],
        "sentDateTime": NotRequired[str | None],
        "subject": NotRequired[str | None],
        "toRecipients": NotRequired[list[dict[str, Any] | None]],
        "uniqueBody": NotRequired[dict[str, Any] | None],
        "webLink": NotRequired[str | None],
        "user-id": str,
        "message-id": str,
    },
)

UsersMessagesListAttachmentsRequest = TypedDict(
    "UsersMessagesListAttachmentsRequest",
    {
        "user-id": str,
        "message-id": str,
        "$top": NotRequired[int],
        "$skip": NotRequired[int],
        "$filter": NotRequired[str],
        "$count": NotRequired[bool],
    },
)

UsersUserMessagesMessageCreateReplyRequestMessage = TypedDict(
    "UsersUserMessagesMessageCreateReplyRequestMessage",
    {
        "@odata.type": NotRequired[str],
        "id": NotRequired[str],
        "categories": NotRequired[list[str | None]],
        "changeKey": NotRequired[str | None],
        "createdDateTime": NotRequired[str | None],
        "lastModifiedDateTime": NotRequired[str | None],
        "attachments": NotRequired[list[UsersCreateEventsRequestAttachments]],
        "bccRecipients": NotRequired[list[dict[str, Any] | None]],
        "body": NotRequired[dict[str, Any] | None],
        "bodyPreview": NotRequired[str | None],
        "ccRecipients": NotRequired[list[dict[str, Any] | None]],
        "conversationId": NotRequired[str | None],
        "conversationIndex": NotRequired[str | None],
        "flag": NotRequired[dict[str, Any] | None],
        "from": NotRequired[dict[str, Any] | None],
        "hasAttachments": NotRequired[bool | None],
        "importance": NotRequired[dict[str, Any] | str | None],
        "inferenceClassification": NotRequired[dict[str, Any] | str | None],
        "internetMessageHeaders": NotRequired[list[dict[str, Any] | None]],
        "internetMessageId": NotRequired[str | None],
        "isDeliveryReceiptRequested": NotRequired[bool | None],
        "isDraft": NotRequired[bool | None],
        "isRead": NotRequired[bool | None],
        "isReadReceiptRequested": NotRequired[bool | None],
        "parentFolderId": NotRequired[str | None],
        "receivedDateTime": NotRequired[str | None],
        "replyTo": NotRequired[list[dict[str, Any] | None]],
        "sender": NotRequired[dict[str, Any] | None],
        "sentDateTime": NotRequired[str | None],
        "subject": NotRequired[str | None],
        "toRecipients": NotRequired[list[dict[str, Any] | None]],
        "uniqueBody": NotRequired[dict[str, Any] | None],
        "webLink": NotRequired[str | None],
    },
)

UsersUserMessagesMessageCreateReplyRequestTorecipients = TypedDict(
    "UsersUserMessagesMessageCreateReplyRequestTorecipients",
    {
        "@odata.type": NotRequired[str],
        "emailAddress": NotRequired[dict[str, Any] | None],
    },
)

UsersUserMessagesMessageCreateReplyRequest = TypedDict(
    "UsersUserMessagesMessageCreateReplyRequest",
    {
        "message": NotRequired[UsersUserMessagesMessageCreateReplyRequestMessage],
        "comment": NotRequired[str | None],
        "toRecipients": NotRequired[list[UsersUserMessagesMessageCreateReplyRequestTorecipients]],
        "user-id": str,
        "message-id": str,
    },
)

type UsersUserMessagesMessageCreateReplyAllRequest = UsersUserMessagesMessageCreateReplyRequest

type UsersUserMessagesMessageForwardRequest = UsersUserMessagesMessageCreateReplyRequest

UsersUserMessagesMessageMoveRequest = TypedDict(
    "UsersUserMessagesMessageMoveRequest",
    {
        "destinationId": NotRequired[str | None],
        "user-id": str,
        "message-id": str,
    },
)

type UsersUserMessagesMessageReplyRequest = UsersUserMessagesMessageCreateReplyRequest

type UsersUserMessagesMessageReplyAllRequest = UsersUserMessagesMessageCreateReplyRequest

type UsersUserMessagesMessageSendRequest = UsersGetMessagesRequest

UsersUserSendMailRequest = TypedDict(
    "UsersUserSendMailRequest",
    {
        "message": NotRequired[UsersUserMessagesMessageCreateReplyRequestMessage],
        "comment": NotRequired[str | None],
        "toRecipients": NotRequired[list[UsersUserMessagesMessageCreateReplyRequestTorecipients]],
        "user-id": str,
    },
)

class BatchRequestRequests(TypedDict):
    id: int | str
    method: str
    url: str
    headers: NotRequired[dict[str, Any] | None]
    dependsOn: NotRequired[list[str] | None]

class BatchRequest(TypedDict):
    requests: list[BatchRequestRequests]

ChatCollectionResponse = TypedDict(
    "ChatCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[Chat | AnyDoc] | None},
    total=False,
)

Chat = TypedDict(
    "Chat",
    {
        "@odata.type": str | None,
        "id": str | None,
        "chatType": str | None,
        "createdDateTime": str | None,
        "lastUpdatedDateTime": str | None,
        "members": Sequence[ConversationMember | AnyDoc] | None,
        "onlineMeetingInfo": TeamworkOnlineMeetingInfo | AnyDoc | Mapping[str, Any] | None,
        "tenantId": str | None,
        "topic": str | None,
        "viewpoint": ChatViewpoint | AnyDoc | Mapping[str, Any] | None,
        "webUrl": str | None,
    },
    total=False,
)

ConversationMemberCollectionResponse = TypedDict(
    "ConversationMemberCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[ConversationMember | AnyDoc] | None},
    total=False,
)

ChatMessageCollectionResponse = TypedDict(
    "ChatMessageCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[ChatMessage | AnyDoc] | None},
    total=False,
)

ChatMessage = TypedDict(
    "ChatMessage",
    {
        "@odata.type": str | None,
        "id": str | None,
        "attachments": Sequence[ChatMessageAttachment | AnyDoc | Mapping[str, Any]] | None,
        "body": ItemBody | AnyDoc | None,
        "channelIdentity": ChannelIdentity | AnyDoc | Mapping[str, Any] | None,
        "chatId": str | None,
        "createdDateTime": str | None,
        "deletedDateTime": str | None,
        "etag": str | None,
        "eventDetail": EventMessageDetail | AnyDoc | Mapping[str, Any] | None,
        "from": ChatMessageFromIdentitySet | AnyDoc | Mapping[str, Any] | None,
        "importance": str | None,
        "lastEditedDateTime": str | None,
        "lastModifiedDateTime": str | None,
        "locale": str | None,
        "mentions": Sequence[ChatMessageMention | AnyDoc | Mapping[str, Any]] | None,
        "messageType": str | None,
        "policyViolation": ChatMessagePolicyViolation | AnyDoc | Mapping[str, Any] | None,
        "reactions": Sequence[ChatMessageReaction | AnyDoc | Mapping[str, Any]] | None,
        "replyToId": str | None,
        "subject": str | None,
        "summary": str | None,
        "webUrl": str | None,
    },
    total=False,
)

SubscriptionCollectionResponse = TypedDict(
    "SubscriptionCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[Subscription | AnyDoc] | None},
    total=False,
)

Subscription = TypedDict(
    "Subscription",
    {
        "@odata.type": str | None,
        "id": str | None,
        "applicationId": str | None,
        "changeType": str | None,
        "clientState": str | None,
        "creatorId": str | None,
        "encryptionCertificate": str | None,
        "encryptionCertificateId": str | None,
        "expirationDateTime": str | None,
        "includeResourceData": bool | None,
        "latestSupportedTlsVersion": str | None,
        "lifecycleNotificationUrl": str | None,
        "notificationQueryOptions": str | None,
        "notificationUrl": str | None,
        "notificationUrlAppId": str | None,
        "resource": str | None,
    },
    total=False,
)

TeamCollectionResponse = TypedDict(
    "TeamCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[Team | AnyDoc] | None},
    total=False,
)

Team = TypedDict(
    "Team",
    {
        "@odata.type": str | None,
        "id": str | None,
        "classification": str | None,
        "createdDateTime": str | None,
        "description": str | None,
        "displayName": str | None,
        "funSettings": TeamFunSettings | AnyDoc | Mapping[str, Any] | None,
        "guestSettings": TeamGuestSettings | AnyDoc | Mapping[str, Any] | None,
        "internalId": str | None,
        "isArchived": bool | None,
        "memberSettings": TeamMemberSettings | AnyDoc | Mapping[str, Any] | None,
        "members": Sequence[ConversationMember | AnyDoc] | None,
        "messagingSettings": TeamMessagingSettings | AnyDoc | Mapping[str, Any] | None,
        "specialization": str | Mapping[str, Any] | None,
        "summary": TeamSummary | AnyDoc | Mapping[str, Any] | None,
        "tenantId": str | None,
        "visibility": str | Mapping[str, Any] | None,
        "webUrl": str | None,
    },
    total=False,
)

ChannelCollectionResponse = TypedDict(
    "ChannelCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[Channel | AnyDoc] | None},
    total=False,
)

Channel = TypedDict(
    "Channel",
    {
        "@odata.type": str | None,
        "id": str | None,
        "createdDateTime": str | None,
        "description": str | None,
        "displayName": str | None,
        "email": str | None,
        "isFavoriteByDefault": bool | None,
        "members": Sequence[ConversationMember | AnyDoc] | None,
        "membershipType": str | Mapping[str, Any] | None,
        "tenantId": str | None,
        "webUrl": str | None,
    },
    total=False,
)

UserCollectionResponse = TypedDict(
    "UserCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[User | AnyDoc] | None},
    total=False,
)

User = TypedDict(
    "User",
    {
        "@odata.type": str | None,
        "id": str | None,
        "deletedDateTime": str | None,
        "aboutMe": str | None,
        "accountEnabled": bool | None,
        "ageGroup": str | None,
        "assignedLicenses": Sequence[AssignedLicense | AnyDoc] | None,
        "assignedPlans": Sequence[AssignedPlan | AnyDoc] | None,
        "authorizationInfo": AuthorizationInfo | AnyDoc | Mapping[str, Any] | None,
        "birthday": str | None,
        "businessPhones": Sequence[str] | None,
        "city": str | None,
        "companyName": str | None,
        "consentProvidedForMinor": str | None,
        "country": str | None,
        "createdDateTime": str | None,
        "creationType": str | None,
        "department": str | None,
        "deviceEnrollmentLimit": int | None,
        "displayName": str | None,
        "employeeHireDate": str | None,
        "employeeId": str | None,
        "employeeLeaveDateTime": str | None,
        "employeeOrgData": EmployeeOrgData | AnyDoc | Mapping[str, Any] | None,
        "employeeType": str | None,
        "externalUserState": str | None,
        "externalUserStateChangeDateTime": str | None,
        "faxNumber": str | None,
        "givenName": str | None,
        "hireDate": str | None,
        "identities": Sequence[ObjectIdentity | AnyDoc | Mapping[str, Any]] | None,
        "imAddresses": Sequence[str] | None,
        "interests": Sequence[str] | None,
        "isResourceAccount": bool | None,
        "jobTitle": str | None,
        "lastPasswordChangeDateTime": str | None,
        "legalAgeGroupClassification": str | None,
        "licenseAssignmentStates": Sequence[LicenseAssignmentState | AnyDoc | Mapping[str, Any]] | None,
        "mail": str | None,
        "mailNickname": str | None,
        "mailboxSettings": MailboxSettings | AnyDoc | Mapping[str, Any] | None,
        "mobilePhone": str | None,
        "mySite": str | None,
        "officeLocation": str | None,
        "onPremisesDistinguishedName": str | None,
        "onPremisesDomainName": str | None,
        "onPremisesExtensionAttributes": OnPremisesExtensionAttributes | AnyDoc | Mapping[str, Any] | None,
        "onPremisesImmutableId": str | None,
        "onPremisesLastSyncDateTime": str | None,
        "onPremisesProvisioningErrors": Sequence[OnPremisesProvisioningError | AnyDoc | Mapping[str, Any]] | None,
        "onPremisesSamAccountName": str | None,
        "onPremisesSecurityIdentifier": str | None,
        "onPremisesSyncEnabled": bool | None,
        "onPremisesUserPrincipalName": str | None,
        "otherMails": Sequence[str] | None,
        "passwordPolicies": str | None,
        "passwordProfile": PasswordProfile | AnyDoc | Mapping[str, Any] | None,
        "pastProjects": Sequence[str] | None,
        "postalCode": str | None,
        "preferredDataLocation": str | None,
        "preferredLanguage": str | None,
        "preferredName": str | None,
        "provisionedPlans": Sequence[ProvisionedPlan | AnyDoc] | None,
        "proxyAddresses": Sequence[str] | None,
        "responsibilities": Sequence[str] | None,
        "schools": Sequence[str] | None,
        "securityIdentifier": str | None,
        "showInAddressList": bool | None,
        "signInSessionsValidFromDateTime": str | None,
        "skills": Sequence[str] | None,
        "state": str | None,
        "streetAddress": str | None,
        "surname": str | None,
        "usageLocation": str | None,
        "userPrincipalName": str | None,
        "userType": str | None,
    },
    total=False,
)

Calendar = TypedDict(
    "Calendar",
    {
        "@odata.type": str | None,
        "id": str | None,
        "allowedOnlineMeetingProviders": Sequence[str | Mapping[str, Any]] | None,
        "canEdit": bool | None,
        "canShare": bool | None,
        "canViewPrivateItems": bool | None,
        "changeKey": str | None,
        "color": str | Mapping[str, Any] | None,
        "defaultOnlineMeetingProvider": str | Mapping[str, Any] | None,
        "hexColor": str | None,
        "isDefaultCalendar": bool | None,
        "isRemovable": bool | None,
        "isTallyingResponses": bool | None,
        "name": str | None,
        "owner": EmailAddress | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

UsersUserCalendarGetScheduleResponse = TypedDict(
    "UsersUserCalendarGetScheduleResponse",
    {
        "@odata.count": int | None,
        "@odata.nextLink": str | None,
        "value": Sequence[ScheduleInformation | AnyDoc | Mapping[str, Any]] | None,
    },
    total=False,
)

EventCollectionResponse = TypedDict(
    "EventCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[Event | AnyDoc] | None},
    total=False,
)

CalendarCollectionResponse = TypedDict(
    "CalendarCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[Calendar | AnyDoc] | None},
    total=False,
)

Event = TypedDict(
    "Event",
    {
        "@odata.type": str | None,
        "id": str | None,
        "categories": Sequence[str] | None,
        "changeKey": str | None,
        "createdDateTime": str | None,
        "lastModifiedDateTime": str | None,
        "allowNewTimeProposals": bool | None,
        "attachments": Sequence[Attachment | AnyDoc] | None,
        "attendees": Sequence[Attendee | AnyDoc | Mapping[str, Any]] | None,
        "body": ItemBody | AnyDoc | Mapping[str, Any] | None,
        "bodyPreview": str | None,
        "end": DateTimeTimeZone | AnyDoc | Mapping[str, Any] | None,
        "hasAttachments": bool | None,
        "hideAttendees": bool | None,
        "iCalUId": str | None,
        "importance": str | Mapping[str, Any] | None,
        "isAllDay": bool | None,
        "isCancelled": bool | None,
        "isDraft": bool | None,
        "isOnlineMeeting": bool | None,
        "isOrganizer": bool | None,
        "isReminderOn": bool | None,
        "location": Location | AnyDoc | Mapping[str, Any] | None,
        "locations": Sequence[Location | AnyDoc | Mapping[str, Any]] | None,
        "onlineMeeting": OnlineMeetingInfo | AnyDoc | Mapping[str, Any] | None,
        "onlineMeetingProvider": str | Mapping[str, Any] | None,
        "onlineMeetingUrl": str | None,
        "organizer": Recipient | AnyDoc | Mapping[str, Any] | None,
        "originalEndTimeZone": str | None,
        "originalStart": str | None,
        "originalStartTimeZone": str | None,
        "recurrence": PatternedRecurrence | AnyDoc | Mapping[str, Any] | None,
        "reminderMinutesBeforeStart": int | None,
        "responseRequested": bool | None,
        "responseStatus": ResponseStatus | AnyDoc | Mapping[str, Any] | None,
        "sensitivity": str | Mapping[str, Any] | None,
        "seriesMasterId": str | None,
        "showAs": str | Mapping[str, Any] | None,
        "start": DateTimeTimeZone | AnyDoc | Mapping[str, Any] | None,
        "subject": str | None,
        "transactionId": str | None,
        "type": str | Mapping[str, Any] | None,
        "webLink": str | None,
    },
    total=False,
)

MailFolderCollectionResponse = TypedDict(
    "MailFolderCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[MailFolder | AnyDoc] | None},
    total=False,
)

MailFolder = TypedDict(
    "MailFolder",
    {
        "@odata.type": str | None,
        "id": str | None,
        "childFolderCount": int | None,
        "displayName": str | None,
        "isHidden": bool | None,
        "parentFolderId": str | None,
        "totalItemCount": int | None,
        "unreadItemCount": int | None,
    },
    total=False,
)

MessageCollectionResponse = TypedDict(
    "MessageCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[Message | AnyDoc] | None},
    total=False,
)

UsersUserMailFoldersMailFolderMessagesDeltaResponse = TypedDict(
    "UsersUserMailFoldersMailFolderMessagesDeltaResponse",
    {"@odata.deltaLink": str | None, "@odata.nextLink": str | None, "value": Sequence[Message | AnyDoc] | None},
    total=False,
)

Message = TypedDict(
    "Message",
    {
        "@odata.type": str | None,
        "id": str | None,
        "categories": Sequence[str] | None,
        "changeKey": str | None,
        "createdDateTime": str | None,
        "lastModifiedDateTime": str | None,
        "attachments": Sequence[Attachment | AnyDoc] | None,
        "bccRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "body": ItemBody | AnyDoc | Mapping[str, Any] | None,
        "bodyPreview": str | None,
        "ccRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "conversationId": str | None,
        "conversationIndex": str | None,
        "flag": FollowupFlag | AnyDoc | Mapping[str, Any] | None,
        "from": Recipient | AnyDoc | Mapping[str, Any] | None,
        "hasAttachments": bool | None,
        "importance": str | Mapping[str, Any] | None,
        "inferenceClassification": str | Mapping[str, Any] | None,
        "internetMessageHeaders": Sequence[InternetMessageHeader | AnyDoc | Mapping[str, Any]] | None,
        "internetMessageId": str | None,
        "isDeliveryReceiptRequested": bool | None,
        "isDraft": bool | None,
        "isRead": bool | None,
        "isReadReceiptRequested": bool | None,
        "parentFolderId": str | None,
        "receivedDateTime": str | None,
        "replyTo": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "sender": Recipient | AnyDoc | Mapping[str, Any] | None,
        "sentDateTime": str | None,
        "subject": str | None,
        "toRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "uniqueBody": ItemBody | AnyDoc | Mapping[str, Any] | None,
        "webLink": str | None,
    },
    total=False,
)

AttachmentCollectionResponse = TypedDict(
    "AttachmentCollectionResponse",
    {"@odata.count": int | None, "@odata.nextLink": str | None, "value": Sequence[Attachment | AnyDoc] | None},
    total=False,
)

UsersUserMessagesMessageCreateReplyResponse = TypedDict(
    "UsersUserMessagesMessageCreateReplyResponse",
    {
        "@odata.type": str | None,
        "id": str | None,
        "categories": Sequence[str] | None,
        "changeKey": str | None,
        "createdDateTime": str | None,
        "lastModifiedDateTime": str | None,
        "attachments": Sequence[Attachment | AnyDoc] | None,
        "bccRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "body": ItemBody | AnyDoc | Mapping[str, Any] | None,
        "bodyPreview": str | None,
        "ccRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "conversationId": str | None,
        "conversationIndex": str | None,
        "flag": FollowupFlag | AnyDoc | Mapping[str, Any] | None,
        "from": Recipient | AnyDoc | Mapping[str, Any] | None,
        "hasAttachments": bool | None,
        "importance": str | Mapping[str, Any] | None,
        "inferenceClassification": str | Mapping[str, Any] | None,
        "internetMessageHeaders": Sequence[InternetMessageHeader | AnyDoc | Mapping[str, Any]] | None,
        "internetMessageId": str | None,
        "isDeliveryReceiptRequested": bool | None,
        "isDraft": bool | None,
        "isRead": bool | None,
        "isReadReceiptRequested": bool | None,
        "parentFolderId": str | None,
        "receivedDateTime": str | None,
        "replyTo": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "sender": Recipient | AnyDoc | Mapping[str, Any] | None,
        "sentDateTime": str | None,
        "subject": str | None,
        "toRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "uniqueBody": ItemBody | AnyDoc | Mapping[str, Any] | None,
        "webLink": str | None,
    },
    total=False,
)

UsersUserMessagesMessageCreateReplyAllResponse = TypedDict(
    "UsersUserMessagesMessageCreateReplyAllResponse",
    {
        "@odata.type": str | None,
        "id": str | None,
        "categories": Sequence[str] | None,
        "changeKey": str | None,
        "createdDateTime": str | None,
        "lastModifiedDateTime": str | None,
        "attachments": Sequence[Attachment | AnyDoc] | None,
        "bccRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "body": ItemBody | AnyDoc | Mapping[str, Any] | None,
        "bodyPreview": str | None,
        "ccRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "conversationId": str | None,
        "conversationIndex": str | None,
        "flag": FollowupFlag | AnyDoc | Mapping[str, Any] | None,
        "from": Recipient | AnyDoc | Mapping[str, Any] | None,
        "hasAttachments": bool | None,
        "importance": str | Mapping[str, Any] | None,
        "inferenceClassification": str | Mapping[str, Any] | None,
        "internetMessageHeaders": Sequence[InternetMessageHeader | AnyDoc | Mapping[str, Any]] | None,
        "internetMessageId": str | None,
        "isDeliveryReceiptRequested": bool | None,
        "isDraft": bool | None,
        "isRead": bool | None,
        "isReadReceiptRequested": bool | None,
        "parentFolderId": str | None,
        "receivedDateTime": str | None,
        "replyTo": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "sender": Recipient | AnyDoc | Mapping[str, Any] | None,
        "sentDateTime": str | None,
        "subject": str | None,
        "toRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "uniqueBody": ItemBody | AnyDoc | Mapping[str, Any] | None,
        "webLink": str | None,
    },
    total=False,
)

UsersUserMessagesMessageMoveResponse = TypedDict(
    "UsersUserMessagesMessageMoveResponse",
    {
        "@odata.type": str | None,
        "id": str | None,
        "categories": Sequence[str] | None,
        "changeKey": str | None,
        "createdDateTime": str | None,
        "lastModifiedDateTime": str | None,
        "attachments": Sequence[Attachment | AnyDoc] | None,
        "bccRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "body": ItemBody | AnyDoc | Mapping[str, Any] | None,
        "bodyPreview": str | None,
        "ccRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "conversationId": str | None,
        "conversationIndex": str | None,
        "flag": FollowupFlag | AnyDoc | Mapping[str, Any] | None,
        "from": Recipient | AnyDoc | Mapping[str, Any] | None,
        "hasAttachments": bool | None,
        "importance": str | Mapping[str, Any] | None,
        "inferenceClassification": str | Mapping[str, Any] | None,
        "internetMessageHeaders": Sequence[InternetMessageHeader | AnyDoc | Mapping[str, Any]] | None,
        "internetMessageId": str | None,
        "isDeliveryReceiptRequested": bool | None,
        "isDraft": bool | None,
        "isRead": bool | None,
        "isReadReceiptRequested": bool | None,
        "parentFolderId": str | None,
        "receivedDateTime": str | None,
        "replyTo": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "sender": Recipient | AnyDoc | Mapping[str, Any] | None,
        "sentDateTime": str | None,
        "subject": str | None,
        "toRecipients": Sequence[Recipient | AnyDoc | Mapping[str, Any]] | None,
        "uniqueBody": ItemBody | AnyDoc | Mapping[str, Any] | None,
        "webLink": str | None,
    },
    total=False,
)

ConversationMember = TypedDict(
    "ConversationMember",
    {
        "@odata.type": str | None,
        "id": str | None,
        "displayName": str | None,
        "roles": Sequence[str] | None,
        "visibleHistoryStartDateTime": str | None,
    },
    total=False,
)

TeamworkOnlineMeetingInfo = TypedDict(
    "TeamworkOnlineMeetingInfo",
    {
        "@odata.type": str | None,
        "calendarEventId": str | None,
        "joinWebUrl": str | None,
        "organizer": TeamworkUserIdentity | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

ChatViewpoint = TypedDict(
    "ChatViewpoint",
    {"@odata.type": str | None, "isHidden": bool | None, "lastMessageReadDateTime": str | None},
    total=False,
)

ChatMessageAttachment = TypedDict(
    "ChatMessageAttachment",
    {
        "@odata.type": str | None,
        "content": str | None,
        "contentType": str | None,
        "contentUrl": str | None,
        "id": str | None,
        "name": str | None,
        "teamsAppId": str | None,
        "thumbnailUrl": str | None,
    },
    total=False,
)

ItemBody = TypedDict(
    "ItemBody",
    {"@odata.type": str | None, "content": str | None, "contentType": str | Mapping[str, Any] | None},
    total=False,
)

ChannelIdentity = TypedDict(
    "ChannelIdentity", {"@odata.type": str | None, "channelId": str | None, "teamId": str | None}, total=False
)

EventMessageDetail = TypedDict("EventMessageDetail", {"@odata.type": str | None}, total=False)

ChatMessageFromIdentitySet = TypedDict(
    "ChatMessageFromIdentitySet",
    {
        "@odata.type": str | None,
        "application": Identity | AnyDoc | Mapping[str, Any] | None,
        "device": Identity | AnyDoc | Mapping[str, Any] | None,
        "user": Identity | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

ChatMessageMention = TypedDict(
    "ChatMessageMention",
    {
        "@odata.type": str | None,
        "id": int | None,
        "mentionText": str | None,
        "mentioned": ChatMessageMentionedIdentitySet | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

ChatMessagePolicyViolation = TypedDict(
    "ChatMessagePolicyViolation",
    {
        "@odata.type": str | None,
        "dlpAction": str | Mapping[str, Any] | None,
        "justificationText": str | None,
        "policyTip": ChatMessagePolicyViolationPolicyTip | AnyDoc | Mapping[str, Any] | None,
        "userAction": str | Mapping[str, Any] | None,
        "verdictDetails": str | Mapping[str, Any] | None,
    },
    total=False,
)

ChatMessageReaction = TypedDict(
    "ChatMessageReaction",
    {
        "@odata.type": str | None,
        "createdDateTime": str | None,
        "reactionType": str | None,
        "user": ChatMessageReactionIdentitySet | AnyDoc | None,
    },
    total=False,
)

TeamFunSettings = TypedDict(
    "TeamFunSettings",
    {
        "@odata.type": str | None,
        "allowCustomMemes": bool | None,
        "allowGiphy": bool | None,
        "allowStickersAndMemes": bool | None,
        "giphyContentRating": str | Mapping[str, Any] | None,
    },
    total=False,
)

TeamGuestSettings = TypedDict(
    "TeamGuestSettings",
    {"@odata.type": str | None, "allowCreateUpdateChannels": bool | None, "allowDeleteChannels": bool | None},
    total=False,
)

TeamMemberSettings = TypedDict(
    "TeamMemberSettings",
    {
        "@odata.type": str | None,
        "allowAddRemoveApps": bool | None,
        "allowCreatePrivateChannels": bool | None,
        "allowCreateUpdateChannels": bool | None,
        "allowCreateUpdateRemoveConnectors": bool | None,
        "allowCreateUpdateRemoveTabs": bool | None,
        "allowDeleteChannels": bool | None,
    },
    total=False,
)

TeamMessagingSettings = TypedDict(
    "TeamMessagingSettings",
    {
        "@odata.type": str | None,
        "allowChannelMentions": bool | None,
        "allowOwnerDeleteMessages": bool | None,
        "allowTeamMentions": bool | None,
        "allowUserDeleteMessages": bool | None,
        "allowUserEditMessages": bool | None,
    },
    total=False,
)

TeamSummary = TypedDict(
    "TeamSummary",
    {"@odata.type": str | None, "guestsCount": int | None, "membersCount": int | None, "ownersCount": int | None},
    total=False,
)

AssignedLicense = TypedDict(
    "AssignedLicense",
    {"@odata.type": str | None, "disabledPlans": Sequence[str] | None, "skuId": str | None},
    total=False,
)

AssignedPlan = TypedDict(
    "AssignedPlan",
    {
        "@odata.type": str | None,
        "assignedDateTime": str | None,
        "capabilityStatus": str | None,
        "service": str | None,
        "servicePlanId": str | None,
    },
    total=False,
)

AuthorizationInfo = TypedDict(
    "AuthorizationInfo", {"@odata.type": str | None, "certificateUserIds": Sequence[str] | None}, total=False
)

EmployeeOrgData = TypedDict(
    "EmployeeOrgData", {"@odata.type": str | None, "costCenter": str | None, "division": str | None}, total=False
)

ObjectIdentity = TypedDict(
    "ObjectIdentity",
    {"@odata.type": str | None, "issuer": str | None, "issuerAssignedId": str | None, "signInType": str | None},
    total=False,
)

LicenseAssignmentState = TypedDict(
    "LicenseAssignmentState",
    {
        "@odata.type": str | None,
        "assignedByGroup": str | None,
        "disabledPlans": Sequence[str] | None,
        "error": str | None,
        "lastUpdatedDateTime": str | None,
        "skuId": str | None,
        "state": str | None,
    },
    total=False,
)

MailboxSettings = TypedDict(
    "MailboxSettings",
    {
        "@odata.type": str | None,
        "archiveFolder": str | None,
        "automaticRepliesSetting": AutomaticRepliesSetting | AnyDoc | Mapping[str, Any] | None,
        "dateFormat": str | None,
        "delegateMeetingMessageDeliveryOptions": str | Mapping[str, Any] | None,
        "language": LocaleInfo | AnyDoc | Mapping[str, Any] | None,
        "timeFormat": str | None,
        "timeZone": str | None,
        "userPurpose": str | Mapping[str, Any] | None,
        "workingHours": WorkingHours | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

OnPremisesExtensionAttributes = TypedDict(
    "OnPremisesExtensionAttributes",
    {
        "@odata.type": str | None,
        "extensionAttribute1": str | None,
        "extensionAttribute10": str | None,
        "extensionAttribute11": str | None,
        "extensionAttribute12": str | None,
        "extensionAttribute13": str | None,
        "extensionAttribute14": str | None,
        "extensionAttribute15": str | None,
        "extensionAttribute2": str | None,
        "extensionAttribute3": str | None,
        "extensionAttribute4": str | None,
        "extensionAttribute5": str | None,
        "extensionAttribute6": str | None,
        "extensionAttribute7": str | None,
        "extensionAttribute8": str | None,
        "extensionAttribute9": str | None,
    },
    total=False,
)

OnPremisesProvisioningError = TypedDict(
    "OnPremisesProvisioningError",
    {
        "@odata.type": str | None,
        "category": str | None,
        "occurredDateTime": str | None,
        "propertyCausingError": str | None,
        "value": str | None,
    },
    total=False,
)

PasswordProfile = TypedDict(
    "PasswordProfile",
    {
        "@odata.type": str | None,
        "forceChangePasswordNextSignIn": bool | None,
        "forceChangePasswordNextSignInWithMfa": bool | None,
        "password": str | None,
    },
    total=False,
)

ProvisionedPlan = TypedDict(
    "ProvisionedPlan",
    {
        "@odata.type": str | None,
        "capabilityStatus": str | None,
        "provisioningStatus": str | None,
        "service": str | None,
    },
    total=False,
)

EmailAddress = TypedDict(
    "EmailAddress", {"@odata.type": str | None, "address": str | None, "name": str | None}, total=False
)

ScheduleInformation = TypedDict(
    "ScheduleInformation",
    {
        "@odata.type": str | None,
        "availabilityView": str | None,
        "error": FreeBusyError | AnyDoc | Mapping[str, Any] | None,
        "scheduleId": str | None,
        "scheduleItems": Sequence[ScheduleItem | AnyDoc | Mapping[str, Any]] | None,
        "workingHours": WorkingHours | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

Attachment = TypedDict(
    "Attachment",
    {
        "@odata.type": str | None,
        "id": str | None,
        "contentType": str | None,
        "isInline": bool | None,
        "lastModifiedDateTime": str | None,
        "name": str | None,
        "size": int | None,
    },
    total=False,
)

Attendee = TypedDict(
    "Attendee",
    {
        "@odata.type": str | None,
        "emailAddress": EmailAddress | AnyDoc | Mapping[str, Any] | None,
        "type": str | Mapping[str, Any] | None,
        "proposedNewTime": TimeSlot | AnyDoc | Mapping[str, Any] | None,
        "status": ResponseStatus | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

DateTimeTimeZone = TypedDict(
    "DateTimeTimeZone", {"@odata.type": str | None, "dateTime": str | None, "timeZone": str | None}, total=False
)

Location = TypedDict(
    "Location",
    {
        "@odata.type": str | None,
        "address": PhysicalAddress | AnyDoc | Mapping[str, Any] | None,
        "coordinates": OutlookGeoCoordinates | AnyDoc | Mapping[str, Any] | None,
        "displayName": str | None,
        "locationEmailAddress": str | None,
        "locationType": str | Mapping[str, Any] | None,
        "locationUri": str | None,
        "uniqueId": str | None,
        "uniqueIdType": str | Mapping[str, Any] | None,
    },
    total=False,
)

OnlineMeetingInfo = TypedDict(
    "OnlineMeetingInfo",
    {
        "@odata.type": str | None,
        "conferenceId": str | None,
        "joinUrl": str | None,
        "phones": Sequence[Phone | AnyDoc | Mapping[str, Any]] | None,
        "quickDial": str | None,
        "tollFreeNumbers": Sequence[str] | None,
        "tollNumber": str | None,
    },
    total=False,
)

Recipient = TypedDict(
    "Recipient",
    {"@odata.type": str | None, "emailAddress": EmailAddress | AnyDoc | Mapping[str, Any] | None},
    total=False,
)

PatternedRecurrence = TypedDict(
    "PatternedRecurrence",
    {
        "@odata.type": str | None,
        "range": RecurrenceRange | AnyDoc | Mapping[str, Any] | None,
        "pattern": RecurrencePattern | AnyDoc | None,
    },
    total=False,
)

ResponseStatus = TypedDict(
    "ResponseStatus",
    {"@odata.type": str | None, "response": str | Mapping[str, Any] | None, "time": str | None},
    total=False,
)

FollowupFlag = TypedDict(
    "FollowupFlag",
    {
        "@odata.type": str | None,
        "completedDateTime": DateTimeTimeZone | AnyDoc | Mapping[str, Any] | None,
        "dueDateTime": DateTimeTimeZone | AnyDoc | Mapping[str, Any] | None,
        "flagStatus": str | Mapping[str, Any] | None,
        "startDateTime": DateTimeTimeZone | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

InternetMessageHeader = TypedDict(
    "InternetMessageHeader", {"@odata.type": str | None, "name": str | None, "value": str | None}, total=False
)

TeamworkUserIdentity = TypedDict(
    "TeamworkUserIdentity",
    {
        "@odata.type": str | None,
        "displayName": str | None,
        "id": str | None,
        "userIdentityType": str | Mapping[str, Any] | None,
    },
    total=False,
)

Identity = TypedDict("Identity", {"@odata.type": str | None, "displayName": str | None, "id": str | None}, total=False)

ChatMessageMentionedIdentitySet = TypedDict(
    "ChatMessageMentionedIdentitySet",
    {
        "@odata.type": str | None,
        "application": Identity | AnyDoc | Mapping[str, Any] | None,
        "device": Identity | AnyDoc | Mapping[str, Any] | None,
        "user": Identity | AnyDoc | Mapping[str, Any] | None,
        "conversation": TeamworkConversationIdentity | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

ChatMessagePolicyViolationPolicyTip = TypedDict(
    "ChatMessagePolicyViolationPolicyTip",
    {
        "@odata.type": str | None,
        "complianceUrl": str | None,
        "generalText": str | None,
        "matchedConditionDescriptions": Sequence[str] | None,
    },
    total=False,
)

ChatMessageReactionIdentitySet = TypedDict(
    "ChatMessageReactionIdentitySet",
    {
        "@odata.type": str | None,
        "application": Identity | AnyDoc | Mapping[str, Any] | None,
        "device": Identity | AnyDoc | Mapping[str, Any] | None,
        "user": Identity | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

AutomaticRepliesSetting = TypedDict(
    "AutomaticRepliesSetting",
    {
        "@odata.type": str | None,
        "externalAudience": str | Mapping[str, Any] | None,
        "externalReplyMessage": str | None,
        "internalReplyMessage": str | None,
        "scheduledEndDateTime": DateTimeTimeZone | AnyDoc | Mapping[str, Any] | None,
        "scheduledStartDateTime": DateTimeTimeZone | AnyDoc | Mapping[str, Any] | None,
        "status": str | Mapping[str, Any] | None,
    },
    total=False,
)

LocaleInfo = TypedDict(
    "LocaleInfo", {"@odata.type": str | None, "displayName": str | None, "locale": str | None}, total=False
)

WorkingHours = TypedDict(
    "WorkingHours",
    {
        "@odata.type": str | None,
        "daysOfWeek": Sequence[str | Mapping[str, Any]] | None,
        "endTime": str | None,
        "startTime": str | None,
        "timeZone": TimeZoneBase | AnyDoc | Mapping[str, Any] | None,
    },
    total=False,
)

FreeBusyError = TypedDict(
    "FreeBusyError", {"@odata.type": str | None, "message": str | None, "responseCode": str | None}, total=False
)

ScheduleItem = TypedDict(
    "ScheduleItem",
    {
        "@odata.type": str | None,
        "end": DateTimeTimeZone | AnyDoc | Mapping[str, Any] | None,
        "isPrivate": bool | None,
        "location": str | None,
        "start": DateTimeTimeZone | AnyDoc | Mapping[str, Any] | None,
        "status": str | Mapping[str, Any] | None,
        "subject": str | None,
    },
    total=False,
)

TimeSlot = TypedDict(
    "TimeSlot",
    {"@odata.type": str | None, "end": DateTimeTimeZone | AnyDoc | None, "start": DateTimeTimeZone | AnyDoc | None},
    total=False,
)

PhysicalAddress = TypedDict(
    "PhysicalAddress",
    {
        "@odata.type": str | None,
        "city": str | None,
        "countryOrRegion": str | None,
        "postalCode": str | None,
        "state": str | None,
        "street": str | None,
    },
    total=False,
)

OutlookGeoCoordinates = TypedDict(
    "OutlookGeoCoordinates",
    {
        "@odata.type": str | None,
        "accuracy": Any,
        "altitude": Any,
        "altitudeAccuracy": Any,
        "latitude": Any,
        "longitude": Any,
    },
    total=False,
)

Phone = TypedDict(
    "Phone",
    {
        "@odata.type": str | None,
        "language": str | None,
        "number": str | None,
        "region": str | None,
        "type": str | Mapping[str, Any] | None,
    },
    total=False,
)

RecurrenceRange = TypedDict(
    "RecurrenceRange",
    {
        "@odata.type": str | None,
        "endDate": str | None,
        "numberOfOccurrences": int | None,
        "recurrenceTimeZone": str | None,
        "startDate": str | None,
        "type": str | Mapping[str, Any] | None,
    },
    total=False,
)

RecurrencePattern = TypedDict(
    "RecurrencePattern",
    {
        "@odata.type": str | None,
        "dayOfMonth": int | None,
        "daysOfWeek": Sequence[str | Mapping[str, Any]] | None,
        "firstDayOfWeek": str | Mapping[str, Any] | None,
        "index": str | Mapping[str, Any] | None,
        "interval": int | None,
        "month": int | None,
        "type": str | Mapping[str, Any] | None,
    },
    total=False,
)

TeamworkConversationIdentity = TypedDict(
    "TeamworkConversationIdentity",
    {
        "@odata.type": str | None,
        "displayName": str | None,
        "id": str | None,
        "conversationIdentityType": str | Mapping[str, Any] | None,
    },
    total=False,
)

TimeZoneBase = TypedDict("TimeZoneBase", {"@odata.type": str | None, "name": str | None}, total=False)

type ChatsChatListChatResponse = ChatCollectionResponse
type ChatsChatCreateChatResponse = Chat
type ChatsChatGetChatResponse = Chat
type ChatsListMembersResponse = ConversationMemberCollectionResponse
type ChatsListMessagesResponse = ChatMessageCollectionResponse
type ChatsCreateMessagesResponse = ChatMessage
type ChatsGetMessagesResponse = ChatMessage
type ChatsUpdateMessagesResponse = ChatMessage
type ChatsChatMessagesChatMessageSoftDeleteResponse = Any
type SubscriptionsSubscriptionListSubscriptionResponse = SubscriptionCollectionResponse
type SubscriptionsSubscriptionCreateSubscriptionResponse = Subscription
type SubscriptionsSubscriptionDeleteSubscriptionResponse = Any
type SubscriptionsSubscriptionGetSubscriptionResponse = Subscription
type SubscriptionsSubscriptionUpdateSubscriptionResponse = Subscription
type SubscriptionsSubscriptionReauthorizeResponse = Any
type TeamsTeamListTeamResponse = TeamCollectionResponse
type TeamsTeamGetTeamResponse = Team
type TeamsListChannelsResponse = ChannelCollectionResponse
type TeamsCreateChannelsResponse = Channel
type TeamsGetChannelsResponse = Channel
type TeamsChannelsListMembersResponse = ConversationMemberCollectionResponse
type TeamsChannelsListMessagesResponse = ChatMessageCollectionResponse
type TeamsChannelsCreateMessagesResponse = ChatMessage
type TeamsChannelsGetMessagesResponse = ChatMessage
type TeamsChannelsUpdateMessagesResponse = ChatMessage
type TeamsTeamChannelsChannelMessagesChatMessageSoftDeleteResponse = Any
type TeamsChannelsMessagesListRepliesResponse = ChatMessageCollectionResponse
type TeamsChannelsMessagesCreateRepliesResponse = ChatMessage
type TeamsChannelsMessagesGetRepliesResponse = ChatMessage
type TeamsChannelsMessagesUpdateRepliesResponse = ChatMessage
type TeamsListMembersResponse = ConversationMemberCollectionResponse
type TeamsGetPrimaryChannelResponse = Channel
type UsersUserListUserResponse = UserCollectionResponse
type UsersUserGetUserResponse = User
type UsersGetCalendarResponse = Calendar
type UsersListCalendarViewResponse = EventCollectionResponse
type UsersListCalendarsResponse = CalendarCollectionResponse
type UsersListChatsResponse = ChatCollectionResponse
type UsersListEventsResponse = EventCollectionResponse
type UsersCreateEventsResponse = Event
type UsersDeleteEventsResponse = Any
type UsersGetEventsResponse = Event
type UsersUpdateEventsResponse = Event
type UsersEventsListInstancesResponse = EventCollectionResponse
type UsersUserEventsEventAcceptResponse = Any
type UsersUserEventsEventCancelResponse = Any
type UsersUserEventsEventDeclineResponse = Any
type UsersUserEventsEventTentativelyAcceptResponse = Any
type UsersListJoinedTeamsResponse = TeamCollectionResponse
type UsersListMailFoldersResponse = MailFolderCollectionResponse
type UsersCreateMailFoldersResponse = MailFolder
type UsersGetMailFoldersResponse = MailFolder
type UsersMailFoldersListMessagesResponse = MessageCollectionResponse
type UsersListMessagesResponse = MessageCollectionResponse
type UsersCreateMessagesResponse = Message
type UsersDeleteMessagesResponse = Any
type UsersGetMessagesResponse = Message
type UsersUpdateMessagesResponse = Message
type UsersMessagesListAttachmentsResponse = AttachmentCollectionResponse
type UsersUserMessagesMessageForwardResponse = Any
type UsersUserMessagesMessageReplyResponse = Any
type UsersUserMessagesMessageReplyAllResponse = Any
type UsersUserMessagesMessageSendResponse = Any
type UsersUserSendMailResponse = Any
type BatchResponse = Any

chats_chat_list_chat: Op[ChatsChatListChatRequest]
chats_chat_create_chat: Op[ChatsChatCreateChatRequest]
chats_chat_get_chat: Op[ChatsChatGetChatRequest]
chats_list_members: Op[ChatsListMembersRequest]
chats_list_messages: Op[ChatsListMessagesRequest]
chats_create_messages: Op[ChatsCreateMessagesRequest]
chats_get_messages: Op[ChatsGetMessagesRequest]
chats_update_messages: Op[ChatsUpdateMessagesRequest]
chats_chat_messages_chat_message_soft_delete: Op[ChatsChatMessagesChatMessageSoftDeleteRequest]
subscriptions_subscription_list_subscription: Op[SubscriptionsSubscriptionListSubscriptionRequest]
subscriptions_subscription_create_subscription: Op[SubscriptionsSubscriptionCreateSubscriptionRequest]
subscriptions_subscription_delete_subscription: Op[SubscriptionsSubscriptionDeleteSubscriptionRequest]
subscriptions_subscription_get_subscription: Op[SubscriptionsSubscriptionGetSubscriptionRequest]
subscriptions_subscription_update_subscription: Op[SubscriptionsSubscriptionUpdateSubscriptionRequest]
subscriptions_subscription_reauthorize: Op[SubscriptionsSubscriptionReauthorizeRequest]
teams_team_list_team: Op[TeamsTeamListTeamRequest]
teams_team_get_team: Op[TeamsTeamGetTeamRequest]
teams_list_channels: Op[TeamsListChannelsRequest]
teams_create_channels: Op[TeamsCreateChannelsRequest]
teams_get_channels: Op[TeamsGetChannelsRequest]
teams_channels_list_members: Op[TeamsChannelsListMembersRequest]
teams_channels_list_messages: Op[TeamsChannelsListMessagesRequest]
teams_channels_create_messages: Op[TeamsChannelsCreateMessagesRequest]
teams_channels_get_messages: Op[TeamsChannelsGetMessagesRequest]
teams_channels_update_messages: Op[TeamsChannelsUpdateMessagesRequest]
teams_team_channels_channel_messages_chat_message_soft_delete: Op[
    TeamsTeamChannelsChannelMessagesChatMessageSoftDeleteRequest
]
teams_channels_messages_list_replies: Op[TeamsChannelsMessagesListRepliesRequest]
teams_channels_messages_create_replies: Op[TeamsChannelsMessagesCreateRepliesRequest]
teams_channels_messages_get_replies: Op[TeamsChannelsMessagesGetRepliesRequest]
teams_channels_messages_update_replies: Op[TeamsChannelsMessagesUpdateRepliesRequest]
teams_list_members: Op[TeamsListMembersRequest]
teams_get_primary_channel: Op[TeamsGetPrimaryChannelRequest]
users_user_list_user: Op[UsersUserListUserRequest]
users_user_get_user: Op[UsersUserGetUserRequest]
users_get_calendar: Op[UsersGetCalendarRequest]
users_user_calendar_get_schedule: Op[UsersUserCalendarGetScheduleRequest]
users_list_calendar_view: Op[UsersListCalendarViewRequest]
users_list_calendars: Op[UsersListCalendarsRequest]
users_list_chats: Op[UsersListChatsRequest]
users_list_events: Op[UsersListEventsRequest]
users_create_events: Op[UsersCreateEventsRequest]
users_delete_events: Op[UsersDeleteEventsRequest]
users_get_events: Op[UsersGetEventsRequest]
users_update_events: Op[UsersUpdateEventsRequest]
users_events_list_instances: Op[UsersEventsListInstancesRequest]
users_user_events_event_accept: Op[UsersUserEventsEventAcceptRequest]
users_user_events_event_cancel: Op[UsersUserEventsEventCancelRequest]
users_user_events_event_decline: Op[UsersUserEventsEventDeclineRequest]
users_user_events_event_tentatively_accept: Op[UsersUserEventsEventTentativelyAcceptRequest]
users_list_joined_teams: Op[UsersListJoinedTeamsRequest]
users_list_mail_folders: Op[UsersListMailFoldersRequest]
users_create_mail_folders: Op[UsersCreateMailFoldersRequest]
users_get_mail_folders: Op[UsersGetMailFoldersRequest]
users_mail_folders_list_messages: Op[UsersMailFoldersListMessagesRequest]
users_user_mail_folders_mail_folder_messages_delta: Op[UsersUserMailFoldersMailFolderMessagesDeltaRequest]
users_list_messages: Op[UsersListMessagesRequest]
users_create_messages: Op[UsersCreateMessagesRequest]
users_delete_messages: Op[UsersDeleteMessagesRequest]
users_get_messages: Op[UsersGetMessagesRequest]
users_update_messages: Op[UsersUpdateMessagesRequest]
users_messages_list_attachments: Op[UsersMessagesListAttachmentsRequest]
users_user_messages_message_create_reply: Op[UsersUserMessagesMessageCreateReplyRequest]
users_user_messages_message_create_reply_all: Op[UsersUserMessagesMessageCreateReplyAllRequest]
users_user_messages_message_forward: Op[UsersUserMessagesMessageForwardRequest]
users_user_messages_message_move: Op[UsersUserMessagesMessageMoveRequest]
users_user_messages_message_reply: Op[UsersUserMessagesMessageReplyRequest]
users_user_messages_message_reply_all: Op[UsersUserMessagesMessageReplyAllRequest]
users_user_messages_message_send: Op[UsersUserMessagesMessageSendRequest]
users_user_send_mail: Op[UsersUserSendMailRequest]
batch: Op[BatchRequest]
