"""Creating, finding and deleting tasks."""

import re
from base64 import b64decode, b64encode
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.generated import cloud_tasks as api
from minutehand.model.acts import Booked
from minutehand.overrides.cloud_tasks.delivery import remove, send
from minutehand.overrides.cloud_tasks.queues import retry_settings
from minutehand.overrides.cloud_tasks.store import name_in, queue_in, seconds, stamp, tasks_of
from minutehand.overrides.google.values import instant

FURTHEST = timedelta(hours=720)
_OWN_HEADERS = re.compile(
    "host|content-length|connection|transfer-encoding|user-agent|x-google-.*|x-appengine-.*", re.I
)


@api.cloudtasks_projects_locations_queues_tasks_create
def create(call: Call, req: Any) -> Doc:
    queue = queue_in(call, req)["name"]
    given = req.get("task", {})
    name = given.get("name") or f"{queue}/tasks/{call.new_id('', 19, '123456789')}"
    _check_name(call, queue, name)
    if "scheduleTime" in given:
        due = max(call.now, instant(given["scheduleTime"]))
    else:
        due = call.now
    if due > call.now + FURTHEST:
        detail = f"The Task.scheduleTime, {stamp(due)}, is too far in the future."
        raise Refusal(
            "invalid",
            f"{detail} Schedule time must be no more than 720h in the future.",
            why="rule",
        )
    if not 15 <= seconds(deadline := given.get("dispatchDeadline", "600s")) <= 1800:
        raise Refusal("invalid", "Task.dispatchDeadline must be between [15s, 30m].", why="rule")
    shown = {"name": name, "httpRequest": _request(call, given), "scheduleTime": stamp(due)}
    shown |= {"createTime": stamp(call.now.replace(microsecond=0)), "dispatchDeadline": deadline}
    shown["retryConfig"] = retry_settings(given.get("retryConfig", {})) or None
    task = {"id": f"task/{call.count('tasks')}", "turn": 0, "executions": 0, "shown": shown}
    tasks_of(call, queue).put(name, task)
    call.book(task["id"], due, "due", task=task)
    if given.get("name"):
        what = name.rpartition("/")[2]
    else:
        what = urlsplit(shown["httpRequest"]["url"]).path
    call.emit(Booked(by=call.actor, item=name, due=due, text=f"the task {what}"))
    return _view(task, req)


@api.cloudtasks_projects_locations_queues_tasks_get
def get(call: Call, req: Any) -> Doc:
    return _view(_task_in(call, req), req)


@api.cloudtasks_projects_locations_queues_tasks_list
def list_tasks(call: Call, req: Any) -> Doc:
    page = call.page(
        tasks_of(call, queue_in(call, req)["name"]), lambda task: int(task["id"].partition("/")[2])
    )
    return {"tasks": [_view(task, req) for task in page.items] or None}


@api.cloudtasks_projects_locations_queues_tasks_delete
def delete(call: Call, req: Any) -> None:
    remove(call, _task_in(call, req), "deleted")


@api.cloudtasks_projects_locations_queues_tasks_run
def run(call: Call, req: Any) -> Doc:
    task = _task_in(call, req)
    call.cancel(task["id"])
    send(call, task, forced=True)
    return _view(task, req)


def _task_in(call: Call, req: Doc) -> Doc:
    return tasks_of(call, queue_in(call, req)["name"]).need(name_in(req, "tasks"))


def _check_name(call: Call, queue: str, name: str) -> None:
    if not name.startswith(f"{queue}/tasks/"):
        # A project may be named by its id in one place and its number in another.
        if re.fullmatch("projects/.+/locations/.+/queues/.+/tasks/.+", name):
            why = "schema"
        else:
            why = "rule"
        raise Refusal(
            "invalid", f'The task name must be formatted: "{queue}/tasks/<TASK_ID>".', why=why
        )
    if not re.fullmatch(r"[\w-]{1,500}", name.removeprefix(f"{queue}/tasks/"), re.ASCII):
        detail = "A task ID can contain only letters, numbers, hyphens or underscores, 500 at most."
        raise Refusal("invalid", detail, why="rule")
    if name in tasks_of(call, queue):
        raise Refusal("conflict")
    gone = call["gone_tasks"].get(name)
    if gone and not call.expired("task_name", name):
        # To be stopped from repeating a task is what names are for. To delete one and make it anew loses it.
        raise Refusal(
            "too_recent",
            "a task's name is held after it",
            why="rule" if gone["how"] == "deleted" else "harmless",
        )


def _request(call: Call, task: Doc) -> Doc:
    if "appEngineHttpRequest" in task:
        raise NotModelled("App Engine tasks are not modelled.")
    given = task.get("httpRequest", {})
    if not re.fullmatch(r"https?://[\w.:@-]+([/?#].*)?", given.get("url", "")):
        raise Refusal(
            "invalid", 'HttpRequest.url must begin with "http://" or "https://", and name a host.'
        )
    method = given.get("httpMethod", "POST").replace("HTTP_METHOD_UNSPECIFIED", "POST")
    try:
        body = b64encode(
            b64decode(given.get("body", "").replace("-", "+").replace("_", "/") + "==")
        ).decode()
    except ValueError:
        raise Refusal("invalid", "HttpRequest.body is not base64.") from None
    if body and method not in ("POST", "PUT", "PATCH"):
        raise Refusal(
            "invalid", "A body is allowed only if the method is POST, PUT, or PATCH.", why="rule"
        )
    headers = {
        name: value
        for name, value in given.get("headers", {}).items()
        if not _OWN_HEADERS.fullmatch(name)
    }
    if not all(
        re.fullmatch(r"[!-9;-~]+", name) and value.isprintable() for name, value in headers.items()
    ):
        raise Refusal(
            "invalid", "HttpRequest.headers holds a name or a value that HTTP does not allow."
        )
    call.effects.secrets += [
        value.split()[-1]
        for k, value in headers.items()
        if k.lower() == "authorization" and value.strip()
    ]
    if given.keys() & {"oidcToken", "oauthToken"}:
        call.gap("A task arrives without the token that `oidcToken` or `oauthToken` asks for.")
    return given | {
        "httpMethod": method,
        "body": body,
        "headers": headers | {"User-Agent": "Google-Cloud-Tasks"},
    }


def _view(task: Doc, req: Doc) -> Doc:
    if req.get("responseView") == "FULL":
        return task["shown"] | {"view": "FULL"}
    return task["shown"] | {
        "view": "BASIC",
        "httpRequest": task["shown"]["httpRequest"] | {"body": None},
    }
