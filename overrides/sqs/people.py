"""The queues and messages in a scenario's `records`."""

import json

from minutehand.fake import Call, Doc, on_move, records
from minutehand.generated import sqs as api
from minutehand.model.moves import AddRecord
from minutehand.overrides.sqs.store import act_in_region


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    values = dict(record.values)
    act_in_region(call, values.pop("Region", None))
    if records.resource_of(call, record, "queues", "messages") == "messages":
        _add_message(call, values)
    else:
        _add_queue(call, values)


def _add_message(call: Call, values: Doc) -> None:
    if "MessageBody" in values:
        values["MessageBody"] = _as_text(values["MessageBody"])
    records.create(call, api.send_message, values)


def _add_queue(call: Call, values: Doc) -> None:
    attributes = values.get("Attributes")
    if isinstance(attributes, dict):
        values["Attributes"] = {name: _as_text(value) for name, value in attributes.items()}
    records.create(call, api.create_queue, values)


def _as_text(value: object) -> str:
    """SQS takes only text, so a scenario's numbers and objects become JSON."""
    if isinstance(value, str):
        return value
    return json.dumps(value)
