# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

change_message_visibility = Op("ChangeMessageVisibility")
ChangeMessageVisibilityRequest = ChangeMessageVisibilityResponse = dict
change_message_visibility_batch = Op("ChangeMessageVisibilityBatch")
ChangeMessageVisibilityBatchRequest = ChangeMessageVisibilityBatchResponse = dict
create_queue = Op("CreateQueue")
CreateQueueRequest = CreateQueueResponse = dict
delete_message = Op("DeleteMessage")
DeleteMessageRequest = DeleteMessageResponse = dict
delete_message_batch = Op("DeleteMessageBatch")
DeleteMessageBatchRequest = DeleteMessageBatchResponse = dict
delete_queue = Op("DeleteQueue")
DeleteQueueRequest = DeleteQueueResponse = dict
get_queue_attributes = Op("GetQueueAttributes")
GetQueueAttributesRequest = GetQueueAttributesResponse = dict
get_queue_url = Op("GetQueueUrl")
GetQueueUrlRequest = GetQueueUrlResponse = dict
list_dead_letter_source_queues = Op("ListDeadLetterSourceQueues")
ListDeadLetterSourceQueuesRequest = ListDeadLetterSourceQueuesResponse = dict
list_queue_tags = Op("ListQueueTags")
ListQueueTagsRequest = ListQueueTagsResponse = dict
list_queues = Op("ListQueues")
ListQueuesRequest = ListQueuesResponse = dict
purge_queue = Op("PurgeQueue")
PurgeQueueRequest = PurgeQueueResponse = dict
receive_message = Op("ReceiveMessage")
ReceiveMessageRequest = ReceiveMessageResponse = dict
send_message = Op("SendMessage")
SendMessageRequest = SendMessageResponse = dict
send_message_batch = Op("SendMessageBatch")
SendMessageBatchRequest = SendMessageBatchResponse = dict
set_queue_attributes = Op("SetQueueAttributes")
SetQueueAttributesRequest = SetQueueAttributesResponse = dict
tag_queue = Op("TagQueue")
TagQueueRequest = TagQueueResponse = dict
untag_queue = Op("UntagQueue")
UntagQueueRequest = UntagQueueResponse = dict
BatchResultErrorEntry = dict
ChangeMessageVisibilityBatchRequestEntries = dict
ChangeMessageVisibilityBatchResult = dict
ChangeMessageVisibilityBatchResultEntry = dict
CreateQueueResult = dict
DeleteMessageBatchRequestEntries = dict
DeleteMessageBatchResult = dict
DeleteMessageBatchResultEntry = dict
GetQueueAttributesResult = dict
GetQueueUrlResult = dict
ListDeadLetterSourceQueuesResult = dict
ListQueueTagsResult = dict
ListQueuesResult = dict
Message = dict
ReceiveMessageResult = dict
SendMessageBatchRequestEntries = dict
SendMessageBatchResult = dict
SendMessageBatchResultEntry = dict
SendMessageResult = dict
