"""What the control API does. A function's name, types and docstring are its entry in the OpenAPI document."""

from dataclasses import replace
from json import dumps
from typing import TYPE_CHECKING

from minutehand.files.load import parse_file
from minutehand.files.scenario.faults import Fault
from minutehand.files.scenario.initial_state import Record
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting, Source
from minutehand.model.errors import CannotRun
from minutehand.model.moments import stamp
from minutehand.model.moves import AddRecord
from minutehand.model.verdict import verdict_of
from minutehand.model.working_time import WEEKDAYS
from minutehand.record.reader import Reader
from minutehand.serving.bodies import Act, Advance, Findings, Query, Rows, Seed, Standing
from minutehand.world.validation import problems_in
from minutehand.world.world import World

if TYPE_CHECKING:
    from minutehand.serving.site import Site

MOST_WORLDS = 128


async def world(site: "Site") -> "Site":
    """The run, the simulated time, and how clients reach this world."""
    return site


async def reset(site: "Site", body: Seed) -> "Site":
    """End this run and begin a new one, on the same port. Give a scenario to seed another world."""
    site.reset(*_seeded(site, body))
    return site


async def open_world(site: "Site", body: Seed) -> "Site":
    """Open a separate world on a port of its own, such as one for each test worker."""
    if len(site.grounds.sites) >= MOST_WORLDS:
        raise CannotRun(f"One server keeps at most {MOST_WORLDS} worlds. Close one first.")
    return await site.another(*_seeded(site, body))


async def close_world(site: "Site") -> Findings:
    """End this run and give up its port. The first world stands until the server ends."""
    if site is site.grounds.sites[0]:
        raise CannotRun("The first world stands until the server ends.")
    site.close()
    return _findings(site.stage.world)


async def advance(site: "Site", body: Advance) -> "Site":
    """Move the clock on. Replies, happenings and pushes that fall due are played before the answer comes."""
    now = site.stage.world.now
    if body.by:
        to = WEEKDAYS.after(now, body.by)
    else:
        to = body.to or now
    if to < now:
        raise CannotRun(
            f"It is {stamp(now)}, and the clock cannot go back. Reset the world instead."
        )
    await site.stage.advance(to)
    return site


async def act(site: "Site", body: Act) -> "Site":
    """Act as a person, now."""
    if body.root.after.nominal:
        raise CannotRun("An act happens now, so it takes no `after`. Advance the clock first.")
    stage = site.stage
    stage.world.happenings.play(body.root)
    await stage.advance(stage.world.now)
    return site


async def add_record(site: "Site", body: Record) -> "Site":
    """Put a row into a provider's resource."""
    move = AddRecord(resource=body.resource, values=body.values)
    site.stage.world.services.make(body.provider, move, (), seeded=True)
    return site


async def inject(site: "Site", body: Fault) -> "Site":
    """Make a coming call fail. `nth` counts from now."""
    for problem in problems_in(
        Scenario.model_construct(faults=(body,)), Source(), site.grounds.catalog
    ):
        raise CannotRun(f"{problem.message.removeprefix('faults[0]: ')} {problem.fix}")
    site.stage.world.faults.inject(body)
    return site


async def calls(site: "Site") -> Rows:
    """The rows of the `calls` view."""
    return await query(site, Query(sql="SELECT * FROM calls"))


async def messages(site: "Site") -> Rows:
    """The rows of the `messages` view."""
    return await query(site, Query(sql="SELECT * FROM messages"))


async def query(site: "Site", body: Query) -> Rows:
    """Read-only SQL over this run's record."""
    site.stage.settle()
    with Reader(site.stage.world.record.path) as record:
        return Rows.model_construct(record.query(body.sql).as_json())


async def findings(site: "Site") -> Findings:
    """What the checks have found so far. What never happened is judged by `finish`."""
    return _findings(site.stage.world)


async def finish(site: "Site") -> Findings:
    """Play on to the scenario's end and judge the whole run. A new run then begins."""
    ended = site.stage.world
    await site.stage.advance(max(ended.now, ended.setting.scenario.ends_at))
    site.reset(site.setting, site.stage.speed)
    return _findings(ended)


ROUTES = {
    ("GET", "/world"): world,
    ("DELETE", "/world"): close_world,
    ("POST", "/worlds"): open_world,
    ("POST", "/reset"): reset,
    ("POST", "/advance"): advance,
    ("POST", "/act"): act,
    ("POST", "/records"): add_record,
    ("POST", "/faults"): inject,
    ("GET", "/calls"): calls,
    ("GET", "/messages"): messages,
    ("POST", "/query"): query,
    ("GET", "/findings"): findings,
    ("POST", "/finish"): finish,
}


def standing(site: "Site", host: str, port: int) -> Standing:
    """As seen by a client that reaches the world at this host and port."""
    grounds = site.grounds
    world = site.stage.world
    address = replace(site.address(host), port=port)
    return Standing(
        run_id=site.run_id,
        name=world.setting.scenario.name,
        now=stamp(world.now),
        ends_at=stamp(world.setting.scenario.ends_at),
        speed=site.stage.speed,
        url=address.url,
        providers=grounds.catalog.names(),
        environment=address.environment(site.setting, grounds.catalog, grounds.authority.bundle),
        **site.meter.use.as_data(),
    )


def _seeded(site: "Site", seed: Seed) -> tuple[Setting, float]:
    setting = site.setting
    if seed.scenario is not None:
        if isinstance(seed.scenario, str):
            text = seed.scenario
        else:
            text = dumps(seed.scenario, indent=1)
        scenario, source = parse_file(Scenario, "scenario", text, site.grounds.catalog.spellings())
        setting = replace(setting, scenario=scenario, scenario_source=source)
    return setting, site.stage.speed if seed.speed is None else seed.speed


def _findings(world: World) -> Findings:
    found = world.journal.findings
    report = {"run_id": world.record.path.stem, "verdict": verdict_of(found)}
    hide = world.record.redactor.message
    told = [finding.as_data() | {"message": hide(finding.message)} for finding in found]
    return Findings.model_validate(report | {"findings": told} | world.models.meter.use.as_data())
