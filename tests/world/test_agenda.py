import json
from datetime import UTC, datetime, timedelta

from minutehand.model.state import State
from minutehand.world import agenda_entries
from minutehand.world.agenda import SPACE, Agenda
from minutehand.world.agenda_entries import (
    ENTRY_TYPES,
    CronTick,
    Entry,
    HappeningDue,
    ProviderTimer,
    WakeAgent,
)

NOON = datetime(2026, 3, 23, 12, tzinfo=UTC)
HOUR = timedelta(hours=1)


def fire_all(agenda):
    fired = []
    for entry_type in ENTRY_TYPES.values():
        agenda.on(entry_type, fired.append)
    while agenda.next_at:
        agenda.fire_next()
    return fired


def test_entries_come_by_time_and_then_by_booking_and_a_key_is_booked_once():
    agenda = Agenda(State())
    agenda.book("moved", NOON - HOUR, HappeningDue(0))
    agenda.book("later", NOON + HOUR, HappeningDue(1))
    agenda.book("first", NOON, HappeningDue(2))
    agenda.book("cancelled", NOON, HappeningDue(3))
    agenda.book("moved", NOON, HappeningDue(4))
    agenda.cancel("cancelled")

    assert [entry.place for entry in fire_all(agenda)] == [2, 4, 1]


def test_entries_come_back_from_their_stored_rows_as_the_same_types():
    entries = [
        ProviderTimer("slack", "Q1", "post", {"id": "Q1"}, cause=None, wakes=True),
        CronTick(reason="cron", overdue=False),
        WakeAgent(reason="due", cause=7, due=NOON.isoformat(), overdue=True),
    ]
    state = State()
    agenda = Agenda(state)
    for place, entry in enumerate(entries):
        agenda.book(str(place), NOON, entry)
    stored = json.loads(json.dumps(state.space(SPACE)))
    assert stored["0"]["data"].keys() == {"provider", "key", "name", "data", "cause", "wakes"}
    assert stored["1"]["data"] == {"reason": "cron", "overdue": False}

    new_state = State()
    restored = Agenda(new_state)
    for key, row in stored.items():
        new_state.put(SPACE, key, row)
    restored.reload()

    assert fire_all(restored) == entries


def test_every_type_of_entry_can_be_read_back_under_a_kind_of_its_own():
    classes = [value for value in vars(agenda_entries).values() if isinstance(value, type)]
    entry_types = {value for value in classes if issubclass(value, Entry)} - {Entry}
    assert set(ENTRY_TYPES.values()) == entry_types
