"""What a path leads to, in the agent's view of the file system.

The view has two layers. Below lie the machine's real files. Above lies a folder of ours, `top`, which holds at the same
paths whatever the agent has made. Before a real file or folder is changed, it gets a *stand-in* there, and so does each
folder on the way to it. The real entries of a folder show through its stand-in, but for those that were removed.
"""

import errno
import os
import stat
from typing import NamedTuple

from ..tracee import Thread
from ..traps import as_int, error
from .status import CURRENT_FOLDER, Status

MOST_LINKS = 40
MOST_FOLDERS_KEPT = 20_000
DELETED = " (deleted)"


class Origin:
    """The real thing behind a stand-in."""

    def __init__(self, path: str, status: Status) -> None:
        self.path = path
        self.status = status  # what the agent is told of its identity, owner and mode
        self.is_copied = (
            False  # until then the stand-in is empty, and the content is read from here
        )
        self.removed: set[str] = set()  # the entries of a folder that no longer show through


class Entry(NamedTuple):
    path: str  # as the agent would spell it, with no link in it
    location: str  # where we find it
    kind: int  # as in `stat.S_IFMT`, or 0 if there is nothing by that name
    is_own: bool  # it lies in the top layer
    origin: Origin | None
    is_as_given: bool  # the kernel, given the agent's own words, walks the same way
    is_per_process: bool = False  # the way led through /proc
    is_nameless: bool = False  # a pipe or a deleted file, and `location` is a link to it in /proc

    @property
    def content(self) -> str:
        if self.origin and not self.origin.is_copied:
            return self.origin.path
        return self.location

    @property
    def is_untouched(self) -> bool:
        return self.is_as_given and not self.is_own


