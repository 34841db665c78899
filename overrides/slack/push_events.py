"""The Events API: what happens in the app's conversations, as the app is told of it. Its own acts are no exception."""

import re
from datetime import timedelta
from string import ascii_uppercase, digits
from typing import NotRequired, TypedDict

from minutehand.fake import Call, Collection, Doc, Push, Result, on_act
from minutehand.model.acts import AGENT, Act, Changed, Said
from minutehand.overrides.slack import app, store
from minutehand.overrides.slack.store import (
    APP,
    VERIFICATION,
    Channel,
    find_message,
    seconds,
    team_id,
    user_id,
)
from minutehand.overrides.slack.text import markup_of

SUBSCRIPTIONS = {
    "message",
    "message.im",
    "message.mpim",
    "message.channels",
    "message.groups",
    "app_mention",
    "reaction_added",
    "reaction_removed",
    "member_joined_channel",
    "member_left_channel",
    "app_home_opened",
}
MOST_EVENTS = 30_000
ENOUGH_TO_JUDGE = 1000
MOST_FAILING = 0.95
LAST_DELAYED_ATTEMPT = 4 + 24
"""The usual four, and then one an hour for a day."""

_HOUR_SECONDS = 3600
_CHANNEL_TYPES = {
    "im": ("im", "message.im"),
    "mpim": ("mpim", "message.mpim"),
    "private_channel": ("group", "message.groups"),
    "public_channel": ("channel", "message.channels"),
}
"""For each kind of conversation, its messages' `channel_type` and the subscription that they come under."""


class _Hour(TypedDict):
    """The count of events in the current hour."""

    ends: int
    off: bool
    """Slack has switched the app's events off, which outlasts the hour."""
    events: int
    failures: int
    told: NotRequired[int]
    """The last minute in which the app was told that it is over the limit."""


@on_act
def announce_act(call: Call, act: Act) -> None:
    """Send the events for an act in a conversation that the app is in."""
    if not isinstance(act, Said | Changed) or not call.inbound:
        return
    channel_id, _, ts = act.item.partition("/")
    channel = store.channels(call).get(channel_id)
    if not channel or user_id(call) not in channel["members"]:
        return
    items = () if act.by == AGENT else (act.item,)
    match act:
        case Said():
            _announce_post(call, channel, ts, items)
        case Changed(kind="message") if act.item not in call["ephemeral"]:
            _announce_edit(call, channel, ts, items)
        case Changed(kind="reaction"):
            _announce_reaction(call, act, channel, ts, items)
        case Changed(kind="channel"):
            _announce_members(call, act, channel, items)


def announce(
    call: Call, event: Doc, items: tuple[str, ...], subscription: str = "", news: bool = False
) -> None:
    """Push an event, if the app wants it and may have it. `subscription` is by default the event's type."""
    subscription = subscription or event["type"]
    if not _is_subscribed(call, {subscription, event["type"]}):
        return
    if not _count_event(call):
        return
    event_id = call.new_id("Ev0", 9, ascii_uppercase + digits)
    team = team_id(call)
    authorization = {
        "enterprise_id": None,
        "team_id": team,
        "user_id": user_id(call),
        "is_bot": True,
        "is_enterprise_install": False,
    }
    body = {
        "token": VERIFICATION,
        "team_id": team,
        "api_app_id": APP,
        "type": "event_callback",
        "event_id": event_id,
        "event": {"event_ts": event.get("ts", store.now_ts(call)), **event},
        "event_time": seconds(call),
        "authorizations": [authorization],
        "is_ext_shared_channel": False,
    }
    call.push(Push(name=subscription, id=event_id, body=body, items=items, news=news))


def count_failure(call: Call, result: Result) -> str | None:
    """Deal with an event whose usual retries have all failed. Return a note if that switches events off."""
    hour = _this_hour(call)
    if app.settings(call)["delayed_events"] and result.push.attempt < LAST_DELAYED_ATTEMPT:
        if "x-slack-no-retry" not in result.headers:
            call.push(result.retry(timedelta(hours=1)))
        return None
    failures = hour["failures"] + 1
    is_failing = hour["events"] >= ENOUGH_TO_JUDGE and failures > MOST_FAILING * hour["events"]
    _hours(call).put("hour", {**hour, "failures": failures, "off": is_failing or hour["off"]})
    if is_failing and not hour["off"]:
        return "Over 95% of an hour's events failed, so Slack switched them off."
    return None


