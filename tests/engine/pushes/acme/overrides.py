"""A provider that checks a webhook's address, and rings alarms with signed pushes."""

import hmac
from datetime import timedelta

from minutehand.fake import Push, Refusal, on_attempt, on_timer
from minutehand.model.acts import Booked

from . import generated as api


@api.hook
def hook(call, req):
    hello = Push(name="hello", id=call.new_id(), body=call.new_id().encode(), url=req["url"])
    result = call.handshake(hello)
    if result.body != result.push.body:
        raise Refusal("no_echo", result.outcome)
    return {}


@api.alarm
def alarm(call, req):
    due = call.now + timedelta(minutes=req["minutes"])
    call.emit(Booked(by=call.actor, item=req["id"], due=due))
    call.book(req["id"], due, "ring", **req)
    return {}


@on_timer("ring")
def ring(call, alarm):
    call.push(Push(name="ring", id=alarm["id"], body={"id": alarm["id"]}, url=alarm.get("url")))
    if alarm.get("recurs"):
        call.book(alarm["id"], call.now + timedelta(minutes=alarm["minutes"]), "ring", **alarm)


@on_attempt
def sign(call, attempt):
    signed = b"%d" % call.now.timestamp() + attempt.body
    signature = hmac.new(attempt.secret.encode(), signed, "sha256").hexdigest()
    return attempt.with_headers({"X-Signature": signature})
