"""How Outlook quotes a mail in a reply or a forward."""

import re
from html import escape

from minutehand.fake.mail import topic
from minutehand.overrides.graph.store import MailContent, Quotable
from minutehand.overrides.microsoft.text import body_html

_QUOTE = '<hr><div id="divRplyFwdMsg">'
_PAGE_TAGS = re.compile(r"</?(?:html|body)\b[^<>]*>")


def quoting(parent: Quotable, prefix: str, html: str) -> MailContent:
    """The subject, conversation and body of a mail that has `html` above the quoted `parent`."""
    sender = parent["from"]["emailAddress"]
    heading = [
        f"From: {sender['name']} <{sender['address']}>",
        f"Sent: {parent['sentDateTime']}",
        f"Subject: {parent['subject']}",
    ]
    heading_html = escape("\n".join(heading)).replace("\n", "<br>")
    quoted = _PAGE_TAGS.sub("", body_html(parent["body"]))
    content = f"<div>{html}</div>{_QUOTE}{heading_html}</div>{quoted}"
    return {
        "subject": f"{prefix}: {topic(parent['subject'])}",
        "conversationId": parent["conversationId"],
        "body": {"contentType": "html", "content": content},
    }


def without_quote(html: str) -> str:
    return html.partition(_QUOTE)[0]
