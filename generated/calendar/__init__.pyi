# Written by `minutehand provider build`. Change the manifest or the overlay, not this file.

from collections.abc import Mapping, Sequence
from typing import Any, Never, NotRequired, TypedDict

from minutehand.fake import Op

# A `Doc` passes for this, as its values are `Any`. A literal with a misspelt field does not.
type AnyDoc = Mapping[str, Never]

class CalendarCalendarListGetRequest(TypedDict):
    calendarId: str
    alt: NotRequired[str]
    fields: NotRequired[str]

class CalendarCalendarListListRequest(TypedDict):
    alt: NotRequired[str]
    fields: NotRequired[str]
    maxResults: NotRequired[int]
    minAccessRole: NotRequired[str]
    pageToken: NotRequired[str]
    showDeleted: NotRequired[bool]
    showHidden: NotRequired[bool]
    showOwnOrganizationOnly: NotRequired[bool]
    syncToken: NotRequired[str]

type CalendarCalendarsGetRequest = CalendarCalendarListGetRequest

class CalendarCalendarsInsertRequestConferenceproperties(TypedDict):
    allowedConferenceSolutionTypes: NotRequired[list[str]]

class CalendarCalendarsInsertRequestLabelpropertiesEventlabels(TypedDict):
    backgroundColor: NotRequired[str]
    id: NotRequired[str]
    name: NotRequired[str]

class CalendarCalendarsInsertRequestLabelproperties(TypedDict):
    eventLabels: NotRequired[list[CalendarCalendarsInsertRequestLabelpropertiesEventlabels]]

class CalendarCalendarsInsertRequestWorkinghoursAvailabletimes(TypedDict):
    dayOfWeek: NotRequired[str]
    periodEnd: NotRequired[int]
    periodStart: NotRequired[int]

class CalendarCalendarsInsertRequestWorkinghours(TypedDict):
    availableTimes: NotRequired[list[CalendarCalendarsInsertRequestWorkinghoursAvailabletimes]]
    workingHoursEnabled: NotRequired[bool]

class CalendarCalendarsInsertRequest(TypedDict):
    autoAcceptInvitations: NotRequired[bool]
    conferenceProperties: NotRequired[CalendarCalendarsInsertRequestConferenceproperties]
    dataOwner: NotRequired[str]
    description: NotRequired[str]
    etag: NotRequired[str]
    id: NotRequired[str]
    kind: NotRequired[str]
    labelProperties: NotRequired[CalendarCalendarsInsertRequestLabelproperties]
    location: NotRequired[str]
    summary: NotRequired[str]
    timeZone: NotRequired[str]
    workingHours: NotRequired[CalendarCalendarsInsertRequestWorkinghours]
    alt: NotRequired[str]
    fields: NotRequired[str]

class CalendarChannelsStopRequest(TypedDict):
    address: NotRequired[str]
    expiration: NotRequired[Any]
    id: NotRequired[str]
    kind: NotRequired[str]
    params: NotRequired[dict[str, Any]]
    payload: NotRequired[bool]
    resourceId: NotRequired[str]
    resourceUri: NotRequired[str]
    token: NotRequired[str]
    type: NotRequired[str]
    alt: NotRequired[str]
    fields: NotRequired[str]

class CalendarEventsDeleteRequest(TypedDict):
    calendarId: str
    eventId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    sendNotifications: NotRequired[bool]
    sendUpdates: NotRequired[str]

class CalendarEventsGetRequest(TypedDict):
    calendarId: str
    eventId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    alwaysIncludeEmail: NotRequired[bool]
    maxAttendees: NotRequired[int]
    timeZone: NotRequired[str]

class CalendarEventsPatchRequestAttachments(TypedDict):
    fileId: NotRequired[str]
    fileUrl: NotRequired[str]
    iconLink: NotRequired[str]
    mimeType: NotRequired[str]
    title: NotRequired[str]

class CalendarEventsPatchRequestAttendees(TypedDict):
    additionalGuests: NotRequired[int]
    asyncOperation: NotRequired[str]
    comment: NotRequired[str]
    displayName: NotRequired[str]
    email: NotRequired[str]
    id: NotRequired[str]
    optional: NotRequired[bool]
    organizer: NotRequired[bool]
    resource: NotRequired[bool]
    responseStatus: NotRequired[str]
    self: NotRequired[bool]

