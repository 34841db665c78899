"""A reader may leave early, as `head` does. The command still ends its work, and its exit code is still the verdict."""

import io
import os
import sys
from collections.abc import Buffer
from typing import TextIO


class _Pipe(io.FileIO):
    """Drops what is written after its reader has left."""

    def write(self, data: Buffer, /) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return memoryview(data).nbytes
        except OSError:
            # Or the flush at the exit would fail again.
            os.dup2(os.open(os.devnull, os.O_WRONLY), self.fileno())
            raise


def ignore_closed_pipes() -> None:
    sys.stdout = _forgiving(sys.stdout)
    sys.stderr = _forgiving(sys.stderr)


def _forgiving(stream: TextIO) -> TextIO:
    if not stream or stream.isatty():
        return stream
    buffer = io.BufferedWriter(_Pipe(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(buffer, stream.encoding, "backslashreplace", line_buffering=True)
