"""A fake as a Starlette app, for a plain base URL."""

from collections.abc import Callable
from datetime import UTC, datetime

from starlette.applications import Starlette
from starlette.requests import Request as Incoming
from starlette.responses import Response as Outgoing
from starlette.types import Receive, Scope, Send

from minutehand.fake.server.fake import Fake
from minutehand.model.outcome import Outcome
from minutehand.model.wire import Request


def app(
    fake: Fake,
    clock: Callable[[], datetime] = lambda: datetime.now(UTC),
    observe: Callable[[Outcome], object] = lambda outcome: None,
) -> Starlette:
    """The changes are taken from the state and dropped, unless `observe` takes them first."""

    async def serve(scope: Scope, receive: Receive, send: Send) -> None:
        incoming = Incoming(scope, receive)
        url = incoming.base_url
        request = Request(
            incoming.method,
            url.hostname or "",
            scope["raw_path"].decode("latin-1").partition("?")[0],
            scope["query_string"].decode(errors="replace"),
            dict(incoming.headers),
            await incoming.body(),
            url.scheme,
            url.port or (443 if url.scheme == "https" else 80),
        )
        outcome = fake.call(request, clock())
        observe(outcome)
        fake.state.take_changes()
        assert outcome.response
        await Outgoing(outcome.response.body, outcome.response.status, outcome.response.headers)(
            scope, receive, send
        )

    starlette = Starlette()
    starlette.router.default = serve  # type: ignore[method-assign]
    return starlette
