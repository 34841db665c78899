"""The simulated clock's timers."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from ..page import Page
from .habits import Habit, Poll

if TYPE_CHECKING:
    from ..disk.times import FileTimes


class Timer:
    """Something to do at a moment on the simulated clock."""

    def __init__(self, due: int, order: str, fire: Callable[[], None]) -> None:
        self.due = due
        self.fire = fire
        self.order = order  # settles a tie the same way in every run
        self.habit: Habit | None = None  # of the thread that waits for it
        self.poll: Poll | None = None  # set if the timer may oversleep
        self.stands_by = False  # it need be on time only while the agent stirs


class Clock:
    """The time on the shared page, and the timers that are set."""

    def __init__(self, page: Page, file_times: "FileTimes") -> None:
        self.page = page
        self.file_times = file_times
        self.timers: set[Timer] = set()

    def due(self, time: int, absolute_on: int | None = None) -> int:
        """The moment meant by a span, or by a reading of the clock `absolute_on`."""
        if absolute_on is None:
            return self.page.now + time
        return time - self.page.offsets[absolute_on]

    def left(self, timer: Timer) -> int:
        """How long it is until a timer is due."""
        return max(timer.due - self.page.now, 0)

    def move_to(self, moment: int) -> None:
        """Jump forward, once the writes to files so far have been dated."""
        if moment > self.page.now:
            self.file_times.catch_up()
            self.page.now = moment
            self.page.jumps += 1
            self.file_times.clock_moved()

    def fire(self, timer: Timer) -> None:
        self.timers.discard(timer)
        timer.fire()
