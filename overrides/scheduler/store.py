"""Schedules and their groups, which are kept by region."""

from collections.abc import Iterator, Mapping
from typing import Any, NotRequired, TypedDict

from minutehand.fake import Call, Collection, Refusal
from minutehand.model.acts import Unbooked
from minutehand.overrides.sqs.store import ACCOUNT, region_of

DEFAULT_GROUP = "default"


class ScheduleDetails(TypedDict):
    """A schedule's fields in the API. It also keeps whatever else the agent gave.

    Dates are in seconds since 1970.
    """

    Arn: str
    Name: str
    GroupName: str
    State: str
    ScheduleExpression: str
    ScheduleExpressionTimezone: str
    ActionAfterCompletion: str
    FlexibleTimeWindow: Mapping[str, Any]
    Target: Mapping[str, Any]
    CreationDate: float
    LastModificationDate: float
    StartDate: NotRequired[float]
    EndDate: NotRequired[float]


class StoredSchedule(TypedDict):
    """One version of a schedule. An update replaces it."""

    key: str
    """That of its booking."""
    region: str
    path: str
    """`GROUP/NAME`."""
    shown: ScheduleDetails
    request: str | None
    """The `ClientToken` that it was made with."""
    ends: float | None
    """When it is over, if ever."""


class StoredGroup(TypedDict):
    """A group of schedules, as the API shows it."""

    Name: str
    Arn: str
    State: str
    CreationDate: float
    LastModificationDate: float


def arn_for(call: Call, resource: str) -> str:
    return f"arn:aws:scheduler:{region_of(call)}:{ACCOUNT}:{resource}"


def schedules(call: Call) -> Collection[StoredSchedule]:
    return call.collection(f"schedules/{region_of(call)}", StoredSchedule)


def find_schedule(call: Call, name: str, group: str | None) -> StoredSchedule | None:
    schedule = schedules(call).get(f"{group or DEFAULT_GROUP}/{name}")
    if schedule and not _has_deleted_itself(call, schedule):
        return schedule
    return None


def need_schedule(call: Call, name: str, group: str | None) -> StoredSchedule:
    schedule = find_schedule(call, name, group)
    if not schedule:
        raise Refusal("not_found", f"Schedule {name} does not exist.")
    return schedule


def schedules_in(call: Call, group: str | None) -> Iterator[StoredSchedule]:
    """Return the schedules of a group that must exist, or with None those of all groups."""
    prefix = ""
    if group:
        need_group(call, group)
        prefix = f"{group}/"
    members = (schedule for schedule in schedules(call) if schedule["path"].startswith(prefix))
    return (schedule for schedule in members if not _has_deleted_itself(call, schedule))


def remove_schedule(call: Call, schedule: StoredSchedule) -> None:
    schedules(call).delete(schedule["path"])
    call.cancel(schedule["key"])
    if schedule["shown"]["State"] == "ENABLED" and not _is_over(call, schedule):
        call.emit(Unbooked(by=call.actor, item=schedule["path"]))


def custom_groups(call: Call) -> Collection[StoredGroup]:
    """Return the groups that were made. The default one is not stored."""
    return call.collection(f"groups/{region_of(call)}", StoredGroup)


def all_groups(call: Call) -> dict[str, StoredGroup]:
    """Return the groups by name, the default one first."""
    groups = {DEFAULT_GROUP: new_group(call, DEFAULT_GROUP, created=0)}
    groups.update(custom_groups(call).items())
    return groups


def need_group(call: Call, name: str) -> StoredGroup:
    group = all_groups(call).get(name)
    if not group:
        raise Refusal("not_found", f"Schedule group {name} does not exist.")
    return group


def new_group(call: Call, name: str, created: float) -> StoredGroup:
    return {
        "Name": name,
        "Arn": arn_for(call, f"schedule-group/{name}"),
        "State": "ACTIVE",
        "CreationDate": created,
        "LastModificationDate": created,
    }


def _is_over(call: Call, schedule: StoredSchedule) -> bool:
    return schedule["ends"] is not None and schedule["ends"] <= call.now.timestamp()


def _has_deleted_itself(call: Call, schedule: StoredSchedule) -> bool:
    details = schedule["shown"]
    if details["ActionAfterCompletion"] != "DELETE" or details["State"] != "ENABLED":
        return False
    return _is_over(call, schedule)
