"""Making, setting up and finding queues."""

import json
import re

from minutehand.fake import Call, Doc, Refusal, load_json, on_move, records
from minutehand.generated import sqs as api
from minutehand.model.acts import Unbooked
from minutehand.model.moves import AddRecord
from minutehand.overrides.sqs import store
from minutehand.overrides.sqs.messages import kept
from minutehand.overrides.sqs.store import ACCOUNT, messages_of, queue_at, queue_called, region_of

_NUMBERS = {
    # The default, the least and the most.
    "DelaySeconds": (0, 0, 900),
    "MaximumMessageSize": (store.MOST_BYTES, 1024, store.MOST_BYTES),
    "MessageRetentionPeriod": (345_600, 60, 1_209_600),
    "ReceiveMessageWaitTimeSeconds": (0, 0, 20),
    "VisibilityTimeout": (30, 0, 43_200),
}
_FIFO = {
    "FifoQueue": "true",
    "ContentBasedDeduplication": "false",
    "DeduplicationScope": "queue",
    "FifoThroughputLimit": "perQueue",
}
_OTHERS = ("RedrivePolicy", "RedriveAllowPolicy", "Policy", "SqsManagedSseEnabled")
_OTHERS += ("KmsMasterKeyId", "KmsDataKeyReusePeriodSeconds")


@api.create_queue
def create(call: Call, req: api.CreateQueueRequest) -> Doc:
    name = req["QueueName"]
    given = dict(req.get("Attributes", {}))
    fifo = given.pop("FifoQueue", "").lower() == "true"
    if len(name) > 80 or not re.fullmatch(r"[\w-]+" + r"\.fifo" * fifo, name, re.ASCII):
        ending = ", and must end with .fifo suffix" * fifo
        detail = f"Can only include alphanumeric characters, hyphens, or underscores. 1 to 80 in length{ending}"
        raise Refusal("invalid", detail, why="rule")
    key = f"{region_of(call)}/{name}"
    now = str(int(call.now.timestamp()))
    attributes = _checked(call, key, given)
    queue = call["queues"].get(key)
    if queue:
        for other in (
            one for one, value in attributes.items() if queue["attributes"].get(one) != value
        ):
            detail = f"A queue already exists with the same name and a different value for attribute {other}"
            raise Refusal("QueueNameExists", detail)
        return {"QueueUrl": _url(call, key)}
    if _holds(call, "deleted", key):
        raise Refusal("QueueDeletedRecently")
    usual = {one: str(limits[0]) for one, limits in _NUMBERS.items()} | (_FIFO if fifo else {})
    usual |= {
        "QueueArn": f"arn:aws:sqs:{region_of(call)}:{ACCOUNT}:{name}",
        "SqsManagedSseEnabled": "true",
    }
    usual |= {"CreatedTimestamp": now, "LastModifiedTimestamp": now}
    queue = {
        "key": key,
        "lot": call.count("lots"),
        "attributes": usual | attributes,
        "tags": req.get("tags", {}),
    }
    call["queues"].put(key, queue)
    return {"QueueUrl": _url(call, key)}


@api.get_queue_url
def get_url(call: Call, req: api.GetQueueUrlRequest) -> Doc:
    return {"QueueUrl": _url(call, queue_at(call, req["QueueName"])["key"])}


@api.list_queues
def list_queues(call: Call, req: api.ListQueuesRequest) -> Doc:
    start = f"{region_of(call)}/{req.get('QueueNamePrefix', '')}"
    keys = call.page(
        queue["key"] for queue in call["queues"] if queue["key"].startswith(start)
    ).items
    return {"QueueUrls": [_url(call, key) for key in keys] or None}


@api.list_dead_letter_source_queues
def list_sources(call: Call, req: api.ListDeadLetterSourceQueuesRequest) -> Doc:
    target = queue_at(call, req["QueueUrl"])
    policies = (
        (queue["key"], queue["attributes"].get("RedrivePolicy")) for queue in call["queues"]
    )
    keys = (
        key
        for key, text in policies
        if text and queue_called(call, json.loads(text)["deadLetterTargetArn"]) == target
    )
    return {"queueUrls": [_url(call, key) for key in call.page(keys).items]}


@api.get_queue_attributes
def get_attributes(call: Call, req: api.GetQueueAttributesRequest) -> Doc:
    queue = queue_at(call, req["QueueUrl"])
    now = call.now.timestamp()
    names = req.get("AttributeNames", ())
    hidden = [message["visible"] > now for message in kept(call, queue)]
    counts = {"": hidden.count(False), "NotVisible": hidden.count(True)}
    counts["Delayed"] = sum(one["until"] > now for one in messages_of(call, queue, "delayed"))
    known = queue["attributes"] | {
        f"ApproximateNumberOfMessages{kind}": str(n) for kind, n in counts.items()
    }
    return {
        "Attributes": {
            name: value for name, value in known.items() if value and {name, "All"} & {*names}
        }
        or None
    }


