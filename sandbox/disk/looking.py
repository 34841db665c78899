"""Answers the calls that look at a file, and change nothing."""

import errno
import os
import stat

from ..tracee import Thread
from ..traps import Detour, Handler, Ruling, as_int, error
from .opening import Opening
from .software import is_software
from .status import CURRENT_FOLDER, EMPTY_PATH, NO_FOLLOW, Status
from .store import KERNEL_FOLDERS, Store
from .view import DELETED, link_to, location_of

IN_DONT_FOLLOW = 0x2000000
MOST_REMEMBERED = 20_000


class Looking:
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
        if entry.kind != stat.S_IFLNK:
            if entry.kind:
                return -errno.EINVAL
            return -errno.ENOENT
        if entry.is_untouched and not entry.is_per_process and not entry.path.startswith("/proc/"):
            return None
        if entry.path in ("/proc/self", "/proc/thread-self"):
            return None
        target = os.readlink(entry.location)
        if entry.path.startswith("/proc/"):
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
        """Changes happen in the top layer, so that is watched. A copy made later would look like a new file."""
        entry = self._view.find(
            thread, CURRENT_FOLDER, thread.read_path(address), follow=not mask & IN_DONT_FOLLOW
        )
        if not entry.kind:
            return -errno.ENOENT
        if not entry.path.startswith(KERNEL_FOLDERS):
            entry = self._store.claim(entry)
            if entry.kind == stat.S_IFDIR and entry.origin and not is_software(entry.path):
                for name in self._view.names_in(entry):
                    child = self._view.child(entry, name)
                    if child.kind == stat.S_IFREG:
                        child = self._opening.copy_to_read(child)
                    if not (child.path + "/").startswith(KERNEL_FOLDERS):
                        self._store.claim(child)
        return Detour("inotify_add_watch", (notifier, thread.lend_path(entry.location), mask))

    def at_its_location(
        self, name: str, takes_folder: bool = False, follow: bool = True
    ) -> Handler:
        """The handler for a call whose path must only be put right. It comes first, or after a folder's descriptor."""
        position = 1 if takes_folder else 0

        def redirect(thread: Thread, *given: int) -> Ruling:
            if name == "faccessat2":
                flags = given[3]
            else:
                flags = 0
            path = thread.read_path(given[position])
            if not path and flags & EMPTY_PATH:
                return None
            folder = given[0] if takes_folder else CURRENT_FOLDER
            entry = self._view.find(thread, folder, path, follow and not flags & NO_FOLLOW)
            if not entry.kind:
                return -errno.ENOENT
            if entry.is_untouched:
                return None
            arguments = list(given)
            arguments[position] = thread.lend_path(entry.location)
            return Detour(name, arguments)

        return redirect

    def _status(self, thread: Thread, folder: int, address: int, flags: int) -> Status | None:
        """None where the kernel's own answer is right."""
        if address or not flags & EMPTY_PATH:
            path = thread.read_path(address)
        else:
            path = ""
        if not path and flags & EMPTY_PATH:
            return self._status_of_open(thread, folder)
        question = (path, flags & NO_FOLLOW)
        if question in self._store.left_to_the_kernel:
            return None
        entry = self._view.find(thread, folder, path, follow=not flags & NO_FOLLOW)
        if (
            entry.is_untouched
            and not entry.is_nameless
            and (not entry.kind or _keeps_its_times(entry.path))
        ):
            if (
                path[0] == "/"
                and not entry.is_per_process
                and len(self._store.left_to_the_kernel) < MOST_REMEMBERED
            ):
                self._store.left_to_the_kernel.add(question)
            return None
        if not entry.kind:
            raise error(errno.ENOENT)
        status = self._store.status(entry)
        self._store.times.show(status, entry.path)
        return status

    def _status_of_open(self, thread: Thread, fd: int) -> Status | None:
        location = location_of(thread, fd)
        is_own = self._view.is_in_top(location)
        if location[0] != "/" or (not is_own and _keeps_its_times(location)):
            return None
        status = self._store.status_at(link_to(thread, fd), is_own, follow=True)
        self._store.times.show(status, self._view.path_of(location))
        return status


def _keeps_its_times(path: str) -> bool:
    return is_software(path) or path.startswith(KERNEL_FOLDERS)
