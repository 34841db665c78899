"""Answers the agent's model calls: from the record, from the real model, or from the script."""

import asyncio
from collections.abc import Awaitable
from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING, Any

from minutehand.checks.phrases import quoted
from minutehand.engine.session import Stage
from minutehand.model.events import Event
from minutehand.model.verdict import Gap
from minutehand.model.wire import Answer, Relay, Request, Response

if TYPE_CHECKING:
    from minutehand.llm.calls import ModelCall
    from minutehand.llm.script import Script

_ENDINGS = ("/chat/completions", "/responses", "/messages", "enerateContent")
VENDORS = {
    "api.openai.com": "openai",
    "api.anthropic.com": "anthropic",
    "generativelanguage.googleapis.com": "gemini",
}
_UNDECLARED = (
    "The agent called a model ({model} at {host}), and nothing says who should answer. Add one line to the agent file "
    "(`--agent agent.yaml`): `model: real` to pass its calls through, or `model: {{script: [{{say: OK}}]}}` to "
    "answer them offline."
)


class ModelRoute:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._world = stage.world
        self._declared = stage.world.setting.agent.model
        self._real = bool(self._declared and self._declared.kind == "real")
        self._waiting: dict[int, asyncio.Event] = {}
        stage.gateway.routes.append(self._route)
        stage.world.agenda.on("model_answer", self._answer_due)

    def _route(self, request: Request) -> Awaitable[Answer] | None:
        if request.method == "POST" and request.path.endswith(_ENDINGS):
            from minutehand.llm.calls import ModelCall

            call = ModelCall.recognise(request)
            if call:
                return self._answer(call)
        is_ours = request.host in VENDORS and not self._world.setting.agent.outbound_for(request)
        if not is_ours:
            return None
        return self._other(request)

    async def _answer(self, call: "ModelCall") -> Answer:
        models = self._world.models
        for patch in models.patches:
            call = patch(call)
        with self._stage.acting():
            replayed = models.replay(call, "agent")
            if replayed:
                response = replayed[0].response
                event = replayed[1]
            elif self._real:
                return Relay(
                    call.request, lambda response, error: self._relayed(call, response, error)
                )
            else:
                response, event = self._offline(call)
        takes = event.data.get("takes")
        if takes:
            await self._wait(event, takes)
        return response

    def _relayed(self, call: "ModelCall", response: Response | None, error: str | None) -> None:
        with self._stage.acting():
            self._world.models.enter(call, response, "agent", error=error)

    def _offline(self, call: "ModelCall") -> tuple[Response, Event]:
        world = self._world
        declared = self._declared
        if not declared:
            return self._unanswered(
                call, _UNDECLARED.format(model=call.model, host=call.request.host), "model"
            )
        prompt = call.prompt
        if not prompt:
            message = f"The agent's call to {call.model} is not in the `{call.format}` format, so no script can match."
            return self._unanswered(call, message, world.setting.agent_source.cite("model"))
        place = self._script.choose(prompt)
        if place is None:
            if prompt.turns:
                last = f"ends with {quoted(prompt.turns[-1].text, 200)}"
            else:
                last = "is empty"
            if prompt.forced:
                forced = f", and forces `{prompt.forced}`"
            else:
                forced = ""
            message = (
                f"No entry of the script matches a model call. Its prompt {last}{forced}. "
                "Add an entry for it, or a last one with no `when`."
            )
            return self._unanswered(
                call, message, world.setting.agent_source.cite("model", "script")
            )
        response = call.answer(
            self._script.reply(place, prompt, call.model, world.now, world.models.entered)
        )
        takes = declared.script[place].takes or declared.takes
        seconds = takes.nominal.total_seconds() if takes else 0
        return response, world.models.enter(
            call, response, "agent", script_entry=place, takes=seconds
        )

    def _unanswered(self, call: "ModelCall", message: str, held_to: str) -> tuple[Response, Event]:
        """Whatever the agent did next would follow from an error that we made up, so the run ends here."""
        from minutehand.llm.calls import refusal

        event = self._world.models.enter(
            call, response := refusal(message), "agent", unanswered=True
        )
        self._world.note(Gap.MODEL_UNANSWERED, message, held_to, (event.seq,))
        self._stage.stop("model_unanswered")
        return response, event

    async def _other(self, request: Request) -> Answer:
        """Embeddings, files, the list of models and so on, at a vendor's own host."""
        from minutehand.llm.calls import refusal

        provider = VENDORS[request.host]

        def enter(response: Response | None, **details: Any) -> None:
            with self._stage.acting():
                self._world.enter_call(request, response, provider=provider, **details)

        if self._real:
            return Relay(
                request,
                lambda response, error: enter(response, fidelity="pass_through", error=error),
            )
        gap = "A script answers only calls that generate text. `model: real` passes the others through."
        response = refusal(gap)
        enter(response, fidelity="unmodelled", gaps=[gap])
        return response

    async def _wait(self, event: Event, seconds: float) -> None:
        agenda = self._world.agenda
        key = f"model/{event.seq}"
        due = self._waiting[event.seq] = asyncio.Event()
        agenda.book(key, event.at + timedelta(seconds=seconds), "model_answer", {"call": event.seq})
        self._stage.settle()
        try:
            await due.wait()
        finally:
            del self._waiting[event.seq]
            agenda.cancel(key)
        with self._stage.acting():
            pass

    def _answer_due(self, booked: dict[str, Any]) -> None:
        due = self._waiting.get(booked["call"])
        if due:
            self._stage.woken_by = ("model", booked["call"])
            due.set()

    @cached_property
    def _script(self) -> "Script":
        from minutehand.llm.script import Script

        return Script(
            self._declared.script if self._declared else (), self._world.setting.scenario.seed
        )
