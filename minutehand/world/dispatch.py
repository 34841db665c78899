"""Puts pushes on the agenda, and makes pushes and bookings late, double or lost as the scenario's `dispatch` says."""

from datetime import timedelta

from minutehand.files.scenario.faults import Dispatch
from minutehand.model.acts import AGENT, Said
from minutehand.model.outcome import Outcome
from minutehand.model.pushes import Push
from minutehand.model.state import State
from minutehand.world.agenda import Agenda
from minutehand.world.journal import Journal

_COUNTS = "dispatch"


class Dispatcher:
    def __init__(
        self, rules: tuple[Dispatch, ...], state: State, agenda: Agenda, journal: Journal
    ) -> None:
        self.rules = rules
        self._state = state
        self._agenda = agenda
        self._journal = journal

    def send(self, provider: str, outcome: Outcome, cause: int | None) -> None:
        """The pushes of one outcome tell of one occasion, so they meet one fate."""
        if _is_a_wake(outcome, cause):
            rule = self.rule_for("pushed", provider, cause)
        else:
            rule = None
        for wait in _waits(rule):
            for push in outcome.pushes:
                self.book(provider, push, cause, wait)

    def book(
        self, provider: str, push: Push, cause: int | None, wait: timedelta = timedelta()
    ) -> None:
        key = f"push/{self._count('pushes')}"
        parcel = {
            "key": key,
            "provider": push.provider or provider,
            "push": push.as_data(),
            "cause": cause,
        }
        self._agenda.book(
            key, self._journal.now + wait + timedelta(seconds=push.delay), "push", parcel
        )

    def rule_for(self, wakes: str, provider: str, cause: int | None) -> Dispatch | None:
        """Count one more wake, and give the first rule that it meets."""
        met = [
            (place, rule)
            for place, rule in enumerate(self.rules)
            if rule.wakes == wakes
            and rule.provider in (None, provider)
            and rule.nth in (None, self._count(place))
        ]
        if not met:
            return None
        place, rule = met[0]
        data = {
            "provider": provider,
            "wakes": wakes,
            "fault": rule.fault,
            "by": str(rule.by),
            "rule": place,
        }
        self._journal.add("dispatch", data, cause=cause)
        return rule

    def count_anew(self) -> None:
        for place in range(len(self.rules)):
            self._state.delete(_COUNTS, str(place))

    def _count(self, name: object) -> int:
        n = (self._state.get(_COUNTS, str(name)) or {"n": 0})["n"] + 1
        self._state.put(_COUNTS, str(name), {"n": n})
        return n


def _waits(rule: Dispatch | None) -> list[timedelta]:
    """How long after its time each delivery comes."""
    if not rule:
        return [timedelta()]
    return {"late": [rule.by.nominal], "twice": [timedelta(), rule.by.nominal], "dropped": []}[
        rule.fault
    ]


def _is_a_wake(outcome: Outcome, cause: int | None) -> bool:
    """Not a check at the start, a retry, or the echo of what the agent did itself."""
    echo = outcome.response or any(
        isinstance(act, Said) and act.by == AGENT for act in outcome.acts
    )
    return cause is not None and not echo and outcome.pushes[0].attempt == 1
