"""Schedules, and their groups."""

import re
from collections.abc import Iterator
from datetime import UTC, datetime
from typing import Any
from zoneinfo import ZoneInfo

from minutehand.fake import Call, Doc, Refusal, on_move, records
from minutehand.generated import scheduler as api
from minutehand.model.acts import Booked, Unbooked
from minutehand.model.moves import AddRecord
from minutehand.overrides.scheduler.firing import book, check_target, due_of
from minutehand.overrides.sqs.store import ACCOUNT, place_in, region_of

_USUAL = {"GroupName": "default", "State": "ENABLED", "ScheduleExpressionTimezone": "UTC"}
_USUAL |= {"ActionAfterCompletion": "NONE"}
_SUMMARY = ("Arn", "Name", "GroupName", "State", "CreationDate", "LastModificationDate")
_GRACE_SECONDS = 300


@api.create_schedule
def create(call: Call, req: Any) -> Doc:
    old = _find(call, req["Name"], req.get("GroupName"))
    if not old:
        return _put(call, req, call.now.timestamp())
    if old["request"] != req.get("ClientToken", ""):
        raise Refusal("conflict", f"Schedule {req['Name']} already exists.")
    return {"ScheduleArn": old["shown"]["Arn"]}


@api.update_schedule
def update(call: Call, req: Any) -> Doc:
    """What the request leaves out goes back to its default."""
    old = _need(call, req["Name"], req.get("GroupName"))
    _remove(call, old)
    return _put(call, req, old["shown"]["CreationDate"])


@api.get_schedule
def get(call: Call, req: api.GetScheduleRequest) -> Doc:
    return _need(call, req["Name"], req.get("groupName"))["shown"]


@api.delete_schedule
def delete(call: Call, req: api.DeleteScheduleRequest) -> None:
    _remove(call, _need(call, req["Name"], req.get("groupName")))


@api.list_schedules
def list_schedules(call: Call, req: api.ListSchedulesRequest) -> Doc:
    shown = (one["shown"] for one in _in_group(call, req.get("ScheduleGroup")))
    named = (one for one in shown if one["Name"].startswith(req.get("NamePrefix", "")))
    page = call.page(one for one in named if req.get("State") in (None, one["State"])).items
    return {
        "Schedules": [
            {key: one[key] for key in _SUMMARY} | {"Target": {"Arn": one["Target"]["Arn"]}}
            for one in page
        ]
    }


@api.create_schedule_group
def create_group(call: Call, req: api.CreateScheduleGroupRequest) -> Doc:
    if req["Name"] in _groups(call):
        raise Refusal("conflict", f"Schedule group {req['Name']} already exists.")
    group = call[f"groups/{region_of(call)}"].put(
        req["Name"], _new_group(call, req["Name"], call.now.timestamp())
    )
    return {"ScheduleGroupArn": group["Arn"]}


@api.get_schedule_group
def get_group(call: Call, req: api.GetScheduleGroupRequest) -> Doc:
    return _group(call, req["Name"])


@api.list_schedule_groups
def list_groups(call: Call, req: api.ListScheduleGroupsRequest) -> Doc:
    named = (
        one for name, one in _groups(call).items() if name.startswith(req.get("NamePrefix", ""))
    )
    return {"ScheduleGroups": call.page(named).items}


@api.delete_schedule_group
def delete_group(call: Call, req: api.DeleteScheduleGroupRequest) -> None:
    if req["Name"] == "default":
        raise Refusal("invalid", "The default schedule group cannot be deleted.")
    for schedule in _in_group(call, req["Name"]):
        _remove(call, schedule)
    call[f"groups/{region_of(call)}"].delete(req["Name"])


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    values = dict(record.values)
    place_in(call, values.pop("Region", None))
    if records.resource_of(call, record, "schedules", "groups") == "groups":
        records.create(call, api.create_schedule_group, values)
        return
    target = values.get("Target")
    if isinstance(target, dict):
        values["Target"] = {"RoleArn": f"arn:aws:iam::{ACCOUNT}:role/scheduler"} | target
    records.create(call, api.create_schedule, {"FlexibleTimeWindow": {"Mode": "OFF"}} | values)


