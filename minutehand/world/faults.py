"""Decides which of the agent's calls meet a fault, or are its last before a restart."""

from dataclasses import dataclass

from minutehand.files.scenario.faults import Fault, NthCall
from minutehand.world.context import Context

SPACE = "faults"
KILLED = "killed"


@dataclass(frozen=True)
class MetFault:
    name: str
    """A scenario's `fault`, or `killed`."""
    declared_at: str
    """Such as `faults/0`."""

    @property
    def loses_the_response(self) -> bool:
        """Whether the call takes effect, and its response never arrives."""
        return self.name in ("lost_response", KILLED)


@dataclass(frozen=True)
class _Rule:
    call: NthCall
    fault: str
    times: int


class Faults:
    """Counts calls against the scenario's `faults` and `restarts`. The counts are rows, so a fork keeps them."""

    def __init__(self, context: Context) -> None:
        self._state = context.state
        self._rules: dict[str, _Rule] = {}
        scenario = context.setting.scenario
        for place, restart in enumerate(scenario.restarts):
            if restart.after_call:
                self._rules[f"restarts/{place}"] = _Rule(restart.after_call, KILLED, times=1)
        for place, fault in enumerate(scenario.faults):
            self._rules[f"faults/{place}"] = _Rule(fault, fault.fault, fault.times)

    @property
    def any_declared(self) -> bool:
        return bool(self._rules)

    def inject(self, fault: Fault) -> None:
        """Add a fault to those that the scenario declares. Its `nth` counts from now."""
        self._rules[f"injected/{len(self._rules)}"] = _Rule(fault, fault.fault, fault.times)

    def meet(self, provider: str, operation: str | None) -> MetFault | None:
        """Count a call towards every rule that it matches, and give the first fault that is due."""
        met = None
        for declared_at, rule in self._rules.items():
            counted = self._state.get(SPACE, declared_at)
            count = counted["calls"] + 1 if counted else 1
            is_spent = count >= rule.call.nth + rule.times
            if is_spent or not rule.call.matches(provider, operation):
                continue
            self._state.put(SPACE, declared_at, {"calls": count})
            if count >= rule.call.nth and not met:
                met = MetFault(rule.fault, declared_at)
        return met
