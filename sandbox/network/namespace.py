"""The agent's ports, where it has a network namespace with loopback alone. The kernel then keeps it in."""

import fcntl
import socket
import struct
from contextlib import suppress

from ..linux import write_text
from .addresses import ADDRESS, LOOPBACK, Endpoint, is_bound

SIOCSIFFLAGS = 0x8914
SIOCSIFADDR = 0x8916
SIOCSIFNETMASK = 0x891C
UP_AND_RUNNING = 0x41
LOOPBACK_INDEX = 1

# Of netlink's messages about routes.
HEADER = struct.Struct("IHHII")
RTM_NEWROUTE = 24
CREATE_OR_REPLACE = 0x501
RT_TABLE_LOCAL = 255
RTPROT_KERNEL = 2
RT_SCOPE_HOST = 254
RTN_LOCAL = 2
RTA_DST = 1
RTA_OIF = 4
RTA_PREFSRC = 7
RTA_METRICS = 8
RTAX_QUICKACK = 15


class OwnPorts:
    """Has the methods of `SteeredPorts`, and changes no address, since every port here is the agent's."""

    def __init__(self) -> None:
        """Set up the new namespace."""
        _bring_up_loopback()
        for address in (ADDRESS, LOOPBACK):
            _acknowledge_at_once(address)
        with suppress(OSError):
            write_text("/proc/sys/net/ipv4/ip_unprivileged_port_start", "0")
            # BBR paces packets by the real clock.
            write_text("/proc/sys/net/ipv4/tcp_congestion_control", "reno")

    def to_bind(self, endpoint: Endpoint, is_tcp: bool) -> Endpoint:
        return endpoint

    def to_reach(self, endpoint: Endpoint, is_tcp: bool) -> Endpoint:
        return endpoint

    def to_show(self, endpoint: Endpoint, is_tcp: bool) -> Endpoint:
        return endpoint

    def is_taken(self, endpoint: Endpoint) -> bool:
        """Whether a TCP port is bound. The kernel may have chosen it, and then we were not told."""
        return is_bound(endpoint.host, endpoint.port, is_tcp=True)


def _bring_up_loopback() -> None:
    """Switch the loopback device on, and give it our address as well."""
    with socket.socket() as control:
        fcntl.ioctl(control, SIOCSIFFLAGS, struct.pack("16sH22x", b"lo", UP_AND_RUNNING))
        fcntl.ioctl(control, SIOCSIFADDR, _alias_request(ADDRESS))
        fcntl.ioctl(control, SIOCSIFNETMASK, _alias_request("255.255.255.255"))


def _alias_request(address: str) -> bytes:
    return struct.pack("16sH2x4s16x", b"lo:1", socket.AF_INET, socket.inet_aton(address))


def _acknowledge_at_once(address: str) -> None:
    """Replace the kernel's local route to an address with one that never delays an ACK.

    A delayed ACK comes in real time, and the bytes that Nagle holds back for it would look like idleness.
    """
    packed = socket.inet_aton(address)
    prefix_length = 32
    route = struct.pack("BBxx", socket.AF_INET, prefix_length)
    route += struct.pack("4B4x", RT_TABLE_LOCAL, RTPROT_KERNEL, RT_SCOPE_HOST, RTN_LOCAL)
    route += _attribute(RTA_DST, packed)
    route += _attribute(RTA_PREFSRC, packed)
    route += _attribute(RTA_OIF, struct.pack("I", LOOPBACK_INDEX))
    quick_acks = _attribute(RTAX_QUICKACK, struct.pack("I", 1))
    route += _attribute(RTA_METRICS, quick_acks)
    header = HEADER.pack(HEADER.size + len(route), RTM_NEWROUTE, CREATE_OR_REPLACE, 0, 0)
    with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW) as kernel:
        kernel.send(header + route)


def _attribute(kind: int, value: bytes) -> bytes:
    return struct.pack("HH", 4 + len(value), kind) + value