def _announce_post(call: Call, channel: Channel, ts: str, items: tuple[str, ...]) -> None:
    message = find_message(call, channel, ts)
    if not message:
        return
    by_person = bool(items)
    event = dict(message)
    if by_person and message.get("files"):
        event["subtype"] = "file_share"
    _announce_message(call, channel, event, items)

    mention = f"<@{re.escape(user_id(call))}[>|]"
    if channel["is_im"] or not re.search(mention, markup_of(message)):
        return
    # With no subscriptions declared, telling of it twice is our guess, and a second answer no fault.
    inbound = call.inbound
    is_guess = by_person and inbound is not None and inbound["events"] is None
    event = {**message, "type": "app_mention", "channel": channel["id"]}
    announce(call, event, items, news=is_guess)


def _announce_edit(call: Call, channel: Channel, ts: str, items: tuple[str, ...]) -> None:
    """Tell of a message that was changed or deleted."""
    before = store.messages(call, channel).previous(ts)
    event: Doc = {"hidden": True, "ts": store.now_ts(call), "previous_message": before}
    message = find_message(call, channel, ts)
    if message:
        event["message"] = message
        event["subtype"] = "message_changed"
    else:
        event["deleted_ts"] = ts
        event["subtype"] = "message_deleted"
    _announce_message(call, channel, event, items)


def _announce_message(call: Call, channel: Channel, fields: Doc, items: tuple[str, ...]) -> None:
    channel_type, subscription = _CHANNEL_TYPES[store.kind_of(channel)]
    event = {**fields, "type": "message", "channel": channel["id"], "channel_type": channel_type}
    announce(call, event, items, subscription)


def _announce_reaction(
    call: Call, act: Changed, channel: Channel, ts: str, items: tuple[str, ...]
) -> None:
    message = find_message(call, channel, ts)
    if not message:
        return
    event = {
        "type": "reaction_added" if act.how == "created" else "reaction_removed",
        "user": user_id(call, act.by),
        "reaction": act.fields["name"],
        "item": {"type": "message", "channel": channel["id"], "ts": ts},
        "item_user": message["user"],
    }
    announce(call, event, items)


def _announce_members(call: Call, act: Changed, channel: Channel, items: tuple[str, ...]) -> None:
    """Tell of each user who joined or left."""
    place = {"channel": channel["id"], "channel_type": "C", "team": team_id(call)}
    for user in act.fields.get("joined", ()):
        event = {"type": "member_joined_channel", "user": user, **place}
        inviter = user_id(call, act.by)
        if inviter != user:
            event["inviter"] = inviter
        announce(call, event, items)
    for user in act.fields.get("left", ()):
        announce(call, {"type": "member_left_channel", "user": user, **place}, items)


def _is_subscribed(call: Call, names: set[str]) -> bool:
    """Whether the app wants an event that goes by these names. One that lists none wants all."""
    inbound = call.inbound
    if not inbound:
        return False
    if inbound["events"] is None:
        return True
    return any(name.lower() in names for name in inbound["events"])


def _count_event(call: Call) -> bool:
    """Count an event against the hourly limit, and return whether it may be sent."""
    hour = _this_hour(call)
    if hour["off"]:
        return False
    if not call.rate_limits:
        return True
    if hour["events"] < MOST_EVENTS:
        _hours(call).put("hour", {**hour, "events": hour["events"] + 1})
        return True
    minute = seconds(call) // 60 * 60
    if hour.get("told") != minute:
        _announce_rate_limit(call, minute)
    _hours(call).put("hour", {**hour, "told": minute})
    return False


def _announce_rate_limit(call: Call, minute: int) -> None:
    body = {
        "token": VERIFICATION,
        "type": "app_rate_limited",
        "team_id": team_id(call),
        "api_app_id": APP,
        "minute_rate_limited": minute,
    }
    call.push(Push(name="app_rate_limited", id=call.new_id(), body=body))


def _hours(call: Call) -> Collection[_Hour]:
    return call.collection("settings", _Hour)


def _this_hour(call: Call) -> _Hour:
    now = seconds(call)
    hour = _hours(call).get("hour")
    if not hour:
        return {"ends": now + _HOUR_SECONDS, "off": False, "events": 0, "failures": 0}
    if now < hour["ends"]:
        return hour
    return {**hour, "ends": now + _HOUR_SECONDS, "events": 0, "failures": 0}
