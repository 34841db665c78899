"""Queues and the messages in them, for SQS and for the services that send to it."""

import re
from base64 import b64decode
from datetime import timedelta
from hashlib import md5, sha256
from uuid import UUID

from minutehand.fake import Call, Collection, Doc, Refusal, on_timer

ACCOUNT = "123456789012"
USUAL_REGION = "us-east-1"
MOST_BYTES = 1_048_576
DEDUPLICATION_SECONDS = 300
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_ATTRIBUTE_NAME = re.compile(r"(?!aws\.|amazon\.)[\w-]+(\.[\w-]+)*", re.IGNORECASE | re.ASCII)


def region_of(call: Call) -> str:
    """The one that the request was signed for."""
    found = re.search(r"/\d{8}/([\w-]+)/", call.credential or "")
    if found:
        return found[1]
    return USUAL_REGION


def place_in(call: Call, region: object) -> None:
    """Have a scenario's record made as by a client of that region."""
    call.credential = f"/00000000/{region or USUAL_REGION}/"


def queue_at(call: Call, url: str, region: str | None = None) -> Doc:
    """Any account's will do."""
    name = url.rstrip("/").rpartition("/")[2]
    return call["queues"].need(f"{region or region_of(call)}/{name}", "QueueDoesNotExist")


def queue_called(call: Call, arn: str) -> Doc | None:
    found = re.fullmatch(r"arn:[\w-]+:sqs:([\w-]+):\d*:(.+)", arn)
    if not found:
        return None
    return call["queues"].get(f"{found[1]}/{found[2]}")


def messages_of(call: Call, queue: Doc, kind: str = "messages") -> Collection:
    """A purge starts a new `lot`."""
    return call[f"{kind}/{queue['key']}/{queue['lot']}"]


def is_fifo(queue: Doc) -> bool:
    return queue["key"].endswith(".fifo")


def bad_value(name: str, value: object, reason: str, sure: bool = True) -> Refusal:
    detail = f"Value {str(value)[:100]} for parameter {name} is invalid. Reason: {reason}."
    return Refusal("invalid", detail, why="rule" if sure else "schema")


def within(name: str, value: int, least: int, most: int) -> int:
    if not least <= value <= most:
        raise bad_value(name, value, f"Must be between {least} and {most}")
    return value


def send(call: Call, queue: Doc, given: Doc, occasion: str | None = None) -> tuple[Doc, int]:
    """The message, and the seconds for which it is held back. Messages of one `occasion` are news only once."""
    settings = queue["attributes"]
    now = call.now.timestamp()
    body = given["MessageBody"]
    _check(given, int(settings["MaximumMessageSize"]))
    delay = within("DelaySeconds", given.get("DelaySeconds", int(settings["DelaySeconds"])), 0, 900)
    number = call.count("messages")
    name = str(UUID(int=call.chance("message", number).getrandbits(128), version=4))
    marks = {
        key: given[key] for key in ("MessageGroupId", "MessageDeduplicationId") if given.get(key)
    }
    message = {"id": name, "occasion": occasion or name, "body": body, "sent": now, "marks": marks}
    message["attributes"] = given.get("MessageAttributes", {})
    if is_fifo(queue):
        marks |= {
            "MessageDeduplicationId": _deduplication_id(queue, given),
            "SequenceNumber": str(10**19 + number),
        }
        if settings["DeduplicationScope"] == "messageGroup":
            scope = marks["MessageGroupId"]
        else:
            scope = ""
        recent = messages_of(call, queue, "recent")
        key = f"{scope} {marks['MessageDeduplicationId']}"
        first = recent.get(key)
        if first and now < first["sent"] + DEDUPLICATION_SECONDS:
            return message | first, 0
        recent.put(key, {field: message[field] for field in ("id", "sent", "marks")})
    elif "MessageDeduplicationId" in marks:
        raise _not_for_this_queue("MessageDeduplicationId", given)
    parcel = {"queue": queue["key"], "lot": queue["lot"], "message": message}
    if delay:
        messages_of(call, queue, "delayed").put(name, {"until": now + delay})
        call.book(name, call.now + timedelta(seconds=delay), "arrive", **parcel)
    else:
        arrive(call, parcel)
    return message, delay


