# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class GmailUsersGetProfileRequest(TypedDict):
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type GmailUsersStopRequest = GmailUsersGetProfileRequest

class GmailUsersWatchRequest(TypedDict):
    labelFilterAction: NotRequired[str]
    labelFilterBehavior: NotRequired[str]
    labelIds: NotRequired[list[str]]
    topicName: NotRequired[str]
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class GmailUsersDraftsCreateRequestMessageClassificationlabelvalues(TypedDict):
    fields: NotRequired[list[dict[str, Any]]]
    labelId: NotRequired[str]

class GmailUsersDraftsCreateRequestMessagePayload(TypedDict):
    body: NotRequired[dict[str, Any]]
    filename: NotRequired[str]
    headers: NotRequired[list[dict[str, Any]]]
    mimeType: NotRequired[str]
    partId: NotRequired[str]
    parts: NotRequired[list[dict[str, Any]]]

class GmailUsersDraftsCreateRequestMessage(TypedDict):
    classificationLabelValues: NotRequired[list[GmailUsersDraftsCreateRequestMessageClassificationlabelvalues]]
    historyId: NotRequired[str]
    id: NotRequired[str]
    internalDate: NotRequired[str]
    labelIds: NotRequired[list[str]]
    payload: NotRequired[GmailUsersDraftsCreateRequestMessagePayload]
    raw: NotRequired[str]
    sizeEstimate: NotRequired[int]
    snippet: NotRequired[str]
    threadId: NotRequired[str | None]

class GmailUsersDraftsCreateRequest(TypedDict):
    id: NotRequired[str]
    message: NotRequired[GmailUsersDraftsCreateRequestMessage]
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class GmailUsersDraftsListRequest(TypedDict):
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    includeSpamTrash: NotRequired[bool]
    maxResults: NotRequired[int]
    pageToken: NotRequired[str]
    q: NotRequired[str]

class GmailUsersDraftsDeleteRequest(TypedDict):
    userId: str
    id: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class GmailUsersDraftsGetRequest(TypedDict):
    userId: str
    id: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    format: NotRequired[str]

class GmailUsersDraftsUpdateRequest(TypedDict):
    id: str
    message: NotRequired[GmailUsersDraftsCreateRequestMessage]
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type GmailUsersDraftsSendRequest = GmailUsersDraftsCreateRequest

class GmailUsersHistoryListRequest(TypedDict):
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    historyTypes: NotRequired[list[str]]
    labelId: NotRequired[str]
    maxResults: NotRequired[int]
    pageToken: NotRequired[str]
    startHistoryId: NotRequired[str]

class GmailUsersLabelsCreateRequestColor(TypedDict):
    backgroundColor: NotRequired[str]
    textColor: NotRequired[str]

class GmailUsersLabelsCreateRequest(TypedDict):
    color: NotRequired[GmailUsersLabelsCreateRequestColor]
    id: NotRequired[str]
    labelListVisibility: NotRequired[str]
    messageListVisibility: NotRequired[str]
    messagesTotal: NotRequired[int]
    messagesUnread: NotRequired[int]
    name: NotRequired[str]
    threadsTotal: NotRequired[int]
    threadsUnread: NotRequired[int]
    type: NotRequired[str]
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type GmailUsersLabelsListRequest = GmailUsersGetProfileRequest

type GmailUsersLabelsDeleteRequest = GmailUsersDraftsDeleteRequest

type GmailUsersLabelsGetRequest = GmailUsersDraftsDeleteRequest

class GmailUsersLabelsPatchRequest(TypedDict):
    color: NotRequired[GmailUsersLabelsCreateRequestColor]
    id: str
    labelListVisibility: NotRequired[str]
    messageListVisibility: NotRequired[str]
    messagesTotal: NotRequired[int]
    messagesUnread: NotRequired[int]
    name: NotRequired[str]
    threadsTotal: NotRequired[int]
    threadsUnread: NotRequired[int]
    type: NotRequired[str]
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type GmailUsersLabelsUpdateRequest = GmailUsersLabelsPatchRequest

class GmailUsersMessagesBatchDeleteRequest(TypedDict):
    ids: NotRequired[list[str]]
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class GmailUsersMessagesBatchModifyRequestAddclassificationlabelsFields(TypedDict):
    fieldId: NotRequired[str]
    selection: NotRequired[str]

