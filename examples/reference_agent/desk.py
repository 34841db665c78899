"""The agent's front door: Slack's events, and an inbox of what waits for approval. It answers at once."""

import json
import os
from hmac import compare_digest
from http.server import BaseHTTPRequestHandler, HTTPServer
from multiprocessing.synchronize import Event
from typing import Any

import jobs
from slack_sdk.signature import SignatureVerifier

from minutehand.agent import store

type Answer = tuple[int, Any]


def hear(push: dict[str, Any]) -> Answer:
    if "event" in push and "bot_id" not in push["event"]:
        jobs.add("look", push["event_id"])
    return 200, {"challenge": push.get("challenge")}


def waiting() -> list[dict[str, Any]]:
    proposal = store.get("proposal")
    return [proposal] if proposal and proposal["waiting"] else []


def decide(decision: dict[str, str]) -> Answer:
    for proposal in waiting():
        if proposal["id"] == decision["id"] and proposal["approver"] == decision["by"]:
            jobs.add("settle", decision["id"], proposal=decision["id"], outcome=decision["outcome"])
            return 200, {}
    return 409, {"error": "That does not wait on you."}


class Desk(BaseHTTPRequestHandler):
    def route(self) -> Answer:
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        verifier = SignatureVerifier(os.environ["SLACK_SIGNING_SECRET"])
        from_slack = verifier.is_valid_request(body, dict(self.headers))
        authorization = self.headers.get("Authorization", "")
        signed_in = compare_digest(authorization, f"Bearer {os.environ['DESK_TOKEN']}")
        match self.command, self.path:
            case "POST", "/slack/events" if from_slack:
                return hear(json.loads(body))
            case "GET", "/inbox" if signed_in:
                return 200, waiting()
            case "POST", "/inbox" if signed_in:
                return decide(json.loads(body))
        return 403, {}

    def answer(self) -> None:
        status, body = self.route()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps(body).encode())

    do_GET = do_POST = answer


def main(bell: Event) -> None:
    server = HTTPServer(("127.0.0.1", 8000), Desk)
    while True:
        server.handle_request()
        bell.set()
