"""A short text that a regular expression accepts."""

import math
import re
from functools import cache
from re import _parser  # type: ignore[attr-defined]  # The standard library has no public parser.
from string import ascii_letters, digits, punctuation
from typing import Any

type _Step = tuple[Any, Any]
"""One step of a parsed pattern: the parser's code for it, and its details."""

_CLASSES = {
    "CATEGORY_DIGIT": r"\d",
    "CATEGORY_NOT_DIGIT": r"\D",
    "CATEGORY_WORD": r"\w",
    "CATEGORY_NOT_WORD": r"\W",
    "CATEGORY_SPACE": r"\s",
    "CATEGORY_NOT_SPACE": r"\S",
}
_PLAIN_CHARACTERS = f"{digits}{ascii_letters}{punctuation} "
_LONGEST = 1000


@cache
def matching(pattern: str, least: int = 0) -> str:
    """Return a text that matches, of at least that length if it can be.

    Look-arounds and back-references are not heeded.
    """
    try:
        steps = _parser.parse(pattern)
    except re.error:
        return "0" * least
    shortest = _Speller().spell(steps)
    text = _Speller(spare=least - len(shortest)).spell(steps)
    return text.ljust(least, "0")


class _Speller:
    """Spells a pattern out. Its repeats add `spare` characters more than they must, if they can."""

    def __init__(self, spare: int = 0) -> None:
        self._spare = spare

    def spell(self, steps: list[_Step]) -> str:
        text = ""
        for code, details in steps:
            match str(code):
                case "LITERAL":
                    text += chr(details)
                case "ANY":
                    text += "0"
                case "NOT_LITERAL":
                    text += "1" if chr(details) == "0" else "0"
                case "IN":
                    text += _character_in(details)
                case "BRANCH":
                    _, alternatives = details
                    text += self.spell(alternatives[0])
                case "SUBPATTERN":
                    *_, inner = details
                    text += self.spell(inner)
                case "MAX_REPEAT" | "MIN_REPEAT":
                    text += self._repeat(*details)
        return text[:_LONGEST]

    def _repeat(self, fewest: int, most: int, steps: list[_Step]) -> str:
        once = _Speller().spell(steps)
        extra = 0
        if once and self._spare > 0:
            extra = min(most - fewest, math.ceil(self._spare / len(once)))
            self._spare -= extra * len(once)
        return once * min(fewest + extra, _LONGEST)


def _character_in(members: list[_Step]) -> str:
    """The plainest character that a set such as `[^a-z]` accepts."""
    first_code, _ = members[0]
    negated = str(first_code) == "NEGATE"
    literals = [chr(details) for code, details in members if str(code) == "LITERAL"]
    for character in (*_PLAIN_CHARACTERS, *literals):
        is_member = any(_covers(member, character) for member in members)
        if is_member != negated:
            return character
    return ""


def _covers(member: _Step, character: str) -> bool:
    code, details = member
    if str(code) == "CATEGORY":
        return bool(re.match(_CLASSES[str(details)], character))
    if str(code) == "RANGE":
        low, high = details
        return low <= ord(character) <= high
    return details == ord(character)
