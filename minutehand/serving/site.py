"""One world on one port, which is at once its proxy, its base URL and its control API."""

import asyncio
import base64
import json
from collections.abc import Awaitable, Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from minutehand.engine.entrance import Entrance
from minutehand.engine.options import Options
from minutehand.engine.way_out import WayOut
from minutehand.engine.wiring import build_gateway
from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event, FindingEvent
from minutehand.model.verdict import Gap
from minutehand.model.wire import Answer, Relay, Request, Response, Upgrade, WebSocket
from minutehand.proxy.authority import Authority
from minutehand.proxy.server import Proxy
from minutehand.record.folder import RunFolder
from minutehand.record.redact import Redactor
from minutehand.record.writer import Writer
from minutehand.router.catalog import Catalog
from minutehand.serving.addresses import CONTROL, Address, as_meant, leading_back
from minutehand.serving.guard import Guard
from minutehand.serving.session import ServedSession
from minutehand.world.model_meter import ModelMeter
from minutehand.world.world import World

type Control = Callable[["Site", Request], Awaitable[Response]]
"""Answers a request to a site's control API."""


@dataclass(frozen=True)
class Shared:
    """What all the sites of one server have in common."""

    catalog: Catalog
    run_folder: RunFolder
    authority: Authority
    options: Options
    guard: Guard
    watch: Callable[[Event], None] | None
    """Told each event, without its secrets."""


@dataclass(frozen=True)
class ServedRun:
    """What a site replaces when it is reset."""

    setting: Setting
    """As the files declare it."""
    world: World
    session: ServedSession
    entrance: Entrance


class Site:
    """Tells the three kinds of request apart, and keeps one run going at a time."""

    def __init__(
        self,
        shared: Shared,
        control: Control,
        setting: Setting,
        speed: float,
        port: int = 0,
        total: ModelMeter | None = None,
    ) -> None:
        self.meter = ModelMeter(total=total)
        """For all the runs on this port, and in the worlds that were opened from it."""
        self._shared = shared
        self._control = control
        self._listener = shared.guard.listen(port)
        self.port: int = self._listener.getsockname()[1]
        self._end_of_run = ExitStack()
        try:
            self.reset(setting, speed)
        except BaseException:
            self._listener.close()
            raise
        self._proxy = Proxy(
            shared.authority,
            self._answer,
            lambda: self.run.session.hold(),
            lambda error: self.run.session.fault(error),
            lambda host, sentence: self.run.session.trouble(host, sentence),
        )

    async def open(self) -> None:
        await self._proxy.serve(self._listener)

    def close(self) -> None:
        """End the run. The port is given up once the request in hand has been answered."""
        self._end_of_run.close()
        self._closing = asyncio.create_task(self._proxy.close())

    def reset(self, setting: Setting, speed: float) -> None:
        """Begin a new run. The old one ends only once that has worked."""
        shared = self._shared
        with ExitStack() as end_of_run:
            redactor = Redactor.for_command(shared.options.folder, (), setting)
            run_id = end_of_run.enter_context(shared.run_folder.new_run())
            record = Writer(shared.run_folder.path(run_id), redactor)
            try:
                run = self._begin_run(setting, speed, record)
            except BaseException:
                record.discard()
                raise
            if shared.watch:
                run.world.context.journal.subscribe(partial(_tell_soon, shared.watch, redactor))
            end_of_run.callback(record.close)
            end_of_run.callback(run.session.close)
            self._end_of_run.close()
            self._end_of_run = end_of_run.pop_all()
            self.run = run

    @property
    def run_id(self) -> str:
        return self.run.world.context.record.path.stem

    def address(self, host: str, port: int | None = None) -> Address:
        """This site, for a client that knows it by that host, and perhaps by another port."""
        return Address(host, self.port if port is None else port, self._shared.guard.token)

    def _begin_run(self, setting: Setting, speed: float, record: Writer) -> ServedRun:
        shared = self._shared
        variables = self.address("").environment(setting, shared.catalog, shared.authority.bundle)
        variables["MINUTEHAND_TOKEN"] = shared.guard.token or ""
        record.redactor.learn_environment(variables)
        meter = ModelMeter(shared.options.max_model_calls, self.meter)
        world = World(_as_served(setting), shared.catalog, record, meter)
        world.begin(served=True, folder=str(shared.options.folder))
        if setting.scenario.restarts:
            message = "`restarts` are not played: a served world does not start the agent."
            world.context.journal.note(Gap.DID_NOT_HAPPEN, message, setting.cite("restarts"))
        session = ServedSession(world, shared.options, speed)
        way_out = WayOut(session, world.calls, meter)
        gateway = build_gateway(session, world, way_out)
        session.settle()
        return ServedRun(setting, world, session, Entrance(shared.catalog, gateway.answer, way_out))

    async def _answer(self, request: Request) -> Answer:
        if self._is_for_this_server(request):
            return await self._answer_directly(request)
        password = _password_in(request.headers.get("proxy-authorization", ""))
        if not self._shared.guard.accepts(password):
            refusal = problem(
                407, "This proxy needs its token, as the password in the proxy's URL."
            )
            challenge = {"proxy-authenticate": 'Basic realm="minutehand"'}
            return replace(refusal, headers={**refusal.headers, **challenge})
        return await self._answer_in_world(request)

    def _is_for_this_server(self, request: Request) -> bool:
        """What is sent in the clear, with no proxy, is meant for this server, whatever Host it names."""
        if request.scheme != "http":
            return False
        if request.direct:
            return True
        return request.port == self.port and self._shared.guard.answers_to(request.host)

    async def _answer_directly(self, request: Request) -> Answer:
        """Answer at the control API or at a provider's base URL. A token is the first segment of the path."""
        guard = self._shared.guard
        first_segment, _, rest = request.path.removeprefix("/").partition("/")
        refusal = guard.refusal(request.headers, first_segment)
        if refusal:
            status, reason = refusal
            return problem(status, reason)
        if guard.token:
            request = replace(request, path=f"/{rest}")
        if request.path == "/" or request.path.startswith(CONTROL):
            return await self._control(self, request)
        return await self._answer_at_base_url(request)

    async def _answer_at_base_url(self, request: Request) -> Answer:
        try:
            meant = as_meant(request, self._shared.catalog)
        except CannotRun as error:
            return problem(404, str(error))
        answer = await self._answer_in_world(meant)
        if not isinstance(answer, Response):
            return answer
        provider = request.path.split("/")[1]
        base_url = f"{self.address(request.host, request.port).url}/{provider}"
        return leading_back(answer, meant.host, base_url)

    async def _answer_in_world(self, request: Request) -> Answer:
        """What outlasts a reset must not write to the run that has ended."""
        session = self.run.session
        answer = await self.run.entrance.receive(request)
        if isinstance(answer, Upgrade):
            return replace(answer, handler=partial(_converse_until_reset, session, answer))
        if isinstance(answer, Relay):
            return Relay(answer.request, partial(_done_unless_reset, session, answer))
        return answer


