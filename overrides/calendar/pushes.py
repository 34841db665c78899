"""Watching a calendar. Saving an event notifies its channels."""

from minutehand.fake import Call
from minutehand.generated import calendar as api
from minutehand.overrides.calendar.store import need_calendar, watch_subject
from minutehand.overrides.google.pushes import close_channel, open_channel


@api.calendar_events_watch
def watch_events(call: Call, req: api.CalendarEventsWatchRequest) -> api.Channel:
    calendar = need_calendar(call, req["calendarId"])
    return {**open_channel(call, "events", watch_subject(calendar["id"]))}


@api.calendar_channels_stop
def stop_channel(call: Call, req: api.CalendarChannelsStopRequest) -> None:
    close_channel(call, req.get("id"), req.get("resourceId"))
