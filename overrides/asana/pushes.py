"""Events: the log that the agent polls, and all that is sent to its webhooks."""

from collections.abc import Mapping
from datetime import timedelta
from typing import Any

from minutehand.fake import (
    Attempt,
    Call,
    Doc,
    NotModelled,
    Push,
    Refusal,
    Result,
    on_attempt,
    on_result,
    on_timer,
)
from minutehand.overrides.asana import store
from minutehand.overrides.asana.store import Webhook, webhooks

_DELAY = timedelta(minutes=1)
_HEARTBEAT = timedelta(hours=8)


def publish(
    call: Call,
    resource: Mapping[str, Any],
    action: str,
    parent: str | None = None,
    field: str | None = None,
) -> None:
    """Log an event, and send it to those who watch the resource or anything that holds it."""
    event: Doc = {
        "action": action,
        "created_at": store.now(call),
        "user": store.me(call),
        "parent": parent,
        "resource": resource["gid"],
    }
    if field:
        event["change"] = {"field": field, "action": "changed"}
    watched = _with_holders(call, resource)
    if parent:
        watched.add(parent)
    bare = _bare(resource)
    log = call["events"]
    log.put(len(log), {**event, "_watched": sorted(watched), "_bare": bare})

    body = {
        **event,
        "user": _find_bare(call, event["user"]),
        "parent": _find_bare(call, parent),
        "resource": bare,
    }
    facts = {**bare, "action": action}
    for hook in webhooks(call):
        if hook["resource"] in watched and _wants(hook, facts, field):
            _send(call, hook, "events", [body])


def shake_hands(call: Call, target: str) -> str:
    """Send a new secret to a webhook's address, and return it if the agent echoes it."""
    if not call.inbound:
        raise NotModelled(
            "Asana's handshake needs `inbound: {provider: asana, url: ...}` in the agent file."
        )
    secret = call.new_id("", 32, "0123456789abcdef")
    call.effects.secrets.append(secret)
    headers = {"X-Hook-Secret": secret}
    greeting = Push(name="handshake", id=call.new_id(), url=target, headers=headers)
    result = call.handshake(greeting)
    # The handler is run twice, and the secret that counts is the one that was sent.
    secret = result.push.headers["X-Hook-Secret"]
    call.effects.secrets.append(secret)
    if result.status not in (200, 204) or result.headers.get("x-hook-secret") != secret:
        why = "harmless" if result.outcome == "unreachable" else "rule"
        raise Refusal(
            "no_handshake", "The remote server did not respond with the handshake secret.", why=why
        )
    return secret


@on_timer("heartbeat")
def send_heartbeat(call: Call, data: Doc) -> None:
    """Send an empty list of events and book the next, for as long as the webhook exists."""
    hook = webhooks(call).get(data["hook"])
    if not hook:
        return
    _send(call, hook, "heartbeat", [])
    call.book(f"heartbeat {hook['gid']}", call.now + _HEARTBEAT, "heartbeat", **data)


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt | None:
    """Sign a delivery with its webhook's secret, or call it off if the webhook is gone."""
    if attempt.push.name == "handshake":
        return attempt
    hook = webhooks(call).get(attempt.push.data["hook"])
    if not hook:
        return None
    return call.sign(attempt, hook["_secret"])


@on_result
def record_result(call: Call, result: Result) -> str | None:
    """Note on the webhook how a delivery went, and delete one that has failed for good."""
    hooks = webhooks(call)
    gid = result.push.data.get("hook")
    if gid not in hooks:
        return None
    if result.delivered:
        hooks.update(gid, last_success_at=store.now(call))
        return None
    if result.final and result.push.name == "events":
        hooks.delete(gid)
        return "Asana deleted a webhook whose deliveries had failed for a day."
    failure = str(result.status or result.outcome)
    hooks.update(gid, last_failure_at=store.now(call), last_failure_content=failure)
    return None


def _with_holders(call: Call, resource: Mapping[str, Any]) -> set[str]:
    """The gids of a resource and of all the tasks and projects above it."""
    holders = [resource.get("parent"), resource.get("target"), resource.get("project")]
    holders += resource.get("projects", ())
    gids = {resource["gid"]}
    for gid in holders:
        holder = store.find(call, gid)
        if holder:
            gids |= _with_holders(call, holder)
    return gids


def _bare(resource: Mapping[str, Any]) -> Doc:
    """A resource as an event names it, with none of its words."""
    names = ("gid", "resource_type", "resource_subtype")
    return {name: resource[name] for name in names if name in resource}


def _find_bare(call: Call, gid: str | None) -> Doc | None:
    resource = store.find(call, gid)
    return _bare(resource) if resource else None


def _wants(hook: Webhook, facts: Doc, field: str | None) -> bool:
    if not hook["filters"]:
        return True
    return any(_passes(rule, facts, field) for rule in hook["filters"])


def _passes(rule: Doc, facts: Doc, field: str | None) -> bool:
    """Whether an event passes one of a webhook's filters."""
    for name in ("resource_type", "resource_subtype", "action"):
        if rule.get(name) not in (None, facts.get(name)):
            return False
    return not rule.get("fields") or field in rule["fields"]


def _send(call: Call, hook: Webhook, name: str, events: list[Doc]) -> None:
    """Push events to a webhook. Those of one call go together."""
    data = {"hook": hook["gid"]}
    for push in call.effects.pushes:
        if push.data == data:
            push.body["events"].extend(events)
            return
    delay = _DELAY.total_seconds() if events else 0
    body = {"events": events}
    push = Push(name=name, id=call.new_id(), body=body, url=hook["target"], delay=delay, data=data)
    call.push(push)