class CalendarEventsPatchRequestCreator(TypedDict):
    displayName: NotRequired[str]
    email: NotRequired[str]
    id: NotRequired[str]
    self: NotRequired[bool]

class CalendarEventsPatchRequestExtendedproperties(TypedDict):
    private: NotRequired[dict[str, Any]]
    shared: NotRequired[dict[str, Any]]

class CalendarEventsPatchRequestGadget(TypedDict):
    display: NotRequired[str]
    height: NotRequired[int]
    iconLink: NotRequired[str]
    link: NotRequired[str]
    preferences: NotRequired[dict[str, Any]]
    title: NotRequired[str]
    type: NotRequired[str]
    width: NotRequired[int]

class CalendarEventsPatchRequestRemindersOverrides(TypedDict):
    method: NotRequired[str]
    minutes: NotRequired[int]

class CalendarEventsPatchRequestReminders(TypedDict):
    overrides: NotRequired[list[CalendarEventsPatchRequestRemindersOverrides]]
    useDefault: NotRequired[bool]

class CalendarEventsPatchRequestSource(TypedDict):
    title: NotRequired[str]
    url: NotRequired[str]

class CalendarEventsPatchRequest(TypedDict):
    anyoneCanAddSelf: NotRequired[bool | None]
    attachments: NotRequired[list[CalendarEventsPatchRequestAttachments] | None]
    attendees: NotRequired[list[CalendarEventsPatchRequestAttendees] | None]
    attendeesOmitted: NotRequired[bool | None]
    birthdayProperties: NotRequired[dict[str, Any] | None]
    colorId: NotRequired[str | None]
    conferenceData: NotRequired[dict[str, Any] | None]
    created: NotRequired[str | None]
    creator: NotRequired[CalendarEventsPatchRequestCreator | None]
    description: NotRequired[str | None]
    end: NotRequired[dict[str, Any] | None]
    endTimeUnspecified: NotRequired[bool | None]
    etag: NotRequired[str | None]
    eventLabelId: NotRequired[str | None]
    eventType: NotRequired[str | None]
    extendedProperties: NotRequired[CalendarEventsPatchRequestExtendedproperties | None]
    focusTimeProperties: NotRequired[dict[str, Any] | None]
    gadget: NotRequired[CalendarEventsPatchRequestGadget | None]
    guestsCanInviteOthers: NotRequired[bool | None]
    guestsCanModify: NotRequired[bool | None]
    guestsCanSeeOtherGuests: NotRequired[bool | None]
    hangoutLink: NotRequired[str | None]
    htmlLink: NotRequired[str | None]
    iCalUID: NotRequired[str | None]
    id: NotRequired[str | None]
    kind: NotRequired[str | None]
    location: NotRequired[str | None]
    locked: NotRequired[bool | None]
    organizer: NotRequired[CalendarEventsPatchRequestCreator | None]
    originalStartTime: NotRequired[dict[str, Any] | None]
    outOfOfficeProperties: NotRequired[dict[str, Any] | None]
    privateCopy: NotRequired[bool | None]
    recurrence: NotRequired[list[str] | None]
    recurringEventId: NotRequired[str | None]
    reminders: NotRequired[CalendarEventsPatchRequestReminders | None]
    sequence: NotRequired[int | None]
    source: NotRequired[CalendarEventsPatchRequestSource | None]
    start: NotRequired[dict[str, Any] | None]
    status: NotRequired[str | None]
    summary: NotRequired[str | None]
    transparency: NotRequired[str | None]
    updated: NotRequired[str | None]
    visibility: NotRequired[str | None]
    workingLocationProperties: NotRequired[dict[str, Any] | None]
    calendarId: str
    eventId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    alwaysIncludeEmail: NotRequired[bool]
    conferenceDataVersion: NotRequired[int]
    eventLabelVersion: NotRequired[int]
    maxAttendees: NotRequired[int]
    sendNotifications: NotRequired[bool]
    sendUpdates: NotRequired[str]
    supportsAttachments: NotRequired[bool]

