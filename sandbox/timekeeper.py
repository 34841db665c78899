"""Decides when the clock moves, and how far."""

import time

from .clock.clock import Timer
from .clock.waits import Wait
from .linux import SECOND
from .owner import Owner
from .tree import Tree

LOOK_EVERY = SECOND // 500
BUSY_WAIT_AFTER = 10 * SECOND
SLOWEST_MACHINE = 10  # real seconds for each of processor time


class Timekeeper:
    def __init__(self, tree: Tree, owner: Owner, spin_limit: float) -> None:
        self.tree = tree
        self.owner = owner
        self.spin_limit = spin_limit
        self.clock = tree.clock
        self.pollers = tree.pollers
        self.page = tree.clock.page
        self.horizon: int | None = None
        self.serial = 0  # of the order that set the horizon
        self.overslept: Timer | None = None  # announced, and not yet fired
        # Since all was last idle: real time less the agent's waits for a processor, and its time on one.
        self.unhindered = self.spun = 0
        self.computed = 0  # its processor time since then, or since its last call
        # How things stood at the last look.
        self.looked = time.monotonic_ns()
        self.processor_time = self.queued = self.turn = 0

    def run_until(self, horizon: int, serial: int) -> None:
        self.horizon = horizon
        self.serial = serial

    def rested(self) -> None:
        self.looked = time.monotonic_ns()
        self.unhindered = self.spun = self.computed = 0

    def step(self) -> None:
        """All is idle: fire the next timer, or land on the horizon. One at a time, so that runs repeat."""
        assert self.horizon is not None
        self.rested()
        timer = self.overslept
        self.overslept = None
        if timer and timer in self.clock.timers:
            self.clock.fire(timer)
            return
        self.pollers.settled()
        wakes_at = self.pollers.wakes_at
        timer = min(
            self.clock.timers, key=lambda timer: (wakes_at(timer), timer.order), default=None
        )
        dozing = self.tree.dozing
        if dozing and (timer is not dozing or wakes_at(dozing) >= self.horizon):
            return  # it must be parked first
        if not timer or wakes_at(timer) >= self.horizon:
            self.clock.move_to(self.horizon)
            self.horizon = None
            self.owner.tell("Reached", self.serial)
            return
        self.clock.move_to(wakes_at(timer))
        if (
            self.pollers.fired(timer)
            and self.page.reports_oversleeps
            and timer.poll
            and timer.poll.in_event_loop
        ):
            self.overslept = timer
            self.owner.tell("Overslept")
        else:
            self.clock.fire(timer)

    def watch_work(self) -> None:
        """Someone has work in hand. Help an agent that spins for its own timeout, and report one that is stuck."""
        real = time.monotonic_ns()
        passed = real - self.looked
        if passed < LOOK_EVERY:
            return
        self.looked = real
        earlier = self.processor_time
        queued_earlier = self.queued
        self.processor_time, self.queued = self.tree.processor_times()
        if earlier == self.processor_time and self.tree.is_asleep():
            return
        for timer in list(self.clock.timers):
            if (
                isinstance(timer, Wait)
                and timer.parked
                and timer.real_due <= real
                and timer.is_handshake()
            ):
                self.clock.fire(timer)
        if self.page.holds:
            return
        used = min(
            max(self.processor_time - earlier, 0), 5 * passed
        )  # the sum leaps as threads come and go
        if self.turn == self.page.turn:
            self.computed = self.computed + used
        else:
            self.computed = 0
        self.turn = self.page.turn
        if self.computed > min(BUSY_WAIT_AFTER, self.spin_limit * SECOND / 6):
            self._run_at_real_pace(passed)
        # Only processor time counts, since a busy machine is no fault of the agent's. Real time is the last resort, for
        # a thread that the kernel holds. The kernel counts a spell in the queue only once it has ended.
        before = self._seconds_busy()
        self.unhindered += passed - min(max(self.queued - queued_earlier, 0), SECOND)
        self.spun += min(used, passed)
        if before <= self.spin_limit < self._seconds_busy():
            self.owner.tell(
                "Stuck",
                f"The agent worked for {self.spin_limit:g} seconds of processor time without sleeping, so the clock "
                "could not move. Look for a loop with no sleep in it, or raise --spin-limit.",
            )

    def _seconds_busy(self) -> float:
        return max(self.spun, self.unhindered / SLOWEST_MACHINE) / SECOND

    def _run_at_real_pace(self, passed: int) -> None:
        timer = min(self.clock.timers, key=lambda timer: timer.due, default=None)
        if timer and self.horizon is not None and timer.due < self.horizon:
            self.page.now += min(passed, self.clock.left(timer))
            if not self.clock.left(timer):
                self.clock.fire(timer)
