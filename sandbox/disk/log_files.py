"""Follows the agent's log files. They end with its disk, and may be all that tells of an error."""

import os
import re
from collections.abc import Callable

from ..output import LONGEST_LINE, MOST_BYTES
from .status import Identity

LOG_FILE = re.compile(r"(?:\.(?:log|err|out)(?:\.[\w.-]+)?|[._/-]logs?\.\w+|/logs?/[^/]+\.\w+)$")
MOST_FILES = 50


class _Followed:
    """A log file, and how far it has been read."""

    def __init__(self, path: str, location: str) -> None:
        self.path = path
        self.fd = os.open(location, os.O_RDONLY | os.O_CLOEXEC)
        self.position = os.fstat(self.fd).st_size
        self.unfinished = b""


class LogFiles:
    """Passes on what the agent adds to the files whose names look like a log's."""

    def __init__(self, emit: Callable[[str, str], None]) -> None:
        """`emit` takes a file's path, and some whole lines that were added to it."""
        self._emit = emit
        self._followed: dict[Identity, _Followed] = {}
        self._bytes = 0

    def follow(self, identity: Identity, path: str, location: str) -> None:
        """Begin to follow a file that the agent is about to write to, if it is a log."""
        if identity in self._followed or not LOG_FILE.search(path):
            return
        if len(self._followed) >= MOST_FILES:
            oldest = next(iter(self._followed))
            os.close(self._followed.pop(oldest).fd)
        self._followed[identity] = _Followed(path, location)

    def read(self, identity: Identity) -> None:
        """Pass on the new lines of a file that the agent has written to, if it is followed."""
        file = self._followed.get(identity)
        if not file:
            return
        if os.fstat(file.fd).st_size < file.position:  # it has been emptied
            file.position = 0
        while self._bytes < MOST_BYTES:
            data = os.pread(file.fd, LONGEST_LINE, file.position)
            if not data:
                break
            file.position += len(data)
            self._bytes += len(data)
            lines, _, rest = (file.unfinished + data).rpartition(b"\n")
            file.unfinished = rest[:LONGEST_LINE]
            if lines:
                self._emit(file.path, lines.decode(errors="replace"))

    def start_afresh(self) -> None:
        for file in self._followed.values():
            os.close(file.fd)
        self._followed.clear()
