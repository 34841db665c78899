"""Webhooks: an app's, which expire; an administrator's, which are signed; and the agent file's `inbound`."""

from copy import copy
from dataclasses import replace
from typing import Any

from minutehand.fake import Attempt, Call, Doc, Push, Refusal, on_attempt, on_call
from minutehand.fake.query import Malformed, matcher
from minutehand.generated import jira as api
from minutehand.overrides.jira import store, views
from minutehand.overrides.jira.jql import Jql
from minutehand.overrides.jira.jql_fields import fields_of


def announce(
    call: Call,
    event: str,
    issue: Doc,
    comment: Doc | None = None,
    flow: str = "Primary",
    **more: Any,
) -> None:
    if call.inbound:
        listening = [call.inbound | {"url": None}]
    else:
        listening = []
    changed = {item.get("fieldId") for item in more.get("changelog", {}).get("items", ())}
    for hook in [*listening, *call["admin_webhooks"], *_live(call)]:
        if hook["events"] is not None and event not in hook["events"]:
            continue
        if changed and not changed.intersection(hook.get("fieldIdsFilter") or changed):
            continue
        if hook.get("jqlFilter") and not _filter(call, hook["jqlFilter"])(issue):
            continue
        if hook.get("excludeBody"):
            body = None
            seen = ()
        else:
            body, seen = _body(call, event, issue, comment, more)
        if body and "expirationDate" in hook:
            body["matchedWebhookIds"] = [hook["id"]]
        data = {"hook": hook.get("id"), "flow": flow}
        call.push(
            Push(name=event, id=call.new_id(), body=body, items=seen, url=hook["url"], data=data)
        )


def _body(
    call: Call, event: str, issue: Doc, comment: Doc | None, more: Doc
) -> tuple[Doc, tuple[str, ...]]:
    """Always in the forms of v2. Also gives the items that it shows."""
    call = copy(call)
    call.request = replace(call.request, path="/")
    call.seen = {}
    body = {"timestamp": int(store.now(call) * 1000), "webhookEvent": event}
    if comment:
        fields = ("summary", "issuetype", "project", "assignee", "priority", "status")
        body["comment"] = views.show_comment(call, issue, comment)
    else:
        fields = views.chosen(call, None, "*navigable")
        body["user"] = store.show_user(call, store.me(call))
    return body | {"issue": views.show_issue(call, issue, fields)} | more, tuple(call.seen)


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt:
    push = attempt.push
    headers = {
        "X-Atlassian-Webhook-Identifier": push.id,
        "X-Atlassian-Webhook-Flow": push.data["flow"],
    }
    if push.attempt > 1:
        headers["X-Atlassian-Webhook-Retry"] = str(push.attempt - 1)
    if push.url:
        secret = (call["admin_webhooks"].get(push.data["hook"]) or {}).get("secret")
    else:
        secret = attempt.secret
    attempt = attempt.with_headers(headers)
    if not secret:
        return attempt
    call.effects.secrets.append(secret)
    return call.sign(attempt, secret)


@on_call
def only_apps(call: Call, operation: str | None) -> None:
    is_basic = call.request.headers.get("authorization", "").lower().startswith("basic ")
    if operation and is_basic and call.operation.path.startswith("/rest/api/3/webhook"):
        raise Refusal("only_apps")


@api.register_dynamic_webhooks
def register(call: Call, req: Any) -> Doc:
    results: list[Doc] = []
    for details in req["webhooks"]:
        try:
            _filter(call, details["jqlFilter"])
        except Malformed as fault:
            results.append({"errors": [fault.detail]})
            continue
        key = call.count("webhook")
        call["webhooks"].put(
            key, details | {"id": key, "url": req["url"], "expirationDate": _renew(call, key)}
        )
        results.append({"createdWebhookId": key})
    return {"webhookRegistrationResult": results}


@api.get_dynamic_webhooks_for_app
def registered(call: Call, req: object) -> Doc:
    hooks = [
        hook | {"expirationDate": store.stamp(call, hook["expirationDate"])} for hook in _live(call)
    ]
    return store.page_of(call, hooks)


@api.refresh_webhooks
def refresh(call: Call, req: api.RefreshWebhooksRequest) -> Doc:
    """Ids that it does not know are passed over."""
    for key in filter(call["webhooks"].__contains__, req["webhookIds"]):
        call["webhooks"].update(key, expirationDate=_renew(call, key))
    return {
        "expirationDate": store.stamp(
            call, (call.now + call.manifest.leases["webhook"].lasts.nominal).timestamp()
        )
    }


@api.delete_webhook_by_id
def unregister(call: Call, req: api.DeleteWebhookByIdRequest) -> None:
    for key in req["webhookIds"]:
        call["webhooks"].delete(key)


@api.create_admin_webhook
def create(call: Call, req: Any) -> Doc:
    jql = req.get("filters", {}).get("issue-related-events-section", "")
    key = call.count("webhook")
    _filter(call, jql)
    call.effects.secrets += filter(None, [req.get("secret")])
    return _shown(
        call, call["admin_webhooks"].put(key, {"events": []} | req | {"id": key, "jqlFilter": jql})
    )


@api.get_admin_webhooks
def every(call: Call, req: object) -> list[Doc]:
    return [_shown(call, hook) for hook in call["admin_webhooks"]]


@api.delete_admin_webhook
def delete(call: Call, req: api.DeleteAdminWebhookRequest) -> None:
    call["admin_webhooks"].delete(call["admin_webhooks"].need(req["id"], "gone")["id"])


def _shown(call: Call, hook: Doc) -> Doc:
    shown = {
        name: hook[name]
        for name in ("name", "url", "events", "filters", "excludeBody")
        if name in hook
    }
    address = call.url(f"/rest/webhooks/1.0/webhook/{hook['id']}")
    return shown | {"self": address, "enabled": True, "isSigned": bool(hook.get("secret"))}


def _filter(call: Call, jql: str) -> Any:
    return matcher(Jql(call, jql).where, fields_of(call))


def _live(call: Call) -> list[Doc]:
    return [hook for hook in call["webhooks"] if not call.expired("webhook", str(hook["id"]))]


def _renew(call: Call, key: int) -> float:
    return call.lease("webhook", str(key)).timestamp()
