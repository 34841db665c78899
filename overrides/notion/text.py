"""Rich text: as it is stored, as a person reads it, and as a person types it."""

import re
from collections.abc import Iterable

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.documents import public
from minutehand.fake.tickets import MENTION
from minutehand.overrides.notion import store
from minutehand.overrides.notion.store import Fields, RichText

_NO_ANNOTATIONS = {
    "bold": False,
    "italic": False,
    "strikethrough": False,
    "underline": False,
    "code": False,
    "color": "default",
}
_LINE = re.compile(r"^[ \t]*(#{1,3} |[-*] \[[ x]\] |[-*] |\d+\. |> )?(.*\S)", re.MULTILINE)


def read_rich(call: Call, pieces: Iterable[Fields]) -> RichText:
    """Complete a request's rich text to what is stored."""
    rich = []
    for piece in pieces:
        stored = _read_piece(call, piece)
        stored["annotations"] = _NO_ANNOTATIONS | piece.get("annotations", {})
        rich.append(stored)
    return rich


def plain(rich: RichText) -> str:
    return "".join(piece["plain_text"] for piece in rich)


def plain_with_links(rich: RichText) -> str:
    """The words, and after each link where it leads."""
    text = ""
    for piece in rich:
        text += piece["plain_text"]
        if piece["type"] == "text" and piece["href"] not in (None, piece["plain_text"]):
            text += f" ({piece['href']})"
    return text


def title_of(entry: Fields) -> str:
    """The title of a page, a database or a data source."""
    if entry["object"] == "page":
        return plain(entry["_values"]["title"])
    return plain(entry["title"])


def mentioned(rich: RichText) -> list[Doc]:
    """The users whom a text mentions."""
    return [piece["mention"]["user"] for piece in rich if "user" in piece.get("mention", ())]


def from_person(call: Call, text: str) -> list[Doc]:
    """A person's words as a request's rich text, in which `@key` mentions an actor."""
    pieces = []
    # The split puts the mentioned keys at the odd places.
    for place, part in enumerate(MENTION.split(text)):
        if place % 2:
            pieces.append(_typed_mention(call, part))
        elif part:
            pieces.append({"text": {"content": part}})
    return pieces


def blocks_from_person(call: Call, text: str) -> list[Doc]:
    """A block for each line, with Notion's shortcuts for headings, lists and quotations."""
    blocks = []
    for shortcut, line in _LINE.findall(text):
        kind = _block_type(shortcut.strip())
        content: Doc = {"rich_text": from_person(call, line)}
        if kind == "to_do":
            content["checked"] = "x" in shortcut
        blocks.append({kind: content})
    return blocks


def _typed_mention(call: Call, actor: str) -> Doc:
    key = store.user_id(call, actor)
    if key in store.users(call):
        return {"mention": {"user": {"id": key}}}
    return {"text": {"content": f"@{actor}"}}


def _block_type(shortcut: str) -> str:
    if not shortcut:
        return "paragraph"
    if "[" in shortcut:
        return "to_do"
    if shortcut.startswith("#"):
        return f"heading_{len(shortcut)}"
    if shortcut in ("-", "*"):
        return "bulleted_list_item"
    if shortcut == ">":
        return "quote"
    return "numbered_list_item"


def _read_piece(call: Call, piece: Fields) -> Doc:
    if "text" in piece:
        text = {"link": None, **piece["text"]}
        href = text["link"]["url"] if text["link"] else None
        return _piece("text", text, piece["text"]["content"], href)
    if "equation" in piece:
        equation = piece["equation"]
        return _piece("equation", equation, equation["expression"])
    if "mention" in piece:
        return _read_mention(call, piece["mention"])
    raise Refusal("invalid", "a piece of rich text should have `text`, `mention` or `equation`.")


def _read_mention(call: Call, mention: Fields) -> Doc:
    if mention.get("user"):
        user = store.need_user(call, mention["user"]["id"])
        return _piece("mention", {"type": "user", "user": public(user)}, f"@{user['name']}")
    if mention.get("page"):
        return _link_to(store.need_page(call, mention["page"]["id"], "lookup"))
    if mention.get("database"):
        return _link_to(store.need_database(call, mention["database"]["id"], "lookup"))
    if mention.get("date"):
        date = mention["date"]
        return _piece("mention", {"type": "date", "date": date}, date["start"])
    raise NotModelled("Only mentions of users, pages, databases and dates are modelled.")


def _link_to(entry: store.Page | store.Database) -> Doc:
    kind = entry["object"]
    mention = {"type": kind, kind: {"id": entry["id"]}}
    return _piece("mention", mention, title_of(entry), store.url_of(entry["id"]))


def _piece(kind: str, content: Doc, label: str, href: str | None = None) -> Doc:
    return {"type": kind, kind: content, "plain_text": label, "href": href}
