"""The name server, at which every name has the one address."""

import re
import socket
import struct
from collections.abc import Callable
from contextlib import suppress

from ..linux import read_text
from .addresses import ADDRESS

IPV4 = 1
UNANSWERABLE = {15: "MX", 33: "SRV"}


def resolver_files() -> dict[str, str]:
    files = {
        "/etc/resolv.conf": f"nameserver {ADDRESS}\n",
        "/etc/hosts": f"127.0.0.1 localhost {socket.gethostname()}\n::1 ip6-localhost\n",
    }
    with suppress(
        FileNotFoundError
    ):  # other sources of names, such as systemd's, would ask the real network
        files["/etc/nsswitch.conf"] = re.sub(
            r"(?m)^hosts:.*", "hosts: files dns", read_text("/etc/nsswitch.conf")
        )
    return files


class NameServer:
    def __init__(self, server: socket.socket, on_trouble: Callable[[str], None]) -> None:
        self.socket = server
        self.latest = ADDRESS  # the name last asked for, which is our best guess at whom a connection is meant for
        self._on_trouble = on_trouble

    def answer(self) -> None:
        query, peer = self.socket.recvfrom(4096)
        end = query.find(0, 12) + 5
        if not 12 < end <= len(query):
            return
        name = _name_in(query)
        kind = int.from_bytes(query[end - 4 : end - 2])
        record = b""
        if kind == IPV4:
            self.latest = name
            record = struct.pack(">HHHIH", 0xC00C, 1, 1, 0, 4) + socket.inet_aton(ADDRESS)
        elif kind in UNANSWERABLE and not name.startswith("_grpc"):  # gRPC asks on the off chance
            self._on_trouble(
                f"The agent looked up the {UNANSWERABLE[kind]} record of {name}, and the sandbox knows only addresses. "
                "Give it the server's own name and port."
            )
        header = query[:2] + struct.pack(">5H", 0x8580, 1, 1 if record else 0, 0, 0)
        self.socket.sendto(header + query[12:end] + record, peer)


def _name_in(query: bytes) -> str:
    labels = []
    place = 12
    while place < len(query) and query[place]:
        labels.append(query[place + 1 : place + 1 + query[place]].decode(errors="replace"))
        place += 1 + query[place]
    return ".".join(labels).lower()
