"""Plays an agent through its parent's history, and on from there.

The world is played anew, since the seed and the agent's calls decide all that it does. What they do not decide is the
order of concurrent calls and the microsecond of each, so those are taken from the record. Up to the last of the plan's
points the agent must do as it did. After it, the record is followed for as long as the agent happens to.
"""

import asyncio
from collections import deque
from datetime import datetime, timedelta
from functools import reduce
from typing import Any

from minutehand.engine.options import Options
from minutehand.engine.sandboxed.process import Agent
from minutehand.engine.sandboxed.session import Play, Progress
from minutehand.files.scenario.memory import STORE_PATH
from minutehand.model.acts import AGENT
from minutehand.model.errors import BadFiles, CannotRun, Diverged
from minutehand.model.events import Event
from minutehand.model.moments import from_ns, to_ns
from minutehand.model.wire import Answer, Hangup, Relay, Request
from minutehand.replay.answers import Answers, is_for_a_model
from minutehand.replay.changes import apply, check_patches
from minutehand.replay.divergence import missing, unexpected
from minutehand.replay.lost_secrets import needs_the_secret
from minutehand.replay.plan import Plan
from minutehand.replay.real_calls import RealCalls, masked
from minutehand.replay.responses import Responses
from minutehand.replay.restore import restore
from minutehand.replay.tape import Cue, Tape, Wording
from minutehand.telemetry.spans import is_telemetry
from minutehand.world.world import World

_JITTER = timedelta(milliseconds=2)
"""How far two threads' timers may have slipped against each other."""
_SLACK = timedelta(milliseconds=100)
_SLACK_BEFORE_THE_FORK = timedelta(seconds=5)
"""How far from its recorded time a call is still the same call."""
_OUR_STOPS = ("frozen", "budget", "write_withheld", "fault", "SIGINT", "SIGTERM")


def play_back(
    plan: Plan,
    world: World,
    agent: Agent,
    options: Options,
    progress: Progress | None,
    facts: dict[str, Any],
) -> str | None:
    facts = facts | {"parent": plan.target.parent, "forked_at": plan.target.seq}
    if plan.resumes_at:
        world.describe(**facts)
        restore(world, plan, plan.resumes_at)
    else:
        world.begin(**facts)
    return Playback(plan, world, agent, options, progress).run()


