"""The tokens that a scenario declares."""

from fnmatch import fnmatchcase
from typing import TypedDict

from minutehand.fake import Call, Collection


class StoredToken(TypedDict):
    """What an assessment finds of the tokens that match `pattern`."""

    score: float
    reasons: list[str]
    action: str | None
    hostname: str
    site_key: str | None
    browser_error: bool
    pattern: str
    """It is not called `token`, since the record hides any field of that name."""
    age: float
    """In seconds."""


def tokens(call: Call) -> Collection[StoredToken]:
    return call.collection("recaptcha_tokens", StoredToken)


def find_token(call: Call, text: str) -> StoredToken | None:
    """Return the first declared token whose pattern matches."""
    for token in tokens(call):
        if fnmatchcase(text, token["pattern"]):
            return token
    return None
