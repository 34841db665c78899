"""Creating, finding and deleting tasks."""

import re
from base64 import b64decode, b64encode
from datetime import datetime, timedelta
from urllib.parse import urlsplit

from minutehand.fake import Call, NotModelled, Refusal
from minutehand.fake.documents import extended
from minutehand.generated import cloud_tasks as api
from minutehand.model.acts import Booked
from minutehand.overrides.cloud_tasks.pushes import dispatch
from minutehand.overrides.cloud_tasks.queues import read_retry_config
from minutehand.overrides.cloud_tasks.store import (
    HttpRequest,
    StoredTask,
    TaskDetails,
    format_timestamp,
    need_queue,
    need_task,
    parse_seconds,
    remove_task,
    tasks_in,
)
from minutehand.overrides.cloud_tasks.views import show_task
from minutehand.overrides.google.values import parse_instant

type NewTask = api.CloudtasksProjectsLocationsQueuesTasksCreateRequestTask

_FURTHEST = timedelta(hours=720)
_SHORTEST_DEADLINE_SECONDS = 15
_LONGEST_DEADLINE_SECONDS = 1800
_URL = re.compile(r"https?://[\w.:@-]+([/?#].*)?")
_HEADER_NAME = re.compile(r"[!-9;-~]+")
_RESERVED_HEADERS = re.compile(
    "host|content-length|connection|transfer-encoding|user-agent|x-google-.*|x-appengine-.*", re.I
)


@api.cloudtasks_projects_locations_queues_tasks_create
def create_task(
    call: Call, req: api.CloudtasksProjectsLocationsQueuesTasksCreateRequest
) -> api.Task:
    queue = need_queue(call, req)["name"]
    new_task = req.get("task", {})
    name = new_task.get("name")
    if not name:
        name = f"{queue}/tasks/{call.new_id('', 19, '123456789')}"
    _check_name(queue, name)
    _check_name_is_free(call, queue, name)
    due = _read_schedule_time(call, new_task)
    deadline = _read_deadline(new_task)

    details: TaskDetails = {
        "name": name,
        "httpRequest": _read_http_request(call, new_task),
        "scheduleTime": format_timestamp(due),
        "createTime": format_timestamp(call.now.replace(microsecond=0)),
        "dispatchDeadline": deadline,
        "retryConfig": read_retry_config(new_task.get("retryConfig", {})) or None,
    }
    task: StoredTask = {
        "id": f"task/{call.count('tasks')}",
        "turn": 0,
        "executions": 0,
        "shown": details,
    }
    tasks_in(call, queue).put(name, task)
    call.book(task["id"], due, "due", task=task)

    if new_task.get("name"):
        label = name.rpartition("/")[2]
    else:
        label = urlsplit(details["httpRequest"]["url"]).path
    call.emit(Booked(by=call.actor, item=name, due=due, text=f"the task {label}"))
    return show_task(task, req.get("responseView"))


@api.cloudtasks_projects_locations_queues_tasks_get
def get_task(call: Call, req: api.CloudtasksProjectsLocationsQueuesTasksGetRequest) -> api.Task:
    return show_task(need_task(call, req), req.get("responseView"))


@api.cloudtasks_projects_locations_queues_tasks_list
def list_tasks(
    call: Call, req: api.CloudtasksProjectsLocationsQueuesTasksListRequest
) -> api.ListTasksResponse:
    queue = need_queue(call, req)
    page = call.page(tasks_in(call, queue["name"]), _task_number)
    shown = [show_task(task, req.get("responseView")) for task in page.items]
    return {"tasks": shown or None}


@api.cloudtasks_projects_locations_queues_tasks_delete
def delete_task(call: Call, req: api.CloudtasksProjectsLocationsQueuesTasksDeleteRequest) -> None:
    remove_task(call, need_task(call, req), "deleted")


@api.cloudtasks_projects_locations_queues_tasks_run
def run_task(call: Call, req: api.CloudtasksProjectsLocationsQueuesTasksRunRequest) -> api.Task:
    task = need_task(call, req)
    call.cancel(task["id"])
    dispatch(call, task, forced=True)
    return show_task(task, req.get("responseView"))


def _task_number(task: StoredTask) -> int:
    return int(task["id"].removeprefix("task/"))


