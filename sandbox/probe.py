"""What this machine allows."""

import os
import sys
from collections.abc import Callable
from typing import NamedTuple

LINUX_REMEDY = (
    "The sandbox needs Linux on x86-64 or aarch64. On macOS, "
    "run Minutehand in a Linux container; on Windows, in WSL 2."
)
PTRACE_REMEDY = (
    "In a container, add --cap-add SYS_PTRACE; on a host, set the sysctl kernel.yama.ptrace_scope to 0 or 1. "
    "Minutehand cannot run under strace, a debugger or an emulated processor."
)
SECCOMP_REMEDY = "Use a kernel built with CONFIG_SECCOMP_FILTER."
WITHOUT_NAMESPACES = (
    "The run is sealed without them. The agent's process ids then differ from run to run."
)
WITHOUT_LANDLOCK = (
    "The run is sealed without it. With Linux 5.13 or later, the kernel guards your files as well."
)


class Ability(NamedTuple):
    name: str
    ok: bool
    remedy: str  # empty if ok


def is_supported() -> bool:
    return sys.platform == "linux" and os.uname().machine in ("x86_64", "aarch64")


def probe() -> list[Ability]:
    if not is_supported():
        return [Ability("Linux", False, LINUX_REMEDY)]
    from . import landlock, namespaces, seccomp

    trials = [
        ("ptrace", _trace, PTRACE_REMEDY),
        ("seccomp", seccomp.install, SECCOMP_REMEDY),
        ("user namespaces", namespaces.enter, WITHOUT_NAMESPACES),
    ]
    found = [(name, works(trial), remedy) for name, trial, remedy in trials]
    found.append(("landlock", landlock.version() > 0, WITHOUT_LANDLOCK))
    return [Ability(name, ok, "" if ok else remedy) for name, ok, remedy in found]


def works(trial: Callable[[], None]) -> bool:
    """Each trial changes its process for good, so it gets one of its own."""
    child = os.fork()
    if not child:
        try:
            trial()
            os._exit(0)
        finally:
            os._exit(1)
    return os.waitpid(child, 0)[1] == 0


def _trace() -> None:
    from .linux import call
    from .tracee import SEIZE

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
