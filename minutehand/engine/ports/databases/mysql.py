"""MySQL's and MariaDB's queries and prepared statements."""

from collections.abc import Iterator
from datetime import datetime

from minutehand.engine.ports.databases.real_times import RealTimes
from minutehand.engine.ports.databases.sql import MYSQL, time_questions
from minutehand.engine.ports.databases.watcher import Clocks, Sign, Unreadable, Watcher, asked_with

_HEADER = 4
_QUERY = b"\x03"
_PREPARE = b"\x16"
_CLIENT_SSL = 0x800
_CLIENT_COMPRESS = 0x20
_CLIENT_ZSTD = 0x4000000
_UNREADABLE_IF = {
    _CLIENT_SSL: Unreadable(
        "under TLS", "Turn TLS off in the client, as with `ssl-mode=DISABLED`."
    ),
    _CLIENT_COMPRESS | _CLIENT_ZSTD: Unreadable(
        "compressed", "Turn compression off in the client."
    ),
}
"""By the capabilities that the client answers the greeting with."""


class MySqlWatcher(Watcher):
    """Looks for SQL that asks the time, and for the real time in answers."""

    def __init__(self, began: datetime) -> None:
        self._unread = bytearray()
        self._greeted = False
        self._is_readable = True
        self._real_times = RealTimes(began)

    def asked(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        if not self._is_readable:
            return
        self._unread += data
        for sequence_number, payload in self._take_packets():
            is_a_command = sequence_number == 0
            if not self._greeted:
                yield from self._read_capabilities(payload)
            elif is_a_command and payload.startswith((_QUERY, _PREPARE)):
                sql = payload[1:].decode(errors="replace")
                for question in time_questions(sql, MYSQL):
                    yield asked_with(question)

    def answered(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        if self._is_readable:
            yield from self._real_times.found_in(data, clocks)

    def _take_packets(self) -> Iterator[tuple[int, bytes]]:
        """Consume each packet that has arrived whole, and give its sequence number and payload."""
        while self._is_readable and len(self._unread) >= _HEADER:
            *length, sequence_number = self._unread[:_HEADER]
            end = _HEADER + int.from_bytes(length, "little")
            if end > len(self._unread):
                return
            payload = bytes(self._unread[_HEADER:end])
            del self._unread[:end]
            yield sequence_number, payload

    def _read_capabilities(self, first_payload: bytes) -> Iterator[Sign]:
        capabilities = int.from_bytes(first_payload[:4], "little")
        self._greeted = True
        for flags, sign in _UNREADABLE_IF.items():
            if capabilities & flags:
                self._is_readable = False
                yield sign
