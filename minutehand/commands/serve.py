"""Keep a world standing on a port, and tell clients how to reach it."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from minutehand.engine.options import Options
from minutehand.files.load import load_setting
from minutehand.model.events import Event
from minutehand.model.report import ModelUse
from minutehand.proxy.authority import Authority
from minutehand.reader.model.files import encoder_folder
from minutehand.record.folder import RunFolder
from minutehand.router.catalog import Catalog
from minutehand.serving.addresses import Address
from minutehand.serving.guard import Guard

PORT = 8080
_LAST_PORT_FILE = "serving.json"


@dataclass(frozen=True)
class Served:
    """How clients reach a world that has begun to be served."""

    run_id: str
    url: str
    providers: list[str]
    environment: dict[str, str]


def serve(
    world: Path | None,
    options: Options,
    *,
    agent: Path | None = None,
    port: int = PORT,
    listen: str = "127.0.0.1",
    token: str | None = None,
    speed: float = 1,
    state: Path | None = None,
    ready: Callable[[Served], None] = lambda served: None,
    watch: Callable[[Event], None] | None = None,
    ended: Callable[[ModelUse], None] = lambda use: None,
) -> str:
    """Serve until SIGINT or SIGTERM, and give the last run's id. `ended` is told what all the runs cost together."""
    import asyncio

    from minutehand.engine.signals import on_signals
    from minutehand.serving.control import control_app
    from minutehand.serving.server import Server
    from minutehand.serving.site import Shared

    other_names = (options.proxy_host,) if options.proxy_host else ()
    guard = Guard(listen, token, other_names)
    catalog = Catalog(options.folder)
    run_folder = RunFolder(state)
    setting = load_setting(world, agent, catalog.spellings())
    encoder_folder()
    run_folder.prepare()
    authority = Authority(run_folder.folder / "authority")
    server = Server(Shared(catalog, run_folder, authority, options, guard, watch), control_app())

    async def serve_until_stopped() -> str:
        stop = asyncio.Event()
        with on_signals(lambda _: stop.set()):
            site = await server.open_site(setting, speed, port)
            try:
                (run_folder.folder / _LAST_PORT_FILE).write_text(json.dumps({"port": site.port}))
                address = site.address(options.proxy_host or guard.own_host)
                variables = address.environment(setting, catalog, authority.bundle)
                ready(Served(site.run_id, address.url, catalog.names(), variables))
                await stop.wait()
            finally:
                server.close()
        ended(site.meter.use)
        return site.run_id

    return asyncio.run(serve_until_stopped())


def env(
    world: Path | None = None,
    *,
    agent: Path | None = None,
    port: int | None = None,
    proxy_host: str | None = None,
    token: str | None = None,
    ca_folder: Path | None = None,
    state: Path | None = None,
) -> dict[str, str]:
    """The variables that lead a client to a served world: by default, to the port that was last served.

    `ca_folder` is where the client sees our certificates.
    """
    catalog = Catalog(Path.cwd())
    run_folder = RunFolder(state)
    setting = load_setting(world, agent, catalog.spellings())
    run_folder.prepare()
    bundle = Authority(run_folder.folder / "authority").bundle
    if ca_folder:
        bundle = ca_folder / bundle.name
    port = port or _last_port(run_folder) or PORT
    address = Address(proxy_host or "127.0.0.1", port, Guard(token=token).token)
    return address.environment(setting, catalog, bundle)


def _last_port(run_folder: RunFolder) -> int | None:
    try:
        return json.loads((run_folder.folder / _LAST_PORT_FILE).read_bytes())["port"]
    except (OSError, ValueError):
        return None
