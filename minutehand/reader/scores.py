"""Gives the scores for a question: those that the run has, or an earlier run had, or else the model's."""

import hashlib
from collections.abc import Mapping, Sequence

from minutehand.reader.cache import score_cache
from minutehand.reader.model.connection import MODEL, Question


def key_of(question: object) -> str:
    return hashlib.blake2s(ascii(question).encode(), digest_size=12).hexdigest()


class Scores:
    """All that one run has gone by. Its record keeps them, so that a replay reads as it did, whatever the heads."""

    def __init__(self) -> None:
        self._known: dict[str, bytes] = {}
        self._inherited: Mapping[str, bytes] = {}
        self._unsaved: dict[str, bytes] = {}

    def inherit(self, scores: Mapping[str, bytes]) -> None:
        """Go by an earlier run's scores, where it has any."""
        self._inherited = scores

    def of(self, questions: Sequence[Question]) -> list[bytes]:
        keys = [key_of(question) for question in questions]
        new = {}
        for key, question in zip(keys, questions, strict=True):
            if self.get(key) is None:
                cached = score_cache().get(key)
                if cached:
                    self.put(key, cached)
                else:
                    new[key] = question
        if new:
            for key, scores in zip(new, MODEL.ask(list(new.values())), strict=True):
                score_cache().put(key, scores)
                self.put(key, scores)
        return [self._known[key] for key in keys]

    def get(self, key: str) -> bytes | None:
        if key not in self._known and key in self._inherited:
            self.put(key, self._inherited[key])
        return self._known.get(key)

    def put(self, key: str, scores: bytes) -> None:
        self._known[key] = scores
        self._unsaved[key] = scores

    def take_unsaved(self) -> dict[str, bytes]:
        unsaved = self._unsaved
        self._unsaved = {}
        return unsaved


def load_if_new(*what_is_played: object) -> None:
    """Start to load the model, unless the same has been played before. Then it waits for something new to read."""
    key = key_of(what_is_played)
    if not score_cache().get(key):
        MODEL.load()
        score_cache().put(key, b"played")
