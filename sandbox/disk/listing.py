"""Lists a folder that lies in both layers, which the kernel cannot."""

import errno
import os
import stat
import struct

from ..linux import read_text
from ..tracee import Thread
from ..traps import Detour, Ruling, as_int
from .store import Store
from .view import Entry

HEAD = struct.Struct(
    "=QqHB"
)  # of a linux_dirent64: the inode, the next position, its length and its kind


class Listing:
    """The descriptor's position counts the records given so far, so that it can be rewound, duplicated and shared."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._begun: dict[
            tuple[int, int], tuple[int, list[bytes]]
        ] = {}  # by process and descriptor, with the inode

    def getdents64(self, thread: Thread, fd: int, out: int, size: int, *_: int) -> Ruling:
        folder = self._store.view.find_open(thread, fd)
        if folder.kind != stat.S_IFDIR or not folder.origin:
            return None
        key = (thread.pid, as_int(fd))
        inode = folder.origin.status.inode
        position = int(read_text(f"/proc/{thread.tid}/fdinfo/{as_int(fd)}").split()[1])
        if position == 0:
            self._begun[key] = (inode, self._records(folder))
        begun_in, records = self._begun.get(key, (None, []))
        if begun_in != inode:
            return None  # the kernel began this listing, before the folder had a stand-in
        given = bytearray()
        while position < len(records) and len(given) + len(records[position]) <= as_int(size):
            given += records[position]
            position += 1
        if not given:
            if position < len(records):
                return -errno.EINVAL
            return 0
        thread.write(out, bytes(given))
        return Detour(
            "lseek", (fd, position, os.SEEK_SET), lambda result: min(result, 0) or len(given)
        )

    def forget(self, pid: int) -> None:
        for key in [key for key in self._begun if key[0] == pid]:
            del self._begun[key]

    def _records(self, folder: Entry) -> list[bytes]:
        assert folder.origin
        found = dict.fromkeys((".", ".."), (folder.origin.status.inode, stat.S_IFDIR))
        for real in os.scandir(folder.origin.path):
            if real.name not in folder.origin.removed:
                found[real.name] = (real.inode(), _kind_of(real))
        for own in os.scandir(folder.location):
            origin = self._store.view.origins.get(own.inode())
            if origin:
                found[own.name] = (origin.status.inode, stat.S_IFMT(origin.status.mode))
            else:
                found[own.name] = (own.inode(), _kind_of(own))
        return [
            _record(position, name, *facts)
            for position, (name, facts) in enumerate(found.items(), 1)
        ]


def _kind_of(item: os.DirEntry[str]) -> int:
    """0 makes the reader ask for the file's status."""
    if item.is_symlink():
        return stat.S_IFLNK
    if item.is_dir():
        return stat.S_IFDIR
    if item.is_file():
        return stat.S_IFREG
    return 0


def _record(position: int, name: str, inode: int, kind: int) -> bytes:
    text = os.fsencode(name)
    length = (HEAD.size + len(text) + 8) // 8 * 8
    return (HEAD.pack(inode, position, length, kind >> 12) + text).ljust(length, b"\0")
