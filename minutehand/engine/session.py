"""The clock and the lifetime of a world that is open to an agent's requests."""

import asyncio
import socket
import traceback
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime, timedelta
from typing import Any

from minutehand.checks.bystanders import is_bystander
from minutehand.engine.options import Options
from minutehand.model.errors import CannotRun
from minutehand.model.verdict import Gap
from minutehand.world.agenda_entries import RESTART_KEY
from minutehand.world.context import Context

_CONNECT_SECONDS = 0.1
"""Real ones. Loopback answers at once, unless the server's backlog is full."""


class Session(ABC):
    """What the engine's parts may ask of the clock, and of the agent's machine.

    `SandboxedSession` owns the agent's clock. `ServedSession` has clients that keep their own.
    """

    pause = timedelta()
    """A step of the clock that passes only once the agent is quiet, where the session can tell."""

    def __init__(self, context: Context, options: Options) -> None:
        self.context = context
        self.options = options
        self.stopped: str | None = None
        """Why it ended before its time."""
        self.free_at = context.now
        """When the last turn that has been given out ends."""
        self._wake_reason = "start"
        self._wake_cause: int | None = None
        self._over = asyncio.Event()
        self._tasks: set[asyncio.Task[None]] = set()

    # The clock

    @abstractmethod
    def catch_up(self) -> None:
        """Bring the world's time to the clock's."""

    @abstractmethod
    def hold(self) -> AbstractContextManager[object]:
        """Stop the clock meanwhile."""

    def settle(self) -> None:
        """Commit what has happened. Call it after anything that may have changed the agenda."""
        self.context.journal.commit()

    @contextmanager
    def acting(self) -> Iterator[None]:
        """Surround whatever the agent causes, so that it is in the record before the agent is answered."""
        self.begin_acting()
        yield
        self.end_acting()

    def begin_acting(self) -> None:
        """Bring the world to the present, and begin a wake unless one is going on."""
        self.catch_up()
        self.context.journal.begin_wake(self._wake_reason, self._wake_cause)

    def end_acting(self) -> None:
        """Commit what the agent has caused. A call that is kept open has caused nothing yet."""
        self.settle()

    def take_turn(self) -> datetime:
        """Give a request to the agent a moment of its own. Two at once would race, and runs would not repeat."""
        turn_at = max(self.context.now, self.free_at)
        self.free_at = turn_at + self.pause
        return turn_at

    def awaiting(self, limit: timedelta) -> AbstractContextManager[object]:
        """Surround the wait for an answer of the agent's. A clock that cannot see it work must not jump meanwhile."""
        return nullcontext()

    def skew(self) -> float:
        """How many seconds the agent's clock is ahead of the world's."""
        return 0

    def real_limit(self, length: timedelta) -> float | None:
        """For how many real seconds a client will wait this long, if it keeps a clock of its own."""
        return None

    # The agent

    @property
    @abstractmethod
    def running_since(self) -> datetime | None:
        """When the agent was last started. None while it is down."""

    @property
    def awaits_a_restart(self) -> bool:
        """Whether the scenario has killed the agent, and has yet to start it again."""
        return self.context.agenda.when(RESTART_KEY) is not None

    def explain_next_wake(self, reason: str, cause: int | None = None) -> None:
        """Give the reason for the agent's next wake. It holds unless the agent's own timer comes first."""
        self._wake_reason = reason
        self._wake_cause = cause

    def wake(self, reason: str, cause: int) -> None:
        """Say that the agent is being handed something."""
        self.explain_next_wake(reason, cause)

    def on_oversleep(self, reassure: Callable[[], None]) -> None:  # noqa: B027
        """Have this called whenever the clock has jumped past a timer of the agent's that is about to fire."""

    def pinged(self) -> None:  # noqa: B027
        """Say that the agent has sent a heartbeat on a socket."""

    def connect(self, port: int) -> socket.socket | None:
        """A connection to a port of the agent's 127.0.0.1, or None if nothing listens there."""
        try:
            return socket.create_connection(("127.0.0.1", port), _CONNECT_SECONDS)
        except OSError:
            return None

    # The end

    @property
    def is_over(self) -> bool:
        return self._over.is_set()

    async def wait_until_over(self) -> None:
        await self._over.wait()

    def spawn(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Start work that ends with the session at the latest. An error in it is a fault of ours."""
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._task_done)
        return task

    def stop(self, reason: str | None) -> None:
        """End the session. A reason says why it ends before its time."""
        if not self.is_over:
            self.stopped = reason
            self._over.set()

    def fault(self, error: BaseException) -> None:
        """Stop because something went wrong on our side, so that the agent is not blamed."""
        if self.is_over:
            return
        self.stop("fault")
        if isinstance(error, CannotRun):
            message = str(error)
        else:
            trace = "".join(traceback.format_exception(error, limit=-3)).rstrip()
            message = f"A fault in Minutehand or a provider:\n{trace}"
        self.context.journal.note(Gap.FAULT, message, "Minutehand itself")

    def trouble(self, host: str, sentence: str) -> None:
        """Note that a client of the agent's could not make its request, unless we are ending the agent."""
        if self.is_over or self.awaits_a_restart:
            return
        gap = Gap.TELEMETRY_TROUBLE if is_bystander(host) else Gap.CLIENT_TROUBLE
        self.context.journal.note(gap, f"{host}: {sentence}", "the agent's HTTP client")

    def _task_done(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if task.cancelled():
            return
        error = task.exception()
        if error:
            self.fault(error)
