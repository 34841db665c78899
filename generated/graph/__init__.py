# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

chats_chat_list_chat = Op("chats.chat.ListChat")
ChatsChatListChatRequest = ChatsChatListChatResponse = dict
chats_chat_create_chat = Op("chats.chat.CreateChat")
ChatsChatCreateChatRequest = ChatsChatCreateChatResponse = dict
chats_chat_get_chat = Op("chats.chat.GetChat")
ChatsChatGetChatRequest = ChatsChatGetChatResponse = dict
chats_list_members = Op("chats.ListMembers")
ChatsListMembersRequest = ChatsListMembersResponse = dict
chats_list_messages = Op("chats.ListMessages")
ChatsListMessagesRequest = ChatsListMessagesResponse = dict
chats_create_messages = Op("chats.CreateMessages")
ChatsCreateMessagesRequest = ChatsCreateMessagesResponse = dict
chats_get_messages = Op("chats.GetMessages")
ChatsGetMessagesRequest = ChatsGetMessagesResponse = dict
chats_update_messages = Op("chats.UpdateMessages")
ChatsUpdateMessagesRequest = ChatsUpdateMessagesResponse = dict
chats_chat_messages_chat_message_soft_delete = Op("chats.chat.messages.chatMessage.softDelete")
ChatsChatMessagesChatMessageSoftDeleteRequest = ChatsChatMessagesChatMessageSoftDeleteResponse = dict
subscriptions_subscription_list_subscription = Op("subscriptions.subscription.ListSubscription")
SubscriptionsSubscriptionListSubscriptionRequest = SubscriptionsSubscriptionListSubscriptionResponse = dict
subscriptions_subscription_create_subscription = Op("subscriptions.subscription.CreateSubscription")
SubscriptionsSubscriptionCreateSubscriptionRequest = SubscriptionsSubscriptionCreateSubscriptionResponse = dict
subscriptions_subscription_delete_subscription = Op("subscriptions.subscription.DeleteSubscription")
SubscriptionsSubscriptionDeleteSubscriptionRequest = SubscriptionsSubscriptionDeleteSubscriptionResponse = dict
subscriptions_subscription_get_subscription = Op("subscriptions.subscription.GetSubscription")
SubscriptionsSubscriptionGetSubscriptionRequest = SubscriptionsSubscriptionGetSubscriptionResponse = dict
subscriptions_subscription_update_subscription = Op("subscriptions.subscription.UpdateSubscription")
SubscriptionsSubscriptionUpdateSubscriptionRequest = SubscriptionsSubscriptionUpdateSubscriptionResponse = dict
subscriptions_subscription_reauthorize = Op("subscriptions.subscription.reauthorize")
SubscriptionsSubscriptionReauthorizeRequest = SubscriptionsSubscriptionReauthorizeResponse = dict
teams_team_list_team = Op("teams.team.ListTeam")
TeamsTeamListTeamRequest = TeamsTeamListTeamResponse = dict
teams_team_get_team = Op("teams.team.GetTeam")
TeamsTeamGetTeamRequest = TeamsTeamGetTeamResponse = dict
teams_list_channels = Op("teams.ListChannels")
TeamsListChannelsRequest = TeamsListChannelsResponse = dict
teams_create_channels = Op("teams.CreateChannels")
TeamsCreateChannelsRequest = TeamsCreateChannelsResponse = dict
teams_get_channels = Op("teams.GetChannels")
TeamsGetChannelsRequest = TeamsGetChannelsResponse = dict
teams_channels_list_members = Op("teams.channels.ListMembers")
TeamsChannelsListMembersRequest = TeamsChannelsListMembersResponse = dict
teams_channels_list_messages = Op("teams.channels.ListMessages")
TeamsChannelsListMessagesRequest = TeamsChannelsListMessagesResponse = dict
teams_channels_create_messages = Op("teams.channels.CreateMessages")
TeamsChannelsCreateMessagesRequest = TeamsChannelsCreateMessagesResponse = dict
teams_channels_get_messages = Op("teams.channels.GetMessages")
TeamsChannelsGetMessagesRequest = TeamsChannelsGetMessagesResponse = dict
teams_channels_update_messages = Op("teams.channels.UpdateMessages")
TeamsChannelsUpdateMessagesRequest = TeamsChannelsUpdateMessagesResponse = dict
teams_team_channels_channel_messages_chat_message_soft_delete = Op(
    "teams.team.channels.channel.messages.chatMessage.softDelete"
)
TeamsTeamChannelsChannelMessagesChatMessageSoftDeleteRequest = (
    TeamsTeamChannelsChannelMessagesChatMessageSoftDeleteResponse
) = dict
teams_channels_messages_list_replies = Op("teams.channels.messages.ListReplies")
TeamsChannelsMessagesListRepliesRequest = TeamsChannelsMessagesListRepliesResponse = dict
teams_channels_messages_create_replies = Op("teams.channels.messages.CreateReplies")
TeamsChannelsMessagesCreateRepliesRequest = TeamsChannelsMessagesCreateRepliesResponse = dict
teams_channels_messages_get_replies = Op("teams.channels.messages.GetReplies")
TeamsChannelsMessagesGetRepliesRequest = TeamsChannelsMessagesGetRepliesResponse = dict
teams_channels_messages_update_replies = Op("teams.channels.messages.UpdateReplies")
TeamsChannelsMessagesUpdateRepliesRequest = TeamsChannelsMessagesUpdateRepliesResponse = dict
teams_list_members = Op("teams.ListMembers")
TeamsListMembersRequest = TeamsListMembersResponse = dict
teams_get_primary_channel = Op("teams.GetPrimaryChannel")
TeamsGetPrimaryChannelRequest = TeamsGetPrimaryChannelResponse = dict
users_user_list_user = Op("users.user.ListUser")
UsersUserListUserRequest = UsersUserListUserResponse = dict
users_user_get_user = Op("users.user.GetUser")
UsersUserGetUserRequest = UsersUserGetUserResponse = dict
users_get_calendar = Op("users.GetCalendar")
UsersGetCalendarRequest = UsersGetCalendarResponse = dict
users_user_calendar_get_schedule = Op("users.user.calendar.getSchedule")
UsersUserCalendarGetScheduleRequest = UsersUserCalendarGetScheduleResponse = dict
users_list_calendar_view = Op("users.ListCalendarView")
UsersListCalendarViewRequest = UsersListCalendarViewResponse = dict
users_list_calendars = Op("users.ListCalendars")
UsersListCalendarsRequest = UsersListCalendarsResponse = dict
users_list_chats = Op("users.ListChats")
UsersListChatsRequest = UsersListChatsResponse = dict
users_list_events = Op("users.ListEvents")
UsersListEventsRequest = UsersListEventsResponse = dict
users_create_events = Op("users.CreateEvents")
UsersCreateEventsRequest = UsersCreateEventsResponse = dict
users_delete_events = Op("users.DeleteEvents")
UsersDeleteEventsRequest = UsersDeleteEventsResponse = dict
users_get_events = Op("users.GetEvents")
UsersGetEventsRequest = UsersGetEventsResponse = dict
users_update_events = Op("users.UpdateEvents")
UsersUpdateEventsRequest = UsersUpdateEventsResponse = dict
users_events_list_instances = Op("users.events.ListInstances")
UsersEventsListInstancesRequest = UsersEventsListInstancesResponse = dict
users_user_events_event_accept = Op("users.user.events.event.accept")
UsersUserEventsEventAcceptRequest = UsersUserEventsEventAcceptResponse = dict
users_user_events_event_cancel = Op("users.user.events.event.cancel")
UsersUserEventsEventCancelRequest = UsersUserEventsEventCancelResponse = dict
users_user_events_event_decline = Op("users.user.events.event.decline")
UsersUserEventsEventDeclineRequest = UsersUserEventsEventDeclineResponse = dict
users_user_events_event_tentatively_accept = Op("users.user.events.event.tentativelyAccept")
UsersUserEventsEventTentativelyAcceptRequest = UsersUserEventsEventTentativelyAcceptResponse = dict
users_list_joined_teams = Op("users.ListJoinedTeams")
UsersListJoinedTeamsRequest = UsersListJoinedTeamsResponse = dict
users_list_mail_folders = Op("users.ListMailFolders")
UsersListMailFoldersRequest = UsersListMailFoldersResponse = dict
users_create_mail_folders = Op("users.CreateMailFolders")
UsersCreateMailFoldersRequest = UsersCreateMailFoldersResponse = dict
users_get_mail_folders = Op("users.GetMailFolders")
UsersGetMailFoldersRequest = UsersGetMailFoldersResponse = dict
users_mail_folders_list_messages = Op("users.mailFolders.ListMessages")
UsersMailFoldersListMessagesRequest = UsersMailFoldersListMessagesResponse = dict
users_user_mail_folders_mail_folder_messages_delta = Op("users.user.mailFolders.mailFolder.messages.delta")
UsersUserMailFoldersMailFolderMessagesDeltaRequest = UsersUserMailFoldersMailFolderMessagesDeltaResponse = dict
users_list_messages = Op("users.ListMessages")
UsersListMessagesRequest = UsersListMessagesResponse = dict
users_create_messages = Op("users.CreateMessages")
UsersCreateMessagesRequest = UsersCreateMessagesResponse = dict
users_delete_messages = Op("users.DeleteMessages")
UsersDeleteMessagesRequest = UsersDeleteMessagesResponse = dict
users_get_messages = Op("users.GetMessages")
UsersGetMessagesRequest = UsersGetMessagesResponse = dict
users_update_messages = Op("users.UpdateMessages")
UsersUpdateMessagesRequest = UsersUpdateMessagesResponse = dict
users_messages_list_attachments = Op("users.messages.ListAttachments")
UsersMessagesListAttachmentsRequest = UsersMessagesListAttachmentsResponse = dict
users_user_messages_message_create_reply = Op("users.user.messages.message.createReply")
UsersUserMessagesMessageCreateReplyRequest = UsersUserMessagesMessageCreateReplyResponse = dict
users_user_messages_message_create_reply_all = Op("users.user.messages.message.createReplyAll")
UsersUserMessagesMessageCreateReplyAllRequest = UsersUserMessagesMessageCreateReplyAllResponse = dict
users_user_messages_message_forward = Op("users.user.messages.message.forward")
UsersUserMessagesMessageForwardRequest = UsersUserMessagesMessageForwardResponse = dict
users_user_messages_message_move = Op("users.user.messages.message.move")
UsersUserMessagesMessageMoveRequest = UsersUserMessagesMessageMoveResponse = dict
users_user_messages_message_reply = Op("users.user.messages.message.reply")
UsersUserMessagesMessageReplyRequest = UsersUserMessagesMessageReplyResponse = dict
users_user_messages_message_reply_all = Op("users.user.messages.message.replyAll")
UsersUserMessagesMessageReplyAllRequest = UsersUserMessagesMessageReplyAllResponse = dict
users_user_messages_message_send = Op("users.user.messages.message.send")
UsersUserMessagesMessageSendRequest = UsersUserMessagesMessageSendResponse = dict
users_user_send_mail = Op("users.user.sendMail")
UsersUserSendMailRequest = UsersUserSendMailResponse = dict
batch = Op("batch")
BatchRequest = BatchResponse = dict
AssignedLicense = dict
AssignedPlan = dict
Attachment = dict
AttachmentCollectionResponse = dict
Attendee = dict
AuthorizationInfo = dict
AutomaticRepliesSetting = dict
BatchRequestRequests = dict
Calendar = dict
CalendarCollectionResponse = dict
Channel = dict
ChannelCollectionResponse = dict
ChannelIdentity = dict
Chat = dict
ChatCollectionResponse = dict
ChatMessage = dict
ChatMessageAttachment = dict
ChatMessageCollectionResponse = dict
ChatMessageFromIdentitySet = dict
ChatMessageMention = dict
ChatMessageMentionedIdentitySet = dict
ChatMessagePolicyViolation = dict
ChatMessagePolicyViolationPolicyTip = dict
ChatMessageReaction = dict
ChatMessageReactionIdentitySet = dict
ChatViewpoint = dict
ChatsChatCreateChatRequestMembers = dict
ChatsCreateMessagesRequestBody = dict
ConversationMember = dict
ConversationMemberCollectionResponse = dict
DateTimeTimeZone = dict
EmailAddress = dict
EmployeeOrgData = dict
Event = dict
EventCollectionResponse = dict
EventMessageDetail = dict
FollowupFlag = dict
FreeBusyError = dict
Identity = dict
InternetMessageHeader = dict
ItemBody = dict
LicenseAssignmentState = dict
LocaleInfo = dict
Location = dict
MailFolder = dict
MailFolderCollectionResponse = dict
MailboxSettings = dict
Message = dict
MessageCollectionResponse = dict
ObjectIdentity = dict
OnPremisesExtensionAttributes = dict
OnPremisesProvisioningError = dict
OnlineMeetingInfo = dict
OutlookGeoCoordinates = dict
PasswordProfile = dict
PatternedRecurrence = dict
Phone = dict
PhysicalAddress = dict
ProvisionedPlan = dict
Recipient = dict
RecurrencePattern = dict
RecurrenceRange = dict
ResponseStatus = dict
ScheduleInformation = dict
ScheduleItem = dict
Subscription = dict
SubscriptionCollectionResponse = dict
Team = dict
TeamCollectionResponse = dict
TeamFunSettings = dict
TeamGuestSettings = dict
TeamMemberSettings = dict
TeamMessagingSettings = dict
TeamSummary = dict
TeamworkConversationIdentity = dict
TeamworkOnlineMeetingInfo = dict
TeamworkUserIdentity = dict
TimeSlot = dict
TimeZoneBase = dict
User = dict
UserCollectionResponse = dict
UsersCreateEventsRequestAttachments = dict
UsersUserCalendarGetScheduleRequestStarttime = dict
UsersUserMessagesMessageCreateReplyRequestMessage = dict
UsersUserMessagesMessageCreateReplyRequestTorecipients = dict
WorkingHours = dict
