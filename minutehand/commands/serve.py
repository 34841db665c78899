"""Keep a world standing on a port, and tell clients how to reach it."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from minutehand.engine.options import Options
from minutehand.files.load import load_setting
from minutehand.model.events import Event
from minutehand.model.report import ModelUse
from minutehand.proxy.authority import Authority
from minutehand.record.folder import RunFolder
from minutehand.router.catalog import Catalog
from minutehand.serving.addresses import Address
from minutehand.serving.guard import Guard

PORT = 8080
_LAST_PORT = "serving.json"


@dataclass(frozen=True)
class Served:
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
    from minutehand.serving.site import Grounds, Site

    guard = Guard(listen, token, tuple(filter(None, [options.proxy_host])))
    catalog = Catalog(options.folder)
    shelf = RunFolder(state)
    setting = load_setting(world, agent, catalog.spellings())
    shelf.prepare()
    grounds = Grounds(
        catalog, shelf, Authority(shelf.folder / "authority"), options, guard, watch, []
    )

    async def stand() -> str:
        stop = asyncio.Event()
        with on_signals(lambda _: stop.set()):
            site = Site(grounds, setting, speed, port)
            await site.open()
            try:
                (shelf.folder / _LAST_PORT).write_text(json.dumps({"port": site.port}))
                address = site.address(options.proxy_host or guard.own_host)
                variables = address.environment(setting, catalog, grounds.authority.bundle)
                ready(Served(site.run_id, address.url, catalog.names(), variables))
                await stop.wait()
            finally:
                while grounds.sites:
                    grounds.sites[-1].close()
        ended(site.meter.use)
        return site.run_id

    return asyncio.run(stand())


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
    """By default, for the port that was last served. `ca_folder` is where the client sees our certificates."""
    catalog = Catalog(Path.cwd())
    shelf = RunFolder(state)
    setting = load_setting(world, agent, catalog.spellings())
    shelf.prepare()
    bundle = Authority(shelf.folder / "authority").bundle
    with suppress(OSError, ValueError):
        port = port or json.loads((shelf.folder / _LAST_PORT).read_bytes())["port"]
    address = Address(proxy_host or "127.0.0.1", port or PORT, Guard(token=token).token)
    return address.environment(setting, catalog, ca_folder / bundle.name if ca_folder else bundle)
