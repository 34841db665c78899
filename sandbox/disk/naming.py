"""Answers the calls that make, move and remove entries. We carry each out in the top layer."""

import errno
import os
import stat

from ..arch import NUMBERS
from ..linux import call
from ..tracing.tracee import Thread
from ..tracing.traps import error
from .acting import acting_as
from .status import CURRENT_FOLDER, EMPTY_PATH, FOLLOW, PERMISSION_BITS, Status, status_of
from .store import Store
from .view import Entry

REMOVE_FOLDER = 0x200  # AT_REMOVEDIR
NO_REPLACE = 1
EXCHANGE = 2
MODE_BITS = 0xFFFF
FLAG_BITS = 0xFFFFFFFF


class Naming:
    """Changes which names there are in the agent's view. A method named after a system call is its handler."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._view = store.view

    def mkdirat(self, thread: Thread, folder: int, address: int, mode: int, *_: int) -> int:
        path = thread.read_path(address)
        entry = self.room_for(thread, folder, path.rstrip("/") or path)
        with acting_as(thread):
            os.mkdir(entry.location, mode & PERMISSION_BITS)
        self._store.note_created(entry)
        return 0

    def mknodat(self, thread: Thread, folder: int, address: int, mode: int, *_: int) -> int:
        mode &= MODE_BITS
        if stat.S_ISCHR(mode) or stat.S_ISBLK(mode):  # it would lead to the real device
            return -errno.EPERM
        entry = self.room_for(thread, folder, thread.read_path(address))
        self.make_node(thread, entry, mode)
        return 0

    def symlinkat(self, thread: Thread, target: int, folder: int, address: int, *_: int) -> int:
        entry = self.room_for(thread, folder, thread.read_path(address))
        text = thread.read_path(target)
        with acting_as(thread):
            os.symlink(text, entry.location)
        self._store.note_created(entry)
        return 0

    def linkat(
        self,
        thread: Thread,
        old_folder: int,
        old: int,
        new_folder: int,
        new: int,
        flags: int,
        *_: int,
    ) -> int:
        path = thread.read_path(old)
        if not path and flags & EMPTY_PATH:
            source = self._view.find_open(thread, old_folder)
        else:
            source = self._view.find(thread, old_folder, path, follow=bool(flags & FOLLOW))
        if not source.kind:
            return -errno.ENOENT
        entry = self.room_for(thread, new_folder, thread.read_path(new))
        self._check_same_side(source, entry)
        source = self._store.claim(source)
        link_flags = FOLLOW if source.is_nameless else 0
        with acting_as(thread):
            call("linkat", *_at(source), *_at(entry), link_flags)
        self._store.note_folder_changed(entry)
        return 0

    def unlinkat(self, thread: Thread, folder: int, address: int, flags: int, *_: int) -> int:
        entry = self._existing(thread, folder, address)
        if flags & REMOVE_FOLDER:
            self._check_empty(entry)
        elif entry.kind == stat.S_IFDIR:
            return -errno.EISDIR
        entry = self._store.claim(entry)
        status = status_of(entry.location)
        with acting_as(thread):
            call("unlinkat", *_at(entry), flags & REMOVE_FOLDER)
        self._forget_file(entry, status)
        self._vacate(entry)
        return 0

    def renameat2(
        self,
        thread: Thread,
        old_folder: int,
        old: int,
        new_folder: int,
        new: int,
        flags: int,
        *_: int,
    ) -> int:
        source = self._existing(thread, old_folder, old)
        path = thread.read_path(new)
        if path.endswith("/") and source.kind != stat.S_IFDIR:
            return -errno.ENOTDIR
        target = self._view.find(thread, new_folder, path.rstrip("/"), follow=False)
        if target.kind and flags & NO_REPLACE:
            return -errno.EEXIST
        if source.path == target.path:
            return 0
        if source.kind == target.kind == stat.S_IFDIR and not flags & EXCHANGE:
            self._check_empty(target)
        self._check_same_side(source, target)
        self._move(thread, source, target, flags)
        return 0

    def _move(self, thread: Thread, source: Entry, target: Entry, flags: int) -> None:
        """Carry out a rename that has passed our checks."""
        store = self._store
        source = store.claim(source)
        target = self._view.resolve(target.path, follow=False)  # it may just have got a stand-in
        target = store.claim(target)
        moving = store.status(source)
        replaced = status_of(target.location) if target.kind else None
        with acting_as(thread):
            call("syscall", NUMBERS["renameat2"], *_at(source), *_at(target), flags & FLAG_BITS)
        if flags & EXCHANGE:
            self._note_moves([(source, target.path), (target, source.path)])
        else:
            self._note_moves([(source, target.path)])
            if replaced:
                self._forget_file(target, replaced)
        store.times.changed(moving, source.path)
        self._vacate(source)
        self._vacate(target)

    def room_for(self, thread: Thread, folder: int, path: str) -> Entry:
        """Where a new entry goes. Raises if the name is taken."""
        entry = self._view.find(thread, folder, path.rstrip("/") or path, follow=False)
        if entry.kind:
            raise error(errno.EEXIST)
        if path.endswith("/"):
            raise error(errno.ENOENT)
        return self._store.claim(entry)

    def make_node(self, thread: Thread, entry: Entry, mode: int) -> None:
        with acting_as(thread):
            os.mknod(entry.location, mode)
        self._store.note_created(entry)

    def _existing(self, thread: Thread, folder: int, address: int) -> Entry:
        """The entry that a call means to remove or to rename. A link is not followed."""
        path = thread.read_path(address)
        name = path.rstrip("/")
        if path and not name:  # the root
            raise error(errno.EBUSY)
        if os.path.basename(name) in (".", ".."):
            raise error(errno.EINVAL)
        entry = self._view.find(thread, folder, name, follow=False)
        if not entry.kind:
            raise error(errno.ENOENT)
        if name != path and entry.kind != stat.S_IFDIR:
            raise error(errno.ENOTDIR)
        return entry

    def _check_empty(self, folder: Entry) -> None:
        """Refuse a folder in which real entries show. The kernel judges one that is wholly the agent's."""
        if folder.kind != stat.S_IFDIR:
            raise error(errno.ENOTDIR)
        has_a_real_layer = folder.origin or not folder.is_own
        if has_a_real_layer and self._view.names_in(folder):
            raise error(errno.ENOTEMPTY)

    def _check_same_side(self, source: Entry, target: Entry) -> None:
        """Refuse a link or a move between the private files and the real ones.

        Unsealed, only the working folder is private. `mv` and its like then copy, as they do between disks.
        """
        if source.is_nameless:
            return
        if self._store.is_private(source) != self._store.is_private(target):
            raise error(errno.EXDEV)

    def _vacate(self, entry: Entry) -> None:
        """Note that what was at this path has gone, so that the real thing does not show again in its place."""
        if entry.kind in (stat.S_IFDIR, stat.S_IFLNK):
            self._view.forget_folders()
        origin = self._store.folder_of(entry).origin
        name = os.path.basename(entry.path)
        if origin and entry.is_own and os.path.lexists(os.path.join(origin.path, name)):
            origin.removed.add(name)
        self._store.note_folder_changed(entry)

    def _forget_file(self, entry: Entry, status: Status) -> None:
        """Drop what we know of a file that has lost its last name, since the next new file may get its inode."""
        if status.links == 1 or entry.kind == stat.S_IFDIR:
            self._store.times.deleted(status.identity)
            if entry.origin:
                del self._view.origins[status.inode]

    def _note_moves(self, moves: list[tuple[Entry, str]]) -> None:
        """Keep the new path of each real thing that has moved: a process may hold it open, or stand in it."""
        updates = {}
        for entry, path in moves:
            if entry.origin:
                updates[entry.origin.path] = path
            if entry.kind == stat.S_IFDIR:
                for real, earlier in self._view.moved.items():
                    if earlier.startswith(entry.path + "/"):
                        updates[real] = path + earlier.removeprefix(entry.path)
        self._view.moved.update(updates)


def _at(entry: Entry) -> tuple[int, bytes]:
    """The two arguments by which a call such as `linkat` names an entry."""
    return CURRENT_FOLDER, os.fsencode(entry.location)
