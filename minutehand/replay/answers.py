"""A model's answers, taken from a parent's record."""

from collections.abc import Iterable
from itertools import islice
from typing import TYPE_CHECKING

from minutehand.engine.session import Stage
from minutehand.model.verdict import Gap
from minutehand.model.wire import Request, Response
from minutehand.record.reader import Reader
from minutehand.replay.real_calls import RealCalls, was_answered_for_real
from minutehand.replay.responses import Responses
from minutehand.replay.tape import Cue, Wording, contrast
from minutehand.world.model_log import Answered, Side

if TYPE_CHECKING:
    from minutehand.llm.calls import ModelCall

_NEARBY = 64


class Answers:
    """Each is given once, to a call that asks the same, whenever that comes."""

    def __init__(
        self, stage: Stage, cues: Iterable[Cue], responses: Responses, frozen: bool
    ) -> None:
        self.frozen = frozen
        self.chosen: Cue | None = None
        """The recorded call that the request in hand is known to be."""
        self._stage = stage
        self._responses = responses
        self._unused = {cue.seq: cue for cue in cues if _is_a_models(cue)}

    def answer(self, call: "ModelCall", side: Side) -> Answered | None:
        cue = self.take(call.request)
        if cue:
            return Answered(
                self._responses.to(cue) or Response(502), cue.event.data.get("takes") or 0
            )
        if not self.frozen:
            return None
        return Answered(self.freeze(call.request, side))

    def take(self, request: Request) -> Cue | None:
        cue = self.chosen
        self.chosen = None
        if not cue:
            wording = Wording.of(request, self._stage.world.record.redactor)
            same = (cue for cue in islice(self._unused.values(), _NEARBY) if cue.wording == wording)
            cue = next(same, None) or next(
                (cue for cue in self._unused.values() if cue.wording.may_be(wording)), None
            )
        return cue and self._unused.pop(cue.seq, None)

    def keep_until(self, seq: int) -> None:
        self._unused = {cue.seq: cue for cue in self._unused.values() if cue.seq <= seq}

    def freeze(self, request: Request, side: Side = "agent") -> Response:
        """Stop the run at a call that the record lacks."""
        from minutehand.llm.calls import refusal

        world = self._stage.world
        live = Wording.of(request, world.record.redactor).loose
        unused = [
            cue for cue in self._unused.values() if cue.event.data.get("side", "agent") == side
        ]
        near = min(
            unused, key=lambda cue: abs((cue.at - world.now).total_seconds()) // 1, default=None
        )
        if near:
            how = f"The nearest is the parent's #{near.seq}:\n{contrast(near.wording.loose, live)}"
        else:
            if len(live) < 500:
                ends = live
            else:
                ends = f"{live[:200]} … {live[-300:]}"
            how = f"Every recorded answer has been given.\n  now: {ends}"
        message = f"The record has no answer to this model call, and nothing was sent. {how}"
        if not self._stage.over.is_set():
            world.note(Gap.NOT_IN_RECORD, message, "--frozen")
            self._stage.stop("frozen")
        return refusal("This call is not in the record, and the replay is frozen.")


def reuse_answers(stage: Stage, record: Reader) -> None:
    """Answer model calls from another run's record where they ask the same. The rest go their usual way."""
    cues = [Cue(event, record) for event in record.events("model_call")]
    others = [Cue(event, record) for event in record.events("call") if was_answered_for_real(event)]
    if cues or others:
        responses = Responses(record, stage.world.record)
        whole = [cue for cue in cues if not responses.lacks_a_secret(cue)]
        stage.world.models.recorded.append(Answers(stage, whole, responses, frozen=False))
        events = [
            cue.event for cue in others if _is_a_models(cue) and not responses.lacks_a_secret(cue)
        ]
        stage.way_out.earlier_models.append(RealCalls(stage.world, record, events, responses))


def is_for_a_model(request: Request) -> bool:
    from minutehand.engine.model_traffic import reaches_a_model

    return reaches_a_model(request)


def _is_a_models(cue: Cue) -> bool:
    data = cue.event.data
    if cue.event.kind == "model_call":
        return not data.get("unanswered")
    is_real = cue.is_call and data.get("fidelity") in ("pass_through", "forward")
    return is_real and is_for_a_model(cue.request())  # such as embeddings
