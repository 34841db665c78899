"""Webhooks. An event names what changed and holds none of its words."""

from dataclasses import replace

from minutehand.fake import (
    Attempt,
    Call,
    Doc,
    Push,
    describe_unknown_events,
    on_attempt,
    on_inbound,
)
from minutehand.model.acts import AGENT
from minutehand.model.moments import stamp
from minutehand.overrides.notion import store
from minutehand.overrides.notion.store import uuid

_EVENTS = (
    "page.created",
    "page.properties_updated",
    "page.content_updated",
    "page.deleted",
    "page.undeleted",
    "comment.created",
    "comment.updated",
    "comment.deleted",
)


def announce(call: Call, name: str, entity: store.Page | store.Comment, data: Doc) -> None:
    """Send an event, if the agent listens for it and may see the entity."""
    if not _is_wanted(call, name) or store.is_hidden(call, entity):
        return
    event_id = uuid(call.new_id())
    is_agent = call.actor == AGENT
    author = {"id": store.user_id(call, call.actor), "type": "bot" if is_agent else "person"}
    body = {
        "id": event_id,
        "timestamp": stamp(call.now),
        "type": name,
        "workspace_name": store.WORKSPACE_NAME,
        "workspace_id": uuid("workspace"),
        "subscription_id": uuid("subscription"),
        "integration_id": uuid("integration"),
        "authors": [author],
        "entity": {"id": entity["id"], "type": entity["object"]},
        "data": {"parent": _show_parent(entity["parent"]), **data},
    }
    call.push(Push(name=name, id=event_id, body=body, news=not is_agent))


@on_inbound
def send_verification(call: Call, inbound: Doc) -> str | None:
    call.push(Push(name="verification", id=call.new_id()))
    return describe_unknown_events(call, inbound, _EVENTS)


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt:
    """Number and sign an attempt. The verification is unsigned, and carries the others' key."""
    push = attempt.push
    if push.name == "verification":
        with_token = replace(push, body={"verification_token": attempt.secret})
        return replace(Attempt.of(with_token), push=push)
    numbered = replace(push, body={**push.body, "attempt_number": push.attempt})
    return call.sign(Attempt.of(numbered), attempt.secret)


def _is_wanted(call: Call, name: str) -> bool:
    if not call.inbound:
        return False
    wanted = call.inbound["events"] or _EVENTS
    return name in map(str.lower, wanted)


def _show_parent(parent: Doc) -> Doc:
    """A parent as events name it, which is not as the API does."""
    if parent["type"] == "workspace":
        return {"id": uuid("workspace"), "type": "space"}
    if parent["type"] == "data_source_id":
        source_id = parent["data_source_id"]
        return {"id": parent["database_id"], "type": "database", "data_source_id": source_id}
    return {"id": parent[parent["type"]], "type": parent["type"].removesuffix("_id")}
