"""Keeps a call open on the simulated clock until its fake has something to answer, or its time is up."""

import asyncio
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from itertools import count

from minutehand.engine.session import Session
from minutehand.model.outcome import Wait
from minutehand.model.verdict import Gap
from minutehand.model.wire import Request
from minutehand.world.agenda_entries import PollAgain
from minutehand.world.fakes import FakeSet

PATIENCE = timedelta(hours=3)
"""For how long the agent must have done nothing after its empty polls, before they are stretched."""
_DEFAULT_RESOLUTION = 60
_MARGIN = timedelta(seconds=1)
_STRETCHED = (
    "The agent's empty long polls were held longer than it asked. "
    "`--resolution 0` plays them exactly."
)


@dataclass
class _Poll:
    key: str
    """On the agenda."""
    space: str
    """The state's space in which a change may give it an answer."""
    is_empty: bool = True
    ask_again: asyncio.Event = field(default_factory=asyncio.Event)


class LongPolls:
    """Holds long polls. Those of an agent that has long been idle are stretched, so that days pass quickly."""

    def __init__(self, session: Session, fakes: FakeSet) -> None:
        self._session = session
        self._context = session.context
        self._fakes = fakes
        self._open: dict[str, _Poll] = {}
        self._numbers = count()
        resolution = session.options.resolution
        self._resolution = _DEFAULT_RESOLUTION if resolution is None else resolution
        self._longest_hold = timedelta.max
        self._idle_since = self._context.now
        self._calls_if_idle: int | None = None
        """How many calls the history will hold at the next poll, if the agent does nothing after an empty one."""
        self._context.agenda.on(PollAgain, self._time_to_ask)
        fakes.subscribe(self._state_changed)

    async def wait(self, provider: str, request: Request, wait: Wait) -> Request:
        """Hold a call, and then give the request that must be answered as things stand."""
        context = self._context
        began = context.now
        due = began + wait.lasts
        ends = self._stretched(due)
        poll = _Poll(f"poll/{next(self._numbers)}", self._fakes[provider].provider.space)
        self._open[poll.key] = poll
        try:
            async with asyncio.timeout(self._session.real_limit(wait.lasts)):
                await self._hold(poll, provider, request, wait, ends)
        except TimeoutError:
            pass
        except asyncio.CancelledError:
            self._client_left(began, due)
            raise
        finally:
            del self._open[poll.key]
            context.agenda.cancel(poll.key)
        if context.now > due and ends > due:
            context.journal.note(Gap.COARSENED, _STRETCHED, "--resolution")
        if poll.is_empty:
            self._calls_if_idle = context.history.calls + 1
            self._session.explain_next_wake("timer")
        else:
            self._calls_if_idle = None
            self._session.explain_next_wake("poll")
        return replace(request, waited=True)

    async def _hold(
        self, poll: _Poll, provider: str, request: Request, wait: Wait, ends: datetime
    ) -> None:
        context = self._context
        while context.now < ends:
            ask_at = min(wait.again or ends, ends)
            context.agenda.book(poll.key, ask_at, PollAgain(poll.key))
            self._session.settle()
            await poll.ask_again.wait()
            poll.ask_again.clear()
            with context.state.transaction(keep=False):
                outcome = self._fakes[provider].call(request, context.now)
            if not outcome.wait:
                poll.is_empty = False
                return
            wait = outcome.wait

    def _client_left(self, began: datetime, due: datetime) -> None:
        """If we have outstayed the client's own timeout, later polls are held for less."""
        if self._session.is_over:
            return
        self._session.catch_up()
        if self._context.now > due and self._session.running_since:
            self._longest_hold = self._context.now - began - _MARGIN

    def _stretched(self, due: datetime) -> datetime:
        """When a poll is to end. An agent that acts after an empty poll may be counting them, so its stay exact."""
        now = self._context.now
        if self._calls_if_idle not in (None, self._context.history.calls):
            self._idle_since = now
        if not self._resolution or now - self._idle_since < PATIENCE:
            return due
        to_the_next_step = timedelta(seconds=self._resolution - now.timestamp() % self._resolution)
        return max(due, now + min(to_the_next_step, self._longest_hold))

    def _state_changed(self, provider: str) -> None:
        for poll in self._open.values():
            if poll.space == self._fakes[provider].provider.space:
                poll.ask_again.set()

    def _time_to_ask(self, entry: PollAgain) -> None:
        if entry.key in self._open:
            self._open[entry.key].ask_again.set()
