"""Puts the parts of the disk together, and says which of them answers which system call."""

from collections.abc import Callable

from ..page import Page
from ..tracing.traps import Handler
from .altering import Altering
from .certificates import Certificates
from .listing import Listing
from .log_files import LogFiles
from .looking import Looking
from .naming import Naming
from .narrower_calls import NarrowerCalls
from .opening import Opening
from .running import Running
from .settings_files import SettingsFiles
from .store import Store
from .times import FileTimes


class Disk:
    """The parts of the agent's disk. It is kept in `folder`, and takes the changes that are made under `private`."""

    def __init__(
        self,
        folder: str,
        private: str,
        page: Page,
        shift: int,
        devices: dict[str, str],
        on_trouble: Callable[[str], None],
        on_settings: Callable[[str], None],
        on_log: Callable[[str, str], None],
    ) -> None:
        self.times = FileTimes(page, shift, LogFiles(on_log), on_trouble)
        self.store = Store(folder, private, self.times, on_trouble)
        self.certificates = Certificates(folder)
        self.opening = Opening(self.store, self.certificates, SettingsFiles(on_settings), devices)
        self.naming = Naming(self.store)
        self.listing = Listing(self.store)
        self._looking = Looking(self.store, self.opening)
        self._altering = Altering(self.store, page)
        self._running = Running(self.store)

    def handlers(self) -> dict[str, Handler]:
        """The handler of each system call about files."""
        looking = self._looking
        altering = self._altering
        handlers: dict[str, Handler] = {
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
            handlers[name] = looking.at_its_location(name)
        for name in ("lgetxattr", "llistxattr"):
            handlers[name] = looking.at_its_location(name, follow=False)
        for name in ("setxattr", "removexattr"):
            handlers[name] = altering.on_its_stand_in(name, follow=True)
            handlers[f"l{name}"] = altering.on_its_stand_in(f"l{name}", follow=False)
            handlers[f"f{name}"] = altering.on_an_open_file(name)
        return handlers | NarrowerCalls(handlers).handlers()
