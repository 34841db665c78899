"""Setting up a repository's webhooks, and reading and repeating deliveries."""

from dataclasses import replace

from minutehand.fake import Call, Doc, Push, Rows
from minutehand.generated import github as api
from minutehand.overrides.github import pushes
from minutehand.overrides.github.store import Repo, hook_settings, validation_failed

type _HookRequest = api.ReposCreateWebhookRequest | api.ReposUpdateWebhookRequest

_MOST_HOOKS = 20
"""How many of a repository's hooks may want the same event."""


@api.repos_create_webhook
def create_webhook(call: Call, req: api.ReposCreateWebhookRequest) -> api.Hook:
    hooks = Repo(call).rows("hooks")
    config = req.get("config") or {}
    url = config.get("url")
    if not url:
        message = "Config must contain URL for webhooks"
        raise validation_failed("Hook", None, "custom", message, why="schema")
    events = _events_wanted(req, ["push"])
    others = hooks.all()
    for other in others:
        if other["config"]["url"] == url and set(events) & set(other["events"]):
            message = "Hook already exists on this repository"
            raise validation_failed("Hook", None, "custom", message, why="harmless")
    _check_room(events, others)
    return _save(call, req, events, ping=True)


@api.repos_update_webhook
def update_webhook(call: Call, req: api.ReposUpdateWebhookRequest) -> api.Hook:
    hooks = Repo(call).rows("hooks")
    old = hooks.need(req["hook_id"])
    events = _events_wanted(req, old["events"])
    _check_room(events, [hook for hook in hooks.all() if hook != old])
    return _save(call, req, events)


@api.repos_ping_webhook
def ping_webhook(call: Call, req: api.ReposPingWebhookRequest) -> None:
    _ping(call, req["hook_id"])


@api.repos_get_webhook_delivery
@api.apps_get_webhook_delivery
def get_delivery(
    call: Call, req: api.ReposGetWebhookDeliveryRequest | api.AppsGetWebhookDeliveryRequest
) -> api.HookDelivery:
    delivery = _need_delivery(call, req["delivery_id"])
    call.saw(*delivery["push"]["items"])
    return call.default()


@api.repos_redeliver_webhook_delivery
@api.apps_redeliver_webhook_delivery
def redeliver(
    call: Call,
    req: api.ReposRedeliverWebhookDeliveryRequest | api.AppsRedeliverWebhookDeliveryRequest,
) -> Doc:
    delivery = _need_delivery(call, req["delivery_id"])
    push = Push.from_data(delivery["push"])
    payload = delivery["request"]["payload"]
    call.push(replace(push, body=payload, data={**push.data, "again": True}))
    return {}


def _events_wanted(req: _HookRequest, current: list[str]) -> list[str]:
    events = [*req.get("events", current), *req.get("add_events", ())]
    removed = req.get("remove_events", ())
    return [event for event in dict.fromkeys(events) if event not in removed]


def _check_room(events: list[str], other_hooks: list[Doc]) -> None:
    taken = []
    for hook in other_hooks:
        taken += hook["events"]
    for event in events:
        if taken.count(event) >= _MOST_HOOKS:
            message = f'The "{event}" event cannot have more than {_MOST_HOOKS} hooks'
            raise validation_failed("Hook", None, "custom", message)


def _save(call: Call, req: _HookRequest, events: list[str], ping: bool = False) -> api.Hook:
    """Store a hook with its secret masked, and keep the secret itself apart. A new hook is pinged."""
    config: Doc = {**(req.get("config") or {})}
    secret = config.get("secret")
    if secret:
        call.effects.secrets.append(secret)
        config["secret"] = "********"
    hook = call.default({**req, "events": events, "config": config})
    if config:
        content_type = hook["config"]["content_type"]
        hook_settings(call).put(hook["id"], {"secret": secret, "content_type": content_type})
    if ping:
        _ping(call, hook["id"])
    return hook


def _ping(call: Call, hook_id: int) -> None:
    repo = Repo(call)
    hooks = repo.rows("hooks")
    hook = hooks.need(hook_id)
    payload = {"zen": "Take your time.", "hook_id": hook["id"], "hook": hooks.show(hook)}
    pushes.send(repo, hook, "ping", payload)


def _need_delivery(call: Call, delivery_id: int) -> Doc:
    return Rows(call, "deliveries", {}).need(delivery_id)
