"""Access tokens for every provider in the space `google`."""

from minutehand.fake import accounts

SHARED = (accounts,)
