"""A scenario's `records` of tokens."""

from typing import Annotated, Literal

from pydantic import Field

from minutehand.fake import Call, on_move, records
from minutehand.model.durations import Duration
from minutehand.model.fields import Length, Many, Section, Text
from minutehand.model.moves import AddRecord
from minutehand.overrides.recaptcha.store import StoredToken, tokens

type Reason = Literal[
    "AUTOMATION",
    "UNEXPECTED_ENVIRONMENT",
    "TOO_MUCH_TRAFFIC",
    "UNEXPECTED_USAGE_PATTERNS",
    "LOW_CONFIDENCE_SCORE",
]


class Token(Section):
    """A token that a browser might send, and what an assessment finds of it."""

    token: Text = "*"
    """`*` stands for any text."""
    score: Annotated[float, Field(ge=0, le=1)] = 0.9
    reasons: Many[Reason] = ()
    action: Text | None = None
    """By default, the one that the caller expects."""
    hostname: Text = "example.com"
    site_key: Text | None = None
    age: Length = Duration()
    """How old it is when it is assessed."""
    browser_error: bool = False


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    records.resource_of(call, record, "tokens")
    token = records.read_as(Token, record)
    stored: StoredToken = {
        "score": token.score,
        "reasons": list(token.reasons),
        "action": token.action,
        "hostname": token.hostname,
        "site_key": token.site_key,
        "browser_error": token.browser_error,
        "pattern": token.token,
        "age": token.age.nominal.total_seconds(),
    }
    declared = tokens(call)
    declared.put(len(declared), stored)
