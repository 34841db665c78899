"""Keeps PostgreSQL's queries in sight. We speak TLS to the server, and tell the agent that there is none.

Most clients only prefer TLS, and go on without it. They check no certificate, so the server's is not checked here
either. A client that insists hangs up, and its later connections are carried as they are.
"""

import re
import ssl
from collections.abc import Iterator

from minutehand.engine.ports.databases.postgres import SSL_REQUEST, UNDER_TLS
from minutehand.engine.ports.real_clocks import RealClock
from minutehand.engine.ports.streams import Connection
from minutehand.model.events import Finding

_BOUND_TO_TLS = b"SCRAM-SHA-256-PLUS\0"
_OFFER = re.compile(rb"R\0\0\0(.)\0\0\0\x0a" + _BOUND_TO_TLS, re.DOTALL)
_CHALLENGE = re.compile(rb"R\0\0..\0\0\0.", re.DOTALL)
_LOGGED_IN = b"R\0\0\0\x08\0\0\0\0"
_NOT_AUTHORISED = b"\0C28000\0"
_CANCEL_REQUEST = re.compile(rb"\0\0..\x04\xd2\x16\.", re.DOTALL)


class Login:
    """Follows the login on a connection whose TLS we have taken over."""

    def __init__(self) -> None:
        self.is_done = False
        self.was_heard = False
        """The server asked for a password, or gave an error that has nothing to do with TLS."""

    def asked(self, first: bytes) -> None:
        self.is_done = bool(_CANCEL_REQUEST.match(first))

    def answered(self, data: bytes) -> bytes:
        """As the agent is to hear it. A client with no TLS rejects the offer of a login that is bound to TLS."""
        if self.is_done:
            return data
        self.is_done = _LOGGED_IN in data
        if _CHALLENGE.search(data) or (data.startswith(b"E") and _NOT_AUTHORISED not in data):
            self.was_heard = True
        return _OFFER.sub(_without_binding, data)


def _without_binding(offer: re.Match[bytes]) -> bytes:
    """The start of an offer of logins, without its first and with its length put right."""
    length = offer[1][0] - len(_BOUND_TO_TLS)
    return b"R\0\0\0%c\0\0\0\x0a" % length


class PostgresTls:
    """Takes over the TLS of the connections to one server, until a client insists on its own."""

    def __init__(self, host: str, clock: RealClock) -> None:
        self._host = host
        self._clock = clock
        self._is_insisted_on = False
        self._logins: set[Login] = set()

    def can_take_over(self, first: bytes) -> bool:
        return first == SSL_REQUEST and not self._is_insisted_on

    async def take_over(self, server: Connection) -> tuple[bytes, Login | None]:
        """Ask the server for TLS. Gives the answer for the agent, and the login to follow if the server agreed."""
        server.writer.write(SSL_REQUEST)
        answer = await server.reader.read(1)
        if answer != b"S":
            return answer, None
        context = ssl.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
        context.check_hostname = False
        context.verify_mode = ssl.CERT_NONE
        await server.writer.start_tls(context, server_hostname=self._host)
        login = Login()
        self._logins.add(login)
        return b"N", login

    def ended(self, login: Login) -> None:
        """One that leaves when it is asked for a password may only have looked whether the server is up."""
        if login.is_done:
            self._logins.discard(login)
        elif not login.was_heard:
            self._is_insisted_on = True
            self._clock.declare([UNDER_TLS])

    def unfinished_logins(self, failure: Finding | None) -> Iterator[Finding]:
        """The agent may have failed for want of the TLS that we took from it."""
        if failure and not all(login.is_done for login in self._logins):
            yield from self._clock.findings([UNDER_TLS])
