"""Turns what the agent writes into lines, up to a limit."""

import os
from collections.abc import Callable
from contextlib import suppress

LONGEST_LINE = 16_384
MOST_LINES = 100_000
MOST_BYTES = 16 << 20
FLOOD_NOTICE = f"[The agent's output passed {MOST_LINES:,} lines or {MOST_BYTES >> 20} MB. The rest is not kept.]"


class Outputs:
    """The pipes that take the agent's stdout and stderr. `emit` is given each line, after its stream's name."""

    def __init__(self, emit: Callable[[str, str], None]) -> None:
        self.emit = emit
        self.pipes = {stream: os.pipe() for stream in ("stdout", "stderr")}
        self.unfinished = dict.fromkeys(self.pipes, b"")
        self.lines = 0
        self.bytes = 0
        self.flooded = False
        for reader, _ in self.pipes.values():
            os.set_blocking(reader, False)

    def redirect(self) -> None:
        """Send this process's output to the pipes. For the agent's first process."""
        os.dup2(self.pipes["stdout"][1], 1)
        os.dup2(self.pipes["stderr"][1], 2)

    def drain(self, stream: str) -> None:
        """Read what waits in a stream's pipe, and emit the whole lines."""
        reader, _ = self.pipes[stream]
        data = os.read(reader, 1 << 20)
        if self.flooded:
            return
        *lines, rest = (self.unfinished[stream] + data).split(b"\n")
        self.unfinished[stream] = rest[:LONGEST_LINE]
        for line in lines:
            self._emit_line(stream, line)

    def flush(self) -> None:
        """Emit all that is left, even a line with no end."""
        for stream in self.pipes:
            with suppress(BlockingIOError):
                self.drain(stream)
            if self.unfinished[stream]:
                self._emit_line(stream, self.unfinished[stream])
            self.unfinished[stream] = b""

    def _emit_line(self, stream: str, line: bytes) -> None:
        if self.flooded:
            return
        line = line[:LONGEST_LINE]
        self.lines += 1
        self.bytes += len(line)
        if self.lines > MOST_LINES or self.bytes > MOST_BYTES:
            self.flooded = True
            self.emit(stream, FLOOD_NOTICE)
        else:
            text = line.decode(errors="replace")
            self.emit(stream, text.removesuffix("\r"))
