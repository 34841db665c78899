"""A message's MIME bytes, and the words that a person reads in them."""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections.abc import Iterator
from contextlib import suppress
from email import message_from_bytes
from email.errors import MessageError
from email.header import Header, decode_header, make_header
from email.message import Message
from email.utils import getaddresses

from minutehand.fake import Refusal
from minutehand.fake.markup import Attributes, Selector, html_text
from minutehand.overrides.google.values import part_bytes, subparts

_MOST_PARTS = 500
_BASE64 = re.compile(r"[\w+/=\s-]*", re.ASCII)
_QUOTED_HISTORY = re.compile(
    r"(?m)^(?:"
    r"On .{1,200}(?:\n.{0,200})?wrote:[ \t]*(?=\s*^>|\s*\Z)"  # the line that introduces a quote
    r"|>.*"  # a quoted line
    r"|-+ ?Original Message(?s:.*)"  # Outlook's divider, and all below it
    r")"
)


def to_base64(data: bytes) -> str:
    return urlsafe_b64encode(data).decode()


def from_base64(raw: str) -> bytes:
    if _BASE64.fullmatch(raw):
        with suppress(ValueError):
            return urlsafe_b64decode(raw + "==")
    raise Refusal("invalid", "Invalid value at 'message.raw' (TYPE_BYTES), Base64 decoding failed")


def parse_mime(data: bytes) -> Message:
    if data.lower().count(b"content-type:") > _MOST_PARTS:
        raise Refusal("invalid", f"Minutehand takes no more than {_MOST_PARTS} parts in a message.")
    return message_from_bytes(data)


def header_text(value: str | Header | None) -> str:
    """Return a header on one line, and decoded if it can be."""
    try:
        pieces = []
        for piece, charset in decode_header(value or ""):
            pieces.append((piece, "utf-8" if charset == "unknown-8bit" else charset))
        value = make_header(pieces)
    except (ValueError, LookupError, MessageError):
        pass
    return " ".join(str(value).split())


def addresses_in(mime: Message, header: str) -> list[str]:
    # For a comma at a header's end, `getaddresses` would give up on all of it.
    values = [str(value).strip(", \t\r\n") for value in mime.get_all(header, [])]
    return [address for _, address in getaddresses(values) if address]


def attachment_names(mime: Message) -> list[str]:
    names = [part.get_filename() for part in mime.walk()]
    return [header_text(name) for name in names if name]


def text_of(mime: Message) -> str:
    """Return a message's words, with its quoted history."""
    return _body_text(mime)


def new_words(mime: Message) -> str:
    """Return a message's words, without its quoted history."""
    text = _body_text(mime, leave_out=_is_quote)
    return _QUOTED_HISTORY.sub("", text).strip()


def numbered_subparts(part: Message, part_id: str) -> Iterator[tuple[str, Message]]:
    """Yield the parts directly inside one, each with an id such as `1.0`. The root's is empty."""
    for number, inner in enumerate(subparts(part)):
        yield f"{part_id}.{number}".lstrip("."), inner


def all_parts(part: Message, part_id: str = "") -> Iterator[tuple[str, Message]]:
    """Yield a part and all that it holds, each with its id."""
    yield part_id, part
    for inner_id, inner in numbered_subparts(part, part_id):
        yield from all_parts(inner, inner_id)


def _is_quote(tag: str, attributes: Attributes) -> bool:
    if tag == "blockquote" and (attributes.get("type") == "cite" or "cite" in attributes):
        return True
    classes = attributes.get("class") or ""
    return tag in ("div", "blockquote") and "gmail_quote" in classes


def _body_text(mime: Message, leave_out: Selector | None = None) -> str:
    """Return the words of the HTML body, or else those of the plain one."""
    html = _first_inline_text(mime, "text/html")
    if html is not None:
        return html_text(html, leave_out=leave_out)
    plain = _first_inline_text(mime, "text/plain") or ""
    return plain.replace("\r\n", "\n")


def _first_inline_text(mime: Message, media_type: str) -> str | None:
    for part in mime.walk():
        if part.get_content_type() == media_type and not part.get_filename():
            return _decode(part)
    return None


def _decode(part: Message) -> str:
    data = part_bytes(part)
    try:
        return data.decode(part.get_content_charset("utf-8"), errors="replace")
    except (LookupError, ValueError):
        return data.decode(errors="replace")
