"""Timed waits. Each is made endless in the kernel, and ended by hand when the simulated clock gets there."""

import ctypes
import errno
import time
from typing import NamedTuple

from ..arch import ARCH, NUMBERS
from ..linux import MILLISECOND
from ..page import CLOCKS
from ..tracing.tracee import INTERRUPT, TO_SYSCALL, Thread
from .clock import Clock, Timer
from .habits import Habit, ThreadHabits

RESTART = -514  # ERESTARTNOHAND: start the call again, unless a signal handler runs
INTERRUPTIONS = (-errno.EINTR, -512, -513, RESTART, -516)


class Shape(NamedTuple):
    position: int  # of the timeout among the arguments
    unit: int = (
        1  # of a timespec's or timeval's fraction; MILLISECOND if the timeout is a plain number
    )
    timed_out: int = 0  # what the call returns then


SHAPES = {
    "clock_nanosleep": Shape(2),
    "epoll_pwait": Shape(3, MILLISECOND),
    "epoll_pwait2": Shape(3),
    "epoll_wait": Shape(3, MILLISECOND),
    "futex": Shape(3, timed_out=-errno.ETIMEDOUT),
    "futex_waitv": Shape(3, timed_out=-errno.ETIMEDOUT),
    "mq_timedreceive": Shape(4, timed_out=-errno.ETIMEDOUT),
    "mq_timedsend": Shape(4, timed_out=-errno.ETIMEDOUT),
    "nanosleep": Shape(0),
    "poll": Shape(2, MILLISECOND),
    "ppoll": Shape(2),
    "pselect6": Shape(4),
    "rt_sigtimedwait": Shape(2, timed_out=-errno.EAGAIN),
    "select": Shape(4, 1000),
    "semtimedop": Shape(3, timed_out=-errno.EAGAIN),
}
SLEEPS = ("nanosleep", "clock_nanosleep")
FUTEX_WAIT = 0
FUTEX_WAIT_BITSET = 9
FUTEX_REALTIME = 256


def _absolute_on(name: str, arguments: list[int]) -> int | None:
    """The clock of which the timeout is a reading, or None if it is a span. ValueError if it is not ours to time."""
    clock = 0
    absolute = name.startswith("mq_")
    if name == "futex":
        if arguments[1] & 127 not in (FUTEX_WAIT, FUTEX_WAIT_BITSET):
            raise ValueError("not a wait")
        if arguments[1] & FUTEX_REALTIME:
            clock = 0
        else:
            clock = 1
        absolute = arguments[1] & 127 == FUTEX_WAIT_BITSET
    elif name == "clock_nanosleep":
        clock = ctypes.c_int(arguments[0]).value
        absolute = arguments[1] & 1
    elif name == "futex_waitv":
        clock = ctypes.c_int(arguments[4]).value
        absolute = True
    if clock not in CLOCKS:
        raise ValueError("a processor-time clock")
    return clock if absolute else None


class Waiter:
    """What the clock keeps for one thread: the timed wait that it is in, and its habits."""

    def __init__(self, thread: Thread, shared_habit: Habit) -> None:
        self.thread = thread
        self.habits = ThreadHabits(shared_habit)
        self.wait: Wait | None = None
        self.interrupted: Wait | None = None  # a wait that the kernel is about to start again


class Wait(Timer):
    """Made at a thread's seccomp stop, where it stays until `park` or `fire`."""

    def __init__(self, clock: Clock, waiter: Waiter, name: str) -> None:
        thread = waiter.thread
        self.clock = clock
        self.waiter = waiter
        self.thread = thread
        self.name = name
        self.shape = SHAPES[name]
        self.arguments = thread.arguments()
        timeout = self.arguments[self.shape.position]
        unit = self.shape.unit
        if unit == MILLISECOND:
            given = ctypes.c_int(timeout).value * unit
        else:
            given = thread.read_time(timeout, unit)
        absolute_on = _absolute_on(name, self.arguments)
        self.relative = absolute_on is None
        if self.relative and given <= 0:
            raise ValueError("no timeout to simulate")
        earlier = waiter.interrupted
        waiter.interrupted = None
        restarted = earlier and (earlier.name, earlier.arguments) == (name, self.arguments)
        super().__init__(
            earlier.due if earlier and restarted else clock.due(given, absolute_on),
            thread.name,
            self.end,
        )
        self.span = clock.left(self)
        self.real_due = time.monotonic_ns() + self.span
        self.parked = self.fired = False

    def is_handshake(self) -> bool:
        """Too short to be a schedule: a runtime waits for another of its threads, as for Python's GIL."""
        if self.name == "futex":
            return self.span <= 5 * MILLISECOND
        return self.relative and self.span < MILLISECOND

    def park(self) -> None:
        thread = self.thread
        if self.name in SLEEPS:
            thread.set_call(NUMBERS["ppoll"])
            thread.set_arguments(0, 0, 0, 0)
        else:
            if self.shape.unit == MILLISECOND:
                thread.registers[ARCH.arguments[self.shape.position]] = -1
            else:
                thread.registers[ARCH.arguments[self.shape.position]] = 0
        thread.store()
        thread.resume(TO_SYSCALL)
        self.parked = True

    def end(self) -> None:
        self.fired = True
        if self.parked:
            self.thread.resume(INTERRUPT)
        else:
            self.waiter.wait = None
            self.thread.answer(0)

    def finish(self) -> None:
        """At the stop on the way out of the call: make it look as if it had had its timeout all along."""
        thread = self.thread
        self.waiter.wait = None
        self.clock.timers.discard(self)
        thread.load()
        result = thread.registers[ARCH.result]
        thread.set_arguments(*self.arguments)
        if result in INTERRUPTIONS and self.fired:
            result = self.shape.timed_out
            if "select" in self.name:
                for descriptors in filter(None, self.arguments[1:4]):
                    thread.write(
                        descriptors, bytes((ctypes.c_int(self.arguments[0]).value + 63) // 64 * 8)
                    )
        elif result in INTERRUPTIONS:
            result = RESTART
            self.waiter.interrupted = self
        elif self.poll:
            self.poll.answered()
        self._tell_time_left(result)
        thread.set_call(NUMBERS[self.name])
        thread.registers[ARCH.result] = result
        thread.store()
        thread.resume()

    def _tell_time_left(self, result: int) -> None:
        if self.name in ("select", "pselect6", "ppoll"):
            address = self.arguments[self.shape.position]
        elif self.name in SLEEPS and self.relative and result == RESTART:
            address = self.arguments[self.shape.position + 1]
        else:
            return
        self.thread.write_times(address, self.clock.left(self), unit=self.shape.unit)
