"""Plays an agent and a world against each other, on the sandbox's clock, until the scenario's time is up."""

import asyncio
import signal
import socket
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import datetime, timedelta
from pathlib import Path

from minutehand.checks.agent_errors import read_output
from minutehand.engine.options import Options
from minutehand.engine.sandboxed.launcher import Comebacks
from minutehand.engine.sandboxed.process import Agent
from minutehand.engine.sandboxed.refused_ports import RefusedPorts
from minutehand.engine.sandboxed.restarts import Restarts
from minutehand.engine.session import Stage
from minutehand.engine.signals import on_signals
from minutehand.engine.wiring import attach_parts
from minutehand.model.acts import AGENT
from minutehand.model.events import Event, Finding
from minutehand.model.moments import from_ns, shown, to_ns
from minutehand.model.verdict import Gap
from minutehand.model.wire import Answer, Request
from minutehand.proxy.server import Proxy
from minutehand.sandbox.events import (
    Exited,
    Logged,
    Output,
    Overslept,
    Reached,
    ReadsSettings,
    Refused,
    Served,
    Stuck,
    Trouble,
)
from minutehand.world.world import World

type Progress = Callable[[float, datetime], None]
"""Told the share of the run that is done, and the simulated time."""

_LAST_LINES = 12
_SLOWEST_MACHINE = 10
_MANY_WAKES = 100_000
_IF_IT_NEVER_COUNTS = (
    "If the agent tells the time by the clock alone, "
    "put `never_counts_sleeps: true` in its agent file."
)
_NOT_SEALED = (
    "The run was not sealed, since MINUTEHAND_SEAL is off. A client that ignores HTTPS_PROXY reaches real hosts, and "
    "what the agent writes outside its working folder is real."
)


class _Stopwatch:
    """Goes by our processor time, since neither a busy machine nor a slow model is the agent's fault."""

    def __init__(self) -> None:
        self._processor_time = time.thread_time()
        self._real_time = time.monotonic()

    def seconds_busy(self) -> float:
        """Real time is the last resort, for an agent that calls a real host without end."""
        return max(
            time.thread_time() - self._processor_time,
            (time.monotonic() - self._real_time) / _SLOWEST_MACHINE,
        )


