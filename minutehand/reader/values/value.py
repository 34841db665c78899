"""A value, and the meanings that its spelling can have."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal, NamedTuple

type Kind = Literal[
    "date",
    "weekday",
    "month",
    "time",
    "amount",
    "quantity",
    "percent",
    "number",
    "version",
    "code",
    "address",
    "link",
]

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")


class Day(NamedTuple):
    """As much of a date as is said. A lone month or weekday is one too."""

    year: int | None = None
    month: int | None = None
    day: int | None = None
    weekday: int | None = None
    """Monday is 0."""
    from_today: int | None = None
    """1 for "tomorrow"."""

    def __str__(self) -> str:
        if self.from_today is not None:
            return f"today{self.from_today:+}"
        if self.month is None and self.weekday is not None:
            return WEEKDAYS[self.weekday]
        if self.month is None:
            return f"---{self.day:02}"
        month = f"{self.year or '-'}-{self.month:02}"
        return f"{month}-{self.day:02}" if self.day else month


class Clock(NamedTuple):
    """A time of day."""

    hour: int
    minute: int = 0
    second: int = 0

    def __str__(self) -> str:
        seconds = f":{self.second:02}" if self.second else ""
        return f"{self.hour:02}:{self.minute:02}{seconds}"


class Measure(NamedTuple):
    """A number, with what it counts."""

    number: Decimal
    unit: str = ""
    """`EUR`, `kilogram` or `percent`. A bare number has none."""

    def __str__(self) -> str:
        return f"{self.number.normalize():f} {self.unit}".rstrip()


class Identifier(NamedTuple):
    """What names one thing, and is not counted."""

    scheme: Literal["code", "version", "email", "phone", "link"]
    name: str
    family: str = ""
    """The letters that start a code."""

    def __str__(self) -> str:
        return f"{self.family}-{self.name}" if self.family else self.name


type Meaning = Day | Clock | Measure | Identifier


class Found(NamedTuple):
    """What stands at some place in a `Cleaned` text, and where it ends."""

    kind: Kind
    end: int
    meanings: tuple[Meaning, ...]
    is_doubtful: bool = False
    """It may as well be an ordinary word, as "may" and "one" are."""


@dataclass(frozen=True, slots=True)
class Value:
    """A value in a text. Compare two with `same_value`, since one key cannot hold every meaning."""

    kind: Kind
    written: str
    start: int
    end: int
    key: str
    """The likeliest meaning: `2026-09-30`, `--09-30`, `today+1`, `14:30`, `48000 EUR`, `cc-4410`."""
    meanings: tuple[Meaning, ...]
    """All that it can mean, the likeliest first. `03/04/2026` has two meanings, and `$5` several."""