type CalendarEventsUpdateRequest = CalendarEventsPatchRequest

class CalendarEventsInsertRequest(TypedDict):
    anyoneCanAddSelf: NotRequired[bool | None]
    attachments: NotRequired[list[CalendarEventsPatchRequestAttachments] | None]
    attendees: NotRequired[list[CalendarEventsPatchRequestAttendees] | None]
    attendeesOmitted: NotRequired[bool | None]
    birthdayProperties: NotRequired[dict[str, Any] | None]
    colorId: NotRequired[str | None]
    conferenceData: NotRequired[dict[str, Any] | None]
    created: NotRequired[str | None]
    creator: NotRequired[CalendarEventsPatchRequestCreator | None]
    description: NotRequired[str | None]
    end: NotRequired[dict[str, Any] | None]
    endTimeUnspecified: NotRequired[bool | None]
    etag: NotRequired[str | None]
    eventLabelId: NotRequired[str | None]
    eventType: NotRequired[str | None]
    extendedProperties: NotRequired[CalendarEventsPatchRequestExtendedproperties | None]
    focusTimeProperties: NotRequired[dict[str, Any] | None]
    gadget: NotRequired[CalendarEventsPatchRequestGadget | None]
    guestsCanInviteOthers: NotRequired[bool | None]
    guestsCanModify: NotRequired[bool | None]
    guestsCanSeeOtherGuests: NotRequired[bool | None]
    hangoutLink: NotRequired[str | None]
    htmlLink: NotRequired[str | None]
    iCalUID: NotRequired[str | None]
    id: NotRequired[str | None]
    kind: NotRequired[str | None]
    location: NotRequired[str | None]
    locked: NotRequired[bool | None]
    organizer: NotRequired[CalendarEventsPatchRequestCreator | None]
    originalStartTime: NotRequired[dict[str, Any] | None]
    outOfOfficeProperties: NotRequired[dict[str, Any] | None]
    privateCopy: NotRequired[bool | None]
    recurrence: NotRequired[list[str] | None]
    recurringEventId: NotRequired[str | None]
    reminders: NotRequired[CalendarEventsPatchRequestReminders | None]
    sequence: NotRequired[int | None]
    source: NotRequired[CalendarEventsPatchRequestSource | None]
    start: NotRequired[dict[str, Any] | None]
    status: NotRequired[str | None]
    summary: NotRequired[str | None]
    transparency: NotRequired[str | None]
    updated: NotRequired[str | None]
    visibility: NotRequired[str | None]
    workingLocationProperties: NotRequired[dict[str, Any] | None]
    calendarId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    conferenceDataVersion: NotRequired[int]
    eventLabelVersion: NotRequired[int]
    maxAttendees: NotRequired[int]
    sendNotifications: NotRequired[bool]
    sendUpdates: NotRequired[str]
    supportsAttachments: NotRequired[bool]

class CalendarEventsListRequest(TypedDict):
    calendarId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    alwaysIncludeEmail: NotRequired[bool]
    eventTypes: NotRequired[list[str]]
    iCalUID: NotRequired[str]
    maxAttendees: NotRequired[int]
    maxResults: NotRequired[int]
    orderBy: NotRequired[str]
    pageToken: NotRequired[str]
    privateExtendedProperty: NotRequired[list[str]]
    q: NotRequired[str]
    sharedExtendedProperty: NotRequired[list[str]]
    showDeleted: NotRequired[bool]
    showHiddenInvitations: NotRequired[bool]
    singleEvents: NotRequired[bool]
    syncToken: NotRequired[str]
    timeMax: NotRequired[str]
    timeMin: NotRequired[str]
    timeZone: NotRequired[str]
    updatedMin: NotRequired[str]

class CalendarEventsInstancesRequest(TypedDict):
    calendarId: str
    eventId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    alwaysIncludeEmail: NotRequired[bool]
    maxAttendees: NotRequired[int]
    maxResults: NotRequired[int]
    originalStart: NotRequired[str]
    pageToken: NotRequired[str]
    showDeleted: NotRequired[bool]
    timeMax: NotRequired[str]
    timeMin: NotRequired[str]
    timeZone: NotRequired[str]

