"""Where queues and tasks are kept, and how their names, times and lengths are spelt."""

import re
from datetime import datetime

from minutehand.fake import Call, Collection, Doc, Refusal

_LEVELS = ("projects", "locations", "queues", "tasks")


def name_in(req: Doc, deepest: str) -> str:
    """The name that a request's path spells."""
    return "/".join(
        f"{level}/{req[f'{level}Id']}" for level in _LEVELS[: _LEVELS.index(deepest) + 1]
    )


def queues(call: Call) -> Collection:
    return call["task_queues"]


def queue_in(call: Call, req: Doc) -> Doc:
    return queues(call).need(name_in(req, "queues"), "no_queue")


def queue_of(task_name: str) -> str:
    return task_name.rsplit("/", 2)[0]


def tasks_of(call: Call, queue_name: str) -> Collection:
    """By whole name."""
    return call[f"queued_tasks/{queue_name}"]


def stamp(at: datetime) -> str:
    return at.isoformat().replace("+00:00", "Z")


def seconds(duration: str) -> float:
    if not re.fullmatch(r"[0-9]{1,9}(\.[0-9]{1,9})?s", duration):
        raise Refusal("invalid", f"'{duration[:40]}' is not a duration, such as '3.5s'.")
    return float(duration[:-1])
