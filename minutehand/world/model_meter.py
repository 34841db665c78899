"""Counts the calls that reach a real model, and their tokens."""

import math

from minutehand.model.report import ModelUse


class ModelMeter:
    """It may outlast a record: a run that is played again exactly goes on with the same meter."""

    def __init__(self, cap: float = math.inf, total: "ModelMeter | None" = None) -> None:
        """All that is counted here is also counted in `total`."""
        self.cap = cap
        self.use = ModelUse()
        self._total = total

    @property
    def is_spent(self) -> bool:
        return self.use.calls >= self.cap

    def add(self, use: ModelUse) -> None:
        self.use += use
        if self._total:
            self._total.add(use)
