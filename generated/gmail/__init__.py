# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

gmail_users_get_profile = Op("gmail.users.getProfile")
GmailUsersGetProfileRequest = GmailUsersGetProfileResponse = dict
gmail_users_stop = Op("gmail.users.stop")
GmailUsersStopRequest = GmailUsersStopResponse = dict
gmail_users_watch = Op("gmail.users.watch")
GmailUsersWatchRequest = GmailUsersWatchResponse = dict
gmail_users_drafts_create = Op("gmail.users.drafts.create")
GmailUsersDraftsCreateRequest = GmailUsersDraftsCreateResponse = dict
gmail_users_drafts_list = Op("gmail.users.drafts.list")
GmailUsersDraftsListRequest = GmailUsersDraftsListResponse = dict
gmail_users_drafts_delete = Op("gmail.users.drafts.delete")
GmailUsersDraftsDeleteRequest = GmailUsersDraftsDeleteResponse = dict
gmail_users_drafts_get = Op("gmail.users.drafts.get")
GmailUsersDraftsGetRequest = GmailUsersDraftsGetResponse = dict
gmail_users_drafts_update = Op("gmail.users.drafts.update")
GmailUsersDraftsUpdateRequest = GmailUsersDraftsUpdateResponse = dict
gmail_users_drafts_send = Op("gmail.users.drafts.send")
GmailUsersDraftsSendRequest = GmailUsersDraftsSendResponse = dict
gmail_users_history_list = Op("gmail.users.history.list")
GmailUsersHistoryListRequest = GmailUsersHistoryListResponse = dict
gmail_users_labels_create = Op("gmail.users.labels.create")
GmailUsersLabelsCreateRequest = GmailUsersLabelsCreateResponse = dict
gmail_users_labels_list = Op("gmail.users.labels.list")
GmailUsersLabelsListRequest = GmailUsersLabelsListResponse = dict
gmail_users_labels_delete = Op("gmail.users.labels.delete")
GmailUsersLabelsDeleteRequest = GmailUsersLabelsDeleteResponse = dict
gmail_users_labels_get = Op("gmail.users.labels.get")
GmailUsersLabelsGetRequest = GmailUsersLabelsGetResponse = dict
gmail_users_labels_patch = Op("gmail.users.labels.patch")
GmailUsersLabelsPatchRequest = GmailUsersLabelsPatchResponse = dict
gmail_users_labels_update = Op("gmail.users.labels.update")
GmailUsersLabelsUpdateRequest = GmailUsersLabelsUpdateResponse = dict
gmail_users_messages_batch_delete = Op("gmail.users.messages.batchDelete")
GmailUsersMessagesBatchDeleteRequest = GmailUsersMessagesBatchDeleteResponse = dict
gmail_users_messages_batch_modify = Op("gmail.users.messages.batchModify")
GmailUsersMessagesBatchModifyRequest = GmailUsersMessagesBatchModifyResponse = dict
gmail_users_messages_delete = Op("gmail.users.messages.delete")
GmailUsersMessagesDeleteRequest = GmailUsersMessagesDeleteResponse = dict
gmail_users_messages_get = Op("gmail.users.messages.get")
GmailUsersMessagesGetRequest = GmailUsersMessagesGetResponse = dict
gmail_users_messages_list = Op("gmail.users.messages.list")
GmailUsersMessagesListRequest = GmailUsersMessagesListResponse = dict
gmail_users_messages_modify = Op("gmail.users.messages.modify")
GmailUsersMessagesModifyRequest = GmailUsersMessagesModifyResponse = dict
gmail_users_messages_send = Op("gmail.users.messages.send")
GmailUsersMessagesSendRequest = GmailUsersMessagesSendResponse = dict
gmail_users_messages_send_upload = Op("gmail.users.messages.send.upload")
GmailUsersMessagesSendUploadRequest = GmailUsersMessagesSendUploadResponse = dict
gmail_users_messages_trash = Op("gmail.users.messages.trash")
GmailUsersMessagesTrashRequest = GmailUsersMessagesTrashResponse = dict
gmail_users_messages_untrash = Op("gmail.users.messages.untrash")
GmailUsersMessagesUntrashRequest = GmailUsersMessagesUntrashResponse = dict
gmail_users_messages_attachments_get = Op("gmail.users.messages.attachments.get")
GmailUsersMessagesAttachmentsGetRequest = GmailUsersMessagesAttachmentsGetResponse = dict
gmail_users_threads_delete = Op("gmail.users.threads.delete")
GmailUsersThreadsDeleteRequest = GmailUsersThreadsDeleteResponse = dict
gmail_users_threads_get = Op("gmail.users.threads.get")
GmailUsersThreadsGetRequest = GmailUsersThreadsGetResponse = dict
gmail_users_threads_list = Op("gmail.users.threads.list")
GmailUsersThreadsListRequest = GmailUsersThreadsListResponse = dict
gmail_users_threads_modify = Op("gmail.users.threads.modify")
GmailUsersThreadsModifyRequest = GmailUsersThreadsModifyResponse = dict
gmail_users_threads_trash = Op("gmail.users.threads.trash")
GmailUsersThreadsTrashRequest = GmailUsersThreadsTrashResponse = dict
gmail_users_threads_untrash = Op("gmail.users.threads.untrash")
GmailUsersThreadsUntrashRequest = GmailUsersThreadsUntrashResponse = dict
batch = Op("batch")
BatchRequest = BatchResponse = dict
ClassificationLabelFieldValue = dict
ClassificationLabelValue = dict
Draft = dict
GmailUsersDraftsCreateRequestMessage = dict
GmailUsersDraftsCreateRequestMessageClassificationlabelvalues = dict
GmailUsersDraftsCreateRequestMessagePayload = dict
GmailUsersLabelsCreateRequestColor = dict
GmailUsersMessagesBatchModifyRequestAddclassificationlabels = dict
GmailUsersMessagesBatchModifyRequestAddclassificationlabelsFields = dict
GmailUsersMessagesSendRequestPayload = dict
GmailUsersMessagesSendRequestPayloadBody = dict
GmailUsersMessagesSendRequestPayloadHeaders = dict
History = dict
HistoryLabelAdded = dict
HistoryLabelRemoved = dict
HistoryMessageAdded = dict
HistoryMessageDeleted = dict
Label = dict
LabelColor = dict
ListDraftsResponse = dict
ListHistoryResponse = dict
ListLabelsResponse = dict
ListMessagesResponse = dict
ListThreadsResponse = dict
Message = dict
MessagePart = dict
MessagePartBody = dict
MessagePartHeader = dict
Profile = dict
Thread = dict
WatchResponse = dict
