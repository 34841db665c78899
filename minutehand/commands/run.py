"""Play one scenario."""

import shlex
import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from minutehand.commands.secrets import errors_redacted, refuse_what_was_left_out
from minutehand.engine.model_meter import ModelMeter
from minutehand.engine.options import Options
from minutehand.engine.sandboxed.process import Agent
from minutehand.files.load import load_setting
from minutehand.files.setting import Setting
from minutehand.model.errors import BadFiles, CannotRun, Diverged
from minutehand.model.report import Report
from minutehand.model.verdict import Gap
from minutehand.record.folder import RunFolder
from minutehand.record.redact import Redactor
from minutehand.router.catalog import Catalog

if TYPE_CHECKING:
    from minutehand.engine.sandboxed.session import Play, Progress
    from minutehand.replay.plan import Plan
    from minutehand.world.world import World

type Attach = Callable[[Play], None]

_UNSEALED_REACH = (
    "With MINUTEHAND_SEAL=off the agent connects to the servers under `reach` by itself, so its writes cannot be "
    "withheld. Unset MINUTEHAND_SEAL, or add `--real-writes`."
)


def run(
    world: Path,
    options: Options,
    *,
    agent: Path | None = None,
    seed: int | None = None,
    state: Path | None = None,
    progress: "Progress | None" = None,
) -> Report:
    catalog = Catalog(options.folder)
    setting = load_setting(world, agent, catalog.spellings())
    if seed is not None:
        setting = setting.with_seed(seed)
    return play(setting, catalog, RunFolder(state), options, progress)


def play(
    setting: Setting,
    catalog: Catalog,
    shelf: RunFolder,
    options: Options,
    progress: "Progress | None" = None,
    plan: "Plan | None" = None,
    attach: Sequence[Attach] = (),
    meter: ModelMeter | None = None,
) -> Report:
    """With a `plan`, it starts as an earlier run did. With a `meter`, it shares an earlier run's cap."""
    began = time.monotonic()
    meter = meter or ModelMeter(options.max_model_calls)
    command = options.command or setting.agent.command
    refuse_what_was_left_out(setting, command)
    if options.model or options.judge:
        from minutehand.engine.own_model import prepare

        prepare(setting, options, needs_key=not plan)
    if plan:
        file_shift = plan.parent.meta.get("file_shift")
    else:
        file_shift = None
    redactor = Redactor.for_command(options.folder, command, setting)
    with (
        errors_redacted(redactor),
        Agent(setting, catalog, shelf, options, plan and plan.resumes_at, file_shift) as agent,
        shelf.new_run() as run_id,
    ):
        if options.withholds_writes and setting.agent.reach and not agent.box.isolation.sealed:
            raise CannotRun(_UNSEALED_REACH)
        redactor.learn_environment(agent.environment)
        if plan:
            from minutehand.replay.lost_secrets import check_restart, learn_changes

            learn_changes(plan, redactor)
            check_restart(plan, plan.parent.blanks(redactor))
        agent.start()
        # The agent starts up while these load. Its first call waits for us, and its clock stands meanwhile.
        from minutehand.commands.read import findings
        from minutehand.engine.sandboxed.session import Play
        from minutehand.record.writer import Writer
        from minutehand.runner.exact_rerun import admit_stretching, overslept_since
        from minutehand.world.world import World

        record = Writer(shelf.path(run_id), redactor)
        try:
            world = World(setting, catalog, record)
            world.models.meter = meter
            how = {
                name: value
                for name, value in vars(options).items()
                if name not in ("command", "folder")
            }
            facts = {
                "command": shlex.join(agent.command),
                "folder": str(options.folder),
                "options": how,
            }
            facts["file_shift"] = agent.file_shift
            if plan:
                from minutehand.replay.session import play_back

                stopped = play_back(plan, world, agent, options, progress, facts)
                confirmed = plan.replays and plan.parent.overview()["verdict"] == "failed"
            else:
                world.begin(**facts)
                stage = Play(world, agent, options, progress)
                for part in attach:
                    part(stage)
                stopped = stage.run()
                doubted = overslept_since(world) and options.resolution is None and not stopped
                if doubted:
                    exact, confirmed = _second_look(world, shelf, options, progress, attach)
                else:
                    exact, confirmed = (None, False)
                if exact:
                    record.discard()
                    return exact
            if overslept_since(world) and not (stopped or confirmed):
                admit_stretching(world)
            record.describe(meter.use.as_data())  # with the second look's calls
            world.end(stopped, real_seconds=round(time.monotonic() - began, 3))
        except (BadFiles, Diverged):
            record.discard()
            raise
        finally:
            record.close()
    return findings(run_id, state=shelf.folder)


def _second_look(
    world: "World",
    shelf: RunFolder,
    options: Options,
    progress: "Progress | None",
    attach: Sequence[Attach],
) -> tuple[Report | None, bool]:
    """The exact run, if oversleeping changed what the agent did before it failed; and whether it surely did not."""
    from minutehand.runner.exact_rerun import SecondLook, in_doubt_until

    world.reach_deadline()
    until = in_doubt_until(world)
    if not until:
        return None, False
    agent = world.setting.agent
    if (
        options.capture_unknown
        or agent.reach
        or any(one.kind in ("pass_through", "forward") for one in agent.outbound)
    ):
        text = "The agent reaches real hosts, so it was not played again to see whether oversleeping made it late."
        world.note(Gap.COARSENED, text, "--resolution")
        return None, False
    world.journal.commit()
    with world.record.revealed() as first:
        look = SecondLook(first, until, options.spin_limit / 2)
        exactly = replace(options, resolution=0, real_writes=False)
        parts = [*attach, look.attach]
        report = play(
            world.setting,
            world.catalog,
            shelf,
            exactly,
            progress,
            attach=parts,
            meter=world.models.meter,
        )
    if report.stopped == "write_withheld":
        shelf.remove(report.run_id)
        world.note(
            Gap.COARSENED,
            "Played again exactly, the agent was stopped at a new real write.",
            "--resolution",
        )
        return None, False
    if look.differs or report.stopped not in (None, "looked_enough"):
        return report, False
    shelf.remove(report.run_id)
    world.note(Gap.COARSENED, look.outcome, "--resolution")
    return None, not look.fell_short
