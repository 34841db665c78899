"""Between Slack's markup and what a person reads or types."""

import re
from collections.abc import Iterator
from typing import Any

from minutehand.fake import Call, Doc
from minutehand.overrides.slack.store import user_id

_TAG = re.compile(r"<((?:[@#!]|[a-z][a-z0-9+.-]{1,20}:)[^<>|\s]*)(?:\|([^<>]*))?>")
_STYLE = re.compile(
    r"(?<![\w/*~`])(\*\*|```|[*_~`])(?![\s*_~`])([^\n]{1,500}?)(?<!\s)\1(?![\w*~`])"
)
_TYPED = re.compile(
    r"(https?://[^\s<>|]*[^\s<>|.,;:!?)])|(?<![\w.+-])([\w.+-]+@[\w-]+(?:\.[\w-]+)+)|(?<!\w)@([\w.-]*\w)"
)
_ESCAPES = (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"))
_WORDS = (
    "pretext",
    "title",
    "text",
    "value",
    "fields",
    "elements",
    "rows",
    "accessory",
    "blocks",
    "footer",
    "preview",
)
_INLINE = {
    "user": "<@{user_id}>",
    "channel": "<#{channel_id}>",
    "usergroup": "<!subteam^{usergroup_id}>",
    "broadcast": "<!{range}>",
    "emoji": ":{name}:",
    "link": "<{url}|{text}>",
}


def markup_of(message: Doc) -> str:
    """All of a message's words. With blocks, `text` shows only in the notification, so it counts if it adds any."""
    blocks = "\n".join(_words(message.get("blocks")))
    text = message.get("text", "")
    attached = [
        line
        for one in message.get("attachments", ())
        for line in [*_words(one)] or _words(one.get("fallback"))
    ]
    if blocks and _bare(text) in _bare(blocks):
        lead = ""
    else:
        lead = text
    return "\n".join(filter(None, [lead, blocks, *attached, *_words(message.get("files"))]))


def buttons_in(part: Any) -> Iterator[str]:
    if isinstance(part, dict) and part.get("type") == "button":
        yield "".join(_words(part.get("text")))
    elif isinstance(part, dict | list):
        for inner in part.values() if isinstance(part, dict) else part:
            yield from buttons_in(inner)


def mentioned(call: Call, markup: str, channel: Doc) -> list[str]:
    users: list[str] = []
    for target, _ in _TAG.findall(markup):
        if target.startswith("@"):
            users.append(target[1:])
        elif target in ("!channel", "!here", "!everyone"):
            users += channel["members"]
        elif (group := call["usergroups"].get(target.removeprefix("!subteam^"))) and not group[
            "date_delete"
        ]:
            users += group["users"]
    return users


def plain(call: Call, markup: str) -> str:
    def resolved(tag: re.Match[str]) -> str:
        target = tag[1]
        label = tag[2]
        if target[0] == "@" and (user := call["users"].get(target[1:])):
            return f"@{user['real_name']}"
        if target[0] == "#" and (channel := call["channels"].get(target[1:])):
            return f"#{channel.get('name', target[1:])}"
        if target[0] == "!":
            return label or "@" + (
                call["usergroups"].get(target.removeprefix("!subteam^")) or {}
            ).get("handle", target[1:])
        target = target.removeprefix("mailto:")
        if label and label != target:
            return f"{label} ({target})"
        return target

    text = _TAG.sub(resolved, _STYLE.sub(r"\2", _STYLE.sub(r"\2", markup)))
    for character, escape in reversed(_ESCAPES):
        text = text.replace(escape, character)
    return text


def typed(call: Call, text: str) -> str:
    """What Slack's own client makes of a person's words."""

    def linked(found: re.Match[str]) -> str:
        if found[3]:
            user = user_id(call, found[3].lower())
            if user in call["users"]:
                return f"<@{user}>"
            return found[0]
        if found[1]:
            return f"<{found[1]}>"
        return f"<mailto:{found[2]}|{found[2]}>"

    for character, escape in _ESCAPES:
        text = text.replace(character, escape)
    return _TYPED.sub(linked, text)


def names_linked(call: Call, text: str) -> str:
    """What `link_names` does. It no longer finds single people."""
    tags = {name: f"<!{name}>" for name in ("channel", "here", "everyone")}
    tags |= {group["handle"]: f"<!subteam^{group['id']}>" for group in call["usergroups"]}
    return re.sub(r"(?<![\w<|])@([\w-]+)", lambda name: tags.get(name[1], name[0]), text)


def _words(part: Any) -> Iterator[str]:
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for inner in part:
            yield from _words(inner)
    elif isinstance(part, dict):
        kind = str(part.get("type"))
        if kind in _INLINE:
            yield re.sub(r"\{(\w+)\}", lambda name: str(part.get(name[1], "")), _INLINE[kind])
        elif kind in ("rich_text_section", "rich_text_quote", "rich_text_preformatted"):
            yield "".join(_words(part.get("elements")))
        elif "action_id" not in part and kind != "button":
            yield from _words([part.get(key) for key in _WORDS])


def _bare(markup: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", markup.lower()))
