"""Graph: users, mail, calendars, subscriptions, and the chats and channels that the Bot Framework has too."""

from minutehand.overrides.microsoft import people as shared_people
from minutehand.overrides.microsoft import pushes as shared_pushes

SHARED = (shared_people, shared_pushes)
