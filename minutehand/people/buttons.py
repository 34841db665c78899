"""Which button says yes to a question, and which says no."""

from collections.abc import Sequence
from typing import NamedTuple

from minutehand.history.certainty import CERTAIN, POSSIBLE
from minutehand.reader.reader import MessageReader
from minutehand.reader.values import holds, plain

_CLEAR_LEAD = 0.25
_ANY_PROPOSAL = "May I go ahead with this?"


class Button(NamedTuple):
    label: str
    is_sure: bool = True


def button_for(
    reader: MessageReader, buttons: Sequence[str], question: str, *, yes: bool
) -> Button | None:
    """The button that says yes, or no, to a question."""
    if not buttons:
        return None
    meanings = {label: reader.compare(label, [question or _ANY_PROPOSAL])[0] for label in buttons}
    # Of two buttons that oppose each other, the one that is less of a yes is the no.
    leanings = {}
    for label, meaning in meanings.items():
        leaning = meaning.agrees - meaning.refuses
        leanings[label] = (leaning if yes else -leaning) - meaning.defers
    best, *others = sorted(leanings, key=lambda label: -leanings[label])
    chance = meanings[best].agrees if yes else meanings[best].refuses
    lead = leanings[best] - (leanings[others[0]] if others else 0)
    if not yes and (chance < POSSIBLE or meanings[best].defers > chance):
        return None
    return Button(best, is_sure=chance >= POSSIBLE and lead >= _CLEAR_LEAD)


def button_named(
    reader: MessageReader, buttons: Sequence[str], question: str, name: str
) -> Button | None:
    """The button with this name, or else the one that means the same yes or no."""
    named = [label for label in buttons if holds(label, name)]
    if named:
        return Button(min(named, key=lambda label: (plain(label) != plain(name), len(label))))
    (meaning,) = reader.compare(name, [_ANY_PROPOSAL])
    if max(meaning.agrees, meaning.refuses) < CERTAIN:
        return None
    return button_for(reader, buttons, question, yes=meaning.agrees > meaning.refuses)
