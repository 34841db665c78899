"""Plays an agent through its parent's history, and on from there.

The world is played anew, since the seed and the agent's calls decide all that it does. What they do not decide is the
order of concurrent calls and the microsecond of each, so those are taken from the record. Up to the last of the plan's
points the agent must do as it did. After it, the record is followed for as long as the agent happens to.
"""

import asyncio
from collections import deque
from datetime import datetime, timedelta
from typing import Any

from minutehand.engine.entrance import Answerer
from minutehand.engine.gateway import AskAgain, Gateway
from minutehand.engine.options import Options, Progress
from minutehand.engine.sandboxed.play import play_session
from minutehand.engine.sandboxed.process import AgentProcess
from minutehand.engine.sandboxed.session import SandboxedSession
from minutehand.engine.way_out import WayOut, masked
from minutehand.files.scenario.memory import STORE_PATH
from minutehand.model.acts import AGENT
from minutehand.model.errors import BadFiles, CannotRun, Diverged
from minutehand.model.events import (
    CallEvent,
    CheckpointEvent,
    Event,
    ExitEvent,
    FindingEvent,
    LaunchEvent,
    ModelCallEvent,
    PushResultEvent,
    WakeEvent,
)
from minutehand.model.moments import from_ns, to_ns
from minutehand.model.wire import Answer, Hangup, Relay, Request
from minutehand.replay.answers import ModelAnswers, is_for_a_model
from minutehand.replay.changes import ForkChanges
from minutehand.replay.divergence import missing, unexpected
from minutehand.replay.lost_secrets import needs_the_secret
from minutehand.replay.plan import Plan
from minutehand.replay.readings import read_as
from minutehand.replay.real_calls import RealCalls
from minutehand.replay.responses import Responses
from minutehand.replay.restore import restore
from minutehand.replay.tape import Cue, Tape
from minutehand.replay.wording import Wording
from minutehand.telemetry.spans import is_telemetry
from minutehand.world.run_info import describe_run
from minutehand.world.world import World

_JITTER = timedelta(milliseconds=2)
"""How far two threads' timers may have slipped against each other."""
_SLACK = timedelta(milliseconds=100)
"""How far from its recorded time a call is still the same call."""
_SLACK_BEFORE_THE_FORK = timedelta(seconds=5)
_OUR_STOPS = ("frozen", "budget", "write_withheld", "fault", "SIGINT", "SIGTERM")


def play_back(
    plan: Plan,
    world: World,
    agent: AgentProcess,
    options: Options,
    progress: Progress | None,
    facts: dict[str, Any],
) -> str | None:
    """Begin or restore a world, and play the agent in it as the plan says. Gives the reason if it stopped early."""
    facts = {**facts, "parent": plan.target.parent, "forked_at": plan.target.seq}
    read_as(plan.parent, world.context.history.understanding)
    if plan.resumes_at:
        describe_run(world.context, facts)
        restore(world, plan, plan.resumes_at)
    else:
        world.begin(**facts)
    session = Playback(plan, world, agent, options, progress)
    way_out = WayOut(session, world.calls, world.meter)
    way_out.answer_writes_from(session.real_calls)
    return play_session(session, world, way_out)


