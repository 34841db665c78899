"""Making, changing and holding queues."""

import re
from typing import Any

from minutehand.fake import (
    Call,
    Doc,
    NotModelled,
    Refusal,
    dig,
    merged,
    on_move,
    records,
    with_field,
)
from minutehand.generated import cloud_tasks as api
from minutehand.model.moves import AddRecord
from minutehand.overrides.cloud_tasks.delivery import remove, send
from minutehand.overrides.cloud_tasks.store import (
    name_in,
    queue_in,
    queues,
    seconds,
    stamp,
    tasks_of,
)

_USUAL = {
    "rateLimits": {
        "maxDispatchesPerSecond": 500,
        "maxBurstSize": 100,
        "maxConcurrentDispatches": 1000,
    },
    "retryConfig": {
        "maxAttempts": 100,
        "minBackoff": "0.100s",
        "maxBackoff": "3600s",
        "maxDoublings": 16,
    },
}
_SETTINGS = (
    "rateLimits",
    "retryConfig",
    "stackdriverLoggingConfig",
    "appEngineRoutingOverride",
    "httpTarget",
)


@api.cloudtasks_projects_locations_queues_create
def create(call: Call, req: Any) -> Doc:
    name = req.get("name", "")
    parent = name_in(req, "locations")
    if name.rpartition("/queues/")[0] != parent:
        raise Refusal("invalid", f'The queue name must begin with "{parent}/queues/".')
    if name in queues(call):
        raise Refusal("conflict")
    return _put(
        call,
        {"name": name, "state": "RUNNING"} | {key: req[key] for key in _SETTINGS if key in req},
    )


@api.cloudtasks_projects_locations_queues_patch
def update(call: Call, req: Any) -> Doc:
    """It makes a queue that is not there."""
    name = name_in(req, "queues")
    queue = queues(call).get(name) or {"name": name, "state": "RUNNING"}
    mask = re.sub("_([a-z])", lambda found: found[1].upper(), req.get("updateMask", ""))
    for field in mask.split(",") if mask else _SETTINGS:
        if field.partition(".")[0] not in _SETTINGS or field.count(".") > 1:
            raise Refusal("invalid", f"The update mask cannot hold '{field[:100]}'.")
        queue = with_field(queue, field, dig(req, field))
    return _put(call, queue)


@api.cloudtasks_projects_locations_queues_get
def get(call: Call, req: Any) -> Doc:
    return queue_in(call, req)


@api.cloudtasks_projects_locations_queues_list
def list_queues(call: Call, req: Any) -> Doc:
    names = sorted(
        queue["name"]
        for queue in queues(call)
        if queue["name"].startswith(f"{name_in(req, 'locations')}/")
    )
    return {"queues": [queues(call).need(name) for name in call.page(names).items] or None}


@api.cloudtasks_projects_locations_queues_delete
def delete(call: Call, req: Any) -> None:
    queues(call).delete(purge(call, req)["name"])


@api.cloudtasks_projects_locations_queues_purge
def purge(call: Call, req: Any) -> Doc:
    name = queue_in(call, req)["name"]
    for task in tasks_of(call, name):
        remove(call, task, "deleted")
    return queues(call).update(name, purgeTime=stamp(call.now))


@api.cloudtasks_projects_locations_queues_pause
def pause(call: Call, req: Any) -> Doc:
    return queues(call).update(queue_in(call, req)["name"], state="PAUSED")


@api.cloudtasks_projects_locations_queues_resume
def resume(call: Call, req: Any) -> Doc:
    queue = queues(call).update(queue_in(call, req)["name"], state="RUNNING")
    for task in tasks_of(call, queue["name"]):
        if task.get("held"):
            send(call, task)
    return queue


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    records.resource_of(call, record, "queues")
    found = re.fullmatch("projects/(.+)/locations/(.+)/queues/.+", str(record.values.get("name")))
    if not found:
        raise Refusal(
            "invalid",
            "A queue needs a `name`, such as projects/minutehand/locations/us-central1/queues/work",
        )
    place = {"projectsId": found[1], "locationsId": found[2]}
    records.create(
        call, api.cloudtasks_projects_locations_queues_create, {**record.values, **place}
    )


def retry_settings(given: Doc) -> Doc:
    """Those that are set."""
    settings = {name: value for name, value in given.items() if value}
    for name in settings.keys() & {"minBackoff", "maxBackoff", "maxRetryDuration"}:
        seconds(settings[name])
    if settings.get("maxAttempts", 1) < -1 or settings.get("maxDoublings", 0) < 0:
        raise Refusal("invalid", "maxAttempts is at least -1, and maxDoublings at least 0.")
    return settings


def _put(call: Call, queue: Doc) -> Doc:
    if not re.fullmatch("[A-Za-z0-9-]{1,100}", queue["name"].partition("/queues/")[2]):
        raise Refusal(
            "invalid",
            "A queue ID can contain only letters, numbers or hyphens, 100 at most.",
            why="rule",
        )
    if queue.get("httpTarget"):
        raise NotModelled("A queue's `httpTarget` is not modelled.")
    limits = {name: value for name, value in (queue.get("rateLimits") or {}).items() if value}
    if _USUAL["rateLimits"] | limits != _USUAL["rateLimits"]:
        call.gap("A queue's `rateLimits` are kept, and do not slow its tasks.")
    settings = {"rateLimits": limits, "retryConfig": retry_settings(queue.get("retryConfig") or {})}
    return queues(call).put(queue["name"], merged(_USUAL, queue | settings))