class Playback(Play):
    def __init__(
        self, plan: Plan, world: World, agent: Agent, options: Options, progress: Progress | None
    ) -> None:
        super().__init__(world, agent, options, progress)
        self._plan = plan
        self._points = deque(plan.points)
        first = plan.resumes_at or next(
            event for event in plan.events if event.kind == "checkpoint"
        )
        cues = [
            Cue(event, plan.parent) for event in plan.events[first.seq :] if event.kind != "finding"
        ]
        launches = (
            cue.seq for cue in cues if cue.event.kind == "launch" and not plan.target.restart
        )
        self._launched = next(launches, plan.target.seq + 1)
        self._tape = Tape(() if plan.target.restart else cues, world.record.redactor)
        self._responses = Responses(plan.parent, world.record)
        self._answers = Answers(self, cues, self._responses, plan.frozen)
        world.models.recorded.append(self._answers)
        self._real_calls = RealCalls(world, plan.parent, plan.events, self._responses)
        self._real_calls.strike_off_until(first.seq)
        self.way_out.earlier = self._real_calls
        if not plan.replays:
            self._answers.keep_until(plan.target.seq)
        self._held: set[Cue] = set()
        self._stalls_at: datetime | None = None
        self._landing = False
        self._stray: Wording | None = None
        self._refusal: CannotRun | None = None
        world.journal.listeners.insert(0, self._hear)

    def run(self) -> str | None:
        stopped = super().run()
        if (
            self._points
            and not stopped
            and (cue := self._tape.next_required())
            and cue.seq < self._points[-1].seq
        ):
            raise Diverged(missing(self._plan, cue))
        if self._refusal:
            raise self._refusal
        if self._points and stopped not in _OUR_STOPS:
            raise Diverged(
                f"The run ends ({stopped or 'its time is up'}) before the checkpoint. Choose an earlier one."
            )
        if not stopped:
            check_patches(self.world, self._plan.target)
        return stopped

    async def answer(self, request: Request) -> Answer:
        if is_telemetry(request) or not (cue := self._claim(request)):
            return await self._pass_on(request, None)
        if await self._wait(cue):
            return await self._pass_on(request, cue)
        # Its thread holds a lock that the parent's next caller needs. The world hears of the call in its turn.
        cue.turn = asyncio.get_running_loop().create_future()
        self.spawn(self._pass_on_in_turn(request, cue))
        return self._responses.to(cue) or Hangup()

    def _attach(self) -> None:
        super()._attach()
        while self._points and self._points[0].seq < self._launched:
            self._arrive()

    def _claim(self, request: Request) -> Cue | None:
        now = from_ns(self.box.now)
        self._check_overdue(now)
        if not self._tape.pending:
            return None
        if request.path == STORE_PATH:
            cue = self._tape.find_write(request, now + self._slack)
        else:
            wording = Wording.of(self._as_recorded(request), self.world.record.redactor)
            cue = self._tape.find_call(wording, now + self._slack)
            if not cue:
                self._stray = wording
        if cue:
            cue.turn = asyncio.get_running_loop().create_future()
        return cue

    def _as_recorded(self, request: Request) -> Request:
        if self.world.models.patches:
            from minutehand.llm.calls import ModelCall

            call = ModelCall.recognise(request)
            if call:
                return reduce(
                    lambda call, patch: patch(call), self.world.models.patches, call
                ).request
        return masked(request, self.world)

    async def _wait(self, cue: Cue) -> bool:
        turn = cue.turn
        assert turn
        self._release_next()
        if not turn.done():
            self._held.add(cue)
            self.settle()
        try:
            return await turn
        except asyncio.CancelledError:
            cue.turn = None
            raise
        finally:
            self._held.discard(cue)

    async def _pass_on_in_turn(self, request: Request, cue: Cue) -> None:
        assert cue.turn
        self._release_next()
        await cue.turn
        await self._pass_on(request, cue)

    async def _pass_on(self, request: Request, cue: Cue | None) -> Answer:
        """Nothing goes to a real host that the record can answer, and nothing at all before the fork.

        A relay that is given back has yet to pass the stage's way out, which withholds writes.
        """
        if self.over.is_set():
            return Hangup()
        if self._plan.replays or self._points:
            recorded = cue
        else:
            recorded = None
        if recorded and recorded.event.kind == "model_call":
            self._answers.chosen = recorded
        else:
            self._answers.chosen = None
        answer = await super().answer(request)
        if not isinstance(answer, Relay):
            return answer
        if not recorded and is_for_a_model(request):
            recorded = self._answers.take(request)
            if not recorded and self._answers.frozen:
                return self._answers.freeze(request)
        if recorded:
            self._real_calls.strike_off(recorded.seq)
            response = self._responses.to(recorded)
            answer.done(response, recorded.event.data.get("error"))
            return response or Hangup()
        if self._points:
            self._refuse(Diverged(unexpected(self._plan, self._tape, self._stray, self.world.now)))
            return Hangup()
        marked = self._responses.mark_in(request)
        if marked and not (self.options.withholds_writes and self._real_calls.holds(request)):
            self._refuse(
                needs_the_secret(self._plan, marked, f"was about to send that to {request.host}.")
            )
            return Hangup()
        return answer

    def _hear(self, event: Event) -> None:
        if self._tape.pending and not self._tape.take(event, self._slack):
            self._blame_a_lost_secret(event)
            if self._points and not self.over.is_set():
                if event.kind in ("call", "model_call"):
                    what = self._stray
                else:
                    what = event
                self._refuse(Diverged(unexpected(self._plan, self._tape, what, event.at)))
            self._let_go()
        elif not self._tape.pending and event.kind == "exit" and not self._repeats_an_exit(event):
            self._blame_a_lost_secret(event)
        self._release_next()

    def _repeats_an_exit(self, event: Event) -> bool:
        exits = (recorded for recorded in self._plan.events if recorded.kind == "exit")
        return any(recorded.data["code"] == event.data["code"] for recorded in exits)

    def _blame_a_lost_secret(self, event: Event | None) -> None:
        """An agent that crashes after it got a mark, or leaves the record at its very next step, may have read it."""
        lacking = self._responses.lacking
        if not lacking:
            return
        if event and event.kind == "exit" and event.data["code"] and not event.data["killed"]:
            last_line = "".join(event.data["output"][-1:])
            self._refuse(needs_the_secret(self._plan, lacking, f"later crashed: {last_line}"))
        elif self._plan.replays and self._tape.last_taken <= lacking.seq:
            self._refuse(
                needs_the_secret(self._plan, lacking, "at once acted otherwise than in that run.")
            )

    def _check_overdue(self, now: datetime) -> None:
        cue = self._tape.next_required()
        if cue and cue.at + self._slack < now:
            self._blame_a_lost_secret(None)
            if self._points:
                self._refuse(Diverged(missing(self._plan, cue)))
            self._let_go()

    def _release_next(self) -> None:
        cue = self._tape.next_required()
        if cue and cue.turn and not cue.turn.done() and not self._is_past_the_point(cue):
            cue.turn.set_result(True)
            self._stalls_at = None

    def _let_go(self) -> None:
        for cue in self._tape.pending:
            if cue.turn and not cue.turn.done():
                cue.turn.set_result(True)
        self._tape.pending.clear()

    def _refuse(self, refusal: CannotRun) -> None:
        if not self.over.is_set():
            self._refusal = refusal
            self.stop("refused")

    @property
    def _slack(self) -> timedelta:
        return _SLACK_BEFORE_THE_FORK if self._points else _SLACK

    def _is_past_the_point(self, cue: Cue | None) -> bool:
        return bool(self._points) and (not cue or cue.seq > self._points[0].seq)

    def _next_stop(self) -> datetime:
        """The clock also stops where we need to know that the agent has gone quiet."""
        if not self._out_of_turn():
            self._stalls_at = None
        elif not self._stalls_at:
            self._stalls_at = from_ns(self.box.now) + _JITTER
        return min(filter(None, (super()._next_stop(), self._stalls_at, self._arrives_at())))

    def _out_of_turn(self) -> list[Cue]:
        return [
            cue for cue in self._held if not cue.is_released and not self._is_past_the_point(cue)
        ]

    def _arrives_at(self) -> datetime | None:
        """Once all that the parent did before the next point has been done again."""
        if not self._is_past_the_point(self._tape.next_required()):
            return None
        left = next((cue for cue in self._tape.pending if cue.event.kind != "checkpoint"), None)
        return self._points[0].at + _JITTER * (not self._is_past_the_point(left))

    def _reached(self, at: int) -> None:
        now = from_ns(at)
        due = super()._next_stop()
        self._horizon = None
        self._check_overdue(now)
        if self.over.is_set():
            return
        arrives_at = self._arrives_at()
        if arrives_at and arrives_at <= now:
            self.world.journal.end_wake()
            self._arrive()
        elif self._stalls_at and self._stalls_at <= now:
            self._unstall()
        elif due <= now:
            upcoming = self._upcoming()
            self._landing = True
            super()._reached(min(at, to_ns(max(due, upcoming.at))) if upcoming else at)
            self._landing = False

    def _arrive(self) -> None:
        try:
            apply(self.world, self._points.popleft())
        except BadFiles as bad:
            self._refuse(bad)
        self._ends_at = self.world.setting.scenario.ends_at
        self._release_next()

    def _unstall(self) -> None:
        self._stalls_at = None
        if not self._points:
            # The world may no longer be the parent's, so its recorded answers will not do.
            self._let_go()
        elif cue := min(self._out_of_turn(), key=lambda cue: cue.seq, default=None):
            assert cue.turn
            cue.turn.set_result(not cue.is_call)

    def _upcoming(self) -> Cue | None:
        cue = self._tape.next_required()
        if cue and cue.is_released:
            return cue
        return next((cue for cue in self._tape.pending if cue.event.kind != "checkpoint"), None)

    def _move_to(self, ns: int) -> None:
        """What the agent does again gets the recorded time, and ends a wake where the parent's ended."""
        now = from_ns(ns)
        self._check_overdue(now)
        cue = None if self._landing else self._upcoming()
        if cue and (cue.is_released or abs(cue.at - now) < _SLACK):
            if not self._is_past_the_point(cue) and (
                cue.event.actor == AGENT or cue.event.kind == "push_result"
            ):
                head = self._tape.pending[0].event
                slept = head.kind == "checkpoint" or (
                    head.kind == "wake" and head.data["reason"] == "timer"
                )
                self._jumps = self.box.jumps - slept
                now = cue.at
            ns = to_ns(min(now, cue.at))
        super()._move_to(ns)
