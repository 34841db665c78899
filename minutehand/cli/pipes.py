"""A reader may leave early, as `head` does. The command still ends its work, and its exit code is still the verdict."""

import io
import os
import sys
from typing import Any


class _Pipe(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)
        except OSError:
            os.dup2(
                os.open(os.devnull, os.O_WRONLY), self.fileno()
            )  # or the flush at the exit would fail again
            raise


def outlast_readers() -> None:
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream and not stream.isatty():
            buffer = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
            setattr(
                sys,
                name,
                io.TextIOWrapper(buffer, stream.encoding, "backslashreplace", line_buffering=True),
            )
