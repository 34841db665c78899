"""Tells a real id that the scenario does not declare from the agent's own mistake, when a fake finds nothing."""

import re
from collections.abc import Iterable, Iterator
from typing import Any
from urllib.parse import unquote, unquote_plus

from minutehand.model.acts import Refused
from minutehand.model.events import Event, Finding
from minutehand.model.state import State
from minutehand.model.verdict import Gap
from minutehand.model.wire import Request, Response

_MINTED = re.compile(r"(?=.*\d)(?=.*[A-Za-z])[\w:=-]{8,}|\d{11,}")
"""Nobody guesses such an id, so it comes from the agent's settings."""
_NEVER_EXCUSED = ("asked_after_answer", "before_approval", "loop")
_REPEATS = ("duplicate", "too_many_follow_ups")
"""An agent that cannot read its real channel may well say a thing again. A name that it tried is no reason to."""
_MOST_KEPT = 200
_MOST_READ = 100_000
_REFERENCE = re.compile(r'"(\w+)":\s*\{\s*"(?:id|key|gid|accountId)":\s*"([^"\\]+)"')


def says_not_found(refused: Refused, response: Response | None) -> bool:
    code = refused.code.lower().replace(" ", "").replace("_", "")
    return code.endswith("notfound") or (response is not None and response.status == 404)


class UnknownIds:
    def __init__(self, state: State) -> None:
        self._state = state
        self._cannot_pass = False
        self._missed: dict[str, Event] = {}
        """For each word that a fake looked up in vain, the latest call that held it."""

    def note(self, call: Event, response: Response | None, missed_keys: Iterable[str]) -> None:
        """For a call that was refused. `missed_keys` are those that the fake looked for in vain."""
        request = call.request
        if (
            not request
            or not response
            or call.data["refused"] not in ("rule", "lookup", "schema", "harmless")
        ):
            return
        complaint = response.body[:10_000].decode(errors="replace")
        words = [
            value
            for field, value in _references(request)
            if value in complaint or f'"{field}"' in complaint
        ]
        if call.data.get("not_found"):
            sent = unquote_plus(
                f"{request.path} {request.query} {request.body[:_MOST_READ].decode(errors='replace')}"
            )
            for key in missed_keys:
                if key.lower() in sent.lower():
                    parts = [key]
                else:
                    parts = key.split("/")
                words += [part for part in parts if part and part.lower() in sent.lower()]
            complained_of = dict.fromkeys(re.findall(r"[\w-]+", complaint))
            segments = unquote(request.path).split("/")
            words += filter(_is_a_name, segments)
            words += [
                word
                for word in complained_of
                if _MINTED.fullmatch(word) and _plain(word) in _plain(sent)
            ]
        for word in words:
            word = next((other for other in self._missed if _plain(other) == _plain(word)), word)
            if word in self._missed or len(self._missed) < _MOST_KEPT:
                self._missed[word] = call

    def gaps(self, failure: Finding | None) -> Iterator[Finding]:
        """Those that bear on a failure or, with none, on a pass. An id that has come into being since is no gap."""
        if not failure and self._cannot_pass:
            return
        self._cannot_pass = True
        words = [word for word, call in self._missed.items() if _bears_on(failure, word, call)]
        known = self._known_words() if words else set()
        for word in words:
            call = self._missed.pop(word)
            if not all(_plain(part) in known for part in word.split("/")):
                message = (
                    f"The agent asked {call.data['provider']} for `{word[:200]}`, which this world has never held. "
                    "If it is real, declare it in the scenario, and its id under `ids`."
                )
                yield Gap.UNDECLARED_ID.finding(call.at, message, "ids", (call.seq,))

    def _known_words(self) -> set[str]:
        known = {_plain(word) for key in self._state.deleted_keys for word in key.split("/")}
        for space, key, doc in self._state.everything():
            if not space.startswith("memory/"):
                known.update(_plain(word) for word in (*key.split("/"), *_leaves(doc)))
        return known


def _bears_on(failure: Finding | None, word: str, call: Event) -> bool:
    if failure and failure.check == "refused_move":
        return call.seq in failure.evidence
    if not failure or failure.check in _REPEATS:
        return bool(_MINTED.fullmatch(word))
    return failure.check not in _NEVER_EXCUSED


def _references(request: Request) -> list[tuple[str, str]]:
    """Each field that points at another thing, as in `"project": {"key": "OPS"}`, with that thing's id."""
    return _REFERENCE.findall(request.body[:_MOST_READ].decode(errors="replace"))


def _is_a_name(segment: str) -> bool:
    """Not one of the address's own words, nor its version."""
    is_version = re.fullmatch(r"v?\d(?:\.\d)?(?:beta\d?)?", segment)
    return bool(
        segment and not is_version and (_MINTED.fullmatch(segment) or not segment[0].islower())
    )


def _plain(word: str) -> str:
    """A UUID may be written with its hyphens or without."""
    return word.casefold().lstrip("#@").replace("-", "")


def _leaves(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for member in value.values() if isinstance(value, dict) else value:
            yield from _leaves(member)
