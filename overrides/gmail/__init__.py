"""Gmail: the agent's mailbox. People's mail exists only as it arrives there."""

from minutehand.fake import accounts
from minutehand.overrides.google import batch

SHARED = (accounts, batch)
