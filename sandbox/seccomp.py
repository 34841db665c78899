"""The filter that stops the agent at calls about time, chance, files and addresses, and at no others."""

import ctypes
import errno
import socket
import struct
from collections.abc import Collection

from . import alarms, waits
from .arch import ARCH, NUMBERS
from .linux import MILLISECOND, call
from .page import CLOCKS

ALLOW = 0x7FFF0000
TRACE = 0x7FF00000
NO_SUCH_CALL = 0x50000 | errno.ENOSYS
SUCCEED = 0x50000
NOT_SUPPORTED = 0x50000 | errno.EOPNOTSUPP
OTHER_ABI = 0x40000000  # x32's calls have this bit
SET_FILE_FLAGS = (0x40086602, 0x401C5820)  # the requests of `chattr`, which need no right to write
SET_DUMPABLE = 4
TOO_NEW_OR_OLD = ("openat2", "setxattrat", "removexattrat", "file_setattr", "getdents")
"""Calls about files that we do not judge. Programs fall back to those that we do."""


def _op(code: int, value: int, if_equal: int = 0, otherwise: int = 0) -> bytes:
    return struct.pack("HBBI", code, if_equal, otherwise, value)


def _return(verdict: int) -> list[bytes]:
    return [_op(0x06, verdict)]


def _when(
    offset: int, values: tuple[int, ...], body: list[bytes], mask: int = 0xFFFFFFFF
) -> list[bytes]:
    """Run `body` if the word at an offset of seccomp_data is one of `values`."""
    load = [_op(0x20, offset)] + [_op(0x54, mask)] * (mask != 0xFFFFFFFF)
    last = len(values) - 1
    return (
        load
        + [_op(0x15, value, last - i, len(body) * (i == last)) for i, value in enumerate(values)]
        + body
    )


def _argument(index: int) -> int:
    return 16 + 8 * index


def _unless_null(index: int, verdict: int) -> list[bytes]:
    low = _argument(index)
    return _when(low, (0,), _when(low + 4, (0,), _return(ALLOW))) + _return(verdict)


def _clock_rules() -> dict[str, list[bytes]]:
    allow = _return(ALLOW)
    trace = _return(TRACE)
    rules: dict[str, list[bytes]] = dict.fromkeys(
        (*alarms.CALLS, "getrandom", "gettimeofday", "time"), trace
    )
    for name, shape in waits.SHAPES.items():
        low = _argument(shape.position)
        if shape.unit == MILLISECOND:
            rules[name] = _when(low, (0, 0xFFFFFFFF), allow) + trace
        else:
            rules[name] = _unless_null(shape.position, TRACE)
    rules["futex"] = _when(
        _argument(1), (waits.FUTEX_WAIT, waits.FUTEX_WAIT_BITSET), rules["futex"], mask=127
    )
    rules["clock_gettime"] = _when(_argument(0), CLOCKS, trace)
    rules["getitimer"] = rules["setitimer"] = _when(_argument(0), (0,), trace)  # ITIMER_REAL
    rules["setsockopt"] = _when(
        _argument(1), (socket.SOL_SOCKET,), _when(_argument(2), (socket.SO_RCVTIMEO,), trace)
    )
    rules["io_uring_setup"] = _return(
        NO_SUCH_CALL
    )  # its timeouts are out of our sight; runtimes then use epoll
    return rules


def _rules(trapped: Collection[str], sealed: bool, steered: bool) -> dict[str, list[bytes]]:
    rules = _clock_rules()
    for name in trapped:
        if name in ("sendto", "recvfrom"):
            rules[name] = _unless_null(4, TRACE)
        else:
            rules[name] = _return(TRACE)
    for name in TOO_NEW_OR_OLD:
        rules[name] = _return(NO_SUCH_CALL)
    rules["prctl"] = _when(
        _argument(0), (SET_DUMPABLE,), _when(_argument(1), (0,), _return(SUCCEED))
    )  # or we go blind
    if sealed:
        rules["ioctl"] = _when(_argument(1), SET_FILE_FLAGS, _return(NOT_SUPPORTED))
        for name in ("fsync", "fdatasync", "sync", "syncfs"):  # the agent's disk is thrown away
            rules[name] = _return(SUCCEED)
    if steered:  # its IPv6 sockets are steered to addresses of IPv4
        only_ipv6 = _when(_argument(2), (socket.IPV6_V6ONLY,), _return(SUCCEED))
        rules["setsockopt"] = (
            _when(_argument(1), (socket.IPPROTO_IPV6,), only_ipv6) + rules["setsockopt"]
        )
    return rules


def install(trapped: Collection[str] = (), sealed: bool = False, steered: bool = False) -> None:
    """The calls about time and chance stop the process, and so do those that are `trapped`."""
    program = [_op(0x20, 4), _op(0x15, ARCH.audit, 1), *_return(NO_SUCH_CALL)]
    program += _when(0, (OTHER_ABI,), _return(NO_SUCH_CALL), mask=0xC0000000)
    for name, rule in _rules(trapped, sealed, steered).items():
        if name in NUMBERS:
            program += _when(0, (NUMBERS[name],), rule + _return(ALLOW))
    program += _return(ALLOW)
    text = ctypes.create_string_buffer(b"".join(program))
    call("prctl", 38, 1, 0, 0, 0)  # PR_SET_NO_NEW_PRIVS
    call(
        "prctl", 22, 2, struct.pack("HQ", len(program), ctypes.addressof(text)), 0, 0
    )  # PR_SET_SECCOMP
