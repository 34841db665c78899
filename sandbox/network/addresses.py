"""Socket addresses as system calls hold them."""

import errno
import socket
import struct
from typing import NamedTuple

from ..tracing.traps import error

# Retired (RFC 7526), so no real host has it, yet not private, which an agent's own guards would refuse to call.
ADDRESS = "192.88.99.1"
LOOPBACK = "127.0.0.1"
MAPPED = "::ffff:"
SHORTEST_IPV4 = 16  # bytes of a socket address
SHORTEST_IPV6 = 24


class Endpoint(NamedTuple):
    """An address and a port, with the family of the socket that names them."""

    family: int
    host: str  # an IPv4 address is spelt so, even on an IPv6 socket
    port: int

    @property
    def is_anywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    @property
    def is_local(self) -> bool:
        return self.host.startswith("127.") or self.host == "::1" or self.is_anywhere

    @property
    def is_ipv6(self) -> bool:
        """Whether the host is. The socket may be so when the host is not."""
        return ":" in self.host

    @property
    def host_and_port(self) -> tuple[str, int]:
        return self.host, self.port

    def packed(self) -> bytes:
        """As a sockaddr_in or a sockaddr_in6."""
        head = struct.pack("H", self.family) + struct.pack(">H", self.port)
        if self.family == socket.AF_INET:
            return head + socket.inet_aton(self.host) + bytes(8)
        if self.is_ipv6:
            host = self.host
        else:
            host = MAPPED + self.host
        return head + bytes(4) + socket.inet_pton(socket.AF_INET6, host) + bytes(4)


def family_of(address: bytes) -> int:
    return int.from_bytes(address[:2], "little")


def endpoint_of(address: bytes) -> Endpoint:
    """Read a sockaddr_in or a sockaddr_in6."""
    family = family_of(address)
    if family == socket.AF_INET:
        shortest = SHORTEST_IPV4
        packed_host = address[4:8]
    else:
        shortest = SHORTEST_IPV6
        packed_host = address[8:24]
    if len(address) < shortest:
        raise error(errno.EINVAL)
    host = socket.inet_ntop(family, packed_host).removeprefix(MAPPED)
    port = int.from_bytes(address[2:4])
    return Endpoint(family, host, port)


def socket_kind(is_tcp: bool) -> socket.SocketKind:
    return socket.SOCK_STREAM if is_tcp else socket.SOCK_DGRAM


def is_bound(host: str, port: int, is_tcp: bool) -> bool:
    """Whether some socket holds this address, which we find out by trying to bind it."""
    if ":" in host:
        family = socket.AF_INET6
    else:
        family = socket.AF_INET
    with socket.socket(family, socket_kind(is_tcp)) as trial:
        try:
            trial.bind((host, port))
        except OSError as failure:
            return failure.errno == errno.EADDRINUSE
    return False
