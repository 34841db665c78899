"""Which timers may oversleep, and until when.

A poller wakes many times a second to find nothing to do. Once a thread has shown that it is one, its waits last until
the next whole minute. A thread that counts its sleeps looks the same until it acts, so one that may do so stays exact.
"""

from collections import Counter, deque
from typing import TYPE_CHECKING

from .clock import Timer
from .deadlines import Deadlines
from .linux import MILLISECOND, SECOND
from .page import Page

if TYPE_CHECKING:
    from .waits import Wait

MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
EXACT_AFTER_CALL = 10 * SECOND
EXACT_AFTER_START = (
    MINUTE  # while its processes wait for each other, and look at each other's heartbeats
)
FAMILIAR = 8  # times that a length of wait must have been seen
# How long a thread may wake without making a call before it counts as a poller: wakes or time, whichever ends first.
PATIENCE = (10_000, 3 * HOUR)
PATIENCE_IF_IT_WATCHES = (FAMILIAR, MINUTE)
MOST_COUNTED = 2_500_000  # wakes between two calls, which is a fortnight at two a second
# Anything shorter drifts too much for anybody to tell the hour by counting it.
SHORTEST_COUNTED = 100 * MILLISECOND
JITTER = 3 * MILLISECOND
WAITS_FOR_INPUT = ("poll", "ppoll", "select", "pselect6")
NUDGE = 3  # wakes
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


class Habit:
    """What a thread's timeouts have shown of it.

    A streak is its timeouts between two of its calls. If two streaks are equally long, it either counts its sleeps or
    watches the clock. The next streak is robbed of a few wakes to tell which: a watcher's comes out that much shorter.
    """

    def __init__(self) -> None:
        self.lengths: Counter[int] = Counter()
        self.recent: deque[int] = deque(maxlen=FAMILIAR)
        self.wall_reads: deque[int] = deque(
            maxlen=3
        )  # at which timeouts of this streak it last read the wall clock
        self.streak = self.last_streak = self.slept = 0
        self.overslept = self.wants_nudge = self.nudged = False
        self.may_count = False  # going by the kind of its latest wait
        self.pings = False  # it keeps a socket of the owner's alive
        self.watched: str | None = None  # the clock that it has been seen to watch
        self.deadlines = Deadlines()
        self.woke_in = -1  # at which jump of the clock

    def timed_out(self, length: int, overslept: bool) -> None:
        if (
            not self.overslept
        ):  # what follows an oversleep may be the rest of a timer that must not be missed again
            self.lengths[length] += 1
        self.recent.append(length)
        self.streak += 1
        self.slept += length
        self.overslept = overslept

    def called(self) -> None:
        shortfall = self.last_streak - self.streak
        if (self.nudged and abs(shortfall - NUDGE) <= 1) or (
            self.clock() == "wall" and self.is_out_of_patience()
        ):
            self.watched = self.clock()
        if self.streak > 4 * NUDGE:
            self.wants_nudge = abs(shortfall) <= 1 and not self.nudged
            self.last_streak = self.streak
        self.end_streak()

    def end_streak(self) -> None:
        self.streak = self.slept = 0
        self.wall_reads.clear()

    def clock(self) -> str:
        """Which one it keeps reading. Runtimes read the uptime for every wait, so that one tells nothing."""
        reads = self.wall_reads
        steady = len(reads) == 3 and self.streak - reads[-1] <= reads[-1] - reads[0] <= 200
        return "wall" if steady else "uptime"

    def looks_like_a_counter(self, poll: "Poll") -> bool:
        """That it reads the clock proves nothing: many a loop counts, and logs the time at each turn."""
        if self.pings or poll.length in poll.thread.answered:
            return False
        shortest = min(self.recent, default=0)
        if shortest >= SECOND:
            return True
        if poll.awaits_input or not self.recent:
            return False
        # An event loop's waits are uneven, since its timers fall among each other. Any one of them may be counted.
        if not poll.in_event_loop and max(self.recent) - shortest > JITTER:
            return False
        usual = sum(self.recent) // len(self.recent)
        # Servers such as uvicorn and Redis tick ten times a second in their event loops, and go by the clock.
        is_a_servers_tick = (
            usual <= SHORTEST_COUNTED + JITTER and not poll.is_sleep and self.clock() == "wall"
        )
        return (
            usual >= SHORTEST_COUNTED - JITTER
            and not is_a_servers_tick
            and self.watched != self.clock()
        )

    def is_out_of_patience(self) -> bool:
        if self.may_count:
            return self.streak >= MOST_COUNTED
        if self.clock() == self.watched:
            wakes, time = PATIENCE_IF_IT_WATCHES
        else:
            wakes, time = PATIENCE
        return self.streak >= wakes or self.slept >= time

    def is_familiar(self, length: int) -> bool:
        return self.lengths[length] >= FAMILIAR

    def is_usual(self, length: int) -> bool:
        """Its main wait, and not a pause between two of those, during which it would be deaf."""
        return self.is_familiar(length) and 2 * length >= max(self.recent)


class Poll:
    """A short wait."""

    def __init__(self, wait: "Wait") -> None:
        self.thread = wait.thread
        self.habit = wait.thread.habit
        self.began = wait.due - wait.span
        self.length = max(round(wait.span / MILLISECOND), 1) * MILLISECOND
        self.in_event_loop = wait.name.startswith("epoll")
        self.is_sleep = wait.name.endswith("sleep")
        self.awaits_input = (
            wait.name in WAITS_FOR_INPUT and wait.arguments[0 if "select" in wait.name else 1] != 0
        )
        self.latest: int | None = None  # until when it may oversleep
        self.may_be_counted = False  # yet it oversleeps, since its thread has not acted for so long
        self.back_to_back = (
            self.habit.woke_in == wait.clock.page.jumps
        )  # no time has passed since its last timeout

    def answered(self) -> None:
        """An event ended it, so the thread's waits of this length are no mere sleeps."""
        if not self.in_event_loop:
            self.thread.answered.add(self.length)


class Pollers:
    def __init__(self, page: Page, resolution: int | None, never_counts: bool) -> None:
        self.page = page
        self.never_counts = never_counts
        self.grid = MINUTE if resolution is None else resolution
        self.calls = self.pings = self.exact_until = self.stirs_until = 0
        self.woken: Habit | None = None  # whose timeout set off the work now in hand
        self.last_woken: Habit | None = (
            None  # the same, even if some other timer of its event loop takes the credit
        )
        self.expected: Habit | None = (
            None  # of a woken poller that will, as it did last time, go on to its next wait
        )
        self.with_loops: set[int] = set()  # the processes that have an event loop which polls

    def started(self) -> None:
        self.exact_until = self.page.now + EXACT_AFTER_START

    def watch(self, wait: "Wait") -> None:
        thread = wait.thread
        wait.habit = thread.habit
        thread.waits += 1
        if wait.habit is self.expected:
            self.expected = None
        if thread.waits == FAMILIAR and self.grid:
            thread.keeps_house = thread.title().startswith(HOUSEKEEPERS)
            thread.stands_by = thread.title().startswith(STANDBYS)
        if (
            thread.keeps_house and wait.span >= 50 * MILLISECOND
        ):  # a shorter wait is part of a job, such as a pause
            wait.due += HOUR
        elif thread.stands_by:
            wait.stands_by = True
        elif wait.span <= self.grid // 4:
            wait.poll = Poll(wait)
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
        poll.thread.own_habit = poll.thread.own_habit or Habit()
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
