"""Between the markup of Teams and Outlook and what a person reads or types."""

import re
from html import escape

from minutehand.fake import Call, Doc
from minutehand.fake.accounts import with_mentions
from minutehand.fake.markup import html_text
from minutehand.overrides.microsoft import cards
from minutehand.overrides.microsoft.store import Content, ItemBody, Message
from minutehand.overrides.microsoft.views import mention_of

_MARKDOWN_LINK = re.compile(r"\[([^\][]*)\]\((http[^()\s]*)\)")
_BOLD_OR_MENTION = re.compile(r"\*\*|</?at>")


def body_text(body: ItemBody) -> str:
    """A body's words, without HTML."""
    if body["contentType"] == "html":
        return html_text(body["content"])
    return body["content"].strip()


def body_html(body: ItemBody) -> str:
    """A body's words, as HTML."""
    if body["contentType"] == "html":
        return body["content"]
    return escape(body["content"], quote=False).replace("\n", "<br>")


def plain_text(message: Message) -> str:
    """All that a person reads in a message: its subject, its words, its cards and the names of its files."""
    lines = [message["subject"], body_text(message["body"])]
    lines.extend(cards.words(cards.cards_in(message)))
    lines.extend(attachment.get("name") for attachment in message["attachments"])
    text = "\n".join(filter(None, lines))
    text = _MARKDOWN_LINK.sub(r"\1 (\2)", text)
    return _BOLD_OR_MENTION.sub("", text)


def typed_content(call: Call, text: str) -> Content:
    """What Teams' own client makes of a person's words."""
    mentions: list[Doc] = []

    def add_mention(person: Doc) -> str:
        number = len(mentions)
        mentions.append(mention_of(call, number, person["actor"]))
        return f'<at id="{number}">{escape(person["name"])}</at>'

    markup = with_mentions(call, escape(text, quote=False), add_mention)
    markup = markup.replace("\n", "<br>")
    return {"body": {"contentType": "html", "content": f"<p>{markup}</p>"}, "mentions": mentions}
