"""MongoDB's commands. BSON gives each key a type and each string a length, so these do not match inside other text."""

import re
from collections.abc import Iterator

from minutehand.engine.ports.databases.watcher import (
    Clocks,
    ClockUsed,
    Sign,
    Unreadable,
    Watcher,
    asked_with,
)

_HEADER = 16
_LENGTH = slice(0, 4)
_OPCODE = slice(12, 16)
_COMPRESSED = (2012).to_bytes(4, "little")
_SIGNS = {
    re.compile(rb"\x03\$currentDate\0"): asked_with("$currentDate"),
    re.compile(rb"\x06\0\0\0\$\$NOW\0"): asked_with("$$NOW"),
    re.compile(rb"\x0f\0\0\0\$\$CLUSTER_TIME\0"): asked_with("$$CLUSTER_TIME"),
    re.compile(rb"[\x01\x10\x12]expireAfterSeconds\0"): ClockUsed(
        "was told to expire documents by its own clock"
    ),
}


class MongoWatcher(Watcher):
    """Looks for the operators that use the server's clock."""

    def __init__(self) -> None:
        self._unread = bytearray()

    def asked(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        self._unread += data
        for message in self._take_messages():
            if message[_OPCODE] == _COMPRESSED:
                yield Unreadable("compressed", "Take `compressors` out of the client's options.")
            for pattern, sign in _SIGNS.items():
                if pattern.search(message):
                    yield sign

    def _take_messages(self) -> Iterator[bytes]:
        """Consume each message that has arrived whole."""
        while len(self._unread) >= _HEADER:
            length = int.from_bytes(self._unread[_LENGTH], "little")
            end = max(_HEADER, length)
            if end > len(self._unread):
                return
            message = bytes(self._unread[:end])
            del self._unread[:end]
            yield message
