"""Graph's change notifications. They name what changed and hold none of its words."""

from datetime import datetime

from minutehand.fake import Call, Doc, Push, on_act
from minutehand.model.acts import AGENT, Act, Changed, Said
from minutehand.overrides.microsoft import activities
from minutehand.overrides.microsoft.conversations import at_item, team
from minutehand.overrides.microsoft.store import TENANT

ENOUGH_TO_JUDGE = 100
DELAYED_ABOVE = 0.10
DROPPED_ABOVE = 0.15
DELAY_SECONDS = 10


def live(call: Call) -> list[Doc]:
    return [
        one
        for one in call["subscriptions"]
        if datetime.fromisoformat(one["expirationDateTime"]) > call.now
    ]


def deliver(call: Call, subscription: Doc, url: str, notice: Doc, news: bool = False) -> None:
    """The notices of one call to one address go in one post."""
    notice = notice | {
        "subscriptionId": subscription["id"],
        "clientState": subscription["clientState"],
    }
    notice |= {
        "subscriptionExpirationDateTime": subscription["expirationDateTime"],
        "tenantId": TENANT,
    }
    name = notice.get("lifecycleEvent", "change")
    slow = slow_share(call, url)
    if slow > DROPPED_ABOVE:
        return
    for push in call.effects.pushes:
        if (push.provider, push.name, push.url) == ("graph", name, url):
            push.body["value"].append(notice)
            return
    delay = DELAY_SECONDS * (slow > DELAYED_ABOVE)
    body = {"value": [notice]}
    call.push(
        Push(
            provider="graph",
            name=name,
            id=call.new_id(),
            url=url,
            body=body,
            news=news,
            delay=delay,
        )
    )


def slow_share(call: Call, url: str) -> float:
    """Of an endpoint's answers in these ten minutes, once there are enough to judge by."""
    window = call["endpoints"].get(url)
    if not window or window["ends"] <= call.now.timestamp() or window["answers"] < ENOUGH_TO_JUDGE:
        return 0
    return window["slow"] / window["answers"]


def notify(
    call: Call, watched: tuple[str, ...], how: str, resource: str, kind: str, key: str
) -> None:
    """`watched` holds each subscription's `_watches` that covers the change."""
    data = {"id": key, "@odata.type": f"#Microsoft.Graph.{kind}", "@odata.id": resource}
    for subscription in live(call):
        if subscription["_watches"] in watched and how in subscription["changeType"].lower():
            notice = {"changeType": how, "resource": resource, "resourceData": data}
            deliver(
                call, subscription, subscription["notificationUrl"], notice, call.actor != AGENT
            )


@on_act
def announce(call: Call, act: Act) -> None:
    """A message in Teams reaches a bot and Graph's subscribers, whichever way it came."""
    if call.request.path.endswith("batch"):
        return  # Each call in it has told of its own acts.
    if isinstance(act, Said | Changed) and act.item.startswith("19:") and "/" in act.item:
        conversation, message = at_item(call, act.item)
        if act.by != AGENT:
            activities.announce(call, act, conversation, message)
        key = conversation["id"]
        root = message["replyToId"]
        in_channel = conversation["kind"] == "channel"
        if in_channel:
            place = f"teams('{team(call)['id']}')/channels('{key}')"
        else:
            place = f"chats('{key}')"
        resource = (
            place
            + (f"/messages('{root}')/replies" if root else "/messages")
            + f"('{message['id']}')"
        )
        if isinstance(act, Said):
            how = "created"
        elif act.kind == "message":
            how = act.how
        else:
            how = "updated"
        notify(
            call,
            (key, "channels" if in_channel else "chats"),
            how,
            resource,
            "chatMessage",
            message["id"],
        )