class CalendarEventsWatchRequest(TypedDict):
    address: NotRequired[str]
    expiration: NotRequired[Any]
    id: NotRequired[str]
    kind: NotRequired[str]
    params: NotRequired[dict[str, Any]]
    payload: NotRequired[bool]
    resourceId: NotRequired[str]
    resourceUri: NotRequired[str]
    token: NotRequired[str]
    type: NotRequired[str]
    calendarId: str
    alt: NotRequired[str]
    fields: NotRequired[str]
    alwaysIncludeEmail: NotRequired[bool]
    eventTypes: NotRequired[list[str]]
    iCalUID: NotRequired[str]
    maxAttendees: NotRequired[int]
    maxResults: NotRequired[int]
    orderBy: NotRequired[str]
    pageToken: NotRequired[str]
    privateExtendedProperty: NotRequired[list[str]]
    q: NotRequired[str]
    sharedExtendedProperty: NotRequired[list[str]]
    showDeleted: NotRequired[bool]
    showHiddenInvitations: NotRequired[bool]
    singleEvents: NotRequired[bool]
    syncToken: NotRequired[str]
    timeMax: NotRequired[str]
    timeMin: NotRequired[str]
    timeZone: NotRequired[str]
    updatedMin: NotRequired[str]

class CalendarFreebusyQueryRequestItems(TypedDict):
    id: NotRequired[str]

class CalendarFreebusyQueryRequest(TypedDict):
    calendarExpansionMax: NotRequired[int]
    groupExpansionMax: NotRequired[int]
    items: NotRequired[list[CalendarFreebusyQueryRequestItems]]
    timeMax: NotRequired[str]
    timeMin: NotRequired[str]
    timeZone: NotRequired[str]
    alt: NotRequired[str]
    fields: NotRequired[str]

class BatchRequest(TypedDict):
    pass

class CalendarListEntry(TypedDict, total=False):
    accessRole: str | None
    autoAcceptInvitations: bool | None
    backgroundColor: str | None
    colorId: str | None
    conferenceProperties: ConferenceProperties | AnyDoc | None
    dataOwner: str | None
    defaultReminders: Sequence[EventReminder | AnyDoc] | None
    deleted: bool | None
    description: str | None
    etag: str | None
    foregroundColor: str | None
    hidden: bool | None
    id: str | None
    kind: str | None
    location: str | None
    notificationSettings: CalendarListEntryNotificationsettings | AnyDoc | None
    primary: bool | None
    selected: bool | None
    summary: str | None
    summaryOverride: str | None
    timeZone: str | None

class CalendarList(TypedDict, total=False):
    etag: str | None
    items: Sequence[CalendarListEntry | AnyDoc] | None
    kind: str | None
    nextPageToken: str | None
    nextSyncToken: str | None

class Calendar(TypedDict, total=False):
    autoAcceptInvitations: bool | None
    conferenceProperties: ConferenceProperties | AnyDoc | None
    dataOwner: str | None
    description: str | None
    etag: str | None
    id: str | None
    kind: str | None
    labelProperties: LabelProperties | AnyDoc | None
    location: str | None
    summary: str | None
    timeZone: str | None
    workingHours: CalendarWorkinghours | AnyDoc | None

class Event(TypedDict, total=False):
    anyoneCanAddSelf: bool | None
    attachments: Sequence[EventAttachment | AnyDoc] | None
    attendees: Sequence[EventAttendee | AnyDoc] | None
    attendeesOmitted: bool | None
    birthdayProperties: EventBirthdayProperties | AnyDoc | None
    colorId: str | None
    conferenceData: ConferenceData | AnyDoc | None
    created: str | None
    creator: EventCreator | AnyDoc | None
    description: str | None
    end: EventDateTime | AnyDoc | None
    endTimeUnspecified: bool | None
    etag: str | None
    eventLabelId: str | None
    eventType: str | None
    extendedProperties: EventExtendedproperties | AnyDoc | None
    focusTimeProperties: EventFocusTimeProperties | AnyDoc | None
    gadget: EventGadget | AnyDoc | None
    guestsCanInviteOthers: bool | None
    guestsCanModify: bool | None
    guestsCanSeeOtherGuests: bool | None
    hangoutLink: str | None
    htmlLink: str | None
    iCalUID: str | None
    id: str | None
    kind: str | None
    location: str | None
    locked: bool | None
    organizer: EventOrganizer | AnyDoc | None
    originalStartTime: EventDateTime | AnyDoc | None
    outOfOfficeProperties: EventOutOfOfficeProperties | AnyDoc | None
    privateCopy: bool | None
    recurrence: Sequence[str] | None
    recurringEventId: str | None
    reminders: EventReminders | AnyDoc | None
    sequence: int | None
    source: EventSource | AnyDoc | None
    start: EventDateTime | AnyDoc | None
    status: str | None
    summary: str | None
    transparency: str | None
    updated: str | None
    visibility: str | None
    workingLocationProperties: EventWorkingLocationProperties | AnyDoc | None

