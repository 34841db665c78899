# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class ChangeMessageVisibilityRequest(TypedDict):
    QueueUrl: str
    ReceiptHandle: str
    VisibilityTimeout: int

class ChangeMessageVisibilityBatchRequestEntries(TypedDict):
    Id: str
    ReceiptHandle: str
    VisibilityTimeout: NotRequired[int]

class ChangeMessageVisibilityBatchRequest(TypedDict):
    QueueUrl: str
    Entries: list[ChangeMessageVisibilityBatchRequestEntries]

class CreateQueueRequest(TypedDict):
    QueueName: str
    Attributes: NotRequired[dict[str, Any]]
    tags: NotRequired[dict[str, Any]]

class DeleteMessageRequest(TypedDict):
    QueueUrl: str
    ReceiptHandle: str

class DeleteMessageBatchRequestEntries(TypedDict):
    Id: str
    ReceiptHandle: str

class DeleteMessageBatchRequest(TypedDict):
    QueueUrl: str
    Entries: list[DeleteMessageBatchRequestEntries]

class DeleteQueueRequest(TypedDict):
    QueueUrl: str

class GetQueueAttributesRequest(TypedDict):
    QueueUrl: str
    AttributeNames: NotRequired[list[str]]

class GetQueueUrlRequest(TypedDict):
    QueueName: str
    QueueOwnerAWSAccountId: NotRequired[str]

class ListDeadLetterSourceQueuesRequest(TypedDict):
    QueueUrl: str
    NextToken: NotRequired[str]
    MaxResults: NotRequired[int]

type ListQueueTagsRequest = DeleteQueueRequest

class ListQueuesRequest(TypedDict):
    QueueNamePrefix: NotRequired[str]
    NextToken: NotRequired[str]
    MaxResults: NotRequired[int]

type PurgeQueueRequest = DeleteQueueRequest

class ReceiveMessageRequest(TypedDict):
    QueueUrl: str
    AttributeNames: NotRequired[list[str]]
    MessageSystemAttributeNames: NotRequired[list[str]]
    MessageAttributeNames: NotRequired[list[str]]
    MaxNumberOfMessages: NotRequired[int]
    VisibilityTimeout: NotRequired[int]
    WaitTimeSeconds: NotRequired[int]
    ReceiveRequestAttemptId: NotRequired[str]

class SendMessageRequest(TypedDict):
    QueueUrl: str
    MessageBody: str
    DelaySeconds: NotRequired[int]
    MessageAttributes: NotRequired[dict[str, Any]]
    MessageSystemAttributes: NotRequired[dict[str, Any]]
    MessageDeduplicationId: NotRequired[str]
    MessageGroupId: NotRequired[str]

class SendMessageBatchRequestEntries(TypedDict):
    Id: str
    MessageBody: str
    DelaySeconds: NotRequired[int]
    MessageAttributes: NotRequired[dict[str, Any]]
    MessageSystemAttributes: NotRequired[dict[str, Any]]
    MessageDeduplicationId: NotRequired[str]
    MessageGroupId: NotRequired[str]

class SendMessageBatchRequest(TypedDict):
    QueueUrl: str
    Entries: list[SendMessageBatchRequestEntries]

class SetQueueAttributesRequest(TypedDict):
    QueueUrl: str
    Attributes: dict[str, Any]

class TagQueueRequest(TypedDict):
    QueueUrl: str
    Tags: dict[str, Any]

class UntagQueueRequest(TypedDict):
    QueueUrl: str
    TagKeys: list[str]

ChangeMessageVisibilityBatchResult = TypedDict(
    "ChangeMessageVisibilityBatchResult",
    {
        "Successful": Sequence[ChangeMessageVisibilityBatchResultEntry | AnyDoc] | None,
        "Failed": Sequence[BatchResultErrorEntry | AnyDoc] | None,
    },
    total=False,
)

CreateQueueResult = TypedDict("CreateQueueResult", {"QueueUrl": str | None}, total=False)

DeleteMessageBatchResult = TypedDict(
    "DeleteMessageBatchResult",
    {
        "Successful": Sequence[DeleteMessageBatchResultEntry | AnyDoc] | None,
        "Failed": Sequence[BatchResultErrorEntry | AnyDoc] | None,
    },
    total=False,
)

GetQueueAttributesResult = TypedDict("GetQueueAttributesResult", {"Attributes": Mapping[str, Any] | None}, total=False)

GetQueueUrlResult = TypedDict("GetQueueUrlResult", {"QueueUrl": str | None}, total=False)