class GmailUsersMessagesBatchModifyRequestAddclassificationlabels(TypedDict):
    fields: NotRequired[list[GmailUsersMessagesBatchModifyRequestAddclassificationlabelsFields]]
    labelId: NotRequired[str]

class GmailUsersMessagesBatchModifyRequest(TypedDict):
    addClassificationLabels: NotRequired[list[GmailUsersMessagesBatchModifyRequestAddclassificationlabels]]
    addLabelIds: NotRequired[list[str]]
    ids: NotRequired[list[str]]
    removeClassificationLabelIds: NotRequired[list[str]]
    removeLabelIds: NotRequired[list[str]]
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type GmailUsersMessagesDeleteRequest = GmailUsersDraftsDeleteRequest

class GmailUsersMessagesGetRequest(TypedDict):
    userId: str
    id: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    format: NotRequired[str]
    metadataHeaders: NotRequired[list[str]]

class GmailUsersMessagesListRequest(TypedDict):
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]
    includeSpamTrash: NotRequired[bool]
    labelIds: NotRequired[list[str]]
    maxResults: NotRequired[int]
    pageToken: NotRequired[str]
    q: NotRequired[str]

class GmailUsersMessagesModifyRequest(TypedDict):
    addClassificationLabels: NotRequired[list[GmailUsersMessagesBatchModifyRequestAddclassificationlabels]]
    addLabelIds: NotRequired[list[str]]
    removeClassificationLabelIds: NotRequired[list[str]]
    removeLabelIds: NotRequired[list[str]]
    userId: str
    id: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

class GmailUsersMessagesSendRequestPayloadBody(TypedDict):
    attachmentId: NotRequired[str]
    data: NotRequired[str]
    size: NotRequired[int]

class GmailUsersMessagesSendRequestPayloadHeaders(TypedDict):
    name: NotRequired[str]
    value: NotRequired[str]

class GmailUsersMessagesSendRequestPayload(TypedDict):
    body: NotRequired[GmailUsersMessagesSendRequestPayloadBody]
    filename: NotRequired[str]
    headers: NotRequired[list[GmailUsersMessagesSendRequestPayloadHeaders]]
    mimeType: NotRequired[str]
    partId: NotRequired[str]
    parts: NotRequired[list[GmailUsersDraftsCreateRequestMessagePayload]]

class GmailUsersMessagesSendRequest(TypedDict):
    classificationLabelValues: NotRequired[list[GmailUsersMessagesBatchModifyRequestAddclassificationlabels]]
    historyId: NotRequired[str]
    id: NotRequired[str]
    internalDate: NotRequired[str]
    labelIds: NotRequired[list[str]]
    payload: NotRequired[GmailUsersMessagesSendRequestPayload]
    raw: NotRequired[str]
    sizeEstimate: NotRequired[int]
    snippet: NotRequired[str]
    threadId: NotRequired[str | None]
    userId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type GmailUsersMessagesSendUploadRequest = GmailUsersGetProfileRequest

type GmailUsersMessagesTrashRequest = GmailUsersDraftsDeleteRequest

type GmailUsersMessagesUntrashRequest = GmailUsersDraftsDeleteRequest

class GmailUsersMessagesAttachmentsGetRequest(TypedDict):
    userId: str
    messageId: str
    id: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type GmailUsersThreadsDeleteRequest = GmailUsersDraftsDeleteRequest

type GmailUsersThreadsGetRequest = GmailUsersMessagesGetRequest

type GmailUsersThreadsListRequest = GmailUsersMessagesListRequest

class GmailUsersThreadsModifyRequest(TypedDict):
    addLabelIds: NotRequired[list[str]]
    removeLabelIds: NotRequired[list[str]]
    userId: str
    id: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    uploadType: NotRequired[str]

type GmailUsersThreadsTrashRequest = GmailUsersDraftsDeleteRequest

type GmailUsersThreadsUntrashRequest = GmailUsersDraftsDeleteRequest

class BatchRequest(TypedDict):
    pass

