"""What a path leads to, in the agent's view of the file system.

The view has two layers. Below lie the machine's real files. Above lies a folder of ours, `top`, which holds at the same
paths whatever the agent has made. Before a real file or folder is changed, it gets a *stand-in* there, and so does each
folder on the way to it. The real entries of a folder show through its stand-in, but for those that were removed.
"""

import errno
import os
import stat
from typing import NamedTuple

from ..tracing.tracee import Thread
from ..tracing.traps import as_int, error
from .status import CURRENT_FOLDER, Status

MOST_LINKS = 40
MOST_FOLDERS_KEPT = 20_000
DELETED = " (deleted)"


class Origin:
    """The real thing behind a stand-in."""

    def __init__(self, path: str, status: Status) -> None:
        self.path = path
        self.status = status  # what the agent is told of its identity, owner and mode
        # Until then the stand-in is empty, and the content is read from here.
        self.is_copied = False
        self.removed: set[str] = set()  # the entries of a folder that no longer show through


class Entry(NamedTuple):
    """What a path has led to, which may be nothing."""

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
        """Where its content can be read."""
        if self.origin and not self.origin.is_copied:
            return self.origin.path
        return self.location

    @property
    def is_untouched(self) -> bool:
        """Whether the kernel would find the right thing by the agent's own words."""
        return self.is_as_given and not self.is_own


class View:
    """Resolves the agent's paths through both layers."""

    def __init__(self, top: str) -> None:
        self.top = top
        self.origins: dict[int, Origin] = {}  # by the stand-in's inode
        self.moved: dict[str, str] = {}  # for a real thing that was renamed, its path now
        self._inside_top = top + "/"
        self._folders: dict[str, Entry] = {}

    def forget_folders(self) -> None:
        """Drop the resolved folders, once a folder or a link has changed and a path may lead elsewhere."""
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
        """Resolve an absolute path. `follow` is about its last name, and `links` counts those followed so far."""
        if path in ("", "/"):
            origin = self.origins[os.lstat(self.top).st_ino]
            return Entry("/", self.top, stat.S_IFDIR, is_own=True, origin=origin, is_as_given=True)
        head, _, name = path.rpartition("/")
        if not name:
            entry = self.resolve(head, True, thread, links)
            if entry.kind not in (0, stat.S_IFDIR):
                raise error(errno.ENOTDIR)
            return entry
        folder = self._folders.get(head)
        if folder is None:
            folder = self._resolve_folder(head, thread, links)
        if name == ".":
            return folder
        if name == "..":
            parent = self.resolve(os.path.dirname(folder.path), True, thread, links)
            return _reached_through(folder, parent)
        entry = self.child(folder, name)
        if entry.kind != stat.S_IFLNK or not follow:
            return entry
        if links >= MOST_LINKS:
            raise error(errno.ELOOP)
        if entry.path.startswith("/proc/"):
            return self._follow_in_proc(folder, entry, thread, links + 1)
        target_path = os.path.join(folder.path, os.readlink(entry.location))
        target = self.resolve(target_path, True, thread, links + 1)
        return _reached_through(entry, target)

    def child(self, folder: Entry, name: str) -> Entry:
        """What a folder holds by a name: in the top layer if it is there, or else among the real files."""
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

    def _resolve_folder(self, path: str, thread: Thread | None, links: int) -> Entry:
        """Resolve a path that must lead to a folder, and keep the result if it is the same for all."""
        folder = self.resolve(path, True, thread, links)
        if not folder.kind:
            raise error(errno.ENOENT)
        if folder.kind != stat.S_IFDIR or folder.is_nameless:
            raise error(errno.ENOTDIR)
        if not folder.is_per_process and not folder.path.startswith("/proc/"):
            if len(self._folders) >= MOST_FOLDERS_KEPT:
                self._folders.clear()
            self._folders[path] = folder
        return folder

    def _follow_in_proc(
        self, folder: Entry, link: Entry, thread: Thread | None, links: int
    ) -> Entry:
        """Follow a link in /proc.

        These depend on who asks, and those to open files lead to the file and not to a name.
        """
        is_as_given = link.is_as_given
        if thread and link.path == "/proc/self":
            target = f"/proc/{thread.pid}"
        elif thread and link.path == "/proc/thread-self":
            target = f"/proc/{thread.pid}/task/{thread.tid}"
        else:
            target = os.readlink(link.location)
            is_no_path = target[0] != "/" and ":" in target  # such as pipe:[7]
            if target.endswith(DELETED) or is_no_path:
                return _nameless(link.location)._replace(is_as_given=is_as_given)
            if target[0] == "/":
                target = self.path_of(target)
                is_as_given = False
        entry = self.resolve(os.path.join(folder.path, target), True, thread, links)
        return entry._replace(is_as_given=is_as_given and entry.is_as_given, is_per_process=True)


def link_to(thread: Thread, fd: int) -> str:
    """The link in /proc to what one of a thread's descriptors refers to."""
    fd = as_int(fd)
    if fd == CURRENT_FOLDER:
        return f"/proc/{thread.tid}/cwd"
    return f"/proc/{thread.tid}/fd/{fd}"


def location_of(thread: Thread, fd: int) -> str:
    """The kernel's name for what one of a thread's descriptors refers to."""
    try:
        return os.readlink(link_to(thread, fd))
    except FileNotFoundError:
        raise error(errno.EBADF) from None


def _nameless(link: str) -> Entry:
    """The entry for something that we can reach only through a link in /proc."""
    kind = stat.S_IFMT(os.stat(link).st_mode)
    if not kind:  # an eventfd and its like have none
        kind = stat.S_IFREG
    return Entry(
        link,
        link,
        kind,
        is_own=False,
        origin=None,
        is_as_given=True,
        is_per_process=True,
        is_nameless=True,
    )


def _reached_through(step: Entry, entry: Entry) -> Entry:
    """An entry, with what is true of the way to it once that has led through `step`."""
    is_as_given = step.is_as_given and entry.is_as_given
    is_per_process = step.is_per_process or entry.is_per_process
    return entry._replace(is_as_given=is_as_given, is_per_process=is_per_process)


def _status_if_there(location: str) -> os.stat_result | None:
    try:
        return os.lstat(location)
    except FileNotFoundError:
        return None
