"""Subscriptions, which are checked when they are made and end unless they are renewed."""

import re
from datetime import timedelta
from urllib.parse import quote, urlsplit

from minutehand.fake import Call, Doc, NotModelled, Push, Refusal, Result, on_result, on_timer
from minutehand.generated import graph as api
from minutehand.model.pushes import is_local
from minutehand.overrides.graph import mailbox
from minutehand.overrides.graph.odata import body_of, collection, entity
from minutehand.overrides.graph.times import instant
from minutehand.overrides.graph.users import owner
from minutehand.overrides.microsoft.notifications import DROPPED_ABOVE, deliver, live, slow_share
from minutehand.overrides.microsoft.store import app_id, guid

_TEAMS_MINUTES = 4320
_OUTLOOK_MINUTES = 10080
_WINDOW_SECONDS = 600
_SHORTEST = timedelta(minutes=45)
_WARNING = timedelta(minutes=15)
_OUTLOOK = re.compile(
    r"(?i)(?:users/)?([^/]+)/(?:(?:calendar/)?(events)|(?:mailfolders/([^/]+)/)?messages)"
)
_TEAMS = re.compile(
    r"(?i)(?:chats|teams/[^/]+/channels)/([^/]+)/messages|(?:.+/)?(chats|teams|channels)/getAllMessages"
)


@api.subscriptions_subscription_create_subscription
def create(call: Call, req: api.SubscriptionsSubscriptionCreateSubscriptionRequest) -> Doc:
    given = body_of(call)
    for name in ("changeType", "notificationUrl", "resource"):
        if not given.get(name):
            raise Refusal("missing", f"{name}: required")
    if given.get("includeResourceData"):
        raise NotModelled("Notifications with encrypted resource data are not modelled.")
    if {one.strip() for one in given["changeType"].lower().split(",")} - {
        "created",
        "updated",
        "deleted",
    }:
        raise Refusal("invalid", f"Invalid 'changeType' attribute: '{given['changeType'][:100]}'.")
    row = {
        name: given.get(name)
        for name in ("resource", "changeType", "clientState", "lifecycleNotificationUrl")
    }
    row |= {
        "id": guid(call.new_id()),
        "applicationId": app_id(call),
        "_watches": _watched(call, given["resource"]),
    }
    row = _renewed(call, row | {"notificationUrl": given["notificationUrl"]}, given)
    _validate(call, row["notificationUrl"])
    return entity(call, "subscription", row)


@api.subscriptions_subscription_list_subscription
def list_subscriptions(
    call: Call, req: api.SubscriptionsSubscriptionListSubscriptionRequest
) -> Doc:
    return collection(call, "subscription", [one | {"clientState": None} for one in live(call)])


@api.subscriptions_subscription_get_subscription
def get(call: Call, req: api.SubscriptionsSubscriptionGetSubscriptionRequest) -> Doc:
    return entity(call, "subscription", _need(call))


@api.subscriptions_subscription_update_subscription
def renew(call: Call, req: api.SubscriptionsSubscriptionUpdateSubscriptionRequest) -> Doc:
    row = _need(call)
    given = body_of(call)
    url = given.get("notificationUrl")
    if url:
        _validate(call, url)
    row = _renewed(call, row | {"notificationUrl": url or row["notificationUrl"]}, row | given)
    return entity(call, "subscription", row)


@api.subscriptions_subscription_reauthorize
def reauthorize(call: Call, req: api.SubscriptionsSubscriptionReauthorizeRequest) -> None:
    """It does not put the end off."""
    _need(call)


@api.subscriptions_subscription_delete_subscription
def delete(call: Call, req: api.SubscriptionsSubscriptionDeleteSubscriptionRequest) -> None:
    call["subscriptions"].delete(key := _need(call)["id"])
    call.cancel(key)


