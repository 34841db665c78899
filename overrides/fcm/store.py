"""People's devices."""

import re
from typing import TypedDict

from minutehand.fake import Call, Collection, Refusal

_WELL_FORMED_TOKEN = re.compile(r"device-[\w-]+|[\w-]{22}|[\w-]+:APA91[\w-]+")
_TOPIC = re.compile("[a-zA-Z0-9_.~%-]{1,900}")


class StoredDevice(TypedDict):
    """A device, whose `id` is its registration token."""

    id: str
    person: str
    topics: list[str]
    project: str | None
    """The only one that may send to it. None allows any."""
    ends: float | None
    """When it is unregistered, in seconds since 1970."""


def devices(call: Call) -> Collection[StoredDevice]:
    return call.collection("devices", StoredDevice)


def is_registered(call: Call, device: StoredDevice) -> bool:
    return device["ends"] is None or call.now.timestamp() < device["ends"]


def need_device(call: Call, token: str, project: str) -> StoredDevice:
    """Return the device with this token, or refuse if the project cannot send to it."""
    device = devices(call).get(token)
    if not device and not _WELL_FORMED_TOKEN.fullmatch(token):
        raise Refusal("bad_token")
    if not device or not is_registered(call, device):
        raise Refusal("unregistered")
    if device["project"] not in (None, project):
        raise Refusal("other_sender")
    return device


def subscribers(call: Call, topic: str) -> list[StoredDevice]:
    """Return the registered devices that follow a topic."""
    following = [device for device in devices(call) if topic in device["topics"]]
    return [device for device in following if is_registered(call, device)]


def check_topic(name: str) -> None:
    if not _TOPIC.fullmatch(name):
        raise Refusal("invalid", "Invalid topic name.", field="message.topic", why="rule")