class Profile(TypedDict, total=False):
    emailAddress: str | None
    historyId: str | None
    messagesTotal: int | None
    threadsTotal: int | None

class WatchResponse(TypedDict, total=False):
    expiration: str | None
    historyId: str | None

class Draft(TypedDict, total=False):
    id: str | None
    message: Message | AnyDoc | None

class ListDraftsResponse(TypedDict, total=False):
    drafts: Sequence[Draft | AnyDoc] | None
    nextPageToken: str | None
    resultSizeEstimate: int | None

class Message(TypedDict, total=False):
    classificationLabelValues: Sequence[ClassificationLabelValue | AnyDoc] | None
    historyId: str | None
    id: str | None
    internalDate: str | None
    labelIds: Sequence[str] | None
    payload: MessagePart | AnyDoc | None
    raw: str | None
    sizeEstimate: int | None
    snippet: str | None
    threadId: str | None

class ListHistoryResponse(TypedDict, total=False):
    history: Sequence[History | AnyDoc] | None
    historyId: str | None
    nextPageToken: str | None

class Label(TypedDict, total=False):
    color: LabelColor | AnyDoc | None
    id: str | None
    labelListVisibility: str | None
    messageListVisibility: str | None
    messagesTotal: int | None
    messagesUnread: int | None
    name: str | None
    threadsTotal: int | None
    threadsUnread: int | None
    type: str | None

class ListLabelsResponse(TypedDict, total=False):
    labels: Sequence[Label | AnyDoc] | None

class ListMessagesResponse(TypedDict, total=False):
    messages: Sequence[Message | AnyDoc] | None
    nextPageToken: str | None
    resultSizeEstimate: int | None

class MessagePartBody(TypedDict, total=False):
    attachmentId: str | None
    data: str | None
    size: int | None

class Thread(TypedDict, total=False):
    historyId: str | None
    id: str | None
    messages: Sequence[Message | AnyDoc] | None
    snippet: str | None

class ListThreadsResponse(TypedDict, total=False):
    nextPageToken: str | None
    resultSizeEstimate: int | None
    threads: Sequence[Thread | AnyDoc] | None

class ClassificationLabelValue(TypedDict, total=False):
    fields: Sequence[ClassificationLabelFieldValue | AnyDoc] | None
    labelId: str | None

class MessagePart(TypedDict, total=False):
    body: MessagePartBody | AnyDoc | None
    filename: str | None
    headers: Sequence[MessagePartHeader | AnyDoc] | None
    mimeType: str | None
    partId: str | None
    parts: Sequence[MessagePart | AnyDoc] | None

class History(TypedDict, total=False):
    id: str | None
    labelsAdded: Sequence[HistoryLabelAdded | AnyDoc] | None
    labelsRemoved: Sequence[HistoryLabelRemoved | AnyDoc] | None
    messages: Sequence[Message | AnyDoc] | None
    messagesAdded: Sequence[HistoryMessageAdded | AnyDoc] | None
    messagesDeleted: Sequence[HistoryMessageDeleted | AnyDoc] | None

class LabelColor(TypedDict, total=False):
    backgroundColor: str | None
    textColor: str | None

class ClassificationLabelFieldValue(TypedDict, total=False):
    fieldId: str | None
    selection: str | None

class MessagePartHeader(TypedDict, total=False):
    name: str | None
    value: str | None

class HistoryLabelAdded(TypedDict, total=False):
    labelIds: Sequence[str] | None
    message: Message | AnyDoc | None

class HistoryLabelRemoved(TypedDict, total=False):
    labelIds: Sequence[str] | None
    message: Message | AnyDoc | None

class HistoryMessageAdded(TypedDict, total=False):
    message: Message | AnyDoc | None

class HistoryMessageDeleted(TypedDict, total=False):
    message: Message | AnyDoc | None

