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

class ChangeMessageVisibilityBatchResult(TypedDict, total=False):
    Successful: Sequence[ChangeMessageVisibilityBatchResultEntry | AnyDoc] | None
    Failed: Sequence[BatchResultErrorEntry | AnyDoc] | None

class CreateQueueResult(TypedDict, total=False):
    QueueUrl: str | None

class DeleteMessageBatchResult(TypedDict, total=False):
    Successful: Sequence[DeleteMessageBatchResultEntry | AnyDoc] | None
    Failed: Sequence[BatchResultErrorEntry | AnyDoc] | None

class GetQueueAttributesResult(TypedDict, total=False):
    Attributes: Mapping[str, Any] | None

class GetQueueUrlResult(TypedDict, total=False):
    QueueUrl: str | None

class ListDeadLetterSourceQueuesResult(TypedDict, total=False):
    queueUrls: Sequence[str] | None
    NextToken: str | None

class ListQueueTagsResult(TypedDict, total=False):
    Tags: Mapping[str, Any] | None

class ListQueuesResult(TypedDict, total=False):
    QueueUrls: Sequence[str] | None
    NextToken: str | None

class ReceiveMessageResult(TypedDict, total=False):
    Messages: Sequence[Message | AnyDoc] | None

class SendMessageResult(TypedDict, total=False):
    MD5OfMessageBody: str | None
    MD5OfMessageAttributes: str | None
    MD5OfMessageSystemAttributes: str | None
    MessageId: str | None
    SequenceNumber: str | None

class SendMessageBatchResult(TypedDict, total=False):
    Successful: Sequence[SendMessageBatchResultEntry | AnyDoc] | None
    Failed: Sequence[BatchResultErrorEntry | AnyDoc] | None

class ChangeMessageVisibilityBatchResultEntry(TypedDict, total=False):
    Id: str | None

class BatchResultErrorEntry(TypedDict, total=False):
    Id: str | None
    SenderFault: bool | None
    Code: str | None
    Message: str | None

class DeleteMessageBatchResultEntry(TypedDict, total=False):
    Id: str | None

class Message(TypedDict, total=False):
    MessageId: str | None
    ReceiptHandle: str | None
    MD5OfBody: str | None
    Body: str | None
    Attributes: Mapping[str, Any] | None
    MD5OfMessageAttributes: str | None
    MessageAttributes: Mapping[str, Any] | None

class SendMessageBatchResultEntry(TypedDict, total=False):
    Id: str | None
    MessageId: str | None
    MD5OfMessageBody: str | None
    MD5OfMessageAttributes: str | None
    MD5OfMessageSystemAttributes: str | None
    SequenceNumber: str | None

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
