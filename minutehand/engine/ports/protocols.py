"""Tells from the bytes on a connection whether a server still owes its client an answer."""

import re

from minutehand.engine.ports.resp import RespReader

POSTGRES_HELLO = re.compile(rb"\0\0..(\0\x03\0.|\x04\xd2\x16[/0])", re.DOTALL)
_POSTGRES_READY = re.compile(rb"Z\0\0\0\x05[ITE]")
REDIS_COMMAND = re.compile(rb"\*\d+\r\n\$")
_REDIS_BLOCKING = re.compile(
    rb"\r\n(B[LR]POP|BRPOPLPUSH|BLMOVE|B[LZ]MPOP|BZPOPM(IN|AX)|BLOCK)\r\n", re.IGNORECASE
)


class Dialogue:
    """For a protocol that we cannot read, any bytes from the server are its answer, or the start of it."""

    def __init__(self) -> None:
        self.owed = False
        self.complete = False
        """It is certain that no more is on its way."""

    def asked(self, data: bytes) -> None:
        self.owed = True
        self.complete = False

    def answered(self, data: bytes) -> None:
        self.owed = False


class Postgres(Dialogue):
    """A query, or a Sync, is answered by ReadyForQuery. Under TLS we see neither."""

    def __init__(self) -> None:
        super().__init__()
        self._awaits_ready = False
        self._readable = False
        self._tail = b""

    def asked(self, data: bytes) -> None:
        super().asked(data)
        self._awaits_ready = self._readable and (
            data.startswith(b"Q") or data.endswith(b"S\0\0\0\4")
        )

    def answered(self, data: bytes) -> None:
        self._tail = (self._tail + data)[-6:]
        self.complete = bool(_POSTGRES_READY.fullmatch(self._tail))
        self._readable |= self.complete
        wants_rows = data.startswith(b"G")  # COPY FROM STDIN
        self._awaits_ready &= not self.complete and not wants_rows
        self.owed = self._awaits_ready


class Redis(Dialogue):
    """One reply for each command. A command that waits for work to arrive is an idle connection."""

    def __init__(self) -> None:
        super().__init__()
        self._commands = RespReader()
        self._replies = RespReader()
        self._open = 0

    def asked(self, data: bytes) -> None:
        self._open += len(self._commands.read(data))
        self.owed = not _REDIS_BLOCKING.search(data)
        self.complete = False

    def answered(self, data: bytes) -> None:
        self._open = max(0, self._open - len(self._replies.read(data)))
        self.complete = not self._open
        self.owed &= not self.complete


def dialogue_opened_by(data: bytes) -> Dialogue:
    if POSTGRES_HELLO.match(data):
        return Postgres()
    if REDIS_COMMAND.match(data):
        return Redis()
    return Dialogue()
