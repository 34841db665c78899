"""The last step of all that is bound for a real server. It caps model calls, and keeps writes from being sent again."""

import asyncio
from typing import TYPE_CHECKING

from minutehand.checks.bystanders import is_bystander
from minutehand.model.report import ModelUse
from minutehand.model.verdict import Gap
from minutehand.model.wire import Answer, Hangup, Relay, Request, Response
from minutehand.router.unknown_host import refusal

if TYPE_CHECKING:
    from minutehand.engine.session import Stage
    from minutehand.replay.real_calls import RealCalls

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")
IF_IT_MAY_BE_SENT = "`--real-writes` lets it through, and the change is then real."
NO_REAL_DATABASE = "Add `--real-writes` if that server may be changed, as a throwaway copy may."
_IF_IT_IS_NEW = (
    "To answer it offline, give its host `kind: acknowledge` or `kind: "
    f"replay` under `outbound`. {IF_IT_MAY_BE_SENT}"
)


class WayOut:
    def __init__(self, stage: "Stage") -> None:
        self.earlier: RealCalls | None = None
        """What real hosts said in another run. It answers the writes that are withheld."""
        self.earlier_models: list[RealCalls] = []
        """These spare the cap, for embeddings and the like."""
        self._stage = stage
        self._world = stage.world
        self._meter = stage.world.models.meter
        self._in_flight = 0
        self._all_answered = asyncio.Event()
        self.count(ModelUse())

    async def pass_on(self, request: Request, relay: Relay) -> Answer:
        """`request` is as the agent sent it. The relay's may be patched, or turned to an emulator."""
        from minutehand.engine.model_traffic import asks_a_model, is_a_vendors

        if self._stage.over.is_set():
            return Hangup()
        is_a_question = asks_a_model(request)
        if is_a_question:
            for record in self.earlier_models:
                response = record.answer(request)
                if response:
                    relay.done(response, None)
                    return response
        if self._stage.options.withholds_writes:
            is_a_write = request.method not in SAFE_METHODS and not is_a_question
            if is_a_write or (self.earlier and self.earlier.carries_a_mark(request)):
                return self._withhold(request, relay, is_a_write)
        if is_a_question or is_a_vendors(request.host):
            return await self._to_a_model(relay)
        return relay

    def count(self, use: ModelUse) -> None:
        self._meter.add(use)
        self._world.record.describe(self._meter.use.as_data())

    def stop_at_the_cap(self) -> str:
        """Gives the cause and the remedy."""
        message = (
            "The cap on calls to a real model is reached, so the next was not "
            "sent. Raise `--max-model-calls`, or have a script answer under `model` in the agent file."
        )
        self._world.note(Gap.BUDGET, message, "--max-model-calls")
        self._stage.stop("budget")
        return message

    def stop_at_a_write(self, message: str) -> None:
        """Whatever the agent did next would follow from an answer that we made up."""
        if not self._stage.over.is_set():
            with self._stage.acting():
                self._world.note(Gap.WRITE_WITHHELD, message, "--real-writes")
                self._stage.stop("write_withheld")

    def _withhold(self, request: Request, relay: Relay, is_a_write: bool) -> Answer:
        if self.earlier:
            response = self.earlier.answer(request)
        else:
            response = None
        if response:
            relay.done(response, None)
            return response
        if is_bystander(request.host):
            return self._refuse_telemetry(request)
        if request.port in (80, 443):
            port = ""
        else:
            port = f":{request.port}"
        call = f"{request.method} {request.host}{port}{request.path[:200]}"
        if not is_a_write:
            cause = "it carries `[redacted]` in place of a secret that a recorded answer held"
            self.stop_at_a_write(
                f"{call} was not sent: {cause}. With `--real-writes` the agent gets a new secret."
            )
        elif self.earlier:
            cause = f"it is a write to a real server, and run {self.earlier.run_id} holds no answer to it"
            self.stop_at_a_write(f"{call} was not sent: {cause}. {_IF_IT_IS_NEW}")
        else:
            self.stop_at_a_write(
                f"{call} was not sent: it is a write to a real server. {_IF_IT_IS_NEW}"
            )
        return Hangup()

    def _refuse_telemetry(self, request: Request) -> Response:
        """An agent does without it, so the run goes on."""
        from minutehand.replay.real_calls import masked

        response = refusal(request)
        with self._stage.acting():
            self._world.enter_call(masked(request, self._world), response, fidelity="refused")
        return response

    async def _to_a_model(self, relay: Relay) -> Answer:
        """A call counts from when it leaves, so that many at once cannot pass the cap together."""
        from minutehand.engine.model_traffic import tokens_of

        if self._meter.is_spent:
            return await self._refuse_a_model_call()

        def done(response: Response | None, error: str | None) -> None:
            self._in_flight -= 1
            if not self._in_flight:
                self._all_answered.set()
            if response:
                self.count(tokens_of(relay.request, response))
            relay.done(response, error)

        self._in_flight += 1
        self._all_answered.clear()
        self.count(ModelUse(calls=1))
        return Relay(relay.request, done)

    async def _refuse_a_model_call(self) -> Answer:
        """Those that have left are paid for, so their answers go into the record before the run stops."""
        from minutehand.llm import calls

        if self._in_flight:
            with self._stage.hold():
                await self._all_answered.wait()
        if self._stage.over.is_set():
            return Hangup()
        with self._stage.acting():
            return calls.refusal(self.stop_at_the_cap())
