"""What a person knows at a moment."""

import re
from datetime import datetime

from minutehand.files.scenario.people import Fact, Person
from minutehand.files.setting import Steps
from minutehand.history.asks import Touch
from minutehand.history.history import History
from minutehand.history.topics import facts_asked_for, topic_of, values_of


def facts_at(history: History, person: Person, at: datetime) -> dict[Fact, Steps]:
    """Each with its place in the person's entry. A delegate also knows what those whom they stand in for know."""
    scenario = history.setting.scenario
    absent = (
        scenario.cast[key]
        for key in scenario.stands_in_for.get(person.key, ())
        if any(
            leave.delegate == person.key and leaves <= at
            for leave, (leaves, _) in history.leave(key)
        )
    )
    borrowed: dict[Fact, Steps] = {
        fact: () for other in absent for fact in _own(history, other, at)
    }
    return borrowed | _own(history, person, at)


def _own(history: History, person: Person, at: datetime) -> dict[Fact, Steps]:
    known: dict[Fact, Steps] = {fact: ("facts", place) for place, fact in enumerate(person.facts)}
    for place, change in sorted(
        enumerate(person.fact_changes), key=lambda one: one[1].after.nominal
    ):
        if history.setting.scenario.moment(change.after) <= at:
            outdated = [_replaced_by(new, list(known)) for new in change.facts]
            known = {fact: steps for fact, steps in known.items() if fact not in outdated}
            known |= dict.fromkeys(change.facts, ("fact_changes", place))
    return known


def _replaced_by(new: Fact, facts: list[Fact]) -> Fact | None:
    """The fact on the same topic."""
    shared = {fact: len(topic_of(fact) & topic_of(new)) for fact in facts}
    nearest = max(facts, key=shared.__getitem__, default=None)
    if nearest and 2 * shared[nearest] > min(len(topic_of(nearest)), len(topic_of(new))):
        return nearest
    return None


def asked_for(touch: Touch, facts: list[Fact]) -> list[Fact]:
    """A request that names nothing, such as "Any news?" out of the blue, gets all that the person knows."""
    if not touch.ask.known and not touch.ask.words.values:
        return facts
    named = (facts_asked_for(one.text, facts) for one in (touch, *touch.ask.touches[:3]))
    return next(filter(None, named), [])


def misremembered(person: Person, fact: Fact) -> Fact | None:
    """The stale fact on its topic, or else the fact with the last digit of each value changed."""
    stale = _replaced_by(fact, list(person.stale_facts))
    if stale:
        return stale
    # In one pass and longest first, since one value may stand inside another.
    values = sorted(values_of(fact), key=lambda value: (-len(value), value))
    spellings = (re.sub(r"(?<=\d)(?=\d)", ",?", re.escape(value)) for value in values)
    text = re.sub("|".join(spellings), _a_digit_out, fact.text, flags=re.IGNORECASE)
    if text != fact.text:
        return Fact.model_construct(text=text, about=fact.about)
    return None


def _a_digit_out(value: re.Match[str]) -> str:
    return re.sub(r"\d(?=\D*$)", lambda digit: str((int(digit[0]) + 3) % 10), value[0])
