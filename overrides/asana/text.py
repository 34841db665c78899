"""Rich text, which is XML inside `<body>`, and its plain twin."""

import re
from html import escape, unescape
from typing import NamedTuple
from xml.etree import ElementTree
from xml.parsers.expat import errors

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.tickets import MENTION
from minutehand.model.acts import Why

_LINE_TAGS = {"li", "h1", "h2", "h3"}
_STYLE_TAGS = {"strong", "b", "em", "i", "u", "s", "code", "mark", "span", "a"}
_BLOCK_TAGS = {"body", "pre", "blockquote", "ol", "ul", "hr", "img", "table", "tr", "td"}
_TAGS = _LINE_TAGS | _STYLE_TAGS | _BLOCK_TAGS
_LOOSE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\w+);)(?:\w+;)?")
_MENTIONED_GID = re.compile(r"""data-asana-gid=["'](\d+)""")
_UNCLOSED = errors.codes[errors.XML_ERROR_TAG_MISMATCH]


class Words(NamedTuple):
    """One text in both of its forms."""

    plain: str
    html: str


def from_plain(plain: str) -> Words:
    return Words(plain, f"<body>{escape(plain, quote=False)}</body>")


def read_notes(call: Call, data: Doc) -> Words | None:
    """The words in a request's `html_notes` or else its `notes`, if it has either."""
    return _read(call, data.get("notes"), data.get("html_notes"), "rule")


def read_comment(call: Call, data: Doc) -> Words | None:
    """The words in a request's `html_text` or else its `text`, if it has either."""
    # Asana is reported to post a comment's bad markup as plain text, so only that of notes is sure
    # to be refused.
    return _read(call, data.get("text"), data.get("html_text"), "schema")


def mentioned(call: Call, html: str) -> list[str]:
    """The gids of the users whom rich text mentions."""
    return [gid for gid in _MENTIONED_GID.findall(html) if gid in call["user"]]


def from_person(call: Call, text: str) -> str:
    """A person's words as rich text, in which `@key` is a mention."""

    def mention(match: re.Match[str]) -> str:
        account = call["accounts"].get(match[1])
        if account:
            return f'<a data-asana-gid="{account["gid"]}"/>'
        return match[0]

    return MENTION.sub(mention, from_plain(text).html)


def _read(call: Call, plain: str | None, html: str | None, why: Why) -> Words | None:
    if html is not None:
        return _from_html(call, html, why)
    if plain is not None:
        return from_plain(plain)
    return None


def _from_html(call: Call, html: str, why: Why) -> Words:
    """Check rich text, and work out its plain twin. `why` is for a missing body or closing tag."""
    if not html.strip().startswith("<body"):
        raise Refusal("bad_text", "Rich text should be wrapped in <body> tag.", why=why)
    html = re.sub("<hr>(</hr>)?", "<hr />", html)
    html = _LOOSE_AMPERSAND.sub(lambda match: escape(unescape(match[0])), html)
    try:
        body = ElementTree.fromstring(html.strip())
    except (ElementTree.ParseError, UnicodeError) as error:
        if getattr(error, "code", None) != _UNCLOSED:
            why = "schema"
        raise Refusal("bad_text", "XML is invalid", why=why) from None
    for element in body.iter():
        if element.tag not in _TAGS:
            raise Refusal("bad_text", "XML is invalid", why="schema")
        user = call["user"].get(element.get("data-asana-gid"))
        if user:
            element.text = f"@{user['name']}"
        if element.tag in _LINE_TAGS:
            element.tail = f"\n{element.tail or ''}"
    plain = "".join(body.itertext()).strip()
    return Words(plain, html)
