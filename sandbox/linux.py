"""The system calls that `os` lacks."""

import ctypes
import os
import struct
from functools import cache
from typing import Any

SECOND = 10**9
MILLISECOND = 10**6

RECURSIVE = 0x4000
PRIVATE = 0x40000


@cache
def libc() -> ctypes.CDLL:
    library = ctypes.CDLL(None, use_errno=True)
    library.ptrace.restype = library.syscall.restype = library.shmat.restype = ctypes.c_long
    return library


def call(name: str, *args: Any) -> int:
    """Call a function of the C library, and raise its error."""
    result = getattr(libc(), name)(
        *(ctypes.c_long(arg) if isinstance(arg, int) else arg for arg in args)
    )
    if result == -1:
        raise OSError(ctypes.get_errno(), os.strerror(ctypes.get_errno()))
    return result


def mount(source: str, target: str, kind: str = "", flags: int = 0, options: str = "") -> None:
    call(
        "mount",
        os.fsencode(source),
        os.fsencode(target),
        kind.encode(),
        flags,
        os.fsencode(options),
    )


def signal_fd(number: int) -> int:
    """A descriptor that is readable while a blocked signal is pending."""
    return call("signalfd", -1, struct.pack("Q120x", 1 << number - 1), os.O_NONBLOCK | os.O_CLOEXEC)


def read_text(path: str) -> str:
    with open(path, errors="replace") as file:
        return file.read()


def write_text(path: str, text: str) -> None:
    with open(path, "w") as file:
        file.write(text)
