"""Timeouts set with SO_RCVTIMEO. To stop every read would be slow, so a blocked one is found at idle."""

import errno
import os
from contextlib import suppress

from .arch import ARCH, ARM, NUMBERS
from .clock import Clock, Timer
from .tracee import INTERRUPT, Thread

READS = {
    b"%d" % NUMBERS[name] for name in ("accept", "accept4", "read", "readv", "recvfrom", "recvmsg")
}


class SocketTimeouts:
    def __init__(self, clock: Clock) -> None:
        self.clock = clock
        self.spans: dict[str, int] = {}  # by socket
        self.reads: dict[Thread, Timer] = {}
        self.expired: set[Thread] = set()

    def setsockopt(self, thread: Thread, fd: int, _: int, __: int, value: int, *___: int) -> int:
        self.spans[os.readlink(f"/proc/{thread.tid}/fd/{fd}")] = thread.read_time(value, 1000)
        return 0

    def notice(self, thread: Thread) -> None:
        """The thread has run, and sleeps again."""
        self.forget(thread)
        number, fd, *_ = thread.blocked_in.split(b" ", 2) + [b""] * 2
        if self.spans and number in READS:
            with suppress(FileNotFoundError):
                span = self.spans.get(os.readlink(f"/proc/{thread.tid}/fd/{int(fd, 16)}"))
                if span:
                    self.reads[thread] = Timer(
                        self.clock.due(span), thread.name, lambda: self._expire(thread)
                    )
                    self.clock.timers.add(self.reads[thread])

    def forget(self, thread: Thread) -> None:
        if thread in self.reads:
            self.clock.timers.discard(self.reads.pop(thread))

    def _expire(self, thread: Thread) -> None:
        self.expired.add(thread)
        thread.resume(INTERRUPT)

    def has_expired(self, thread: Thread) -> bool:
        """True once, at the stop that `_expire` asked for."""
        expired = thread in self.expired
        self.expired.discard(thread)
        return expired

    def finish(self, thread: Thread) -> None:
        """Make the read fail, where the kernel would start it again."""
        thread.load()
        if ARM:  # it has already stepped back to the call
            thread.registers[ARCH.pc] += len(ARCH.syscall)
        thread.registers[ARCH.result] = -errno.EAGAIN
        thread.store()
