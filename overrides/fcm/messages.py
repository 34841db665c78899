"""A push, as the message that a person reads."""

from typing import Any

from minutehand.fake import Call, Doc, NotModelled, Refusal, dig
from minutehand.generated import fcm as api
from minutehand.model.acts import Said
from minutehand.overrides.fcm.devices import checked_topic, device_with, is_registered

MOST_BYTES = 4096
MOST_TO_A_TOPIC = 2048
TOGETHER_SECONDS = 60
_SHOWN = (
    "notification",
    "android.notification",
    "apns.payload.aps.alert",
    "webpush.notification",
    "data",
)


@api.fcm_projects_messages_send
def send(call: Call, req: Any) -> Doc:
    try:
        return _send(
            call, req.get("message", {}), req["projectsId"], req.get("validateOnly", False)
        )
    except Refusal as refusal:
        # To hear of a refusal is what a trial is for.
        if req.get("validateOnly") and refusal.why == "rule":
            refusal.why = "lookup"
        raise


def _send(call: Call, message: Doc, project: str, is_trial: bool) -> Doc:
    targets = [name for name in ("token", "fid", "topic", "condition") if message.get(name)]
    if len(targets) != 1:
        raise Refusal(
            "invalid",
            "Exactly one recipient of the message must be set.",
            field="message",
            why="rule",
        )
    if "condition" in targets:
        raise NotModelled("Sending to a `condition` is not modelled.")
    _check_payload(message)
    target = message[targets[0]]
    place = None
    if "topic" in targets:
        topic = checked_topic(target.removeprefix("/topics/"))
        devices = [
            one for one in call["devices"] if topic in one["topics"] and is_registered(call, one)
        ]
        place = f"/topics/{topic}"
    else:
        devices = [device_with(call, target, project)]
    if is_trial:
        return {"name": f"projects/{project}/messages/fake_message_id"}
    name = f"projects/{project}/messages/{call.new_id('', 19, '123456789')}"
    text = _words(message)
    people = tuple(dict.fromkeys(one["person"] for one in devices))
    if text and (place or not _is_a_copy(call, devices[0], text)):
        call.emit(
            Said(
                by=call.actor,
                item=name,
                where=place or people[0],
                text=text,
                to=people,
                place=place,
            )
        )
    return {"name": name}


def _check_payload(message: Doc) -> None:
    data = message.get("data", {})
    for key in data:
        if key in ("from", "message_type", "gcm") or key.startswith(
            ("google.", "gcm.notification.")
        ):
            raise Refusal(
                "invalid",
                f"Invalid data payload key: {key[:100]}",
                field="message.data",
                why="rule",
            )
    most = MOST_TO_A_TOPIC if message.get("topic") else MOST_BYTES
    size = _size(data)
    if size + _size(message.get("notification", {})) > most:
        # Firebase states its limits for `data`.
        raise Refusal(
            "invalid",
            "Message is too big.",
            field="message",
            why="rule" if size > most else "schema",
        )


def _size(pairs: Doc) -> int:
    return sum(len(f"{key}{value}".encode()) for key, value in pairs.items())


def _words(message: Doc) -> str:
    """An app that draws its own notifications usually finds their words in `data`."""
    for shown in (dig(message, field) for field in _SHOWN):
        if isinstance(shown, dict):
            parts = [shown.get(key) for key in ("title", "body", "message", "text")]
        else:
            parts = [shown]
        text = "\n".join(part for part in parts if part and isinstance(part, str))
        if text:
            return text
    return ""


def _is_a_copy(call: Call, device: Doc, text: str) -> bool:
    """The same words to each of a person's devices are one message."""
    key = f"{device['person']} {text}"
    now = call.now.timestamp()
    last = call["pushed"].get(key)
    copy = bool(
        last and now - last["at"] < TOGETHER_SECONDS and device["id"] not in last["devices"]
    )
    call["pushed"].put(
        key, {"at": now, "devices": [*(last["devices"] if last and copy else ()), device["id"]]}
    )
    return copy
