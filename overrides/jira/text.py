"""Rich text is kept as it came: wiki markup from v2, or an Atlassian Document from v3. Each reads as the other."""

import re
from collections.abc import Callable
from typing import Any

from minutehand.fake import Call, Doc
from minutehand.fake.tickets import MENTION
from minutehand.overrides.jira.store import account_of, is_v3

type Rich = str | Doc

_MENTION = re.compile(r"\[~(?:accountid:)?([\w:-]+)\]", re.IGNORECASE)
_LINK = re.compile(r"\[(?:([^][|\n]*)\|)?((?:https?|mailto):[^][|\s]+)(?:\|[\w-]+)?\]")
_STYLE = re.compile(r"(?<![\w*])([*_])(?=\S)([^*_\n]+)(?<=\S)\1(?![\w*])")
_BLOCK = re.compile(
    r"^(?:h[1-6]|bq)\. |\{(?:code|noformat|quote|panel|color)(?::[^{}]*)?\}|\{\{|\}\}", re.MULTILINE
)
_INLINE = ("paragraph", "heading", "codeBlock", "taskItem", "decisionItem")


def is_document(given: Any) -> bool:
    return _is_node(given) and given["type"] == "doc" and "version" in given


def _is_node(node: Any) -> bool:
    if not isinstance(node, dict) or not isinstance(node.get("type"), str):
        return False
    parts = {"content": list, "attrs": dict, "text": str, "marks": list}
    typed = all(isinstance(node.get(name, kind()), kind) for name, kind in parts.items())
    return typed and all(map(_is_node, node.get("content", []) + node.get("marks", [])))


def wiki(rich: Rich | None) -> str:
    if not isinstance(rich, dict):
        return rich or ""
    kind = rich["type"]
    attrs = rich.get("attrs", {})
    if kind == "text":
        links = [
            mark.get("attrs", {}).get("href")
            for mark in rich.get("marks", ())
            if mark["type"] == "link"
        ]
        if links:
            return f"[{rich.get('text', '')}|{links[0]}]"
        return rich.get("text", "")
    if kind == "mention":
        return f"[~accountid:{attrs.get('id')}]"
    if "content" not in rich:
        if kind == "hardBreak":
            return "\n"
        return str(attrs.get("text") or attrs.get("url") or "")
    if kind in _INLINE:
        between = ""
    elif kind == "doc":
        between = "\n\n"
    elif kind == "tableRow":
        between = " | "
    else:
        between = "\n"
    start = {"listItem": "* ", "heading": f"h{attrs.get('level', 1)}. "}.get(kind, "")
    return start + between.join(map(wiki, rich["content"]))


def shown(call: Call, rich: Rich | None) -> Rich | None:
    if not rich or isinstance(rich, dict) == is_v3(call):
        return rich or None
    if isinstance(rich, dict):
        return wiki(rich)
    paragraphs = [
        {"type": "paragraph", "content": _inline(call, one)} for one in re.split(r"\n\s*\n", rich)
    ]
    return {"type": "doc", "version": 1, "content": paragraphs}


def _inline(call: Call, paragraph: str) -> list[Doc]:
    nodes: list[Doc] = []
    for piece in filter(None, re.split(r"(\n|\[~[\w:-]+\])", paragraph)):
        found = _MENTION.fullmatch(piece)
        if found:
            nodes.append({"type": "mention", "attrs": {"id": found[1], "text": _name(call)(found)}})
        else:
            nodes.append(
                {"type": "hardBreak"} if piece == "\n" else {"type": "text", "text": piece}
            )
    return nodes


def plain(call: Call, rich: Rich | None) -> str:
    text = _BLOCK.sub("", _MENTION.sub(_name(call), wiki(rich)))
    return _STYLE.sub(
        r"\2", _LINK.sub(lambda link: f"{link[1]} ({link[2]})" if link[1] else link[2], text)
    ).strip()


def mentioned(rich: Rich) -> list[str]:
    return _MENTION.findall(wiki(rich))


def typed(call: Call, text: str) -> str:
    """A person's words, in which `@key` is a mention."""

    def mention(found: re.Match[str]) -> str:
        account = account_of(call, found[1].lower())
        if account in call["users"]:
            return f"[~accountid:{account}]"
        return found[0]

    return MENTION.sub(mention, text)


def _name(call: Call) -> Callable[[re.Match[str]], str]:
    return lambda found: (
        "@" + (call["users"].get(found[1]) or {"displayName": "unknown"})["displayName"]
    )
