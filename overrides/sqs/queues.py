"""Making, setting up and finding queues."""

import json
import re
from collections.abc import Iterator
from typing import NamedTuple

from minutehand.fake import Call, Refusal, load_json
from minutehand.generated import sqs as api
from minutehand.model.acts import Unbooked
from minutehand.overrides.sqs import limits, store
from minutehand.overrides.sqs.limits import bad_value
from minutehand.overrides.sqs.store import (
    ACCOUNT,
    RedrivePolicy,
    StoredQueue,
    need_queue,
    queues,
    region_of,
)
from minutehand.overrides.sqs.views import queue_url, select_attributes


class _Number(NamedTuple):
    default: int
    least: int
    most: int


_NUMBERS = {
    "DelaySeconds": _Number(default=0, least=0, most=limits.LONGEST_DELAY),
    "MaximumMessageSize": _Number(default=limits.MOST_BYTES, least=1024, most=limits.MOST_BYTES),
    "MessageRetentionPeriod": _Number(default=345_600, least=60, most=1_209_600),
    "ReceiveMessageWaitTimeSeconds": _Number(default=0, least=0, most=limits.LONGEST_WAIT),
    "VisibilityTimeout": _Number(default=30, least=0, most=limits.LONGEST_HIDDEN),
}
_FIFO_DEFAULTS = {
    "FifoQueue": "true",
    "ContentBasedDeduplication": "false",
    "DeduplicationScope": "queue",
    "FifoThroughputLimit": "perQueue",
}
_OTHER_ATTRIBUTES = (
    "RedrivePolicy",
    "RedriveAllowPolicy",
    "Policy",
    "SqsManagedSseEnabled",
    "KmsMasterKeyId",
    "KmsDataKeyReusePeriodSeconds",
)
_LONGEST_NAME = 80


@api.create_queue
def create_queue(call: Call, req: api.CreateQueueRequest) -> api.CreateQueueResponse:
    name = req["QueueName"]
    wanted = dict(req.get("Attributes", {}))
    is_fifo = wanted.pop("FifoQueue", "").lower() == "true"
    _check_name(name, is_fifo)
    key = f"{region_of(call)}/{name}"
    attributes = _read_attributes(call, key, wanted)

    existing = queues(call).get(key)
    if existing:
        _check_same_attributes(existing, attributes)
        return {"QueueUrl": queue_url(call, existing)}
    if _lease_runs(call, "deleted", key):
        raise Refusal("QueueDeletedRecently")
    queue: StoredQueue = {
        "key": key,
        "lot": call.count("lots"),
        "attributes": _default_attributes(call, name, is_fifo) | attributes,
        "tags": req.get("tags", {}),
    }
    queues(call).put(key, queue)
    return {"QueueUrl": queue_url(call, queue)}


@api.get_queue_url
def get_queue_url(call: Call, req: api.GetQueueUrlRequest) -> api.GetQueueUrlResponse:
    queue = need_queue(call, req["QueueName"])
    return {"QueueUrl": queue_url(call, queue)}


@api.list_queues
def list_queues(call: Call, req: api.ListQueuesRequest) -> api.ListQueuesResponse:
    prefix = f"{region_of(call)}/{req.get('QueueNamePrefix', '')}"
    page = call.page(queue for queue in queues(call) if queue["key"].startswith(prefix))
    urls = [queue_url(call, queue) for queue in page.items]
    return {"QueueUrls": urls or None}


@api.list_dead_letter_source_queues
def list_dead_letter_sources(
    call: Call, req: api.ListDeadLetterSourceQueuesRequest
) -> api.ListDeadLetterSourceQueuesResponse:
    target = need_queue(call, req["QueueUrl"])
    page = call.page(_dead_letter_sources(call, target))
    return {"queueUrls": [queue_url(call, queue) for queue in page.items]}


@api.get_queue_attributes
def get_attributes(
    call: Call, req: api.GetQueueAttributesRequest
) -> api.GetQueueAttributesResponse:
    queue = need_queue(call, req["QueueUrl"])
    attributes = queue["attributes"] | _message_counts(call, queue)
    with_values = {name: value for name, value in attributes.items() if value}
    selected = select_attributes(with_values, req.get("AttributeNames", ()))
    return {"Attributes": selected or None}


@api.set_queue_attributes
def set_attributes(call: Call, req: api.SetQueueAttributesRequest) -> None:
    queue = need_queue(call, req["QueueUrl"])
    changes = _read_attributes(call, queue["key"], req["Attributes"])
    changes["LastModifiedTimestamp"] = _timestamp(call)
    queues(call).update(queue["key"], attributes=queue["attributes"] | changes)


@api.purge_queue
def purge_queue(call: Call, req: api.PurgeQueueRequest) -> None:
    queue = need_queue(call, req["QueueUrl"])
    key = queue["key"]
    if _lease_runs(call, "purged", key):
        name = key.partition("/")[2]
        detail = f"Only one PurgeQueue operation on {name} is allowed every 60 seconds."
        raise Refusal("PurgeQueueInProgress", detail)
    call.lease("purged", key)
    _cancel_delayed_messages(call, queue)
    queues(call).update(key, lot=call.count("lots"))


@api.delete_queue
def delete_queue(call: Call, req: api.DeleteQueueRequest) -> None:
    queue = need_queue(call, req["QueueUrl"])
    call.lease("deleted", queue["key"])
    _cancel_delayed_messages(call, queue)
    queues(call).delete(queue["key"])


@api.tag_queue
def tag_queue(call: Call, req: api.TagQueueRequest) -> None:
    queue = need_queue(call, req["QueueUrl"])
    queues(call).update(queue["key"], tags=queue["tags"] | req["Tags"])


