"""All the sites of one `serve`."""

from dataclasses import dataclass

from starlette.types import ASGIApp, Message

from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.model.wire import Request, Response
from minutehand.serving.addresses import CONTROL
from minutehand.serving.site import Shared, Site
from minutehand.world.model_meter import ModelMeter

MOST_WORLDS = 128


class Server:
    """Opens and closes sites, and hands their control requests to one ASGI app."""

    def __init__(self, shared: Shared, control_app: ASGIApp) -> None:
        self.shared = shared
        self._control_app = control_app
        self._sites: list[Site] = []

    async def open_site(
        self, setting: Setting, speed: float, port: int = 0, total: ModelMeter | None = None
    ) -> Site:
        """Open a world on a port. Its model calls are also counted in `total`."""
        site = Site(self.shared, self._answer_control, setting, speed, port, total)
        await site.open()
        self._sites.append(site)
        return site

    def check_room(self) -> None:
        if len(self._sites) >= MOST_WORLDS:
            raise CannotRun(f"One server keeps at most {MOST_WORLDS} worlds. Close one first.")

    def close_site(self, site: Site) -> None:
        if site is self._sites[0]:
            raise CannotRun("The first world stands until the server ends.")
        if site in self._sites:
            self._sites.remove(site)
            site.close()

    def close(self) -> None:
        while self._sites:
            self._sites.pop().close()

    async def _answer_control(self, site: Site, request: Request) -> Response:
        path = request.path.removeprefix(CONTROL).rstrip("/") or "/world"
        caller = Caller(self, site, request.host, request.port)
        return await _call_app(self._control_app, request, path, caller)


@dataclass(frozen=True)
class Caller:
    """Where a control request has arrived, and the host and port by which its client knows that site."""

    server: Server
    site: Site
    host: str
    port: int


async def _call_app(app: ASGIApp, request: Request, path: str, caller: Caller) -> Response:
    """The proxy has read the whole request already, so it is handed over in one piece."""
    scope = {
        "type": "http",
        "method": request.method,
        "path": path,
        "query_string": b"",
        "headers": [],
        "state": {"caller": caller},
    }
    sent: list[Message] = []

    async def receive() -> Message:
        return {"type": "http.request", "body": request.body}

    async def send(message: Message) -> None:
        sent.append(message)

    await app(scope, receive, send)
    start, body = sent
    headers = {name.decode(): value.decode() for name, value in start["headers"]}
    del headers["content-length"]  # The proxy frames it.
    return Response(start["status"], headers, body["body"])
