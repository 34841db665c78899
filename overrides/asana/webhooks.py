"""The operations on webhooks. What is sent to them is in `pushes`."""

import re
from typing import TypedDict

from minutehand.fake import Call, Doc, NotModelled, Refusal
from minutehand.generated import asana as api
from minutehand.model.pushes import is_local
from minutehand.overrides.asana import pushes, store
from minutehand.overrides.asana.arguments import read_data
from minutehand.overrides.asana.store import webhooks
from minutehand.overrides.asana.views import Listing, show_page, show_whole

NewWebhook = TypedDict("NewWebhook", {"data": Doc, "X-Hook-Secret": str})

_URL = re.compile(r"https?://[\w.-]+(:\d{1,5})?(/\S*)?")


@api.create_webhook
def create_webhook(call: Call, req: api.CreateWebhookRequest) -> NewWebhook:
    data = read_data(call, "resource", "target", "filters")
    _check_resource(call, data["resource"])
    _check_target(data["target"])
    if webhooks(call).find(resource=data["resource"], target=data["target"]):
        message = "There is already a webhook with this resource and target."
        raise Refusal("forbidden", message, why="harmless")
    secret = pushes.shake_hands(call, data["target"])
    values = {
        "filters": [],
        "active": True,
        "created_at": store.now(call),
        "_secret": secret,
        "last_success_at": None,
        "last_failure_at": None,
        "last_failure_content": None,
        **data,
    }
    hook = store.add(call, "webhook", values)
    pushes.send_heartbeat(call, {"hook": hook["gid"]})
    return {"data": show_whole(call, hook), "X-Hook-Secret": secret}


@api.get_webhook
def get_webhook(call: Call, req: api.GetWebhookRequest) -> api.GetWebhookResponse:
    hook = store.need(call, "webhook", req["webhook_gid"])
    return {"data": show_whole(call, hook)}


@api.get_webhooks
def list_webhooks(call: Call, req: api.GetWebhooksRequest) -> Listing:
    store.need(call, "workspace", req["workspace"], "workspace")
    resource = req.get("resource")
    hooks = [hook for hook in webhooks(call) if resource in (None, hook["resource"])]
    return show_page(call, hooks)


@api.update_webhook
def update_webhook(call: Call, req: api.UpdateWebhookRequest) -> api.UpdateWebhookResponse:
    hook = store.need(call, "webhook", req["webhook_gid"])
    data = read_data(call, "filters")
    updated = webhooks(call).update(hook["gid"], **data)
    return {"data": show_whole(call, updated)}


@api.delete_webhook
def delete_webhook(call: Call, req: api.DeleteWebhookRequest) -> api.DeleteWebhookResponse:
    hook = store.need(call, "webhook", req["webhook_gid"])
    webhooks(call).delete(hook["gid"])
    return {"data": {}}


def _check_resource(call: Call, gid: str) -> None:
    resource = store.find(call, gid)
    if not resource:
        raise Refusal("not_found", f"resource: Not a recognized ID: {gid}", status=400)
    kind = resource["resource_type"]
    if kind not in ("task", "project"):
        raise NotModelled(f"A webhook on a {kind} is not modelled.")


def _check_target(target: str) -> None:
    message = "Invalid hostname for the webhook's target."
    if not _URL.fullmatch(target):
        raise Refusal("forbidden", message, why="schema")
    if is_local(target):
        raise Refusal("forbidden", message, why="rule")
