"""Watch channels. A notification has no body: it says only that something is to be fetched."""

from datetime import UTC, datetime
from email.utils import format_datetime
from hashlib import sha256
from typing import NotRequired, TypedDict

from minutehand.fake import Call, Collection, Doc, Push, Refusal
from minutehand.model.acts import AGENT
from minutehand.overrides.google.values import milliseconds


class Channel(TypedDict):
    """A channel as Calendar and Drive show it."""

    kind: str
    id: str
    resourceId: str
    resourceUri: str
    expiration: str
    """Milliseconds since 1970."""
    token: NotRequired[str]


class StoredChannel(Channel):
    """A channel, with where its notifications go and what they are about."""

    address: str
    _subject: str
    _sent: int


def open_channel(call: Call, lease: str, subject: str) -> Channel:
    """Open the channel that the request's body describes, and send its first notification.

    `lease` names the manifest's limits on its life, and `subject` is what `notify` will be given.
    """
    body = call.body if isinstance(call.body, dict) else {}
    _check_channel(call, body)
    wanted_end = _wanted_end(call, body)
    if wanted_end and wanted_end <= call.now:
        raise Refusal("invalid", "Invalid ttl value for channel: its expiration is in the past.")
    end = call.lease(lease, body["id"], wanted_end)

    resource_path = call.request.path.removesuffix("/watch")
    channel: Channel = {
        "kind": "api#channel",
        "id": body["id"],
        "resourceId": sha256(subject.encode()).hexdigest()[:27],
        "resourceUri": call.url(f"{resource_path}?alt=json"),
        "expiration": milliseconds(end),
    }
    if "token" in body:
        channel["token"] = body["token"]
    stored: StoredChannel = {
        **channel,
        "address": body["address"],
        "_subject": subject,
        "_sent": 0,
    }
    _send(call, stored, "sync")
    return channel


def close_channel(call: Call, channel_id: str | None, resource_id: str | None) -> None:
    for channel in _live_channels(call):
        if channel["id"] == channel_id and channel["resourceId"] == resource_id:
            _channels(call).delete(channel_id)
            return
    raise Refusal("not_found", f"Channel '{channel_id}' not found for project", why="harmless")


def notify(call: Call, subject: str, state: str, changed: str | None = None) -> None:
    """Send a notification on each channel that watches the subject."""
    for channel in _live_channels(call):
        if channel["_subject"] == subject:
            _send(call, channel, state, changed)


def _channels(call: Call) -> Collection[StoredChannel]:
    return call.collection("channels", StoredChannel)


def _live_channels(call: Call) -> list[StoredChannel]:
    """Delete the channels that have expired, and return the rest."""
    channels = _channels(call)
    now = call.now.timestamp() * 1000
    for channel in channels:
        if int(channel["expiration"]) <= now:
            channels.delete(channel["id"])
    return list(channels)


def _check_channel(call: Call, body: Doc) -> None:
    is_web_hook = body.get("type") in ("web_hook", "webhook")
    if not body.get("id") or not body.get("address") or not is_web_hook:
        raise Refusal("missing", "A channel needs an id, an address and the type web_hook.")
    for text in (body["id"], body.get("token", "")):
        if not text.isascii() or not text.isprintable():
            raise Refusal("invalid", "A channel's id and token must be fit for a header.")
    for channel in _live_channels(call):
        if channel["id"] == body["id"]:
            raise Refusal("channelIdNotUnique", f"Channel id {body['id']} not unique")


def _wanted_end(call: Call, body: Doc) -> datetime | None:
    """When the caller wants a channel to end: at its `expiration`, or else after its `ttl`."""
    try:
        if body.get("expiration"):
            return datetime.fromtimestamp(float(body["expiration"]) / 1000, UTC)
        seconds = body.get("params", {}).get("ttl")
        if seconds:
            return datetime.fromtimestamp(call.now.timestamp() + float(seconds), UTC)
    except (ValueError, TypeError, OverflowError, OSError):
        raise Refusal("invalid", "Invalid channel expiration.") from None
    return None


def _send(call: Call, channel: StoredChannel, state: str, changed: str | None = None) -> None:
    number = channel["_sent"] + 1
    _channels(call).put(channel["id"], {**channel, "_sent": number})
    end = datetime.fromtimestamp(int(channel["expiration"]) // 1000, UTC)
    headers = {
        "X-Goog-Channel-ID": channel["id"],
        "X-Goog-Channel-Token": channel.get("token"),
        "X-Goog-Channel-Expiration": format_datetime(end, usegmt=True),
        "X-Goog-Resource-ID": channel["resourceId"],
        "X-Goog-Resource-URI": channel["resourceUri"],
        "X-Goog-Resource-State": state,
        "X-Goog-Message-Number": str(number),
        "X-Goog-Changed": changed,
    }
    push = Push(
        name=state,
        id=f"{channel['id']}/{number}",
        url=channel["address"],
        headers={name: value for name, value in headers.items() if value},
        news=call.actor != AGENT,
    )
    call.push(push)
