"""The Bot Framework's side of Teams. Graph's is over the same store."""

from minutehand.overrides.microsoft import people as shared_people
from minutehand.overrides.microsoft import pushes as shared_pushes

SHARED = (shared_people, shared_pushes)