@api.set_queue_attributes
def set_attributes(call: Call, req: api.SetQueueAttributesRequest) -> None:
    queue = queue_at(call, req["QueueUrl"])
    changes = _checked(call, queue["key"], req["Attributes"])
    changes["LastModifiedTimestamp"] = str(int(call.now.timestamp()))
    call["queues"].update(queue["key"], attributes=queue["attributes"] | changes)


@api.purge_queue
def purge(call: Call, req: api.PurgeQueueRequest) -> None:
    queue = queue_at(call, req["QueueUrl"])
    if _holds(call, "purged", key := queue["key"]):
        detail = (
            f"Only one PurgeQueue operation on {key.partition('/')[2]} is allowed every 60 seconds."
        )
        raise Refusal("PurgeQueueInProgress", detail)
    call.lease("purged", key)
    _call_off_delayed(call, queue)
    call["queues"].update(key, lot=call.count("lots"))


@api.delete_queue
def delete(call: Call, req: api.DeleteQueueRequest) -> None:
    queue = queue_at(call, req["QueueUrl"])
    call.lease("deleted", queue["key"])
    _call_off_delayed(call, queue)
    call["queues"].delete(queue["key"])


@api.tag_queue
def tag(call: Call, req: api.TagQueueRequest) -> None:
    queue = queue_at(call, req["QueueUrl"])
    call["queues"].update(queue["key"], tags=queue["tags"] | req["Tags"])


@api.untag_queue
def untag(call: Call, req: api.UntagQueueRequest) -> None:
    queue = queue_at(call, req["QueueUrl"])
    call["queues"].update(
        queue["key"], tags={k: v for k, v in queue["tags"].items() if k not in req["TagKeys"]}
    )


@api.list_queue_tags
def list_tags(call: Call, req: api.ListQueueTagsRequest) -> Doc:
    return {"Tags": queue_at(call, req["QueueUrl"])["tags"] or None}


@on_move(AddRecord)
def add_record(call: Call, record: AddRecord) -> None:
    values = dict(record.values)
    store.place_in(call, values.pop("Region", None))
    if records.resource_of(call, record, "queues", "messages") == "messages":
        if "MessageBody" in values:
            body = {"MessageBody": _text(values["MessageBody"])}
        else:
            body = {}
        records.create(call, api.send_message, values | body)
        return
    attributes = values.get("Attributes")
    if isinstance(attributes, dict):
        values["Attributes"] = {name: _text(value) for name, value in attributes.items()}
    records.create(call, api.create_queue, values)


def _call_off_delayed(call: Call, queue: Doc) -> None:
    for name in messages_of(call, queue, "delayed").keys():  # noqa: SIM118
        call.cancel(name)
        call.emit(Unbooked(by=call.actor, item=name))


def _checked(call: Call, key: str, given: Doc) -> Doc:
    checked = dict(given)
    for name, value in given.items():
        if name in _NUMBERS:
            _, least, most = _NUMBERS[name]
            is_number = re.fullmatch("[0-9]{1,9}", value)
            if not is_number or not least <= int(value) <= most:
                why = "rule" if is_number else "schema"
                raise Refusal(
                    "InvalidAttributeValue", f"Invalid value for the parameter {name}.", why=why
                )
        elif name == "RedrivePolicy" and value:
            checked[name] = _redrive_policy(call, key, value)
        elif name in _FIFO and key.endswith(".fifo"):
            if value.lower() in ("true", "false"):
                checked[name] = value.lower()
            else:
                checked[name] = value
        elif name not in _OTHERS:
            raise Refusal("InvalidAttributeName", f"Unknown Attribute {name[:100]}.")
    return checked


def _redrive_policy(call: Call, key: str, text: str) -> str:
    try:
        policy = load_json(text.encode())
        arn, most = str(policy["deadLetterTargetArn"]), int(policy.get("maxReceiveCount", 10))
    except (ValueError, LookupError, TypeError):
        raise store.bad_value(
            "RedrivePolicy", text, "Redrive policy is not a valid JSON map", sure=False
        ) from None
    target = queue_called(call, arn)
    if not target:
        raise Refusal("invalid", f"Dead letter target {arn[:200]} does not exist.", why="lookup")
    if store.is_fifo(target) != key.endswith(".fifo"):
        raise store.bad_value(
            "RedrivePolicy", text, "Dead-letter queue must be same type of queue as the source"
        )
    policy = {
        "deadLetterTargetArn": arn,
        "maxReceiveCount": store.within("maxReceiveCount", most, 1, 1000),
    }
    return json.dumps(policy, separators=(",", ":"))


def _holds(call: Call, lease: str, key: str) -> bool:
    return call.leased(lease, key) and not call.expired(lease, key)


def _url(call: Call, key: str) -> str:
    region, _, name = key.partition("/")
    return call.url(f"/{ACCOUNT}/{name}", f"sqs.{region}.amazonaws.com")


def _text(value: object) -> str:
    if isinstance(value, str):
        return value
    return json.dumps(value)
