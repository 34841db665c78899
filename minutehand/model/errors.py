"""Errors that are shown to the user as they stand, with exit code 2 and no traceback."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches

MOST_PROBLEMS = 100


class CannotRun(Exception):
    """Bad input, or a fault of the machine's. The message says what is wrong and what to do."""


class Diverged(CannotRun):
    """An agent that was played back did not do as it had done."""


@dataclass(frozen=True, slots=True)
class Problem:
    file: str
    line: int | None
    message: str
    fix: str = ""

    def __str__(self) -> str:
        if self.line:
            place = f"{self.file}:{self.line}"
        else:
            place = self.file
        return f"{place}: {self.message}" + (f"\n  {self.fix}" if self.fix else "")


class BadFiles(CannotRun):
    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        rest = self.problems[MOST_PROBLEMS:]
        if rest:
            self.problems[MOST_PROBLEMS:] = [
                Problem(rest[0].file, None, "There are more problems than these.")
            ]
        super().__init__("\n".join(map(str, self.problems)))


def suggest(word: str, known: Iterable[str]) -> str:
    """The likely fix for a name that is not among `known`."""
    names = sorted(known)
    close = get_close_matches(word[:200].lower(), names, n=1)
    if close:
        return f"Did you mean `{close[0]}`?"
    if names:
        return f"Choose from: {', '.join(names[:30])}."
    return ""
