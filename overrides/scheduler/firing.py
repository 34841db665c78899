"""A schedule falls due, and sends to its queue."""

import json
from collections.abc import Mapping
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from typing import Any
from zoneinfo import ZoneInfo

from minutehand.fake import Call, Doc, NotModelled, Refusal, load_json, on_timer
from minutehand.fake.documents import extended
from minutehand.model.acts import Refused
from minutehand.overrides.scheduler.expressions import next_due, rate_period
from minutehand.overrides.scheduler.store import ScheduleDetails, StoredSchedule
from minutehand.overrides.sqs.limits import NewMessage
from minutehand.overrides.sqs.sending import send
from minutehand.overrides.sqs.store import ACCOUNT, StoredQueue, need_queue, queue_with_arn

GRACE = timedelta(minutes=5)
"""How far in the past a start may lie, and still count as now."""
_UNIVERSAL_TARGET = ":scheduler:::aws-sdk:sqs:sendMessage"
"""The end of the ARN of a target whose `Input` is a whole SendMessage request."""
_INPUT_TYPES = {
    "QueueUrl": str,
    "MessageBody": str,
    "DelaySeconds": int,
    "MessageGroupId": str,
    "MessageDeduplicationId": str,
}


def check_target(target: Mapping[str, Any]) -> None:
    arn = target["Arn"]
    if arn.endswith(_UNIVERSAL_TARGET):
        _check_universal_input(target.get("Input", ""))
    elif arn.split(":")[2:3] != ["sqs"]:
        raise NotModelled(f"A schedule can send only to an SQS queue, and not to {arn[:200]}.")


def fires_once(details: ScheduleDetails) -> bool:
    return details["ScheduleExpression"].startswith("at")


def due_time(details: ScheduleDetails, after: datetime | None = None) -> datetime | None:
    """Return when a schedule first falls due, or next does `after` a firing. None if never."""
    expression = details["ScheduleExpression"]
    zone = ZoneInfo(details["ScheduleExpressionTimezone"])
    modified = datetime.fromtimestamp(details["LastModificationDate"], UTC)
    if fires_once(details):
        return next_due(expression, zone, modified, after)

    start = modified
    if "StartDate" in details:
        start = datetime.fromtimestamp(details["StartDate"], UTC)
    if start < modified:
        period = rate_period(expression)
        start = _catch_up(start, period, modified) if period else modified
    due = next_due(expression, zone, start, after)
    if due and "EndDate" in details and due.timestamp() > details["EndDate"]:
        return None
    return due


def book(call: Call, schedule: StoredSchedule, due: datetime) -> None:
    """Book a firing somewhere inside its minute, or its window.

    The booking holds all that the firing needs.
    """
    window_minutes = schedule["shown"]["FlexibleTimeWindow"].get("MaximumWindowInMinutes", 0)
    draws = call.chance(schedule["key"], int(due.timestamp()) // 60)
    if window_minutes:
        delay = draws.randrange(window_minutes * 60)
    elif due > call.now:
        delay = draws.randrange(60 - due.second)
    else:
        delay = 0
    fires_at = max(call.now, due + timedelta(seconds=delay))
    call.book(schedule["key"], fires_at, "fire", schedule=schedule, due=due.isoformat())


@on_timer("fire")
def fire(call: Call, booking: Doc) -> None:
    """Book the next firing, and send this one's message to the target or its dead-letter queue."""
    schedule: StoredSchedule = booking["schedule"]
    due = datetime.fromisoformat(booking["due"])
    # A firing that comes a second time books nothing.
    last = call["fired"].get(schedule["key"])
    if not last or booking["due"] > last["due"]:
        call["fired"].put(schedule["key"], {"due": booking["due"]})
        following = due_time(schedule["shown"], due)
        if following:
            book(call, schedule, following)

    payload = _payload(call, schedule, due)
    occasion = f"{schedule['key']} {due}"
    try:
        _send_to_target(call, schedule, payload, occasion)
    except Refusal as refusal:
        call.emit(Refused(by=call.actor, code=refusal.code, why="schema", detail=refusal.detail))
        dead_letters = schedule["shown"]["Target"].get("DeadLetterConfig", {})
        with suppress(Refusal):
            queue = _need_queue_with_arn(call, dead_letters.get("Arn", ""))
            send(call, queue, {"MessageBody": payload}, occasion)


def _check_universal_input(text: str) -> None:
    try:
        request = dict(load_json(text.encode()))
    except (ValueError, TypeError):
        request = {}
    if "QueueUrl" not in request or "MessageBody" not in request:
        raise Refusal(
            "invalid", "Invalid RequestJson provided. It needs the fields QueueUrl and MessageBody."
        )
    for name, value in request.items():
        if type(value) is not _INPUT_TYPES.get(name):
            raise NotModelled(
                f"`{name}` is not modelled in this form in a universal target's Input."
            )


def _catch_up(start: datetime, period: timedelta, now: datetime) -> datetime:
    """Move a past start on by whole periods: to the last before now if that is within the grace."""
    periods_passed = (now - start) // period
    latest = start + periods_passed * period
    if now - latest > GRACE:
        return latest + period
    return latest


def _send_to_target(call: Call, schedule: StoredSchedule, payload: str, occasion: str) -> None:
    target = schedule["shown"]["Target"]
    message: NewMessage
    if target["Arn"].endswith(_UNIVERSAL_TARGET):
        request = json.loads(payload)
        queue = need_queue(call, request["QueueUrl"], schedule["region"])
        message = request
    else:
        queue = _need_queue_with_arn(call, target["Arn"])
        message = extended(target.get("SqsParameters", {}), {"MessageBody": payload})
    send(call, queue, message, occasion)


def _need_queue_with_arn(call: Call, arn: str) -> StoredQueue:
    queue = queue_with_arn(call, arn)
    if not queue:
        raise Refusal("QueueDoesNotExist", f"There is no queue {arn}.")
    return queue


def _payload(call: Call, schedule: StoredSchedule, due: datetime) -> str:
    """Return the target's `Input` with its placeholders filled in, or else the default event."""
    details = schedule["shown"]
    scheduled_time = f"{due:%Y-%m-%dT%H:%M:%SZ}"
    execution_id = call.new_id("", 16, "0123456789abcdef")
    default_event = {
        "version": "0",
        "id": execution_id,
        "detail-type": "Scheduled Event",
        "source": "aws.scheduler",
        "account": ACCOUNT,
        "time": scheduled_time,
        "region": schedule["region"],
        "resources": [details["Arn"]],
        "detail": "{}",
    }
    placeholders = {
        "<aws.scheduler.schedule-arn>": details["Arn"],
        "<aws.scheduler.scheduled-time>": scheduled_time,
        "<aws.scheduler.execution-id>": execution_id,
        "<aws.scheduler.attempt-number>": "1",
    }
    text = details["Target"].get("Input") or json.dumps(default_event)
    for placeholder, value in placeholders.items():
        text = text.replace(placeholder, value)
    return text
