"""The Bot Framework's side of Teams. Graph's is over the same store."""

from minutehand.overrides.microsoft import notifications, people, store

SHARED = (people, notifications, store)
