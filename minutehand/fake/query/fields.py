"""What a query may ask about. A kind makes stored values and a query's values comparable, or raises `ValueError`."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from math import isnan
from typing import Any

type Fields = Mapping[str, Field]

_ENDING = re.compile(r"(?=[ies])(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)\b(?!\*)")


def exact(value: Any) -> str:
    return str(value)


def folded(value: Any) -> str:
    return str(value).casefold()


def stemmed(value: Any) -> str:
    """For a search that takes `reports` and `reported` for `report`. Only regular English endings are known."""
    return _ENDING.sub("", folded(value))


def number(value: Any) -> float:
    found = float(value)
    if isnan(found):
        raise ValueError(value)
    return found


def boolean(value: Any) -> bool:
    return bool(("false", "true").index(folded(value)))


def moment(value: Any) -> float:
    """From a datetime, seconds since 1970 or ISO 8601, in which no zone means UTC."""
    if isinstance(value, (int, float)):
        return value
    if isinstance(value, datetime):
        when = value
    else:
        when = datetime.fromisoformat(value)
    return (when if when.tzinfo else when.replace(tzinfo=UTC)).timestamp()


@dataclass(frozen=True, slots=True)
class Field:
    read: str | Callable[[Any], Any]
    """A dotted path, which may pass through lists, or a function of the item. A list is several values."""
    kind: Callable[[Any], Any] = folded
    tests: Collection[str] | None = None
    """Those that the vendor allows, if not all: it refuses the rest."""
    rank: Callable[[Any], Any] | None = None
    """An item's place in an ordering, if that isn't by its first value."""
    within: Fields | None = None

    def values(self, item: Any) -> list[Any]:
        if not isinstance(self.read, str):
            return _present(self.read(item))
        if "." not in self.read and isinstance(item, dict):
            return _present(item.get(self.read))
        found = [item]
        for name in self.read.split("."):
            found = [
                value for one in found if isinstance(one, dict) for value in _present(one.get(name))
            ]
        return found


def _present(value: Any) -> list[Any]:
    if isinstance(value, (list, tuple, set)):
        return [one for one in value if one not in (None, "")]
    if value in (None, ""):
        return []
    return [value]
