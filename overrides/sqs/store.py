"""Queues and the messages in them, for SQS and for the services that send to it."""

import json
import re
from collections.abc import Iterator
from typing import NotRequired, TypedDict

from minutehand.fake import Call, Collection, Doc

ACCOUNT = "123456789012"
_DEFAULT_REGION = "us-east-1"
_REGION_IN_CREDENTIAL = re.compile(r"/\d{8}/([\w-]+)/")
_QUEUE_ARN = re.compile(r"arn:[\w-]+:sqs:(?P<region>[\w-]+):\d*:(?P<name>.+)")


class StoredQueue(TypedDict):
    """A queue, whose `key` is `REGION/NAME`."""

    key: str
    lot: int
    """Names the collections that hold its messages. A purge starts a new one."""
    attributes: dict[str, str]
    tags: dict[str, str]


class SentMessage(TypedDict):
    """A message from the moment that it is sent. Times are in seconds since 1970."""

    id: str
    occasion: str
    """Messages of one occasion are news to the agent only once."""
    body: str
    sent: float
    marks: dict[str, str]
    """System attributes, such as `MessageGroupId`."""
    attributes: dict[str, Doc]


class StoredMessage(SentMessage):
    """A message that has arrived in its queue."""

    key: int
    receives: int
    visible: float
    """When it can next be received."""
    first: NotRequired[float]
    """When it was first received."""
    received: NotRequired[float]
    """When it was last received."""


class RedrivePolicy(TypedDict):
    """Where a message goes once it has been received too often."""

    deadLetterTargetArn: str
    maxReceiveCount: int


def region_of(call: Call) -> str:
    """Return the region that the request was signed for."""
    match = _REGION_IN_CREDENTIAL.search(call.credential or "")
    return match[1] if match else _DEFAULT_REGION


def act_in_region(call: Call, region: object) -> None:
    """Have a scenario's record made as by a client of that region."""
    call.credential = f"/00000000/{region or _DEFAULT_REGION}/"


def queues(call: Call) -> Collection[StoredQueue]:
    return call.collection("queues", StoredQueue)


def need_queue(call: Call, url: str, region: str | None = None) -> StoredQueue:
    """Return the queue whose name ends a URL. Any account's URL will do."""
    name = url.rstrip("/").rpartition("/")[2]
    region = region or region_of(call)
    return queues(call).need(f"{region}/{name}", "QueueDoesNotExist")


def queue_with_arn(call: Call, arn: str) -> StoredQueue | None:
    match = _QUEUE_ARN.fullmatch(arn)
    if not match:
        return None
    return queues(call).get(f"{match['region']}/{match['name']}")


def is_fifo(queue: StoredQueue) -> bool:
    return queue["key"].endswith(".fifo")


def redrive_policy(queue: StoredQueue) -> RedrivePolicy | None:
    text = queue["attributes"].get("RedrivePolicy")
    return json.loads(text) if text else None


def messages_in(call: Call, queue: StoredQueue) -> Collection[StoredMessage]:
    return call.collection(f"messages/{queue['key']}/{queue['lot']}", StoredMessage)


def delayed_in(call: Call, queue: StoredQueue) -> Collection[Doc]:
    """Return, by id, `until` when each message that has yet to arrive is held back."""
    return call[f"delayed/{queue['key']}/{queue['lot']}"]


def recently_sent_to(call: Call, queue: StoredQueue) -> Collection[Doc]:
    """Return what a FIFO queue remembers of its messages, so as to know a duplicate."""
    return call[f"recent/{queue['key']}/{queue['lot']}"]


def retained_messages(call: Call, queue: StoredQueue) -> Iterator[StoredMessage]:
    """Yield a queue's messages, oldest first. Those past their retention are dropped on the way."""
    messages = messages_in(call, queue)
    retention = int(queue["attributes"]["MessageRetentionPeriod"])
    cutoff = call.now.timestamp() - retention
    for message in messages:
        if message["sent"] > cutoff:
            yield message
        else:
            messages.delete(message["key"])