ListDeadLetterSourceQueuesResult = TypedDict(
    "ListDeadLetterSourceQueuesResult", {"queueUrls": Sequence[str] | None, "NextToken": str | None}, total=False
)

ListQueueTagsResult = TypedDict("ListQueueTagsResult", {"Tags": Mapping[str, Any] | None}, total=False)

ListQueuesResult = TypedDict(
    "ListQueuesResult", {"QueueUrls": Sequence[str] | None, "NextToken": str | None}, total=False
)

ReceiveMessageResult = TypedDict("ReceiveMessageResult", {"Messages": Sequence[Message | AnyDoc] | None}, total=False)

SendMessageResult = TypedDict(
    "SendMessageResult",
    {
        "MD5OfMessageBody": str | None,
        "MD5OfMessageAttributes": str | None,
        "MD5OfMessageSystemAttributes": str | None,
        "MessageId": str | None,
        "SequenceNumber": str | None,
    },
    total=False,
)

SendMessageBatchResult = TypedDict(
    "SendMessageBatchResult",
    {
        "Successful": Sequence[SendMessageBatchResultEntry | AnyDoc] | None,
        "Failed": Sequence[BatchResultErrorEntry | AnyDoc] | None,
    },
    total=False,
)

ChangeMessageVisibilityBatchResultEntry = TypedDict(
    "ChangeMessageVisibilityBatchResultEntry", {"Id": str | None}, total=False
)

BatchResultErrorEntry = TypedDict(
    "BatchResultErrorEntry",
    {"Id": str | None, "SenderFault": bool | None, "Code": str | None, "Message": str | None},
    total=False,
)

DeleteMessageBatchResultEntry = TypedDict("DeleteMessageBatchResultEntry", {"Id": str | None}, total=False)

Message = TypedDict(
    "Message",
    {
        "MessageId": str | None,
        "ReceiptHandle": str | None,
        "MD5OfBody": str | None,
        "Body": str | None,
        "Attributes": Mapping[str, Any] | None,
        "MD5OfMessageAttributes": str | None,
        "MessageAttributes": Mapping[str, Any] | None,
    },
    total=False,
)

SendMessageBatchResultEntry = TypedDict(
    "SendMessageBatchResultEntry",
    {
        "Id": str | None,
        "MessageId": str | None,
        "MD5OfMessageBody": str | None,
        "MD5OfMessageAttributes": str | None,
        "MD5OfMessageSystemAttributes": str | None,
        "SequenceNumber": str | None,
    },
    total=False,
)

type ChangeMessageVisibilityResponse = Any
type ChangeMessageVisibilityBatchResponse = ChangeMessageVisibilityBatchResult
type CreateQueueResponse = CreateQueueResult
type DeleteMessageResponse = Any
type DeleteMessageBatchResponse = DeleteMessageBatchResult
type DeleteQueueResponse = Any
type GetQueueAttributesResponse = GetQueueAttributesResult
type GetQueueUrlResponse = GetQueueUrlResult
type ListDeadLetterSourceQueuesResponse = ListDeadLetterSourceQueuesResult
type ListQueueTagsResponse = ListQueueTagsResult
type ListQueuesResponse = ListQueuesResult
type PurgeQueueResponse = Any
type ReceiveMessageResponse = ReceiveMessageResult
type SendMessageResponse = SendMessageResult
type SendMessageBatchResponse = SendMessageBatchResult
type SetQueueAttributesResponse = Any
type TagQueueResponse = Any
type UntagQueueResponse = Any

change_message_visibility: Op[ChangeMessageVisibilityRequest]
change_message_visibility_batch: Op[ChangeMessageVisibilityBatchRequest]
create_queue: Op[CreateQueueRequest]
delete_message: Op[DeleteMessageRequest]
delete_message_batch: Op[DeleteMessageBatchRequest]
delete_queue: Op[DeleteQueueRequest]
get_queue_attributes: Op[GetQueueAttributesRequest]
get_queue_url: Op[GetQueueUrlRequest]
list_dead_letter_source_queues: Op[ListDeadLetterSourceQueuesRequest]
list_queue_tags: Op[ListQueueTagsRequest]
list_queues: Op[ListQueuesRequest]
purge_queue: Op[PurgeQueueRequest]
receive_message: Op[ReceiveMessageRequest]
send_message: Op[SendMessageRequest]
send_message_batch: Op[SendMessageBatchRequest]
set_queue_attributes: Op[SetQueueAttributesRequest]
tag_queue: Op[TagQueueRequest]
untag_queue: Op[UntagQueueRequest]
