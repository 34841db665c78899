"""Delivers what the fakes push to the agent. A run with no pushes loads none of the means."""

from collections.abc import Awaitable
from functools import cached_property
from typing import TYPE_CHECKING

from minutehand.model.pushes import INBOUND
from minutehand.model.verdict import Gap
from minutehand.model.wire import Answer, Request

if TYPE_CHECKING:
    from minutehand.engine.pushes.courier import Courier
    from minutehand.engine.session import Stage


class Pushes:
    def __init__(self, stage: "Stage") -> None:
        self._stage = stage
        world = stage.world
        world.agenda.on("push", lambda parcel: self._courier.take(parcel))
        world.agenda.on("next_push", lambda _: self._courier.send_next())
        stage.gateway.handshake = lambda provider, push: self._courier.handshake(provider, push)
        stage.gateway.routes.append(self._route)
        for place, entry in enumerate(world.setting.agent.inbound):
            world.state.put(INBOUND, entry.provider, inbound := entry.as_data())
            outcome, remark = world.services[entry.provider].hear("inbound", inbound, world.now)
            world.services.take(entry.provider, outcome, None)
            if isinstance(remark, str):
                world.note(
                    Gap.PUSH_TROUBLE, remark, world.setting.agent_source.cite("inbound", place)
                )

    @cached_property
    def _courier(self) -> "Courier":
        from minutehand.engine.pushes.courier import Courier

        return Courier(self._stage)

    def _route(self, request: Request) -> Awaitable[Answer] | None:
        if not self._stage.world.state.space(INBOUND):
            return None
        return self._courier.sockets.route(request)
