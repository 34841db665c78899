"""Queues and tasks as the API shows them."""

from minutehand.generated import cloud_tasks as api
from minutehand.overrides.cloud_tasks.store import StoredQueue, StoredTask


def show_queue(queue: StoredQueue) -> api.Queue:
    return {**queue}


def show_task(task: StoredTask, view: str | None) -> api.Task:
    """Show a task. Only the view `FULL` has its request's body."""
    details = task["shown"]
    request: api.HttpRequest = {**details["httpRequest"]}
    if view != "FULL":
        view = "BASIC"
        request["body"] = None
    return {**details, "view": view, "httpRequest": request}
