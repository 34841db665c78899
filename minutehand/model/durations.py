"""Lengths of time as people write them: `2 weeks`, `14d`, `P14D`, `1h30m`, `3 working days`."""

import re
from dataclasses import dataclass, field
from datetime import timedelta

LONGEST_DAYS = 3660
_SECONDS_A_DAY = 86400
_UNITS = {
    ("seconds", 0.001): "ms millisecond milliseconds",
    ("seconds", 1): "s sec secs second seconds",
    ("seconds", 60): "m min mins minute minutes",
    ("seconds", 3600): "h hr hrs hour hours",
    ("days", 1): "d day days",
    ("weeks", 1): "w wk wks week weeks",
    ("weeks", 2): "fortnight fortnights",
    ("days", 365): "y yr yrs year years",
    ("working_days", 1): (
        "wd workday workdays weekday weekdays workingday workingdays businessday businessdays"
    ),
    ("working_days", 5): "workingweek workingweeks businessweek businessweeks",
    ("working_seconds", 3600): "workinghour workinghours businesshour businesshours",
}
"""The words for each unit, which is a field of `Duration` and a number of those."""
_UNIT_OF = {name: unit for unit, names in _UNITS.items() for name in names.split()}
_NUMBER_WORDS = ("zero", "one", "two", "three", "four", "five", "six", "seven")
_COUNTS = {"a": 1, "an": 1} | {word: number for number, word in enumerate(_NUMBER_WORDS)}
_PART = re.compile(
    rf"(\d+(?:\.\d+)?|(?:{'|'.join(_COUNTS)})\b) ?((?:working |business |work )?[a-z]+)(?:,? and |,? ?)"
)
_ISO = re.compile(r"p(?=.)((?:[\d.]+[ywd])*)(?:t((?:[\d.]+[hms])+))?")


@dataclass(frozen=True, slots=True)
class Duration:
    """A length of time. The units stay apart, because a day is as long as somebody's working hours make it."""

    seconds: float = 0
    days: float = 0
    weeks: float = 0
    working_days: float = 0
    working_seconds: float = 0
    text: str = field(default="0s", compare=False)

    def __str__(self) -> str:
        return self.text

    @property
    def on_calendar(self) -> timedelta:
        """The part that passes whether or not anybody works."""
        return timedelta(seconds=self.seconds, days=self.days, weeks=self.weeks)

    @property
    def nominal(self) -> timedelta:
        """The length for somebody who works all hours."""
        return self.on_calendar + timedelta(days=self.working_days, seconds=self.working_seconds)


def parse_duration(written: str) -> Duration:
    """Read a length of time, or raise a `ValueError` that says how to write it."""
    text = " ".join(written[:200].lower().replace("_", " ").split())
    if text == "0":
        return Duration()
    iso = _ISO.fullmatch(text)
    if iso:
        text = iso[1] + (iso[2] or "")
    amounts = _amounts_in(text)
    if not amounts:
        raise ValueError(_complaint(written[:60], text))
    if _in_days(amounts) > LONGEST_DAYS:
        raise ValueError(f"`{written[:60]}` is longer than the limit of 10 years.")
    return Duration(**amounts, text=written.strip())


def _amounts_in(text: str) -> dict[str, float] | None:
    """The amount for each field of `Duration` that the text gives. None if a part of it is no length."""
    amounts: dict[str, float] = {}
    position = 0
    while position < len(text):
        part = _PART.match(text, position)
        if not part:
            return None
        count, word = part.groups()
        unit = _UNIT_OF.get(word.replace(" ", ""))
        if not unit:
            return None
        name, size = unit
        amounts[name] = amounts.get(name, 0) + size * float(_COUNTS.get(count, count))
        position = part.end()
    return amounts


def _in_days(amounts: dict[str, float]) -> float:
    """The total, worked out without a `timedelta`, which a huge amount would overflow."""
    days = 0.0
    for name, amount in amounts.items():
        if name.endswith("seconds"):
            days += amount / _SECONDS_A_DAY
        elif name == "weeks":
            days += amount * 7
        else:
            days += amount
    return days


def _complaint(written: str, text: str) -> str:
    if re.fullmatch(r"[\d.]+", text):
        return f"`{written}` has no unit. Write `{text} hours` or `{text} days`."
    if re.search(r"month|\dmo\b|^p[^t]*\dm", text):
        return (
            f"`{written}` is ambiguous, because months differ in length. Write it in days or weeks."
        )
    return f"`{written}` is not a length of time. Write it like `2 weeks`, `36 hours`, `P14D` or `3 working days`."


def in_words(length: timedelta) -> str:
    """A length for a reader: `40 s`, `12 min`, `21 h`, `14 days`."""
    seconds = length.total_seconds()
    minutes = seconds / 60
    hours = seconds / 3600
    if seconds < 59.5:
        return f"{round(seconds)} s"
    if minutes < 119.5:
        return f"{round(minutes)} min"
    if hours < 47.5:
        return f"{round(hours)} h"
    return f"{round(seconds / _SECONDS_A_DAY, 1):g} days"
