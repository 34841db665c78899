"""Answers the calls that change a file's size, mode, owner, times or attributes without opening it."""

import errno
import os
import stat
import struct

from ..linux import MICROSECOND, SECOND
from ..page import Page
from ..tracing.tracee import Thread
from ..tracing.traps import Detour, Handler, Ruling, error
from .acting import acting_as
from .status import CURRENT_FOLDER, EMPTY_PATH, NO_FOLLOW, PERMISSION_BITS
from .store import Store
from .view import Entry, location_of

# In place of a time's nanoseconds.
NOW = (1 << 30) - 1  # UTIME_NOW
LEAVE = (1 << 30) - 2  # UTIME_OMIT

KEEP_ID = -1
ID_BITS = 0xFFFFFFFF

type Timespec = tuple[int, int]
"""Seconds and nanoseconds."""


class Altering:
    """Makes each such change to the file's stand-in. A method named after a system call is its handler."""

    def __init__(self, store: Store, page: Page) -> None:
        self._store = store
        self._page = page

    def truncate(self, thread: Thread, address: int, size: int, *_: int) -> int:
        entry = self._claim(thread, CURRENT_FOLDER, address, 0)
        if entry.kind == stat.S_IFDIR:
            return -errno.EISDIR
        if entry.kind != stat.S_IFREG:
            return -errno.EINVAL
        self._store.claim_content(entry)
        with acting_as(thread):
            os.truncate(entry.location, size)
        self._store.times.modified(self._store.status(entry), entry.path)
        return 0

    def fchmodat2(
        self, thread: Thread, folder: int, address: int, mode: int, flags: int, *_: int
    ) -> int:
        entry = self._claim(thread, folder, address, flags)
        if entry.kind == stat.S_IFLNK:
            return -errno.EOPNOTSUPP
        permissions = mode & PERMISSION_BITS
        with acting_as(thread) as user:
            _check_owner(entry, user)
            os.chmod(entry.location, permissions)
        if entry.origin:
            entry.origin.status.mode = entry.kind | permissions
        self._store.times.changed(self._store.status(entry), entry.path)
        return 0

    def fchownat(
        self, thread: Thread, folder: int, address: int, uid: int, gid: int, flags: int, *_: int
    ) -> int:
        entry = self._claim(thread, folder, address, flags)
        status = self._store.status(entry)
        uid = _new_id(uid, status.uid)
        gid = _new_id(gid, status.gid)
        if uid == KEEP_ID and gid == KEEP_ID:  # as SQLite asks for each journal
            return 0
        with acting_as(thread) as user:
            _check_owner(entry, user)
            os.chown(entry.location, uid, gid, follow_symlinks=entry.is_nameless)
        if entry.origin and uid != KEEP_ID:
            entry.origin.status.uid = uid
        if entry.origin and gid != KEEP_ID:
            entry.origin.status.gid = gid
        self._store.times.changed(status, entry.path)
        return 0

    def utimensat(
        self, thread: Thread, folder: int, address: int, times: int, flags: int, *_: int
    ) -> int:
        if not times:
            return self._set_times(thread, folder, address, flags, (0, NOW), (0, NOW))
        accessed, modified = _read_two_times(thread, times)
        return self._set_times(thread, folder, address, flags, accessed, modified)

    def futimesat(self, thread: Thread, folder: int, address: int, times: int, *_: int) -> int:
        if not times:
            return self.utimensat(thread, folder, address, 0, 0)
        accessed, modified = _read_two_times(thread, times, MICROSECOND)
        return self._set_times(thread, folder, address, 0, accessed, modified)

    def utime(self, thread: Thread, address: int, times: int, *_: int) -> int:
        if not times:
            return self.utimensat(thread, CURRENT_FOLDER, address, 0, 0)
        accessed, modified = struct.unpack("2q", thread.read(times, 16))
        return self._set_times(thread, CURRENT_FOLDER, address, 0, (accessed, 0), (modified, 0))

    def on_its_stand_in(self, name: str, follow: bool) -> Handler:
        """The handler for a call that changes an extended attribute by path."""
        flags = 0 if follow else NO_FOLLOW

        def redirect(thread: Thread, address: int, *others: int) -> Ruling:
            entry = self._claim(thread, CURRENT_FOLDER, address, flags)
            return Detour(name, (thread.lend_path(entry.location), *others))

        return redirect

    def on_an_open_file(self, name_by_path: str) -> Handler:
        """The handler for a call that changes an extended attribute by descriptor, which may be of the real file."""

        def redirect(thread: Thread, fd: int, *others: int) -> Ruling:
            if self._store.view.is_in_top(location_of(thread, fd)):
                return None
            entry = self._claim(thread, fd, 0, EMPTY_PATH)
            return Detour(name_by_path, (thread.lend_path(entry.location), *others))

        return redirect

    def _set_times(
        self,
        thread: Thread,
        folder: int,
        address: int,
        flags: int,
        accessed: Timespec,
        modified: Timespec,
    ) -> int:
        accessed_at = self._moment(*accessed)
        modified_at = self._moment(*modified)
        if not address:
            flags = EMPTY_PATH
        entry = self._claim(thread, folder, address, flags)
        with acting_as(thread):
            _check_may_touch(entry)
            # This has the kernel judge the agent's rights, and tell those who watch the file.
            os.utime(entry.location, follow_symlinks=entry.is_nameless)
        status = self._store.status(entry)
        self._store.times.changed(status, entry.path, accessed_at, modified_at)
        return 0

    def _moment(self, seconds: int, nanoseconds: int) -> int | None:
        """The moment that a timespec asks for, or None if the time is to be left as it is."""
        if nanoseconds == NOW:
            return self._page.now
        if nanoseconds == LEAVE:
            return None
        if not 0 <= nanoseconds < SECOND:
            raise error(errno.EINVAL)
        return seconds * SECOND + nanoseconds

    def _claim(self, thread: Thread, folder: int, address: int, flags: int) -> Entry:
        """Find the file that a call names, at a location where it may be changed."""
        if address or not flags & EMPTY_PATH:
            path = thread.read_path(address)
        else:
            path = ""
        if not path and flags & EMPTY_PATH:
            entry = self._store.view.find_open(thread, folder)
        else:
            entry = self._store.view.find(thread, folder, path, follow=not flags & NO_FOLLOW)
        if not entry.kind:
            raise error(errno.ENOENT)
        return self._store.claim(entry)


def _read_two_times(thread: Thread, address: int, unit: int = 1) -> list[Timespec]:
    """Read two timespecs or, with a unit of a microsecond, two timevals."""
    numbers = struct.unpack("4q", thread.read(address, 32))
    pairs = (numbers[:2], numbers[2:])
    return [(seconds, fraction * unit) for seconds, fraction in pairs]


def _new_id(asked: int, present: int) -> int:
    """The id to give `chown`. A group that the sandbox's namespace has no number for cannot be set, but may be kept."""
    asked &= ID_BITS
    if asked in (present, KEEP_ID & ID_BITS):
        return KEEP_ID
    return asked


def _check_owner(entry: Entry, user: int) -> None:
    """Refuse a user who does not own the real thing. Its stand-in is ours all the same."""
    if entry.origin and user not in (0, entry.origin.status.uid):
        raise error(errno.EPERM)


def _check_may_touch(entry: Entry) -> None:
    """Refuse to set the times of another user's file that the agent may not write to."""
    is_anothers = entry.origin is not None and entry.origin.status.uid != os.getuid()
    if is_anothers and entry.kind != stat.S_IFLNK and not os.access(entry.location, os.W_OK):
        raise error(errno.EACCES)
