"""A stage with no sandbox, for clients that live elsewhere. Its clock keeps a set pace, and can be moved on."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta

from minutehand.engine.options import Options
from minutehand.engine.session import Stage
from minutehand.engine.wiring import attach_parts
from minutehand.model.errors import CannotRun
from minutehand.model.moments import YEARS, shown
from minutehand.model.verdict import Gap
from minutehand.world.world import World

_WAKE_GAP = 1
"""We cannot see a client sleep, so this many real seconds with no call end its wake."""


class Standing(Stage):
    def __init__(self, world: World, options: Options, speed: float) -> None:
        """`speed` is in simulated seconds for each real one. At 0 the clock moves only by `advance`."""
        super().__init__(world, options)
        self.speed = speed
        self._read_at = self._called_at = self._opened_at = time.monotonic()
        self._last_moment = world.now.replace(year=YEARS[-1], day=1)
        self._timer: asyncio.TimerHandle | None = None
        self._holds = 0
        self._unheld = asyncio.Event()
        self._unheld.set()
        attach_parts(self)
        self.settle()

    def catch_up(self) -> None:
        real = time.monotonic()
        world = self.world
        passed = timedelta(seconds=(real - self._read_at) * self.speed)
        self._read_at = real
        if real - self._called_at > _WAKE_GAP:
            self._end_wake()
        world.advance(min(world.now + passed, self._last_moment))

    def settle(self) -> None:
        if self.over.is_set():
            return
        super().settle()
        if self._timer:
            self._timer.cancel()
        due = self.world.agenda.next_at
        if due and due <= (self._last_moment if self.speed else self.world.now):
            wait = (due - self.world.now).total_seconds() / (self.speed or 1)
            self._timer = asyncio.get_running_loop().call_later(wait, self._tick)

    @contextmanager
    def acting(self) -> Iterator[None]:
        with super().acting():
            self._called_at = time.monotonic()
            yield

    @contextmanager
    def hold(self) -> Iterator[None]:
        """`advance` waits for this, so that what one event sends out has arrived before the next is played."""
        self._holds += 1
        self._unheld.clear()
        try:
            yield
        finally:
            self._holds -= 1
            if not self._holds:
                self._unheld.set()

    def real_limit(self, length: timedelta) -> float:
        return length.total_seconds()

    def skew(self) -> float:
        return time.time() - self.world.now.timestamp()

    @contextmanager
    def awaiting(self, limit: timedelta) -> Iterator[None]:
        with ExitStack() as held:
            held.enter_context(self.hold())
            timer = asyncio.get_running_loop().call_later(limit.total_seconds(), held.close)
            yield
            timer.cancel()

    async def advance(self, to: datetime) -> None:
        """Move the clock on, and play all that falls due on the way."""
        if to > self._last_moment:
            raise CannotRun(f"The clock cannot go past the year {YEARS[-1]}.")
        await self.quiet()
        while not self.over.is_set():
            self._end_wake()
            self.world.advance(step := min(self.world.agenda.next_at or to, to))
            await self.quiet()
            if step >= to:
                return

    async def quiet(self) -> None:
        """Commit, and wait for whatever that sets going."""
        self.settle()
        await asyncio.sleep(0)
        await self._unheld.wait()

    def stop(self, reason: str | None) -> None:
        """What would stop a run is a finding here, and the world stands."""

    def fault(self, error: BaseException) -> None:
        if not self.over.is_set():
            super().fault(error)
            self.settle()

    def trouble(self, host: str, sentence: str) -> None:
        super().trouble(host, sentence)
        self.settle()

    def close(self) -> None:
        """Give the verdict. What never happened can be judged only if the clock has reached the scenario's end."""
        self.catch_up()
        world = self.world
        scenario = self.world.setting.scenario
        early = world.now < scenario.ends_at
        if early and (
            unjudged := "expect" if scenario.expect else "assess" if world.setting.rules else None
        ):
            message = f"The world was closed at {shown(world.now)}, before its end, so `{unjudged}` was not judged."
            world.note(Gap.INTERRUPTED, message, world.setting.cite("runs_for"))
        self.over.set()
        for pending in filter(None, (self._timer, *self._tasks)):
            pending.cancel()
        world.end(
            "closed" if early else None, real_seconds=round(time.monotonic() - self._opened_at, 3)
        )

    def _end_wake(self) -> None:
        if self.world.journal.wake is not None:
            self.woken_by = ("call", None)
            self.world.journal.end_wake()

    def _tick(self) -> None:
        try:
            self.catch_up()
            self.settle()
        except Exception as error:
            self.fault(error)
