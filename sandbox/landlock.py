"""A second lock on the real files, kept by the kernel, in case the tracer should overlook a way to write."""

import glob
import os
import struct
from contextlib import suppress

from .arch import NUMBERS
from .linux import call

WRITE_FILE = 0x2
REMOVE_AND_MAKE = 0x1FF0
REFER = 0x2000
TRUNCATE = 0x4000
SCOPE_SIGNALS = 0x2
ALSO_WRITABLE = (
    "/proc /dev/null /dev/zero /dev/full /dev/tty /dev/ptmx /dev/pts /dev/dri /dev/kfd /dev/dxg"
)


def version() -> int:
    """0 where the kernel has no Landlock."""
    try:
        return call("syscall", NUMBERS["landlock_create_ruleset"], None, 0, 1)
    except OSError:
        return 0


def confine(folder: str) -> None:
    """Let this process and its children change only what lies in a folder, and signal only each other."""
    known = version()
    if not known:
        return
    rights = WRITE_FILE | REMOVE_AND_MAKE
    if known >= 2:
        rights |= REFER
    if known >= 3:
        rights |= TRUNCATE
    rules = struct.pack("QQQ", rights, 0, SCOPE_SIGNALS if known >= 6 else 0)
    ruleset = call("syscall", NUMBERS["landlock_create_ruleset"], rules, len(rules), 0)
    _allow(ruleset, folder, rights)
    for path in (*ALSO_WRITABLE.split(), *glob.glob("/dev/nvidia*")):
        with suppress(FileNotFoundError):
            _allow(ruleset, path, rights & (WRITE_FILE | TRUNCATE))
    call("prctl", 38, 1, 0, 0, 0)  # PR_SET_NO_NEW_PRIVS
    call("syscall", NUMBERS["landlock_restrict_self"], ruleset, 0)
    os.close(ruleset)


def _allow(ruleset: int, path: str, rights: int) -> None:
    place = os.open(path, os.O_PATH)
    call("syscall", NUMBERS["landlock_add_rule"], ruleset, 1, struct.pack("=Qi", rights, place), 0)
    os.close(place)
