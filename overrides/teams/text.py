"""A bot's activity, turned into the content of a message in Graph's form."""

import json

from minutehand.fake import Call, Doc, Refusal
from minutehand.overrides.microsoft.store import Content, ItemBody, actor_at
from minutehand.overrides.microsoft.views import mention_of

_MOST_BYTES = 100 * 1024


def content_of(call: Call, activity: Doc) -> Content:
    """Take the content out of an activity, or refuse it as Teams would."""
    if len(call.request.body) > _MOST_BYTES:
        raise Refusal("MessageSizeTooBig")
    text = activity.get("text") or ""
    attachments = activity.get("attachments") or []
    if not text and not attachments:
        detail = "Activity must include non empty 'text' field or at least 1 attachment"
        raise Refusal("BadSyntax", detail, why="schema")
    return {
        "body": _body(text, activity.get("textFormat")),
        "mentions": _mentions(call, activity.get("entities") or []),
        "attachments": [_attachment(number, sent) for number, sent in enumerate(attachments)],
        "_suggested": activity.get("suggestedActions"),
    }


def _body(text: str, text_format: str | None) -> ItemBody:
    has_tags = "</" in text or "<br" in text
    if has_tags and text_format != "plain":
        return {"contentType": "html", "content": text.replace("\n", "<br>")}
    return {"contentType": "text", "content": text}


def _mentions(call: Call, entities: list[Doc]) -> list[Doc]:
    mentions: list[Doc] = []
    for entity in entities:
        mentioned = entity.get("mentioned") or {}
        actor = actor_at(call, mentioned.get("id") or "")
        if actor:
            mentions.append(mention_of(call, len(mentions), actor))
    return mentions


def _attachment(number: int, sent: Doc) -> Doc:
    """An attachment as Graph holds it, with its card as text."""
    content = sent.get("content")
    if not isinstance(content, str | None):
        content = json.dumps(content)
    return {
        "id": str(number),
        "contentType": sent.get("contentType"),
        "name": sent.get("name"),
        "content": content,
    }