class Playback(SandboxedSession):
    """A session that holds each request until its recorded turn, and then hands it to the gateway."""

    _gateway: Gateway

    def __init__(
        self,
        plan: Plan,
        world: World,
        agent: AgentProcess,
        options: Options,
        progress: Progress | None,
    ) -> None:
        super().__init__(world, agent, options, progress)
        record = world.context.record
        self._plan = plan
        self._points = deque(plan.points)
        """Those that are still to come."""
        self._models = world.models
        self._changes = ForkChanges(world)
        start_seq = plan.first_checkpoint.seq
        cues = []
        for event in plan.events[start_seq:]:
            if not isinstance(event, FindingEvent):
                cues.append(Cue(event, plan.parent))
        # A restarted agent is not expected to do anything again.
        expected_cues = [] if plan.target.restart else cues
        self._tape = Tape(expected_cues, record.redactor)
        launches = [cue.seq for cue in expected_cues if isinstance(cue.event, LaunchEvent)]
        self._first_launch_seq = launches[0] if launches else plan.target.seq + 1
        self._responses = Responses(plan.parent, record)
        self._model_answers = ModelAnswers(self, cues, self._responses, plan.frozen)
        if not plan.replays:
            self._model_answers.keep_until(plan.target.seq)
        world.models.answer_from(self._model_answers)
        self.real_calls = RealCalls(world.context, plan.parent, plan.events, self._responses)
        self.real_calls.strike_off_until(start_seq)
        self._held: set[Cue] = set()
        """The cues whose requests wait for their turn."""
        self._stalls_at: datetime | None = None
        self._is_reaching_a_stop = False
        self._stray_request: Wording | None = None
        """The latest request that the record does not hold."""
        self._refusal: CannotRun | None = None
        world.context.journal.subscribe(self._hear, first=True)

    # Requests

    def in_front_of(self, gateway: Gateway) -> Answerer:
        self._gateway = gateway
        while self._points and self._points[0].seq < self._first_launch_seq:
            self._arrive()
        return self._answer

    async def _answer(self, request: Request) -> Answer:
        cue = None if is_telemetry(request) else self._claim(request)
        if not cue or await self._wait_for_turn(cue):
            return await self._pass_on(request, cue)
        # Its thread holds a lock that the parent's next caller needs. The world hears of the call in its turn.
        cue.claim()
        self.spawn(self._pass_on_in_turn(request, cue))
        return self._responses.to(cue) or Hangup()

    def _claim(self, request: Request) -> Cue | None:
        """The recorded event that a request stands for, if there is one."""
        now = from_ns(self.box.now)
        self._check_overdue(now)
        if not self._tape.pending:
            return None
        if request.path == STORE_PATH:
            cue = self._tape.find_write(request, now + self._slack)
        else:
            wording = Wording.of(self._as_recorded(request), self.context.record.redactor)
            cue = self._tape.find_call(wording, now + self._slack)
            if not cue:
                self._stray_request = wording
        if cue:
            cue.claim()
        return cue

    def _as_recorded(self, request: Request) -> Request:
        if self._models.patches:
            from minutehand.llm.calls import ModelCall

            call = ModelCall.recognise(request)
            if call:
                return self._models.patched(call).request
        return masked(request, self.context.setting.agent)

    async def _wait_for_turn(self, cue: Cue) -> bool:
        """True once its turn has come, or False if it is to be answered out of turn."""
        turn = cue.turn
        assert turn
        self._release_next()
        if not turn.done():
            self._held.add(cue)
            self.settle()
        try:
            return await turn
        except asyncio.CancelledError:
            cue.unclaim()
            raise
        finally:
            self._held.discard(cue)

    async def _pass_on_in_turn(self, request: Request, cue: Cue) -> None:
        assert cue.turn
        self._release_next()
        await cue.turn
        await self._pass_on(request, cue)

    async def _pass_on(self, request: Request, cue: Cue | None) -> Answer:
        if self.is_over:
            return Hangup()
        recorded = cue if self._plan.replays or self._points else None
        if recorded and isinstance(recorded.event, ModelCallEvent):
            self._model_answers.expect(recorded)
        else:
            self._model_answers.expect(None)
        answer = await self._gateway.answer_or_wait(request)
        if isinstance(answer, AskAgain):
            return await self._answer(answer.request)
        if isinstance(answer, Relay):
            return self._instead_of_relay(request, answer, recorded)
        return answer

    def _instead_of_relay(self, request: Request, relay: Relay, recorded: Cue | None) -> Answer:
        """Nothing goes to a real host that the record can answer, and nothing at all before the fork.

        A relay that is given back has yet to pass the way out, which withholds writes.
        """
        if not recorded and is_for_a_model(request):
            recorded = self._model_answers.take(request)
            if not recorded and self._model_answers.frozen:
                return self._model_answers.freeze(request)
        if recorded:
            self.real_calls.strike_off(recorded.seq)
            response = self._responses.to(recorded)
            relay.done(response, recorded.event.data.get("error"))
            return response or Hangup()
        if self._points:
            self._refuse_unexpected(self._stray_request, self.context.now)
            return Hangup()
        marked = self._responses.mark_in(request)
        if marked and not (self.options.withholds_writes and self.real_calls.holds(request)):
            what_happened = f"was about to send that to {request.host}."
            self._refuse(needs_the_secret(self._plan, marked, what_happened))
            return Hangup()
        return relay

    # Following the tape

    def _hear(self, event: Event) -> None:
        if self._tape.pending:
            if not self._tape.take(event, self._slack):
                self._leave_the_tape(event)
        elif isinstance(event, ExitEvent) and not self._repeats_an_exit(event):
            self._blame_a_lost_secret(event)
        self._release_next()

    def _leave_the_tape(self, event: Event) -> None:
        """The agent has done something that its parent did not."""
        self._blame_a_lost_secret(event)
        if self._points and not self.is_over:
            is_a_call = isinstance(event, CallEvent | ModelCallEvent)
            self._refuse_unexpected(self._stray_request if is_a_call else event, event.at)
        self._let_go()

    def _repeats_an_exit(self, event: ExitEvent) -> bool:
        for recorded in self._plan.events:
            if isinstance(recorded, ExitEvent) and recorded.data["code"] == event.data["code"]:
                return True
        return False

    def _blame_a_lost_secret(self, event: Event | None) -> None:
        """An agent that crashes after it got a mark, or leaves the record at its very next step, may have read it."""
        lacking = self._responses.lacking
        if not lacking:
            return
        if isinstance(event, ExitEvent) and event.data["code"] and not event.data["killed"]:
            last_line = "".join(event.data["output"][-1:])
            self._refuse(needs_the_secret(self._plan, lacking, f"later crashed: {last_line}"))
        elif self._plan.replays and self._tape.last_taken <= lacking.seq:
            what_happened = "at once acted otherwise than in that run."
            self._refuse(needs_the_secret(self._plan, lacking, what_happened))

    def _check_overdue(self, now: datetime) -> None:
        cue = self._tape.next_required()
        if cue and cue.at + self._slack < now:
            self._blame_a_lost_secret(None)
            if self._points:
                self._refuse(Diverged(missing(self._plan, cue)))
            self._let_go()

    def _release_next(self) -> None:
        cue = self._tape.next_required()
        if cue and cue.is_waiting and not self._is_past_the_point(cue):
            cue.release()
            self._stalls_at = None

    def _let_go(self) -> None:
        """Stop following the record."""
        for cue in self._tape.pending:
            if cue.is_waiting:
                cue.release()
        self._tape.pending.clear()

    def _refuse_unexpected(self, what: Wording | Event | None, at: datetime) -> None:
        self._refuse(Diverged(unexpected(self._plan, self._tape, what, at)))

    def _refuse(self, refusal: CannotRun) -> None:
        if not self.is_over:
            self._refusal = refusal
            self.stop("refused")

    @property
    def _slack(self) -> timedelta:
        return _SLACK_BEFORE_THE_FORK if self._points else _SLACK

    def _is_past_the_point(self, cue: Cue | None) -> bool:
        """Whether a cue comes after the next point. So does the end of the tape, which is None."""
        if not self._points:
            return False
        return cue is None or cue.seq > self._points[0].seq

    # The clock

    def next_stop(self) -> datetime:
        """The clock also stops where we need to know that the agent has gone quiet."""
        if not self._out_of_turn():
            self._stalls_at = None
        elif not self._stalls_at:
            self._stalls_at = from_ns(self.box.now) + _JITTER
        stops = [super().next_stop(), self._stalls_at, self._arrives_at()]
        return min(stop for stop in stops if stop)

    def reach_stop(self, at_ns: int) -> None:
        now = from_ns(at_ns)
        worlds_stop = super().next_stop()
        self._check_overdue(now)
        if self.is_over:
            return
        arrives_at = self._arrives_at()
        if arrives_at and arrives_at <= now:
            self.context.journal.end_wake()
            self._arrive()
        elif self._stalls_at and self._stalls_at <= now:
            self._unstall()
        elif worlds_stop <= now:
            upcoming = self._upcoming()
            if upcoming:
                at_ns = min(at_ns, to_ns(max(worlds_stop, upcoming.at)))
            self._is_reaching_a_stop = True
            super().reach_stop(at_ns)
            self._is_reaching_a_stop = False

    def move_to(self, at_ns: int) -> None:
        """What the agent does again gets the recorded time, and ends a wake where the parent's ended."""
        now = from_ns(at_ns)
        self._check_overdue(now)
        cue = None if self._is_reaching_a_stop else self._upcoming()
        if not cue or not (cue.is_released or abs(cue.at - now) < _SLACK):
            super().move_to(at_ns)
            return
        is_the_agents = cue.event.actor == AGENT or isinstance(cue.event, PushResultEvent)
        if is_the_agents and not self._is_past_the_point(cue):
            self.step_to(cue.at, has_slept=_follows_a_sleep(self._tape.pending[0].event))
        else:
            super().move_to(to_ns(min(now, cue.at)))

    def finish(self) -> str | None:
        """Raises `Diverged` if the agent did not get to the last point."""
        stopped = super().finish()
        if self._points and not stopped:
            cue = self._tape.next_required()
            if cue and cue.seq < self._points[-1].seq:
                raise Diverged(missing(self._plan, cue))
        if self._refusal:
            raise self._refusal
        if self._points and stopped not in _OUR_STOPS:
            why = stopped or "its time is up"
            raise Diverged(f"The run ends ({why}) before the checkpoint. Choose an earlier one.")
        if not stopped:
            self._changes.check_patches(self._plan.target)
        return stopped

    def _out_of_turn(self) -> list[Cue]:
        """The cues of the requests that came too early."""
        unreleased = [cue for cue in self._held if not cue.is_released]
        return [cue for cue in unreleased if not self._is_past_the_point(cue)]

    def _arrives_at(self) -> datetime | None:
        """When the next point is reached, once all that the parent did before it has been done again."""
        if not self._is_past_the_point(self._tape.next_required()):
            return None
        point = self._points[0]
        if self._is_past_the_point(self._tape.next_but_checkpoints()):
            return point.at
        return point.at + _JITTER

    def _arrive(self) -> None:
        try:
            self._changes.apply(self._points.popleft())
        except BadFiles as bad_files:
            self._refuse(bad_files)
        self.take_up_new_deadline()
        self._release_next()

    def _unstall(self) -> None:
        """The agent is quiet, and yet the request whose turn it is has not come."""
        self._stalls_at = None
        if not self._points:
            # The world may no longer be the parent's, so its recorded answers will not do.
            self._let_go()
            return
        cue = min(self._out_of_turn(), key=lambda cue: cue.seq, default=None)
        if cue:
            cue.release(in_turn=not cue.is_call)

    def _upcoming(self) -> Cue | None:
        cue = self._tape.next_required()
        if cue and cue.is_released:
            return cue
        return self._tape.next_but_checkpoints()


def _follows_a_sleep(event: Event) -> bool:
    if isinstance(event, WakeEvent):
        return event.data["reason"] == "timer"
    return isinstance(event, CheckpointEvent)