def _put(call: Call, req: Doc, created: float) -> Doc:
    shown: Doc = _USUAL | {name: value for name, value in req.items() if name != "ClientToken"}
    path = f"{_group(call, shown['GroupName'])['Name']}/{shown['Name']}"
    now = call.now.timestamp()
    shown |= {
        "Arn": _arn(call, f"schedule/{path}"),
        "CreationDate": created,
        "LastModificationDate": now,
    }
    _check(shown, now)
    expression = shown["ScheduleExpression"]
    try:
        due = due_of(shown)
    except (ValueError, OverflowError):
        sure = re.fullmatch(r"at\(.*:\d\d\.\d+.*\)", expression)
        raise Refusal(
            "invalid", f"Invalid Schedule Expression {expression}.", why="rule" if sure else None
        ) from None
    if not due:
        raise Refusal("invalid", "The schedule expression will never fire within the given dates.")
    check_target(shown["Target"])
    schedule = {
        "key": f"schedule/{call.count('schedules')}",
        "region": region_of(call),
        "path": path,
        "shown": shown,
    }
    schedule["request"] = req.get("ClientToken")
    if expression.startswith("at"):
        schedule["ends"] = due.timestamp()
    else:
        schedule["ends"] = shown.get("EndDate")
    call[f"schedules/{region_of(call)}"].put(path, schedule)
    if shown["State"] == "ENABLED":
        book(call, schedule, due)
        call.emit(
            Booked(
                by=call.actor,
                item=path,
                due=max(due, call.now),
                text=f"{shown['Name']}, {expression}",
            )
        )
    return {"ScheduleArn": shown["Arn"]}


def _check(shown: Doc, now: float) -> None:
    try:
        ZoneInfo(shown["ScheduleExpressionTimezone"])
    except (KeyError, ValueError, OSError):
        raise Refusal(
            "invalid", f"Invalid timezone {shown['ScheduleExpressionTimezone']}."
        ) from None
    window = shown["FlexibleTimeWindow"]
    if (window["Mode"] == "FLEXIBLE") != ("MaximumWindowInMinutes" in window):
        raise Refusal(
            "invalid", "MaximumWindowInMinutes goes with the Mode FLEXIBLE, and with no other."
        )
    if not shown["ScheduleExpression"].startswith("at"):
        latest = datetime(2200, 1, 1, tzinfo=UTC).timestamp()
        if shown["CreationDate"] == now:
            earliest = now - _GRACE_SECONDS
        else:
            earliest = 0
        if not earliest <= shown.get("StartDate", now) < latest:
            raise Refusal(
                "invalid", "The StartDate you specify cannot be earlier than 5 minutes ago."
            )


def _remove(call: Call, schedule: Doc) -> None:
    call[f"schedules/{schedule['region']}"].delete(schedule["path"])
    call.cancel(schedule["key"])
    if schedule["shown"]["State"] == "ENABLED" and not _is_over(call, schedule):
        call.emit(Unbooked(by=call.actor, item=schedule["path"]))


def _is_over(call: Call, schedule: Doc) -> bool:
    return schedule["ends"] is not None and schedule["ends"] <= call.now.timestamp()


def _stands(call: Call, schedule: Doc) -> bool:
    shown = schedule["shown"]
    return not (
        shown["ActionAfterCompletion"] == "DELETE"
        and shown["State"] == "ENABLED"
        and _is_over(call, schedule)
    )


def _find(call: Call, name: str, group: str | None) -> Doc | None:
    schedule = call[f"schedules/{region_of(call)}"].get(f"{group or 'default'}/{name}")
    if schedule and _stands(call, schedule):
        return schedule
    return None


def _need(call: Call, name: str, group: str | None) -> Doc:
    schedule = _find(call, name, group)
    if not schedule:
        raise Refusal("not_found", f"Schedule {name} does not exist.")
    return schedule


def _in_group(call: Call, group: str | None) -> Iterator[Doc]:
    if group:
        start = f"{_group(call, group)['Name']}/"
    else:
        start = ""
    return (
        one
        for one in call[f"schedules/{region_of(call)}"]
        if one["path"].startswith(start) and _stands(call, one)
    )


def _groups(call: Call) -> dict[str, Doc]:
    return {"default": _new_group(call, "default", 0)} | {
        one["Name"]: one for one in call[f"groups/{region_of(call)}"]
    }


def _group(call: Call, name: str) -> Doc:
    group = _groups(call).get(name)
    if not group:
        raise Refusal("not_found", f"Schedule group {name} does not exist.")
    return group


def _new_group(call: Call, name: str, at: float) -> Doc:
    arn = _arn(call, f"schedule-group/{name}")
    return {
        "Name": name,
        "Arn": arn,
        "State": "ACTIVE",
        "CreationDate": at,
        "LastModificationDate": at,
    }


def _arn(call: Call, resource: str) -> str:
    return f"arn:aws:scheduler:{region_of(call)}:{ACCOUNT}:{resource}"
