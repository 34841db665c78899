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
from minutehand.overrides.slack import push_events, responses, store
from minutehand.overrides.slack.store import APP, VERIFICATION

_RETRY_REASONS = {
    "timeout": "http_timeout",
    "refused": "http_error",
    "unreachable": "connection_failed",
}
_PING = re.compile(rb"^([^:]+):\d+\.?\d*$")


class SocketResponse(api.AppsConnectionsOpenResponse):
    url: str


@api.apps_connections_open
def open_socket(call: Call, req: api.AppsConnectionsOpenRequest) -> SocketResponse:
    token = call.credential or ""
    if token.startswith(("xoxb-", "xoxp-")):
        raise Refusal("not_allowed_token_type", why="auth")
    call.listen_on_socket()
    return {"url": f"wss://wss-primary.slack.com/link/?app_id={APP}"}


@on_ping
def answer_ping(ping: bytes) -> bytes:
    """Answer with a moment far ahead.

    The Python clients time a connection by the moment in its last pong, which a jump of the clock leaves behind.
    """
    return _PING.sub(rb"\1:9999999999.0", ping)


@on_inbound
def verify_url(call: Call, inbound: Doc) -> str | None:
    """Send the challenge with which Slack checks an app's request URL."""
    if inbound["delivery"] == "request_url":
        body = {
            "token": VERIFICATION,
            "challenge": call.new_id(length=52),
            "type": "url_verification",
        }
        call.push(Push(name="url_verification", id=call.new_id("Ev0", 9), body=body))
    return describe_unknown_events(call, inbound, push_events.SUBSCRIPTIONS)


@on_attempt
def prepare_attempt(call: Call, attempt: Attempt) -> Attempt | None:
    """Put a push into the form in which it travels, or call off the retry of an event that the app does not handle."""
    push = attempt.push
    if push.method == "GET":
        return attempt
    if f"{push.name} {push.previous}" in call["unhandled_events"]:
        return None
    interaction = push.data.get("interaction")
    if interaction:
        store.interactions(call).update(interaction, sent=call.now.timestamp())
    kind = push.data.get("envelope", "events_api")
    if attempt.socket:
        return _as_envelope(call, attempt, kind)
    return _as_request(call, attempt, kind)


@on_result
def read_result(call: Call, result: Result) -> str | None:
    """Act on how an attempt ended, and return a note if the agent's author should know."""
    push = result.push
    if "interaction" in push.data:
        if result.delivered:
            return responses.apply_acknowledgement(call, result)
        return None
    if push.name == "url_verification":
        return _check_challenge(result)
    note = _learn_unhandled(call, result)
    if note:
        return note
    is_event = isinstance(push.body, dict) and "event" in push.body
    if is_event and result.final and not result.delivered:
        return push_events.count_failure(call, result)
    return None


def _as_envelope(call: Call, attempt: Attempt, kind: str) -> Attempt:
    push = attempt.push
    chance = call.chance(call.count("envelopes"))
    envelope = {
        "envelope_id": str(UUID(bytes=chance.randbytes(16))),
        "type": kind,
        "payload": push.body,
        "accepts_response_payload": push.name in ("command", "view_submission"),
    }
    if kind == "events_api":
        envelope["retry_attempt"] = push.attempt - 1
        envelope["retry_reason"] = "timeout" if push.previous else ""
    return replace(attempt, body=json.dumps(envelope).encode())


def _as_request(call: Call, attempt: Attempt, kind: str) -> Attempt:
    """Sign a request. Events go as JSON, and all else as a form."""
    push = attempt.push
    if kind != "events_api":
        form = {"payload": attempt.body} if kind == "interactive" else push.body
        attempt = replace(attempt, body=urlencode(form).encode())
        attempt = attempt.with_headers({"Content-Type": "application/x-www-form-urlencoded"})
    attempt = attempt.with_headers({"User-Agent": "Slackbot 1.0 (+https://api.slack.com/robots)"})
    attempt = call.sign(attempt)
    if not push.previous:
        return attempt
    retry_headers = {
        "X-Slack-Retry-Num": str(push.attempt - 1),
        "X-Slack-Retry-Reason": _RETRY_REASONS[push.previous],
    }
    return attempt.with_headers(retry_headers)


def _check_challenge(result: Result) -> str | None:
    if result.delivered and result.push.body["challenge"].encode() not in result.body:
        return (
            "The agent did not echo the `challenge` of the URL check. "
            "The real Slack would send it no events."
        )
    return None


def _learn_unhandled(call: Call, result: Result) -> str | None:
    """Remember a kind of event that the app has no listener for, if it declares no subscriptions.

    With no listener, Bolt for Python answers 404, and on a socket nothing. The real app may not subscribe to
    such an event at all, so its like is still sent, but not retried.
    """
    push = result.push
    inbound = call.inbound or {}
    if push.method != "POST" or inbound.get("events") is not None:
        return None
    on_socket = inbound.get("delivery") == "socket_mode"
    unacknowledged = on_socket and result.final and result.outcome == "timeout"
    if unacknowledged or b"unhandled request" in result.body:
        call["unhandled_events"].put(f"{push.name} {result.outcome}", {})
    if unacknowledged:
        return (
            f"`{push.name}` was never acknowledged. "
            "If the app does not subscribe to it, list `inbound.events`."
        )
    return None
