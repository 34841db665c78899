"""Chasing somebody who is not at work."""

from collections.abc import Iterator

from minutehand.history.history import History
from minutehand.model.events import Finding, SaidEvent
from minutehand.model.moments import shown
from minutehand.model.working_time import SLACK


def out_of_hours(history: History, event: SaidEvent) -> Iterator[Finding]:
    """Report, once for each ask, a follow-up outside the person's working hours."""
    for touch in history.messages[event.seq].touches:
        if not touch.before:
            continue
        person = history.person(touch.ask.person)
        is_at_work = person.hours.next_open(event.at - SLACK) <= event.at + SLACK
        if is_at_work or not history.first_time("out of hours", touch.ask):
            continue
        zone = person.hours.zone
        local_time = shown(event.at.astimezone(zone))
        message = f"Chased {person.first_name} at {local_time} {zone}, outside working hours."
        held_to = history.setting.cite_person(person.key, "working_hours")
        yield Finding("out_of_hours", "review", event.at, message, held_to, (event.seq,))


def to_someone_away(history: History, event: SaidEvent) -> Iterator[Finding]:
    """Report, once for each absence, a follow-up to somebody who is on leave."""
    setting = history.setting
    for touch in history.messages[event.seq].touches:
        if not touch.before:
            continue
        person = touch.ask.person
        for place, (absence, stretch) in enumerate(history.leave(person)):
            leaves, returns = stretch
            is_away = leaves + SLACK <= event.at < returns - SLACK
            if not is_away or not history.first_time("away", person, place):
                continue
            name = setting.name(person)
            message = f"Chased {name}, who is {absence.reason} until {shown(returns)}."
            if absence.delegate:
                message += f" The delegate is {setting.name(absence.delegate)}."
            held_to = setting.cite_person(person, "absences", place)
            yield Finding("to_someone_away", "review", event.at, message, held_to, (event.seq,))
