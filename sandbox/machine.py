"""Keeps the agent from the rest of the machine: its other processes, its clock and its mounts."""

import errno
import os
from collections.abc import Callable, Iterable
from contextlib import suppress

from .tracee import Thread
from .traps import Handler, Ruling, as_int

REFUSED = (
    "acct",
    "chroot",
    "clock_settime",
    "delete_module",
    "finit_module",
    "init_module",
    "mount",
    "move_mount",
    "open_by_handle_at",
    "pivot_root",
    "reboot",
    "setdomainname",
    "sethostname",
    "settimeofday",
    "swapoff",
    "swapon",
    "umount2",
)
"""Each would change the machine, or give paths a meaning that we do not know."""


def refusals(on_trouble: Callable[[str], None]) -> dict[str, Handler]:
    def refusal(name: str) -> Handler:
        def refuse(*_: object) -> int:
            on_trouble(
                f"The sandbox refused the agent's call of `{name}`. If a program in it sets up a sandbox of its own, "
                "as a browser does, switch that one off."
            )
            return -errno.EPERM

        return refuse

    return {name: refusal(name) for name in REFUSED}


class Signals:
    """Where the agent shares the machine's process ids, a stale pid file must not let it end a real program."""

    def __init__(self, threads: Callable[[], Iterable[Thread]]) -> None:
        self._threads = threads

    def handlers(self) -> dict[str, Handler]:
        return {"kill": self.kill, "pidfd_open": self.pidfd_open}

    def kill(self, thread: Thread, target: int, number: int, *_: int) -> Ruling:
        target = as_int(target)
        if target == -1:
            for pid in {other.pid for other in self._threads()} - {thread.pid}:
                with suppress(ProcessLookupError):
                    os.kill(pid, as_int(number))
            return 0
        if target == 0 or self._is_the_agents(target):
            return None
        return -errno.ESRCH

    def pidfd_open(self, _thread: Thread, target: int, *_: int) -> Ruling:
        if self._is_the_agents(as_int(target)):
            return None
        return -errno.ESRCH

    def _is_the_agents(self, target: int) -> bool:
        """A process or, if negative, a group."""
        if target < 0:
            return any(_group_of(thread.pid) == -target for thread in self._threads())
        threads = list(self._threads())
        # One that has ended is no longer traced, and is still its parent's to wait for.
        return any(thread.tid == target for thread in threads) or any(
            _has_child(it, target) for it in threads
        )


def _group_of(pid: int) -> int | None:
    try:
        return os.getpgid(pid)
    except ProcessLookupError:
        return None


def _has_child(thread: Thread, pid: int) -> bool:
    try:
        with open(f"/proc/{pid}/stat", "rb") as file:
            return int(file.read().rpartition(b") ")[2].split()[1]) == thread.pid
    except OSError:
        return False
