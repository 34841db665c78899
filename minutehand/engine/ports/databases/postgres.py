"""PostgreSQL's simple and extended queries."""

import io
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
_ENCRYPTIONS = {SSL_REQUEST: UNDER_TLS, _GSS_REQUEST: _UNDER_GSS}
_ACCEPTS_ENCRYPTION = (b"S", b"G")

_QUERY = b"Q"
_PARSE = b"P"
_BIND = b"B"
_CLOSE = b"C"
_A_STATEMENT = b"S"
_LENGTH_BYTES = 4
_COUNT_BYTES = 2

_RELATIVE = tuple(word.encode() for word in RELATIVE_TIMES)
_A_RELATIVE_VALUE = re.compile(rb"\0\0\0[\x03-\x09](?:%s)" % b"|".join(_RELATIVE), re.IGNORECASE)


class PostgresWatcher(Watcher):
    """Looks for SQL and parameters that ask the time, and for the real time in answers."""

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
        for kind, body in self._take_messages():
            if kind == _QUERY:
                yield from _questions_in(_first_string(body))
            elif kind == _PARSE:
                name, _, rest = body.partition(b"\0")
                self._statements[name] = _first_string(rest)
                yield from _questions_in(self._statements[name])
            elif kind == _BIND and _A_RELATIVE_VALUE.search(body):
                yield from self._questions_in_parameters(body)
            elif kind == _CLOSE and body.startswith(_A_STATEMENT):
                name = body[1:-1]
                self._statements.pop(name, None)

    def answered(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        if self._offered and data.startswith(_ACCEPTS_ENCRYPTION):
            self._is_readable = False
            yield self._offered
        self._offered = None
        if self._is_readable:
            yield from self._real_times.found_in(data, clocks)

    def _take_messages(self) -> Iterator[tuple[bytes, bytes]]:
        """Consume each message that has arrived whole, and give its kind and its body.

        Those that open a connection have no kind, and are dealt with here.
        """
        while len(self._unread) > _LENGTH_BYTES:
            length_start = 1 if self._started else 0
            body_start = length_start + _LENGTH_BYTES
            length = int.from_bytes(self._unread[length_start:body_start])
            end = max(body_start, length_start + length)
            if end > len(self._unread):
                return
            message = bytes(self._unread[:end])
            del self._unread[:end]
            if self._started:
                yield message[:1], message[body_start:]
            else:
                self._offered = _ENCRYPTIONS.get(message)
                self._started = self._offered is None

    def _questions_in_parameters(self, bind: bytes) -> Iterator[Sign]:
        _portal, _, rest = bind.partition(b"\0")
        name, _, rest = rest.partition(b"\0")
        sql = self._statements.get(name, "")
        for number, value in enumerate(_parameters(rest), 1):
            word = value.lower()
            if word in _RELATIVE and takes_a_time(sql, number):
                yield asked_with(f"'{word.decode()}'")


def _questions_in(sql: str) -> Iterator[Sign]:
    for question in time_questions(sql, POSTGRES):
        yield asked_with(question)


def _parameters(bind_after_names: bytes) -> Iterator[bytes]:
    """The values in a Bind message. A null is empty."""
    stream = io.BytesIO(bind_after_names)
    format_count = int.from_bytes(stream.read(_COUNT_BYTES))
    stream.read(format_count * _COUNT_BYTES)
    value_count = int.from_bytes(stream.read(_COUNT_BYTES))
    for _ in range(value_count):
        size = int.from_bytes(stream.read(_LENGTH_BYTES), signed=True)
        yield stream.read(max(0, size))


def _first_string(body: bytes) -> str:
    string, _, _ = body.partition(b"\0")
    return string.decode(errors="replace")
