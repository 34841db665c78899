"""Queues and messages as the API shows them. SDKs check the digests."""

from collections.abc import Collection
from fnmatch import fnmatchcase
from hashlib import md5

from minutehand.fake import Call, Doc
from minutehand.generated import sqs as api
from minutehand.overrides.sqs.limits import attribute_bytes
from minutehand.overrides.sqs.store import ACCOUNT, SentMessage, StoredMessage, StoredQueue

_TEXT_VALUE = b"\1"
_BINARY_VALUE = b"\2"


def queue_url(call: Call, queue: StoredQueue) -> str:
    region, _, name = queue["key"].partition("/")
    return call.url(f"/{ACCOUNT}/{name}", f"sqs.{region}.amazonaws.com")


def show_sent(message: SentMessage) -> api.SendMessageResult:
    return {
        "MessageId": message["id"],
        "SequenceNumber": message["marks"].get("SequenceNumber"),
        "MD5OfMessageBody": _body_digest(message),
        "MD5OfMessageAttributes": _attributes_digest(message["attributes"]),
    }


def show_received(message: StoredMessage, req: api.ReceiveMessageRequest) -> api.Message:
    """Show a message with those of its attributes that the request names."""
    system_names = {*req.get("AttributeNames", ()), *req.get("MessageSystemAttributeNames", ())}
    system_attributes = select_attributes(_system_attributes(message), system_names)
    attributes = _matching_attributes(message, req.get("MessageAttributeNames", ()))
    return {
        "MD5OfBody": _body_digest(message),
        "MD5OfMessageAttributes": _attributes_digest(attributes),
        "MessageId": message["id"],
        "ReceiptHandle": f"receipt-{message['key']}-{message['receives']}",
        "Body": message["body"],
        "Attributes": system_attributes or None,
        "MessageAttributes": attributes or None,
    }


def select_attributes(attributes: dict[str, str], names: Collection[str]) -> dict[str, str]:
    """Return the attributes with these names, of which one may be `All`."""
    if "All" in names:
        return attributes
    return {name: value for name, value in attributes.items() if name in names}


def _system_attributes(message: StoredMessage) -> dict[str, str]:
    return {
        **message["marks"],
        "SenderId": ACCOUNT,
        "SentTimestamp": _milliseconds(message["sent"]),
        "ApproximateReceiveCount": str(message["receives"]),
        "ApproximateFirstReceiveTimestamp": _milliseconds(message.get("first", 0)),
    }


def _matching_attributes(message: StoredMessage, names: Collection[str]) -> dict[str, Doc]:
    """Return the sender's attributes with these names, in which `.*` stands for any text."""
    patterns = ["*" if name == "All" else name.replace(".*", "*") for name in names]
    attributes = {}
    for name, attribute in message["attributes"].items():
        if any(fnmatchcase(name, pattern) for pattern in patterns):
            attributes[name] = attribute
    return attributes


def _milliseconds(seconds: float) -> str:
    return str(int(seconds * 1000))


def _body_digest(message: SentMessage) -> str:
    return md5(message["body"].encode()).hexdigest()


def _attributes_digest(attributes: dict[str, Doc]) -> str | None:
    if not attributes:
        return None
    digest = md5()
    for name, attribute in sorted(attributes.items()):
        digest.update(_with_length(name.encode()))
        digest.update(_with_length(attribute["DataType"].encode()))
        digest.update(_BINARY_VALUE if "BinaryValue" in attribute else _TEXT_VALUE)
        digest.update(_with_length(attribute_bytes(attribute)))
    return digest.hexdigest()


def _with_length(data: bytes) -> bytes:
    return len(data).to_bytes(4) + data
