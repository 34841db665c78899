"""Google Slides: a view of Drive's presentations."""

from minutehand.fake import accounts

SHARED = (accounts,)
