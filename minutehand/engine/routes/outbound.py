"""Answers calls to hosts with no fake, as the agent file or `--capture-unknown` says."""

import json
from collections.abc import Awaitable
from dataclasses import replace
from hashlib import blake2b
from typing import Any
from urllib.parse import urlsplit

from minutehand.checks.bystanders import is_bystander
from minutehand.engine.routes.recordings import recordings
from minutehand.engine.session import Stage
from minutehand.engine.way_out import SAFE_METHODS
from minutehand.files.agent_file.outbound import LOCAL, CannedAnswer, Outbound
from minutehand.model.verdict import Gap
from minutehand.model.wire import Answer, Relay, Request, Response
from minutehand.record.masking import Mask

_PASS = Outbound(host="*", kind="pass_through")


class OutboundRoute:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._world = stage.world
        self._agent = stage.world.setting.agent
        self._source = stage.world.setting.agent_source
        self._recordings = recordings(stage.world)
        self._last: dict[tuple[object, ...], bytes] = {}
        stage.gateway.routes.append(self._route)

    def _route(self, request: Request) -> Awaitable[Answer] | None:
        """A fake comes after a host that is named in full, and before a wildcard."""
        rule = self._agent.outbound_for(request)
        if (not rule or rule.is_wild) and self._world.catalog.for_request(
            request.host, request.path
        ):
            return None
        for place, reach in enumerate(self._agent.reach):
            if reach.covers(request) and (not rule or rule.is_wild):
                return self._answer(request, _PASS, self._source.cite("reach", place))
        if rule:
            return self._answer(
                request, rule, self._source.cite("outbound", self._agent.outbound.index(rule))
            )
        # The agent's `localhost` is not this machine's, so only `reach` leads there.
        captured = self._stage.options.capture_unknown and request.host not in LOCAL
        if not captured:
            return None
        return self._answer(request, _PASS, None)

    async def _answer(self, request: Request, rule: Outbound, declared: str | None) -> Answer:
        def done(response: Response | None, error: str | None) -> None:
            self._enter(request, response, rule, declared, error)

        match rule.kind:
            case "pass_through":
                return Relay(request, done)
            case "forward":
                return Relay(_at_emulator(request, rule.emulator or ""), done)
            case "acknowledge":
                response = _canned(rule.answer or CannedAnswer())
                done(response, None)
            case "replay":
                recording = self._recordings[self._agent.outbound.index(rule)]
                response = recording.answer(request)
                if response:
                    done(response, None)
                else:
                    error = f"`{rule.source}` holds no answer for it. {recording.difference(request).rstrip('.')}"
                    response = _canned(
                        CannedAnswer(status=501, body={"error": f"Minutehand: {error}"})
                    )
                    done(
                        response,
                        error,
                    )
        return response

    def _enter(
        self,
        request: Request,
        response: Response | None,
        rule: Outbound,
        declared: str | None,
        error: str | None,
    ) -> None:
        mask = Mask(rule.redact)
        request = mask(request)
        response = response and mask(response)
        self._world.record.redactor.learn(mask.hidden)
        failed = error is not None and not error.startswith("the client went away")
        details: dict[str, Any] = {
            "fidelity": rule.kind,
            "write": request.method not in SAFE_METHODS,
            "error": error,
        }
        details["news"] = (
            response
            and not error
            and rule.kind != "acknowledge"
            and self._is_news(request, response)
        )
        details["unanswered"] = failed and not is_bystander(request.host)
        with self._stage.acting():
            event = self._world.enter_call(
                request, response, **{key: it for key, it in details.items() if it}
            )
            if failed and self._world.history.first_time("outbound", request.host, error):
                whose = {"forward": "the emulator", "replay": "the recording"}.get(
                    rule.kind, "that host or the network"
                )
                message = (
                    f"{request.method} {request.host}{request.path[:200]} got no answer: {error}. "
                    f"The fault lies with {whose}, not with the agent."
                )
                if details["unanswered"]:
                    gap = Gap.OUTBOUND_FAILED
                else:
                    gap = Gap.TELEMETRY_FAILED
                self._world.note(gap, message, declared or "--capture-unknown", (event.seq,))

    def _is_news(self, request: Request, response: Response) -> bool:
        """A request that is new is set against the last to its path, so that a sink's steady `ok` is no news."""
        path = (request.method, request.host, request.path)
        whole = (*path, request.query, blake2b(request.body).digest())
        digest = blake2b(b"%d" % response.status + response.body).digest()
        before = self._last.get(whole) or self._last.get(path)
        self._last[whole] = self._last[path] = digest
        return digest != before


def _at_emulator(request: Request, emulator: str) -> Request:
    url = urlsplit(emulator)
    headers = {
        **request.headers,
        "x-forwarded-host": request.host,
        "x-forwarded-proto": request.scheme,
    }
    port = url.port or (443 if url.scheme == "https" else 80)
    return replace(
        request,
        scheme=url.scheme,
        host=url.hostname or "",
        port=port,
        path=url.path + request.path,
        headers=headers,
    )


def _canned(answer: CannedAnswer) -> Response:
    if isinstance(answer.body, str):
        kind = "text/plain; charset=utf-8"
        text = answer.body
    else:
        kind = "application/json"
        text = json.dumps(answer.body)
    return Response(answer.status, {"content-type": kind, **answer.headers}, text.encode())
