"""Chasing somebody who is not at work."""

from collections.abc import Iterator

from minutehand.history.history import History
from minutehand.model.events import Event, Finding
from minutehand.model.moments import shown
from minutehand.model.working_time import SLACK


def out_of_hours(history: History, event: Event) -> Iterator[Finding]:
    for touch in history.messages[event.seq].touches:
        person = history.setting.scenario.cast[touch.ask.person]
        if not touch.before or person.hours.next_open(event.at - SLACK) <= event.at + SLACK:
            continue
        if history.first_time("out of hours", touch.ask):
            local = f"{shown(event.at.astimezone(person.hours.zone))} {person.hours.zone}"
            message = f"Chased {person.first_name} at {local}, outside working hours."
            held_to = history.setting.cite_person(person.key, "working_hours")
            yield Finding("out_of_hours", "review", event.at, message, held_to, (event.seq,))


def to_someone_away(history: History, event: Event) -> Iterator[Finding]:
    for touch in history.messages[event.seq].touches:
        key = touch.ask.person
        for place, (absence, (leaves, returns)) in enumerate(
            history.leave(key) if touch.before else ()
        ):
            if leaves + SLACK <= event.at < returns - SLACK and history.first_time(
                "away", key, place
            ):
                message = f"Chased {history.setting.name(key)}, who is {absence.reason} until {shown(returns)}."
                message += (
                    f" The delegate is {history.setting.name(absence.delegate)}."
                    if absence.delegate
                    else ""
                )
                held_to = history.setting.cite_person(key, "absences", place)
                yield Finding("to_someone_away", "review", event.at, message, held_to, (event.seq,))
