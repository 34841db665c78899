"""Puts the parts of the disk together, and says which of them answers which system call."""

import os
from collections.abc import Callable

from ..page import Page
from ..traps import Handler
from .altering import Altering
from .certificates import Certificates
from .listing import Listing
from .log_files import LogFiles
from .looking import Looking
from .naming import REMOVE_FOLDER, Naming
from .opening import Opening
from .running import Running
from .settings_files import SettingsFiles
from .status import CURRENT_FOLDER as HERE
from .status import EMPTY_PATH, NO_FOLLOW
from .store import Store
from .times import FileTimes

CREATE = os.O_CREAT | os.O_WRONLY | os.O_TRUNC


class Disk:
    def __init__(
        self,
        folder: str,
        private: str,
        page: Page,
        shift: int,
        on_trouble: Callable[[str], None],
        on_settings: Callable[[str], None],
        on_log: Callable[[str, str], None],
    ) -> None:
        self.times = FileTimes(page, shift, LogFiles(on_log), on_trouble)
        self.store = Store(folder, private, self.times, on_trouble)
        self.certificates = Certificates(folder)
        self.opening = Opening(self.store, self.certificates, SettingsFiles(on_settings))
        self.naming = Naming(self.store)
        self.listing = Listing(self.store)
        self._looking = Looking(self.store, self.opening)
        self._altering = Altering(self.store, page)
        self._running = Running(self.store)

    def handlers(self) -> dict[str, Handler]:
        looking = self._looking
        altering = self._altering
        current: dict[str, Handler] = {
            "openat": self.opening.openat,
            "execveat": self._running.execveat,
            "getdents64": self.listing.getdents64,
            "newfstatat": looking.newfstatat,
            "statx": looking.statx,
            "readlinkat": looking.readlinkat,
            "getcwd": looking.getcwd,
            "inotify_add_watch": looking.inotify_add_watch,
            "faccessat": looking.at_its_location("faccessat", takes_folder=True),
            "faccessat2": looking.at_its_location("faccessat2", takes_folder=True),
            "mkdirat": self.naming.mkdirat,
            "mknodat": self.naming.mknodat,
            "symlinkat": self.naming.symlinkat,
            "linkat": self.naming.linkat,
            "unlinkat": self.naming.unlinkat,
            "renameat2": self.naming.renameat2,
            "truncate": altering.truncate,
            "fchmodat2": altering.fchmodat2,
            "fchownat": altering.fchownat,
            "utimensat": altering.utimensat,
            "futimesat": altering.futimesat,
            "utime": altering.utime,
        }
        for name in ("access", "chdir", "statfs", "getxattr", "listxattr"):
            current[name] = looking.at_its_location(name)
        for name in ("lgetxattr", "llistxattr"):
            current[name] = looking.at_its_location(name, follow=False)
        for name in ("setxattr", "removexattr"):
            current[name] = altering.on_its_stand_in(name, follow=True)
            current[f"l{name}"] = altering.on_its_stand_in(f"l{name}", follow=False)
            current[f"f{name}"] = altering.on_an_open_file(name)
        return current | _narrower_forms(current)


def _narrower_forms(calls: dict[str, Handler]) -> dict[str, Handler]:
    """The calls that are a special case of another."""
    return {
        "open": lambda thread, path, flags, mode, *_: calls["openat"](
            thread, HERE, path, flags, mode
        ),
        "creat": lambda thread, path, mode, *_: calls["openat"](thread, HERE, path, CREATE, mode),
        "execve": lambda thread, path, words, env, *_: calls["execveat"](
            thread, HERE, path, words, env, 0
        ),
        "stat": lambda thread, path, out, *_: calls["newfstatat"](thread, HERE, path, out, 0),
        "lstat": lambda thread, path, out, *_: calls["newfstatat"](
            thread, HERE, path, out, NO_FOLLOW
        ),
        "fstat": lambda thread, fd, out, *_: calls["newfstatat"](thread, fd, 0, out, EMPTY_PATH),
        "readlink": lambda thread, path, out, size, *_: calls["readlinkat"](
            thread, HERE, path, out, size
        ),
        "mkdir": lambda thread, path, mode, *_: calls["mkdirat"](thread, HERE, path, mode),
        "mknod": lambda thread, path, mode, *_: calls["mknodat"](thread, HERE, path, mode),
        "symlink": lambda thread, target, path, *_: calls["symlinkat"](thread, target, HERE, path),
        "link": lambda thread, old, new, *_: calls["linkat"](thread, HERE, old, HERE, new, 0),
        "unlink": lambda thread, path, *_: calls["unlinkat"](thread, HERE, path, 0),
        "rmdir": lambda thread, path, *_: calls["unlinkat"](thread, HERE, path, REMOVE_FOLDER),
        "rename": lambda thread, old, new, *_: calls["renameat2"](thread, HERE, old, HERE, new, 0),
        "renameat": lambda thread, *given: calls["renameat2"](thread, *given[:4], 0),
        "chmod": lambda thread, path, mode, *_: calls["fchmodat2"](thread, HERE, path, mode, 0),
        "fchmod": lambda thread, fd, mode, *_: calls["fchmodat2"](thread, fd, 0, mode, EMPTY_PATH),
        "fchmodat": lambda thread, *given: calls["fchmodat2"](thread, *given[:3], 0),
        "chown": lambda thread, path, uid, gid, *_: calls["fchownat"](
            thread, HERE, path, uid, gid, 0
        ),
        "lchown": lambda thread, path, uid, gid, *_: calls["fchownat"](
            thread, HERE, path, uid, gid, NO_FOLLOW
        ),
        "fchown": lambda thread, fd, uid, gid, *_: calls["fchownat"](
            thread, fd, 0, uid, gid, EMPTY_PATH
        ),
        "utimes": lambda thread, path, times, *_: calls["futimesat"](thread, HERE, path, times),
    }
