"""What this machine allows."""

import os
import sys
from collections.abc import Callable
from typing import NamedTuple

from .errors import PTRACE_REMEDY, SECCOMP_REMEDY

LINUX_REMEDY = (
    "The sandbox needs Linux on x86-64 or aarch64. On macOS, "
    "run Minutehand in a Linux container; on Windows, in WSL 2."
)
WITHOUT_NAMESPACES = (
    "The run is sealed without them. The agent's process ids then differ from run to run."
)
WITHOUT_LANDLOCK = (
    "The run is sealed without it. With Linux 5.13 or later, the kernel guards your files as well."
)


class Ability(NamedTuple):
    """Something that the sandbox needs or can use, and whether this machine has it."""

    name: str
    ok: bool
    remedy: str  # empty if ok


def is_supported() -> bool:
    return sys.platform == "linux" and os.uname().machine in ("x86_64", "aarch64")


def probe() -> list[Ability]:
    """Try each ability on this machine."""
    if not is_supported():
        return [Ability("Linux", False, LINUX_REMEDY)]
    # These cannot be imported on another system.
    from . import namespaces
    from .isolation import landlock, seccomp

    return [
        _ability("ptrace", works(_trace), PTRACE_REMEDY),
        _ability("seccomp", works(seccomp.install), SECCOMP_REMEDY),
        _ability("user namespaces", works(namespaces.enter), WITHOUT_NAMESPACES),
        _ability("landlock", landlock.version() > 0, WITHOUT_LANDLOCK),
    ]


def _ability(name: str, ok: bool, remedy: str) -> Ability:
    return Ability(name, ok, "" if ok else remedy)


def works(trial: Callable[[], None]) -> bool:
    """Whether a trial raises nothing. Each changes its process for good, so it gets one of its own."""
    child = os.fork()
    if not child:
        try:
            trial()
            os._exit(0)
        finally:
            os._exit(1)
    _, status = os.waitpid(child, 0)
    return status == 0


def _trace() -> None:
    """Attach to a child, which waits until its pipe is closed."""
    from .linux import call
    from .tracing.tracee import SEIZE

    gate, opener = os.pipe()
    child = os.fork()
    if not child:
        os.close(opener)
        os._exit(len(os.read(gate, 1)))
    try:
        call("ptrace", SEIZE, child, None, None)
    finally:
        os.close(opener)
        os.waitpid(child, 0)