def problem(status: int, message: str) -> Response:
    """An error of the server's own, in the control API's shape."""
    body = json.dumps({"error": message}) + "\n"
    return Response(status, {"content-type": "application/json"}, body.encode())


async def _converse_until_reset(
    session: ServedSession, upgrade: Upgrade, socket: WebSocket
) -> None:
    async def converse() -> None:
        await upgrade.handler(socket)

    await asyncio.wait([session.spawn(converse())])


def _done_unless_reset(
    session: ServedSession, relay: Relay, response: Response | None, error: str | None
) -> None:
    if not session.is_over:
        relay.done(response, error)


def _as_served(setting: Setting) -> Setting:
    """The clients keep real time, so a world that names no start begins at theirs."""
    scenario = setting.scenario
    starts_at = scenario.starts_at
    if "starts_at" not in scenario.model_fields_set:
        starts_at = datetime.now(UTC).replace(microsecond=0)
    changes = {"name": scenario.name or "served", "starts_at": starts_at, "restarts": ()}
    return replace(setting, scenario=scenario.model_copy(update=changes))


def _tell_soon(watch: Callable[[Event], None], redactor: Redactor, event: Event) -> None:
    """Only after the client has been answered, so that it never waits for a terminal."""
    asyncio.get_running_loop().call_soon(_tell, watch, redactor, event)


def _tell(watch: Callable[[Event], None], redactor: Redactor, event: Event) -> None:
    text = json.dumps(event.data, ensure_ascii=False, default=str)
    data = json.loads(redactor.document(text))
    if isinstance(event, FindingEvent):
        data["message"] = redactor.message(data["message"])
    watch(replace(event, data=data))


def _password_in(basic_credentials: str) -> str | None:
    _, _, encoded = basic_credentials.partition(" ")
    try:
        _, _, password = base64.b64decode(encoded).decode().partition(":")
    except ValueError:
        return None
    return password
