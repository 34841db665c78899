"""Socket addresses as system calls hold them."""

import errno
import socket
import struct
from typing import NamedTuple

from ..traps import error

# Retired (RFC 7526), so no real host has it, yet not private, which an agent's own guards would refuse to call.
ADDRESS = "192.88.99.1"
LOOPBACK = "127.0.0.1"
MAPPED = "::ffff:"


class Endpoint(NamedTuple):
    family: int
    host: str  # an IPv4 address is spelt so, even on an IPv6 socket
    port: int

    @property
    def is_anywhere(self) -> bool:
        return self.host in ("0.0.0.0", "::")

    @property
    def is_local(self) -> bool:
        return self.host.startswith("127.") or self.host == "::1" or self.is_anywhere

    def packed(self) -> bytes:
        head = struct.pack("H", self.family) + struct.pack(">H", self.port)
        if self.family == socket.AF_INET:
            return head + socket.inet_aton(self.host) + bytes(8)
        if ":" in self.host:
            host = self.host
        else:
            host = MAPPED + self.host
        return head + bytes(4) + socket.inet_pton(socket.AF_INET6, host) + bytes(4)


def family_of(address: bytes) -> int:
    return int.from_bytes(address[:2], "little")


def endpoint_of(address: bytes) -> Endpoint:
    family = family_of(address)
    if len(address) < (16 if family == socket.AF_INET else 24):
        raise error(errno.EINVAL)
    if family == socket.AF_INET:
        raw = address[4:8]
    else:
        raw = address[8:24]
    return Endpoint(
        family, socket.inet_ntop(family, raw).removeprefix(MAPPED), int.from_bytes(address[2:4])
    )


def is_bound(host: str, port: int, is_tcp: bool) -> bool:
    if ":" in host:
        family = socket.AF_INET6
    else:
        family = socket.AF_INET
    with socket.socket(family, socket.SOCK_STREAM if is_tcp else socket.SOCK_DGRAM) as trial:
        try:
            trial.bind((host, port))
        except OSError as failure:
            return failure.errno == errno.EADDRINUSE
    return False
