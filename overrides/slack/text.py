"""Between Slack's markup and what a person reads or types."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from minutehand.fake import Call
from minutehand.overrides.slack import store
from minutehand.overrides.slack.store import Channel

_TAG = re.compile(r"<((?:[@#!]|[a-z][a-z0-9+.-]{1,20}:)[^<>|\s]*)(?:\|([^<>]*))?>")
_STYLE = re.compile(
    r"(?<![\w/*~`])(\*\*|```|[*_~`])(?![\s*_~`])([^\n]{1,500}?)(?<!\s)\1(?![\w*~`])"
)
_LINKABLE = re.compile(
    r"(?P<url>https?://[^\s<>|]*[^\s<>|.,;:!?)])"
    r"|(?<![\w.+-])(?P<email>[\w.+-]+@[\w-]+(?:\.[\w-]+)+)"
    r"|(?<!\w)@(?P<actor>[\w.-]*\w)"
)
_BARE_NAME = re.compile(r"(?<![\w<|])@([\w-]+)")
_ESCAPES = (("&", "&amp;"), ("<", "&lt;"), (">", "&gt;"))
_RICH_TEXT_RUNS = ("rich_text_section", "rich_text_quote", "rich_text_preformatted")
_FIELDS_WITH_WORDS = (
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


def markup_of(message: Mapping[str, Any]) -> str:
    """All of a message's words. With blocks, `text` shows only in the notification, so it counts if it adds any."""
    blocks = "\n".join(_words(message.get("blocks")))
    text = message.get("text", "")
    if blocks and _bare_words(text) in _bare_words(blocks):
        text = ""
    lines = [text, blocks]
    for attachment in message.get("attachments", ()):
        words = list(_words(attachment))
        lines.extend(words or _words(attachment.get("fallback")))
    lines.extend(_words(message.get("files")))
    return "\n".join(filter(None, lines))


def button_label(button: Mapping[str, Any]) -> str:
    return "".join(_words(button.get("text")))


def button_labels(part: object) -> Iterator[str]:
    """The labels of all the buttons in some blocks or attachments."""
    if isinstance(part, list):
        for inner in part:
            yield from button_labels(inner)
    elif isinstance(part, dict):
        if part.get("type") == "button":
            yield button_label(part)
        else:
            yield from button_labels(list(part.values()))


def mentioned_users(call: Call, markup: str, channel: Channel) -> list[str]:
    """The ids of those whom the markup mentions: by name, by group, or with the whole channel."""
    users: list[str] = []
    for target, _label in _TAG.findall(markup):
        if target.startswith("@"):
            users.append(target[1:])
        elif target in ("!channel", "!here", "!everyone"):
            users += channel["members"]
        else:
            group = store.groups(call).get(target.removeprefix("!subteam^"))
            if group and not group["date_delete"]:
                users += group["users"]
    return users


def plain_text(call: Call, markup: str) -> str:
    """What a person reads: without styles, and with tags resolved."""
    text = _STYLE.sub(r"\2", markup)
    text = _STYLE.sub(r"\2", text)  # One style may stand inside another.
    text = _TAG.sub(lambda tag: _resolve_tag(call, tag[1], tag[2]), text)
    for character, escape in reversed(_ESCAPES):
        text = text.replace(escape, character)
    return text


def typed_markup(call: Call, text: str) -> str:
    """What Slack's own client makes of a person's words."""

    def link(found: re.Match[str]) -> str:
        if found["url"]:
            return f"<{found['url']}>"
        if found["email"]:
            return f"<mailto:{found['email']}|{found['email']}>"
        user = store.user_id(call, found["actor"].lower())
        if user in store.users(call):
            return f"<@{user}>"
        return found[0]

    for character, escape in _ESCAPES:
        text = text.replace(character, escape)
    return _LINKABLE.sub(link, text)


def link_names(call: Call, text: str) -> str:
    """Turn `@name` into a tag, as the argument `link_names` does. Slack finds groups, but no single people."""
    tags = {name: f"<!{name}>" for name in ("channel", "here", "everyone")}
    for group in store.groups(call):
        tags[group["handle"]] = f"<!subteam^{group['id']}>"
    return _BARE_NAME.sub(lambda found: tags.get(found[1], found[0]), text)


def _resolve_tag(call: Call, target: str, label: str | None) -> str:
    """What a person reads for `<target|label>`."""
    sign = target[0]
    key = target[1:]
    if sign == "@":
        user = store.users(call).get(key)
        if user:
            return f"@{user['real_name']}"
    elif sign == "#":
        channel = store.channels(call).get(key)
        if channel:
            return f"#{channel.get('name', key)}"
    elif sign == "!":
        if label:
            return label
        group = store.groups(call).get(target.removeprefix("!subteam^"))
        return f"@{group['handle'] if group else key}"
    address = target.removeprefix("mailto:")
    if label and label != address:
        return f"{label} ({address})"
    return address


def _words(part: object) -> Iterator[str]:
    """The lines of markup in blocks, attachments or files. Buttons and other controls have none."""
    if isinstance(part, str):
        yield part
    elif isinstance(part, list):
        for inner in part:
            yield from _words(inner)
    elif isinstance(part, dict):
        kind = str(part.get("type"))
        if kind in _INLINE:
            yield re.sub(r"\{(\w+)\}", lambda field: str(part.get(field[1], "")), _INLINE[kind])
        elif kind in _RICH_TEXT_RUNS:
            yield "".join(_words(part.get("elements")))
        elif "action_id" not in part and kind != "button":
            yield from _words([part.get(field) for field in _FIELDS_WITH_WORDS])


def _bare_words(markup: str) -> str:
    """Only the letters and digits, in lower case, so that two spellings of one text compare equal."""
    return " ".join(re.findall(r"[^\W_]+", markup.lower()))
