"""Follows the agent's log files. They end with its disk, and may be all that tells of an error."""

import os
import re
from collections.abc import Callable

from ..output import LONGEST_LINE, MOST_BYTES
from .status import Identity

LOG_FILE = re.compile(r"(?:\.(?:log|err|out)(?:\.[\w.-]+)?|[._/-]logs?\.\w+|/logs?/[^/]+\.\w+)$")
MOST_FILES = 50


class _Followed:
    def __init__(self, path: str, location: str) -> None:
        self.path = path
        self.fd = os.open(location, os.O_RDONLY | os.O_CLOEXEC)
        self.position = os.fstat(self.fd).st_size
        self.unfinished = b""


class LogFiles:
    def __init__(self, emit: Callable[[str, str], None]) -> None:
        """`emit` takes a file's path, and some whole lines that were added to it."""
        self._emit = emit
        self._followed: dict[Identity, _Followed] = {}
        self._bytes = 0

    def follow(self, identity: Identity, path: str, location: str) -> None:
        """The agent is about to write to this file."""
        if identity in self._followed or not LOG_FILE.search(path):
            return
        if len(self._followed) >= MOST_FILES:
            os.close(self._followed.pop(next(iter(self._followed))).fd)
        self._followed[identity] = _Followed(path, location)

    def read(self, identity: Identity) -> None:
        """The agent has written to this file."""
        file = self._followed.get(identity)
        if not file:
            return
        if os.fstat(file.fd).st_size < file.position:  # it has been emptied
            file.position = 0
        while self._bytes < MOST_BYTES and (data := os.pread(file.fd, LONGEST_LINE, file.position)):
            file.position += len(data)
            self._bytes += len(data)
            lines, _, rest = (file.unfinished + data).rpartition(b"\n")
            file.unfinished = rest[:LONGEST_LINE]
            if lines:
                self._emit(file.path, lines.decode(errors="replace"))

    def start_afresh(self) -> None:
        while self._followed:
            os.close(self._followed.popitem()[1].fd)
