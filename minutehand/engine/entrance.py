"""Where the proxy hands over each of the agent's requests."""

from collections.abc import Awaitable, Callable

from minutehand.engine.way_out import WayOut
from minutehand.model.wire import Answer, Relay, Request
from minutehand.router.catalog import Catalog

type Answerer = Callable[[Request], Awaitable[Answer]]
"""The gateway's `answer`, or that of a replay which stands in front of it."""


class Entrance:
    """Has each request answered, and sends whatever is bound for a real server through the way out."""

    def __init__(self, catalog: Catalog, answerer: Answerer, way_out: WayOut) -> None:
        self._catalog = catalog
        self._answerer = answerer
        self._way_out = way_out

    async def receive(self, request: Request) -> Answer:
        answer = await self._answer(request)
        if isinstance(answer, Relay):
            return await self._way_out.pass_on(request, answer)
        return answer

    async def _answer(self, request: Request) -> Answer:
        """A gRPC call to a fake goes on, and into the record, as its REST request."""
        if request.headers.get("content-type", "").startswith("application/grpc"):
            provider = self._catalog.for_request(request.host, request.path)
            if provider:
                from minutehand.router.grpc import transcode

                return await transcode(self._catalog.entry(provider), request, self._answerer)
        return await self._answerer(request)
