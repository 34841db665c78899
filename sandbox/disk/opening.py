"""Answers `openat`: the one place where a real file is kept from being written to."""

import errno
import os
import re
import stat
from collections.abc import Callable
from contextlib import suppress

from ..tracee import Thread
from ..traps import Detour, Ruling, error
from .certificates import Certificates
from .settings_files import SettingsFiles
from .software import is_software
from .status import status_of
from .store import KERNEL_FOLDERS, Store
from .view import Entry, link_to

WRITES = os.O_WRONLY | os.O_RDWR | os.O_TRUNC
EXCLUSIVE = os.O_CREAT | os.O_EXCL
LARGEST_COPIED_TO_READ = 1_000_000
HARMLESS_DEVICES = re.compile(
    r"/dev/(null|zero|full|u?random|tty|ptmx|pts/.*|nvidia.*|dri/.*|kfd|dxg)"
)
"""They keep nothing: sinks, terminals and graphics cards."""
OWN_PROCESS_FILE = re.compile(r"/proc/\d+/.*")


class Opening:
    def __init__(self, store: Store, certificates: Certificates, settings: SettingsFiles) -> None:
        self.devices: dict[str, str] = {}  # what is opened in place of each
        self._store = store
        self._certificates = certificates
        self._settings = settings

    def openat(
        self, thread: Thread, folder: int, address: int, flags: int, mode: int, *_: int
    ) -> Ruling:
        path = thread.read_path(address)
        exclusive = flags & EXCLUSIVE == EXCLUSIVE and not flags & os.O_PATH
        entry = self._store.view.find(
            thread, folder, path, follow=not flags & os.O_NOFOLLOW and not exclusive
        )
        then = None
        if not entry.kind:
            if not flags & os.O_CREAT or flags & os.O_PATH:
                return -errno.ENOENT
            if path.endswith("/"):
                return -errno.EISDIR
            entry = self._store.claim(entry)
            location = entry.location
            then = self._after_creating(thread, entry)
        elif exclusive:
            return -errno.EEXIST
        elif flags & os.O_TMPFILE == os.O_TMPFILE:
            location = self._store.claim(entry).location
            then = self._after_creating(thread, None)
        else:
            location = self._location_to_open(entry, flags)
            if entry.is_untouched and location == entry.location:
                return None
        return Detour("openat", (folder, thread.lend_path(location), flags, mode), then)

    def copy_to_read(self, entry: Entry) -> Entry:
        """A small file of data is copied even to be read, so that its reader sees later writes, and locks only ours."""
        store = self._store
        if entry.is_own or is_software(entry.path) or not store.is_private(entry):
            return entry
        if entry.path.startswith(("/etc/", *KERNEL_FOLDERS)) or not os.access(
            entry.location, os.R_OK | os.W_OK
        ):
            return entry
        status = os.stat(entry.location)
        if status.st_size > LARGEST_COPIED_TO_READ or status.st_mode & stat.S_IXUSR:
            return entry
        return store.claim_content(entry)

    def _location_to_open(self, entry: Entry, flags: int) -> str:
        if flags & (os.O_PATH | os.O_DIRECTORY) or entry.is_nameless:
            return entry.content
        if entry.kind == stat.S_IFREG:
            return self._file_to_open(entry, flags)
        if entry.kind == stat.S_IFIFO:  # the real one may have a real program at its other end
            return self._store.claim(entry).location
        if entry.kind in (stat.S_IFCHR, stat.S_IFBLK):
            if (
                flags & WRITES
                and self._store.is_private(entry)
                and not HARMLESS_DEVICES.fullmatch(entry.content)
            ):
                raise self._refusal(entry)
            return self.devices.get(entry.content, entry.content)
        return entry.content

    def _file_to_open(self, entry: Entry, flags: int) -> str:
        store = self._store
        self._settings.opened(entry)
        if not flags & WRITES:
            if entry.is_own:
                return entry.content
            return self._certificates.extended(entry.location) or self.copy_to_read(entry).content
        if entry.path.startswith(KERNEL_FOLDERS):
            if store.is_private(entry) and not OWN_PROCESS_FILE.fullmatch(entry.path):
                raise self._refusal(entry)
            return entry.location
        entry = store.claim(entry)
        if entry.origin and not entry.origin.is_copied:
            if not os.access(entry.location, os.W_OK):
                raise error(errno.EACCES)
            store.claim_content(entry, emptied=bool(flags & os.O_TRUNC))
        store.times.watch(entry.location, store.status(entry), entry.path)
        return entry.location

    def _after_creating(self, thread: Thread, entry: Entry | None) -> Callable[[int], int]:
        def note(result: int) -> int:
            self._store.left_to_the_kernel.clear()  # another thread may have found it missing meanwhile
            if result >= 0:
                with suppress(FileNotFoundError):  # another thread has been quick to remove it
                    link = link_to(thread, result)
                    status = status_of(link, follow=True)
                    self._store.times.created(status.identity)
                    self._store.times.watch(link, status, entry.path if entry else "")
                    if entry:
                        self._store.note_folder_changed(entry)
            return result

        return note

    def _refusal(self, entry: Entry) -> OSError:
        if os.access(entry.content, os.W_OK):
            self._store.on_trouble(
                f"The agent was not let write to {entry.path}, which would change this machine. "
                "Only MINUTEHAND_SEAL=off allows that."
            )
        return error(errno.EACCES)
