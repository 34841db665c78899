"""What changed, for those who poll with a sync token and those who have a webhook."""

import re
from datetime import timedelta
from itertools import islice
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
from minutehand.generated import asana as api
from minutehand.model.pushes import is_local
from minutehand.overrides.asana import store

_DELAY = timedelta(minutes=1)
_HEARTBEAT = timedelta(hours=8)
_PAGE = 100


def publish(
    call: Call, thing: Doc, action: str, parent: str | None = None, field: str | None = None
) -> None:
    """An event reaches those who watch the thing, or anything that holds it."""
    event = {
        "action": action,
        "created_at": store.now(call),
        "user": store.me(call),
        "parent": parent,
    }
    event |= {"resource": thing["gid"]} | (
        {"change": {"field": field, "action": "changed"}} if field else {}
    )
    watched = _holders(call, thing) | {parent}
    bare = _bare(thing)
    call["events"].put(
        len(call["events"]), event | {"_watched": sorted(filter(None, watched)), "_bare": bare}
    )
    body = (
        event
        | {name: _bare(store.find(call, event[name])) for name in ("user", "parent")}
        | {"resource": bare}
    )
    facts = (bare or {}) | {"action": action}
    for hook in call["webhook"]:
        if hook["resource"] in watched and any(
            _passes(one, facts, field) for one in hook["filters"] or [{}]
        ):
            _send(call, hook, "events", [body])


def _holders(call: Call, thing: Doc) -> set[str | None]:
    gids = (
        thing.get("parent"),
        thing.get("target"),
        thing.get("project"),
        *thing.get("projects", ()),
    )
    above = (found for gid in gids if (found := store.find(call, gid)))
    return {thing["gid"]}.union(*(_holders(call, one) for one in above))


def _bare(thing: Doc | None) -> Doc | None:
    return thing and {
        name: thing[name] for name in ("gid", "resource_type", "resource_subtype") if name in thing
    }


def _passes(rule: Doc, facts: Doc, field: str | None) -> bool:
    same = all(
        rule.get(name) in (None, facts.get(name))
        for name in ("resource_type", "resource_subtype", "action")
    )
    return same and (not rule.get("fields") or field in rule["fields"])


def _send(call: Call, hook: Doc, name: str, events: list[Doc]) -> None:
    """The events of one call go together."""
    data = {"hook": hook["gid"]}
    delay = _DELAY.total_seconds() if events else 0
    push = next((one for one in call.effects.pushes if one.data == data), None)
    if push:
        push.body["events"].extend(events)
    else:
        body = {"events": events}
        call.push(
            Push(name=name, id=call.new_id(), body=body, url=hook["target"], delay=delay, data=data)
        )


@api.get_events
def poll(call: Call, req: api.GetEventsRequest) -> Doc:
    """A token holds its place in the log, and when it was given."""
    if not store.find(call, req["resource"]):
        raise Refusal("not_found", f"resource: Not a recognized ID: {req['resource']}")
    log = call["events"]
    moment = int(call.now.timestamp())
    token = re.fullmatch(r"([\da-f]{16})([\da-f]{16})", req.get("sync", ""))
    if (
        not token
        or moment - int(token[2], 16) >= call.manifest.leases["sync"].lasts.nominal.total_seconds()
    ):
        raise Refusal("old_sync", sync=f"{len(log):016x}{moment:016x}")
    places = (
        n for n in range(int(token[1], 16), len(log)) if req["resource"] in log.need(n)["_watched"]
    )
    page = [log.need(n) for n in islice(places, _PAGE)]
    following = next(places, None)
    data = [
        shown
        | {
            "type": event["_bare"]["resource_type"],
            "resource": shown.get("resource") or event["_bare"],
        }
        for event, shown in zip(page, store.shown(call, page), strict=True)
    ]
    return {
        "data": data,
        "sync": f"{following or len(log):016x}{moment:016x}",
        "has_more": following is not None,
    }


@api.create_webhook
def create(call: Call, req: object) -> Doc:
    given = store.sent(call, "resource", "target", "filters")
    watched = store.find(call, given["resource"])
    if not watched:
        raise Refusal(
            "not_found", f"resource: Not a recognized ID: {given['resource']}", status=400
        )
    if watched["resource_type"] not in ("task", "project"):
        raise NotModelled(f"A webhook on a {watched['resource_type']} is not modelled.")
    is_url = re.fullmatch(r"https?://[\w.-]+(:\d{1,5})?(/\S*)?", given["target"])
    if not is_url or is_local(given["target"]):
        raise Refusal(
            "forbidden",
            "Invalid hostname for the webhook's target.",
            why="rule" if is_url else "schema",
        )
    if call["webhook"].find(resource=given["resource"], target=given["target"]):
        raise Refusal(
            "forbidden", "There is already a webhook with this resource and target.", why="harmless"
        )
    if not call.inbound:
        raise NotModelled(
            "Asana's handshake needs `inbound: {provider: asana, url: ...}` in the agent file."
        )
    call.effects.secrets.append(secret := call.new_id("", 32, "0123456789abcdef"))
    greeting = Push(
        name="handshake", id=call.new_id(), url=given["target"], headers={"X-Hook-Secret": secret}
    )
    result = call.handshake(greeting)
    call.effects.secrets.append(secret := result.push.headers["X-Hook-Secret"])
    if result.status not in (200, 204) or result.headers.get("x-hook-secret") != secret:
        why = "harmless" if result.outcome == "unreachable" else "rule"
        raise Refusal(
            "no_handshake", "The remote server did not respond with the handshake secret.", why=why
        )
    upkeep = dict.fromkeys(("last_success_at", "last_failure_at", "last_failure_content"))
    values = (
        {"filters": [], "active": True, "created_at": store.now(call), "_secret": secret}
        | upkeep
        | given
    )
    hook = store.add(call, "webhook", values)
    beat(call, {"hook": hook["gid"]})
    return store.answer(call, hook) | {"X-Hook-Secret": secret}


@api.update_webhook
def update(call: Call, req: object) -> Doc:
    return store.answer(
        call, call["webhook"].update(store.in_path(call)["gid"], **store.sent(call, "filters"))
    )


@api.get_webhooks
def every(call: Call, req: Any) -> Doc:
    store.need(call, "workspace", req["workspace"], "workspace")
    return store.listing(
        call, (hook for hook in call["webhook"] if req.get("resource") in (None, hook["resource"]))
    )


@api.delete_webhook
def delete(call: Call, req: object) -> Doc:
    call["webhook"].delete(store.in_path(call)["gid"])
    return {"data": {}}


@on_timer("heartbeat")
def beat(call: Call, data: Doc) -> None:
    hook = call["webhook"].get(data["hook"])
    if hook:
        _send(call, hook, "heartbeat", [])
        call.book(f"heartbeat {hook['gid']}", call.now + _HEARTBEAT, "heartbeat", **data)


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt | None:
    if attempt.push.name == "handshake":
        return attempt
    hook = call["webhook"].get(attempt.push.data["hook"])
    if not hook:
        return None
    return call.sign(attempt, hook["_secret"])


@on_result
def keep_up(call: Call, result: Result) -> str | None:
    gid = result.push.data.get("hook")
    if gid not in call["webhook"]:
        return None
    if result.delivered:
        call["webhook"].update(gid, last_success_at=store.now(call))
    elif result.final and result.push.name == "events":
        call["webhook"].delete(gid)
        return "Asana deleted a webhook whose deliveries had failed for a day."
    else:
        failure = str(result.status or result.outcome)
        call["webhook"].update(gid, last_failure_at=store.now(call), last_failure_content=failure)
    return None
