"""Rich text: as it is stored, as a person reads it, and as a person types it."""

import re
from collections.abc import Iterable

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.fake.tickets import MENTION
from minutehand.overrides.notion.store import need, url, user, user_id

_PLAIN = dict.fromkeys(("bold", "italic", "strikethrough", "underline", "code"), False) | {
    "color": "default"
}
_LINE = re.compile(r"^[ \t]*(#{1,3} |[-*] \[[ x]\] |[-*] |\d+\. |> )?(.*\S)", re.MULTILINE)
_KINDS = {"#": "heading", "-": "bulleted_list_item", "*": "bulleted_list_item", ">": "quote"}


def rich(call: Call, given: Iterable[Doc]) -> list[Doc]:
    return [
        _piece(call, one) | {"annotations": _PLAIN | one.get("annotations", {})} for one in given
    ]


def plain(pieces: Iterable[Doc]) -> str:
    return "".join(one["plain_text"] for one in pieces)


def words(pieces: Iterable[Doc]) -> str:
    """With where its links lead."""
    return "".join(
        one["plain_text"]
        + (
            f" ({one['href']})"
            if one["type"] == "text" and one["href"] not in (None, one["plain_text"])
            else ""
        )
        for one in pieces
    )


def mentioned(pieces: Iterable[Doc]) -> list[Doc]:
    return [one["mention"]["user"] for one in pieces if "user" in one.get("mention", ())]


def typed(call: Call, text: str) -> list[Doc]:
    """In which `@key` mentions an actor."""
    pieces = []
    for n, part in enumerate(MENTION.split(text)):
        if n % 2 and (key := user_id(call, part)) in call["users"]:
            pieces.append({"mention": {"user": {"id": key}}})
        elif part:
            pieces.append({"text": {"content": "@" * (n % 2) + part}})
    return pieces


def typed_blocks(call: Call, text: str) -> list[Doc]:
    """A block for each line, with Notion's shortcuts for headings, lists and quotations."""
    blocks = []
    for mark, line in _LINE.findall(text):
        if "[" in mark:
            kind = "to_do"
        elif mark:
            kind = _KINDS.get(mark[:1], "numbered_list_item")
        else:
            kind = "paragraph"
        content = {"rich_text": typed(call, line)} | (
            {"checked": "x" in mark} if kind == "to_do" else {}
        )
        blocks.append({f"heading_{len(mark) - 1}" if kind == "heading" else kind: content})
    return blocks


def _piece(call: Call, given: Doc) -> Doc:
    if "text" in given:
        text = {"link": None} | given["text"]
        return _as("text", text, text["content"], text["link"] and text["link"]["url"])
    if "equation" in given:
        return _as("equation", given["equation"], given["equation"]["expression"])
    if "mention" not in given:
        raise Refusal(
            "invalid", "a piece of rich text should have `text`, `mention` or `equation`."
        )
    kind = next(
        (kind for kind in ("user", "page", "database", "date") if given["mention"].get(kind)), None
    )
    if not kind:
        raise NotModelled("Only mentions of users, pages, databases and dates are modelled.")
    value = given["mention"][kind]
    href = None
    if kind == "user":
        label = f"@{(value := user(call, value['id']))['name']}"
    elif kind == "date":
        label = value["start"]
    else:
        row = need(call, f"{kind}s", value["id"], target=False)
        value = {"id": row["id"]}
        label = plain(row.get("_values", row)["title"])
        href = url(row)["url"]
    return _as("mention", {"type": kind, kind: value}, label, href)


def _as(kind: str, value: Doc, label: str, href: str | None = None) -> Doc:
    return {"type": kind, kind: value, "plain_text": label, "href": href}
