# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from minutehand.fake import Op

calendar_calendar_list_get = Op("calendar.calendarList.get")
CalendarCalendarListGetRequest = CalendarCalendarListGetResponse = dict
calendar_calendar_list_list = Op("calendar.calendarList.list")
CalendarCalendarListListRequest = CalendarCalendarListListResponse = dict
calendar_calendars_get = Op("calendar.calendars.get")
CalendarCalendarsGetRequest = CalendarCalendarsGetResponse = dict
calendar_calendars_insert = Op("calendar.calendars.insert")
CalendarCalendarsInsertRequest = CalendarCalendarsInsertResponse = dict
calendar_channels_stop = Op("calendar.channels.stop")
CalendarChannelsStopRequest = CalendarChannelsStopResponse = dict
calendar_events_delete = Op("calendar.events.delete")
CalendarEventsDeleteRequest = CalendarEventsDeleteResponse = dict
calendar_events_get = Op("calendar.events.get")
CalendarEventsGetRequest = CalendarEventsGetResponse = dict
calendar_events_patch = Op("calendar.events.patch")
CalendarEventsPatchRequest = CalendarEventsPatchResponse = dict
calendar_events_update = Op("calendar.events.update")
CalendarEventsUpdateRequest = CalendarEventsUpdateResponse = dict
calendar_events_insert = Op("calendar.events.insert")
CalendarEventsInsertRequest = CalendarEventsInsertResponse = dict
calendar_events_list = Op("calendar.events.list")
CalendarEventsListRequest = CalendarEventsListResponse = dict
calendar_events_instances = Op("calendar.events.instances")
CalendarEventsInstancesRequest = CalendarEventsInstancesResponse = dict
calendar_events_watch = Op("calendar.events.watch")
CalendarEventsWatchRequest = CalendarEventsWatchResponse = dict
calendar_freebusy_query = Op("calendar.freebusy.query")
CalendarFreebusyQueryRequest = CalendarFreebusyQueryResponse = dict
batch = Op("batch")
BatchRequest = BatchResponse = dict
Calendar = dict
CalendarCalendarsInsertRequestConferenceproperties = dict
CalendarCalendarsInsertRequestLabelproperties = dict
CalendarCalendarsInsertRequestLabelpropertiesEventlabels = dict
CalendarCalendarsInsertRequestWorkinghours = dict
CalendarCalendarsInsertRequestWorkinghoursAvailabletimes = dict
CalendarEventsPatchRequestAttachments = dict
CalendarEventsPatchRequestAttendees = dict
CalendarEventsPatchRequestCreator = dict
CalendarEventsPatchRequestExtendedproperties = dict
CalendarEventsPatchRequestGadget = dict
CalendarEventsPatchRequestReminders = dict
CalendarEventsPatchRequestRemindersOverrides = dict
CalendarEventsPatchRequestSource = dict
CalendarFreebusyQueryRequestItems = dict
CalendarList = dict
CalendarListEntry = dict
CalendarListEntryNotificationsettings = dict
CalendarNotification = dict
CalendarWorkinghours = dict
CalendarWorkinghoursAvailabletimes = dict
Channel = dict
ConferenceData = dict
ConferenceParameters = dict
ConferenceParametersAddOnParameters = dict
ConferenceProperties = dict
ConferenceRequestStatus = dict
ConferenceSolution = dict
ConferenceSolutionKey = dict
CreateConferenceRequest = dict
EntryPoint = dict
Event = dict
EventAttachment = dict
EventAttendee = dict
EventBirthdayProperties = dict
EventCreator = dict
EventDateTime = dict
EventExtendedproperties = dict
EventFocusTimeProperties = dict
EventGadget = dict
EventLabel = dict
EventOrganizer = dict
EventOutOfOfficeProperties = dict
EventReminder = dict
EventReminders = dict
EventSource = dict
EventWorkingLocationProperties = dict
EventWorkingLocationPropertiesCustomlocation = dict
EventWorkingLocationPropertiesOfficelocation = dict
Events = dict
FreeBusyResponse = dict
LabelProperties = dict
