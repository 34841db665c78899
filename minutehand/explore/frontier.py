"""Which nearby world to try next."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from minutehand.explore.variations import MILDER, Variation
from minutehand.model.chance import chance

type Changes = tuple[Variation, ...]

MOST_CHANGES = 3
_MOST_WAITING = 3000
_LIKELIEST = (
    "never_answers",
    "killed_mid_write",
    "restart",
    "push_twice",
    "booking_twice",
    "approval_reject",
)
"""These go first: they open new behaviour, or are the commonest causes of reported failures."""
_AKIN = MILDER | {
    "rate_limited": "server_error",
    "token_expired": "server_error",
    "answer_after_follow_up": "answer_before_follow_up",
    "on_leave": "partial_answer",
    "push_out_of_order": "push_late",
    "booking_out_of_order": "booking_late",
}
"""Each tests much the same in an agent as the kind beside it, and so waits until the unlike kinds have had a turn."""


@dataclass(frozen=True)
class _Candidate:
    changes: Changes
    rank: tuple[int, float]


class Frontier:
    """Each kind comes once before any repeats, then each sort of moment. Kinds that stir the agent come oftener."""

    def __init__(self, seed: int) -> None:
        self.tried: Counter[str] = Counter()
        self._seed = seed
        self._waiting: list[_Candidate] = []
        self._offered: set[frozenset[str]] = set()
        self._aimed: Counter[tuple[str, str]] = Counter()
        self._fruitful: Counter[str] = Counter()
        self._behaviour: set[tuple[str, ...]] = set()

    def learn(
        self,
        changes: Changes,
        behaviour: frozenset[tuple[str, ...]],
        variations: Iterable[Variation],
    ) -> None:
        """Build on a world that did not fail, if the agent did something new in it or the choices are running out."""
        new = not behaviour <= self._behaviour
        self._behaviour |= behaviour
        self._fruitful.update(change.kind for change in changes[-1:] if new)
        if len(changes) >= MOST_CHANGES or len(self._waiting) > (
            _MOST_WAITING if new else _MOST_WAITING // 10
        ):
            return
        places: Counter[str] = Counter()
        for one in variations:
            # Somebody's silence shows when the follow-ups come, and an answer aimed at one then takes its place.
            kept = tuple(change for change in changes if not one.clashes_with(change))
            key = frozenset(change.words for change in (*kept, one))
            if key not in self._offered:
                self._offered.add(key)
                places[one.kind] += 1
                luck = chance(self._seed, "explore", *sorted(key)).random()
                rank = (len(changes) + (not new), places[one.kind] + luck * (1 + 4 * len(changes)))
                self._waiting.append(_Candidate((*kept, one), rank))

    def rule_out(self, changes: Changes) -> None:
        """These are known to break the agent, so more of the same would only hide other causes."""
        known = {(change.kind, change.aim) for change in changes}
        self._waiting = [
            one for one in self._waiting if not known <= {(it.kind, it.aim) for it in one.changes}
        ]

    def take(self, count: int) -> list[Changes]:
        taken: list[Changes] = []
        while self._waiting and len(taken) < count:
            best = self._waiting.pop(min(range(len(self._waiting)), key=self._order))
            self.tried[best.changes[-1].kind] += 1
            self._aimed[best.changes[-1].kind, best.changes[-1].aim] += 1
            taken.append(best.changes)
        return taken

    def _order(self, place: int) -> tuple[object, ...]:
        candidate = self._waiting[place]
        last = candidate.changes[-1]
        effort = self.tried[last.kind] / (1 + self._fruitful[last.kind])
        if last.kind in _LIKELIEST:
            likely = _LIKELIEST.index(last.kind)
        else:
            likely = len(_LIKELIEST)
        is_twin = not self.tried[last.kind] and last.kind in _AKIN
        return (
            self.tried[last.kind] > 0,
            is_twin,
            self._aimed[last.kind, last.aim],
            effort,
            likely,
            candidate.rank,
        )