class Play(Stage):
    pause = timedelta(milliseconds=1)

    def __init__(
        self, world: World, agent: Agent, options: Options, progress: Progress | None = None
    ) -> None:
        super().__init__(world, options)
        self.agent = agent
        self.box = agent.box
        self.gateway.way_in = self.answer
        self._progress = progress
        self._ends_at = world.setting.scenario.ends_at
        self._horizon: datetime | None = None
        self._jumps = self.box.jumps
        self._reassure: Callable[[], None] = lambda: None
        self._awake_since = _Stopwatch()
        self._refused_ports = RefusedPorts(world)
        world.journal.witnesses.append(self._stretched)
        self._output: deque[str] = deque(maxlen=_LAST_LINES)

    def run(self) -> str | None:
        """Play to the end, and give None; or give the reason for stopping early."""
        with asyncio.Runner(loop_factory=self.box.loop) as runner:
            runner.run(self._run())
        self._tell_how_time_was_played()
        return self.stopped

    def launch(self, reason: str, *, fresh_disk: bool = False) -> None:
        """Start the agent's command again."""
        self.agent.start(fresh_disk=fresh_disk, woken=reason != "restart")
        self.running_since = self.world.now
        data = {"command": list(self.agent.command), "reason": reason, "fresh_disk": fresh_disk}
        self.woken_by = (reason, self.world.journal.add("launch", data, actor=AGENT).seq)

    def catch_up(self) -> None:
        self._move_to(self.box.now)

    def settle(self) -> None:
        """Commit, and let the clock run to the world's next event."""
        super().settle()
        horizon = self._next_stop()
        if horizon != self._horizon and not self.over.is_set():
            self._horizon = horizon
            self.box.run_until(to_ns(horizon))

    @contextmanager
    def acting(self) -> Iterator[None]:
        with super().acting():
            yield
            self.box.called()
        if self._awake_since.seconds_busy() > self.options.spin_limit:
            self._stuck(
                f"The agent kept calling without sleeping, for {self.options.spin_limit:g} seconds of processor time. "
                "Look for a loop with no sleep in it, or raise --spin-limit."
            )

    def wake(self, reason: str, cause: int) -> None:
        super().wake(reason, cause)
        self.box.called()

    def on_oversleep(self, reassure: Callable[[], None]) -> None:
        self._reassure = reassure
        self.box.report_oversleeps()

    def pinged(self) -> None:
        self.box.pinged()

    def hold(self) -> AbstractContextManager[object]:
        return self.box.hold()

    def connect(self, port: int) -> socket.socket | None:
        return self.box.connect(port)

    async def answer(self, request: Request) -> Answer:
        return await self.gateway.answer(request)

    def _attach(self) -> None:
        attach_parts(self)
        Restarts(self)
        Comebacks(self)
        self.world.journal.listeners.append(self._stop_a_loop)
        for place, listener in self.agent.reached.items():
            from minutehand.engine.ports.bridge import Bridge

            Bridge(self, place, listener, self.agent.proxy_port)

    def _next_stop(self) -> datetime:
        return min(self.world.agenda.next_at or self._ends_at, self._ends_at)

    async def _run(self) -> None:
        in_main_thread = threading.current_thread() is threading.main_thread()
        with on_signals(self._interrupt) if in_main_thread else nullcontext():
            await self._play()

    async def _play(self) -> None:
        loop = asyncio.get_running_loop()
        loop.set_exception_handler(
            lambda _, context: "exception" in context and self.fault(context["exception"])
        )
        if not self.box.isolation.sealed:
            self.world.note(Gap.NOT_SEALED, _NOT_SEALED, "MINUTEHAND_SEAL")
        self._attach()
        self.world.journal.add("launch", {"command": list(self.agent.command)}, actor=AGENT)
        proxy = Proxy(
            self.agent.authority, self.gateway.receive, self.hold, self.fault, self.trouble
        )
        try:
            for listener in self.agent.listeners:
                await proxy.serve(listener)
            loop.add_reader(self.box.fileno(), self._hear_sandbox)
            self.settle()
            await self.over.wait()
        finally:
            loop.remove_reader(self.box.fileno())
            self.box.kill()
            await proxy.close()

    def _hear_sandbox(self) -> None:
        for event in self.box.events():
            match event:
                case Output():
                    self.world.record.log(from_ns(event.at), event.stream, event.text)
                    self._output.append(event.text[:300])
                    read_output(self.world.history, from_ns(event.at), event.stream, event.text)
                case Logged():
                    for line in event.text.splitlines():
                        read_output(self.world.history, from_ns(event.at), event.path, line)
                case ReadsSettings():
                    self.world.record.redactor.learn_file(Path(event.path))
                case _ if self.over.is_set():
                    pass
                case Reached():
                    self._reached(event.at)
                case Refused():
                    self._refused_ports.refused(event)
                case Served():
                    self._refused_ports.served(event.place)
                case Trouble():
                    self.world.journal.find(
                        Gap.SANDBOX_ERROR.finding(from_ns(event.at), event.reason, "the sandbox")
                    )
                case Overslept():
                    self._reassure()
                case Exited():
                    self.running_since = None
                    self._move_to(event.at)
                    self.agent.check_disk()
                    data = {
                        "code": event.code,
                        "killed": event.killed,
                        "output": list(self._output),
                    }
                    self.world.journal.add("exit", data, actor=AGENT)
                    self._output.clear()
                case Stuck():
                    self._move_to(event.at)
                    self._stuck(event.reason)
        self.settle()

    def _reached(self, at: int) -> None:
        self._horizon = None
        self.world.journal.end_wake()
        self._move_to(at)
        self.world.advance(min(self.world.now, self._ends_at))
        if self.world.now >= self._ends_at:
            self.agent.check_disk()
            self.stop(None)

    def _move_to(self, ns: int) -> None:
        journal = self.world.journal
        now = from_ns(ns)
        if self.box.jumps != self._jumps:
            self._jumps = self.box.jumps
            self._awake_since = _Stopwatch()
            self.woken_by = ("timer", None)
            journal.end_wake()
            if self._progress:
                starts_at = self.world.setting.scenario.starts_at
                self._progress((now - starts_at) / (self._ends_at - starts_at), now)
        journal.now = max(journal.now, now)

    def _stretched(self, _: Finding | None) -> Iterator[Finding]:
        if self.box.stretched_at and self.world.history.first_time("stretched"):
            message = (
                "A loop that may be counting its sleeps woke so often without a call that it was let oversleep. "
                f"`--resolution 0` plays it exactly. {_IF_IT_NEVER_COUNTS}"
            )
            yield Gap.STRETCHED.finding(from_ns(self.box.stretched_at), message, "--resolution")

    def _tell_how_time_was_played(self) -> None:
        if self.box.coarsened_at:
            message = "The agent's short timers overslept while it was idle. `--resolution 0` plays them exactly."
            self.world.journal.find(
                Gap.COARSENED.finding(from_ns(self.box.coarsened_at), message, "--resolution")
            )
        if self.box.counted_wakes > _MANY_WAKES and not self.box.stretched_at:
            message = f"A loop may be counting its sleeps, so each was played, which is slow. {_IF_IT_NEVER_COUNTS}"
            self.world.note(Gap.PLAYED_SLOWLY, message, "never_counts_sleeps")

    def _stop_a_loop(self, event: Event) -> None:
        if event.kind == "finding" and event.data["check"] == "loop":
            self.stop("loop")

    def _stuck(self, reason: str) -> None:
        if not self.over.is_set():
            message = f"{reason} The run was stopped at {shown(self.world.now)}."
            self.world.note(Gap.STUCK, message, "the sandbox's limits (--spin-limit)")
            self.stop("stuck")

    def _interrupt(self, number: signal.Signals) -> None:
        if not self.over.is_set():
            self.catch_up()
            message = f"{number.name} stopped the run at {shown(self.world.now)}, before its end."
            self.world.note(Gap.INTERRUPTED, message, self.world.setting.cite("runs_for"))
            self.stop(number.name)
