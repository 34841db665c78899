"""Arithmetic in one person's working time."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta, tzinfo

from minutehand.model.durations import Duration

DAY = timedelta(days=1)
NO_TIME = timedelta()
SLACK = timedelta(minutes=1)
"""What every timing check allows."""

type Stretch = tuple[datetime, datetime]


@dataclass(frozen=True, slots=True)
class Hours:
    """By default, always at work. Closing at or before the opening time means on the next day."""

    zone: tzinfo = UTC
    opens: time = time()
    closes: time = time()
    weekdays_only: bool = False
    away: tuple[Stretch, ...] = ()

    @property
    def day(self) -> timedelta:
        return (
            datetime.combine(date.min, self.closes) - datetime.combine(date.min, self.opens)
        ) % DAY or DAY

    def is_open(self, at: datetime) -> bool:
        return self.next_open(at) == at

    def next_open(self, at: datetime) -> datetime:
        return next(self.shifts(at))[0]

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
        days = span.days + span.working_days + span.weeks * (5 if self.weekdays_only else 7)
        return self.day * days + timedelta(seconds=span.seconds + span.working_seconds)

    def after(self, at: datetime, span: Duration, slack: timedelta = NO_TIME) -> datetime:
        """When a span ends, with only its `working` units counted in working time."""
        work = self.day * span.working_days + timedelta(seconds=span.working_seconds)
        if work:
            return self.add(at + span.on_calendar, work + slack)
        return at + span.on_calendar + slack

    def shifts(self, since: datetime) -> Iterator[Stretch]:
        day = since.astimezone(self.zone).date() - DAY
        while True:
            if day.weekday() < 5 or not self.weekdays_only:
                opens = datetime.combine(day, self.opens, self.zone)
                yield from self._present(
                    max(opens.astimezone(UTC), since), (opens + self.day).astimezone(UTC)
                )
            day += DAY

    def _present(self, start: datetime, end: datetime) -> Iterator[Stretch]:
        for leaves, returns in sorted(self.away):
            if start < min(leaves, end):
                yield start, min(leaves, end)
            start = max(start, returns)
        if start < end:
            yield start, end


WEEKDAYS = Hours(weekdays_only=True)
"""The working days of a span that belongs to nobody, such as a run's length."""
