"""Who may use a server of ours. It needs only the standard library, and knows no web framework."""

import errno
import hmac
import ipaddress
import re
import socket
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from urllib.parse import urlsplit

from minutehand.model.errors import CannotRun

_TOKEN = re.compile(r"[\w-]{16,}", re.ASCII)


@dataclass(frozen=True)
class Guard:
    """On loopback, a server answers to its own names alone, which shuts out web pages. Elsewhere it needs a token."""

    address: str = "127.0.0.1"
    token: str | None = None
    names: tuple[str, ...] = ()
    """Further host names by which clients reach it."""

    def __post_init__(self) -> None:
        if self.token is not None and not _TOKEN.fullmatch(self.token):
            raise CannotRun(
                "A token is 16 or more letters, digits, `-` or `_`. `openssl rand -hex 16` makes one."
            )
        if not self.token and not is_loopback(self.address):
            raise CannotRun(
                f"Listening on {self.address} lets other machines in, so it needs a token. "
                "Give `--token`, or set MINUTEHAND_TOKEN. `openssl rand -hex 16` makes one."
            )

    @property
    def own_host(self) -> str:
        """Where a client on this machine finds it."""
        return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(self.address, self.address)

    def listen(self, port: int) -> socket.socket:
        """Port 0 takes any that is free."""
        if ":" in self.address:
            family = socket.AF_INET6
        else:
            family = socket.AF_INET
        try:
            return socket.create_server(
                (self.address, port), family=family, backlog=socket.SOMAXCONN
            )
        except OSError as error:
            if error.errno == errno.EADDRINUSE:
                raise CannotRun(
                    f"Port {port} is in use. Choose another with `--port`; 0 takes a free one."
                ) from None
            raise CannotRun(
                f"Cannot listen on {self.address}, port {port}: {error.strerror}."
            ) from None

    def answers_to(self, host: str) -> bool:
        return is_loopback(host) or host.lower() in (name.lower() for name in self.names)

    def refusal(
        self, headers: Mapping[str, str], token: str | None = None
    ) -> tuple[int, str] | None:
        """A status and a reason, if a request for the server itself is not to be answered. Names are lower case."""
        host = headers.get("host", "")
        origin = headers.get("origin")
        if self.token and not self.accepts(token):
            return 401, "This server needs its token."
        if not self.token and not self.answers_to(_name_in(host)):
            return 403, "This server does not answer to that Host."
        if origin is not None and origin.partition("://")[2].lower() != host.lower():
            return 403, "This server does not answer pages of another Origin."
        return None

    def accepts(self, token: str | None) -> bool:
        return not self.token or hmac.compare_digest(
            (token or "").encode(errors="replace"), self.token.encode()
        )


@lru_cache(64)
def is_loopback(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


@lru_cache(64)
def _name_in(authority: str) -> str:
    try:
        return urlsplit(f"//{authority}").hostname or ""
    except ValueError:
        return ""
