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

MAX_OUTPUT = 32_000_000
_LONGEST_WORD = 130_000  # the kernel takes no longer one
_MAX_ERROR = 4_000
_GRACE_SECONDS = 10
_POLL_SECONDS = 0.02


@dataclass(frozen=True)
class Outcome:
    """What a command printed as JSON, and how it ended."""

    exit_code: int | None
    """None for a command that goes on in the background."""
    result: Any


class Children:
    """The commands that this server has started."""

    def __init__(self, state: Path | None) -> None:
        self._environment = dict(os.environ)
        if state:
            self._environment["MINUTEHAND_STATE"] = str(state)
        self._started: list[subprocess.Popen[bytes]] = []
        self._in_background: dict[str, subprocess.Popen[bytes]] = {}

    async def carry_out(self, arguments: list[str], *, in_background: bool) -> Outcome:
        """Run a command to its end.

        One `in_background` is left running once it has said where it is, in place of the last of its name.
        """
        name = arguments[0]
        if in_background and name in self._in_background:
            await asyncio.to_thread(_end, [self._in_background.pop(name)])
        with tempfile.NamedTemporaryFile() as output, tempfile.NamedTemporaryFile() as errors:
            child = self._start(arguments, output, errors)
            output_path = Path(output.name)
            try:
                while child.poll() is None:
                    greeting = _greeting(output_path) if in_background else None
                    if greeting:
                        self._in_background[name] = child
                        return Outcome(None, json.loads(greeting))
                    await asyncio.sleep(_POLL_SECONDS)
            except asyncio.CancelledError:
                child.terminate()
                raise
            return Outcome(child.returncode, _result(output_path, Path(errors.name)))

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
        self._started = [earlier for earlier in self._started if earlier.poll() is None]
        self._started.append(child)
        return child


def _greeting(output: Path) -> bytes | None:
    """The one line in which a server says where it is, once that is written. An error takes several."""
    written = output.read_bytes()
    if written.endswith(b"}\n") and written.count(b"\n") == 1:
        return written
    return None


def _result(output: Path, errors: Path) -> Any:
    if output.stat().st_size > MAX_OUTPUT:
        raise CannotRun(
            f"The answer is larger than {MAX_OUTPUT // 10**6} MB. Ask for less, as with a `LIMIT`."
        )
    try:
        return json.loads(output.read_bytes())
    except ValueError:
        message = errors.read_text(errors="replace")[-_MAX_ERROR:].strip()
        raise CannotRun(message or "It gave no answer.") from None


def _end(children: list[subprocess.Popen[bytes]]) -> None:
    """Stop the children. They are asked first, so that a run keeps its record."""
    for child in children:
        child.terminate()
    for child in children:
        with suppress(subprocess.TimeoutExpired):
            child.wait(_GRACE_SECONDS)
        child.kill()
