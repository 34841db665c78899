"""Google Docs: a view of Drive's documents in which every character has its true index."""

from minutehand.fake import accounts

SHARED = (accounts,)
