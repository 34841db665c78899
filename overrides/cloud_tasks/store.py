"""Where queues and tasks are kept, and how their names, times and lengths are spelt."""

import re
from datetime import datetime
from typing import Literal, NotRequired, TypedDict

from minutehand.fake import Call, Collection, Doc, Refusal
from minutehand.model.acts import Unbooked

_QUEUES = "task_queues"
_DURATION = re.compile(r"[0-9]{1,9}(\.[0-9]{1,9})?s")


class LocationPath(TypedDict):
    """The path parameters that name a location."""

    projectsId: str
    locationsId: str


class QueuePath(LocationPath):
    """The path parameters that name a queue."""

    queuesId: str


class TaskPath(QueuePath):
    """The path parameters that name a task."""

    tasksId: str


class StoredQueue(TypedDict):
    """The fields that every queue has. It also keeps its other settings."""

    name: str
    state: str
    rateLimits: Doc
    retryConfig: Doc


class HttpRequest(TypedDict):
    """What a task sends. It also keeps whatever else the agent gave."""

    url: str
    httpMethod: str
    body: str
    """In base64."""
    headers: dict[str, str]


class TaskDetails(TypedDict):
    """A task's fields in the API. The last four come with its attempts."""

    name: str
    httpRequest: HttpRequest
    scheduleTime: str
    createTime: str
    dispatchDeadline: str
    retryConfig: Doc | None
    dispatchCount: NotRequired[int]
    responseCount: NotRequired[int]
    firstAttempt: NotRequired[Doc]
    lastAttempt: NotRequired[Doc]


class StoredTask(TypedDict):
    """A task, and how its delivery stands."""

    id: str
    """Unlike its name, this is never used again. It is also the key of its booking."""
    turn: int
    """How often it has been sent, not counting retries."""
    executions: int
    """How many attempts were answered with a status below 500."""
    shown: TaskDetails
    held: NotRequired[bool]
    """It fell due while its queue was paused."""
    previous: NotRequired[int | None]
    """The status of the last attempt."""


def location_name(path: LocationPath) -> str:
    return f"projects/{path['projectsId']}/locations/{path['locationsId']}"


def queue_name(path: QueuePath) -> str:
    return f"{location_name(path)}/queues/{path['queuesId']}"


def queue_name_of(task_name: str) -> str:
    return task_name.rsplit("/", 2)[0]


def queues(call: Call) -> Collection[StoredQueue]:
    return call.collection(_QUEUES, StoredQueue)


def need_queue(call: Call, path: QueuePath) -> StoredQueue:
    return queues(call).need(queue_name(path), "no_queue")


def put_queue(call: Call, fields: Doc) -> StoredQueue:
    """Store a queue whose fields have been checked."""
    call[_QUEUES].put(fields["name"], fields)
    return queues(call).need(fields["name"])


def tasks_in(call: Call, queue: str) -> Collection[StoredTask]:
    """Return the tasks in the queue of this name, each under its whole name."""
    return call.collection(f"queued_tasks/{queue}", StoredTask)


def need_task(call: Call, path: TaskPath) -> StoredTask:
    queue = need_queue(call, path)["name"]
    return tasks_in(call, queue).need(f"{queue}/tasks/{path['tasksId']}")


def put_task(call: Call, task: StoredTask) -> StoredTask:
    name = task["shown"]["name"]
    return tasks_in(call, queue_name_of(name)).put(name, task)


def remove_task(call: Call, task: StoredTask, how: Literal["done", "deleted"]) -> None:
    """Take a task out of its queue. Its name is held for a while."""
    name = task["shown"]["name"]
    tasks_in(call, queue_name_of(name)).delete(name)
    call["gone_tasks"].put(name, {"id": task["id"], "how": how})
    call.lease("task_name", name)
    if how == "deleted":
        call.cancel(task["id"])
        call.emit(Unbooked(by=call.actor, item=name))


def format_timestamp(moment: datetime) -> str:
    return moment.isoformat().replace("+00:00", "Z")


def parse_seconds(duration: str) -> float:
    if not _DURATION.fullmatch(duration):
        raise Refusal("invalid", f"'{duration[:40]}' is not a duration, such as '3.5s'.")
    return float(duration.removesuffix("s"))
