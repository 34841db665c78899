"""Makes each attempt at a push, and follows it to its end. All waiting is on the agenda.

Pushes leave one at a time, each once the agent has gone quiet after the last, so that runs repeat.
"""

import asyncio
import socket
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta
from functools import cache, partial

from minutehand.engine.pushes import http
from minutehand.engine.pushes.losses import report_loss
from minutehand.engine.pushes.secrets import secret_of
from minutehand.engine.pushes.sockets import Sockets
from minutehand.engine.session import Stage
from minutehand.files.manifest.manifest import among
from minutehand.files.manifest.push_policy import Policy
from minutehand.model.acts import AGENT, Saw
from minutehand.model.events import Event
from minutehand.model.outcome import Outcome
from minutehand.model.pushes import INBOUND, Attempt, Ending, Push, Result
from minutehand.model.state import Doc
from minutehand.model.verdict import Gap
from minutehand.model.wire import Response
from minutehand.proxy.client import exchange

QUEUE = "pushes"
SOCKET = "socket"
STARTING = timedelta(minutes=2)
"""How long after its launch an agent may take to listen."""
RECONNECTING = timedelta(seconds=30)
_LOOK_AGAIN = timedelta(milliseconds=250)


@dataclass
class _Flight:
    provider: str
    push: Push
    target: str
    event: Event
    unseen: tuple[str, ...]
    waiter: asyncio.Future[Result] | None
    task: asyncio.Task[None] | None = None
    waiting: ExitStack = field(default_factory=ExitStack)


