"""A provider at work in one world: a request, a move or a timer in, and an outcome out."""

import json
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any, Literal

from minutehand.fake.handler import rules
from minutehand.fake.handler.call import Call, Effects
from minutehand.fake.handler.pushes import NeedsHandshake
from minutehand.fake.resources.errors import fitted_error
from minutehand.fake.server.provider import Handler, Provider
from minutehand.fake.spec import arguments
from minutehand.fake.spec.completion import Completion
from minutehand.fake.spec.operation import Operation
from minutehand.fake.spec.refusal import MoveRefused, NotModelled, Refusal, answer
from minutehand.model.acts import AGENT, Saw
from minutehand.model.errors import CannotRun
from minutehand.model.outcome import Later, Outcome
from minutehand.model.pushes import Attempt
from minutehand.model.state import State
from minutehand.model.wire import Request, Response

FAULT_RETRY_SECONDS = 30
MAX_PATH = 8192


class Fake:
    def __init__(
        self, provider: Provider, state: State, seed: int = 0, rate_limits: bool = True
    ) -> None:
        self.provider = provider
        self.state = state
        self._seed = seed
        self._rate_limits = rate_limits

    def call(self, request: Request, at: datetime) -> Outcome:
        request = arguments.untunnelled(request)
        call = self._begin(at, request)
        operation, in_path = self._route(request)
        try:
            if not operation:
                self._screen(call, None)
                raise NotModelled(
                    f"{self.provider.name} has no operation for {request.method} {request.path[:200]}."
                )
            call.operation = operation
            for retired in operation.rules(call.manifest.retired):
                raise Refusal(retired.refuse, why="rule")
            handler = self.provider.handler(("operation", operation.id))
            if not handler:
                self._screen(call, None)
                raise NotModelled(f"{operation.id} is not modelled.")
            call.begin(arguments.read(request, operation, in_path, call.manifest))
            quota = self._admit(call)
            self._screen(call, operation.id)
            with self.state.transaction():
                response = rules.tagged(call, self._respond(call, handler(call, call.arguments)))
                if call.seen:
                    call.emit(Saw(by=call.actor, items=tuple(call.seen)))
                self._announce(call)
        except NeedsHandshake as stop:
            return replace(self._turn_away(call, operation, stop), handshake=stop.push)
        except (Refusal, NotModelled) as stop:
            return self._turn_away(call, operation, stop)
        if quota:
            quota |= rules.count_against_rates(call, refund=True) if response.status == 304 else {}
            response = replace(response, headers={**quota, **response.headers})
        return self._outcome(call, operation, response)

    def refuse(
        self,
        request: Request,
        at: datetime,
        fault: Literal["rate_limited", "server_error", "token_expired"] | str,
    ) -> Outcome:
        request = arguments.untunnelled(request)
        slow = fault == "rate_limited"
        operation = self._route(request)[0]
        if operation:
            own = operation.rules(self.provider.manifest.faults)
        else:
            own = ()
        code = next((rule.refuse for rule in own if rule.fault == fault), fault)
        if slow:
            refusal = rules.slow_down(code, FAULT_RETRY_SECONDS, at.timestamp())
        else:
            refusal = Refusal(code)
        refusal.why = "fault"
        return self._turn_away(self._begin(at, request), operation, refusal)

    def operation_of(self, request: Request) -> str | None:
        operation, _ = self._route(arguments.untunnelled(request))
        return operation.id if operation else None

    def can(self, move_type: type) -> bool:
        return self.provider.handler(("move", move_type)) is not None

    def perform(self, move: object, at: datetime) -> Outcome:
        name = self.provider.name
        kind = type(move).__name__
        handler = self.provider.handler(("move", type(move)))
        if not handler:
            raise CannotRun(f"{name} cannot play the move {kind}.")
        try:
            return self._play(handler, move, at, getattr(move, "by", AGENT))
        except Refusal as refusal:
            raise MoveRefused(f"{name} refuses it: {refusal}.") from None
        except NotModelled as gap:
            raise CannotRun(str(gap)) from None

    def fire(self, later: Later, at: datetime, lost: bool = False) -> Outcome:
        """A refusal here has no caller to answer: the booking comes to nothing, through no fault of the agent's.

        Of a firing that is `lost`, nothing is left but a recurring booking's next turn.
        """
        if lost:
            with self.state.transaction(keep=False):
                return Outcome(
                    booked=tuple(one for one in self.fire(later, at).booked if one.key == later.key)
                )
        try:
            return self._play(self.provider.hooks["timer", later.name], dict(later.data), at, AGENT)
        except Refusal as refusal:
            refusal.why = "harmless"
            return Outcome(
                write=True,
                acts=(answer(refusal, self.provider.manifest.errors, AGENT, True, "")[1],),
            )

    def hear(
        self, step: Literal["inbound", "attempt", "result"], given: object, at: datetime
    ) -> tuple[Outcome, Any]:
        """Run the provider's handler for a step of pushing, and give what it returns. With none, `given` comes back."""
        call = self._begin(at)
        handler = self.provider.handler(("push", step))
        with self.state.transaction():
            if handler:
                returned = handler(call, given)
            elif isinstance(given, Attempt):
                returned = call.sign(given)
            else:
                returned = given
            self._announce(call)
        return Outcome(**_frozen(call.effects)), returned

    def _play(self, handler: Handler, given: object, at: datetime, actor: str) -> Outcome:
        call = self._begin(at).acting_as(actor)
        with self.state.transaction():
            handler(call, given)
            self._announce(call)
        return Outcome(write=True, **_frozen(call.effects))

    def _screen(self, call: Call, operation: str | None) -> None:
        handler = self.provider.hooks.get(("call", None))
        if handler:
            handler(call, operation)

    def _announce(self, call: Call) -> None:
        handler = self.provider.hooks.get(("push", "act"))
        if handler:
            for act in tuple(call.effects.acts):
                handler(call, act)

    def _begin(self, at: datetime, request: Request | None = None) -> Call:
        call = Call(self.provider, self.state, self._seed, at.astimezone(UTC), request)
        call.rate_limits = self._rate_limits
        start = self.provider.handler(("start", None))
        if start and self.provider.name not in call["_started"]:
            call["_started"].put(self.provider.name, {})
            start(call)
            call.effects = Effects()
        return call

    def _route(self, request: Request) -> tuple[Operation | None, dict[str, str]]:
        return (self.provider.route(request) if len(request.path) <= MAX_PATH else None) or (
            None,
            {},
        )

    def _admit(self, call: Call) -> dict[str, str]:
        if not call.operation.open:
            if not call.credential:
                raise Refusal("unauthorized", "The request carries no credential.")
            if "token" in call.manifest.leases and call.expired("token", call.credential):
                raise Refusal(call.manifest.leases["token"].refuse, why="auth")
        if self._rate_limits and not call.request.handshake:
            quota = rules.count_against_rates(call)
        else:
            quota = {}
        arguments.validate(
            arguments.Arguments(call.params, call.body), call.operation, bool(call.request.body)
        )
        rules.check_sizes(call)
        rules.report_ignored(call)
        return quota

    def _respond(self, call: Call, given: Any) -> Response:
        headers = {name.lower(): value for name, value in call.headers.items()}
        if isinstance(given, Response):
            return replace(given, headers=headers | dict(given.headers))
        status = call.status or call.operation.status
        media, schema = call.operation.response(status)
        if status in (204, 304) or (given is None and schema is None):
            return Response(status, headers)
        completion = Completion(self.provider.schemas, call.manifest.defaults, call.now)
        if given is None and (given := completion.blank(schema or {})) is None:
            given = {}
        whole = call.select_fields(completion.of(call.with_next_page(given), schema or {}))
        return Response(
            status,
            {"content-type": media} | headers,
            json.dumps(whole, separators=(",", ":")).encode(),
        )

    def _turn_away(
        self, call: Call, operation: Operation | None, stop: Refusal | NotModelled
    ) -> Outcome:
        if isinstance(stop, Refusal):
            refusal = stop
        else:
            refusal = Refusal("unmodelled", f"Minutehand: {stop}")
        if operation:
            media = operation.response()[0]
        else:
            media = "application/json"
        response, refused = answer(
            refusal, call.manifest.errors, AGENT, bool(operation and operation.write), media
        )
        if operation and call.manifest.errors.fit:
            response = fitted_error(call, operation, response, refused.detail or refused.code)
        call.credential = call.credential or arguments.credential_anywhere(
            call.request, call.manifest
        )
        if isinstance(stop, NotModelled):
            call.effects = Effects(gaps=[str(stop)], secrets=call.effects.secrets)
            return replace(self._outcome(call, operation, response), fidelity="unmodelled")
        call.effects = Effects(acts=[refused], secrets=call.effects.secrets)
        return self._outcome(call, operation, response)

    def _outcome(self, call: Call, operation: Operation | None, response: Response) -> Outcome:
        if call.credential:
            call.effects.secrets.append(call.credential)
        hook = ("operation", operation.id if operation else None)
        generic = hook in self.provider.defaults and hook not in self.provider.hooks
        return Outcome(
            response=response,
            operation=operation.id if operation else None,
            wait=None if call.request.waited else call.wait,
            fidelity="resource" if generic else "override",
            write=operation.write if operation else call.request.method not in ("GET", "HEAD"),
            **_frozen(call.effects),
        )


def _frozen(effects: Effects) -> dict[str, Any]:
    return {name: tuple(getattr(effects, name)) for name in Effects.__slots__}
