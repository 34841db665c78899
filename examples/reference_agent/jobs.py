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
    row = f"jobs/{kind}/{key}"
    if not store.get(row):
        job = {"kind": kind, "arguments": arguments, "due": due, "failures": 0, "done": False}
        store.put(row, job)


def work(handlers: Mapping[str, Handler], bell: Event) -> None:
    """Sleeps until a job is due, or somebody who has added one rings the bell."""
    while True:
        bell.clear()
        unfinished = store.query("jobs/", where={"done": False})
        row, job = min(unfinished, key=lambda pair: pair[1]["due"])
        wait = job["due"] - time.time()
        if wait > 0:
            bell.wait(wait)
            continue
        try:
            handler = handlers[job["kind"]]
            again = handler(**job["arguments"])
            job |= {"due": again, "done": again is None, "failures": 0}
        except Exception:
            traceback.print_exc()
            backoff = min(60 * 2 ** job["failures"], LONGEST_BACKOFF)
            job["due"] = time.time() + backoff
            job["failures"] += 1
        store.put(row, job)
