"""Markdown, as a person reads it and as the API previews it."""

import re
from html import escape

from minutehand.fake import Call
from minutehand.fake.tickets import MENTION
from minutehand.overrides.youtrack import store

_LINK = re.compile(r"\[([^][\n]+)\]\(([^()\s]+)\)")
_MARKS = re.compile(r"\*\*|`+|^#+ ", re.MULTILINE)


def to_plain(call: Call, markdown: str) -> str:
    """Drop the marks, spell out the links, and give mentions the users' names."""

    def with_name(mention: re.Match[str]) -> str:
        user = store.users(call).get(mention[1].lower())
        if user:
            return f"@{user['name']}"
        return mention[0]

    text = _LINK.sub(r"\1 (\2)", markdown)
    text = _MARKS.sub("", text)
    return MENTION.sub(with_name, text)


def to_html(markdown: str | None) -> str:
    """The text as one paragraph. Its marks are not rendered."""
    if not markdown:
        return ""
    return f"<p>{escape(markdown)}</p>"


def mentioned(call: Call, markdown: str) -> list[str]:
    """The logins of the users whom a text mentions."""
    return [login for login in MENTION.findall(markdown.lower()) if login in store.users(call)]
