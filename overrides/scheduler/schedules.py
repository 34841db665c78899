"""Making, changing and finding schedules."""

import re
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from minutehand.fake import Call, Refusal
from minutehand.fake.documents import extended, without
from minutehand.generated import scheduler as api
from minutehand.model.acts import Booked
from minutehand.overrides.scheduler import firing, store
from minutehand.overrides.scheduler.store import ScheduleDetails, StoredSchedule, need_schedule
from minutehand.overrides.sqs.store import region_of

_DEFAULTS = {
    "GroupName": store.DEFAULT_GROUP,
    "State": "ENABLED",
    "ScheduleExpressionTimezone": "UTC",
    "ActionAfterCompletion": "NONE",
}
_LATEST_START = datetime(2200, 1, 1, tzinfo=UTC).timestamp()
_AT_WITH_FRACTION = re.compile(r"at\(.*:\d\d\.\d+.*\)")


@api.create_schedule
def create_schedule(call: Call, req: api.CreateScheduleRequest) -> api.CreateScheduleResponse:
    schedule = store.find_schedule(call, req["Name"], req.get("GroupName"))
    if not schedule:
        schedule = _save(call, req, created=call.now.timestamp())
    elif schedule["request"] != req.get("ClientToken", ""):
        raise Refusal("conflict", f"Schedule {req['Name']} already exists.")
    return {"ScheduleArn": schedule["shown"]["Arn"]}


@api.update_schedule
def update_schedule(call: Call, req: api.UpdateScheduleRequest) -> api.UpdateScheduleResponse:
    """Replace a schedule. What the request leaves out goes back to its default."""
    old = need_schedule(call, req["Name"], req.get("GroupName"))
    store.remove_schedule(call, old)
    schedule = _save(call, req, created=old["shown"]["CreationDate"])
    return {"ScheduleArn": schedule["shown"]["Arn"]}


@api.get_schedule
def get_schedule(call: Call, req: api.GetScheduleRequest) -> api.GetScheduleResponse:
    schedule = need_schedule(call, req["Name"], req.get("groupName"))
    return {**schedule["shown"]}


@api.delete_schedule
def delete_schedule(call: Call, req: api.DeleteScheduleRequest) -> None:
    schedule = need_schedule(call, req["Name"], req.get("groupName"))
    store.remove_schedule(call, schedule)


@api.list_schedules
def list_schedules(call: Call, req: api.ListSchedulesRequest) -> api.ListSchedulesResponse:
    prefix = req.get("NamePrefix", "")
    state = req.get("State")
    matches = []
    for schedule in store.schedules_in(call, req.get("ScheduleGroup")):
        details = schedule["shown"]
        if details["Name"].startswith(prefix) and state in (None, details["State"]):
            matches.append(details)
    return {"Schedules": [_show_summary(details) for details in call.page(matches).items]}


def _show_summary(details: ScheduleDetails) -> api.ScheduleSummary:
    return {
        "Arn": details["Arn"],
        "Name": details["Name"],
        "GroupName": details["GroupName"],
        "State": details["State"],
        "CreationDate": details["CreationDate"],
        "LastModificationDate": details["LastModificationDate"],
        "Target": {"Arn": details["Target"]["Arn"]},
    }


def _save(call: Call, req: api.CreateScheduleRequest, created: float) -> StoredSchedule:
    """Check the schedule that a request describes, store it, and book its first firing."""
    details = _read_details(call, req, created)
    _check_timezone(details)
    _check_window(details)
    _check_start_date(details, call.now.timestamp())
    due = _first_due(details)
    firing.check_target(details["Target"])

    path = f"{details['GroupName']}/{details['Name']}"
    schedule: StoredSchedule = {
        "key": f"schedule/{call.count('schedules')}",
        "region": region_of(call),
        "path": path,
        "shown": details,
        "request": req.get("ClientToken"),
        "ends": due.timestamp() if firing.fires_once(details) else details.get("EndDate"),
    }
    store.schedules(call).put(path, schedule)
    if details["State"] == "ENABLED":
        firing.book(call, schedule, due)
        text = f"{details['Name']}, {details['ScheduleExpression']}"
        call.emit(Booked(by=call.actor, item=path, due=max(due, call.now), text=text))
    return schedule


def _read_details(call: Call, req: api.CreateScheduleRequest, created: float) -> ScheduleDetails:
    settings = _DEFAULTS | without(req, "ClientToken")
    group = store.need_group(call, settings["GroupName"])
    details: ScheduleDetails = {
        "Name": req["Name"],
        "GroupName": group["Name"],
        "State": settings["State"],
        "ScheduleExpression": req["ScheduleExpression"],
        "ScheduleExpressionTimezone": settings["ScheduleExpressionTimezone"],
        "ActionAfterCompletion": settings["ActionAfterCompletion"],
        "FlexibleTimeWindow": req["FlexibleTimeWindow"],
        "Target": req["Target"],
        "Arn": store.arn_for(call, f"schedule/{group['Name']}/{req['Name']}"),
        "CreationDate": created,
        "LastModificationDate": call.now.timestamp(),
    }
    return extended(settings, details)


def _check_timezone(details: ScheduleDetails) -> None:
    name = details["ScheduleExpressionTimezone"]
    try:
        ZoneInfo(name)
    except (KeyError, ValueError, OSError):
        raise Refusal("invalid", f"Invalid timezone {name}.") from None


def _check_window(details: ScheduleDetails) -> None:
    window = details["FlexibleTimeWindow"]
    is_flexible = window["Mode"] == "FLEXIBLE"
    has_length = "MaximumWindowInMinutes" in window
    if is_flexible != has_length:
        raise Refusal(
            "invalid", "MaximumWindowInMinutes goes with the Mode FLEXIBLE, and with no other."
        )


def _check_start_date(details: ScheduleDetails, now: float) -> None:
    """Refuse a new recurring schedule that starts in the past. An update may keep an old start."""
    if firing.fires_once(details):
        return
    earliest = 0
    if details["CreationDate"] == now:
        earliest = now - firing.GRACE.total_seconds()
    if not earliest <= details.get("StartDate", now) < _LATEST_START:
        raise Refusal("invalid", "The StartDate you specify cannot be earlier than 5 minutes ago.")


def _first_due(details: ScheduleDetails) -> datetime:
    expression = details["ScheduleExpression"]
    try:
        due = firing.due_time(details)
    except (ValueError, OverflowError):
        # AWS is known to refuse fractions of a second. It may take other forms that we cannot read.
        why = "rule" if _AT_WITH_FRACTION.fullmatch(expression) else None
        raise Refusal("invalid", f"Invalid Schedule Expression {expression}.", why=why) from None
    if not due:
        raise Refusal("invalid", "The schedule expression will never fire within the given dates.")
    return due
