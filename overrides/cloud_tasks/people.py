"""The queues in a scenario's `records`."""

import re

from minutehand.fake import Call, Refusal, on_move, records
from minutehand.generated import cloud_tasks as api
from minutehand.model.moves import AddRecord

_QUEUE_NAME = re.compile("projects/(?P<projectsId>.+)/locations/(?P<locationsId>.+)/queues/.+")


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    records.resource_of(call, record, "queues")
    name = _QUEUE_NAME.fullmatch(str(record.values.get("name")))
    if not name:
        raise Refusal(
            "invalid",
            "A queue needs a `name`, such as projects/minutehand/locations/us-central1/queues/work",
        )
    values = {**record.values, **name.groupdict()}
    records.create(call, api.cloudtasks_projects_locations_queues_create, values)
