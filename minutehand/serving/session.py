"""A session with no sandbox, for clients that live elsewhere. Its clock keeps a set pace, and can be moved on."""

import asyncio
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from datetime import datetime, timedelta

from minutehand.engine.options import Options
from minutehand.engine.session import Session
from minutehand.model.errors import CannotRun
from minutehand.model.moments import YEARS, shown
from minutehand.model.verdict import Gap
from minutehand.world.world import World

_SECONDS_BETWEEN_WAKES = 1
"""We cannot see a client sleep, so this many real seconds with no call end its wake."""


class ServedSession(Session):
    """Moves a world along with real time, at `speed` simulated seconds for each real one.

    At a speed of 0 the clock moves only by `advance`.
    """

    def __init__(self, world: World, options: Options, speed: float) -> None:
        super().__init__(world.context, options)
        self.speed = speed
        self._world = world
        self._started_at = self.context.now
        self._last_moment = self.context.now.replace(year=YEARS[-1], day=1)
        self._real_opened_at = time.monotonic()
        self._real_read_at = self._real_opened_at
        self._real_called_at = self._real_opened_at
        self._timer: asyncio.TimerHandle | None = None
        self._holds = 0
        self._unheld = asyncio.Event()
        self._unheld.set()

    @property
    def running_since(self) -> datetime:
        """We cannot see a client start or stop, so it counts as running from the beginning."""
        return self._started_at

    def catch_up(self) -> None:
        real_now = time.monotonic()
        passed = timedelta(seconds=(real_now - self._real_read_at) * self.speed)
        self._real_read_at = real_now
        if real_now - self._real_called_at > _SECONDS_BETWEEN_WAKES:
            self._end_wake()
        self._world.advance(min(self.context.now + passed, self._last_moment))

    def settle(self) -> None:
        """Commit, and set a real timer for the world's next event."""
        if self.is_over:
            return
        super().settle()
        if self._timer:
            self._timer.cancel()
        due = self.context.agenda.next_at
        gets_as_far_as = self._last_moment if self.speed else self.context.now
        if due and due <= gets_as_far_as:
            real_seconds = (due - self.context.now).total_seconds() / (self.speed or 1)
            self._timer = asyncio.get_running_loop().call_later(real_seconds, self._tick)

    def begin_acting(self) -> None:
        super().begin_acting()
        self._real_called_at = time.monotonic()

    @contextmanager
    def hold(self) -> Iterator[None]:
        """Keep `advance` waiting, so that what one event sends out has arrived before the next is played."""
        self._holds += 1
        self._unheld.clear()
        try:
            yield
        finally:
            self._holds -= 1
            if not self._holds:
                self._unheld.set()

    @contextmanager
    def awaiting(self, limit: timedelta) -> Iterator[None]:
        """Hold the clock, for at most `limit` in real time."""
        with ExitStack() as held:
            held.enter_context(self.hold())
            timer = asyncio.get_running_loop().call_later(limit.total_seconds(), held.close)
            yield
            timer.cancel()

    def real_limit(self, length: timedelta) -> float:
        return length.total_seconds()

    def skew(self) -> float:
        return time.time() - self.context.now.timestamp()

    async def advance(self, to: datetime) -> None:
        """Move the clock on, and play all that falls due on the way."""
        if to > self._last_moment:
            raise CannotRun(f"The clock cannot go past the year {YEARS[-1]}.")
        await self._until_quiet()
        while not self.is_over:
            self._end_wake()
            step = min(self.context.agenda.next_at or to, to)
            self._world.advance(step)
            await self._until_quiet()
            if step >= to:
                return

    def stop(self, reason: str | None) -> None:
        """Do nothing: what would stop a run is only a finding here, and the world stands."""

    def fault(self, error: BaseException) -> None:
        if not self.is_over:
            super().fault(error)
            self.settle()

    def trouble(self, host: str, sentence: str) -> None:
        super().trouble(host, sentence)
        self.settle()

    def close(self) -> None:
        """Give the verdict. What never happened can be judged only if the clock has reached the scenario's end."""
        self.catch_up()
        is_early = self.context.now < self.context.setting.scenario.ends_at
        if is_early:
            self._note_what_is_not_judged()
        self._over.set()
        if self._timer:
            self._timer.cancel()
        for task in self._tasks:
            task.cancel()
        real_seconds = round(time.monotonic() - self._real_opened_at, 3)
        self._world.end("closed" if is_early else None, real_seconds=real_seconds)

    def _note_what_is_not_judged(self) -> None:
        setting = self.context.setting
        if setting.scenario.expect:
            key = "expect"
        elif setting.rules:
            key = "assess"
        else:
            return
        message = (
            f"The world was closed at {shown(self.context.now)}, before its end, "
            f"so `{key}` was not judged."
        )
        self.context.journal.note(Gap.INTERRUPTED, message, setting.cite("runs_for"))

    async def _until_quiet(self) -> None:
        """Commit, and wait for whatever that sets going."""
        self.settle()
        await asyncio.sleep(0)
        await self._unheld.wait()

    def _end_wake(self) -> None:
        if self.context.journal.wake is not None:
            self.explain_next_wake("call")
            self.context.journal.end_wake()

    def _tick(self) -> None:
        try:
            self.catch_up()
            self.settle()
        except Exception as error:
            self.fault(error)
