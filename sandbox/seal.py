"""All that stands between the agent and the real machine: its disk, its network, and the locks around them."""

import os
from collections.abc import Callable, Collection, Iterable
from functools import partial

from . import landlock, machine, namespaces, seccomp
from .disk.disk import Disk
from .disk.store import remove_tree
from .network.names import resolver_files
from .network.namespace import OwnPorts
from .network.network import Network
from .network.refusals import Refusals
from .network.steering import SteeredPorts
from .network.unix import UnixSockets
from .owner import Owner
from .probe import SECCOMP_REMEDY
from .tracee import Thread
from .traps import Handler

MOST_TROUBLES = 20


class Seal:
    def __init__(
        self,
        owner: Owner,
        folder: str,
        scratch: str,
        file_shift: int,
        is_on: bool,
        has_namespaces: bool,
    ) -> None:
        """If it is not on, only the working folder is private, and the network is the machine's."""
        self.is_on = is_on
        self._owner = owner
        self._troubles: set[str] = set()
        self._folder = _make_folder(scratch)
        self.random_device = f"{self._folder}/random"

        private = "/" if is_on else folder
        on_settings = partial(owner.tell, "ReadsSettings")
        on_log = partial(owner.tell, "Logged")
        self.disk = Disk(
            self._folder, private, owner.page, file_shift, self.trouble, on_settings, on_log
        )
        self.disk.opening.devices = dict.fromkeys(
            ("/dev/random", "/dev/urandom"), self.random_device
        )

        ports = None
        if is_on:
            ports = OwnPorts() if has_namespaces else SteeredPorts()
        refusals = Refusals(owner.page, owner.tell if is_on else lambda *_: None)
        self.unix = UnixSockets(
            self.disk.store, self.disk.naming, refusals, is_on and not has_namespaces
        )
        self.network = Network(ports, self.unix, refusals, self.trouble)
        if has_namespaces:
            namespaces.give_up_rights()
        self.start_afresh()

    def start_afresh(self) -> None:
        """Drop all that the agent has changed on its disk."""
        self.disk.store.start_afresh(resolver_files() if self.is_on else {})

    def handlers(self, threads: Callable[[], Iterable[Thread]]) -> dict[str, Handler]:
        handlers = self.disk.handlers() | self.network.handlers()
        if self.is_on:
            handlers |= machine.refusals(self.trouble)
            if os.getpid() != 1:
                handlers |= machine.Signals(threads).handlers()
        return handlers

    def close_around_this_process(self, trapped: Collection[str]) -> None:
        """In the agent's first process."""
        if self.is_on:
            landlock.confine(self._folder)
        try:
            seccomp.install(trapped, self.is_on, self.network.is_steered)
        except OSError:
            raise ValueError(
                f"this machine does not let us filter its system calls. {SECCOMP_REMEDY[:-1]}"
            ) from None

    def trouble(self, reason: str) -> None:
        """The agent is getting an error that is the sandbox's doing."""
        if reason not in self._troubles and len(self._troubles) < MOST_TROUBLES:
            self._troubles.add(reason)
            self._owner.tell("Trouble", reason)

    def remove(self) -> None:
        remove_tree(self._folder)


def _make_folder(scratch: str) -> str:
    os.makedirs(scratch, exist_ok=True)
    folder = f"{scratch}/sandbox-{os.urandom(8).hex()}"
    os.mkdir(folder, 0o700)
    if (
        os.getuid() == 0
    ):  # an agent that drops root must still get through, to what its rights there allow
        for path in (scratch, folder):
            os.chmod(path, os.stat(path).st_mode | 0o011)
    return folder
