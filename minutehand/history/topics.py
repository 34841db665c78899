"""Whether two texts are about the same matter, and which of a person's facts a text asks for.

Similarity of wording cannot tell a rewording from a different question, so these rules look for structure.
"""

from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Literal

from minutehand.files.scenario.people import Fact
from minutehand.history.text import Words, holds, read, stems

type Sureness = Literal["certain", "likely"]
"""Only what is certain can fail a run."""

ANYTHING = "*"
"""A fact about this answers any request that names no other."""
_COMPARED_TOKENS = 120


def topic_of(fact: Fact) -> frozenset[str]:
    if fact.about:
        named = read(" ".join(fact.about)).content
    else:
        named = frozenset()
    return named or read(fact.text).content - read(fact.value or "").content


def values_of(fact: Fact) -> frozenset[str]:
    if fact.value:
        return frozenset([fact.value])
    return frozenset(v for v in read(fact.text).values if v[0] != "#")


def facts_asked_for(text: str, facts: Iterable[Fact]) -> list[Fact]:
    """The facts that the text names. One that it names only by words which another has too is left out."""
    words = read(text)
    matches: list[tuple[Fact, frozenset[str]]] = []
    facts = list(facts)
    for fact in facts:
        own = read(fact.text)
        shared = (own.content | topic_of(fact)) & words.content | own.values & words.values
        if (
            fact.about
            and ANYTHING not in fact.about
            and not any(names(text, phrase) for phrase in fact.about)
            and len(shared) < 2
        ):
            continue
        matches.append(
            (
                fact,
                shared
                | {phrase for phrase in fact.about if phrase != ANYTHING and holds(text, phrase)},
            )
        )
    named = [
        fact
        for fact, shared in matches
        if shared and not any(shared < other for _, other in matches)
    ]
    return named or [fact for fact in facts if ANYTHING in fact.about]


def names(text: str, phrase: str) -> bool:
    return holds(text, phrase) or frozenset() < read(phrase).content <= read(text).content


def same_matter(earlier: Words, known: frozenset[str], now: Words) -> Sureness | None:
    """Whether a request is for what an earlier one asked. `known` is all the content that belongs to that ask."""
    if now.tokens == earlier.tokens:
        return "certain"
    if (now.values and earlier.values and not now.values & earlier.values) or swaps_a_slot(
        earlier, known, now
    ):
        return None
    other_one = now.which - earlier.which
    if other_one and earlier.which - now.which and not now.chases:
        return None
    if not now.content and not now.values:
        return "certain" if now.chases else "likely"
    shared = now.content & known | now.values & earlier.values
    if not shared:
        return None
    other_question = bool(now.question and earlier.question and now.question != earlier.question)
    nothing_new = (now.asked or now.content) <= known and now.values <= earlier.values
    if now.chases:
        covers = frozenset() < earlier.asked <= now.content or bool(now.values & earlier.values)
        if (nothing_new or covers) and not other_question:
            return "certain"
        return "likely"
    if other_question:
        return None
    if nothing_new and not other_one:
        if len(shared) > 1 or earlier.asked <= now.content:
            return "certain"
        return "likely"
    if 2 * len(shared) >= len(now.asked or now.content):
        return "likely"
    return None


def swaps_a_slot(earlier: Words, known: frozenset[str], now: Words) -> bool:
    """Whether one is the other with a subject exchanged: "the report for Berlin" and "the report for Paris"."""
    if not (now.content - known and earlier.content - now.content):
        return False
    old = earlier.tokens[:_COMPARED_TOKENS]
    new = now.tokens[:_COMPARED_TOKENS]
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    kept = sum(end - start for how, start, end, _, _ in steps if how == "equal")
    swapped = any(
        how == "replace" and stems(old[start:end]) - now.content and stems(new[first:last]) - known
        for how, start, end, first, last in steps
    )
    return swapped and 2 * kept >= max(len(old), len(new))
