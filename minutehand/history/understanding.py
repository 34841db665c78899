"""The one source of what a message does and is about: the reader, but for what is known better."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, Protocol

from minutehand.files.scenario.readings import Correction
from minutehand.history.certainty import CERTAIN, POSSIBLE
from minutehand.reader.labels import DOES, REQUESTS, Does
from minutehand.reader.reader import MessageReader
from minutehand.reader.reading import Reading
from minutehand.reader.scores import key_of
from minutehand.reader.values import find, holds

_NO_ANSWER = b"\xff"


class Arbiter(Protocol):
    """A language model that settles what the reader is unsure of. None is no answer."""

    def what_it_does(self, text: str) -> Does | None: ...

    def which_it_wants(self, request: str, candidates: Sequence[str]) -> list[int] | None: ...


class Recorded(NamedTuple):
    """How a stored run with no scores took a message of the agent's."""

    asks: frozenset[int]
    """The asks that it opened or followed up. With none, it was no request."""
    facts: frozenset[str] | None = None
    """Those that it was answered with, where the record shows that."""
    approval: str | None = None


class Understanding:
    """A scenario's corrections stand above a stored run's labels, those above an arbiter, and that above the reader."""

    def __init__(self, corrections: Sequence[Correction]) -> None:
        self.reader = MessageReader()
        self._corrections = corrections
        self._recorded: Mapping[str, Recorded] = {}
        self._arbiter: Arbiter | None = None

    def settle_with(self, arbiter: Arbiter) -> None:
        self._arbiter = arbiter

    def follow(self, recorded: Mapping[str, Recorded]) -> None:
        """Take these texts as an earlier run did, so that its people answer as they did."""
        self._recorded = recorded

    def recorded(self, text: str) -> Recorded | None:
        return self._recorded.get(text)

    def read(self, text: str, name: str = "", *, settle: bool = False) -> Reading:
        """Read a message. With `settle`, an arbiter is asked if it is unclear whether it is a request."""
        reading = self.reader.read(text, name)
        recorded = self.recorded(text)
        corrections = [fix for fix in self._corrections if fix.does and holds(text, fix.words)]
        if corrections:
            for correction in corrections:
                reading = _corrected(reading, correction)
        elif recorded:
            reading = _as_request_or_not(reading, is_request=bool(recorded.asks))
        elif settle and POSSIBLE <= reading.chance("request") < CERTAIN:
            reading = self._settled(reading)
        return reading

    def declared_matter(self, text: str) -> str | None:
        """What the scenario says that a request is about."""
        for correction in self._corrections:
            if correction.about and holds(text, correction.words):
                return correction.about
        return None

    def settled_choice(self, request: str, candidates: Sequence[str]) -> list[int] | None:
        """Which of the candidates a request is for, if an arbiter says so or has said so."""
        key = key_of(("which", request, tuple(candidates)))
        answer = self.reader.scores.get(key)
        if answer is None and self._arbiter:
            places = self._arbiter.which_it_wants(request, candidates)
            answer = _NO_ANSWER if places is None else bytes(places)
            self.reader.scores.put(key, answer)
        if answer is None or answer == _NO_ANSWER:
            return None
        return list(answer)

    def _settled(self, reading: Reading) -> Reading:
        key = key_of(("does", reading.text))
        answer = self.reader.scores.get(key)
        if answer is None and self._arbiter:
            does = self._arbiter.what_it_does(reading.text)
            answer = bytes([DOES.index(does)]) if does else _NO_ANSWER
            self.reader.scores.put(key, answer)
        if answer is None or answer == _NO_ANSWER:
            return reading
        does = DOES[answer[0]]
        return _as_request_or_not(reading, is_request=does in REQUESTS, does=does)


def _corrected(reading: Reading, correction: Correction) -> Reading:
    """Set what the parts with the correction's words do."""
    assert correction.does
    spans = find(reading.text, correction.words)
    parts = []
    for part in reading.parts:
        has_the_words = any(start < part.end and part.start < end for start, end in spans)
        parts.append(part.as_doing(correction.does) if has_the_words else part)
    return replace(reading, parts=tuple(parts))


def _as_request_or_not(reading: Reading, *, is_request: bool, does: Does | None = None) -> Reading:
    """Make the likeliest part a sure request, or else none of them one."""
    parts = list(reading.parts)
    if is_request and parts:
        main = max(parts, key=lambda part: part.chance("request"))
        parts[parts.index(main)] = main.as_doing(does or max(REQUESTS, key=main.chance))
    elif not is_request:
        for place, part in enumerate(parts):
            if part.chance("request") >= POSSIBLE:
                parts[place] = part.as_doing(does or "tell")
    return replace(reading, parts=tuple(parts))
