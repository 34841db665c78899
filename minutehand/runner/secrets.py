"""Keeps secrets out of what commands print and write, and what was left out from being played by mistake."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from minutehand.files.setting import Setting
from minutehand.model.errors import BadFiles, CannotRun, Problem
from minutehand.model.wire import REDACTED
from minutehand.record.redact import Redactor
from minutehand.record.redact.marks import filled

PUT_BACK = "REDACTED_PUT_THE_SECRET_BACK"
"""Stands for a secret in a scenario that we write. YAML would read `[redacted]` as a list."""


def redactor_here(words: Sequence[str]) -> Redactor:
    """For what is said outside any run, by a command with these words."""
    try:
        folder = Path.cwd()
    except OSError:
        folder = Path(os.sep)
    return Redactor.for_command(folder, words)


def without_secrets(problems: Sequence[Problem], redactor: Redactor) -> list[Problem]:
    return [
        replace(
            problem, message=redactor.message(problem.message), fix=redactor.message(problem.fix)
        )
        for problem in problems
    ]


@contextmanager
def errors_redacted(redactor: Redactor) -> Iterator[None]:
    try:
        yield
    except CannotRun as error:
        error.args = (redactor.message(str(error)),)
        if isinstance(error, BadFiles):
            error.problems = without_secrets(error.problems, redactor)
        raise


def scenario_to_write(text: str, redactor: Redactor) -> str:
    hidden = redactor.hide(text)
    return filled(hidden.text, [fill if fill == REDACTED else PUT_BACK for fill in hidden.fills])


def refuse_what_was_left_out(setting: Setting, command: Sequence[str]) -> None:
    """A command or a scenario that we gave out would play otherwise without its secrets."""
    if any(REDACTED in word for word in command):
        raise CannotRun(
            f"The command holds `{REDACTED}`, where a secret was left out. Put the secret back."
        )
    source = setting.scenario_source
    problems = [
        Problem(
            source.file,
            number,
            "A secret was left out here.",
            f"Put it back in place of {PUT_BACK}.",
        )
        for number, line in enumerate(source.text.splitlines(), 1)
        if PUT_BACK in line and not line.startswith("#")
    ]
    if problems:
        raise BadFiles(problems)
