"""A task falls due, goes to the agent, and is tried again until it is taken."""

from base64 import b64decode
from dataclasses import replace
from datetime import datetime, timedelta

from minutehand.fake import Attempt, Call, Doc, Push, Result, on_attempt, on_result, on_timer
from minutehand.overrides.cloud_tasks.store import (
    StoredQueue,
    StoredTask,
    TaskDetails,
    format_timestamp,
    parse_seconds,
    put_task,
    queue_name_of,
    queues,
    remove_task,
    tasks_in,
)

_KEPT_FOR = timedelta(days=31)
_MOST_DOUBLINGS = 64


@on_timer("due")
def fall_due(call: Call, booking: Doc) -> None:
    """Send a task whose time has come.

    One that falls due a second time is sent once more, whatever became of the first, and is not
    retried.
    """
    booked: StoredTask = booking["task"]
    name = booked["shown"]["name"]
    task = _find_task(call, name, booked["id"])
    if task and task["turn"] == 0:
        dispatch(call, task)
    elif task or call["gone_tasks"].get(name) == {"id": booked["id"], "how": "done"}:
        headers = booked["shown"]["httpRequest"]["headers"] | _delivery_headers(booked)
        call.push(replace(_push_for(booked), headers=headers))


def dispatch(call: Call, task: StoredTask, forced: bool = False) -> None:
    """Send a task. Its new `turn` calls off any retry that is waiting."""
    task = put_task(call, {**task, "turn": task["turn"] + 1, "held": False})
    data = {"name": task["shown"]["name"], "turn": task["turn"], "forced": forced}
    call.push(replace(_push_for(task), data=data))


@on_attempt
def begin_attempt(call: Call, attempt: Attempt) -> Attempt | None:
    """Count an attempt and add its headers, or call it off if its task is gone or must wait."""
    push = attempt.push
    if not push.data:
        return attempt
    task = _task_awaiting(call, push)
    if not task:
        return None
    is_forced = push.data["forced"] and push.attempt == 1
    if _queue_of(call, task)["state"] == "PAUSED" and not is_forced:
        put_task(call, {**task, "held": True})
        return None

    before = task["shown"]
    now = format_timestamp(call.now)
    details: TaskDetails = {
        "firstAttempt": {"dispatchTime": now},
        **before,
        "dispatchCount": before.get("dispatchCount", 0) + 1,
        "lastAttempt": {"dispatchTime": now, "scheduleTime": before["scheduleTime"]},
    }
    put_task(call, {**task, "shown": details})
    return attempt.with_headers(_delivery_headers(task))


@on_result
def end_attempt(call: Call, result: Result) -> None:
    """Remove a task that was taken or has run out of attempts, and retry any other."""
    if not result.push.data:
        return
    task = _task_awaiting(call, result.push)
    if not task:
        return
    details = task["shown"]
    settings = _queue_of(call, task)["retryConfig"] | (details["retryConfig"] or {})
    if result.delivered or _is_out_of_attempts(call, details, settings):
        remove_task(call, task, "done")
        return
    wait = _backoff(settings, details.get("dispatchCount", 0))
    _record_failure(call, task, result.status, call.now + wait)
    call.push(result.retry(wait))


def _record_failure(call: Call, task: StoredTask, status: int | None, retry_at: datetime) -> None:
    details = task["shown"].copy()
    details["scheduleTime"] = format_timestamp(retry_at)
    executions = task["executions"]
    if status:
        details["responseCount"] = details.get("responseCount", 0) + 1
        details["lastAttempt"] = {
            **details.get("lastAttempt", {}),
            "responseTime": format_timestamp(call.now),
        }
        if status < 500:
            executions += 1
    put_task(call, {**task, "shown": details, "executions": executions, "previous": status})


def _backoff(settings: Doc, failures: int) -> timedelta:
    """Return the wait before a retry. It doubles so many times, and then grows in even steps."""
    doublings = min(failures - 1, settings["maxDoublings"], _MOST_DOUBLINGS)
    step = parse_seconds(settings["minBackoff"]) * 2**doublings
    seconds = step * (failures - doublings)
    return timedelta(seconds=min(seconds, parse_seconds(settings["maxBackoff"])))


def _is_out_of_attempts(call: Call, details: TaskDetails, settings: Doc) -> bool:
    """Whether a task is too old to keep, or has reached both limits on its retries."""
    if call.now - datetime.fromisoformat(details["createTime"]) >= _KEPT_FOR:
        return True
    most_attempts = settings["maxAttempts"]
    most_seconds = parse_seconds(settings.get("maxRetryDuration", "0s"))
    if most_attempts <= 0 and most_seconds <= 0:
        return False
    first_attempt = details.get("firstAttempt", {})
    tried_for = call.now - datetime.fromisoformat(first_attempt["dispatchTime"])
    attempts = details.get("dispatchCount", 0)
    return attempts >= most_attempts and tried_for.total_seconds() >= most_seconds


def _push_for(task: StoredTask) -> Push:
    request = task["shown"]["httpRequest"]
    return Push(
        name="task",
        id=task["id"],
        news=True,
        url=request["url"],
        method=request["httpMethod"],
        headers=request["headers"],
        body=b64decode(request["body"]),
        limit=parse_seconds(task["shown"]["dispatchDeadline"]),
    )


def _delivery_headers(task: StoredTask) -> dict[str, str]:
    details = task["shown"]
    *_, queue_id, _, task_id = details["name"].split("/")
    headers = {
        "X-CloudTasks-QueueName": queue_id,
        "X-CloudTasks-TaskName": task_id,
        "X-CloudTasks-TaskRetryCount": details.get("dispatchCount", 0),
        "X-CloudTasks-TaskExecutionCount": task["executions"],
        "X-CloudTasks-TaskPreviousResponse": task.get("previous"),
        "X-CloudTasks-TaskETA": datetime.fromisoformat(details["scheduleTime"]).timestamp(),
    }
    return {name: str(value) for name, value in headers.items() if value is not None}


def _queue_of(call: Call, task: StoredTask) -> StoredQueue:
    return queues(call).need(queue_name_of(task["shown"]["name"]))


def _find_task(call: Call, name: str, task_id: str) -> StoredTask | None:
    """Return the task of this name, unless it is gone or another has taken the name."""
    task = tasks_in(call, queue_name_of(name)).get(name)
    if task and task["id"] == task_id:
        return task
    return None


def _task_awaiting(call: Call, push: Push) -> StoredTask | None:
    """Return a push's task, unless it is gone or has been sent anew since."""
    task = _find_task(call, push.data["name"], push.id)
    if task and task["turn"] == push.data["turn"]:
        return task
    return None
