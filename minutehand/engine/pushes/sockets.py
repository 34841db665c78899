"""The WebSockets that an agent opens to be pushed to. Pings and reconnections are neither activity nor recorded."""

import json
from collections import defaultdict
from collections.abc import Awaitable, Callable
from datetime import datetime
from functools import partial

from minutehand.engine.session import Stage
from minutehand.files.manifest.push_policy import Socket
from minutehand.model.pushes import INBOUND
from minutehand.model.verdict import Gap
from minutehand.model.wire import Answer, Request, Response, Upgrade, WebSocket

type Acknowledged = Callable[[Response], None]


class Sockets:
    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self._world = stage.world
        self.open: dict[str, list[WebSocket]] = defaultdict(list)
        """By provider, oldest first."""
        self.closed_at: dict[str, datetime] = {}
        self._opened_in: dict[str, datetime | None] = {}
        """When the agent was started that last had a socket."""
        self._awaited: dict[tuple[str, str], Acknowledged] = {}

    def route(self, request: Request) -> Awaitable[Answer] | None:
        world = self._world
        for provider in world.state.space(INBOUND):
            fake = world.services[provider]
            rule = fake.provider.manifest.push.socket
            if not rule or not fake.provider.serves(request.host):
                continue
            if request.host == rule.host:
                return _given(Upgrade(partial(self._serve, provider, rule)))
            again = (provider, self._stage.running_since) in self._opened_in.items()
            if again and fake.operation_of(request) == rule.opened_by:
                response = fake.call(request, world.now).response
                return response and _given(response)
        return None

    def send(self, provider: str, message: bytes, acknowledged: Acknowledged) -> None:
        """On the newest socket. The acknowledgement may come on any."""
        rule = self._world.services[provider].provider.manifest.push.socket
        assert rule
        self._awaited[provider, json.loads(message)[rule.id]] = acknowledged
        self.open[provider][-1].send(message.decode())

    def reassure(self) -> None:
        """After a jump of the clock, a client that times the gaps between pongs would take its socket for dead."""
        for sockets in self.open.values():
            for socket in sockets:
                socket.pong()

    async def _serve(self, provider: str, rule: Socket, socket: WebSocket) -> None:
        world = self._world
        if len(self.open[provider]) == rule.at_most:
            socket.send(json.dumps(rule.too_many))
            message = (
                f"The agent had {rule.at_most} sockets open, so {provider} turned another away."
            )
            world.note(Gap.PUSH_TROUBLE, message, f"how {provider} pushes")
            return
        socket.answer_ping = partial(self._answer_ping, provider)
        socket.send(json.dumps(rule.hello))
        self._stage.on_oversleep(self.reassure)
        self._opened_in[provider] = self._stage.running_since
        self.open[provider].append(socket)
        try:
            while (message := await socket.receive()) is not None:
                self._hear(provider, rule, message)
        finally:
            self.open[provider].remove(socket)
        self._stage.catch_up()
        self.closed_at[provider] = world.now

    def _answer_ping(self, provider: str, payload: bytes) -> bytes:
        self._stage.pinged()
        return self._world.services[provider].provider.hooks.get(("push", "ping"), bytes)(payload)

    def _hear(self, provider: str, rule: Socket, message: str | bytes) -> None:
        try:
            said = json.loads(message)
            acknowledged = self._awaited.pop((provider, said[rule.id]))
        except (ValueError, LookupError, TypeError, RecursionError):
            return  # a repeat, or no acknowledgement at all
        answer = said.get(rule.answer)
        if answer:
            body = json.dumps(answer).encode()
        else:
            body = b""
        acknowledged(Response(200, {"content-type": "application/json"}, body))


async def _given(answer: Answer) -> Answer:
    return answer
