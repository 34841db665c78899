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
from minutehand.overrides.notion.store import is_hidden, user_id, uuid

_EVENTS = [
    f"page.{name}"
    for name in ("created", "properties_updated", "content_updated", "deleted", "undeleted")
]
_EVENTS += [f"comment.{name}" for name in ("created", "updated", "deleted")]


def announce(call: Call, name: str, row: Doc, **data: object) -> None:
    if (
        not call.inbound
        or name not in map(str.lower, call.inbound["events"] or _EVENTS)
        or is_hidden(call, row)
    ):
        return
    key = uuid(call.new_id())
    parent = row["parent"]
    is_agent = call.actor == AGENT
    if "database_id" in parent:
        kind = "database"
    else:
        kind = parent["type"].removesuffix("_id")
    holder = {
        "id": parent.get(f"{kind}_id", uuid("workspace")),
        "type": kind.replace("workspace", "space"),
    }
    holder |= {"data_source_id": parent["data_source_id"]} if "data_source_id" in parent else {}
    body = {"id": key, "timestamp": stamp(call.now), "type": name, "workspace_name": "Company"}
    body |= {f"{one}_id": uuid(one) for one in ("workspace", "subscription", "integration")}
    body |= {
        "authors": [{"id": user_id(call, call.actor), "type": "bot" if is_agent else "person"}]
    }
    body |= {"entity": {"id": row["id"], "type": row["object"]}, "data": {"parent": holder, **data}}
    call.push(Push(name=name, id=key, body=body, news=not is_agent))


@on_inbound
def verify(call: Call, inbound: Doc) -> str | None:
    call.push(Push(name="verification", id=call.new_id()))
    return describe_unknown_events(call, inbound, _EVENTS)


@on_attempt
def sign(call: Call, attempt: Attempt) -> Attempt:
    """The first post is unsigned, and carries the key of all the others."""
    push = attempt.push
    secret = attempt.secret
    if push.name == "verification":
        return replace(Attempt.of(replace(push, body={"verification_token": secret})), push=push)
    attempt = Attempt.of(replace(push, body=push.body | {"attempt_number": push.attempt}))
    return call.sign(attempt, secret)
