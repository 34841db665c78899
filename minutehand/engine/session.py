"""A world that is open to an agent's requests, on whichever clock. Further parts attach themselves to it."""

import asyncio
import socket
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime, timedelta
from typing import Any

from minutehand.checks.bystanders import is_bystander
from minutehand.engine.gateway import Gateway
from minutehand.engine.options import Options
from minutehand.engine.way_out import WayOut
from minutehand.model.errors import CannotRun
from minutehand.model.verdict import Gap
from minutehand.world.world import World

_CONNECT_SECONDS = 0.1
"""Real ones. Loopback answers at once, unless the server's backlog is full."""


class Stage(ABC):
    pause = timedelta()
    """A step of the clock that passes only once the agent is quiet, where the stage can tell."""

    def __init__(self, world: World, options: Options) -> None:
        self.world = world
        self.options = options
        self.way_out = WayOut(self)
        self.gateway = Gateway(world, self.acting, self.way_out.pass_on)
        self.woken_by: tuple[str, int | None] = ("start", None)
        """The reason and the cause for the agent's next wake, unless its own timer comes first."""
        self.running_since: datetime | None = world.now
        """When the agent was last started. None while it is down."""
        self.free_at = world.now
        """When the last turn that has been given out ends."""
        self.over = asyncio.Event()
        self.stopped: str | None = None
        self._tasks: set[asyncio.Task[None]] = set()

    @abstractmethod
    def catch_up(self) -> None:
        """Bring the world's time to the clock's."""

    def settle(self) -> None:
        """Commit what has happened. Call it after anything that may have changed the agenda."""
        self.world.journal.commit()

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Surrounds whatever the agent causes, so that it is in the record before the agent is answered."""
        self.catch_up()
        self.world.journal.begin_wake(*self.woken_by)
        yield
        self.settle()

    def turn(self) -> datetime:
        """A moment of its own for a request to the agent. Two at once would race, and runs would not repeat."""
        at = max(self.world.now, self.free_at)
        self.free_at = at + self.pause
        return at

    def wake(self, reason: str, cause: int) -> None:
        """The agent is being handed something."""
        self.woken_by = (reason, cause)

    def on_oversleep(self, reassure: Callable[[], None]) -> None:  # noqa: B027
        """Have this called whenever the clock has jumped past a timer of the agent's that is about to fire."""

    def pinged(self) -> None:  # noqa: B027
        """The agent sent a heartbeat on a socket."""

    def skew(self) -> float:
        """How many seconds the agent's clock is ahead of the world's."""
        return 0

    def awaiting(self, limit: timedelta) -> AbstractContextManager[object]:
        """The agent has `limit` to answer. A clock that cannot see it work must not jump meanwhile."""
        return nullcontext()

    def real_limit(self, length: timedelta) -> float | None:
        """For how many real seconds a client will wait this long, if it keeps a clock of its own."""
        return None

    def hold(self) -> AbstractContextManager[object]:
        """Stop the clock meanwhile."""
        return nullcontext()

    def connect(self, port: int) -> socket.socket | None:
        """A connection to a port of the agent's 127.0.0.1, or None if nothing listens there."""
        try:
            return socket.create_connection(("127.0.0.1", port), _CONNECT_SECONDS)
        except OSError:
            return None

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Work that ends with the run at the latest."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._done)
        return task

    def stop(self, reason: str | None) -> None:
        if not self.over.is_set():
            self.stopped = reason
            self.over.set()

    def fault(self, error: BaseException) -> None:
        """Something went wrong on our side, so the agent is not blamed."""
        if not self.over.is_set():
            self.stop("fault")
            trace = "".join(traceback.format_exception(error, limit=-3)).rstrip()
            if isinstance(error, CannotRun):
                message = str(error)
            else:
                message = f"A fault in Minutehand or a provider:\n{trace}"
            self.world.note(Gap.FAULT, message, "Minutehand itself")

    def trouble(self, host: str, sentence: str) -> None:
        """A client of the agent's could not make its request, unless that is because we are ending the agent."""
        if not self.over.is_set() and not self.world.agenda.when("launch"):
            if is_bystander(host):
                gap = Gap.TELEMETRY_TROUBLE
            else:
                gap = Gap.CLIENT_TROUBLE
            self.world.note(gap, f"{host}: {sentence}", "the agent's HTTP client")

    def _done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self.fault(error)
