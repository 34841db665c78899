"""Links that point at the agent. Slack fetches each for a preview, which opens it as surely as a person would."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from minutehand.fake import Call, Push
from minutehand.model.pushes import is_local
from minutehand.overrides.slack.store import Content
from minutehand.overrides.slack.text import markup_of

MOST_PREVIEWS = 5
_LINK = re.compile(r"https?://[^\s<>|]*[^\s<>|.,;:!?)*_~`]")
_CRAWLER = {"User-Agent": "Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)"}
_BROWSER = {"User-Agent": "Mozilla/5.0"}


def preview(call: Call, content: Content, post: Mapping[str, Any]) -> None:
    """Fetch the links of a new message.

    Slack must fetch a link to tell whether it is media, so only turning off both kinds of preview stops it.
    """
    if post.get("unfurl_media") is False and not post.get("unfurl_links"):
        return
    escaped_links = _LINK.findall(markup_of(content))
    links = dict.fromkeys(link.replace("&amp;", "&") for link in escaped_links)
    if len(links) > MOST_PREVIEWS:
        return
    for link in links:
        _fetch(call, "link_preview", link, _CRAWLER)


def open_in_browser(call: Call, link: str, items: tuple[str, ...]) -> None:
    _fetch(call, "link_opened", link, _BROWSER, items)


def _fetch(
    call: Call, name: str, link: str, headers: dict[str, str], items: tuple[str, ...] = ()
) -> None:
    if not _points_at_agent(call, link):
        return
    push = Push(name=name, id=call.new_id(), method="GET", url=link, headers=headers, items=items)
    call.push(push)


def _points_at_agent(call: Call, link: str) -> bool:
    inbound = call.inbound or {}
    public_url = inbound.get("public_url")
    try:
        if is_local(link):
            return True
        return bool(public_url) and urlsplit(link).hostname == urlsplit(public_url).hostname
    except ValueError:
        return False
