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
    """One thing that is wrong in a file, and its likely fix."""

    file: str
    line: int | None
    message: str
    fix: str = ""

    def __str__(self) -> str:
        place = f"{self.file}:{self.line}" if self.line else self.file
        text = f"{place}: {self.message}"
        return f"{text}\n  {self.fix}" if self.fix else text


class BadFiles(CannotRun):
    """The problems that were found in some files, up to `MOST_PROBLEMS`."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        if len(self.problems) > MOST_PROBLEMS:
            file = self.problems[MOST_PROBLEMS].file
            del self.problems[MOST_PROBLEMS:]
            self.problems.append(Problem(file, None, "There are more problems than these."))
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
