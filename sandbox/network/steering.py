"""The agent's ports, where namespaces are forbidden and it shares the machine's loopback.

Each port that it knows stands for a real one that we have reserved, by holding it bound at 127.0.0.1. No other program
can then listen on that port at every address, so the same port at an address of our own leads only into this run.
"""

import errno
import socket
from typing import NamedTuple

from ..tracing.traps import error
from .addresses import ADDRESS, LOOPBACK, Endpoint, is_bound, socket_kind

FOR_IPV4 = "127.77.0.4"
FOR_IPV6 = "127.77.0.6"
"""A server may bind one port once for each."""


class Port(NamedTuple):
    """A port as the agent knows it."""

    is_tcp: bool
    host: str  # LOOPBACK or ADDRESS
    number: int


class SteeredPorts:
    """Translates between the endpoints that the agent knows and the real ones."""

    def __init__(self) -> None:
        self._real: dict[Port, int] = {}
        self._known_as: dict[tuple[bool, int], Port] = {}  # by `is_tcp` and the real number
        self._bound: dict[Port, set[str]] = {}  # at which of our addresses
        self._reservations: list[socket.socket] = []

    def to_bind(self, endpoint: Endpoint, is_tcp: bool) -> Endpoint:
        """The real endpoint to bind in place of one of the agent's."""
        if not endpoint.is_local and endpoint.host != ADDRESS:
            raise error(errno.EADDRNOTAVAIL)
        host = _real_host(endpoint)
        if not endpoint.port and not is_tcp:
            # Each look-up of a name takes one, so these are not reserved.
            return Endpoint(endpoint.family, host, 0)
        port = self._reserve(_port_of(endpoint, is_tcp))
        real = self._real[port]
        earlier_hosts = self._bound.get(port, ())
        still_bound = {other for other in earlier_hosts if is_bound(other, real, is_tcp)}
        self._bound[port] = still_bound | {host}
        return Endpoint(endpoint.family, host, real)

    def to_reach(self, endpoint: Endpoint, is_tcp: bool) -> Endpoint:
        """The real endpoint to connect or send to in place of one of the agent's."""
        if not endpoint.is_local and endpoint.host != ADDRESS:
            raise error(errno.ENETUNREACH)
        port = _port_of(endpoint, is_tcp)
        local_port = Port(is_tcp, LOOPBACK, endpoint.port)
        if port not in self._real and local_port in self._real:
            port = local_port  # a server of the agent's answers to any name
        if port not in self._real:
            if is_tcp:
                raise error(errno.ECONNREFUSED)
            port = self._reserve(port)
        host = _real_host(endpoint)
        bound = self._bound.get(port)
        if bound and host not in bound:
            host = next(iter(bound))
        return Endpoint(endpoint.family, host, self._real[port])

    def to_show(self, endpoint: Endpoint, is_tcp: bool) -> Endpoint:
        """The endpoint by which the agent knows a real one."""
        if endpoint.host not in (FOR_IPV4, FOR_IPV6):
            return endpoint
        port = self._known_as.get((is_tcp, endpoint.port))
        if not port:  # the kernel chose it
            port = Port(is_tcp, LOOPBACK, endpoint.port)
            self._real.setdefault(port, endpoint.port)
            self._bound.setdefault(port, {endpoint.host})
        host = port.host
        if host == LOOPBACK and endpoint.host == FOR_IPV6 and endpoint.family == socket.AF_INET6:
            host = "::1"
        return Endpoint(endpoint.family, host, port.number)

    def is_taken(self, endpoint: Endpoint) -> bool:
        """Whether a TCP port has been bound in this run."""
        return _port_of(endpoint, is_tcp=True) in self._bound

    def _reserve(self, port: Port) -> Port:
        """Give a port a real one, if it has none. Port 0 comes back as the one that was chosen."""
        is_tcp, host, number = port
        while port not in self._real:
            reservation = socket.socket(type=socket_kind(is_tcp))
            reservation.bind((LOOPBACK, 0))
            self._reservations.append(reservation)
            _, real = reservation.getsockname()
            chosen = Port(is_tcp, host, number or real)
            if chosen not in self._real:
                port = chosen
                self._real[port] = real
                self._known_as[is_tcp, real] = port
        return port


def _port_of(endpoint: Endpoint, is_tcp: bool) -> Port:
    host = LOOPBACK if endpoint.is_local else ADDRESS
    return Port(is_tcp, host, endpoint.port)


def _real_host(endpoint: Endpoint) -> str:
    return FOR_IPV6 if endpoint.is_ipv6 else FOR_IPV4
