"""Answers the agent's calls that name a socket address, and makes the owner's sockets in the same network."""

import errno
import os
import socket
import struct
from collections.abc import Callable
from functools import partial

from ..disk.view import link_to, location_of
from ..tracee import Thread
from ..traps import Detour, Handler, Ruling, as_int, error
from .addresses import ADDRESS, LOOPBACK, Endpoint, endpoint_of, family_of
from .names import NameServer
from .namespace import OwnPorts
from .refusals import Refusals
from .steering import SteeredPorts
from .unix import UnixSockets

INTERNET = (socket.AF_INET, socket.AF_INET6)
INSIDE_THE_KERNEL = (socket.AF_UNSPEC, socket.AF_NETLINK, socket.AF_ALG)
LONGEST_ADDRESS = 128
MESSAGE, MESSAGE_IN_A_BATCH = 56, 64  # the sizes of a msghdr and an mmsghdr
MOST_SOCKETS_KEPT = 50_000
CONNECT_SECONDS = 0.1  # real ones; loopback answers at once, unless the server's backlog is full


class Network:
    def __init__(
        self,
        ports: OwnPorts | SteeredPorts | None,
        unix: UnixSockets,
        refusals: Refusals,
        on_trouble: Callable[[str], None],
    ) -> None:
        """With no `ports`, the network is the machine's own."""
        self._ports = ports
        self._unix = unix
        self._refusals = refusals
        self._on_trouble = on_trouble
        self._named_ports: set[int] = set()  # those at which the owner stands behind every name
        self._everywhere: set[int] = set()  # those at which a server of the agent's does
        self._prompt: set[str] = set()  # the sockets that have TCP_NODELAY
        self._bound: set[str] = set()
        self.names: NameServer | None = None
        if ports:
            server = socket.socket(type=socket.SOCK_DGRAM)
            server.bind(ports.to_bind(Endpoint(socket.AF_INET, ADDRESS, 53), False)[1:])
            self.names = NameServer(server, on_trouble)

    @property
    def is_steered(self) -> bool:
        return isinstance(self._ports, SteeredPorts)

    def handlers(self) -> dict[str, Handler]:
        handlers: dict[str, Handler] = {
            "bind": self.bind,
            "connect": self.connect,
            "sendto": self.sendto,
            "sendmsg": self.sendmsg,
            "sendmmsg": self.sendmmsg,
            "getsockname": partial(self._name_of, "getsockname"),
            "getpeername": partial(self._name_of, "getpeername"),
        }
        if self.is_steered:
            handlers |= {"listen": self.listen, "recvfrom": self.recvfrom, "recvmsg": self.recvmsg}
        return handlers

    # For the owner.

    def open_listener(self, port: int, local: bool) -> socket.socket:
        endpoint = Endpoint(socket.AF_INET, LOOPBACK if local else ADDRESS, port)
        listener = _tcp_socket()
        listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind((self._ports.to_bind(endpoint, True) if self._ports else endpoint)[1:])
        listener.listen(socket.SOMAXCONN)
        if local:
            self._refusals.served(f"localhost:{port or listener.getsockname()[1]}")
        else:
            self._named_ports.add(port)
        return listener

    def open_connection(self, port: int) -> socket.socket | None:
        """To a port of the agent's loopback. None if nothing listens there."""
        endpoint = Endpoint(socket.AF_INET, LOOPBACK, port)
        connection = _tcp_socket()
        connection.settimeout(CONNECT_SECONDS)
        try:
            connection.connect(
                (self._ports.to_reach(endpoint, True) if self._ports else endpoint)[1:]
            )
        except OSError:
            connection.close()
            return None
        connection.settimeout(None)
        return connection

    # The agent's calls.

    def bind(self, thread: Thread, fd: int, at: int, length: int, *_: int) -> Ruling:
        given = _read_address(thread, at, length)
        family = family_of(given)
        if family == socket.AF_UNIX:
            return _with_address("bind", thread, fd, given, self._unix.to_bind(thread, given))
        if family not in INTERNET or not self._ports:
            return None
        endpoint = endpoint_of(given)
        is_tcp = _is_tcp(thread, fd)
        if is_tcp and endpoint.port:
            self._refusals.served(f"localhost:{endpoint.port}")
        if is_tcp and endpoint.is_anywhere:
            self._everywhere.add(endpoint.port)
        if self.is_steered:
            _remember(self._bound, location_of(thread, fd))
            return _with_address(
                "bind", thread, fd, given, self._ports.to_bind(endpoint, is_tcp).packed()
            )
        if is_tcp and endpoint.port in self._named_ports and endpoint.is_anywhere:
            return Detour(
                "bind", (fd, at, length), partial(self._after_binding_a_named_port, endpoint.port)
            )
        return None

    def listen(self, thread: Thread, fd: int, *_: int) -> Ruling:
        if not _is_tcp(thread, fd):
            return None
        return self._bind_first(thread, fd) or self._make_prompt_first(thread, fd)

    def connect(self, thread: Thread, fd: int, at: int, length: int, *_: int) -> Ruling:
        given = _read_address(thread, at, length)
        real = self._to_reach(thread, fd, given)
        return self._prepare_first(thread, fd, given) or _with_address(
            "connect", thread, fd, given, real
        )

    def sendto(
        self, thread: Thread, fd: int, data: int, size: int, flags: int, at: int, length: int
    ) -> Ruling:
        given = _read_address(thread, at, length)
        real = self._to_reach(thread, fd, given)
        if real == given:
            return None
        first = self._prepare_first(thread, fd, given)
        return first or Detour("sendto", (fd, data, size, flags, thread.lend(real), len(real)))

    def sendmsg(self, thread: Thread, fd: int, at: int, flags: int, *_: int) -> Ruling:
        message = thread.read(at, MESSAGE)
        name, length = struct.unpack_from("QI", message)
        if not name or not length:
            return None
        given = _read_address(thread, name, length)
        real = self._to_reach(thread, fd, given)
        if real == given:
            return None
        copy = struct.pack("QI4x", thread.room + MESSAGE, len(real)) + message[16:] + real
        return self._prepare_first(thread, fd, given) or Detour(
            "sendmsg", (fd, thread.lend(copy), flags)
        )

    def sendmmsg(self, thread: Thread, fd: int, at: int, count: int, flags: int, *_: int) -> Ruling:
        """A batch may always be cut short, so one with addresses is sent a message at a time."""
        batch = thread.read(at, MESSAGE_IN_A_BATCH * min(as_int(count), 1024))
        if not any(name for (name,) in struct.iter_unpack(f"Q{MESSAGE_IN_A_BATCH - 8}x", batch)):
            return None
        first = self.sendmsg(thread, fd, at, flags) or Detour("sendmsg", (fd, at, flags))
        if isinstance(first, int) or first.comes_first:
            return first

        def count_one(result: int) -> int:
            if result < 0:
                return result
            thread.write(at + MESSAGE, struct.pack("I", result))
            return 1

        return first._replace(then=count_one)

    def recvfrom(
        self, thread: Thread, fd: int, data: int, size: int, flags: int, out: int, length: int
    ) -> Ruling:
        if not _protocol(thread, fd).startswith(b"UDP"):
            return None
        then = self._showing(thread, False, out, length)
        return Detour("recvfrom", (fd, data, size, flags, out, length), then)

    def recvmsg(self, thread: Thread, fd: int, at: int, flags: int, *_: int) -> Ruling:
        (out,) = struct.unpack("Q", thread.read(at, 8))
        if not out or not _protocol(thread, fd).startswith(b"UDP"):
            return None
        return Detour("recvmsg", (fd, at, flags), self._showing(thread, False, out, at + 8))

    def _name_of(
        self, call: str, thread: Thread, fd: int, out: int, length: int, *_: int
    ) -> Ruling:
        if not self.is_steered and not self._unix.are_in_use:
            return None
        return Detour(
            call, (fd, out, length), self._showing(thread, _is_tcp(thread, fd), out, length)
        )

    def _showing(
        self, thread: Thread, is_tcp: bool, out: int, length_at: int
    ) -> Callable[[int], int]:
        """What turns the address that the kernel is about to give into the one that the agent knows."""
        (room,) = struct.unpack("I", thread.read(length_at, 4))

        def show(result: int) -> int:
            (length,) = struct.unpack("I", thread.read(length_at, 4))
            if result < 0 or not 2 < length <= room:
                return result
            address = thread.read(out, length)
            if family_of(address) == socket.AF_UNIX:
                address = self._unix.to_show(address)
            elif family_of(address) in INTERNET and self._ports and self.is_steered:
                address = self._ports.to_show(endpoint_of(address), is_tcp).packed()
            thread.write(out, address[:room])
            thread.write(length_at, struct.pack("I", len(address)))
            return result

        return show

    def _to_reach(self, thread: Thread, fd: int, given: bytes) -> bytes:
        family = family_of(given)
        if family == socket.AF_UNIX:
            return self._unix.to_reach(thread, given)
        if not self._ports or family in INSIDE_THE_KERNEL:
            return given
        if family not in INTERNET:
            raise error(errno.ENETUNREACH)
        endpoint = endpoint_of(given)
        is_tcp = _is_tcp(thread, fd)
        if is_tcp:
            self._note_connection(endpoint)
        if self.is_steered:
            return self._ports.to_reach(endpoint, is_tcp).packed()
        return given

    def _note_connection(self, endpoint: Endpoint) -> None:
        assert self._ports
        assert self.names
        local = f"localhost:{endpoint.port}"
        if endpoint.is_local:
            if not self._refusals.is_served(local) and self._ports.is_taken(endpoint):
                self._refusals.served(local)
            self._refusals.refused(local)
        elif endpoint.host != ADDRESS:
            if ":" in endpoint.host:
                host = f"[{endpoint.host}]"
            else:
                host = endpoint.host
            self._refusals.refused(f"{host}:{endpoint.port}")
        elif endpoint.port not in self._named_ports and endpoint.port not in self._everywhere:
            self._refusals.refused(f"{self.names.latest}:{endpoint.port}")

    def _prepare_first(self, thread: Thread, fd: int, given: bytes) -> Detour | None:
        if not self.is_steered or family_of(given) not in INTERNET:
            return None
        if _is_tcp(thread, fd):
            return self._make_prompt_first(thread, fd)
        return self._bind_first(thread, fd)

    def _bind_first(self, thread: Thread, fd: int) -> Detour | None:
        """The kernel would bind it to every address of the machine, and to a port that we do not know."""
        assert self._ports
        if not _remember(self._bound, location_of(thread, fd)):
            return None
        if b"v6" in _protocol(thread, fd):
            family = socket.AF_INET6
        else:
            family = socket.AF_INET
        address = self._ports.to_bind(Endpoint(family, LOOPBACK, 0), _is_tcp(thread, fd)).packed()
        return Detour("bind", (fd, thread.lend(address), len(address)), comes_first=True)

    def _make_prompt_first(self, thread: Thread, fd: int) -> Detour | None:
        """Bytes that the kernel held back for a delayed ACK would look like idleness, and the clock would move."""
        if not _remember(self._prompt, location_of(thread, fd)):
            return None
        switched_on = thread.lend(struct.pack("i", 1))
        return Detour(
            "setsockopt",
            (fd, socket.IPPROTO_TCP, socket.TCP_NODELAY, switched_on, 4),
            comes_first=True,
        )

    def _after_binding_a_named_port(self, port: int, result: int) -> int:
        if result == -errno.EADDRINUSE:
            self._on_trouble(
                f"The agent could not listen on port {port} of every address, since the sandbox answers for other "
                "hosts there. Have it listen on 127.0.0.1, or on another port."
            )
        return result


def _tcp_socket() -> socket.socket:
    made = socket.socket(proto=socket.IPPROTO_TCP)
    made.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return made


def _read_address(thread: Thread, at: int, length: int) -> bytes:
    if not 0 <= as_int(length) <= LONGEST_ADDRESS:
        raise error(errno.EINVAL)
    return thread.read(at, as_int(length))


def _with_address(call: str, thread: Thread, fd: int, given: bytes, real: bytes) -> Ruling:
    if real == given:
        return None
    return Detour(call, (fd, thread.lend(real), len(real)))


def _protocol(thread: Thread, fd: int) -> bytes:
    """Such as TCP, UDPv6 or UNIX-STREAM."""
    try:
        return os.getxattr(link_to(thread, fd), "system.sockprotoname")
    except FileNotFoundError:
        raise error(errno.EBADF) from None
    except OSError:
        raise error(errno.ENOTSOCK) from None


def _is_tcp(thread: Thread, fd: int) -> bool:
    return b"TCP" in _protocol(thread, fd)


def _remember(sockets: set[str], name: str) -> bool:
    """Whether it is new."""
    if name in sockets:
        return False
    if len(sockets) >= MOST_SOCKETS_KEPT:
        sockets.clear()
    sockets.add(name)
    return True
