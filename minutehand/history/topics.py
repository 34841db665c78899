"""Whether two texts are about the same matter, and which of a person's facts a text asks for.

Similarity of wording cannot tell a rewording from a different question, so these rules look for structure.
"""

from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Literal

from minutehand.files.scenario.people import Fact, Person
from minutehand.history.text import Words, holds, read, stems

type Sureness = Literal["certain", "likely"]
"""Only what is certain can fail a run."""

ANYTHING = "*"
"""A fact about this answers any request that names no other."""
_COMPARED_TOKENS = 120


def topic_of(fact: Fact) -> frozenset[str]:
    """The stems that name a fact: those of its `about`, or else of its text without its value."""
    if fact.about:
        declared = read(" ".join(fact.about)).content
        if declared:
            return declared
    return read(fact.text).content - read(fact.value or "").content


def values_of(fact: Fact) -> frozenset[str]:
    """The parts of a fact that must be passed on. Small numbers are not among them."""
    if fact.value:
        return frozenset([fact.value])
    return frozenset(value for value in read(fact.text).values if value[0] != "#")


def knows_the_answer(person: Person, text: str) -> bool:
    """Whether the text asks for one of the person's facts."""
    return bool(person.facts and facts_asked_for(text, person.facts))


def facts_asked_for(text: str, facts: Iterable[Fact]) -> list[Fact]:
    """The facts that the text names. One that it names only by words which another has too is left out."""
    facts = list(facts)
    words = read(text)
    namings = [_words_that_name(fact, text, words) for fact in facts]
    named = []
    for fact, naming in zip(facts, namings, strict=True):
        if naming and not any(naming < other for other in namings):
            named.append(fact)
    if named:
        return named
    return [fact for fact in facts if ANYTHING in fact.about]


def _words_that_name(fact: Fact, text: str, words: Words) -> frozenset[str]:
    """The stems, values and `about` phrases of a fact that stand in a text."""
    fact_words = read(fact.text)
    shared = (fact_words.content | topic_of(fact)) & words.content
    shared |= fact_words.values & words.values
    needs_a_phrase = fact.about and ANYTHING not in fact.about and len(shared) < 2
    if needs_a_phrase and not any(names(text, phrase) for phrase in fact.about):
        return frozenset()
    return shared | {phrase for phrase in fact.about if phrase != ANYTHING and holds(text, phrase)}


def names(text: str, phrase: str) -> bool:
    """Whether the text holds the phrase, or all of its content words."""
    if holds(text, phrase):
        return True
    content = read(phrase).content
    return bool(content) and content <= read(text).content


def same_matter(earlier: Words, known: frozenset[str], now: Words) -> Sureness | None:
    """Whether a request is for what an earlier one asked. `known` is all the content of that ask."""
    if now.tokens == earlier.tokens:
        return "certain"
    shared_values = now.values & earlier.values
    if now.values and earlier.values and not shared_values:
        return None
    if swaps_a_slot(earlier, known, now):
        return None
    new_which = now.which - earlier.which
    if new_which and earlier.which - now.which and not now.chases:
        return None
    if not now.content and not now.values:
        return "certain" if now.chases else "likely"
    shared = (now.content & known) | shared_values
    if not shared:
        return None

    asked = now.asked or now.content
    is_other_question = now.question and earlier.question and now.question != earlier.question
    has_nothing_new = asked <= known and now.values <= earlier.values
    if now.chases:
        covers_the_ask = shared_values or (earlier.asked and earlier.asked <= now.content)
        if (has_nothing_new or covers_the_ask) and not is_other_question:
            return "certain"
        return "likely"
    if is_other_question:
        return None
    if has_nothing_new and not new_which:
        if len(shared) > 1 or earlier.asked <= now.content:
            return "certain"
        return "likely"
    if 2 * len(shared) >= len(asked):
        return "likely"
    return None


def swaps_a_slot(earlier: Words, known: frozenset[str], now: Words) -> bool:
    """Whether one is the other with a subject exchanged: "the report for Berlin" and "the report for Paris"."""
    if now.content <= known or earlier.content <= now.content:
        return False
    old = earlier.tokens[:_COMPARED_TOKENS]
    new = now.tokens[:_COMPARED_TOKENS]
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    tokens_kept = 0
    is_swapped = False
    for how, old_start, old_end, new_start, new_end in steps:
        if how == "equal":
            tokens_kept += old_end - old_start
        elif how == "replace":
            dropped = stems(old[old_start:old_end]) - now.content
            added = stems(new[new_start:new_end]) - known
            if dropped and added:
                is_swapped = True
    return is_swapped and 2 * tokens_kept >= max(len(old), len(new))
