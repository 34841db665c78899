"""Turns what the agent writes into lines, up to a limit."""

import os
from collections.abc import Callable
from contextlib import suppress

LONGEST_LINE = 16_384
MOST_LINES = 100_000
MOST_BYTES = 16 << 20


class Outputs:
    def __init__(self, emit: Callable[[str, str], None]) -> None:
        self.emit = emit
        self.pipes = {stream: os.pipe() for stream in ("stdout", "stderr")}
        self.unfinished = dict.fromkeys(self.pipes, b"")
        self.lines = self.bytes = 0
        self.flooded = False
        for reader, _ in self.pipes.values():
            os.set_blocking(reader, False)

    def redirect(self) -> None:
        """In the agent's first process."""
        os.dup2(self.pipes["stdout"][1], 1)
        os.dup2(self.pipes["stderr"][1], 2)

    def drain(self, stream: str) -> None:
        data = os.read(self.pipes[stream][0], 1 << 20)
        if not self.flooded:
            *lines, rest = (self.unfinished[stream] + data).split(b"\n")
            self.unfinished[stream] = rest[:LONGEST_LINE]
            for line in lines:
                self._line(stream, line)

    def flush(self) -> None:
        for stream in self.pipes:
            with suppress(BlockingIOError):
                self.drain(stream)
            if self.unfinished[stream]:
                self._line(stream, self.unfinished[stream])
            self.unfinished[stream] = b""

    def _line(self, stream: str, line: bytes) -> None:
        if self.flooded:
            return
        line = line[:LONGEST_LINE]
        self.lines, self.bytes = self.lines + 1, self.bytes + len(line)
        self.flooded = self.lines > MOST_LINES or self.bytes > MOST_BYTES
        notice = f"[The agent's output passed {MOST_LINES:,} lines or {MOST_BYTES >> 20} MB. The rest is not kept.]"
        self.emit(
            stream, notice if self.flooded else line.decode(errors="replace").removesuffix("\r")
        )
