"""The name server, at which every name has the one address."""

import re
import socket
import struct
from collections.abc import Callable
from contextlib import suppress

from ..linux import read_text
from .addresses import ADDRESS

DNS_PORT = 53
LARGEST_QUERY = 4096
HEADER_SIZE = 12
ANSWERED = 0x8580  # a header's flags: an authoritative answer, with recursion and no error
NAME_IN_THE_QUESTION = 0xC000 | HEADER_SIZE  # a pointer to it
INTERNET = 1  # a class of record

# Kinds of record.
IPV4 = 1
UNANSWERABLE = {15: "MX", 33: "SRV"}


def resolver_files() -> dict[str, str]:
    """The texts, by path, that send each look-up of a name to our server."""
    files = {
        "/etc/resolv.conf": f"nameserver {ADDRESS}\n",
        "/etc/hosts": f"127.0.0.1 localhost {socket.gethostname()}\n::1 ip6-localhost\n",
    }
    # Other sources of names, such as systemd's, would ask the real network.
    with suppress(FileNotFoundError):
        sources = read_text("/etc/nsswitch.conf")
        files["/etc/nsswitch.conf"] = re.sub(r"(?m)^hosts:.*", "hosts: files dns", sources)
    return files


class NameServer:
    """Answers the agent's DNS queries."""

    def __init__(self, server: socket.socket, on_trouble: Callable[[str], None]) -> None:
        self.socket = server
        # The name last asked for, which is our best guess at whom a connection is meant for.
        self.latest = ADDRESS
        self._on_trouble = on_trouble

    def answer(self) -> None:
        """Answer one query."""
        query, peer = self.socket.recvfrom(LARGEST_QUERY)
        # The question is a name that ends with a null, a kind and a class.
        end = query.find(0, HEADER_SIZE) + 5
        if not HEADER_SIZE < end <= len(query):
            return
        question = query[HEADER_SIZE:end]
        name = _name_in(query)
        kind = int.from_bytes(question[-4:-2])
        records = []
        if kind == IPV4:
            self.latest = name
            records.append(_address_record())
        elif kind in UNANSWERABLE and not name.startswith("_grpc"):  # gRPC asks on the off chance
            self._on_trouble(
                f"The agent looked up the {UNANSWERABLE[kind]} record of {name}, and the sandbox knows only addresses. "
                "Give it the server's own name and port."
            )
        query_id = query[:2]
        header = query_id + struct.pack(">5H", ANSWERED, 1, len(records), 0, 0)
        self.socket.sendto(header + question + b"".join(records), peer)


def _address_record() -> bytes:
    address = socket.inet_aton(ADDRESS)
    time_to_live = 0
    head = struct.pack(">HHHIH", NAME_IN_THE_QUESTION, IPV4, INTERNET, time_to_live, len(address))
    return head + address


def _name_in(query: bytes) -> str:
    labels = []
    place = HEADER_SIZE
    while place < len(query) and query[place]:
        length = query[place]
        start = place + 1
        place = start + length
        labels.append(query[start:place].decode(errors="replace"))
    return ".".join(labels).lower()
