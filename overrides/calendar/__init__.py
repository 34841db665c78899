"""Google Calendar: calendars, events and their series, invitations, and free and busy times."""

from minutehand.fake import accounts
from minutehand.overrides.google import batch

SHARED = (accounts, batch)
