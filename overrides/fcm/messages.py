"""Sending a notification, as the message that a person reads."""

from collections.abc import Mapping
from typing import Any

from minutehand.fake import Call, NotModelled, Refusal, dig
from minutehand.generated import fcm as api
from minutehand.model.acts import Said
from minutehand.overrides.fcm.store import StoredDevice, check_topic, need_device, subscribers

type Message = api.FcmProjectsMessagesSendRequestMessage

_MOST_BYTES = 4096
_MOST_BYTES_TO_A_TOPIC = 2048
_COPY_WINDOW_SECONDS = 60
_RECIPIENT_FIELDS = ("token", "fid", "topic", "condition")
_RESERVED_KEYS = ("from", "message_type", "gcm")
_RESERVED_PREFIXES = ("google.", "gcm.notification.")
_PLACES_WITH_WORDS = (
    "notification",
    "android.notification",
    "apns.payload.aps.alert",
    "webpush.notification",
    "data",
)
"""An app that draws its own notifications usually finds their words in `data`."""


@api.fcm_projects_messages_send
def send_message(call: Call, req: api.FcmProjectsMessagesSendRequest) -> api.Message:
    is_trial = req.get("validateOnly", False)
    try:
        name = _send(call, req.get("message", {}), req["projectsId"], is_trial)
    except Refusal as refusal:
        # To hear of a refusal is what a trial is for.
        if is_trial and refusal.why == "rule":
            refusal.why = "lookup"
        raise
    return {"name": name}


def _send(call: Call, message: Message, project: str, is_trial: bool) -> str:
    """Send a message, or in a trial only check it. Return its name."""
    recipient = _read_recipient(message)
    _check_payload(message)
    if message.get("topic"):
        topic = recipient.removeprefix("/topics/")
        check_topic(topic)
        devices = subscribers(call, topic)
        place = f"/topics/{topic}"
    else:
        devices = [need_device(call, recipient, project)]
        place = None
    if is_trial:
        return f"projects/{project}/messages/fake_message_id"

    key = call.new_id("", 19, "123456789")
    name = f"projects/{project}/messages/{key}"
    text = _readable_text(message)
    if not text:
        return name
    if not place and _is_a_copy(call, devices[0], text):
        return name
    people = tuple(dict.fromkeys(device["person"] for device in devices))
    where = place or people[0]
    call.emit(Said(by=call.actor, item=name, where=where, text=text, to=people, place=place))
    return name


def _read_recipient(message: Message) -> str:
    """Return the one token or topic that a message is for."""
    recipients = []
    for field in _RECIPIENT_FIELDS:
        recipient = message.get(field)
        if recipient:
            recipients.append(recipient)
    if len(recipients) != 1:
        detail = "Exactly one recipient of the message must be set."
        raise Refusal("invalid", detail, field="message", why="rule")
    if message.get("condition"):
        raise NotModelled("Sending to a `condition` is not modelled.")
    return recipients[0]


def _check_payload(message: Message) -> None:
    data = message.get("data", {})
    for key in data:
        if key in _RESERVED_KEYS or key.startswith(_RESERVED_PREFIXES):
            detail = f"Invalid data payload key: {key[:100]}"
            raise Refusal("invalid", detail, field="message.data", why="rule")
    most = _MOST_BYTES_TO_A_TOPIC if message.get("topic") else _MOST_BYTES
    data_size = _size_in_bytes(data)
    notification_size = _size_in_bytes(message.get("notification", {}))
    if data_size + notification_size > most:
        # Firebase states its limits for `data`.
        why = "rule" if data_size > most else "schema"
        raise Refusal("invalid", "Message is too big.", field="message", why=why)


def _size_in_bytes(pairs: Mapping[str, Any]) -> int:
    return sum(len(f"{key}{value}".encode()) for key, value in pairs.items())


def _readable_text(message: Message) -> str:
    """Return the words that a person sees, from the first place that has any."""
    for place in _PLACES_WITH_WORDS:
        content = dig(message, place)
        if isinstance(content, dict):
            parts = [content.get(key) for key in ("title", "body", "message", "text")]
        else:
            parts = [content]
        lines = [part for part in parts if part and isinstance(part, str)]
        if lines:
            return "\n".join(lines)
    return ""


def _is_a_copy(call: Call, device: StoredDevice, text: str) -> bool:
    """Note that a device was sent these words, and say whether its owner has just had them.

    The same words to each of a person's devices are one message.
    """
    key = f"{device['person']} {text}"
    now = call.now.timestamp()
    last = call["pushed"].get(key)
    other_devices = []
    if last and now - last["at"] < _COPY_WINDOW_SECONDS and device["id"] not in last["devices"]:
        other_devices = last["devices"]
    call["pushed"].put(key, {"at": now, "devices": [*other_devices, device["id"]]})
    return bool(other_devices)
