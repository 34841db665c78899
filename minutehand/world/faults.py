"""Decides which of the agent's calls meet a fault, or are its last before a restart."""

from collections.abc import Callable

from minutehand.files.scenario.faults import Fault, NthCall
from minutehand.files.scenario.scenario import Scenario
from minutehand.model.state import State

SPACE = "faults"
LOST = ("lost_response", "killed")
"""The call takes effect, and its response never arrives."""


class Faults:
    def __init__(self, scenario: Scenario, state: State) -> None:
        self._state = state
        self._rules: dict[str, tuple[NthCall, str, int]] = {}
        for place, restart in enumerate(scenario.restarts):
            if restart.after_call:
                self._rules[f"restarts/{place}"] = (restart.after_call, "killed", 1)
        for place, fault in enumerate(scenario.faults):
            self.inject(fault, f"faults/{place}")

    def inject(self, fault: Fault, name: str | None = None) -> None:
        """Its `nth` counts from now."""
        self._rules[name or f"injected/{len(self._rules)}"] = (fault, fault.fault, fault.times)

    def meet(self, provider: str, operation_of: Callable[[], str | None]) -> tuple[str, str] | None:
        """Count a call. Gives the fault that it meets, and the declaration's place, such as `faults/0`."""
        met: list[tuple[str, str]] = []
        operation = operation_of() if self._rules else None
        for name, (call, fault, times) in self._rules.items():
            count = (self._state.get(SPACE, name) or {"calls": 0})["calls"] + 1
            if count < call.nth + times and call.matches(provider, operation):
                self._state.put(SPACE, name, {"calls": count})
                met += [(fault, name)] * (count >= call.nth)
        if not met:
            return None
        return met[0]
