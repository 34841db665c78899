"""A short text that a regular expression accepts."""

import re
from functools import cache
from re import _parser  # type: ignore[attr-defined]  # The standard library has no public parser.
from string import ascii_letters, digits, punctuation
from typing import Any

_CLASSES = {
    "DIGIT": r"\d",
    "NOT_DIGIT": r"\D",
    "WORD": r"\w",
    "NOT_WORD": r"\W",
    "SPACE": r"\s",
    "NOT_SPACE": r"\S",
}
_LONGEST = 1000


@cache
def matching(pattern: str, least: int = 0) -> str:
    """Of at least that length, if it can be. Look-arounds and back-references are not heeded."""
    try:
        parts = _parser.parse(pattern)
    except re.error:
        return "0" * least
    return _spell(parts, [max(least - len(_spell(parts, [0])), 0)]).ljust(least, "0")


def _spell(parts: Any, spare: list[int]) -> str:
    """`spare` holds the number of characters that repeats should still add."""
    text = ""
    for code, value in parts:
        match str(code):
            case "LITERAL":
                text += chr(value)
            case "ANY":
                text += "0"
            case "NOT_LITERAL":
                text += "1" if chr(value) == "0" else "0"
            case "IN":
                negated = str(value[0][0]) == "NEGATE"
                own = "".join(chr(one) for kind, one in value if str(kind) == "LITERAL")
                choices = f"{digits}{ascii_letters}{punctuation} {own}"
                text += next(
                    (one for one in choices if any(_has(part, one) for part in value) != negated),
                    "",
                )
            case "BRANCH":
                text += _spell(value[1][0], spare)
            case "SUBPATTERN":
                text += _spell(value[-1], spare)
            case "MAX_REPEAT" | "MIN_REPEAT":
                fewest, most, inner = value
                once = _spell(inner, [0])
                if once and spare[0] > 0:
                    more = min(most - fewest, -(-spare[0] // len(once)))
                else:
                    more = 0
                spare[0] -= more * len(once)
                text += once * min(fewest + more, _LONGEST)
    return text[:_LONGEST]


def _has(part: tuple[Any, Any], character: str) -> bool:
    kind = str(part[0])
    value = part[1]
    if kind == "CATEGORY":
        return bool(re.match(_CLASSES[str(value).removeprefix("CATEGORY_")], character))
    if kind == "RANGE":
        return value[0] <= ord(character) <= value[1]
    return value == ord(character)