@on_timer("warn")
def warn(call: Call, data: Doc) -> None:
    row = call["subscriptions"].need(data["id"])
    deliver(
        call, row, row["lifecycleNotificationUrl"], {"lifecycleEvent": "reauthorizationRequired"}
    )


@on_result
def time_answer(call: Call, result: Result) -> str | None:
    url = result.push.url or ""
    now = call.now.timestamp()
    if result.push.name == "validation" or result.outcome == "unreachable":
        return None
    before = slow_share(call, url)
    window = call["endpoints"].get(url)
    window = (
        window
        if window and now < window["ends"]
        else {"ends": now + _WINDOW_SECONDS, "answers": 0, "slow": 0}
    )
    counts = {
        "answers": window["answers"] + 1,
        "slow": window["slow"] + (result.outcome == "timeout"),
    }
    call["endpoints"].put(url, window | counts)
    if before <= DROPPED_ABOVE < slow_share(call, url):
        return "Over 15% of the agent's answers took three seconds or more, so Graph dropped notifications for a time."
    return None


def _need(call: Call) -> Doc:
    row = next((one for one in live(call) if one["id"] == call.params["subscription-id"]), None)
    if not row:
        raise Refusal("no_subscription")
    return row


def _watched(call: Call, resource: str) -> str:
    path = re.sub(r"\('([^']*)'\)", r"/\1", resource).strip("/")
    found = _TEAMS.fullmatch(path)
    if found:
        if found[1]:
            return call["conversations"].need(found[1])["id"]
        return found[2].lower().replace("teams", "channels")
    found = _OUTLOOK.fullmatch(path)
    if not found:
        raise NotModelled(f"A subscription to `{resource[:100]}` is not modelled.")
    if found[2]:
        return f"events/{owner(call, found[1])}"
    mailbox.own(call, found[1])
    if found[3]:
        return mailbox.folder(call, found[3])["id"]
    return "mail"


def _renewed(call: Call, row: Doc, given: Doc) -> Doc:
    ends = instant(given.get("expirationDateTime", ""))
    in_teams = row["_watches"].startswith(("19:", "cha"))
    minutes = _TEAMS_MINUTES if in_teams else _OUTLOOK_MINUTES
    if not call.now < ends <= call.now + timedelta(minutes=minutes):
        message = f"Subscription expiration can only be {minutes} minutes in the future."
        raise Refusal("ExtensionError", message, why=None if ends > call.now else "schema")
    if in_teams and ends > call.now + timedelta(hours=1) and not row["lifecycleNotificationUrl"]:
        raise Refusal("no_lifecycle_url", why=None if call.request.method == "POST" else "schema")
    ends = max(ends, call.now + _SHORTEST)
    if row["lifecycleNotificationUrl"]:
        call.book(row["id"], ends - _WARNING, "warn", id=row["id"])
    return call["subscriptions"].put(
        row["id"], row | {"expirationDateTime": ends.isoformat().replace("+00:00", "Z")}
    )


def _validate(call: Call, url: str) -> None:
    """Plain HTTP will do on the agent's own machine."""
    try:
        usable, joint = (
            url.startswith("https://") or is_local(url),
            "&" if urlsplit(url).query else "?",
        )
    except ValueError:
        usable, joint = False, ""
    if not usable:
        raise Refusal("invalid", "The notificationUrl must be an https address.")
    token = f"Validation: Testing client application reachability for subscription Request-Id: {guid(call.new_id())}"
    address = f"{url}{joint}validationToken={quote(token)}"
    headers = {"Content-Type": "text/plain; charset=utf-8"}
    push = Push(
        name="validation", id=call.new_id(), url=address, headers=headers, data={"token": token}
    )
    result = call.handshake(push)
    if result.outcome == "timeout":
        raise Refusal("ValidationError", "Subscription validation request timed out.")
    if result.status != 200 or result.body.strip() != result.push.data["token"].encode():
        raise Refusal("no_echo", why="lookup" if result.outcome == "unreachable" else None)
