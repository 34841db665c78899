"""Timers that a process sets and leaves running: alarm, setitimer, POSIX timers and timerfd.

Each method named after a system call answers it. ValueError hands the call to the kernel after all.
"""

import ctypes
import fcntl
import os
import re
import signal
import struct
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import count

from .arch import NUMBERS
from .clock import Clock, Timer
from .errors import SandboxError
from .linux import SECOND, call, read_text
from .page import CLOCKS
from .tracee import Thread

CALLS = ("alarm", "getitimer", "setitimer", "timer_delete", "timer_gettime", "timer_settime")
CALLS += ("timerfd_gettime", "timerfd_settime")
SET_TICKS = 0x40085400
SI_TIMER = -2

type Key = tuple[int, str, int]  # process, kind, and the timer's id or descriptor


class Alarms:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.armed: dict[Key, tuple[Timer, int]] = {}
        self.marks = count(1)

    def forget(self, pid: int, kind: str | None = None) -> None:
        for key in [key for key in self.armed if key[0] == pid and kind in (None, key[1])]:
            self._disarm(key)

    def alarm(self, thread: Thread, seconds: int, *_: int) -> int:
        key = (thread.pid, "real", 0)
        left = self._setting(key)[1]
        self._set(
            thread,
            key,
            ctypes.c_uint(seconds).value * SECOND,
            0,
            lambda: os.kill(thread.pid, signal.SIGALRM),
        )
        return left and max(round(left / SECOND), 1)

    def getitimer(self, thread: Thread, _: int, out: int, *__: int) -> int:
        thread.write_times(out, *self._setting((thread.pid, "real", 0)), unit=1000)
        return 0

    def setitimer(self, thread: Thread, which: int, new: int, old: int, *_: int) -> int:
        if new:
            interval = thread.read_time(new, 1000)
            first = thread.read_time(new + 16, 1000)
        else:
            interval = 0
            first = 0
        self.getitimer(thread, which, old)
        self._set(
            thread,
            (thread.pid, "real", 0),
            first,
            interval,
            lambda: os.kill(thread.pid, signal.SIGALRM),
        )
        return 0

    def timer_delete(self, thread: Thread, timer: int, *_: int) -> int:
        self._disarm((thread.pid, "posix", timer))
        raise ValueError("the kernel's timer goes too")

    def timer_gettime(self, thread: Thread, timer: int, out: int, *_: int) -> int:
        _posix_timer(thread.pid, timer)
        thread.write_times(out, *self._setting((thread.pid, "posix", timer)))
        return 0

    def timer_settime(
        self, thread: Thread, timer: int, flags: int, new: int, old: int, *_: int
    ) -> int:
        clock, notify = _posix_timer(thread.pid, timer)
        interval = thread.read_time(new)
        first = thread.read_time(new + 16)
        self.timer_gettime(thread, timer, old)
        self._set(
            thread,
            (thread.pid, "posix", timer),
            first,
            interval,
            notify,
            clock if flags & 1 else None,
        )
        return 0

    def timerfd_gettime(self, thread: Thread, fd: int, out: int, *_: int) -> int:
        _timerfd_field(thread.pid, fd, "clockid")
        thread.write_times(out, *self._setting((thread.pid, "fd", fd)))
        return 0

    def timerfd_settime(
        self, thread: Thread, fd: int, flags: int, new: int, old: int, *_: int
    ) -> int:
        pid = thread.pid
        clock = _timerfd_field(pid, fd, "clockid")
        interval = thread.read_time(new)
        first = thread.read_time(new + 16)
        self.timerfd_gettime(thread, fd, old)
        # The kernel's timer stays off. Its interval marks it, to tell it from a later one with the same descriptor.
        mark = next(self.marks)
        with _borrowed(pid, fd) as ours:
            call("timerfd_settime", ours, 0, struct.pack("4q", mark, 0, 0, 0), None)

        def tick() -> None:
            if _timerfd_field(pid, fd, "it_interval") != mark:
                raise ValueError("closed")
            with _borrowed(pid, fd) as ours:
                fcntl.ioctl(ours, SET_TICKS, struct.pack("Q", _timerfd_field(pid, fd, "ticks") + 1))

        self._set(thread, (pid, "fd", fd), first, interval, tick, clock if flags & 1 else None)
        return 0

    def _setting(self, key: Key) -> tuple[int, int]:
        """The interval and the time left."""
        timer, interval = self.armed.get(key, (None, 0))
        return interval, max(self.clock.left(timer), 1000) if timer else 0

    def _disarm(self, key: Key) -> None:
        if key in self.armed:
            self.clock.timers.discard(self.armed.pop(key)[0])

    def _set(
        self,
        thread: Thread,
        key: Key,
        first: int,
        interval: int,
        ring: Callable[[], object],
        clock: int | None = None,
    ) -> None:
        def fire() -> None:
            del self.armed[key]
            with suppress(OSError, ValueError):  # its process or descriptor is gone
                ring()
                if interval:
                    timer.due += interval
                    arm()

        def arm() -> None:
            self.armed[key] = timer, interval
            self.clock.timers.add(timer)

        self._disarm(key)
        if first:
            timer = Timer(self.clock.due(first, clock), f"{thread.name} {key[1:]}", fire)
            arm()


def _posix_timer(pid: int, timer: int) -> tuple[int, Callable[[], None]]:
    """A timer's clock, and a function that sends what the kernel would when it expires."""
    pattern = rf"ID: {timer}\nsignal: (\d+)/(\w+)\nnotify: (\w+)/(\w+)\.(\d+)\nClockID: (\d+)"
    found = re.search(pattern, read_text(f"/proc/{pid}/timers"))
    if not found or int(found[6]) not in CLOCKS:
        raise ValueError("no such timer on our clocks")
    number, value, how, whom, target, clock = found.groups()
    info = struct.pack("iii4xiiQ96x", int(number), 0, SI_TIMER, timer, 0, int(value, 16))

    def notify() -> None:
        if whom == "tid":
            call("syscall", NUMBERS["rt_tgsigqueueinfo"], pid, int(target), int(number), info)
        elif how != "none":
            call("syscall", NUMBERS["rt_sigqueueinfo"], pid, int(number), info)

    return int(clock), notify


def _timerfd_field(pid: int, fd: int, name: str) -> int:
    found = re.search(rf"{name}: \(?(\d+)", read_text(f"/proc/{pid}/fdinfo/{fd}"))
    if not found:
        raise ValueError("not a timerfd")
    return int(found[1])


@contextmanager
def _borrowed(pid: int, fd: int) -> Iterator[int]:
    """Another process's descriptor, only briefly: while we hold it, closing it does not take it out of an epoll."""
    process = os.pidfd_open(pid)
    try:
        ours = call("syscall", NUMBERS["pidfd_getfd"], process, fd, 0)
    except PermissionError:
        raise SandboxError(
            "The agent uses a timerfd, which this container does not let us reach. Add --cap-add SYS_PTRACE."
        ) from None
    finally:
        os.close(process)
    try:
        yield ours
    finally:
        os.close(ours)
