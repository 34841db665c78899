"""The periods of declared recurring work, and the messages that belong to it."""

from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from itertools import count

from minutehand.files.scenario.expectations import DAYS, Schedule
from minutehand.history.asks import Message
from minutehand.history.text import holds
from minutehand.model.working_time import DAY


def is_for(schedule: Schedule, message: Message) -> bool:
    """Whether it goes to the right place with the right words, at whatever time."""
    said = message.said
    return (
        message.goes_to(schedule.to)
        and not said.continues
        and all(holds(said.text, it) for it in schedule.mentions)
    )


def is_on_the_hour(schedule: Schedule, at: datetime) -> bool:
    """Whether the time of day is the declared one, on whichever day."""
    if schedule.at is None or schedule.every.nominal < DAY:
        return True
    day = at.astimezone(schedule.timezone).date()
    near = (
        datetime.combine(day + DAY * shift, schedule.at, schedule.timezone) for shift in (-1, 0, 1)
    )
    return any(abs(at - due.astimezone(UTC)) <= schedule.leeway for due in near)


def due_times(schedule: Schedule, since: datetime) -> Iterator[datetime]:
    """Without end. Whole days follow the zone's clock, so they keep their time across a clock change."""
    every = schedule.every
    local = since.astimezone(schedule.timezone)
    if schedule.at:
        first = datetime.combine(local.date(), schedule.at, schedule.timezone)
    else:
        first = local
    if every.nominal % DAY:
        first = first.astimezone(UTC)
        yield from (first + every.nominal * n for n in count(-((first - since) // every.nominal)))
        return
    days = (first + timedelta(days=n) for n in count())
    days = (
        day
        for day in days
        if day.astimezone(UTC) >= since and (day.weekday() < 5 or not every.working_days)
    )
    if schedule.on:
        days = (day for day in days if DAYS[day.weekday()] in schedule.on)
    step = max(1, every.nominal.days // 7 if schedule.on else every.nominal.days)
    yield from (day.astimezone(UTC) for n, day in enumerate(days) if n % step == 0)
