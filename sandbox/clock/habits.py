"""What a thread's waits have shown of it: whether it polls, watches a clock or counts its sleeps."""

from collections import Counter, deque

from ..linux import MILLISECOND, SECOND
from ..tracing.tracee import Thread
from .deadlines import Deadlines

MINUTE = 60 * SECOND
HOUR = 60 * MINUTE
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


class Habit:
    """What a thread's timeouts have shown of it.

    A streak is its timeouts between two of its calls. If two streaks are equally long, it either counts its sleeps or
    watches the clock. The next streak is robbed of a few wakes to tell which: a watcher's comes out that much shorter.
    """

    def __init__(self) -> None:
        self.lengths: Counter[int] = Counter()
        self.recent: deque[int] = deque(maxlen=FAMILIAR)
        # At which timeouts of this streak it last read the wall clock.
        self.wall_reads: deque[int] = deque(maxlen=3)
        self.streak = self.last_streak = self.slept = 0
        self.overslept = self.wants_nudge = self.nudged = False
        self.may_count = False  # going by the kind of its latest wait
        self.pings = False  # it keeps a socket of the owner's alive
        self.watched: str | None = None  # the clock that it has been seen to watch
        self.deadlines = Deadlines()
        self.woke_in = -1  # at which jump of the clock

    def timed_out(self, length: int, overslept: bool) -> None:
        # What follows an oversleep may be the rest of a timer that must not be missed again.
        if not self.overslept:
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
        if self.pings or poll.length in poll.habits.answered:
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


class ThreadHabits:
    """The habit by which one thread is judged, and what else its waits have shown of it."""

    def __init__(self, shared: Habit) -> None:
        # Until its first timeout it shares its siblings' habit: a loop that starts `sleep` over and over is one poller.
        self.shared = shared
        self.for_children = Habit()
        self.separate: Habit | None = None
        self.keeps_house = False
        self.stands_by = False
        self.answered: set[int] = set()  # lengths of its short waits that an event has ended
        self.waits = 0

    @property
    def current(self) -> Habit:
        return self.separate or self.shared


class Poll:
    """A short wait."""

    def __init__(
        self,
        thread: Thread,
        habits: ThreadHabits,
        name: str,
        arguments: list[int],
        due: int,
        span: int,
        jumps: int,
    ) -> None:
        """`name` and `arguments` are the system call's, and `jumps` is how often the clock has jumped so far."""
        self.thread = thread
        self.habits = habits
        self.habit = habits.current
        self.began = due - span
        self.length = max(round(span / MILLISECOND), 1) * MILLISECOND
        self.in_event_loop = name.startswith("epoll")
        self.is_sleep = name.endswith("sleep")
        self.awaits_input = name in WAITS_FOR_INPUT and arguments[0 if "select" in name else 1] != 0
        self.latest: int | None = None  # until when it may oversleep
        self.may_be_counted = False  # yet it oversleeps, since its thread has not acted for so long
        # No time has passed since its last timeout.
        self.back_to_back = self.habit.woke_in == jumps

    def answered(self) -> None:
        """An event ended it, so the thread's waits of this length are no mere sleeps."""
        if not self.in_event_loop:
            self.habits.answered.add(self.length)
