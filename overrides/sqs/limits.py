"""What SQS allows in a message, and how it refuses a value."""

import re
from base64 import b64decode
from typing import NotRequired, TypedDict

from minutehand.fake import Doc, Refusal

MOST_BYTES = 1_048_576
LONGEST_DELAY = 900
LONGEST_WAIT = 20
LONGEST_HIDDEN = 43_200
_MOST_ATTRIBUTES = 10
_NOT_XML = re.compile("[^\t\n\r\x20-\ud7ff\ue000-\ufffd\U00010000-\U0010ffff]")
_ATTRIBUTE_NAME = re.compile(r"(?!aws\.|amazon\.)[\w-]+(\.[\w-]+)*", re.IGNORECASE | re.ASCII)


class NewMessage(TypedDict):
    """A message as its sender gives it: alone, in a batch, or from a schedule."""

    MessageBody: str
    DelaySeconds: NotRequired[int]
    MessageAttributes: NotRequired[Doc]
    MessageGroupId: NotRequired[str]
    MessageDeduplicationId: NotRequired[str]


def bad_value(name: str, value: object, reason: str, sure: bool = True) -> Refusal:
    """Return the refusal of a parameter's value. `sure` says that SQS is known to refuse it."""
    detail = f"Value {str(value)[:100]} for parameter {name} is invalid. Reason: {reason}."
    return Refusal("invalid", detail, why="rule" if sure else "schema")


def check_range(name: str, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        raise bad_value(name, value, f"Must be between {least} and {most}")


def check_message(message: NewMessage, most_bytes: int) -> None:
    body = message["MessageBody"]
    if not body:
        raise Refusal("missing", "The request must contain the parameter MessageBody.", why="rule")
    forbidden = _NOT_XML.search(body)
    if forbidden:
        detail = f"Invalid binary character '#x{ord(forbidden[0]):X}' in the message body."
        raise Refusal("InvalidMessageContents", detail)
    _check_attributes(message.get("MessageAttributes", {}))
    if size_in_bytes(message) > most_bytes:
        detail = (
            "One or more parameters are invalid. "
            f"Reason: Message must be shorter than {most_bytes} bytes."
        )
        raise Refusal("invalid", detail, why="rule")


def size_in_bytes(message: NewMessage) -> int:
    size = 0
    for name, attribute in message.get("MessageAttributes", {}).items():
        size += len(name.encode())
        size += len(attribute["DataType"].encode())
        size += len(attribute_bytes(attribute))
    return size + len(message["MessageBody"].encode())


def attribute_bytes(attribute: Doc) -> bytes:
    """Return the value of a message's attribute, whether it is binary or text."""
    try:
        binary = b64decode(attribute.get("BinaryValue", ""))
        return binary or attribute.get("StringValue", "").encode()
    except ValueError:
        raise Refusal("invalid", "A BinaryValue is not base64.") from None


def _check_attributes(attributes: dict[str, Doc]) -> None:
    if len(attributes) > _MOST_ATTRIBUTES:
        detail = (
            f"Number of message attributes [{len(attributes)}] "
            f"exceeds the allowed maximum [{_MOST_ATTRIBUTES}]."
        )
        raise Refusal("invalid", detail, why="rule")
    for name, attribute in attributes.items():
        data_type = attribute["DataType"].partition(".")[0]
        if not _ATTRIBUTE_NAME.fullmatch(name) or data_type not in ("String", "Number", "Binary"):
            detail = f"The message attribute '{name[:100]}' has an invalid name or type."
            raise Refusal("invalid", detail)
        if not attribute_bytes(attribute):
            detail = f"The message attribute '{name}' must contain a non-empty value."
            raise Refusal("invalid", detail)
