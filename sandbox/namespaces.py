"""Gives the supervisor, and so the agent, a network and process ids of its own."""

import os
import signal
import struct
from contextlib import suppress

from .arch import NUMBERS
from .linux import PR_SET_PDEATHSIG, PRIVATE, RECURSIVE, call, mount, prctl, write_text

NO_PROC = 3  # the exit code of a child that could not mount /proc
PROC_FLAGS = 0xE  # nosuid, nodev, noexec
CAPABILITIES_VERSION_3 = 0x20080522


def enter() -> None:
    """Move this process to new mounts and a new network. Raises OSError where the machine forbids it."""
    uid = os.getuid()
    gid = os.getgid()
    try:
        # Root keeps its rights over other users' files this way.
        os.unshare(os.CLONE_NEWNS | os.CLONE_NEWNET)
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
            _, status = os.waitpid(child, 0)
            code = os.waitstatus_to_exitcode(status)
            if code != NO_PROC:
                os._exit(code)
            return
        try:
            prctl(PR_SET_PDEATHSIG, signal.SIGKILL.value)
            mount("proc", "/proc", "proc", flags=PROC_FLAGS)
        except OSError:
            os._exit(NO_PROC)


def give_up_rights() -> None:
    """Drop an ordinary user's capabilities.

    They have every right in a new namespace, and we would use those in the agent's name.
    """
    if os.getuid():
        header = struct.pack("Ii", CAPABILITIES_VERSION_3, 0)
        empty_sets = bytes(24)
        call("capset", header, empty_sets)
