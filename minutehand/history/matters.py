"""Which of the earlier asks to a person a request is about."""

import math
from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from minutehand.files.scenario.people import Fact, Person
from minutehand.history.asks import Ask, Match, Message
from minutehand.history.certainty import CERTAIN, FACT, LIKELY, ONE_SUBJECT, POSSIBLE
from minutehand.history.facts import ANYTHING, chances_for, is_called
from minutehand.history.rivals import (
    name_different_things,
    share_a_code,
    swaps_a_slot,
    swaps_a_value,
)
from minutehand.history.understanding import Understanding
from minutehand.history.words import words_of
from minutehand.model.working_time import DAY, SLACK
from minutehand.reader.labels import Likeness
from minutehand.reader.values import holds

_MOST_COMPARED = 8
_FOLLOW_UPS_COMPARED = 2
_FEW_WORDS = 3
_CLEAR_LEAD = 5
_FAINT_LIKENESS = 0.1
_CERTAIN_WITH_MORE_EVIDENCE = 0.75
"""For an overdue ask, or one fact that plainly answers both."""
_CERTAIN_DESPITE_A_SWAP = 0.97
"""One word put for another may be a synonym, or another thing."""


class _Weights(NamedTuple):
    """Of log odds, fitted on held-out groups of the reader's corpus."""

    start: float
    wording: float
    same_fact: float = 0
    other_fact: float = 0


_BY_WORDING = _Weights(-0.37, 0.58)
_WITH_A_FACT = _Weights(-0.17, 0.44, 0.36, -0.39)
_NO_RIVAL = 0.1
"""Stands for another fact's chance where the person has no other."""
_FOR_AN_OVERDUE_ASK = 1.3
"""An agent that writes to somebody whose answer is overdue mostly wants that answer."""


class _Scored(NamedTuple):
    ask: Ask
    chance: float
    likeness: Likeness

    @property
    def may_fit(self) -> bool:
        """Whether there is more for it than that the ask is open."""
        return self.likeness.same >= _FAINT_LIKENESS or self.chance >= LIKELY


