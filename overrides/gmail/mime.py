"""A message's bytes, as Gmail shows them and as a person reads them."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from email import message_from_bytes
from email.errors import MessageError
from email.header import decode_header, make_header
from email.message import Message
from email.utils import getaddresses
from typing import Any

from minutehand.fake import Doc, Refusal
from minutehand.fake.markup import Attributes, Selector, html_text

_MOST_PARTS = 500
_HISTORY = re.compile(
    r"(?m)^(?:On .{1,200}(?:\n.{0,200})?wrote:[ \t]*(?=\s*^>|\s*\Z)|>.*|-+ ?Original Message(?s:.*))"
)


def encoded(data: bytes) -> str:
    return urlsafe_b64encode(data).decode()


def decoded(raw: str) -> bytes:
    try:
        if re.fullmatch(r"[\w+/=\s-]*", raw, re.ASCII):
            return urlsafe_b64decode(raw + "==")
    except ValueError:
        pass
    raise Refusal("invalid", "Invalid value at 'message.raw' (TYPE_BYTES), Base64 decoding failed")


def parse(data: bytes) -> Message:
    if data.lower().count(b"content-type:") > _MOST_PARTS:
        raise Refusal("invalid", f"Minutehand takes no more than {_MOST_PARTS} parts in a message.")
    return message_from_bytes(data)


def header(value: object) -> str:
    try:
        parts = decode_header(value or "")  # pyright: ignore[reportArgumentType]
        value = make_header(
            [(part, "utf-8" if name == "unknown-8bit" else name) for part, name in parts]
        )
    except (ValueError, LookupError, MessageError):
        pass
    return " ".join(str(value).split())


def addresses(message: Message, name: str) -> list[str]:
    """Without the commas at a header's ends, for one of which `getaddresses` would give up on all of it."""
    listed = getaddresses([str(value).strip(", \t\r\n") for value in message.get_all(name, [])])
    return [address for _, address in listed if address]


def text_of(message: Message) -> str:
    """With its quoted history."""
    return _body(message)


def new_words(message: Message) -> str:
    return _HISTORY.sub("", _body(message, leave_out=_is_history)).strip()


def parts_of(part: Message, place: str = "") -> Iterator[tuple[str, Message]]:
    yield place, part
    for number, inner in enumerate(_children(part)):
        yield from parts_of(inner, f"{place}.{number}".lstrip("."))


def payload(part: Message, place: str = "") -> Doc:
    data = content(part)
    name = header(part.get_filename())
    body: Doc = {"size": len(data)}
    body |= {"attachmentId": f"part{place}"} if name else {"data": encoded(data)} if data else {}
    shown = {"partId": place, "mimeType": part.get_content_type(), "filename": name, "body": body}
    shown["headers"] = [{"name": name, "value": header(value)} for name, value in part.items()]
    inner = [
        payload(one, f"{place}.{number}".lstrip(".")) for number, one in enumerate(_children(part))
    ]
    return shown | ({"parts": inner} if inner else {})


def content(part: Message) -> bytes:
    data: Any = part.get_payload(decode=True)
    return data or b""


def _children(part: Message) -> Any:
    if part.is_multipart():
        return part.get_payload()
    return []


def _is_history(tag: str, attributes: Attributes) -> bool:
    if tag == "blockquote" and (attributes.get("type") == "cite" or "cite" in attributes):
        return True
    return tag in ("div", "blockquote") and "gmail_quote" in (attributes.get("class") or "")


def _body(message: Message, leave_out: Selector | None = None) -> str:
    inline = [part for part in message.walk() if not part.get_filename()]
    for media in ("text/html", "text/plain"):
        for part in (part for part in inline if part.get_content_type() == media):
            try:
                text = content(part).decode(part.get_content_charset("utf-8"), errors="replace")
            except (LookupError, ValueError):
                text = content(part).decode(errors="replace")
            if media == "text/html":
                return html_text(text, leave_out=leave_out)
            return text.replace("\r\n", "\n")
    return ""