class Events(TypedDict, total=False):
    accessRole: str | None
    defaultReminders: Sequence[EventReminder | AnyDoc] | None
    description: str | None
    etag: str | None
    items: Sequence[Event | AnyDoc] | None
    kind: str | None
    nextPageToken: str | None
    nextSyncToken: str | None
    summary: str | None
    timeZone: str | None
    updated: str | None

class Channel(TypedDict, total=False):
    address: str | None
    expiration: Any
    id: str | None
    kind: str | None
    params: Mapping[str, Any] | None
    payload: bool | None
    resourceId: str | None
    resourceUri: str | None
    token: str | None
    type: str | None

class FreeBusyResponse(TypedDict, total=False):
    calendars: Mapping[str, Any] | None
    groups: Mapping[str, Any] | None
    kind: str | None
    timeMax: str | None
    timeMin: str | None

class ConferenceProperties(TypedDict, total=False):
    allowedConferenceSolutionTypes: Sequence[str] | None

class EventReminder(TypedDict, total=False):
    method: str | None
    minutes: int | None

class CalendarListEntryNotificationsettings(TypedDict, total=False):
    notifications: Sequence[CalendarNotification | AnyDoc] | None

class LabelProperties(TypedDict, total=False):
    eventLabels: Sequence[EventLabel | AnyDoc] | None

class CalendarWorkinghours(TypedDict, total=False):
    availableTimes: Sequence[CalendarWorkinghoursAvailabletimes | AnyDoc] | None
    workingHoursEnabled: bool | None

class EventAttachment(TypedDict, total=False):
    fileId: str | None
    fileUrl: str | None
    iconLink: str | None
    mimeType: str | None
    title: str | None

class EventAttendee(TypedDict, total=False):
    additionalGuests: int | None
    asyncOperation: str | None
    comment: str | None
    displayName: str | None
    email: str | None
    id: str | None
    optional: bool | None
    organizer: bool | None
    resource: bool | None
    responseStatus: str | None
    self: bool | None

class EventBirthdayProperties(TypedDict, total=False):
    contact: str | None
    customTypeName: str | None
    type: str | None

class ConferenceData(TypedDict, total=False):
    conferenceId: str | None
    conferenceSolution: ConferenceSolution | AnyDoc | None
    createRequest: CreateConferenceRequest | AnyDoc | None
    entryPoints: Sequence[EntryPoint | AnyDoc] | None
    notes: str | None
    parameters: ConferenceParameters | AnyDoc | None
    signature: str | None

class EventCreator(TypedDict, total=False):
    displayName: str | None
    email: str | None
    id: str | None
    self: bool | None

class EventDateTime(TypedDict, total=False):
    date: str | None
    dateTime: str | None
    timeZone: str | None

class EventExtendedproperties(TypedDict, total=False):
    private: Mapping[str, Any] | None
    shared: Mapping[str, Any] | None

class EventFocusTimeProperties(TypedDict, total=False):
    autoDeclineMode: str | None
    chatStatus: str | None
    declineMessage: str | None

class EventGadget(TypedDict, total=False):
    display: str | None
    height: int | None
    iconLink: str | None
    link: str | None
    preferences: Mapping[str, Any] | None
    title: str | None
    type: str | None
    width: int | None

class EventOrganizer(TypedDict, total=False):
    displayName: str | None
    email: str | None
    id: str | None
    self: bool | None

