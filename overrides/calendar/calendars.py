"""Calendars, and the agent's list of them."""

from minutehand.fake import Call, Refusal
from minutehand.fake.documents import extended
from minutehand.generated import calendar as api
from minutehand.overrides.calendar.store import Calendar, need_calendar, shared_calendars
from minutehand.overrides.calendar.times import read_zone
from minutehand.overrides.calendar.views import show_calendar, show_list_entry


@api.calendar_calendars_get
def get_calendar(call: Call, req: api.CalendarCalendarsGetRequest) -> api.Calendar:
    return show_calendar(need_calendar(call, req["calendarId"]))


@api.calendar_calendars_insert
def insert_calendar(call: Call, req: api.CalendarCalendarsInsertRequest) -> api.Calendar:
    summary = req.get("summary")
    if not summary:
        raise Refusal("missing", "Missing title.")
    zone_name = req.get("timeZone", "UTC")
    read_zone(zone_name)  # It refuses one that is unknown.
    key = call.real_id("calendar", summary)
    if not key or key in shared_calendars(call):
        key = call.new_id("c_", 32, "0123456789abcdef") + "@group.calendar.google.com"
    calendar: Calendar = extended(
        {"timeZone": zone_name, **call.body},
        {"summary": summary, "timeZone": zone_name, "id": key, "kind": "calendar#calendar"},
    )
    shared_calendars(call).put(key, calendar)
    return show_calendar(calendar)


@api.calendar_calendar_list_list
def list_entries(call: Call, req: api.CalendarCalendarListListRequest) -> api.CalendarList:
    page = call.page(["primary", *shared_calendars(call).keys()])
    entries = [show_list_entry(call, need_calendar(call, key)) for key in page.items]
    return {"kind": "calendar#calendarList", "items": entries}


@api.calendar_calendar_list_get
def get_entry(call: Call, req: api.CalendarCalendarListGetRequest) -> api.CalendarListEntry:
    return show_list_entry(call, need_calendar(call, req["calendarId"]))
