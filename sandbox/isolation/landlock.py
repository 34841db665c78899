"""A second lock on the real files, kept by the kernel, in case the tracer should overlook a way to write."""

import glob
import os
import struct
from contextlib import suppress

from ..arch import NUMBERS
from ..linux import PR_SET_NO_NEW_PRIVS, call, prctl

WRITE_FILE = 0x2
REMOVE_AND_MAKE = 0x1FF0
REFER = 0x2000
TRUNCATE = 0x4000
SCOPE_SIGNALS = 0x2
ASK_VERSION = 1  # LANDLOCK_CREATE_RULESET_VERSION
PATH_BENEATH = 1  # a kind of rule
ALSO_WRITABLE = (
    "/proc",
    "/dev/null",
    "/dev/zero",
    "/dev/full",
    "/dev/tty",
    "/dev/ptmx",
    "/dev/pts",
    "/dev/dri",
    "/dev/kfd",
    "/dev/dxg",
)


def version() -> int:
    """The version of the kernel's Landlock, or 0 where it has none."""
    try:
        return call("syscall", NUMBERS["landlock_create_ruleset"], None, 0, ASK_VERSION)
    except OSError:
        return 0


def confine(folder: str) -> None:
    """Let this process and its children change only what lies in a folder, and signal only each other."""
    kernel_version = version()
    if not kernel_version:
        return
    rights = WRITE_FILE | REMOVE_AND_MAKE
    if kernel_version >= 2:
        rights |= REFER
    if kernel_version >= 3:
        rights |= TRUNCATE
    scopes = SCOPE_SIGNALS if kernel_version >= 6 else 0
    rules = struct.pack("QQQ", rights, 0, scopes)
    ruleset = call("syscall", NUMBERS["landlock_create_ruleset"], rules, len(rules), 0)
    _allow(ruleset, folder, rights)
    for path in (*ALSO_WRITABLE, *glob.glob("/dev/nvidia*")):
        with suppress(FileNotFoundError):
            _allow(ruleset, path, rights & (WRITE_FILE | TRUNCATE))
    prctl(PR_SET_NO_NEW_PRIVS, 1)
    call("syscall", NUMBERS["landlock_restrict_self"], ruleset, 0)
    os.close(ruleset)


def _allow(ruleset: int, path: str, rights: int) -> None:
    place = os.open(path, os.O_PATH)
    rule = struct.pack("=Qi", rights, place)
    call("syscall", NUMBERS["landlock_add_rule"], ruleset, PATH_BENEATH, rule, 0)
    os.close(place)