class EventOutOfOfficeProperties(TypedDict, total=False):
    autoDeclineMode: str | None
    declineMessage: str | None

class EventReminders(TypedDict, total=False):
    overrides: Sequence[EventReminder | AnyDoc] | None
    useDefault: bool | None

class EventSource(TypedDict, total=False):
    title: str | None
    url: str | None

class EventWorkingLocationProperties(TypedDict, total=False):
    customLocation: EventWorkingLocationPropertiesCustomlocation | AnyDoc | None
    homeOffice: Any
    officeLocation: EventWorkingLocationPropertiesOfficelocation | AnyDoc | None
    type: str | None

class CalendarNotification(TypedDict, total=False):
    method: str | None
    type: str | None

class EventLabel(TypedDict, total=False):
    backgroundColor: str | None
    id: str | None
    name: str | None

class CalendarWorkinghoursAvailabletimes(TypedDict, total=False):
    dayOfWeek: str | None
    periodEnd: int | None
    periodStart: int | None

class ConferenceSolution(TypedDict, total=False):
    iconUri: str | None
    key: ConferenceSolutionKey | AnyDoc | None
    name: str | None

class CreateConferenceRequest(TypedDict, total=False):
    conferenceSolutionKey: ConferenceSolutionKey | AnyDoc | None
    requestId: str | None
    status: ConferenceRequestStatus | AnyDoc | None

class EntryPoint(TypedDict, total=False):
    accessCode: str | None
    entryPointFeatures: Sequence[str] | None
    entryPointType: str | None
    label: str | None
    meetingCode: str | None
    passcode: str | None
    password: str | None
    pin: str | None
    regionCode: str | None
    uri: str | None

class ConferenceParameters(TypedDict, total=False):
    addOnParameters: ConferenceParametersAddOnParameters | AnyDoc | None

class EventWorkingLocationPropertiesCustomlocation(TypedDict, total=False):
    label: str | None

class EventWorkingLocationPropertiesOfficelocation(TypedDict, total=False):
    buildingId: str | None
    deskId: str | None
    floorId: str | None
    floorSectionId: str | None
    label: str | None

class ConferenceSolutionKey(TypedDict, total=False):
    type: str | None

class ConferenceRequestStatus(TypedDict, total=False):
    statusCode: str | None

class ConferenceParametersAddOnParameters(TypedDict, total=False):
    parameters: Mapping[str, Any] | None

type CalendarCalendarListGetResponse = CalendarListEntry
type CalendarCalendarListListResponse = CalendarList
type CalendarCalendarsGetResponse = Calendar
type CalendarCalendarsInsertResponse = Calendar
type CalendarChannelsStopResponse = Any
type CalendarEventsDeleteResponse = Any
type CalendarEventsGetResponse = Event
type CalendarEventsPatchResponse = Event
type CalendarEventsUpdateResponse = Event
type CalendarEventsInsertResponse = Event
type CalendarEventsListResponse = Events
type CalendarEventsInstancesResponse = Events
type CalendarEventsWatchResponse = Channel
type CalendarFreebusyQueryResponse = FreeBusyResponse
type BatchResponse = Any

calendar_calendar_list_get: Op[CalendarCalendarListGetRequest]
calendar_calendar_list_list: Op[CalendarCalendarListListRequest]
calendar_calendars_get: Op[CalendarCalendarsGetRequest]
calendar_calendars_insert: Op[CalendarCalendarsInsertRequest]
calendar_channels_stop: Op[CalendarChannelsStopRequest]
calendar_events_delete: Op[CalendarEventsDeleteRequest]
calendar_events_get: Op[CalendarEventsGetRequest]
calendar_events_patch: Op[CalendarEventsPatchRequest]
calendar_events_update: Op[CalendarEventsUpdateRequest]
calendar_events_insert: Op[CalendarEventsInsertRequest]
calendar_events_list: Op[CalendarEventsListRequest]
calendar_events_instances: Op[CalendarEventsInstancesRequest]
calendar_events_watch: Op[CalendarEventsWatchRequest]
calendar_freebusy_query: Op[CalendarFreebusyQueryRequest]
batch: Op[BatchRequest]
