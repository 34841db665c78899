"""MySQL's and MariaDB's queries and prepared statements."""

from collections.abc import Iterator
from datetime import datetime

from minutehand.engine.ports.databases.real_times import RealTimes
from minutehand.engine.ports.databases.sql import MYSQL, time_questions
from minutehand.engine.ports.databases.watcher import Clocks, Sign, Unreadable, Watcher, asked_with

_HEADER = 4
_QUERY = b"\x03"
_PREPARE = b"\x16"
_UNREADABLE_IF = {
    0x800: Unreadable("under TLS", "Turn TLS off in the client, as with `ssl-mode=DISABLED`."),
    0x20 | 0x4000000: Unreadable("compressed", "Turn compression off in the client."),
}
"""By the capabilities that the client answers the greeting with."""


class MySqlWatcher(Watcher):
    def __init__(self, began: datetime) -> None:
        self._unread = bytearray()
        self._greeted = False
        self._is_readable = True
        self._real_times = RealTimes(began)

    def asked(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        if self._is_readable:
            self._unread += data
        while self._is_readable and len(self._unread) >= _HEADER:
            end = _HEADER + int.from_bytes(self._unread[:3], "little")
            if end > len(self._unread):
                return
            is_a_command = self._unread[3] == 0
            payload = bytes(self._unread[_HEADER:end])
            del self._unread[:end]
            if not self._greeted:
                yield from self._greet(int.from_bytes(payload[:4], "little"))
            elif is_a_command and payload[:1] in (_QUERY, _PREPARE):
                yield from map(
                    asked_with, time_questions(payload[1:].decode(errors="replace"), MYSQL)
                )

    def answered(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        if self._is_readable:
            yield from self._real_times.found_in(data, clocks)

    def _greet(self, capabilities: int) -> Iterator[Sign]:
        self._greeted = True
        for flags, sign in _UNREADABLE_IF.items():
            if capabilities & flags:
                self._is_readable = False
                yield sign
