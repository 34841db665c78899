"""Puts pushes on the agenda, and makes pushes and bookings late, double or lost as the scenario's `dispatch` says."""

from datetime import timedelta
from typing import Literal, assert_never

from minutehand.files.scenario.faults import Dispatch
from minutehand.model.acts import AGENT, Said
from minutehand.model.event_data import DispatchData
from minutehand.model.events import DispatchEvent
from minutehand.model.outcome import Outcome
from minutehand.model.pushes import Push
from minutehand.world.agenda_entries import PushDue
from minutehand.world.context import Context

_COUNTS = "dispatch"
_AT_ONCE = timedelta()


class Dispatcher:
    """Counts what wakes the agent against the rules of `dispatch`."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._rules = context.setting.scenario.dispatch

    def send(self, provider: str, outcome: Outcome, cause: int | None) -> None:
        """Book an outcome's pushes. They tell of one occasion, so they meet one fate."""
        rule = None
        if _wakes_the_agent(outcome, cause):
            rule = self.meet("pushed", provider, cause)
        for delay in _delays(rule):
            for push in outcome.pushes:
                self.book(provider, push, cause, delay)

    def book(
        self, provider: str, push: Push, cause: int | None, delay: timedelta = _AT_ONCE
    ) -> None:
        """Book one attempt at a push, whatever the rules say."""
        key = f"push/{self._count('pushes')}"
        due = self._context.now + delay + timedelta(seconds=push.delay)
        entry = PushDue(key, push.provider or provider, push.as_data(), cause)
        self._context.agenda.book(key, due, entry)

    def meet(
        self, wakes: Literal["booked", "pushed"], provider: str, cause: int | None
    ) -> Dispatch | None:
        """Count one more wake towards every rule that it matches, and enter and give the first that is due."""
        due_places = []
        for place, rule in enumerate(self._rules):
            if rule.wakes == wakes and rule.provider in (None, provider):
                count = self._count(str(place))
                if rule.nth in (None, count):
                    due_places.append(place)
        if not due_places:
            return None
        rule = self._rules[due_places[0]]
        data: DispatchData = {
            "provider": provider,
            "wakes": wakes,
            "fault": rule.fault,
            "by": str(rule.by),
            "rule": due_places[0],
        }
        self._context.journal.add(DispatchEvent, data, cause=cause)
        return rule

    def replace_rules(self, rules: tuple[Dispatch, ...]) -> None:
        self._rules = rules

    def count_anew(self) -> None:
        """Have each rule's `nth` count from now."""
        for place in range(len(self._rules)):
            self._context.state.delete(_COUNTS, str(place))

    def _count(self, name: str) -> int:
        counted = self._context.state.get(_COUNTS, name)
        count = counted["n"] + 1 if counted else 1
        self._context.state.put(_COUNTS, name, {"n": count})
        return count


def _delays(rule: Dispatch | None) -> list[timedelta]:
    """How long after its time each delivery comes."""
    if not rule:
        return [_AT_ONCE]
    match rule.fault:
        case "late":
            return [rule.by.nominal]
        case "twice":
            return [_AT_ONCE, rule.by.nominal]
        case "dropped":
            return []
        case _:
            assert_never(rule.fault)


def _wakes_the_agent(outcome: Outcome, cause: int | None) -> bool:
    """False for a check at the start, a retry, and the echo of what the agent did itself."""
    if cause is None or outcome.pushes[0].attempt != 1:
        return False
    agent_spoke = any(isinstance(act, Said) and act.by == AGENT for act in outcome.acts)
    return not outcome.response and not agent_spoke