def _check_name(queue: str, name: str) -> None:
    prefix = f"{queue}/tasks/"
    if not name.startswith(prefix):
        # A project may be named by its id in one place and its number in another.
        is_well_formed = re.fullmatch("projects/.+/locations/.+/queues/.+/tasks/.+", name)
        why = "schema" if is_well_formed else "rule"
        raise Refusal("invalid", f'The task name must be formatted: "{prefix}<TASK_ID>".', why=why)
    if not re.fullmatch(r"[\w-]{1,500}", name.removeprefix(prefix), re.ASCII):
        detail = "A task ID can contain only letters, numbers, hyphens or underscores, 500 at most."
        raise Refusal("invalid", detail, why="rule")


def _check_name_is_free(call: Call, queue: str, name: str) -> None:
    if name in tasks_in(call, queue):
        raise Refusal("conflict")
    gone = call["gone_tasks"].get(name)
    if gone and not call.expired("task_name", name):
        # To be stopped from repeating a task is what names are for. To delete one and make it
        # anew loses it.
        why = "rule" if gone["how"] == "deleted" else "harmless"
        raise Refusal("too_recent", "a task's name is held after it", why=why)


def _read_schedule_time(call: Call, task: NewTask) -> datetime:
    if "scheduleTime" not in task:
        return call.now
    due = max(call.now, parse_instant(task["scheduleTime"]))
    if due > call.now + _FURTHEST:
        detail = (
            f"The Task.scheduleTime, {format_timestamp(due)}, is too far in the future. "
            "Schedule time must be no more than 720h in the future."
        )
        raise Refusal("invalid", detail, why="rule")
    return due


def _read_deadline(task: NewTask) -> str:
    deadline = task.get("dispatchDeadline", "600s")
    if not _SHORTEST_DEADLINE_SECONDS <= parse_seconds(deadline) <= _LONGEST_DEADLINE_SECONDS:
        raise Refusal("invalid", "Task.dispatchDeadline must be between [15s, 30m].", why="rule")
    return deadline


def _read_http_request(call: Call, task: NewTask) -> HttpRequest:
    if "appEngineHttpRequest" in task:
        raise NotModelled("App Engine tasks are not modelled.")
    request = task.get("httpRequest", {})
    url = request.get("url", "")
    if not _URL.fullmatch(url):
        raise Refusal(
            "invalid", 'HttpRequest.url must begin with "http://" or "https://", and name a host.'
        )
    method = request.get("httpMethod", "POST").replace("HTTP_METHOD_UNSPECIFIED", "POST")
    body = _standard_base64(request.get("body", ""))
    if body and method not in ("POST", "PUT", "PATCH"):
        detail = "A body is allowed only if the method is POST, PUT, or PATCH."
        raise Refusal("invalid", detail, why="rule")
    headers = _read_headers(request.get("headers", {}))
    _keep_credentials_secret(call, headers)
    if "oidcToken" in request or "oauthToken" in request:
        call.gap("A task arrives without the token that `oidcToken` or `oauthToken` asks for.")
    return extended(request, {"url": url, "httpMethod": method, "body": body, "headers": headers})


def _standard_base64(body: str) -> str:
    """Rewrite a body that may be in the URL-safe alphabet, or lack its padding."""
    try:
        data = b64decode(body.replace("-", "+").replace("_", "/") + "==")
    except ValueError:
        raise Refusal("invalid", "HttpRequest.body is not base64.") from None
    return b64encode(data).decode()


def _read_headers(wanted: dict[str, str]) -> dict[str, str]:
    """Return the headers that a task is sent with. Google drops those that it sets itself."""
    headers = {}
    for name, value in wanted.items():
        if _RESERVED_HEADERS.fullmatch(name):
            continue
        if not _HEADER_NAME.fullmatch(name) or not value.isprintable():
            raise Refusal(
                "invalid", "HttpRequest.headers holds a name or a value that HTTP does not allow."
            )
        headers[name] = value
    headers["User-Agent"] = "Google-Cloud-Tasks"
    return headers


def _keep_credentials_secret(call: Call, headers: dict[str, str]) -> None:
    for name, value in headers.items():
        if name.lower() == "authorization" and value.strip():
            call.effects.secrets.append(value.split()[-1])
