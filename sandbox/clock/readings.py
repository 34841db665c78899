"""Answers a program that asks the kernel for the time, and not the vDSO."""

import time

from ..linux import MICROSECOND, SECOND
from ..page import TICK, Page
from ..tracing.tracee import Thread

CLOCK_BITS = 15  # of a register that holds one of our clocks
WALL_CLOCK = time.CLOCK_REALTIME


class Readings:
    """Each public method answers the system call of its name."""

    def __init__(self, page: Page) -> None:
        self._page = page

    def clock_gettime(self, thread: Thread, clock: int, out: int, *_: int) -> int:
        thread.write_times(out, self._read(clock & CLOCK_BITS))
        return 0

    def gettimeofday(self, thread: Thread, out: int, *_: int) -> int:
        thread.write_times(out, self._read(WALL_CLOCK), unit=MICROSECOND)
        return 0

    def time(self, thread: Thread, out: int, *_: int) -> int:
        seconds = self._read(WALL_CLOCK) // SECOND
        if out:
            thread.write(out, seconds.to_bytes(8, "little"))
        return seconds

    def _read(self, clock: int) -> int:
        """Read a clock as the machine code in arch.py does."""
        page = self._page
        page.clocks_read[clock] = 1
        page.now += TICK
        return page.now - TICK + page.offsets[clock]
