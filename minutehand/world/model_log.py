"""What all model calls pass through, the agent's and our own: a fork's patches, the recorded answers, the record."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, Protocol

from minutehand.engine.model_meter import ModelMeter
from minutehand.model.acts import AGENT
from minutehand.model.events import Event
from minutehand.model.wire import Response

if TYPE_CHECKING:
    from minutehand.llm.calls import ModelCall
    from minutehand.world.world import World

type Side = Literal["agent", "person", "judge"]


@dataclass(frozen=True, slots=True)
class Answered:
    response: Response
    takes: float = 0
    """Simulated seconds. A `model_call` event holds them under the same name."""


class RecordedAnswers(Protocol):
    def answer(self, call: "ModelCall", side: Side) -> Answered | None:
        """None leaves the call to the real model or the script. To forbid that, stop the stage and give a refusal."""
        ...


class Models:
    def __init__(self, world: "World") -> None:
        self.patches: list[Callable[[ModelCall], ModelCall]] = []
        """Applied to each of the agent's calls before anything else. See `ModelCall.with_text` and `with_model`."""
        self.recorded: list[RecordedAnswers] = []
        self.meter = ModelMeter()
        """Whoever plays the world sets one with a cap, before the stage is made."""
        self.entered = 0
        """How many of the agent's calls are in the record."""
        self._world = world

    def replay(self, call: "ModelCall", side: Side) -> tuple[Answered, Event] | None:
        """The recorded answer, if there is one, entered as this run's."""
        for record in self.recorded:
            answered = record.answer(call, side)
            if answered:
                return answered, self.enter(
                    call, answered.response, side, replayed=True, takes=answered.takes
                )
        return None

    def enter(
        self, call: "ModelCall", response: Response | None, side: Side, **details: Any
    ) -> Event:
        world = self._world
        reply = call.read(response.body if response else b"")
        self.entered += side == AGENT
        data = {
            "side": side,
            "format": call.format,
            "model": call.model,
            "input_tokens": reply.input_tokens,
            "output_tokens": reply.output_tokens,
            "text": reply.text,
            "tool_calls": [one._asdict() for one in reply.calls],
            **world.exchange(call.request, response, shared=True),
        }
        return world.journal.add(
            "model_call", data | details, actor=AGENT if side == AGENT else None
        )
