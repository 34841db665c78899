"""The agent's Unix sockets. It reaches those that it made and those that the owner stands behind, and no real one.

A socket's file is only a marker on the agent's disk. The socket itself has an abstract name, which no path's length
or rights can get in the way of.
"""

import errno
import hashlib
import os
import socket
import stat
import struct

from ..disk.naming import Naming
from ..disk.status import CURRENT_FOLDER, Identity, status_of
from ..disk.store import Store
from ..tracing.tracee import Thread
from ..tracing.traps import error
from .refusals import Refusals

FAMILY = struct.pack("H", socket.AF_UNIX)


class UnixSockets:
    """Translates between the addresses that the agent knows and the abstract ones that stand for them."""

    def __init__(
        self, store: Store, naming: Naming, refusals: Refusals, shares_names: bool
    ) -> None:
        """`shares_names` if the agent sees the machine's abstract names, and must be kept from them."""
        self._store = store
        self._naming = naming
        self._refusals = refusals
        self._shares_names = shares_names
        self._prefix = f"\0minutehand-{os.urandom(12).hex()}-".encode()
        self._by_marker: dict[Identity, bytes] = {}
        self._bridged: dict[str, bytes] = {}  # by the real socket's path
        self._as_given: dict[bytes, bytes] = {}  # the agent's spelling of each address of ours

    @property
    def are_in_use(self) -> bool:
        return bool(self._as_given)

    def listen(self, path: str) -> socket.socket:
        """A listener that takes the agent's connections to the real socket at a path."""
        address = self._new_address(FAMILY + os.fsencode(path))
        self._bridged[os.path.realpath(path)] = address
        listener = socket.socket(socket.AF_UNIX)
        listener.bind(address[2:])
        listener.listen(socket.SOMAXCONN)
        return listener

    def to_bind(self, thread: Thread, address: bytes) -> bytes:
        """The address to bind in place of one of the agent's. For a path, this makes the marker."""
        if _is_abstract(address):
            self._refusals.served(_title(address))
            return self._private(address)
        path = _path_in(address)
        entry = self._store.view.find(thread, CURRENT_FOLDER, path, follow=False)
        if not self._store.is_private(entry):
            return address
        try:
            entry = self._naming.room_for(thread, CURRENT_FOLDER, path)
        except FileExistsError:
            raise error(errno.EADDRINUSE) from None
        self._naming.make_node(thread, entry, stat.S_IFSOCK | 0o777)
        self._refusals.served(entry.path)
        real = self._new_address(FAMILY + os.fsencode(path))
        marker = status_of(entry.location).identity
        self._by_marker[marker] = real
        return real

    def to_reach(self, thread: Thread, address: bytes) -> bytes:
        """The address to connect or send to in place of one of the agent's. Raises for a real socket."""
        if _is_abstract(address):
            self._refusals.refused(_title(address), is_missing=True)
            return self._private(address)
        path = _path_in(address)
        try:
            entry = self._store.view.find(thread, CURRENT_FOLDER, path)
        except FileNotFoundError:
            self._refusals.refused(self._path_below_no_folder(thread, path), is_missing=True)
            raise
        if not self._store.is_private(entry):
            return address
        if entry.is_own and not entry.origin:
            if entry.kind != stat.S_IFSOCK:
                raise error(errno.ECONNREFUSED)
            marker = status_of(entry.location).identity
            if marker in self._by_marker:
                return self._by_marker[marker]
            return self._new_address(address)  # at which nothing listens
        if entry.path in self._bridged:
            return self._bridged[entry.path]
        self._refusals.refused(entry.path, is_missing=not entry.kind)
        if not entry.kind:
            raise error(errno.ENOENT)
        raise error(errno.ECONNREFUSED)

    def to_show(self, address: bytes) -> bytes:
        """The address by which the agent knows one of ours."""
        return self._as_given.get(address, address)

    def _path_below_no_folder(self, thread: Thread, path: str) -> str:
        """The path that a server would have, once it had made its folder."""
        folder, name = os.path.split(path.rstrip("/"))
        try:
            return self._store.view.find(thread, CURRENT_FOLDER, path).path
        except FileNotFoundError:
            if not folder:
                return path
            return os.path.join(self._path_below_no_folder(thread, folder), name)

    def _new_address(self, spelling: bytes) -> bytes:
        address = FAMILY + self._prefix + b"%d" % len(self._as_given)
        self._as_given[address] = spelling + b"\0"
        return address

    def _private(self, address: bytes) -> bytes:
        """An abstract name of this run's for one of the agent's, if it could otherwise reach the machine's."""
        if not self._shares_names or address == FAMILY:
            return address
        digest = hashlib.sha256(address).hexdigest()[:32]
        private = FAMILY + self._prefix + digest.encode()
        self._as_given[private] = address
        return private


def _is_abstract(address: bytes) -> bool:
    """Whether an address is abstract, or is empty, which asks the kernel to choose a name."""
    return address[2:3] in (b"", b"\0")


def _path_in(address: bytes) -> str:
    return os.fsdecode(address[2:].partition(b"\0")[0])


def _title(address: bytes) -> str:
    """An abstract name as the user is told of it."""
    return "@" + address[3:].rstrip(b"\0").decode(errors="replace")
