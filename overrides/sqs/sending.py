"""A message's way into a queue, for SQS and for the services that send to it."""

from datetime import timedelta
from hashlib import sha256
from typing import NamedTuple
from uuid import UUID

from minutehand.fake import Call, Doc, Refusal, on_timer
from minutehand.overrides.sqs.limits import (
    LONGEST_DELAY,
    NewMessage,
    bad_value,
    check_message,
    check_range,
)
from minutehand.overrides.sqs.store import (
    SentMessage,
    StoredMessage,
    StoredQueue,
    delayed_in,
    is_fifo,
    messages_in,
    queues,
    recently_sent_to,
)

_DEDUPLICATION_SECONDS = 300
_FIRST_SEQUENCE_NUMBER = 10**19


class Sent(NamedTuple):
    """A message that was sent, and the seconds for which it is held back."""

    message: SentMessage
    delay: int


def send(call: Call, queue: StoredQueue, new: NewMessage, occasion: str | None = None) -> Sent:
    """Check a message and send it to a queue. Messages of one `occasion` are news only once."""
    settings = queue["attributes"]
    check_message(new, int(settings["MaximumMessageSize"]))
    delay = new.get("DelaySeconds", int(settings["DelaySeconds"]))
    check_range("DelaySeconds", delay, 0, LONGEST_DELAY)

    number = call.count("messages")
    random_bits = call.chance("message", number).getrandbits(128)
    message_id = str(UUID(int=random_bits, version=4))
    message: SentMessage = {
        "id": message_id,
        "occasion": occasion or message_id,
        "body": new["MessageBody"],
        "sent": call.now.timestamp(),
        "marks": _marks(queue, new, number),
        "attributes": new.get("MessageAttributes", {}),
    }
    if is_fifo(queue):
        original = _deduplicate(call, queue, message)
        if original:
            return Sent(original, delay=0)
    if delay:
        _hold_back(call, queue, message, delay)
    else:
        enqueue(call, queue, message)
    return Sent(message, delay)


@on_timer("arrive")
def arrive(call: Call, booking: Doc) -> None:
    """End a message's delay, unless its queue has since been purged or deleted."""
    queue = queues(call).get(booking["queue"])
    if queue and queue["lot"] == booking["lot"]:
        enqueue(call, queue, booking["message"])


def enqueue(call: Call, queue: StoredQueue, message: SentMessage) -> None:
    """Put a message at the end of a queue. One that arrives twice lies in the queue twice."""
    delayed = delayed_in(call, queue)
    if message["id"] in delayed:
        delayed.delete(message["id"])
    key = call.count("arrivals")
    # A dead letter brings its own count of receives.
    stored: StoredMessage = {"receives": 0, **message, "key": key, "visible": 0}
    messages_in(call, queue).put(key, stored)


def _hold_back(call: Call, queue: StoredQueue, message: SentMessage, delay: int) -> None:
    delayed_in(call, queue).put(message["id"], {"until": message["sent"] + delay})
    due = call.now + timedelta(seconds=delay)
    call.book(message["id"], due, "arrive", queue=queue["key"], lot=queue["lot"], message=message)


def _marks(queue: StoredQueue, new: NewMessage, number: int) -> dict[str, str]:
    """Return a new message's system attributes, or refuse those that its queue does not take."""
    group_id = new.get("MessageGroupId")
    deduplication_id = new.get("MessageDeduplicationId")
    if not is_fifo(queue):
        if deduplication_id:
            raise _wrong_queue_type("MessageDeduplicationId", deduplication_id)
        return {"MessageGroupId": group_id} if group_id else {}

    if not group_id:
        detail = "The request must contain the parameter MessageGroupId."
        raise Refusal("missing", detail, why="rule")
    if new.get("DelaySeconds"):
        raise _wrong_queue_type("DelaySeconds", new.get("DelaySeconds"))
    return {
        "MessageGroupId": group_id,
        "MessageDeduplicationId": deduplication_id or _id_from_content(queue, new["MessageBody"]),
        "SequenceNumber": str(_FIRST_SEQUENCE_NUMBER + number),
    }


def _id_from_content(queue: StoredQueue, body: str) -> str:
    if queue["attributes"]["ContentBasedDeduplication"] != "true":
        detail = (
            "The queue should either have ContentBasedDeduplication enabled "
            "or MessageDeduplicationId provided explicitly"
        )
        raise Refusal("invalid", detail, why="rule")
    return sha256(body.encode()).hexdigest()


def _deduplicate(call: Call, queue: StoredQueue, message: SentMessage) -> SentMessage | None:
    """Return a duplicate under the id of the message that it repeats. Remember any other."""
    marks = message["marks"]
    scope = ""
    if queue["attributes"]["DeduplicationScope"] == "messageGroup":
        scope = marks["MessageGroupId"]
    key = f"{scope} {marks['MessageDeduplicationId']}"
    recent = recently_sent_to(call, queue)
    first = recent.get(key)
    if first and message["sent"] < first["sent"] + _DEDUPLICATION_SECONDS:
        return {**message, "id": first["id"], "sent": first["sent"], "marks": first["marks"]}
    recent.put(key, {"id": message["id"], "sent": message["sent"], "marks": marks})
    return None


def _wrong_queue_type(name: str, value: object) -> Refusal:
    reason = "The request include parameter that is not valid for this queue type"
    return bad_value(name, value, reason)
