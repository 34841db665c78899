"""How Slack sends things to an app: signed requests, or envelopes on a Socket Mode connection."""

import json
import re
from dataclasses import replace
from urllib.parse import urlencode
from uuid import UUID

from minutehand.fake import (
    Attempt,
    Call,
    Doc,
    Push,
    Refusal,
    Result,
    describe_unknown_events,
    on_attempt,
    on_inbound,
    on_ping,
    on_result,
)
from minutehand.generated import slack as api
from minutehand.overrides.slack import app, interactions
from minutehand.overrides.slack.store import APP, VERIFICATION

_REASONS = {"timeout": "http_timeout", "refused": "http_error", "unreachable": "connection_failed"}
_EVENTS = {
    "message",
    "message.im",
    "message.mpim",
    "message.channels",
    "message.groups",
    "app_mention",
}
_EVENTS |= {
    "reaction_added",
    "reaction_removed",
    "member_joined_channel",
    "member_left_channel",
    "app_home_opened",
}
_PING = re.compile(rb"^([^:]+):\d+\.?\d*$")


@api.apps_connections_open
def open_socket(call: Call, req: api.AppsConnectionsOpenRequest) -> Doc:
    if (call.credential or "").startswith(("xoxb-", "xoxp-")):
        raise Refusal("not_allowed_token_type", why="auth")
    call.listen_on_socket()
    return {"url": f"wss://wss-primary.slack.com/link/?app_id={APP}"}


@on_ping
def never_stale(ping: bytes) -> bytes:
    """The Python clients time a connection by the moment in its last pong, which a jump of the clock leaves behind."""
    return _PING.sub(rb"\1:9999999999.0", ping)


@on_inbound
def check_url(call: Call, inbound: Doc) -> str | None:
    if inbound["delivery"] == "request_url":
        body = {
            "token": VERIFICATION,
            "challenge": call.new_id(length=52),
            "type": "url_verification",
        }
        call.push(Push(name="url_verification", id=call.new_id("Ev0", 9), body=body))
    return describe_unknown_events(call, inbound, _EVENTS)


@on_attempt
def dress(call: Call, attempt: Attempt) -> Attempt | None:
    push = attempt.push
    kind = attempt.push.data.get("envelope", "events_api")
    if push.method == "GET":
        return attempt
    if f"{push.name} {push.previous}" in call["unhandled_events"]:
        return None
    key = push.data.get("interaction")
    if key:
        call["interactions"].update(key, sent=call.now.timestamp())
    if attempt.socket:
        envelope = {
            "envelope_id": str(UUID(bytes=call.chance(call.count("envelopes")).randbytes(16))),
            "type": kind,
        }
        envelope |= {
            "payload": push.body,
            "accepts_response_payload": push.name in ("command", "view_submission"),
        }
        if kind == "events_api":
            envelope |= {
                "retry_attempt": push.attempt - 1,
                "retry_reason": "timeout" if push.previous else "",
            }
        return replace(attempt, body=json.dumps(envelope).encode())
    if kind != "events_api":
        form = urlencode({"payload": attempt.body} if kind == "interactive" else push.body).encode()
        attempt = replace(attempt, body=form).with_headers(
            {"Content-Type": "application/x-www-form-urlencoded"}
        )
    attempt = attempt.with_headers({"User-Agent": "Slackbot 1.0 (+https://api.slack.com/robots)"})
    attempt = call.sign(attempt)
    if not push.previous:
        return attempt
    headers = {
        "X-Slack-Retry-Num": str(push.attempt - 1),
        "X-Slack-Retry-Reason": _REASONS[push.previous],
    }
    return attempt.with_headers(headers)


@on_result
def hear(call: Call, result: Result) -> str | None:
    push = result.push
    inbound = call.inbound or {}
    if "interaction" in push.data:
        if not result.delivered:
            return None
        return interactions.answered(call, result)
    if push.name == "url_verification":
        if result.delivered and push.body["challenge"].encode() not in result.body:
            return "The agent did not echo the `challenge` of the URL check. The real Slack would send it no events."
    elif push.method == "POST" and inbound.get("events") is None:
        # With no listener, Bolt for Python answers 404, and on a socket nothing. The real app may not subscribe to
        # such an event at all, so its like is still sent, and no longer retried.
        unheard = (
            result.final
            and result.outcome == "timeout"
            and inbound.get("delivery") == "socket_mode"
        )
        if unheard or b"unhandled request" in result.body:
            call["unhandled_events"].put(f"{push.name} {result.outcome}", {})
        if unheard:
            return f"`{push.name}` was never acknowledged. If the app does not subscribe to it, list `inbound.events`."
    is_event = isinstance(push.body, dict) and "event" in push.body
    if is_event and result.final and not result.delivered:
        return app.count_failure(call, result)
    return None
