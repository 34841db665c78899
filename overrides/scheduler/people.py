"""The schedules and groups in a scenario's `records`."""

from minutehand.fake import Call, on_move, records
from minutehand.generated import scheduler as api
from minutehand.model.moves import AddRecord
from minutehand.overrides.sqs.store import ACCOUNT, act_in_region

_DEFAULT_ROLE = f"arn:aws:iam::{ACCOUNT}:role/scheduler"


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    values = dict(record.values)
    act_in_region(call, values.pop("Region", None))
    if records.resource_of(call, record, "schedules", "groups") == "groups":
        records.create(call, api.create_schedule_group, values)
        return
    target = values.get("Target")
    if isinstance(target, dict):
        values["Target"] = {"RoleArn": _DEFAULT_ROLE, **target}
    records.create(call, api.create_schedule, {"FlexibleTimeWindow": {"Mode": "OFF"}, **values})
