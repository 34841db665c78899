"""Answers the calls that look at a file, and change nothing."""

import errno
import os
import stat

from ..tracing.tracee import Thread
from ..tracing.traps import Detour, Handler, Ruling, as_int, error
from .opening import Opening
from .software import is_software
from .status import CURRENT_FOLDER, EMPTY_PATH, NO_FOLLOW, Status
from .store import KERNEL_FOLDERS, Store
from .view import DELETED, Entry, link_to, location_of

IN_DONT_FOLLOW = 0x2000000
MOST_REMEMBERED = 20_000


class Looking:
    """Shows the agent its view of a file. A method named after a system call is its handler."""

    def __init__(self, store: Store, opening: Opening) -> None:
        self._store = store
        self._view = store.view
        self._opening = opening

    def newfstatat(
        self, thread: Thread, folder: int, address: int, out: int, flags: int, *_: int
    ) -> Ruling:
        status = self._status(thread, folder, address, flags)
        if not status:
            return None
        thread.write(out, status.as_stat())
        return 0

    def statx(
        self, thread: Thread, folder: int, address: int, flags: int, _mask: int, out: int, *_: int
    ) -> Ruling:
        status = self._status(thread, folder, address, flags)
        if not status:
            return None
        thread.write(out, bytes(status))
        return 0

    def readlinkat(
        self, thread: Thread, folder: int, address: int, out: int, size: int, *_: int
    ) -> Ruling:
        path = thread.read_path(address)
        if not path or as_int(size) <= 0:
            return None
        entry = self._view.find(thread, folder, path, follow=False)
        if not entry.kind:
            return -errno.ENOENT
        if entry.kind != stat.S_IFLNK:
            return -errno.EINVAL
        is_in_proc = entry.path.startswith("/proc/")
        if entry.is_untouched and not entry.is_per_process and not is_in_proc:
            return None
        if entry.path in ("/proc/self", "/proc/thread-self"):
            return None
        target = os.readlink(entry.location)
        if is_in_proc:
            target = self._view.path_of(target)
        text = os.fsencode(target)[: as_int(size)]
        thread.write(out, text)
        return len(text)

    def getcwd(self, thread: Thread, out: int, size: int, *_: int) -> Ruling:
        location = location_of(thread, CURRENT_FOLDER)
        path = self._view.path_of(location)
        if path == location or location.endswith(DELETED):
            return None
        text = os.fsencode(path) + b"\0"
        if len(text) > size:
            return -errno.ERANGE
        thread.write(out, text)
        return len(text)

    def inotify_add_watch(
        self, thread: Thread, notifier: int, address: int, mask: int, *_: int
    ) -> Ruling:
        """Watch the top layer in place of the real thing, since that is where changes happen."""
        path = thread.read_path(address)
        entry = self._view.find(thread, CURRENT_FOLDER, path, follow=not mask & IN_DONT_FOLLOW)
        if not entry.kind:
            return -errno.ENOENT
        if not entry.path.startswith(KERNEL_FOLDERS):
            entry = self._store.claim(entry)
            if entry.kind == stat.S_IFDIR and entry.origin and not is_software(entry.path):
                self._claim_children(entry)
        location = thread.lend_path(entry.location)
        return Detour("inotify_add_watch", (notifier, location, mask))

    def _claim_children(self, folder: Entry) -> None:
        """Give each entry of a watched folder its stand-in. One made later would look like a new file."""
        for name in self._view.names_in(folder):
            child = self._view.child(folder, name)
            if child.kind == stat.S_IFREG:
                child = self._opening.copy_to_read(child)
            if not (child.path + "/").startswith(KERNEL_FOLDERS):
                self._store.claim(child)

    def at_its_location(
        self, name: str, takes_folder: bool = False, follow: bool = True
    ) -> Handler:
        """The handler for a call whose path must only be put right. It comes first, or after a folder's descriptor."""
        position = 1 if takes_folder else 0
        takes_flags = name == "faccessat2"

        def redirect(thread: Thread, *arguments: int) -> Ruling:
            flags = arguments[3] if takes_flags else 0
            path = thread.read_path(arguments[position])
            if not path and flags & EMPTY_PATH:
                return None
            folder = arguments[0] if takes_folder else CURRENT_FOLDER
            entry = self._view.find(thread, folder, path, follow and not flags & NO_FOLLOW)
            if not entry.kind:
                return -errno.ENOENT
            if entry.is_untouched:
                return None
            redirected = list(arguments)
            redirected[position] = thread.lend_path(entry.location)
            return Detour(name, redirected)

        return redirect

    def _status(self, thread: Thread, folder: int, address: int, flags: int) -> Status | None:
        """The status that the agent is shown of a file, or None where the kernel's own answer is right."""
        if address or not flags & EMPTY_PATH:
            path = thread.read_path(address)
        else:
            path = ""
        if not path and flags & EMPTY_PATH:
            return self._status_of_open(thread, folder)
        question = (path, flags & NO_FOLLOW)
        remembered = self._store.left_to_the_kernel
        if question in remembered:
            return None
        entry = self._view.find(thread, folder, path, follow=not flags & NO_FOLLOW)
        is_real = entry.is_untouched and not entry.is_nameless
        if is_real and (not entry.kind or _keeps_its_times(entry.path)):
            is_the_same_for_all = path[0] == "/" and not entry.is_per_process
            if is_the_same_for_all and len(remembered) < MOST_REMEMBERED:
                remembered.add(question)
            return None
        if not entry.kind:
            raise error(errno.ENOENT)
        status = self._store.status(entry)
        self._store.times.show(status, entry.path)
        return status

    def _status_of_open(self, thread: Thread, fd: int) -> Status | None:
        """As `_status`, for a descriptor."""
        location = location_of(thread, fd)
        is_own = self._view.is_in_top(location)
        if location[0] != "/":  # a pipe, a socket or their like
            return None
        if not is_own and _keeps_its_times(location):
            return None
        status = self._store.status_at(link_to(thread, fd), is_own, follow=True)
        self._store.times.show(status, self._view.path_of(location))
        return status


def _keeps_its_times(path: str) -> bool:
    return is_software(path) or path.startswith(KERNEL_FOLDERS)
