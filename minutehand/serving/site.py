"""One world on one port, which is at once its proxy, its base URL and its control API."""

import asyncio
import base64
import json
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import partial

from minutehand.engine.model_meter import ModelMeter
from minutehand.engine.options import Options
from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.verdict import Gap
from minutehand.model.wire import Answer, Relay, Request, Response, Upgrade, WebSocket
from minutehand.proxy.authority import Authority
from minutehand.proxy.server import Proxy
from minutehand.record.folder import RunFolder
from minutehand.record.redact import Redactor
from minutehand.record.writer import Writer
from minutehand.router.catalog import Catalog
from minutehand.serving import control
from minutehand.serving.addresses import CONTROL, Address, as_meant, leading_back
from minutehand.serving.guard import Guard
from minutehand.serving.session import Standing
from minutehand.world.world import World


@dataclass(frozen=True)
class Grounds:
    """What all the worlds of one server share."""

    catalog: Catalog
    shelf: RunFolder
    authority: Authority
    options: Options
    guard: Guard
    watch: Callable[[Event], None] | None
    sites: list["Site"]


class Site:
    def __init__(
        self,
        grounds: Grounds,
        setting: Setting,
        speed: float,
        port: int = 0,
        total: ModelMeter | None = None,
    ) -> None:
        self.grounds = grounds
        self.meter = ModelMeter(total=total)
        """For all the runs on this port, and in the worlds that were opened from it."""
        self._listener = grounds.guard.listen(port)
        self.port: int = self._listener.getsockname()[1]
        self._run = ExitStack()
        try:
            self.reset(setting, speed)
        except BaseException:
            self._listener.close()
            raise
        self._proxy = Proxy(
            grounds.authority,
            self._answer,
            lambda: self.stage.hold(),
            lambda error: self.stage.fault(error),
            lambda host, sentence: self.stage.trouble(host, sentence),
        )

    async def open(self) -> None:
        await self._proxy.serve(self._listener)
        self.grounds.sites.append(self)

    def close(self) -> None:
        """The port is given up once the request in hand has been answered."""
        if self in self.grounds.sites:
            self.grounds.sites.remove(self)
            self._run.close()
            self._closing = asyncio.create_task(self._proxy.close())

    async def another(self, setting: Setting, speed: float) -> "Site":
        site = Site(self.grounds, setting, speed, total=self.meter)
        await site.open()
        return site

    def reset(self, setting: Setting, speed: float) -> None:
        """Begin a new run. The old one ends only once that has worked."""
        grounds = self.grounds
        with ExitStack() as run:
            redactor = Redactor.for_command(grounds.options.folder, (), setting)
            record = Writer(
                grounds.shelf.path(run.enter_context(grounds.shelf.new_run())), redactor
            )
            try:
                variables = self.address("").environment(
                    setting, grounds.catalog, grounds.authority.bundle
                )
                record.redactor.learn_environment(
                    variables | {"MINUTEHAND_TOKEN": grounds.guard.token or ""}
                )
                world = World(_as_served(setting), grounds.catalog, record)
                world.models.meter = ModelMeter(grounds.options.max_model_calls, self.meter)
                world.begin(served=True, folder=str(grounds.options.folder))
                if setting.scenario.restarts:
                    message = "`restarts` are not played: a served world does not start the agent."
                    world.note(Gap.DID_NOT_HAPPEN, message, setting.cite("restarts"))
                stage = Standing(world, grounds.options, speed)
            except BaseException:
                record.discard()
                raise
            if grounds.watch:
                # Afterwards, so that no client waits for a terminal.
                tell = partial(_tell, grounds.watch, redactor)
                world.journal.listeners.append(
                    lambda event: asyncio.get_running_loop().call_soon(tell, event)
                )
            run.callback(record.close)
            run.callback(stage.close)
            self._run.close()
            self._run = run.pop_all()
            self.stage = stage
            self.setting = setting

    @property
    def run_id(self) -> str:
        return self.stage.world.record.path.stem

    def address(self, host: str) -> Address:
        return Address(host, self.port, self.grounds.guard.token)

    async def _answer(self, request: Request) -> Answer:
        guard = self.grounds.guard
        first, _, rest = request.path.removeprefix("/").partition("/")
        # What is sent in the clear, with no proxy, is meant for this server, whatever Host it names.
        if request.scheme == "http" and (
            request.direct or (request.port == self.port and guard.answers_to(request.host))
        ):
            refusal = guard.refusal(request.headers, first)
            if refusal:
                return control.problem(*refusal)
            return await self._answer_directly(
                replace(request, path=f"/{rest}") if guard.token else request
            )
        if not guard.accepts(_password(request.headers.get("proxy-authorization"))):
            refusal = control.problem(
                407, "This proxy needs its token, as the password in the proxy's URL."
            )
            return replace(
                refusal,
                headers={**refusal.headers, "proxy-authenticate": 'Basic realm="minutehand"'},
            )
        return await self._answer_in_world(request)

    async def _answer_directly(self, request: Request) -> Answer:
        if request.path == "/" or request.path.startswith(CONTROL):
            return await control.answer(self, request)
        try:
            meant = as_meant(request, self.grounds.catalog)
        except CannotRun as error:
            return control.problem(404, str(error))
        answer = await self._answer_in_world(meant)
        base = f"{Address(request.host, request.port, self.grounds.guard.token).url}/{request.path.split('/')[1]}"
        if isinstance(answer, Response):
            return leading_back(answer, meant.host, base)
        return answer

    async def _answer_in_world(self, request: Request) -> Answer:
        """What outlasts a reset must not write to the run that has ended."""
        stage = self.stage
        match answer := await stage.gateway.receive(request):
            case Upgrade(handler):

                async def until_reset(socket: WebSocket) -> None:
                    await asyncio.wait([stage.spawn(converse(socket))])

                async def converse(socket: WebSocket) -> None:
                    await handler(socket)

                return Upgrade(until_reset)
            case Relay(sent, done):
                return Relay(
                    sent,
                    lambda response, error: None if stage.over.is_set() else done(response, error),
                )
        return answer


def _as_served(setting: Setting) -> Setting:
    """The clients keep real time, so a world that names no start begins at theirs."""
    scenario = setting.scenario
    if "starts_at" in scenario.model_fields_set:
        start = scenario.starts_at
    else:
        start = datetime.now(UTC).replace(microsecond=0)
    changes = {"name": scenario.name or "served", "starts_at": start, "restarts": ()}
    return replace(setting, scenario=scenario.model_copy(update=changes))


def _tell(watch: Callable[[Event], None], redactor: Redactor, event: Event) -> None:
    text = json.dumps(event.data, ensure_ascii=False, default=str)
    data = json.loads(redactor.document(text))
    if event.kind == "finding":
        data["message"] = redactor.message(data["message"])
    watch(replace(event, data=data))


def _password(credentials: str | None) -> str | None:
    try:
        return base64.b64decode((credentials or "").partition(" ")[2]).decode().partition(":")[2]
    except ValueError:
        return None
