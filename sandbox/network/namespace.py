"""The agent's ports, where it has a network namespace with loopback alone. The kernel then keeps it in."""

import fcntl
import socket
import struct
from contextlib import suppress

from ..linux import write_text
from .addresses import ADDRESS, Endpoint, is_bound


class OwnPorts:
    def __init__(self) -> None:
        """Set up the new namespace."""
        with socket.socket() as control:
            fcntl.ioctl(control, 0x8914, struct.pack("16sH22x", b"lo", 0x41))  # SIOCSIFFLAGS: up
            for request, address in (
                (0x8916, ADDRESS),
                (0x891C, "255.255.255.255"),
            ):  # SIOCSIFADDR, SIOCSIFNETMASK
                fcntl.ioctl(
                    control,
                    request,
                    struct.pack("16sH2x4s16x", b"lo:1", 2, socket.inet_aton(address)),
                )
        for address in (ADDRESS, "127.0.0.1"):
            _acknowledge_at_once(address)
        with suppress(OSError):
            write_text("/proc/sys/net/ipv4/ip_unprivileged_port_start", "0")
            write_text(
                "/proc/sys/net/ipv4/tcp_congestion_control", "reno"
            )  # BBR paces packets by the real clock

    def to_bind(self, endpoint: Endpoint, is_tcp: bool) -> Endpoint:
        return endpoint

    def to_reach(self, endpoint: Endpoint, is_tcp: bool) -> Endpoint:
        return endpoint

    def to_show(self, endpoint: Endpoint, is_tcp: bool) -> Endpoint:
        return endpoint

    def is_taken(self, endpoint: Endpoint) -> bool:
        """For a port that the kernel chose, of which we were not told."""
        return is_bound(endpoint.host, endpoint.port, True)


def _acknowledge_at_once(address: str) -> None:
    """A delayed ACK comes in real time, and the bytes that Nagle holds back for it would look like idleness."""
    raw = socket.inet_aton(address)
    route = struct.pack(
        "8BI", socket.AF_INET, 32, 0, 0, 255, 2, 254, 2, 0
    )  # the kernel's local route
    route += struct.pack(
        "HH4sHH4sHHI", 8, 1, raw, 8, 7, raw, 8, 4, 1
    )  # destination, source, device
    route += struct.pack("HHHHI", 12, 8, 8, 15, 1)  # metrics: quickack
    with socket.socket(socket.AF_NETLINK, socket.SOCK_RAW) as kernel:
        kernel.send(
            struct.pack("IHHII", 16 + len(route), 24, 0x501, 0, 0) + route
        )  # RTM_NEWROUTE, replacing
