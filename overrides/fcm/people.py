"""The device that each person has, and those in a scenario's `records`."""

from datetime import datetime

from minutehand.fake import Call, on_move, records
from minutehand.model.errors import CannotRun, suggest
from minutehand.model.fields import Length, Many, Section, Text
from minutehand.model.moves import AddRecord, Enrol
from minutehand.overrides.fcm.store import StoredDevice, check_topic, devices


class Device(Section):
    """A device of one of the scenario's people."""

    person: Text
    token: Text | None = None
    """By default, the one that the person has already."""
    topics: Many[Text] = ()
    unregistered_after: Length | None = None
    project: Text | None = None


@on_move(Enrol)
def enrol(call: Call, move: Enrol) -> None:
    ends = call.now if move.account == "deactivated" else None
    device = Device(person=move.key)
    _register(call, device.person, device, ends)


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    records.resource_of(call, record, "devices")
    device = records.read_as(Device, record)
    person = _find_person(call, device.person)
    ends = None
    if device.unregistered_after is not None:
        ends = call.now + device.unregistered_after.nominal
    _register(call, person, device, ends)


def _find_person(call: Call, name: str) -> str:
    """Return the key of the person whom a record names, in any letter case."""
    people = [device["person"] for device in devices(call)]
    for person in people:
        if person.lower() == name.lower():
            return person
    raise CannotRun(f"There is no person `{name}`. {suggest(name, people)}")


def _register(call: Call, person: str, device: Device, ends: datetime | None) -> None:
    for topic in device.topics:
        check_topic(topic)
    token = device.token or f"device-{person}"
    stored: StoredDevice = {
        "id": token,
        "person": person,
        "topics": list(device.topics),
        "project": device.project,
        "ends": ends.timestamp() if ends else None,
    }
    devices(call).put(token, stored)
