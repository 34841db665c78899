"""Gives the supervisor, and so the agent, a network and process ids of its own."""

import os
import signal
import struct
from contextlib import suppress

from .arch import NUMBERS
from .linux import PRIVATE, RECURSIVE, call, mount, write_text

NO_PROC = 3


def enter() -> None:
    """OSError where the machine forbids it."""
    uid = os.getuid()
    gid = os.getgid()
    try:
        os.unshare(
            os.CLONE_NEWNS | os.CLONE_NEWNET
        )  # root keeps its rights over other users' files this way
    except PermissionError:
        os.unshare(os.CLONE_NEWUSER | os.CLONE_NEWNS | os.CLONE_NEWNET)
        write_text("/proc/self/setgroups", "deny")
        write_text("/proc/self/uid_map", f"{uid} {uid} 1")
        write_text("/proc/self/gid_map", f"{gid} {gid} 1")
    mount("", "/", flags=RECURSIVE | PRIVATE)


def become_init() -> None:
    """Carry on as process 1 of a new namespace, if /proc can be mounted for it: the agent's ids then repeat."""
    with suppress(OSError):
        # Unlike unshare, clone leaves this process able to carry on by itself.
        child = call("syscall", NUMBERS["clone"], os.CLONE_NEWPID | signal.SIGCHLD, 0, 0, 0, 0)
        if child:
            code = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
            if code != NO_PROC:
                os._exit(code)
            return
        try:
            call("prctl", 1, signal.SIGKILL.value, 0, 0, 0)  # PR_SET_PDEATHSIG
            mount("proc", "/proc", "proc", flags=0xE)  # nosuid, nodev, noexec
        except OSError:
            os._exit(NO_PROC)


def give_up_rights() -> None:
    """An ordinary user has every right in a new namespace, and we would use them in the agent's name."""
    if os.getuid():
        call(
            "capset", struct.pack("Ii", 0x20080522, 0), bytes(24)
        )  # version 3, and nothing in any set
