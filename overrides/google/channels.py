"""Watch channels. A notification has no body: it says only that something is to be fetched."""

from collections.abc import Mapping
from datetime import UTC, datetime
from email.utils import format_datetime
from hashlib import sha256
from typing import Any

from minutehand.fake import Call, Doc, Push, Refusal
from minutehand.model.acts import AGENT


def watch(call: Call, lease: str, subject: str) -> Doc:
    """`lease` names the manifest's limits on its life, and `subject` is what `notify` will be given."""
    if isinstance(call.body, dict):
        asked = call.body
    else:
        asked = {}
    if not (
        asked.get("id") and asked.get("address") and asked.get("type") in ("web_hook", "webhook")
    ):
        raise Refusal("missing", "A channel needs an id, an address and the type web_hook.")
    if not all(
        text.isascii() and text.isprintable() for text in (asked["id"], asked.get("token", ""))
    ):
        raise Refusal("invalid", "A channel's id and token must be fit for a header.")
    if any(channel["id"] == asked["id"] for channel in _live(call)):
        raise Refusal("channelIdNotUnique", f"Channel id {asked['id']} not unique")
    try:
        if asked.get("expiration"):
            until = datetime.fromtimestamp(float(asked["expiration"]) / 1000, UTC)
        else:
            until = None
        if not until and (seconds := asked.get("params", {}).get("ttl")):
            until = datetime.fromtimestamp(call.now.timestamp() + float(seconds), UTC)
    except (ValueError, TypeError, OverflowError, OSError):
        raise Refusal("invalid", "Invalid channel expiration.") from None
    if until and until <= call.now:
        raise Refusal("invalid", "Invalid ttl value for channel: its expiration is in the past.")
    channel = {
        "kind": "api#channel",
        "id": asked["id"],
        "resourceId": sha256(subject.encode()).hexdigest()[:27],
    }
    channel["resourceUri"] = call.url(call.request.path.removesuffix("/watch") + "?alt=json")
    channel["expiration"] = str(int(call.lease(lease, asked["id"], until).timestamp() * 1000))
    channel |= {"token": asked["token"]} if "token" in asked else {}
    _send(call, channel | {"address": asked["address"], "_subject": subject, "_sent": 0}, "sync")
    return channel


def stop(call: Call, req: Mapping[str, Any]) -> None:
    if not any(
        (one["id"], one["resourceId"]) == (req.get("id"), req.get("resourceId"))
        for one in _live(call)
    ):
        raise Refusal(
            "not_found", f"Channel '{req.get('id')}' not found for project", why="harmless"
        )
    call["channels"].delete(req["id"])


def notify(call: Call, subject: str, state: str, changed: str | None = None) -> None:
    for channel in _live(call):
        if channel["_subject"] == subject:
            _send(call, channel, state, changed)


def _live(call: Call) -> list[Doc]:
    for channel in call["channels"]:
        if int(channel["expiration"]) <= call.now.timestamp() * 1000:
            call["channels"].delete(channel["id"])
    return list(call["channels"])


def _send(call: Call, channel: Doc, state: str, changed: str | None = None) -> None:
    number = call["channels"].put(channel["id"], channel | {"_sent": channel["_sent"] + 1})["_sent"]
    ends = datetime.fromtimestamp(int(channel["expiration"]) // 1000, UTC)
    headers = {
        "Channel-ID": channel["id"],
        "Channel-Token": channel.get("token"),
        "Channel-Expiration": format_datetime(ends, usegmt=True),
        "Resource-ID": channel["resourceId"],
        "Resource-URI": channel["resourceUri"],
        "Resource-State": state,
        "Message-Number": str(number),
        "Changed": changed,
    }
    headers = {f"X-Goog-{name}": value for name, value in headers.items() if value}
    key = f"{channel['id']}/{number}"
    news = call.actor != AGENT
    call.push(Push(name=state, id=key, url=channel["address"], headers=headers, news=news))
