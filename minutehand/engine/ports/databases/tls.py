"""A connection that is under TLS from its first byte. A database may be behind it, unless something shows otherwise."""

from collections.abc import Iterator

from minutehand.engine.ports.databases.watcher import Clocks, Sign, Unreadable, Watcher

_NO_DATABASES_PORTS = (465, 636, 993, 995, 5671, 8883)
"""Those of SMTP, LDAP, IMAP, POP3, AMQP and MQTT."""
_OFFERS_HTTP = b"\x08http/1.1"


class TlsWatcher(Watcher):
    """Says once that it cannot read the connection, unless the port or the hello rules a database out."""

    def __init__(self, port: int | None) -> None:
        self._is_settled = port in _NO_DATABASES_PORTS

    def asked(self, data: bytes, clocks: Clocks) -> Iterator[Sign]:
        if not self._is_settled and _OFFERS_HTTP not in data:
            yield Unreadable("under TLS", "Connect without TLS, as to a copy on this machine.")
        self._is_settled = True
