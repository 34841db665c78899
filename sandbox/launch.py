"""Starts the agent's command, traced from its first instruction."""

import ctypes
import mmap
import os
import signal
from collections.abc import Callable
from contextlib import suppress
from functools import cache

from .errors import SandboxError
from .linux import call
from .probe import PTRACE_REMEDY
from .tracee import ALL_ROOMS, SEIZE
from .tree import Tree

# TRACESYSGOOD, TRACEFORK, TRACEVFORK, TRACECLONE, TRACEEXEC, TRACESECCOMP, EXITKILL
OPTIONS = 0x1 | 0x2 | 0x4 | 0x8 | 0x10 | 0x80 | 0x100000


def launch(
    tree: Tree, command: list[str], env: dict[str, str], prepare: Callable[[], None]
) -> None:
    """`prepare` runs in the new process, just before it becomes the command."""
    rooms = ctypes.addressof(ctypes.c_char.from_buffer(_first_rooms()))
    gate, opener = os.pipe()
    complaints, complain = os.pipe()
    pid = os.fork()
    if not pid:
        try:
            os.close(opener)
            if os.read(gate, 1):
                _start_afresh()
                prepare()
                os.execvpe(command[0], command, env)
        except (OSError, ValueError) as error:
            os.write(complain, (getattr(error, "strerror", None) or str(error)).encode())
        finally:
            os._exit(127)
    os.close(gate)
    os.close(complain)
    with open(complaints) as reasons, open(opener, "wb", buffering=0) as go:
        try:
            call("ptrace", SEIZE, pid, None, OPTIONS)
        except OSError:
            raise SandboxError(
                f"This machine does not let us trace the agent. {PTRACE_REMEDY}"
            ) from None
        go.write(b"!")
        tree.adopt(pid, rooms)
        reason = reasons.read()
        if reason:
            raise SandboxError(f"Cannot run the agent's command {command[0]!r}: {reason}.")


@cache
def _first_rooms() -> mmap.mmap:
    """The new process inherits these, and has them until it becomes the command."""
    return mmap.mmap(-1, ALL_ROOMS, flags=mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS)


def _start_afresh() -> None:
    os.setsid()
    for number in signal.valid_signals() - {signal.SIGKILL, signal.SIGSTOP}:
        signal.signal(number, signal.SIG_DFL)
    signal.pthread_sigmask(signal.SIG_SETMASK, [])
    with suppress(OSError):
        call(
            "personality", 0x40000
        )  # ADDR_NO_RANDOMIZE: the order of a set of objects follows their addresses
