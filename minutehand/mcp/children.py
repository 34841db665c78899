"""Carries out commands in child processes, which share none of the protocol's streams and end when we do."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from minutehand.model.errors import CannotRun

MOST_OUTPUT = 32_000_000
_LONGEST_WORD = 130_000  # the kernel takes no longer one
_LAST_WORDS = 4_000
_GRACE = 10
_GLANCE = 0.02


@dataclass(frozen=True)
class Outcome:
    exit_code: int | None
    """None for a command that stands."""
    result: Any


class Children:
    def __init__(self, state: Path | None) -> None:
        self._environment = os.environ | ({"MINUTEHAND_STATE": str(state)} if state else {})
        self._started: list[subprocess.Popen[bytes]] = []
        self._standing: dict[str, subprocess.Popen[bytes]] = {}

    async def carry_out(self, arguments: list[str], *, stands: bool) -> Outcome:
        """One that `stands` is left running once it has said where it is, in place of the last of its name."""
        if stands and (earlier := self._standing.pop(arguments[0], None)):
            await asyncio.to_thread(_end, [earlier])
        with tempfile.NamedTemporaryFile() as output, tempfile.NamedTemporaryFile() as errors:
            child = self._start(arguments, output, errors)
            try:
                while child.poll() is None:
                    # It says where in one line. An error takes several.
                    if (
                        stands
                        and (said := Path(output.name).read_bytes()).endswith(b"}\n")
                        and said.count(b"\n") == 1
                    ):
                        self._standing[arguments[0]] = child
                        return Outcome(None, json.loads(said))
                    await asyncio.sleep(_GLANCE)
            except asyncio.CancelledError:
                child.terminate()
                raise
            return Outcome(child.returncode, _result(Path(output.name), Path(errors.name)))

    def end(self) -> None:
        _end(self._started)

    def _start(
        self, arguments: list[str], output: IO[bytes], errors: IO[bytes]
    ) -> subprocess.Popen[bytes]:
        if any(len(word.encode(errors="replace")) > _LONGEST_WORD for word in arguments):
            raise CannotRun(f"An argument is larger than the limit of {_LONGEST_WORD // 1000} KB.")
        command = [sys.executable, "-P", "-m", "minutehand", *arguments]
        try:
            child = subprocess.Popen(
                command,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=errors,
                env=self._environment,
            )
        except (OSError, ValueError) as error:
            raise CannotRun(f"The command cannot be started: {error}.") from None
        self._started = [*(one for one in self._started if one.poll() is None), child]
        return child


def _result(output: Path, errors: Path) -> Any:
    if output.stat().st_size > MOST_OUTPUT:
        raise CannotRun(
            f"The answer is larger than {MOST_OUTPUT // 10**6} MB. Ask for less, as with a `LIMIT`."
        )
    try:
        return json.loads(output.read_bytes())
    except ValueError:
        raise CannotRun(
            errors.read_text(errors="replace")[-_LAST_WORDS:].strip() or "It gave no answer."
        ) from None


def _end(children: list[subprocess.Popen[bytes]]) -> None:
    """They are asked first, so that a run keeps its record."""
    for child in children:
        child.terminate()
    for child in children:
        with suppress(subprocess.TimeoutExpired):
            child.wait(_GRACE)
        child.kill()
