"""What a query may ask about.

A kind makes stored values and a query's values comparable, or raises `ValueError`.
"""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from math import isnan
from typing import Any

type Fields = Mapping[str, Field]

_ENDING = re.compile(r"(?=[ies])(?<=\w{3})(?:ing|ed|es|e|(?<!s)s)\b(?!\*)")


def exact(value: Any) -> str:
    """The kind of a field whose text is compared as it stands."""
    return str(value)


def folded(value: Any) -> str:
    """The kind for text in any letter case."""
    return str(value).casefold()


def stemmed(value: Any) -> str:
    """The kind for a search that takes `reports` and `reported` for `report`.

    Only regular English endings are known.
    """
    return _ENDING.sub("", folded(value))


def number(value: Any) -> float:
    """The kind of a field that is compared as a number."""
    parsed = float(value)
    if isnan(parsed):
        raise ValueError(value)
    return parsed


def boolean(value: Any) -> bool:
    """The kind of a field that is true or false."""
    spelling = folded(value)
    if spelling not in ("true", "false"):
        raise ValueError(value)
    return spelling == "true"


def moment(value: Any) -> float:
    """Seconds since 1970, from those, a datetime or ISO 8601. No zone means UTC."""
    if isinstance(value, int | float):
        return value
    when = value if isinstance(value, datetime) else datetime.fromisoformat(value)
    if not when.tzinfo:
        when = when.replace(tzinfo=UTC)
    return when.timestamp()


@dataclass(frozen=True, slots=True)
class Field:
    """Something that a query can name: how to read it from an item, and how to compare it."""

    read: str | Callable[[Any], Any]
    """A dotted path, which may pass through lists, or a function of the item. A list is several values."""
    kind: Callable[[Any], Any] = folded
    tests: Collection[str] | None = None
    """Those that the vendor allows, if not all: it refuses the rest."""
    rank: Callable[[Any], Any] | None = None
    """An item's place in an ordering, if that isn't by its first value."""
    within: Fields | None = None
    """For `Some`: the fields of each value, if those are documents."""

    def values(self, item: Any) -> list[Any]:
        """An item's values for this field, without those that are None or empty text."""
        if not isinstance(self.read, str):
            return _present(self.read(item))
        if "." not in self.read and isinstance(item, dict):
            return _present(item.get(self.read))
        level = [item]
        for name in self.read.split("."):
            below = []
            for holder in level:
                if isinstance(holder, dict):
                    below += _present(holder.get(name))
            level = below
        return level


def _present(value: Any) -> list[Any]:
    if isinstance(value, (list, tuple, set)):
        return [member for member in value if member not in (None, "")]
    if value in (None, ""):
        return []
    return [value]
