"""Sending, receiving and deleting messages, alone and in batches."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple, TypedDict

from minutehand.fake import Call, Refusal
from minutehand.generated import sqs as api
from minutehand.model.acts import Booked
from minutehand.model.outcome import Wait
from minutehand.overrides.sqs import limits, sending, store
from minutehand.overrides.sqs.limits import LONGEST_HIDDEN, MOST_BYTES, NewMessage, check_range
from minutehand.overrides.sqs.store import (
    StoredMessage,
    StoredQueue,
    is_fifo,
    messages_in,
    need_queue,
)
from minutehand.overrides.sqs.views import show_received, show_sent

_MOST_AT_ONCE = 10
_RECEIPT_HANDLE = re.compile(r"receipt-(?P<key>\d+)-(?P<receives>\d+)")
_ENTRY_ID = re.compile(r"[\w-]{1,80}", re.ASCII)
_MICROSECOND = 1e-6


class _Entry(TypedDict):
    Id: str


class _Receipt(NamedTuple):
    message: StoredMessage | None
    """None if it has left the queue."""
    is_in_flight: bool
    """Whether this receipt still hides it."""


class _Poll(NamedTuple):
    taken: list[StoredMessage]
    hidden_until: list[float]
    """When each of the hidden messages that were passed over can be received again."""


@api.send_message
def send_message(call: Call, req: api.SendMessageRequest) -> api.SendMessageResponse:
    return _send(call, need_queue(call, req["QueueUrl"]), req)


@api.receive_message
def receive_messages(call: Call, req: api.ReceiveMessageRequest) -> api.ReceiveMessageResponse:
    queue = need_queue(call, req["QueueUrl"])
    settings = queue["attributes"]
    most = req.get("MaxNumberOfMessages", 1)
    check_range("MaxNumberOfMessages", most, 1, _MOST_AT_ONCE)
    wait = req.get("WaitTimeSeconds", int(settings["ReceiveMessageWaitTimeSeconds"]))
    check_range("WaitTimeSeconds", wait, 0, limits.LONGEST_WAIT)
    hide_for = req.get("VisibilityTimeout", int(settings["VisibilityTimeout"]))
    check_range("VisibilityTimeout", hide_for, 0, LONGEST_HIDDEN)

    poll = _poll(call, queue, most, hide_for)
    if wait and not poll.taken:
        look_again = None
        if poll.hidden_until:
            look_again = datetime.fromtimestamp(min(poll.hidden_until) + _MICROSECOND, UTC)
        call.wait = Wait(timedelta(seconds=wait), look_again)
    shown = [show_received(message, req) for message in poll.taken]
    return {"Messages": shown or None}


@api.delete_message
def delete_message(call: Call, req: api.DeleteMessageRequest) -> None:
    _delete(call, need_queue(call, req["QueueUrl"]), req["ReceiptHandle"])


@api.change_message_visibility
def change_visibility(call: Call, req: api.ChangeMessageVisibilityRequest) -> None:
    queue = need_queue(call, req["QueueUrl"])
    _hide(call, queue, req["ReceiptHandle"], req.get("VisibilityTimeout", 0))


@api.send_message_batch
def send_batch(call: Call, req: api.SendMessageBatchRequest) -> api.SendMessageBatchResponse:
    size = sum(limits.size_in_bytes(entry) for entry in req["Entries"])
    if size > MOST_BYTES:
        detail = (
            f"Batch requests cannot be longer than {MOST_BYTES} bytes. You have sent {size} bytes."
        )
        raise Refusal("BatchRequestTooLong", detail)
    queue = need_queue(call, req["QueueUrl"])

    def send(entry: api.SendMessageBatchRequestEntries) -> api.SendMessageBatchResultEntry:
        return {"Id": entry["Id"], **_send(call, queue, entry)}

    successful, failed = _run_batch(call, req["Entries"], send)
    return {"Successful": successful, "Failed": failed}


@api.delete_message_batch
def delete_batch(call: Call, req: api.DeleteMessageBatchRequest) -> api.DeleteMessageBatchResponse:
    queue = need_queue(call, req["QueueUrl"])

    def delete(entry: api.DeleteMessageBatchRequestEntries) -> api.DeleteMessageBatchResultEntry:
        _delete(call, queue, entry["ReceiptHandle"])
        return {"Id": entry["Id"]}

    successful, failed = _run_batch(call, req["Entries"], delete)
    return {"Successful": successful, "Failed": failed}


@api.change_message_visibility_batch
def change_visibility_batch(
    call: Call, req: api.ChangeMessageVisibilityBatchRequest
) -> api.ChangeMessageVisibilityBatchResponse:
    queue = need_queue(call, req["QueueUrl"])

    def hide(
        entry: api.ChangeMessageVisibilityBatchRequestEntries,
    ) -> api.ChangeMessageVisibilityBatchResultEntry:
        _hide(call, queue, entry["ReceiptHandle"], entry.get("VisibilityTimeout", 0))
        return {"Id": entry["Id"]}

    successful, failed = _run_batch(call, req["Entries"], hide)
    return {"Successful": successful, "Failed": failed}


def _send(call: Call, queue: StoredQueue, new: NewMessage) -> api.SendMessageResult:
    message, delay = sending.send(call, queue, new)
    if delay:
        due = call.now + timedelta(seconds=delay)
        call.emit(Booked(by=call.actor, item=message["id"], due=due, text=message["body"][:200]))
    return show_sent(message)


def _poll(call: Call, queue: StoredQueue, most: int, hide_for: int) -> _Poll:
    """Take the oldest visible messages. In a FIFO queue, a hidden one holds up its group."""
    now = call.now.timestamp()
    poll = _Poll(taken=[], hidden_until=[])
    blocked_groups = set()
    for message in store.retained_messages(call, queue):
        group = message["marks"].get("MessageGroupId")
        if message["visible"] > now:
            poll.hidden_until.append(message["visible"])
            blocked_groups.add(group)
            continue
        if is_fifo(queue) and group in blocked_groups:
            continue
        if _move_if_dead(call, queue, message):
            continue
        poll.taken.append(_take(call, queue, message, hide_for))
        if len(poll.taken) == most:
            break
    return poll


def _take(call: Call, queue: StoredQueue, message: StoredMessage, hide_for: int) -> StoredMessage:
    now = call.now.timestamp()
    received: StoredMessage = {
        "first": now,
        **message,
        "receives": message["receives"] + 1,
        "received": now,
        "visible": now + hide_for,
    }
    call.effects.news.append(message["occasion"])
    return messages_in(call, queue).put(message["key"], received)


def _move_if_dead(call: Call, queue: StoredQueue, message: StoredMessage) -> bool:
    """Move a message that has been received too often to the dead-letter queue, and say so."""
    policy = store.redrive_policy(queue)
    if not policy or message["receives"] < policy["maxReceiveCount"]:
        return False
    target = store.queue_with_arn(call, policy["deadLetterTargetArn"])
    if not target:
        return False
    messages_in(call, queue).delete(message["key"])
    source_arn = queue["attributes"]["QueueArn"]
    dead = message.copy()
    dead["marks"] = {**message["marks"], "DeadLetterQueueSourceArn": source_arn}
    dead["occasion"] = f"dead {message['id']}"
    if is_fifo(queue):
        dead["sent"] = call.now.timestamp()
    sending.enqueue(call, target, dead)
    return True


def _delete(call: Call, queue: StoredQueue, handle: str) -> None:
    message, is_in_flight = _read_receipt(call, queue, handle)
    if not message:
        return
    if is_fifo(queue) and not is_in_flight:
        detail = (
            f"Value {handle} for parameter ReceiptHandle is invalid. "
            "Reason: The receipt handle has expired."
        )
        raise Refusal("invalid", detail, why="harmless")
    messages_in(call, queue).delete(message["key"])


def _hide(call: Call, queue: StoredQueue, handle: str, seconds: int) -> None:
    """Keep a message that is in flight hidden for so many seconds from now."""
    message, is_in_flight = _read_receipt(call, queue, handle)
    check_range("VisibilityTimeout", seconds, 0, LONGEST_HIDDEN)
    if not message or not is_in_flight:
        raise Refusal("MessageNotInflight", "The message is not in flight.")
    visible = call.now.timestamp() + seconds
    if visible > message.get("received", 0) + LONGEST_HIDDEN:
        reason = (
            "Total VisibilityTimeout for the message is beyond the limit "
            f"[{LONGEST_HIDDEN} seconds]"
        )
        raise limits.bad_value("VisibilityTimeout", seconds, reason)
    messages_in(call, queue).update(message["key"], visible=visible)


def _read_receipt(call: Call, queue: StoredQueue, handle: str) -> _Receipt:
    match = _RECEIPT_HANDLE.fullmatch(handle)
    if not match:
        raise Refusal("ReceiptHandleIsInvalid")
    message = messages_in(call, queue).get(match["key"])
    if not message:
        return _Receipt(None, is_in_flight=False)
    is_latest = str(message["receives"]) == match["receives"]
    is_hidden = message["visible"] > call.now.timestamp()
    return _Receipt(message, is_in_flight=is_latest and is_hidden)


def _run_batch[Entry: _Entry, Result](
    call: Call, entries: Sequence[Entry], handle: Callable[[Entry], Result]
) -> tuple[list[Result], list[api.BatchResultErrorEntry]]:
    """Return the results and the errors of a batch. Entries fail one by one, inside a success."""
    _check_entry_ids([entry["Id"] for entry in entries])
    successful = []
    failed = []
    for entry in entries:
        try:
            successful.append(handle(entry))
        except Refusal as refusal:
            refused = call.emit_refusal(refusal)
            error: api.BatchResultErrorEntry = {
                "Id": entry["Id"],
                "SenderFault": True,
                "Code": refused.code,
                "Message": refused.detail,
            }
            failed.append(error)
    return successful, failed


def _check_entry_ids(ids: list[str]) -> None:
    if not ids:
        raise Refusal("EmptyBatchRequest", "There should be at least one entry in the request.")
    if len(ids) > _MOST_AT_ONCE:
        detail = (
            f"Maximum number of entries per request are {_MOST_AT_ONCE}. You have sent {len(ids)}."
        )
        raise Refusal("TooManyEntriesInBatchRequest", detail)
    if not all(_ENTRY_ID.fullmatch(entry_id) for entry_id in ids):
        detail = "A batch entry id can only hold 1 to 80 letters, digits, - and _."
        raise Refusal("InvalidBatchEntryId", detail)
    for entry_id in ids:
        if ids.count(entry_id) > 1:
            raise Refusal("BatchEntryIdsNotDistinct", f"Id {entry_id} repeated.")
