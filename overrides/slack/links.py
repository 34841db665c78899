"""Links that point at the agent. Slack fetches each for a preview, which opens it as surely as a person would."""

import re
from collections.abc import Mapping
from typing import Any
from urllib.parse import urlsplit

from minutehand.fake import Call, Doc, Push
from minutehand.model.pushes import is_local
from minutehand.overrides.slack.text import markup_of

MOST_PREVIEWS = 5
_LINK = re.compile(r"https?://[^\s<>|]*[^\s<>|.,;:!?)*_~`]")
_CRAWLER = {"User-Agent": "Slackbot-LinkExpanding 1.0 (+https://api.slack.com/robots)"}
_BROWSER = {"User-Agent": "Mozilla/5.0"}


def preview(call: Call, message: Doc, given: Mapping[str, Any]) -> None:
    """Slack must fetch a link to tell whether it is media, so only turning off both kinds of preview stops it."""
    if given.get("unfurl_media") is False and not given.get("unfurl_links"):
        return
    links = dict.fromkeys(link.replace("&amp;", "&") for link in _LINK.findall(markup_of(message)))
    if len(links) <= MOST_PREVIEWS:
        for link in links:
            _fetch(call, "link_preview", link, _CRAWLER)


def follow(call: Call, link: str, items: tuple[str, ...]) -> None:
    """A person opens it."""
    _fetch(call, "link_opened", link, _BROWSER, items)


def _fetch(
    call: Call, name: str, link: str, headers: dict[str, str], items: tuple[str, ...] = ()
) -> None:
    public = (call.inbound or {}).get("public_url")
    try:
        is_agents = is_local(link) or (
            public and urlsplit(link).hostname == urlsplit(public).hostname
        )
    except ValueError:
        return
    if is_agents:
        call.push(
            Push(name=name, id=call.new_id(), method="GET", url=link, headers=headers, items=items)
        )
