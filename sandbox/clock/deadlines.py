"""Finds the timers that a Python event loop hides behind its nearest one.

The kernel is told only of the next ping, yet APScheduler drops a job that runs a second late. asyncio and uvloop keep
each deadline as a float on the monotonic clock, and ours starts at a number that little else resembles, so the
deadlines can be picked out of the process's memory. A float mistaken for one costs a wake and nothing else.
"""

import math
import os
import re
import struct
import time
from array import array
from collections.abc import Iterator
from contextlib import suppress
from itertools import compress

from ..linux import SECOND, call, read_text
from ..page import TICK, UPTIME_AT_START, Page
from ..tracing.tracee import Thread

POOL, FLOAT_SIZE = 16_384, 32  # since Python 3.10
MARK = 44  # where a pool's header has `maxnextoffset`, which tells the size of its objects
MOST_READS = 1024  # in one system call
TOP_BYTE = struct.pack("d", UPTIME_AT_START / SECOND)[7:]  # the same for centuries after the start


class Deadlines:
    def __init__(self) -> None:
        self.moments: list[int] = []  # latest first
        self.calls = -1  # how many calls there had been at the last search
        self.search_at = math.inf

    def next(self, thread: Thread, page: Page, far: int) -> int | None:
        """Searches again after each call, and after each deadline that was `far` off: either may book another."""
        called = self.calls != page.calls
        now = page.now
        if called or self.search_at <= now:
            # To follow near ones at every search would be to follow each ping.
            found = {moment for moment in _search(thread, page) if called or moment > now + far}
            self.moments = sorted(found.union(self.moments), reverse=True)
            pending = [
                moment
                for moment in self.moments
                if moment > now + far or moment == self.search_at > now
            ]
            self.calls = page.calls
            self.search_at = min(pending, default=math.inf)
        while self.moments and self.moments[-1] <= now:
            self.moments.pop()
        if not self.moments:
            return None
        return self.moments[-1]


def _search(thread: Thread, page: Page) -> list[int]:
    found = []
    with suppress(OSError):
        if "python" in os.readlink(f"/proc/{thread.pid}/exe"):
            for pool in _float_pools(thread.pid):
                found += _floats(thread.read(pool, POOL))
    return [
        round(seconds * SECOND) + TICK - page.offsets[time.CLOCK_MONOTONIC] for seconds in found
    ]


def _float_pools(pid: int) -> Iterator[int]:
    """Python keeps small objects in pools by size, in anonymous memory. Reading just their headers is far quicker."""
    spans = re.findall(
        r"^(\w+)-(\w+) rw-p \w+ \S+ 0 *$", read_text(f"/proc/{pid}/maps"), re.MULTILINE
    )
    pools = array("Q")
    for low, high in spans:
        pools.extend(range(-(-int(low, 16) // POOL) * POOL + MARK, int(high, 16), POOL))
    for first in range(0, len(pools), MOST_READS):
        batch = pools[first : first + MOST_READS]
        marks = array("I", [0]) * len(batch)
        theirs = array("Q", [0, 4]) * len(batch)
        theirs[::2] = batch
        ours = struct.pack("QQ", marks.buffer_info()[0], 4 * len(batch))
        call("process_vm_readv", pid, ours, 1, theirs.tobytes(), len(batch), 0)
        yield from (at - MARK for at in compress(batch, map((POOL - FLOAT_SIZE).__eq__, marks)))


def _floats(pool: bytes) -> Iterator[float]:
    """The values, up to some years ahead, of live floats: each is a small reference count, a type and a value."""
    for match in re.finditer(TOP_BYTE, pool[23::16]):
        references, _, value = struct.unpack_from("qqd", pool, 16 * match.start())
        if 0 < references < 100 and 1 <= value * SECOND / UPTIME_AT_START < 8:
            yield value
