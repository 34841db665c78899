"""Counts the calls of one job that reach a real model, and stops it before one too many."""

from typing import TYPE_CHECKING

from minutehand.engine.models import Answered, Side
from minutehand.model.verdict import Gap
from minutehand.record.reader import Reader

if TYPE_CHECKING:
    from minutehand.engine.stage import Stage
    from minutehand.llm.calls import ModelCall


class Budget:
    """A job may be played twice, the second time exactly, and keeps one record. So the count is kept here."""

    def __init__(self, most: int, earlier: Reader | None) -> None:
        self.spent = 0
        self._most, self._earlier = most, earlier

    def attach(self, stage: "Stage") -> None:
        models = stage.world.models
        self._stage, self._records = stage, [models.recorded]
        if self._earlier:
            from minutehand.engine.playback.answers import reuse_answers

            reuse_answers(stage, self._earlier)
            self._records.append(models.recorded)
        models.recorded = self

    def answer(self, call: "ModelCall", side: Side) -> Answered | None:
        from minutehand.llm.calls import refusal

        world = self._stage.world
        for record in filter(None, self._records):
            if answered := record.answer(call, side):
                return answered
        if side == "agent" and not (world.setting.agent.model and world.setting.agent.model.kind == "real"):
            return None
        if self.spent < self._most:
            self.spent += 1
            return None
        message = "The budget of model calls is spent."
        if not self._stage.over.is_set():
            world.note(Gap.BUDGET, message, "--model-budget")
            self._stage.stop("budget")
        return Answered(refusal(message))
