"""Graph. Its chats and channels are the Bot Framework's too."""

from minutehand.overrides.microsoft import notifications, people, store

SHARED = (people, notifications, store)
