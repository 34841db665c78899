"""Sending, receiving and deleting messages."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import UTC, datetime, timedelta
from fnmatch import fnmatchcase
from typing import Any

from minutehand.fake import Call, Doc, Refusal
from minutehand.generated import sqs as api
from minutehand.model.acts import Booked
from minutehand.model.outcome import Wait
from minutehand.overrides.sqs import store
from minutehand.overrides.sqs.store import digests, is_fifo, messages_of, queue_at, within

LONGEST_HIDDEN = 43_200


@api.send_message
def send_message(call: Call, req: Any) -> Doc:
    message, delay = store.send(call, queue_at(call, req["QueueUrl"]), req)
    if delay:
        due = call.now + timedelta(seconds=delay)
        call.emit(Booked(by=call.actor, item=message["id"], due=due, text=message["body"][:200]))
    known = {"MessageId": message["id"], "SequenceNumber": message["marks"].get("SequenceNumber")}
    return known | digests(message["body"], message["attributes"], "MD5OfMessageBody")


@api.receive_message
def receive(call: Call, req: api.ReceiveMessageRequest) -> Doc:
    queue = queue_at(call, req["QueueUrl"])
    now = call.now.timestamp()
    settings = queue["attributes"]
    most = within("MaxNumberOfMessages", req.get("MaxNumberOfMessages", 1), 1, 10)
    wait = within(
        "WaitTimeSeconds",
        req.get("WaitTimeSeconds", int(settings["ReceiveMessageWaitTimeSeconds"])),
        0,
        20,
    )
    hide = within(
        "VisibilityTimeout",
        req.get("VisibilityTimeout", int(settings["VisibilityTimeout"])),
        0,
        LONGEST_HIDDEN,
    )
    taken = []
    returns = []
    blocked = set()
    for message in kept(call, queue):
        if is_fifo(queue):
            group = message["marks"].get("MessageGroupId")
        else:
            group = message["key"]
        if message["visible"] > now:
            returns.append(message["visible"])
            blocked.add(group)
        elif group not in blocked and not _gives_up_on(call, queue, message):
            changes = {"receives": message["receives"] + 1, "received": now, "visible": now + hide}
            taken.append(
                messages_of(call, queue).put(message["key"], {"first": now} | message | changes)
            )
            call.effects.news.append(message["occasion"])
            if len(taken) == most:
                break
    if wait and not taken:
        if returns:
            again = datetime.fromtimestamp(min(returns) + 1e-6, UTC)
        else:
            again = None
        call.wait = Wait(timedelta(seconds=wait), again)
    return {"Messages": [_shown(message, req) for message in taken] or None}


@api.delete_message
def delete(call: Call, req: Any) -> None:
    queue, message, is_hidden = _receipt(call, req)
    if message and is_fifo(queue) and not is_hidden:
        detail = f"Value {req['ReceiptHandle']} for parameter ReceiptHandle is invalid."
        raise Refusal(
            "invalid", f"{detail} Reason: The receipt handle has expired.", why="harmless"
        )
    if message:
        messages_of(call, queue).delete(message["key"])


@api.change_message_visibility
def change_visibility(call: Call, req: Any) -> None:
    queue, message, is_hidden = _receipt(call, req)
    seconds = within("VisibilityTimeout", req.get("VisibilityTimeout", 0), 0, LONGEST_HIDDEN)
    if not message or not is_hidden:
        raise Refusal("MessageNotInflight", "The message is not in flight.")
    visible = call.now.timestamp() + seconds
    if visible > message["received"] + LONGEST_HIDDEN:
        reason = f"Total VisibilityTimeout for the message is beyond the limit [{LONGEST_HIDDEN} seconds]"
        raise store.bad_value("VisibilityTimeout", seconds, reason)
    messages_of(call, queue).update(message["key"], visible=visible)


@api.send_message_batch
def send_batch(call: Call, req: Any) -> Doc:
    size = sum(map(store.size_of, req["Entries"]))
    if size > store.MOST_BYTES:
        detail = f"Batch requests cannot be longer than {store.MOST_BYTES} bytes. You have sent {size} bytes."
        raise Refusal("BatchRequestTooLong", detail)
    return _batch(call, req, send_message)


@api.delete_message_batch
def delete_batch(call: Call, req: Any) -> Doc:
    return _batch(call, req, delete)


@api.change_message_visibility_batch
def change_visibility_batch(call: Call, req: Any) -> Doc:
    return _batch(call, req, change_visibility)


def kept(call: Call, queue: Doc) -> Iterator[Doc]:
    """A queue's messages, oldest first. Those past their retention are dropped on the way."""
    messages = messages_of(call, queue)
    oldest = call.now.timestamp() - int(queue["attributes"]["MessageRetentionPeriod"])
    for message in messages:
        if message["sent"] > oldest:
            yield message
        else:
            messages.delete(message["key"])


