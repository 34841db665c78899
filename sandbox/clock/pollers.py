"""Which timers may oversleep, and until when.

A poller wakes many times a second to find nothing to do. Once a thread has shown that it is one, its waits last until
the next whole minute. A thread that counts its sleeps looks the same until it acts, so one that may do so stays exact.
"""

from ..linux import MILLISECOND, SECOND
from ..page import Page
from .clock import Timer
from .habits import FAMILIAR, HOUR, MINUTE, NUDGE, Habit, Poll
from .waits import Wait

EXACT_AFTER_CALL = 10 * SECOND
# While its processes wait for each other, and look at each other's heartbeats.
EXACT_AFTER_START = MINUTE
LOOPS_TURN = SECOND // 2  # how long after the whole minute an event loop may land
# The JVM's own threads, as the kernel abbreviates their names. They run none of the agent's code.
HOUSEKEEPERS = (
    "VM Thread",
    "VM Periodic",
    "G1 Service",
    "C1 Compiler",
    "C2 Compiler",
    "Monitor Deflati",
)
HOUSEKEEPERS += ("Sweeper thread", "Common-Cleaner")
# gRPC's own threads tick each second, to pick up work that one has dropped. That matters only while the agent stirs.
STANDBYS = ("grpc_global_tim", "event_engine", "lifeguard")


class Pollers:
    def __init__(self, page: Page, resolution: int | None, never_counts: bool) -> None:
        self.page = page
        self.never_counts = never_counts
        self.grid = MINUTE if resolution is None else resolution
        self.calls = self.pings = self.exact_until = self.stirs_until = 0
        self.woken: Habit | None = None  # whose timeout set off the work now in hand
        # The same, even if some other timer of its event loop takes the credit.
        self.last_woken: Habit | None = None
        # Of a woken poller that will, as it did last time, go on to its next wait.
        self.expected: Habit | None = None
        self.with_loops: set[int] = set()  # the processes that have an event loop which polls

    def started(self) -> None:
        self.exact_until = self.page.now + EXACT_AFTER_START

    def watch(self, wait: Wait) -> None:
        thread = wait.thread
        habits = wait.waiter.habits
        wait.habit = habits.current
        habits.waits += 1
        if wait.habit is self.expected:
            self.expected = None
        if habits.waits == FAMILIAR and self.grid:
            habits.keeps_house = thread.title().startswith(HOUSEKEEPERS)
            habits.stands_by = thread.title().startswith(STANDBYS)
        # A shorter wait is part of a job, such as a pause.
        if habits.keeps_house and wait.span >= 50 * MILLISECOND:
            wait.due += HOUR
        elif habits.stands_by:
            wait.stands_by = True
        elif wait.span <= self.grid // 4:
            wait.poll = Poll(
                thread, habits, wait.name, wait.arguments, wait.due, wait.span, self.page.jumps
            )
            if wait.poll.in_event_loop:
                self.with_loops.add(thread.pid)

    def settled(self) -> None:
        """All is idle: credit what happened since the last timer to the thread that it woke."""
        page = self.page
        if page.clocks_read[0] or page.clocks_read[5]:
            page.clocks_read[0] = page.clocks_read[5] = 0
            if self.woken:
                self.woken.wall_reads.append(self.woken.streak)
        if page.pings != self.pings:
            self.pings = page.pings
            if self.last_woken:
                self.last_woken.pings = True
        if page.calls != self.calls:
            self.calls, self.exact_until = (
                page.calls,
                max(self.exact_until, page.now + EXACT_AFTER_CALL),
            )
            if self.woken:
                self.woken.called()
        self.woken = self.last_woken = self.expected = None

    def wakes_at(self, timer: Timer) -> int:
        if timer.stands_by and timer.due >= max(self.exact_until, self.stirs_until):
            return timer.due + HOUR
        poll = timer.poll
        if not poll or timer.due < self.exact_until:
            return timer.due
        if poll.latest is None:
            poll.latest = max(timer.due, self._oversleep(poll, timer.due))
        return poll.latest

    def fired(self, timer: Timer) -> bool:
        """True if the timer overslept."""
        poll = timer.poll
        repeats = poll and poll.habit.recent and poll.habit.recent[-1] == poll.length
        if not timer.stands_by and not repeats and self.wakes_at(timer) == timer.due:
            self.stirs_until = self.page.now + EXACT_AFTER_CALL
        if not poll:
            if timer.habit:  # a thread that takes a long sleep is no poller
                timer.habit.end_streak()
            return False
        overslept = poll.latest is not None and min(poll.latest, self.page.now) > timer.due
        if overslept:
            self.page.coarsened_at = self.page.coarsened_at or timer.due
        if poll.habit.may_count and not self.never_counts:
            self.page.counted_wakes += 1
        if overslept and poll.may_be_counted:
            self.page.stretched_at = self.page.stretched_at or timer.due
        poll.habit.timed_out(poll.length, overslept)
        poll.habit.woke_in, self.expected = (
            self.page.jumps,
            poll.habit if poll.back_to_back else None,
        )
        # In an event loop, a wait of a new length led up to some other timer, which takes the credit for any call.
        if poll.in_event_loop and not poll.habit.is_familiar(poll.length):
            self.woken = None
        else:
            self.woken = poll.habit
        self.last_woken = poll.habit
        poll.habits.separate = poll.habits.separate or Habit()
        return overslept

    def _oversleep(self, poll: Poll, due: int) -> int:
        habit = poll.habit
        habit.may_count = habit.looks_like_a_counter(poll)
        polls = self.never_counts or habit.is_out_of_patience()
        stays_exact = (
            habit.may_count and poll.length >= SECOND
        )  # it could watch the clock for one job, and count too
        nudges = habit.wants_nudge and not stays_exact
        if not (polls or nudges) or not habit.is_usual(poll.length):
            return due
        landing = self._landing(poll, due)
        if polls:
            poll.may_be_counted = habit.may_count and not self.never_counts
            return landing
        if due + NUDGE * poll.length > landing:
            return due
        habit.wants_nudge = False
        habit.nudged = True
        return due + NUDGE * poll.length

    def _landing(self, poll: Poll, due: int) -> int:
        """It keeps its phase, and so first sees the new minute when it would have."""
        line = poll.began - poll.began % self.grid + self.grid
        if poll.in_event_loop:  # whose other timers have phases of their own
            landing = line + poll.began % LOOPS_TURN
            return min(
                landing, poll.habit.deadlines.next(poll.thread, self.page, self.grid) or landing
            )
        # A helper that roused the loop first would take the credit for all that is overdue there, and be exact again.
        if poll.thread.pid in self.with_loops and poll.length < LOOPS_TURN:
            line += LOOPS_TURN
        return line + (due - line) % poll.length
