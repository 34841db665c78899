"""Times, field masks and missing things, as Google's APIs read them."""

import json
from datetime import UTC, datetime

from minutehand.fake import Call, Doc, Refusal


def instant(text: str) -> datetime:
    """RFC 3339, in which the offset is required."""
    try:
        found = datetime.fromisoformat(text)
        if found.tzinfo:
            return found.astimezone(UTC)
    except (ValueError, OverflowError):
        pass
    raise Refusal("invalid", f"Bad Request: '{text[:40]}' is not an RFC 3339 time with an offset.")


def missing(call: Call, message: str = "") -> Refusal:
    """What an earlier attempt deleted is as good as deleted."""
    return Refusal(
        "not_found", message, why="harmless" if call.request.method == "DELETE" else None
    )


def reveals(call: Call, answer: Doc, *names: str) -> bool:
    """Whether the caller's `fields` leaves any of these in the answer."""
    if call.arguments.get("fields"):
        chosen = json.dumps(call.select_fields(answer))
    else:
        chosen = None
    return chosen is None or any(f'"{name}":' in chosen for name in names)
