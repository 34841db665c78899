"""Keeps a call open on the simulated clock until its fake has something to answer, or its time is up."""

import asyncio
from dataclasses import replace
from datetime import datetime, timedelta
from itertools import count

from minutehand.engine.session import Stage
from minutehand.model.outcome import Wait
from minutehand.model.verdict import Gap
from minutehand.model.wire import Request

PATIENCE = timedelta(hours=3)
"""For how long the agent must have done nothing after its empty polls, before they are stretched."""
_MARGIN = timedelta(seconds=1)


class LongPolls:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._world = stage.world
        self._open: dict[str, tuple[str, asyncio.Event]] = {}
        """By its key on the agenda: a poll's space, and the signal to ask its fake again."""
        self._numbers = count()
        if stage.options.resolution is None:
            self._grid = 60
        else:
            self._grid = stage.options.resolution
        self._longest = timedelta.max
        self._idle_since = stage.world.now
        self._calls_if_idle: int | None = None
        stage.gateway.wait = self._wait
        stage.world.agenda.on("poll", lambda booked: self._signal(booked["key"]))

    async def _wait(self, provider: str, request: Request, wait: Wait) -> Request:
        stage = self._stage
        world = self._world
        fake = self._world.services[provider]
        key = f"poll/{next(self._numbers)}"
        began = world.now
        ends = self._end_of(due := began + wait.lasts)
        self._open[key] = fake.provider.space, (signal := asyncio.Event())
        world.services.on_outcome = self._hear
        still: Wait | None = wait
        try:
            async with asyncio.timeout(stage.real_limit(wait.lasts)):
                while still and world.now < ends:
                    world.agenda.book(key, min(still.again or ends, ends), "poll", {"key": key})
                    stage.settle()
                    await signal.wait()
                    signal.clear()
                    with world.state.transaction(keep=False):
                        still = fake.call(request, world.now).wait
        except TimeoutError:
            pass
        except asyncio.CancelledError:
            if not stage.over.is_set():
                stage.catch_up()
                if (
                    world.now > due and stage.running_since
                ):  # We have outstayed the client's own timeout.
                    self._longest = world.now - began - _MARGIN
            raise
        finally:
            del self._open[key]
            world.agenda.cancel(key)
        if still:
            self._calls_if_idle = world.history.calls + 1
        else:
            self._calls_if_idle = None
        if world.now > due and ends > due:
            message = (
                "The agent's empty long polls were held longer than it asked. "
                "`--resolution 0` plays them exactly."
            )
            world.note(Gap.COARSENED, message, "--resolution")
        stage.woken_by = ("timer" if still else "poll", None)
        return replace(request, waited=True)

    def _end_of(self, due: datetime) -> datetime:
        """An agent that acts after an empty poll may be counting them, so its polls stay exact."""
        now = self._world.now
        if self._calls_if_idle not in (None, self._world.history.calls):
            self._idle_since = now
        if not self._grid or now - self._idle_since < PATIENCE:
            return due
        to_the_line = timedelta(seconds=self._grid - now.timestamp() % self._grid)
        return max(due, now + min(to_the_line, self._longest))

    def _hear(self, provider: str) -> None:
        for space, signal in self._open.values():
            if space == self._world.services[provider].provider.space:
                signal.set()

    def _signal(self, key: str) -> None:
        if key in self._open:
            self._open[key][1].set()