class Courier:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        world = stage.world
        self._world = world
        self.sockets = Sockets(stage)
        self._flights: dict[int, _Flight] = {}
        self._waiters: dict[str, asyncio.Future[Result]] = {}
        self._listened: dict[str, datetime | None] = {}
        """For each server, when the agent was started that last took a connection there."""
        self._secret = cache(partial(secret_of, world.setting, world.catalog))
        world.agenda.on("push_limit", lambda data: self._end(data["seq"], "timeout"))
        world.journal.listeners.append(self._hear)

    def take(self, parcel: Doc) -> None:
        self._world.state.put(QUEUE, parcel["key"], parcel)
        if not self._world.agenda.when("next_push"):
            self.send_next()

    async def handshake(self, provider: str, push: Push) -> Result:
        """Deliver a push while the call that needs its result stays open."""
        self._waiters[push.id] = waiter = asyncio.get_running_loop().create_future()
        self._world.services.dispatcher.book(provider, push, None)
        self._stage.settle()
        return await waiter

    def send_next(self) -> None:
        stage = self._stage
        world = self._world
        waiting = set[str]()
        if world.now < stage.free_at and world.state.space(QUEUE):
            return world.agenda.book("next_push", stage.free_at, "next_push", {})
        for key, parcel in list(world.state.space(QUEUE).items()):
            if parcel["provider"] not in waiting and self._send(parcel):
                world.state.delete(QUEUE, key)
                return world.agenda.book("next_push", stage.turn() + stage.pause, "next_push", {})
            waiting.add(parcel["provider"])
        if waiting:
            world.agenda.book("next_push", world.now + _LOOK_AGAIN, "next_push", {})
        return None

    def _send(self, parcel: Doc) -> bool:
        """False if it must wait for the agent to listen."""
        world = self._world
        provider = parcel["provider"]
        push = Push.from_data(parcel["push"])
        inbound = world.state.get(INBOUND, provider) or {}
        has_socket = world.services[provider].provider.manifest.push.socket
        if has_socket and not push.url and inbound.get("delivery") == "socket_mode":
            target = SOCKET
            url = None
            line = None
            is_open = bool(self.sockets.open[provider])
            if not is_open and self._may_yet_connect(provider):
                return False
        elif target := push.url or inbound.get("url"):
            url = http.way_to(target, inbound)
            if url:
                line = self._stage.connect(http.port_of(url))
            else:
                line = None
            is_open = bool(line)
            if (
                url
                and self._is_starting(url, is_open)
                and not self._policy(provider, push).optional
            ):
                return False
        else:
            return True
        attempt = self._sign(provider, push, target == SOCKET)
        if not attempt:
            if line:
                line.close()
            return True
        flight = self._depart(parcel, attempt, target)
        seq = flight.event.seq
        if not is_open:
            self._end(seq, "unreachable")
            return True
        if push.limit:
            limit = timedelta(seconds=push.limit)
        else:
            limit = self._policy(provider, push).limit.nominal
        world.agenda.book(f"push_limit/{seq}", world.now + limit, "push_limit", {"seq": seq})
        flight.waiting.enter_context(self._stage.awaiting(limit))
        self._stage.wake("push", seq)
        self.sockets.reassure()
        if url and line:
            flight.task = self._stage.spawn(self._post(seq, line, url, attempt))
        else:
            self.sockets.send(provider, attempt.body, partial(self._acknowledged, flight))
        return True

    def _is_starting(self, url: str, listens: bool) -> bool:
        server = url.split("/")[2].rpartition(":")[2]
        launch = self._stage.running_since
        if listens:
            self._listened[server] = launch
        return self._listened.get(server) != launch and self._is_within(STARTING, launch)

    def _may_yet_connect(self, provider: str) -> bool:
        closed_at = self.sockets.closed_at.get(provider)
        launched_at = self._stage.running_since
        if closed_at and launched_at and closed_at > launched_at:
            return self._is_within(RECONNECTING, closed_at)
        return self._is_within(STARTING, launched_at)

    def _is_within(self, length: timedelta, since: datetime | None) -> bool:
        return since is not None and self._world.now - since < length

    def _policy(self, provider: str, push: Push) -> Policy:
        policies = self._world.services[provider].provider.manifest.push.policies
        return (
            next((one for one in policies if among(push.name, one.names)), None)
            or Policy.model_construct()
        )

    def _sign(self, provider: str, push: Push, on_socket: bool) -> Attempt | None:
        world = self._world
        secret = self._secret(provider)
        world.record.redactor.learn([secret])
        plain = replace(Attempt.of(push, secret, on_socket), skew=self._stage.skew())
        outcome, attempt = world.services[provider].hear("attempt", plain, world.now)
        world.services.take(provider, outcome, None)
        return attempt

    def _depart(self, parcel: Doc, attempt: Attempt, target: str) -> _Flight:
        push = attempt.push
        record = self._world.record
        data = {
            "provider": parcel["provider"],
            "name": push.name,
            "id": push.id,
            "attempt": push.attempt,
        }
        data |= {"target": target, "method": push.method, "items": push.items}
        data |= {
            "request_headers": dict(attempt.headers),
            "request_body": record.blob(attempt.body),
        }
        if push.news and self._world.history.first_time("pushed news", parcel["provider"], push.id):
            data["news"] = True
        event = self._world.journal.add("push", data, cause=parcel["cause"])
        flight = _Flight(
            parcel["provider"], push, target, event, push.items, self._waiters.pop(push.id, None)
        )
        self._flights[event.seq] = flight
        return flight

    async def _post(self, seq: int, line: socket.socket, url: str, attempt: Attempt) -> None:
        self._answered(seq, await exchange(line, url, attempt))

    def _acknowledged(self, flight: _Flight, response: Response) -> None:
        """On a socket, only an acknowledgement shows that anybody listened, even if it is late."""
        self._stage.catch_up()
        self._show(flight)
        self._answered(flight.event.seq, response)

    def _answered(self, seq: int, response: Response | None) -> None:
        self._stage.catch_up()
        if seq in self._flights and not self._stage.over.is_set():
            self._flights[seq].task = None
            if not response:
                ending = "unreachable"
            elif response.status < 300:
                ending = "delivered"
            else:
                ending = "refused"
            self._end(seq, ending, response)
            self._stage.settle()

    def _end(self, seq: int, ending: Ending, response: Response | None = None) -> None:
        world = self._world
        flight = self._flights.pop(seq)
        answer = response or Response(0)
        provider = flight.provider
        push = flight.push
        policy = self._policy(flight.provider, flight.push)
        world.agenda.cancel(f"push_limit/{seq}")
        flight.waiting.close()
        if flight.task:
            flight.task.cancel()
        data = {"provider": provider, "outcome": ending, "status": answer.status or None}
        data |= {"response_body": world.record.blob(answer.body)}
        if ending == "timeout" and self._lost_its_socket(flight):
            data["news"] = True
        elif ending == "delivered" or (ending == "timeout" and flight.target != SOCKET):
            self._show(flight)
        world.journal.add("push_result", data, cause=seq)
        declined = (policy.no_retry_header or "").lower() in answer.headers
        final = (
            ending == "delivered"
            or declined
            or bool(flight.waiter)
            or push.attempt > len(policy.retries)
        )
        result = Result(
            push=push,
            outcome=ending,
            status=data["status"],
            headers=answer.headers,
            body=answer.body,
        )
        outcome, remark = world.services[provider].hear(
            "result", replace(result, final=final), world.now
        )
        world.services.take(provider, outcome, seq)
        if isinstance(remark, str):
            world.note(Gap.PUSH_TROUBLE, remark, f"how {provider} pushes", (seq,))
        if not final:
            retry = result.retry(policy.retries[push.attempt - 1].nominal)
            world.services.dispatcher.book(provider, retry, flight.event.cause)
        if flight.waiter and not flight.waiter.done():
            flight.waiter.set_result(result)
        if not policy.optional:
            given_up = final and not any(one.id == push.id for one in outcome.pushes)
            report_loss(world, flight.event, result, given_up, bool(self._stage.running_since))

    def _lost_its_socket(self, flight: _Flight) -> bool:
        """A jump of our clock can make a client reconnect and so fail to acknowledge. The resend is then our doing."""
        closed_at = self.sockets.closed_at.get(flight.provider)
        launched_at = self._stage.running_since
        return flight.target == SOCKET and bool(
            closed_at and launched_at and launched_at < flight.event.at <= closed_at
        )

    def _hear(self, event: Event) -> None:
        """An agent may act on a push before it answers."""
        if event.kind in ("call", "model_call"):
            for flight in self._flights.values():
                self._show(flight)

    def _show(self, flight: _Flight) -> None:
        items = flight.unseen
        flight.unseen = ()
        if items:
            seen = Outcome(acts=(Saw(by=AGENT, items=items),))
            self._world.services.take(flight.provider, seen, flight.event.seq)
