"""Tells from the bytes on a connection whether a server still owes its client an answer."""

import re

from minutehand.engine.ports.resp import RespReader

POSTGRES_HELLO = re.compile(rb"\0\0..(\0\x03\0.|\x04\xd2\x16[/0])", re.DOTALL)
_POSTGRES_READY = re.compile(rb"Z\0\0\0\x05[ITE]")
_POSTGRES_READY_SIZE = 6
_POSTGRES_QUERY = b"Q"
_POSTGRES_SYNC = b"S\0\0\0\4"
_POSTGRES_COPY_IN = b"G"
REDIS_COMMAND = re.compile(rb"\*\d+\r\n\$")
_REDIS_BLOCKING = re.compile(
    rb"\r\n(B[LR]POP|BRPOPLPUSH|BLMOVE|B[LZ]MPOP|BZPOPM(IN|AX)|BLOCK)\r\n", re.IGNORECASE
)


class Dialogue:
    """Follows one connection, and says whether an answer is `owed`.

    This one is for a protocol that we cannot read: any bytes from the server are its answer, or the
    start of it.
    """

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
    """Owes an answer from a query or a Sync until ReadyForQuery. Under TLS we see none of these."""

    def __init__(self) -> None:
        super().__init__()
        self._awaits_ready = False
        self._readable = False
        self._tail = b""

    def asked(self, data: bytes) -> None:
        super().asked(data)
        expects_ready = data.startswith(_POSTGRES_QUERY) or data.endswith(_POSTGRES_SYNC)
        self._awaits_ready = self._readable and expects_ready

    def answered(self, data: bytes) -> None:
        self._tail = (self._tail + data)[-_POSTGRES_READY_SIZE:]
        self.complete = bool(_POSTGRES_READY.fullmatch(self._tail))
        if self.complete:
            self._readable = True
        # During `COPY FROM STDIN`, it is the server that waits.
        if self.complete or data.startswith(_POSTGRES_COPY_IN):
            self._awaits_ready = False
        self.owed = self._awaits_ready


class Redis(Dialogue):
    """Owes one reply for each command. One that waits for work to arrive is an idle connection."""

    def __init__(self) -> None:
        super().__init__()
        self._commands = RespReader()
        self._replies = RespReader()
        self._unanswered = 0

    def asked(self, data: bytes) -> None:
        self._unanswered += len(self._commands.read(data))
        self.owed = not _REDIS_BLOCKING.search(data)
        self.complete = False

    def answered(self, data: bytes) -> None:
        replies = self._replies.read(data)
        self._unanswered = max(0, self._unanswered - len(replies))
        self.complete = self._unanswered == 0
        if self.complete:
            self.owed = False


def dialogue_opened_by(data: bytes) -> Dialogue:
    """The dialogue for a connection on which the client's first bytes are these."""
    if POSTGRES_HELLO.match(data):
        return Postgres()
    if REDIS_COMMAND.match(data):
        return Redis()
    return Dialogue()
