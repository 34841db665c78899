"""An event's description, which may be HTML."""

from minutehand.fake.markup import html_text
from minutehand.overrides.calendar.store import StoredEvent


def plain_description(event: StoredEvent) -> str | None:
    text = event.get("description")
    if text and ("</" in text or "<br" in text):
        return html_text(text)
    return text
