"""Arithmetic in one person's working time."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from minutehand.model.durations import Duration

DAY = timedelta(days=1)
NO_TIME = timedelta()
_WEEKDAYS_A_WEEK = 5
SLACK = timedelta(minutes=1)
"""What every timing check allows."""

type Stretch = tuple[datetime, datetime]


@dataclass(frozen=True, slots=True)
class Hours:
    """When somebody is at work: by default, always. Closing at or before the opening time means on the next day."""

    zone: tzinfo = UTC
    opens: time = time()
    closes: time = time()
    weekdays_only: bool = False
    away: tuple[Stretch, ...] = ()

    @property
    def day(self) -> timedelta:
        """The length of a working day."""
        opens = datetime.combine(date.min, self.opens)
        closes = datetime.combine(date.min, self.closes)
        if closes <= opens:
            closes += DAY
        return closes - opens

    def is_open(self, at: datetime) -> bool:
        return self.next_open(at) == at

    def next_open(self, at: datetime) -> datetime:
        """The first moment at work, from this one on."""
        start, _ = next(self.shifts(at))
        return start

    def add(self, at: datetime, work: timedelta) -> datetime:
        """The first moment by which this much working time has passed."""
        if work <= NO_TIME:
            return at
        shifts = self.shifts(at)
        start, end = next(shifts)
        while work > end - start:
            work -= end - start
            start, end = next(shifts)
        return start + work

    def as_work(self, span: Duration) -> timedelta:
        """A span counted wholly in working time, where a day is a working day."""
        days_a_week = _WEEKDAYS_A_WEEK if self.weekdays_only else 7
        days = span.days + span.working_days + span.weeks * days_a_week
        return self.day * days + timedelta(seconds=span.seconds + span.working_seconds)

    def after(self, at: datetime, span: Duration, slack: timedelta = NO_TIME) -> datetime:
        """When a span ends, with only its `working` units counted in working time."""
        work = self.day * span.working_days + timedelta(seconds=span.working_seconds)
        if work:
            return self.add(at + span.on_calendar, work + slack)
        return at + span.on_calendar + slack

    def shifts(self, since: datetime) -> Iterator[Stretch]:
        """The stretches at work from this moment on, without end."""
        # Yesterday's shift may run past midnight.
        day = since.astimezone(self.zone).date() - DAY
        while True:
            if day.weekday() < _WEEKDAYS_A_WEEK or not self.weekdays_only:
                opens = datetime.combine(day, self.opens, self.zone)
                start = max(opens.astimezone(UTC), since)
                end = (opens + self.day).astimezone(UTC)
                yield from self._present(start, end)
            day += DAY

    def _present(self, start: datetime, end: datetime) -> Iterator[Stretch]:
        """The parts of a shift that no absence takes."""
        for leaves, returns in sorted(self.away):
            if start < min(leaves, end):
                yield start, min(leaves, end)
            start = max(start, returns)
        if start < end:
            yield start, end


WEEKDAYS = Hours(weekdays_only=True)
"""The working days of a span that belongs to nobody, such as a run's length."""
