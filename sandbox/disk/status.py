"""A file's status as the kernel lays it out, for `statx` and for `stat`."""

import ctypes
import os
import struct

from ..arch import ARM, NUMBERS
from ..linux import SECOND, last_error, libc

CURRENT_FOLDER = -100  # AT_FDCWD
NO_FOLLOW = 0x100  # AT_SYMLINK_NOFOLLOW
FOLLOW = 0x400  # AT_SYMLINK_FOLLOW
EMPTY_PATH = 0x1000  # AT_EMPTY_PATH
PERMISSION_BITS = 0o7777
BASIC_FIELDS = 0x7FF
BIRTH_FIELD = 0x800
_WANTED = BASIC_FIELDS | BIRTH_FIELD
_STATX = ctypes.c_long(NUMBERS["statx"])

type Identity = tuple[int, int]
"""A device and an inode."""


class Moment(ctypes.Structure):
    """A `struct statx_timestamp`. Its `value` is in nanoseconds."""

    _fields_ = [
        ("seconds", ctypes.c_int64),
        ("nanoseconds", ctypes.c_uint32),
        ("unused", ctypes.c_int32),
    ]

    @property
    def value(self) -> int:
        return self.seconds * SECOND + self.nanoseconds

    @value.setter
    def value(self, nanoseconds: int) -> None:
        self.seconds, self.nanoseconds = divmod(nanoseconds, SECOND)


class Status(ctypes.Structure):
    """A `struct statx`."""

    _fields_ = [
        ("mask", ctypes.c_uint32),
        ("block_size", ctypes.c_uint32),
        ("attributes", ctypes.c_uint64),
        ("links", ctypes.c_uint32),
        ("uid", ctypes.c_uint32),
        ("gid", ctypes.c_uint32),
        ("mode", ctypes.c_uint16),
        ("unused", ctypes.c_uint16),
        ("inode", ctypes.c_uint64),
        ("size", ctypes.c_uint64),
        ("blocks", ctypes.c_uint64),
        ("attributes_mask", ctypes.c_uint64),
        ("accessed", Moment),
        ("born", Moment),
        ("changed", Moment),
        ("modified", Moment),
        ("special_major", ctypes.c_uint32),
        ("special_minor", ctypes.c_uint32),
        ("device_major", ctypes.c_uint32),
        ("device_minor", ctypes.c_uint32),
        ("rest", ctypes.c_uint8 * 112),
    ]

    @property
    def identity(self) -> Identity:
        return os.makedev(self.device_major, self.device_minor), self.inode

    def as_stat(self) -> bytes:
        """The same facts as a `struct stat`."""
        device, inode = self.identity
        special = os.makedev(self.special_major, self.special_minor)
        if ARM:
            head = struct.pack(
                "QQIIIIQ8x", device, inode, self.mode, self.links, self.uid, self.gid, special
            )
        else:
            head = struct.pack(
                "QQQIII4xQ", device, inode, self.links, self.mode, self.uid, self.gid, special
            )
        sizes = struct.pack("qqq", self.size, self.block_size, self.blocks)
        return head + sizes + bytes(self.accessed) + bytes(self.modified) + bytes(self.changed)


def status_of(path: str, follow: bool = False) -> Status:
    status = Status()
    flags = 0 if follow else NO_FOLLOW
    name = os.fsencode(path)
    failed = libc().syscall(_STATX, CURRENT_FOLDER, name, flags, _WANTED, ctypes.byref(status))
    if failed:
        raise last_error()
    return status