@api.untag_queue
def untag_queue(call: Call, req: api.UntagQueueRequest) -> None:
    queue = need_queue(call, req["QueueUrl"])
    tags = {name: value for name, value in queue["tags"].items() if name not in req["TagKeys"]}
    queues(call).update(queue["key"], tags=tags)


@api.list_queue_tags
def list_tags(call: Call, req: api.ListQueueTagsRequest) -> api.ListQueueTagsResponse:
    queue = need_queue(call, req["QueueUrl"])
    return {"Tags": queue["tags"] or None}


def _check_name(name: str, is_fifo: bool) -> None:
    pattern = r"[\w-]+"
    detail = "Can only include alphanumeric characters, hyphens, or underscores. 1 to 80 in length"
    if is_fifo:
        pattern += r"\.fifo"
        detail += ", and must end with .fifo suffix"
    if len(name) > _LONGEST_NAME or not re.fullmatch(pattern, name, re.ASCII):
        raise Refusal("invalid", detail, why="rule")


def _check_same_attributes(queue: StoredQueue, attributes: dict[str, str]) -> None:
    for name, value in attributes.items():
        if queue["attributes"].get(name) != value:
            detail = (
                "A queue already exists with the same name "
                f"and a different value for attribute {name}"
            )
            raise Refusal("QueueNameExists", detail)


def _default_attributes(call: Call, queue_name: str, is_fifo: bool) -> dict[str, str]:
    attributes = {name: str(number.default) for name, number in _NUMBERS.items()}
    if is_fifo:
        attributes.update(_FIFO_DEFAULTS)
    return {
        **attributes,
        "QueueArn": f"arn:aws:sqs:{region_of(call)}:{ACCOUNT}:{queue_name}",
        "SqsManagedSseEnabled": "true",
        "CreatedTimestamp": _timestamp(call),
        "LastModifiedTimestamp": _timestamp(call),
    }


def _read_attributes(call: Call, key: str, wanted: dict[str, str]) -> dict[str, str]:
    """Check the attributes that a caller gives the queue with this key, and return them as kept."""
    is_fifo = key.endswith(".fifo")
    attributes = dict(wanted)
    for name, value in wanted.items():
        if name in _NUMBERS:
            _check_number(name, value)
        elif name == "RedrivePolicy" and value:
            attributes[name] = _read_redrive_policy(call, value, is_fifo)
        elif name in _FIFO_DEFAULTS and is_fifo:
            if value.lower() in ("true", "false"):
                attributes[name] = value.lower()
        elif name not in _OTHER_ATTRIBUTES:
            raise Refusal("InvalidAttributeName", f"Unknown Attribute {name[:100]}.")
    return attributes


def _check_number(name: str, value: str) -> None:
    detail = f"Invalid value for the parameter {name}."
    if not re.fullmatch("[0-9]{1,9}", value):
        raise Refusal("InvalidAttributeValue", detail, why="schema")
    allowed = _NUMBERS[name]
    if not allowed.least <= int(value) <= allowed.most:
        raise Refusal("InvalidAttributeValue", detail, why="rule")


def _read_redrive_policy(call: Call, text: str, is_fifo: bool) -> str:
    """Check a queue's redrive policy, and return it as SQS writes it."""
    try:
        wanted = load_json(text.encode())
        arn = str(wanted["deadLetterTargetArn"])
        most_receives = int(wanted.get("maxReceiveCount", 10))
    except (ValueError, LookupError, TypeError):
        reason = "Redrive policy is not a valid JSON map"
        raise bad_value("RedrivePolicy", text, reason, sure=False) from None
    target = store.queue_with_arn(call, arn)
    if not target:
        raise Refusal("invalid", f"Dead letter target {arn[:200]} does not exist.", why="lookup")
    if store.is_fifo(target) != is_fifo:
        reason = "Dead-letter queue must be same type of queue as the source"
        raise bad_value("RedrivePolicy", text, reason)
    limits.check_range("maxReceiveCount", most_receives, 1, 1000)
    policy: RedrivePolicy = {"deadLetterTargetArn": arn, "maxReceiveCount": most_receives}
    return json.dumps(policy, separators=(",", ":"))


def _dead_letter_sources(call: Call, target: StoredQueue) -> Iterator[StoredQueue]:
    for queue in queues(call):
        policy = store.redrive_policy(queue)
        if policy and store.queue_with_arn(call, policy["deadLetterTargetArn"]) == target:
            yield queue


def _message_counts(call: Call, queue: StoredQueue) -> dict[str, str]:
    now = call.now.timestamp()
    messages = list(store.retained_messages(call, queue))
    hidden = [message for message in messages if message["visible"] > now]
    delayed = [delay for delay in store.delayed_in(call, queue) if delay["until"] > now]
    return {
        "ApproximateNumberOfMessages": str(len(messages) - len(hidden)),
        "ApproximateNumberOfMessagesNotVisible": str(len(hidden)),
        "ApproximateNumberOfMessagesDelayed": str(len(delayed)),
    }


def _cancel_delayed_messages(call: Call, queue: StoredQueue) -> None:
    message_ids = store.delayed_in(call, queue).keys()
    for message_id in message_ids:
        call.cancel(message_id)
        call.emit(Unbooked(by=call.actor, item=message_id))


def _lease_runs(call: Call, lease: str, key: str) -> bool:
    return call.leased(lease, key) and not call.expired(lease, key)


def _timestamp(call: Call) -> str:
    return str(int(call.now.timestamp()))
