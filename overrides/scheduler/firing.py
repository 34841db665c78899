"""A schedule falls due, and sends to its queue."""

import json
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

from minutehand.fake import Call, Doc, NotModelled, Refusal, load_json, on_timer
from minutehand.model.acts import Refused
from minutehand.overrides.scheduler.expressions import next_due
from minutehand.overrides.sqs.store import ACCOUNT, arrive, queue_at, queue_called, send

__all__ = ["arrive"]  # for a queue that delays its messages

_UNIVERSAL = ":scheduler:::aws-sdk:sqs:sendMessage"
_FIELDS = {
    "QueueUrl": str,
    "MessageBody": str,
    "DelaySeconds": int,
    "MessageGroupId": str,
    "MessageDeduplicationId": str,
}


def check_target(target: Doc) -> None:
    if target["Arn"].endswith(_UNIVERSAL):
        try:
            given = dict(load_json(target.get("Input", "").encode()))
        except (ValueError, TypeError):
            given = {}
        if not {"QueueUrl", "MessageBody"} <= given.keys():
            raise Refusal(
                "invalid",
                "Invalid RequestJson provided. It needs the fields QueueUrl and MessageBody.",
            )
        for name in (name for name, value in given.items() if type(value) is not _FIELDS.get(name)):
            raise NotModelled(
                f"`{name}` is not modelled in this form in a universal target's Input."
            )
    elif target["Arn"].split(":")[2:3] != ["sqs"]:
        raise NotModelled(
            f"A schedule can send only to an SQS queue, and not to {target['Arn'][:200]}."
        )


def due_of(shown: Doc, after: datetime | None = None) -> datetime | None:
    expression = shown["ScheduleExpression"]
    zone = ZoneInfo(shown["ScheduleExpressionTimezone"])
    changed = datetime.fromtimestamp(shown["LastModificationDate"], UTC)
    if expression.startswith("at"):
        return next_due(expression, zone, changed, after)
    if "StartDate" in shown:
        start = datetime.fromtimestamp(shown["StartDate"], UTC)
    else:
        start = changed
    if expression.startswith("rate") and start < changed and not after:
        period = (next_due(expression, zone, start, start) or start) - start
        start += (changed - start) // period * period
        start += period * (changed - start > timedelta(minutes=5))
    due = next_due(
        expression, zone, start if expression.startswith("rate") else max(start, changed), after
    )
    if due and due.timestamp() <= shown.get("EndDate", due.timestamp()):
        return due
    return None


def book(call: Call, schedule: Doc, due: datetime) -> None:
    """It fires somewhere inside its minute, or its window. The booking holds all that a firing needs."""
    window = schedule["shown"]["FlexibleTimeWindow"].get("MaximumWindowInMinutes", 0) * 60
    at_once = due <= call.now and not window
    if at_once:
        wait = 0
    else:
        wait = call.chance(schedule["key"], int(due.timestamp()) // 60).randrange(
            window or 60 - due.second
        )
    call.book(
        schedule["key"],
        max(call.now, due + timedelta(seconds=wait)),
        "fire",
        schedule=schedule,
        due=due.isoformat(),
    )


@on_timer("fire")
def fire(call: Call, booking: Doc) -> None:
    schedule = booking["schedule"]
    due = datetime.fromisoformat(booking["due"])
    shown = schedule["shown"]
    target = schedule["shown"]["Target"]
    # A firing that comes a second time books nothing.
    if booking["due"] > (call["fired"].get(schedule["key"]) or {"due": ""})["due"]:
        call["fired"].put(schedule["key"], {"due": booking["due"]})
        following = due_of(shown, due)
        if following:
            book(call, schedule, following)
    text = _payload(call, schedule, due)
    occasion = f"{schedule['key']} {due}"
    try:
        if target["Arn"].endswith(_UNIVERSAL):
            given = json.loads(text)
            send(call, queue_at(call, given["QueueUrl"], schedule["region"]), given, occasion)
        else:
            send(
                call,
                _queue(call, target["Arn"]),
                target.get("SqsParameters", {}) | {"MessageBody": text},
                occasion,
            )
    except Refusal as refusal:
        call.emit(Refused(by=call.actor, code=refusal.code, why="schema", detail=refusal.detail))
        with suppress(Refusal):
            send(
                call,
                _queue(call, target.get("DeadLetterConfig", {}).get("Arn", "")),
                {"MessageBody": text},
                occasion,
            )


def _queue(call: Call, arn: str) -> Doc:
    queue = queue_called(call, arn)
    if not queue:
        raise Refusal("QueueDoesNotExist", f"There is no queue {arn}.")
    return queue


def _payload(call: Call, schedule: Doc, due: datetime) -> str:
    arn = schedule["shown"]["Arn"]
    when = f"{due:%Y-%m-%dT%H:%M:%SZ}"
    run = call.new_id("", 16, "0123456789abcdef")
    event = {
        "version": "0",
        "id": run,
        "detail-type": "Scheduled Event",
        "source": "aws.scheduler",
        "account": ACCOUNT,
    }
    event |= {"time": when, "region": schedule["region"], "resources": [arn], "detail": "{}"}
    text = schedule["shown"]["Target"].get("Input") or json.dumps(event)
    for name, value in {
        "schedule-arn": arn,
        "scheduled-time": when,
        "execution-id": run,
        "attempt-number": "1",
    }.items():
        text = text.replace(f"<aws.scheduler.{name}>", value)
    return text