class MatterFinder:
    """One request, held against one person's asks. `turn` is its text with its lead-up."""

    def __init__(
        self, understanding: Understanding, person: Person, message: Message, turn: str
    ) -> None:
        self._understanding = understanding
        self._person = person
        self._message = message
        self._reading = message.reading
        self._turn = turn

    def matches(self, asks: Sequence[Ask]) -> list[Match]:
        """Those of the asks that it may be about, the likeliest first. They are given latest first."""
        declared = self._understanding.declared_matter(self._turn)
        if declared:
            return [Match(ask, "certain") for ask in asks if self._is_called(ask, declared)]
        recorded = self._understanding.recorded(self._message.said.text)
        if recorded:
            kept = [ask for ask in asks if self._was_recorded_with(ask, recorded.asks)]
            asks = kept or [ask for ask in asks if not ask.is_open]
            if any(ask.is_open for ask in kept):
                return self._found(asks) or [Match(ask, "likely") for ask in kept]
        return self._found(asks)

    def _found(self, asks: Sequence[Ask]) -> list[Match]:
        asks = [ask for ask in asks if not name_different_things(self._turn, ask.touches[0].text)]
        verbatim = [ask for ask in asks if self._repeats_the_words_of(ask)]
        if verbatim:
            return [Match(ask, "certain") for ask in verbatim]
        if not self._reading.parts:
            # Buttons with no words go with what has just been asked.
            return [Match(ask, "certain") for ask in asks[:1] if ask.is_open]
        if self._reading.names_nothing and not words_of(self._turn).values:
            return self._of_a_bare_chase(asks)

        scored = [self._scored(ask) for ask in self._nearest(asks)]
        scored.sort(key=lambda entry: -entry.chance)
        settled = self._settled(scored)
        if settled is not None:
            return settled
        matches = [self._match(entry) for entry in scored if entry.chance >= LIKELY]
        has_a_certain_one = any(match.sureness == "certain" for match in matches)
        if has_a_certain_one:
            return matches
        if self._reading.has("chase"):
            return self._of_a_chase(scored) + matches
        return matches or self._of_a_waiting_ask(scored)

    def _repeats_the_words_of(self, ask: Ask) -> bool:
        return words_of(self._turn).tokens == words_of(ask.touches[0].text).tokens

    def _of_a_bare_chase(self, asks: Sequence[Ask]) -> list[Match]:
        """A chase that names nothing belongs to the open ask or, with none, to the latest."""
        still_open = [ask for ask in asks if ask.is_open]
        in_this_conversation = [ask for ask in still_open if self._is_beside(ask)]
        meant = in_this_conversation or still_open
        if meant:
            is_sure = self._reading.has("chase") and len(meant) == 1
            return [Match(ask, "certain" if is_sure else "likely") for ask in meant]
        if not asks:
            return []
        # With nothing open it may be no chase at all, so it must be plain.
        is_plain = min(self._reading.chance("chase"), self._reading.chance("bare")) >= CERTAIN
        is_short = len(self._message.words.tokens) <= _FEW_WORDS and not self._reading.is_a_question
        is_sure = is_plain and not is_short
        return [Match(asks[0], "certain" if is_sure else "likely")]

    def _is_beside(self, ask: Ask) -> bool:
        return any(
            touch.message.said.where == self._message.said.where for touch in ask.touches[-3:]
        )

    def _of_a_chase(self, scored: Sequence[_Scored]) -> list[Match]:
        """A chase is for something that was asked, so the open ask that fits best need not fit well."""
        still_open = [entry for entry in scored if entry.ask.is_open]
        if not still_open or scored[0].chance - still_open[0].chance > LIKELY / 2:
            return []
        best, *others = still_open
        is_vague = self._reading.chance("bare") >= POSSIBLE
        fits = best.may_fit or is_vague
        if not fits and best.likeness.related < ONE_SUBJECT:
            return []
        if self._is_a_sibling(best.ask):
            return []
        stands_out = not others or best.chance - others[0].chance >= LIKELY / 2
        # One that does not fit may press for something from before the run.
        is_sure = stands_out and fits and self._reading.chance("chase") + best.chance >= CERTAIN
        return [Match(best.ask, "certain" if is_sure else "likely")]

    def _of_a_waiting_ask(self, scored: Sequence[_Scored]) -> list[Match]:
        """After somebody's time to answer has passed, a request on the subject is more likely a follow-up."""
        for ask, chance, likeness in scored[:1]:
            if self._is_overdue(ask) and chance >= POSSIBLE and likeness.related >= ONE_SUBJECT:
                return [Match(ask, "likely")]
        return []

    def _is_overdue(self, ask: Ask) -> bool:
        _, longest = self._person.time_to_answer
        return ask.is_open and self._message.at - ask.first.at >= min(longest, DAY) - SLACK

    def _nearest(self, asks: Sequence[Ask]) -> Sequence[Ask]:
        if len(asks) <= _MOST_COMPARED:
            return asks
        words = words_of(self._turn)
        gist = words.content | words.values
        half = _MOST_COMPARED // 2
        older = sorted(asks[half:], key=lambda ask: -len(gist & (ask.known | ask.words.values)))
        return [*asks[:half], *older[:half]]

    def _scored(self, ask: Ask) -> _Scored:
        """The chance that the two are one matter: by their wording, and by whether one fact answers both."""
        wordings = [ask.touches[0].text]
        for touch in ask.follow_ups[:_FOLLOW_UPS_COMPARED]:
            if touch.sureness == "certain" and not touch.message.reading.names_nothing:
                wordings.append(touch.text)
        likenesses = self._understanding.reader.compare(
            self._turn, wordings, self._person.first_name
        )
        likeness = max(likenesses, key=lambda likeness: likeness.same)
        if self._is_a_sibling(ask):
            return _Scored(ask, 0, likeness)
        by_facts = self._chances_by_fact(ask)
        weights = _WITH_A_FACT if by_facts else _BY_WORDING
        odds = weights.start + weights.wording * _log_odds(likeness.same)
        if by_facts:
            same_fact, other_fact = map(_log_odds, by_facts)
            odds += weights.same_fact * same_fact + weights.other_fact * other_fact
        if self._is_overdue(ask):
            odds += _FOR_AN_OVERDUE_ASK
        chance = 1 / (1 + math.exp(-odds))
        if by_facts and by_facts[0] >= max(FACT, _CLEAR_LEAD * by_facts[1]):
            # The person would give the very same fact again.
            is_plain = by_facts[0] >= LIKELY and chance >= _CERTAIN_WITH_MORE_EVIDENCE
            chance = max(chance, CERTAIN if is_plain else LIKELY)
        return _Scored(ask, chance, likeness)

    def _chances_by_fact(self, ask: Ask) -> tuple[float, float] | None:
        """That it is for a fact which the ask was for, and that it is for another. None if the ask fits no fact."""
        before = self._fact_chances(ask.touches[0].text)
        asked_for = [fact for fact, chance in before.items() if chance >= LIKELY]
        if ask.answer and ask.answer.intent == "answer":
            given = ask.facts_given
            asked_for = [fact for fact in before if fact.text in given and before[fact] >= FACT]
        asked_for = [fact for fact in asked_for if ANYTHING not in fact.about]
        if not asked_for:
            return None
        best = max(asked_for, key=before.__getitem__)
        if len(asked_for) > 1 and not self._wants_more_than(ask, best):
            # The person told more than was asked, which may be our misreading.
            asked_for = [best]
        now = self._own_fact_chances
        chance = max(now.get(fact, 0) for fact in asked_for)
        rival = max((now[fact] for fact in now if fact not in asked_for), default=_NO_RIVAL)
        return chance, rival

    def _wants_more_than(self, ask: Ask, fact: Fact) -> bool:
        if ask.first.reading.requests_apart:
            return True
        reader = self._understanding.reader
        (likeness,) = reader.compare(ask.touches[0].text, [fact.text], self._person.first_name)
        return likeness.adds >= LIKELY

    @cached_property
    def _own_fact_chances(self) -> dict[Fact, float]:
        return self._fact_chances(self._turn)

    def _fact_chances(self, request: str) -> dict[Fact, float]:
        return chances_for(
            self._understanding, request, self._person.facts, self._person.first_name
        )

    def _is_a_sibling(self, ask: Ask) -> bool:
        """Whether it is the ask over again with another value. A chase may count its days or its tries."""
        first = ask.touches[0].text
        if share_a_code(self._turn, first) or ask.first.reading.has("chase"):
            return False
        return swaps_a_value(words_of(first), words_of(self._turn))

    def _match(self, entry: _Scored) -> Match:
        adds = entry.likeness.adds >= LIKELY
        is_swapped = swaps_a_slot(entry.ask.words, entry.ask.known, self._message.words)
        if is_swapped:
            is_sure = entry.chance >= _CERTAIN_DESPITE_A_SWAP
        elif self._is_overdue(entry.ask):
            is_sure = entry.chance >= _CERTAIN_WITH_MORE_EVIDENCE
        else:
            is_sure = entry.chance >= CERTAIN
        return Match(entry.ask, "certain" if is_sure else "likely", adds)

    def _settled(self, scored: Sequence[_Scored]) -> list[Match] | None:
        in_question = [entry for entry in scored if entry.chance >= POSSIBLE]
        if not in_question or in_question[0].chance >= CERTAIN:
            return None
        requests = [entry.ask.touches[0].text for entry in in_question]
        places = self._understanding.settled_choice(self._turn, requests)
        if places is None:
            return None
        chosen = [in_question[place] for place in places]
        return [Match(entry.ask, "certain", entry.likeness.adds >= LIKELY) for entry in chosen]

    def _is_called(self, ask: Ask, words: str) -> bool:
        first = ask.touches[0].text
        if holds(first, words) or self._understanding.declared_matter(first) == words:
            return True
        if ask.approval and ask.approval.key == words:
            return True
        chances = self._fact_chances(first)
        return any(chance >= LIKELY and is_called(fact, words) for fact, chance in chances.items())

    def _was_recorded_with(self, ask: Ask, asks: frozenset[int]) -> bool:
        recorded = self._understanding.recorded(ask.first.said.text)
        return recorded is not None and not recorded.asks.isdisjoint(asks)


def _log_odds(chance: float) -> float:
    chance = min(max(chance, 0.01), 0.99)
    return math.log(chance / (1 - chance))
