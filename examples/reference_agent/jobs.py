"""A durable queue. A job is added once and run at least once, so each handler must be safe to run again."""

import time
import traceback
from collections.abc import Callable, Mapping
from multiprocessing.synchronize import Event
from typing import Any

from minutehand.agent import store

type Handler = Callable[..., float | None]
"""Gives the time at which to run it again, if it is not done."""

LONGEST_BACKOFF = 3600

store.configure(store.SqliteBackend("agent.db"))


def add(kind: str, key: str, due: float = 0, **arguments: Any) -> None:
    if not store.get(row := f"jobs/{kind}/{key}"):
        store.put(
            row, {"kind": kind, "arguments": arguments, "due": due, "failures": 0, "done": False}
        )


def work(handlers: Mapping[str, Handler], bell: Event) -> None:
    """Sleeps until a job is due, or somebody who has added one rings the bell."""
    while True:
        bell.clear()
        row, job = min(store.query("jobs/", where={"done": False}), key=lambda pair: pair[1]["due"])
        if (wait := job["due"] - time.time()) > 0:
            bell.wait(wait)
            continue
        try:
            again = handlers[job["kind"]](**job["arguments"])
            job |= {"due": again, "done": again is None, "failures": 0}
        except Exception:
            traceback.print_exc()
            job |= {"due": time.time() + min(60 * 2 ** job["failures"], LONGEST_BACKOFF)}
            job["failures"] += 1
        store.put(row, job)
