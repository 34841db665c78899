"""A task falls due, goes to the agent, and is tried again until it is taken."""

from base64 import b64decode
from dataclasses import replace
from datetime import datetime, timedelta

from minutehand.fake import Attempt, Call, Doc, Push, Result, on_attempt, on_result, on_timer
from minutehand.model.acts import Unbooked
from minutehand.overrides.cloud_tasks.store import queue_of, queues, seconds, stamp, tasks_of

KEPT_FOR = timedelta(days=31)


@on_timer("due")
def fall_due(call: Call, booking: Doc) -> None:
    """One that falls due a second time is sent once more, whatever became of the first, and is not retried."""
    booked = booking["task"]
    name = booking["task"]["shown"]["name"]
    task = _live(call, name, booked["id"])
    if task and not task["turn"]:
        send(call, task)
    elif task or call["gone_tasks"].get(name) == {"id": booked["id"], "how": "done"}:
        call.push(
            replace(
                _push(booked), headers=booked["shown"]["httpRequest"]["headers"] | _headers(booked)
            )
        )


def send(call: Call, task: Doc, forced: bool = False) -> None:
    """A new `turn` calls off any retry that is waiting."""
    task = _save(call, task | {"turn": task["turn"] + 1, "held": False})
    call.push(
        replace(
            _push(task),
            data={"name": task["shown"]["name"], "turn": task["turn"], "forced": forced},
        )
    )


def remove(call: Call, task: Doc, how: str) -> None:
    name = task["shown"]["name"]
    tasks_of(call, queue_of(name)).delete(name)
    call["gone_tasks"].put(name, {"id": task["id"], "how": how})
    call.lease("task_name", name)
    if how == "deleted":
        call.cancel(task["id"])
        call.emit(Unbooked(by=call.actor, item=name))


@on_attempt
def attempt(call: Call, attempt: Attempt) -> Attempt | None:
    push = attempt.push
    if not push.data:
        return attempt
    task = _current(call, push)
    if not task:
        return None
    shown = task["shown"]
    if queues(call).need(queue_of(shown["name"]))["state"] == "PAUSED" and not (
        push.data["forced"] and push.attempt == 1
    ):
        _save(call, task | {"held": True})
        return None
    sent = {"dispatchTime": stamp(call.now)}
    changes = {
        "dispatchCount": shown.get("dispatchCount", 0) + 1,
        "lastAttempt": sent | {"scheduleTime": shown["scheduleTime"]},
    }
    _save(call, task | {"shown": {"firstAttempt": sent} | shown | changes})
    return attempt.with_headers(_headers(task))


@on_result
def hear(call: Call, result: Result) -> None:
    if not result.push.data or not (task := _current(call, result.push)):
        return None
    shown = task["shown"]
    settings = queues(call).need(queue_of(shown["name"]))["retryConfig"] | (
        shown["retryConfig"] or {}
    )
    if result.delivered or _is_spent(call, shown, settings):
        return remove(call, task, "done")
    wait = timedelta(seconds=backoff(settings, shown["dispatchCount"]))
    shown = shown | {"scheduleTime": stamp(call.now + wait)}
    if result.status:
        shown["responseCount"] = shown.get("responseCount", 0) + 1
        shown["lastAttempt"] = shown["lastAttempt"] | {"responseTime": stamp(call.now)}
    executions = task["executions"] + (0 < (result.status or 0) < 500)
    _save(call, task | {"shown": shown, "executions": executions, "previous": result.status})
    return call.push(result.retry(wait))


def backoff(settings: Doc, failures: int) -> float:
    """It doubles so many times, and then grows in even steps."""
    doublings = min(failures - 1, settings["maxDoublings"], 64)
    return min(
        seconds(settings["minBackoff"]) * 2**doublings * (failures - doublings),
        seconds(settings["maxBackoff"]),
    )


def _is_spent(call: Call, shown: Doc, settings: Doc) -> bool:
    """Both limits must have been reached."""
    tried_for = (
        call.now - datetime.fromisoformat(shown["firstAttempt"]["dispatchTime"])
    ).total_seconds()
    longest = seconds(settings.get("maxRetryDuration", "0s"))
    most = settings["maxAttempts"]
    if call.now - datetime.fromisoformat(shown["createTime"]) >= KEPT_FOR:
        return True
    return shown["dispatchCount"] >= most and tried_for >= longest and (most > 0 or longest > 0)


def _push(task: Doc) -> Push:
    request = task["shown"]["httpRequest"]
    return Push(
        name="task",
        id=task["id"],
        news=True,
        url=request["url"],
        method=request["httpMethod"],
        headers=request["headers"],
        body=b64decode(request["body"]),
        limit=seconds(task["shown"]["dispatchDeadline"]),
    )


def _headers(task: Doc) -> dict[str, str]:
    shown = task["shown"]
    *_, queue, _, name = shown["name"].split("/")
    values = {"QueueName": queue, "TaskName": name, "TaskRetryCount": shown.get("dispatchCount", 0)}
    values |= {
        "TaskExecutionCount": task["executions"],
        "TaskPreviousResponse": task.get("previous"),
    }
    values["TaskETA"] = datetime.fromisoformat(shown["scheduleTime"]).timestamp()
    return {f"X-CloudTasks-{key}": str(value) for key, value in values.items() if value is not None}


def _live(call: Call, name: str, key: str) -> Doc | None:
    task = tasks_of(call, queue_of(name)).get(name)
    if task and task["id"] == key:
        return task
    return None


def _current(call: Call, push: Push) -> Doc | None:
    task = _live(call, push.data["name"], push.id)
    if task and task["turn"] == push.data["turn"]:
        return task
    return None


def _save(call: Call, task: Doc) -> Doc:
    return tasks_of(call, queue_of(task["shown"]["name"])).put(task["shown"]["name"], task)
