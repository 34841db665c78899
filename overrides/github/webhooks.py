"""A repository's webhooks, and the App's, which is the agent file's `inbound`. GitHub never retries by itself."""

import hmac
import json
from collections.abc import Callable
from dataclasses import replace
from typing import Any
from urllib.parse import urlencode
from uuid import UUID

from minutehand.fake import Attempt, Call, Doc, Push, Result, Rows, on_attempt, on_result
from minutehand.generated import github as api
from minutehand.overrides.github.repo import Repo, failed

INSTALLATION = 1
_MOST_HOOKS = 20


def announce(repo: Repo, event: str, payload: Callable[[], Doc], *items: str) -> None:
    inbound = not repo.row.get("hidden") and repo.call.inbound
    if inbound:
        app = [{"id": "app", "active": True, "events": inbound["events"] or ["*"], "config": {}}]
    else:
        app = []
    for hook in [*app, *repo.rows("hooks").all()]:
        if hook["active"] and {event, "*"} & {*hook["events"]}:
            _send(repo, hook, event, payload(), items)


def _send(repo: Repo, hook: Doc, event: str, payload: Doc, items: tuple[str, ...] = ()) -> None:
    call = repo.call
    url = hook["config"].get("url")
    body = payload | {"repository": repo.show(), "sender": repo.user(call.actor)}
    body |= {} if url else {"installation": {"id": INSTALLATION}}
    data = {"hook": hook["id"], "repo": repo.name}
    guid = str(UUID(call.new_id("", 32, "0123456789abcdef"), version=1))
    call.push(Push(name=event, id=guid, body=body, items=items, url=url, data=data))


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt | None:
    push = attempt.push
    secret = attempt.secret
    headers = {
        "X-GitHub-Event": push.name,
        "X-GitHub-Delivery": push.id,
        "User-Agent": "GitHub-Hookshot/1",
    }
    if push.url:
        hook = call["hook_settings"].get(push.data["hook"])
        if not hook:
            return None
        secret, headers["X-GitHub-Hook-ID"] = hook["secret"], str(push.data["hook"])
        if hook["content_type"] != "json":
            attempt = replace(attempt, body=urlencode({"payload": json.dumps(push.body)}).encode())
            headers["Content-Type"] = "application/x-www-form-urlencoded"
    if secret:
        for header, method in (("X-Hub-Signature-256", "sha256"), ("X-Hub-Signature", "sha1")):
            call.effects.secrets.append(secret)
            headers[header] = (
                f"{method}={hmac.new(secret.encode(), attempt.body, method).hexdigest()}"
            )
    return attempt.with_headers(headers)


@on_result
def log(call: Call, result: Result) -> None:
    push = result.push
    words = {"delivered": "OK", "timeout": "timed out", "unreachable": "failed to connect to host"}
    delivery = {
        "guid": push.id,
        "event": push.name,
        "action": push.body.get("action"),
        "redelivery": "again" in push.data,
        "status": words.get(result.outcome, f"Invalid HTTP Response: {result.status}"),
        "status_code": result.status or 0,
        "result": "success" if result.delivered else "failure",
        "request": {"payload": push.body},
        "push": replace(push, body=None).as_data(),
    }
    owner, repo = push.data["repo"].partition("/")[::2]
    hook = {"hook_id": push.data["hook"]}
    Rows(call, "deliveries", {"owner": owner, "repo": repo} | hook).add(delivery | hook, emit=False)


@api.repos_get_webhook_delivery
@api.apps_get_webhook_delivery
def delivery(call: Call, req: Any) -> Doc:
    call.saw(*Rows(call, "deliveries", {}).need(req["delivery_id"])["push"]["items"])
    return call.default()


@api.repos_redeliver_webhook_delivery
@api.apps_redeliver_webhook_delivery
def redeliver(call: Call, req: Any) -> Doc:
    row = Rows(call, "deliveries", {}).need(req["delivery_id"])
    push = Push.from_data(row["push"])
    call.push(replace(push, body=row["request"]["payload"], data={**push.data, "again": True}))
    return {}


@api.repos_create_webhook
@api.repos_update_webhook
def configure(call: Call, req: Any) -> Doc:
    repo = Repo(call)
    config = req.get("config") or {}
    if "hook_id" in req:
        old = repo.rows("hooks").need(req["hook_id"])
    else:
        old = None
    if not old and not config.get("url"):
        raise failed("Hook", None, "custom", "Config must contain URL for webhooks", "schema")
    events = [*req.get("events", old["events"] if old else ["push"]), *req.get("add_events", ())]
    events = [event for event in dict.fromkeys(events) if event not in req.get("remove_events", ())]
    for other in () if old else repo.rows("hooks").all():
        if other["config"]["url"] == config["url"] and {*events} & {*other["events"]}:
            raise failed(
                "Hook", None, "custom", "Hook already exists on this repository", "harmless"
            )
    taken = [
        event for other in repo.rows("hooks").all() if other != old for event in other["events"]
    ]
    for event in events:
        if taken.count(event) >= _MOST_HOOKS:
            raise failed(
                "Hook",
                None,
                "custom",
                f'The "{event}" event cannot have more than {_MOST_HOOKS} hooks',
            )
    secret = config.get("secret")
    call.effects.secrets += filter(None, [secret])
    hook = call.default(
        req | {"events": events, "config": config | ({"secret": "********"} if secret else {})}
    )
    if config:
        call["hook_settings"].put(
            hook["id"], {"secret": secret, "content_type": hook["config"]["content_type"]}
        )
    if not old:
        ping(call, {"hook_id": hook["id"]})
    return hook


@api.repos_ping_webhook
def ping(call: Call, req: Any) -> None:
    repo = Repo(call)
    hooks = repo.rows("hooks")
    hook = hooks.need(req["hook_id"])
    _send(
        repo,
        hook,
        "ping",
        {"zen": "Take your time.", "hook_id": hook["id"], "hook": hooks.show(hook)},
    )
