"""Rich text, which is XML inside `<body>`, and its plain twin."""

import re
from html import escape, unescape
from xml.etree import ElementTree
from xml.parsers.expat import errors

from minutehand.fake import Call, Doc, Refusal
from minutehand.fake.tickets import MENTION

_TAGS = {
    "body",
    "strong",
    "b",
    "em",
    "i",
    "u",
    "s",
    "code",
    "pre",
    "blockquote",
    "ol",
    "ul",
    "li",
    "a",
}
_TAGS |= {"h1", "h2", "h3", "hr", "img", "mark", "span", "table", "tr", "td"}
_LOOSE_AMPERSAND = re.compile(r"&(?!(?:amp|lt|gt|quot|apos|#\w+);)(?:\w+;)?")
_UNCLOSED = errors.codes[errors.XML_ERROR_TAG_MISMATCH]


def both(call: Call, given: Doc, field: str) -> Doc:
    """`notes` and `html_notes`, or `text` and `html_text`, from whichever was given."""
    rich = given.get(f"html_{field}")
    if rich is None:
        plain = given.get(field)
        if plain is None:
            return {}
        return {field: plain, f"html_{field}": f"<body>{escape(plain, quote=False)}</body>"}
    # Asana is reported to post a comment's bad markup as plain text, so only that of notes is sure to be refused.
    why = "rule" if field == "notes" else "schema"
    if not rich.strip().startswith("<body"):
        raise Refusal("bad_text", "Rich text should be wrapped in <body> tag.", why=why)
    rich = _LOOSE_AMPERSAND.sub(
        lambda found: escape(unescape(found[0])), re.sub("<hr>(</hr>)?", "<hr />", rich)
    )
    try:
        body = ElementTree.fromstring(rich.strip())
    except (ElementTree.ParseError, UnicodeError) as error:
        is_unclosed = getattr(error, "code", None) == _UNCLOSED
        raise Refusal("bad_text", "XML is invalid", why=why if is_unclosed else "schema") from None
    for element in body.iter():
        if element.tag not in _TAGS:
            raise Refusal("bad_text", "XML is invalid", why="schema")
        user = call["user"].get(element.get("data-asana-gid"))
        if user:
            element.text = f"@{user['name']}"
        if element.tag in ("li", "h1", "h2", "h3"):
            element.tail = f"\n{element.tail or ''}"
    return {field: "".join(body.itertext()).strip(), f"html_{field}": rich}


def mentioned(call: Call, rich: str) -> list[str]:
    return [gid for gid in re.findall(r"""data-asana-gid=["'](\d+)""", rich) if gid in call["user"]]


def typed(call: Call, text: str) -> str:
    """A person's words as rich text, in which `@key` is a mention."""

    def mention(found: re.Match[str]) -> str:
        account = call["accounts"].get(found[1])
        if account:
            return f'<a data-asana-gid="{account["gid"]}"/>'
        return found[0]

    return f"<body>{MENTION.sub(mention, escape(text, quote=False))}</body>"
