"""PostgreSQL's simple and extended queries."""

import re
from collections.abc import Iterator
from datetime import datetime

from minutehand.engine.ports.databases.real_times import RealTimes
from minutehand.engine.ports.databases.sql import (
    POSTGRES,
    RELATIVE_TIMES,
    takes_a_time,
    time_questions,
)
from minutehand.engine.ports.databases.watcher import Clocks, Sign, Unreadable, Watcher, asked_with

SSL_REQUEST = b"\0\0\0\x08\x04\xd2\x16/"
UNDER_TLS = Unreadable(
    "under TLS", "Have the client ask for `sslmode=prefer`, with no channel binding or certificate."
)
_GSS_REQUEST = b"\0\0\0\x08\x04\xd2\x160"
_UNDER_GSS = Unreadable("under GSSAPI", "Have the client ask for `gssencmode=disable`.")
_RELATIVE = tuple(word.encode() for word in RELATIVE_TIMES)
_A_RELATIVE_VALUE = re.compile(rb"\0\0\0[\x03-\x09](?:%s)" % b"|".join(_RELATIVE), re.IGNORECASE)


class PostgresWatcher(Watcher):
    def __init__(self, began: datetime) -> None:
        self._unread = bytearray()
        self._started = False
        self._offered: Unreadable | None = None
        """The encryption that the client has just asked for."""
        self._is_readable = True
        self._statements: dict[bytes, str] = {}
        self._real_times = RealTimes(began)

    def asked(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        if not self._is_readable:
            return
        self._unread += data
        for kind, body in self._messages():
            if kind == b"Q":
                yield from map(asked_with, time_questions(_text(body), POSTGRES))
            elif kind == b"P":
                name, _, rest = body.partition(b"\0")
                self._statements[name] = _text(rest)
                yield from map(asked_with, time_questions(self._statements[name], POSTGRES))
            elif kind == b"B" and _A_RELATIVE_VALUE.search(body):
                yield from self._in_parameters(body)
            elif kind == b"C" and body.startswith(b"S"):
                self._statements.pop(body[1:-1], None)

    def answered(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        if self._offered and data[:1] in (b"S", b"G"):
            self._is_readable = False
            yield self._offered
        self._offered = None
        if self._is_readable:
            yield from self._real_times.found_in(data, clocks)

    def _messages(self) -> Iterator[tuple[bytes, bytes]]:
        """Each whole one, as its kind and its body. Those that open a connection have no kind."""
        while len(self._unread) >= 5:
            start = 1 if self._started else 0
            end = start + max(4, int.from_bytes(self._unread[start : start + 4]))
            if end > len(self._unread):
                return
            message = bytes(self._unread[:end])
            del self._unread[:end]
            if self._started:
                yield message[:1], message[5:]
            else:
                self._offered = {SSL_REQUEST: UNDER_TLS, _GSS_REQUEST: _UNDER_GSS}.get(message)
                self._started = not self._offered

    def _in_parameters(self, bind: bytes) -> Iterator[Sign]:
        _portal, _, rest = bind.partition(b"\0")
        name, _, rest = rest.partition(b"\0")
        place = 2 + 2 * int.from_bytes(rest[:2])  # past the formats
        count = int.from_bytes(rest[place : place + 2])
        place += 2
        for number in range(1, count + 1):
            size = max(0, int.from_bytes(rest[place : place + 4], signed=True))
            value = rest[place + 4 : place + 4 + size].lower()
            place += 4 + size
            if value in _RELATIVE and takes_a_time(self._statements.get(name, ""), number):
                yield asked_with(f"'{value.decode()}'")


def _text(body: bytes) -> str:
    return body.partition(b"\0")[0].decode(errors="replace")