@on_timer("arrive")
def arrive(call: Call, parcel: Doc) -> None:
    """A message that arrives twice lies in the queue twice."""
    queue = call["queues"].get(parcel["queue"])
    message = parcel["message"]
    if queue and queue["lot"] == parcel["lot"]:
        if message["id"] in (delayed := messages_of(call, queue, "delayed")):
            delayed.delete(message["id"])
        key = call.count("arrivals")
        messages_of(call, queue).put(key, {"receives": 0} | message | {"key": key, "visible": 0})


def digests(body: str, attributes: Doc, name_of_body: str) -> Doc:
    """SDKs check these."""
    found = {name_of_body: md5(body.encode()).hexdigest()}
    parts = []
    for name, one in sorted(attributes.items()):
        kind = b"\2" if "BinaryValue" in one else b"\1"
        parts += [
            _counted(name.encode()),
            _counted(one["DataType"].encode()),
            kind,
            _counted(_bytes(one)),
        ]
    return found | ({"MD5OfMessageAttributes": md5(b"".join(parts)).hexdigest()} if parts else {})


def size_of(given: Doc) -> int:
    attributes = given.get("MessageAttributes", {}).items()
    extra = sum(len((name + one["DataType"]).encode() + _bytes(one)) for name, one in attributes)
    return len(given["MessageBody"].encode()) + extra


def _check(given: Doc, most_bytes: int) -> None:
    if not given["MessageBody"]:
        raise Refusal("missing", "The request must contain the parameter MessageBody.", why="rule")
    found = _NOT_XML.search(given["MessageBody"])
    if found:
        raise Refusal(
            "InvalidMessageContents",
            f"Invalid binary character '#x{ord(found[0]):X}' in the message body.",
        )
    attributes = given.get("MessageAttributes", {})
    if len(attributes) > 10:
        detail = (
            f"Number of message attributes [{len(attributes)}] exceeds the allowed maximum [10]."
        )
        raise Refusal("invalid", detail, why="rule")
    for name, one in attributes.items():
        kind = one["DataType"].partition(".")[0]
        if not _ATTRIBUTE_NAME.fullmatch(name) or kind not in ("String", "Number", "Binary"):
            raise Refusal(
                "invalid", f"The message attribute '{name[:100]}' has an invalid name or type."
            )
        if not _bytes(one):
            raise Refusal(
                "invalid", f"The message attribute '{name}' must contain a non-empty value."
            )
    if size_of(given) > most_bytes:
        detail = f"One or more parameters are invalid. Reason: Message must be shorter than {most_bytes} bytes."
        raise Refusal("invalid", detail, why="rule")


def _deduplication_id(queue: Doc, given: Doc) -> str:
    if not given.get("MessageGroupId"):
        raise Refusal(
            "missing", "The request must contain the parameter MessageGroupId.", why="rule"
        )
    if given.get("DelaySeconds"):
        raise _not_for_this_queue("DelaySeconds", given)
    if (
        not given.get("MessageDeduplicationId")
        and queue["attributes"]["ContentBasedDeduplication"] != "true"
    ):
        detail = "The queue should either have ContentBasedDeduplication enabled or MessageDeduplicationId provided"
        raise Refusal("invalid", f"{detail} explicitly", why="rule")
    return given.get("MessageDeduplicationId") or sha256(given["MessageBody"].encode()).hexdigest()


def _not_for_this_queue(name: str, given: Doc) -> Refusal:
    return bad_value(
        name, given[name], "The request include parameter that is not valid for this queue type"
    )


def _bytes(attribute: Doc) -> bytes:
    try:
        return (
            b64decode(attribute.get("BinaryValue", "")) or attribute.get("StringValue", "").encode()
        )
    except ValueError:
        raise Refusal("invalid", "A BinaryValue is not base64.") from None


def _counted(data: bytes) -> bytes:
    return len(data).to_bytes(4) + data
