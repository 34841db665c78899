"""Plays jobs on this machine. Each gets a fork of a process that has already loaded everything."""

import gc
import multiprocessing
import os
import signal
import sys
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib import import_module
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import Any

from minutehand.files.scenario.initial_state import CHAT
from minutehand.proxy.authority import Authority
from minutehand.record.folder import RunFolder
from minutehand.router.catalog import Catalog
from minutehand.runner.jobs import Job, Result, play_job

_LOADED_ONCE = (
    "engine.sandboxed.session",
    "record.writer",
    "commands.read",
    "sandbox.loop",
    "proxy.certificates",
)


class Pool:
    def __init__(self, catalog: Catalog, shelf: RunFolder, size: int) -> None:
        self._catalog = catalog
        self._shelf = shelf
        self._size = size
        self._running: dict[Any, tuple[int, BaseProcess]] = {}

    def play(self, jobs: Sequence[Job]) -> Iterator[tuple[int, Result]]:
        waiting = deque(enumerate(jobs))
        while waiting or self._running:
            while waiting and len(self._running) < self._size:
                self._start(*waiting.popleft())
            for pipe in wait(list(self._running)):
                yield self._finish(pipe)

    def stop(self) -> None:
        """The runs in hand end as they would on a signal, and stay readable."""
        for _, process in self._running.values():
            process.terminate()
        for pipe in list(self._running):
            self._finish(pipe)

    def _start(self, place: int, job: Job) -> None:
        forking = multiprocessing.get_context("fork")
        ours, theirs = forking.Pipe(duplex=False)
        with theirs:
            process = forking.Process(target=self._child, args=(job, theirs))
            process.start()
        self._running[ours] = (place, process)

    def _child(self, job: Job, pipe: Connection) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        pipe.send(play_job(job, self._catalog, self._shelf))

    def _finish(self, pipe: Any) -> tuple[int, Result]:
        place, process = self._running.pop(pipe)
        with pipe:
            try:
                result = pipe.recv()
            except EOFError:
                result = None
        process.join()
        return place, result or f"The run's process ended with code {process.exitcode}."


@contextmanager
def pool(catalog: Catalog, shelf: RunFolder, size: int | None) -> Iterator[Pool]:
    for module in _LOADED_ONCE:
        import_module(f"minutehand.{module}")
    catalog.load(CHAT)
    shelf.prepare()
    Authority(shelf.folder / "authority")
    gc.freeze()
    # Without a network of their own, two agents that bind one port would meet.
    sealed = os.environ.get("MINUTEHAND_SEAL", "").strip().lower() != "off"
    players = Pool(catalog, shelf, size or (len(os.sched_getaffinity(0)) if sealed else 1))
    try:
        yield players
    finally:
        players.stop()