class View:
    def __init__(self, top: str) -> None:
        self.top = top
        self.origins: dict[int, Origin] = {}  # by the stand-in's inode
        self.moved: dict[str, str] = {}  # for a real thing that was renamed, its path now
        self._inside_top = top + "/"
        self._folders: dict[str, Entry] = {}

    def forget_folders(self) -> None:
        """A folder or a link has changed, so a path may lead elsewhere."""
        self._folders.clear()

    def find(self, thread: Thread, folder_fd: int, path: str, follow: bool = True) -> Entry:
        """Resolve a path as the kernel would for this thread. Only its last name may be missing."""
        if not path:
            raise error(errno.ENOENT)
        if path[0] == "/":
            return self.resolve(path, follow, thread)
        location = location_of(thread, folder_fd)
        if location[0] != "/":
            raise error(errno.ENOTDIR)
        start = self.path_of(location)
        entry = self.resolve(f"{start}/{path}", follow, thread)
        if start == location:
            return entry
        return entry._replace(is_as_given=False)

    def find_open(self, thread: Thread, fd: int) -> Entry:
        """What a descriptor refers to."""
        location = location_of(thread, fd)
        if location[0] != "/" or location.endswith(DELETED):
            return _nameless(link_to(thread, fd))
        return self.resolve(self.path_of(location), False, thread)

    def is_in_top(self, location: str) -> bool:
        return location.startswith(self._inside_top) or location == self.top

    def path_of(self, location: str) -> str:
        """How the agent spells what the kernel knows by this name."""
        if self.is_in_top(location):
            return location.removeprefix(self.top) or "/"
        start = location
        while self.moved and start:
            if start in self.moved:
                return self.moved[start] + location.removeprefix(start)
            start = start.rpartition("/")[0]
        return location

    def resolve(
        self, path: str, follow: bool, thread: Thread | None = None, links: int = 0
    ) -> Entry:
        if path in ("", "/"):
            return Entry(
                "/", self.top, stat.S_IFDIR, True, self.origins[os.lstat(self.top).st_ino], True
            )
        head, _, name = path.rpartition("/")
        if not name:
            entry = self.resolve(head, True, thread, links)
            if entry.kind not in (0, stat.S_IFDIR):
                raise error(errno.ENOTDIR)
            return entry
        folder = self._folders.get(head) or self._folder(head, thread, links)
        if name == ".":
            return folder
        if name == "..":
            return _reached_through(
                folder, self.resolve(os.path.dirname(folder.path), True, thread, links)
            )
        entry = self.child(folder, name)
        if entry.kind != stat.S_IFLNK or not follow:
            return entry
        if links >= MOST_LINKS:
            raise error(errno.ELOOP)
        if entry.path.startswith("/proc/"):
            return self._follow_in_proc(folder, entry, thread, links + 1)
        target = os.path.join(folder.path, os.readlink(entry.location))
        return _reached_through(entry, self.resolve(target, True, thread, links + 1))

    def child(self, folder: Entry, name: str) -> Entry:
        if folder.path != "/":
            path = f"{folder.path}/{name}"
        else:
            path = f"/{name}"
        real_folder = folder.location
        if folder.is_own:
            location = self.top + path
            status = _status_if_there(location)
            if status:
                return self._own_entry(folder, path, status)
            if not folder.origin or name in folder.origin.removed:
                return Entry(path, location, 0, False, None, False, folder.is_per_process)
            real_folder = folder.origin.path.rstrip("/")
        location = f"{real_folder}/{name}"
        status = _status_if_there(location)
        if status:
            kind = stat.S_IFMT(status.st_mode)
        else:
            kind = 0
        return Entry(path, location, kind, False, None, folder.is_as_given, folder.is_per_process)

    def names_in(self, folder: Entry) -> list[str]:
        names = set(os.listdir(folder.location))
        if folder.origin:
            names |= set(os.listdir(folder.origin.path)) - folder.origin.removed
        return sorted(names)

    def _own_entry(self, folder: Entry, path: str, status: os.stat_result) -> Entry:
        origin = self.origins.get(status.st_ino)
        kind = stat.S_IFMT(origin.status.mode if origin else status.st_mode)
        is_as_given = folder.is_as_given and origin is not None and origin.path == path
        return Entry(path, self.top + path, kind, True, origin, is_as_given, folder.is_per_process)

    def _folder(self, path: str, thread: Thread | None, links: int) -> Entry:
        folder = self.resolve(path, True, thread, links)
        if folder.kind != stat.S_IFDIR or folder.is_nameless:
            raise error(errno.ENOTDIR if folder.kind else errno.ENOENT)
        if not folder.is_per_process and not folder.path.startswith("/proc/"):
            if len(self._folders) >= MOST_FOLDERS_KEPT:
                self._folders.clear()
            self._folders[path] = folder
        return folder

    def _follow_in_proc(
        self, folder: Entry, link: Entry, thread: Thread | None, links: int
    ) -> Entry:
        """These links depend on who asks, and those to open files lead to the file and not to a name."""
        is_as_given = link.is_as_given
        if thread and link.path == "/proc/self":
            target = f"/proc/{thread.pid}"
        elif thread and link.path == "/proc/thread-self":
            target = f"/proc/{thread.pid}/task/{thread.tid}"
        else:
            target = os.readlink(link.location)
            if target.endswith(DELETED) or (target[0] != "/" and ":" in target):
                return _nameless(link.location)._replace(is_as_given=is_as_given)
            if target[0] == "/":
                target = self.path_of(target)
                is_as_given = False
        entry = self.resolve(os.path.join(folder.path, target), True, thread, links)
        return entry._replace(is_as_given=is_as_given and entry.is_as_given, is_per_process=True)


def link_to(thread: Thread, fd: int) -> str:
    fd = as_int(fd)
    if fd == CURRENT_FOLDER:
        return f"/proc/{thread.tid}/cwd"
    return f"/proc/{thread.tid}/fd/{fd}"


def location_of(thread: Thread, fd: int) -> str:
    try:
        return os.readlink(link_to(thread, fd))
    except FileNotFoundError:
        raise error(errno.EBADF) from None


def _nameless(link: str) -> Entry:
    kind = (
        stat.S_IFMT(os.stat(link).st_mode) or stat.S_IFREG
    )  # an eventfd and its like have no kind
    return Entry(link, link, kind, False, None, True, is_per_process=True, is_nameless=True)


def _reached_through(step: Entry, entry: Entry) -> Entry:
    is_as_given = step.is_as_given and entry.is_as_given
    return entry._replace(
        is_as_given=is_as_given, is_per_process=step.is_per_process or entry.is_per_process
    )


def _status_if_there(location: str) -> os.stat_result | None:
    try:
        return os.lstat(location)
    except FileNotFoundError:
        return None
