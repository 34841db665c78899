"""People's devices, and the topics that they follow."""

import re
from datetime import datetime
from typing import Any

from minutehand.fake import Call, Doc, Refusal, on_move, records
from minutehand.generated import fcm as api
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.fields import Length, Many, Section, Text
from minutehand.model.moves import AddRecord, Enrol

_WELL_FORMED = re.compile(r"device-[\w-]+|[\w-]{22}|[\w-]+:APA91[\w-]+")


class Device(Section):
    person: Text
    token: Text | None = None
    """By default, the one that the person has already."""
    topics: Many[Text] = ()
    unregistered_after: Length | None = None
    project: Text | None = None


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    _add(call, Device(person=move.key), call.now if move.account == "deactivated" else None)


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    records.resource_of(call, record, "devices")
    device = records.read_as(Device, record)
    people = [one["person"] for one in call["devices"]]
    if device.person.lower() not in map(str.lower, people):
        raise CannotRun(f"There is no person `{device.person}`. {suggest(device.person, people)}")
    person = next(key for key in people if key.lower() == device.person.lower())
    if device.unregistered_after is None:
        ends = None
    else:
        ends = call.now + device.unregistered_after.nominal
    _add(call, device.model_copy(update={"person": person}), ends)


def is_registered(call: Call, device: Doc) -> bool:
    return device["ends"] is None or call.now.timestamp() < device["ends"]


def device_with(call: Call, token: str, project: str) -> Doc:
    device = call["devices"].get(token)
    if not device:
        raise Refusal("unregistered" if _WELL_FORMED.fullmatch(token) else "bad_token")
    if not is_registered(call, device):
        raise Refusal("unregistered")
    if device["project"] not in (None, project):
        raise Refusal("other_sender")
    return device


def checked_topic(name: str) -> str:
    if not re.fullmatch("[a-zA-Z0-9_.~%-]{1,900}", name):
        raise Refusal("invalid", "Invalid topic name.", field="message.topic", why="rule")
    return name


@api.fcm_projects_registrations_topic_subscriptions_create
def subscribe(call: Call, req: Any) -> Doc:
    device = _device_in(call, req)
    topic = checked_topic(req.get("topicName", ""))
    if topic in device["topics"]:
        raise Refusal("conflict")
    call["devices"].update(device["id"], topics=[*device["topics"], topic])
    return _subscription(req, topic)


@api.fcm_projects_registrations_topic_subscriptions_delete
def unsubscribe(call: Call, req: Any) -> None:
    device = _device_in(call, req)
    topic = req["topicSubscriptionsId"]
    if topic not in device["topics"] and not req.get("allowMissing"):
        raise Refusal("not_found")
    call["devices"].update(device["id"], topics=[one for one in device["topics"] if one != topic])


@api.fcm_projects_registrations_topic_subscriptions_list
def list_subscriptions(call: Call, req: Any) -> Doc:
    return {
        "topicSubscriptions": [
            _subscription(req, one) for one in call.page(_device_in(call, req)["topics"]).items
        ]
    }


def _add(call: Call, device: Device, ends: datetime | None) -> None:
    token = device.token or f"device-{device.person}"
    topics = [checked_topic(one) for one in device.topics]
    row = {"id": token, "person": device.person, "topics": topics, "project": device.project}
    call["devices"].put(token, row | {"ends": ends and ends.timestamp()})


def _device_in(call: Call, req: Doc) -> Doc:
    return device_with(call, req["registrationsId"], req["projectsId"])


def _subscription(req: Doc, topic: str) -> Doc:
    device = f"projects/{req['projectsId']}/registrations/{req['registrationsId']}"
    return {"name": f"{device}/topicSubscriptions/{topic}", "topicName": topic}