type GmailUsersGetProfileResponse = Profile
type GmailUsersStopResponse = Any
type GmailUsersWatchResponse = WatchResponse
type GmailUsersDraftsCreateResponse = Draft
type GmailUsersDraftsListResponse = ListDraftsResponse
type GmailUsersDraftsDeleteResponse = Any
type GmailUsersDraftsGetResponse = Draft
type GmailUsersDraftsUpdateResponse = Draft
type GmailUsersDraftsSendResponse = Message
type GmailUsersHistoryListResponse = ListHistoryResponse
type GmailUsersLabelsCreateResponse = Label
type GmailUsersLabelsListResponse = ListLabelsResponse
type GmailUsersLabelsDeleteResponse = Any
type GmailUsersLabelsGetResponse = Label
type GmailUsersLabelsPatchResponse = Label
type GmailUsersLabelsUpdateResponse = Label
type GmailUsersMessagesBatchDeleteResponse = Any
type GmailUsersMessagesBatchModifyResponse = Any
type GmailUsersMessagesDeleteResponse = Any
type GmailUsersMessagesGetResponse = Message
type GmailUsersMessagesListResponse = ListMessagesResponse
type GmailUsersMessagesModifyResponse = Message
type GmailUsersMessagesSendResponse = Message
type GmailUsersMessagesSendUploadResponse = Message
type GmailUsersMessagesTrashResponse = Message
type GmailUsersMessagesUntrashResponse = Message
type GmailUsersMessagesAttachmentsGetResponse = MessagePartBody
type GmailUsersThreadsDeleteResponse = Any
type GmailUsersThreadsGetResponse = Thread
type GmailUsersThreadsListResponse = ListThreadsResponse
type GmailUsersThreadsModifyResponse = Thread
type GmailUsersThreadsTrashResponse = Thread
type GmailUsersThreadsUntrashResponse = Thread
type BatchResponse = Any

gmail_users_get_profile: Op[GmailUsersGetProfileRequest]
gmail_users_stop: Op[GmailUsersStopRequest]
gmail_users_watch: Op[GmailUsersWatchRequest]
gmail_users_drafts_create: Op[GmailUsersDraftsCreateRequest]
gmail_users_drafts_list: Op[GmailUsersDraftsListRequest]
gmail_users_drafts_delete: Op[GmailUsersDraftsDeleteRequest]
gmail_users_drafts_get: Op[GmailUsersDraftsGetRequest]
gmail_users_drafts_update: Op[GmailUsersDraftsUpdateRequest]
gmail_users_drafts_send: Op[GmailUsersDraftsSendRequest]
gmail_users_history_list: Op[GmailUsersHistoryListRequest]
gmail_users_labels_create: Op[GmailUsersLabelsCreateRequest]
gmail_users_labels_list: Op[GmailUsersLabelsListRequest]
gmail_users_labels_delete: Op[GmailUsersLabelsDeleteRequest]
gmail_users_labels_get: Op[GmailUsersLabelsGetRequest]
gmail_users_labels_patch: Op[GmailUsersLabelsPatchRequest]
gmail_users_labels_update: Op[GmailUsersLabelsUpdateRequest]
gmail_users_messages_batch_delete: Op[GmailUsersMessagesBatchDeleteRequest]
gmail_users_messages_batch_modify: Op[GmailUsersMessagesBatchModifyRequest]
gmail_users_messages_delete: Op[GmailUsersMessagesDeleteRequest]
gmail_users_messages_get: Op[GmailUsersMessagesGetRequest]
gmail_users_messages_list: Op[GmailUsersMessagesListRequest]
gmail_users_messages_modify: Op[GmailUsersMessagesModifyRequest]
gmail_users_messages_send: Op[GmailUsersMessagesSendRequest]
gmail_users_messages_send_upload: Op[GmailUsersMessagesSendUploadRequest]
gmail_users_messages_trash: Op[GmailUsersMessagesTrashRequest]
gmail_users_messages_untrash: Op[GmailUsersMessagesUntrashRequest]
gmail_users_messages_attachments_get: Op[GmailUsersMessagesAttachmentsGetRequest]
gmail_users_threads_delete: Op[GmailUsersThreadsDeleteRequest]
gmail_users_threads_get: Op[GmailUsersThreadsGetRequest]
gmail_users_threads_list: Op[GmailUsersThreadsListRequest]
gmail_users_threads_modify: Op[GmailUsersThreadsModifyRequest]
gmail_users_threads_trash: Op[GmailUsersThreadsTrashRequest]
gmail_users_threads_untrash: Op[GmailUsersThreadsUntrashRequest]
batch: Op[BatchRequest]
