"""The watch on the mailbox. Changes reach the agent in the form of Pub/Sub's pushes."""

import json
from base64 import b64encode
from datetime import datetime
from typing import TypedDict

from minutehand.fake import Call, Collection, Push
from minutehand.fake.accounts import AGENT_EMAIL
from minutehand.model.acts import AGENT
from minutehand.model.moments import stamp

_MAILBOX = "me"


class StoredWatch(TypedDict):
    """Where changes are published, and which."""

    topic: str
    labels: list[str]
    """Only changes that involve one of these count. Empty means all."""
    exclude: bool
    """Only the changes that involve none of them count."""


def start_watch(call: Call, watch: StoredWatch, history_id: int) -> datetime:
    """Start or renew the watch, publish where the history stands, and return when it ends."""
    _watches(call).put(_MAILBOX, watch)
    _publish(call, watch, history_id)
    return call.lease("watch", _MAILBOX)


def stop_watch(call: Call) -> None:
    _watches(call).delete(_MAILBOX)


def notify(call: Call, history_id: int, labels: set[str]) -> None:
    """Publish a change that involves these labels, if a watch wants it."""
    watch = _watches(call).get(_MAILBOX)
    if watch and not call.expired("watch", _MAILBOX) and _wants(watch, labels):
        _publish(call, watch, history_id)


def _watches(call: Call) -> Collection[StoredWatch]:
    return call.collection("mail_watch", StoredWatch)


def _wants(watch: StoredWatch, labels: set[str]) -> bool:
    if not watch["labels"]:
        return True
    if watch["exclude"]:
        return labels.isdisjoint(watch["labels"])
    return not labels.isdisjoint(watch["labels"])


def _publish(call: Call, watch: StoredWatch, history_id: int) -> None:
    data = json.dumps({"emailAddress": AGENT_EMAIL, "historyId": history_id})
    message_id = str(call.count("pubsub"))
    body = {
        "message": {
            "data": b64encode(data.encode()).decode(),
            "messageId": message_id,
            "publishTime": stamp(call.now),
        },
        "subscription": watch["topic"].replace("/topics/", "/subscriptions/"),
    }
    call.push(Push(name="mailbox", id=message_id, body=body, news=call.actor != AGENT))
