"""Answers calls to hosts with no fake, as the agent file or `--capture-unknown` says."""

import json
from collections.abc import Awaitable
from dataclasses import replace
from hashlib import blake2b
from typing import assert_never
from urllib.parse import urlsplit

from minutehand.checks.bystanders import is_bystander
from minutehand.engine.routes.sources import open_recordings
from minutehand.engine.session import Session
from minutehand.engine.way_out import SAFE_METHODS
from minutehand.files.agent_file.outbound import LOCAL, CannedAnswer, Outbound
from minutehand.model.event_data import CallDetails
from minutehand.model.verdict import Gap
from minutehand.model.wire import Answer, Relay, Request, Response
from minutehand.record.masking import Mask
from minutehand.router.catalog import Catalog
from minutehand.world.calls import Calls

_PASS_THROUGH = Outbound(host="*", kind="pass_through")
_AT_FAULT = {"forward": "the emulator", "replay": "the recording"}


class OutboundRoute:
    """Takes the hosts under `outbound` and `reach`. A fake comes after a host named in full, and before a wildcard."""

    def __init__(self, session: Session, catalog: Catalog, calls: Calls) -> None:
        self._session = session
        self._context = session.context
        self._catalog = catalog
        self._calls = calls
        self._agent = self._context.setting.agent
        self._source = self._context.setting.agent_source
        self._recordings = open_recordings(self._context.setting, self._context.record)
        self._last_responses: dict[tuple[object, ...], bytes] = {}
        """A digest of the latest, both by the path and by the whole request."""

    def route(self, request: Request) -> Awaitable[Answer] | None:
        rule = self._agent.outbound_for(request)
        if not rule or rule.is_wild:
            if self._catalog.for_request(request.host, request.path):
                return None
            for place, reach in enumerate(self._agent.reach):
                if reach.covers(request):
                    return self._answer(request, _PASS_THROUGH, self._source.cite("reach", place))
        if rule:
            place = self._agent.outbound.index(rule)
            return self._answer(request, rule, self._source.cite("outbound", place))
        # The agent's `localhost` is not this machine's, so only `reach` leads there.
        if self._session.options.capture_unknown and request.host not in LOCAL:
            return self._answer(request, _PASS_THROUGH, "--capture-unknown")
        return None

    async def _answer(self, request: Request, rule: Outbound, held_to: str) -> Answer:
        def done(response: Response | None, error: str | None) -> None:
            self._enter(request, response, rule, held_to, error)

        match rule.kind:
            case "pass_through":
                return Relay(request, done)
            case "forward":
                return Relay(_to_emulator(request, rule.emulator or ""), done)
            case "acknowledge":
                response = _canned(rule.answer or CannedAnswer())
                done(response, None)
                return response
            case "replay":
                response, error = self._replay(request, rule)
                done(response, error)
                return response
            case _:
                assert_never(rule.kind)

    def _replay(self, request: Request, rule: Outbound) -> tuple[Response, str | None]:
        """The recorded response; or a 501, and what went wrong."""
        recording = self._recordings[self._agent.outbound.index(rule)]
        response = recording.answer(request)
        if response:
            return response, None
        difference = recording.difference(request).rstrip(".")
        error = f"`{rule.source}` holds no answer for it. {difference}"
        return _canned(CannedAnswer(status=501, body={"error": f"Minutehand: {error}"})), error

    def _enter(
        self,
        request: Request,
        response: Response | None,
        rule: Outbound,
        held_to: str,
        error: str | None,
    ) -> None:
        mask = Mask(rule.redact)
        request = mask(request)
        if response:
            response = mask(response)
        self._context.record.redactor.learn(mask.hidden)
        failed = error is not None and not error.startswith("the client went away")
        matters = not is_bystander(request.host)
        details: CallDetails = {"fidelity": rule.kind}
        if request.method not in SAFE_METHODS:
            details["write"] = True
        if error:
            details["error"] = error
        elif response and rule.kind != "acknowledge" and self._is_news(request, response):
            details["news"] = True
        if failed and matters:
            details["unanswered"] = True
        with self._session.acting():
            call = self._calls.enter(request, response, details)
            if failed and self._context.history.first_time("outbound", request.host, error):
                at_fault = _AT_FAULT.get(rule.kind, "that host or the network")
                message = (
                    f"{request.method} {request.host}{request.path[:200]} got no answer: {error}. "
                    f"The fault lies with {at_fault}, not with the agent."
                )
                gap = Gap.OUTBOUND_FAILED if matters else Gap.TELEMETRY_FAILED
                self._context.journal.note(gap, message, held_to, (call.seq,))

    def _is_news(self, request: Request, response: Response) -> bool:
        """Whether a response differs from the last to the same request.

        A request that is new is set against the last to its path, so that a sink's steady `ok` is no news.
        """
        by_path = (request.method, request.host, request.path)
        by_request = (*by_path, request.query, blake2b(request.body).digest())
        digest = blake2b(b"%d" % response.status + response.body).digest()
        last_digest = self._last_responses.get(by_request) or self._last_responses.get(by_path)
        self._last_responses[by_request] = digest
        self._last_responses[by_path] = digest
        return digest != last_digest


def _to_emulator(request: Request, emulator: str) -> Request:
    url = urlsplit(emulator)
    default_port = 443 if url.scheme == "https" else 80
    forwarding = {"x-forwarded-host": request.host, "x-forwarded-proto": request.scheme}
    return replace(
        request,
        scheme=url.scheme,
        host=url.hostname or "",
        port=url.port or default_port,
        path=url.path + request.path,
        headers={**request.headers, **forwarding},
    )


def _canned(answer: CannedAnswer) -> Response:
    if isinstance(answer.body, str):
        content_type = "text/plain; charset=utf-8"
        text = answer.body
    else:
        content_type = "application/json"
        text = json.dumps(answer.body)
    return Response(answer.status, {"content-type": content_type, **answer.headers}, text.encode())
