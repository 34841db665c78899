"""Where each of the agent's requests arrives, and is given to whoever answers it."""

from collections.abc import Awaitable, Callable
from contextlib import AbstractContextManager
from dataclasses import replace

from minutehand.fake.handler.pushes import NeedsHandshake
from minutehand.model.outcome import Wait
from minutehand.model.pushes import Push, Result
from minutehand.model.wire import Answer, Relay, Request
from minutehand.router.unknown_host import refusal
from minutehand.world.world import NeedsToWait, World

type Route = Callable[[Request], Awaitable[Answer] | None]
"""Gives None for a request that is not its own."""
type Acting = Callable[[], AbstractContextManager[object]]
"""Surrounds whatever the agent causes: it brings the world to the present, and commits before the agent is answered."""


class Gateway:
    handshake: Callable[[str, Push], Awaitable[Result]]
    """Delivers a provider's push while the call that needs it stays open. The pushes part sets it."""
    wait: Callable[[str, Request, Wait], Awaitable[Request]]
    """Keeps a long poll open, and gives the request that ends it."""

    def __init__(
        self, world: World, acting: Acting, way_out: Callable[[Request, Relay], Awaitable[Answer]]
    ) -> None:
        self.routes: list[Route] = []
        """Tried in order, before the fakes."""
        self.way_in: Callable[[Request], Awaitable[Answer]] = self.answer
        """Where a request starts, on a stage that has steps of its own before `answer`."""
        self._world = world
        self._acting = acting
        self._way_out = way_out

    async def receive(self, request: Request) -> Answer:
        answer = await self._take_in(request)
        if isinstance(answer, Relay):
            return await self._way_out(request, answer)
        return answer

    async def _take_in(self, request: Request) -> Answer:
        """A gRPC call goes on, and into the record, as its REST request."""
        catalog = self._world.catalog
        is_grpc = request.headers.get("content-type", "").startswith("application/grpc")
        if is_grpc and (provider := catalog.for_request(request.host, request.path)):
            from minutehand.router.grpc import transcode

            return await transcode(catalog.entry(provider), request, self.way_in)
        return await self.way_in(request)

    async def answer(self, request: Request) -> Answer:
        try:
            return await self._answer(request)
        except NeedsToWait as need:
            return await self.way_in(await self.wait(need.provider, request, need.wait))
        except NeedsHandshake as need:
            provider = self._world.catalog.for_request(request.host, request.path) or ""
            return await self._answer(
                replace(request, handshake=await self.handshake(provider, need.push))
            )

    async def _answer(self, request: Request) -> Answer:
        for route in self.routes:
            answer = route(request)
            if answer:
                return await answer
        with self._acting():
            provider = self._world.catalog.for_request(request.host, request.path)
            if provider:
                return self._world.call(provider, request)
            response = refusal(request)
            self._world.enter_call(request, response, fidelity="refused")
            return response
