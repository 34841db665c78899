# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

api_test = Op("api_test")
ApiTestRequest = ApiTestResponse = dict
auth_test = Op("auth_test")
AuthTestRequest = AuthTestResponse = dict
bots_info = Op("bots_info")
BotsInfoRequest = BotsInfoResponse = dict
chat_delete = Op("chat_delete")
ChatDeleteRequest = ChatDeleteResponse = dict
chat_delete_scheduled_message = Op("chat_deleteScheduledMessage")
ChatDeleteScheduledMessageRequest = ChatDeleteScheduledMessageResponse = dict
chat_get_permalink = Op("chat_getPermalink")
ChatGetPermalinkRequest = ChatGetPermalinkResponse = dict
chat_post_ephemeral = Op("chat_postEphemeral")
ChatPostEphemeralRequest = ChatPostEphemeralResponse = dict
chat_post_message = Op("chat_postMessage")
ChatPostMessageRequest = ChatPostMessageResponse = dict
chat_schedule_message = Op("chat_scheduleMessage")
ChatScheduleMessageRequest = ChatScheduleMessageResponse = dict
chat_scheduled_messages_list = Op("chat_scheduledMessages_list")
ChatScheduledMessagesListRequest = ChatScheduledMessagesListResponse = dict
chat_update = Op("chat_update")
ChatUpdateRequest = ChatUpdateResponse = dict
conversations_archive = Op("conversations_archive")
ConversationsArchiveRequest = ConversationsArchiveResponse = dict
conversations_create = Op("conversations_create")
ConversationsCreateRequest = ConversationsCreateResponse = dict
conversations_history = Op("conversations_history")
ConversationsHistoryRequest = ConversationsHistoryResponse = dict
conversations_info = Op("conversations_info")
ConversationsInfoRequest = ConversationsInfoResponse = dict
conversations_invite = Op("conversations_invite")
ConversationsInviteRequest = ConversationsInviteResponse = dict
conversations_join = Op("conversations_join")
ConversationsJoinRequest = ConversationsJoinResponse = dict
conversations_kick = Op("conversations_kick")
ConversationsKickRequest = ConversationsKickResponse = dict
conversations_leave = Op("conversations_leave")
ConversationsLeaveRequest = ConversationsLeaveResponse = dict
conversations_list = Op("conversations_list")
ConversationsListRequest = ConversationsListResponse = dict
conversations_members = Op("conversations_members")
ConversationsMembersRequest = ConversationsMembersResponse = dict
conversations_open = Op("conversations_open")
ConversationsOpenRequest = ConversationsOpenResponse = dict
conversations_replies = Op("conversations_replies")
ConversationsRepliesRequest = ConversationsRepliesResponse = dict
conversations_set_purpose = Op("conversations_setPurpose")
ConversationsSetPurposeRequest = ConversationsSetPurposeResponse = dict
conversations_set_topic = Op("conversations_setTopic")
ConversationsSetTopicRequest = ConversationsSetTopicResponse = dict
conversations_unarchive = Op("conversations_unarchive")
ConversationsUnarchiveRequest = ConversationsUnarchiveResponse = dict
files_delete = Op("files_delete")
FilesDeleteRequest = FilesDeleteResponse = dict
files_info = Op("files_info")
FilesInfoRequest = FilesInfoResponse = dict
files_list = Op("files_list")
FilesListRequest = FilesListResponse = dict
pins_add = Op("pins_add")
PinsAddRequest = PinsAddResponse = dict
pins_list = Op("pins_list")
PinsListRequest = PinsListResponse = dict
pins_remove = Op("pins_remove")
PinsRemoveRequest = PinsRemoveResponse = dict
reactions_add = Op("reactions_add")
ReactionsAddRequest = ReactionsAddResponse = dict
reactions_get = Op("reactions_get")
ReactionsGetRequest = ReactionsGetResponse = dict
reactions_remove = Op("reactions_remove")
ReactionsRemoveRequest = ReactionsRemoveResponse = dict
team_info = Op("team_info")
TeamInfoRequest = TeamInfoResponse = dict
usergroups_create = Op("usergroups_create")
UsergroupsCreateRequest = UsergroupsCreateResponse = dict
usergroups_disable = Op("usergroups_disable")
UsergroupsDisableRequest = UsergroupsDisableResponse = dict
usergroups_enable = Op("usergroups_enable")
UsergroupsEnableRequest = UsergroupsEnableResponse = dict
usergroups_list = Op("usergroups_list")
UsergroupsListRequest = UsergroupsListResponse = dict
usergroups_update = Op("usergroups_update")
UsergroupsUpdateRequest = UsergroupsUpdateResponse = dict
usergroups_users_list = Op("usergroups_users_list")
UsergroupsUsersListRequest = UsergroupsUsersListResponse = dict
usergroups_users_update = Op("usergroups_users_update")
UsergroupsUsersUpdateRequest = UsergroupsUsersUpdateResponse = dict
users_conversations = Op("users_conversations")
UsersConversationsRequest = UsersConversationsResponse = dict
users_info = Op("users_info")
UsersInfoRequest = UsersInfoResponse = dict
users_list = Op("users_list")
UsersListRequest = UsersListResponse = dict
users_lookup_by_email = Op("users_lookupByEmail")
UsersLookupByEmailRequest = UsersLookupByEmailResponse = dict
users_profile_get = Op("users_profile_get")
UsersProfileGetRequest = UsersProfileGetResponse = dict
views_open = Op("views_open")
ViewsOpenRequest = ViewsOpenResponse = dict
views_publish = Op("views_publish")
ViewsPublishRequest = ViewsPublishResponse = dict
views_push = Op("views_push")
ViewsPushRequest = ViewsPushResponse = dict
views_update = Op("views_update")
ViewsUpdateRequest = ViewsUpdateResponse = dict
apps_connections_open = Op("apps_connections_open")
AppsConnectionsOpenRequest = AppsConnectionsOpenResponse = dict
assistant_threads_set_status = Op("assistant_threads_setStatus")
AssistantThreadsSetStatusRequest = AssistantThreadsSetStatusResponse = dict
assistant_threads_set_title = Op("assistant_threads_setTitle")
AssistantThreadsSetTitleRequest = AssistantThreadsSetTitleResponse = dict
assistant_threads_set_suggested_prompts = Op("assistant_threads_setSuggestedPrompts")
AssistantThreadsSetSuggestedPromptsRequest = AssistantThreadsSetSuggestedPromptsResponse = dict
chat_start_stream = Op("chat_startStream")
ChatStartStreamRequest = ChatStartStreamResponse = dict
chat_append_stream = Op("chat_appendStream")
ChatAppendStreamRequest = ChatAppendStreamResponse = dict
chat_stop_stream = Op("chat_stopStream")
ChatStopStreamRequest = ChatStopStreamResponse = dict
files_get_upload_url_external = Op("files_getUploadURLExternal")
FilesGetUploadUrlExternalRequest = FilesGetUploadUrlExternalResponse = dict
files_complete_upload_external = Op("files_completeUploadExternal")
FilesCompleteUploadExternalRequest = FilesCompleteUploadExternalResponse = dict
files_receive = Op("files_receive")
FilesReceiveRequest = FilesReceiveResponse = dict
files_download = Op("files_download")
FilesDownloadRequest = FilesDownloadResponse = dict
incoming_webhook = Op("incoming_webhook")
IncomingWebhookRequest = IncomingWebhookResponse = dict
respond_to_action = Op("respond_to_action")
RespondToActionRequest = RespondToActionResponse = dict
respond_to_command = Op("respond_to_command")
RespondToCommandRequest = RespondToCommandResponse = dict
ConversationsJoinResponseResponseMetadata = dict
ConversationsListResponseResponseMetadata = dict
ConversationsMembersResponseResponseMetadata = dict
ConversationsOpenResponseChannel = dict
FilesCompleteUploadExternalRequestFiles = dict
IncomingWebhookRequestPayload = dict
ObjsConversation = dict
ObjsMessage = dict
ObjsResponseMetadata = dict
ObjsSubteam = dict
ObjsUser = dict
ObjsUserProfile = dict
UsersConversationsResponseResponseMetadata = dict
ViewsOpenRequestView = dict