def _gives_up_on(call: Call, queue: Doc, message: Doc) -> bool:
    """Move a message that has been received too often to the dead-letter queue."""
    policy = json.loads(queue["attributes"].get("RedrivePolicy") or "{}")
    if not policy or message["receives"] < policy["maxReceiveCount"]:
        return False
    target = store.queue_called(call, policy["deadLetterTargetArn"])
    if target:
        messages_of(call, queue).delete(message["key"])
        marks = message["marks"] | {"DeadLetterQueueSourceArn": queue["attributes"]["QueueArn"]}
        dead = message | {"marks": marks, "occasion": f"dead {message['id']}"}
        if is_fifo(queue):
            dead["sent"] = call.now.timestamp()
        else:
            dead["sent"] = message["sent"]
        store.arrive(call, {"queue": target["key"], "lot": target["lot"], "message": dead})
    return bool(target)


def _shown(message: Doc, req: api.ReceiveMessageRequest) -> Doc:
    names = {*req.get("AttributeNames", ()), *req.get("MessageSystemAttributeNames", ())}
    system = message["marks"] | {
        "SenderId": store.ACCOUNT,
        "SentTimestamp": str(int(message["sent"] * 1000)),
        "ApproximateReceiveCount": str(message["receives"]),
        "ApproximateFirstReceiveTimestamp": str(int(message["first"] * 1000)),
    }
    patterns = [
        "*" if name in ("All", ".*") else name.replace(".*", "*")
        for name in req.get("MessageAttributeNames", ())
    ]
    own = {
        name: one
        for name, one in message["attributes"].items()
        if any(fnmatchcase(name, p) for p in patterns)
    }
    return digests(message["body"], own, "MD5OfBody") | {
        "MessageId": message["id"],
        "ReceiptHandle": f"receipt-{message['key']}-{message['receives']}",
        "Body": message["body"],
        "Attributes": {name: value for name, value in system.items() if {name, "All"} & names}
        or None,
        "MessageAttributes": own or None,
    }


def _receipt(call: Call, req: Doc) -> tuple[Doc, Doc | None, bool]:
    """The queue, the message if it is still there, and whether this receipt still hides it."""
    queue = queue_at(call, req["QueueUrl"])
    found = re.fullmatch(r"receipt-(\d+)-(\d+)", req["ReceiptHandle"])
    if not found:
        raise Refusal("ReceiptHandleIsInvalid")
    message = messages_of(call, queue).get(found[1])
    return (
        queue,
        message,
        bool(
            message
            and str(message["receives"]) == found[2]
            and message["visible"] > call.now.timestamp()
        ),
    )


def _batch(call: Call, req: Doc, handle: Callable[[Call, Doc], Doc | None]) -> Doc:
    """Entries fail one by one, inside a success."""
    queue_at(call, req["QueueUrl"])
    ids = [entry["Id"] for entry in req["Entries"]]
    if not ids:
        raise Refusal("EmptyBatchRequest", "There should be at least one entry in the request.")
    if len(ids) > 10:
        detail = f"Maximum number of entries per request are 10. You have sent {len(ids)}."
        raise Refusal("TooManyEntriesInBatchRequest", detail)
    if not all(re.fullmatch(r"[\w-]{1,80}", one, re.ASCII) for one in ids):
        raise Refusal(
            "InvalidBatchEntryId",
            "A batch entry id can only hold 1 to 80 letters, digits, - and _.",
        )
    twice = next((one for one in ids if ids.count(one) > 1), None)
    if twice:
        raise Refusal("BatchEntryIdsNotDistinct", f"Id {twice} repeated.")
    done = []
    failed = []
    for entry in req["Entries"]:
        try:
            done.append(
                {"Id": entry["Id"]} | (handle(call, entry | {"QueueUrl": req["QueueUrl"]}) or {})
            )
        except Refusal as refusal:
            refused = call.emit_refusal(refusal)
            failed.append(
                {
                    "Id": entry["Id"],
                    "SenderFault": True,
                    "Code": refused.code,
                    "Message": refused.detail,
                }
            )
    return {"Successful": done, "Failed": failed}
