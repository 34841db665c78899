"""Lists a folder that lies in both layers, which the kernel cannot."""

import errno
import os
import stat
import struct
from typing import NamedTuple

from ..linux import read_text
from ..tracing.tracee import Thread
from ..tracing.traps import Detour, Ruling, as_int
from .store import Store
from .view import Entry

# Of a linux_dirent64: the inode, the next position, its length and its kind.
HEAD = struct.Struct("=QqHB")
KIND_SHIFT = 12  # from a kind in a mode to that in a record


class _Begun(NamedTuple):
    """A listing that we have begun to give."""

    inode: int  # of the real folder
    records: list[bytes]


class Listing:
    """Answers `getdents64`.

    The descriptor's position counts the records given so far, so that it can be rewound, duplicated and shared.
    """

    def __init__(self, store: Store) -> None:
        self._store = store
        self._begun: dict[tuple[int, int], _Begun] = {}  # by process and descriptor

    def getdents64(self, thread: Thread, fd: int, out: int, size: int, *_: int) -> Ruling:
        folder = self._store.view.find_open(thread, fd)
        if folder.kind != stat.S_IFDIR or not folder.origin:
            return None
        key = (thread.pid, as_int(fd))
        inode = folder.origin.status.inode
        position = _position_of(thread, fd)
        if position == 0:
            self._begun[key] = _Begun(inode, self._records(folder))
        begun = self._begun.get(key)
        if not begun or begun.inode != inode:
            return None  # the kernel began this listing, before the folder had a stand-in
        records = begun.records
        if position >= len(records):
            return 0

        room = as_int(size)
        batch = bytearray()
        while position < len(records) and len(batch) + len(records[position]) <= room:
            batch += records[position]
            position += 1
        if not batch:
            return -errno.EINVAL
        thread.write(out, bytes(batch))

        def after_seeking(result: int) -> int:
            if result < 0:
                return result
            return len(batch)

        return Detour("lseek", (fd, position, os.SEEK_SET), after_seeking)

    def forget(self, pid: int) -> None:
        """Drop the listings of a process that has ended."""
        for process, fd in list(self._begun):
            if process == pid:
                del self._begun[process, fd]

    def _records(self, folder: Entry) -> list[bytes]:
        """A record for each entry of either layer."""
        assert folder.origin
        found: dict[str, tuple[int, int]] = {}  # each name's inode and kind
        for name in (".", ".."):
            found[name] = (folder.origin.status.inode, stat.S_IFDIR)
        for real in os.scandir(folder.origin.path):
            if real.name not in folder.origin.removed:
                found[real.name] = (real.inode(), _kind_of(real))
        for item in os.scandir(folder.location):
            origin = self._store.view.origins.get(item.inode())
            if origin:
                found[item.name] = (origin.status.inode, stat.S_IFMT(origin.status.mode))
            else:
                found[item.name] = (item.inode(), _kind_of(item))

        records = []
        for next_position, (name, (inode, kind)) in enumerate(found.items(), 1):
            records.append(_record(next_position, name, inode, kind))
        return records


def _position_of(thread: Thread, fd: int) -> int:
    info = read_text(f"/proc/{thread.tid}/fdinfo/{as_int(fd)}")
    return int(info.split()[1])


def _kind_of(item: os.DirEntry[str]) -> int:
    """The kind of an entry, or 0, which makes the reader ask for the file's status."""
    if item.is_symlink():
        return stat.S_IFLNK
    if item.is_dir():
        return stat.S_IFDIR
    if item.is_file():
        return stat.S_IFREG
    return 0


def _record(next_position: int, name: str, inode: int, kind: int) -> bytes:
    text = os.fsencode(name)
    length = (HEAD.size + len(text) + 8) // 8 * 8  # with a null, in whole words
    head = HEAD.pack(inode, next_position, length, kind >> KIND_SHIFT)
    return (head + text).ljust(length, b"\0")
