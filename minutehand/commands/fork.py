"""Play a stored run again: as it was, or from a checkpoint with something changed."""

from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from minutehand.commands.close import close
from minutehand.commands.read import open_run
from minutehand.commands.run import play
from minutehand.engine.options import Options
from minutehand.files.yaml import read_text
from minutehand.model.errors import CannotRun
from minutehand.model.events import Event
from minutehand.model.report import Report
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader
from minutehand.replay.parent import command_of, options_of, setting_of
from minutehand.replay.plan import Plan, Point
from minutehand.replay.real_state import check_reach
from minutehand.router.catalog import Catalog

if TYPE_CHECKING:
    from minutehand.engine.sandboxed.session import Progress


def fork(
    run: str,
    at: int,
    options: Options,
    *,
    changes: Path | None = None,
    restart: bool = False,
    agent: Path | None = None,
    state: Path | None = None,
    progress: "Progress | None" = None,
) -> Report:
    """Of `options`, only the command, its folder, `real_writes` and `max_model_calls` count.

    With no command, both it and the folder are the parent's.
    """
    with open_run(close(run, state=state).run_id, state) as parent:
        plan, catalog, options = _plan(parent, _checkpoint(parent, at), options, agent)
        target = replace(plan.target, restart=restart)
        if changes:
            target = plan.with_changes(target, str(changes), read_text(changes))
        plan = replace(plan, target=target)
        plan.check_patches()
        if options.withholds_writes:
            check_reach(plan)
        return play(plan.setting, catalog, RunFolder(state), options, progress, plan)


def replay(
    run: str,
    options: Options,
    *,
    at: int | None = None,
    frozen: bool = False,
    agent: Path | None = None,
    state: Path | None = None,
    progress: "Progress | None" = None,
) -> Report:
    """The agent must act as it did up to `at`, and up to the last change that a fork made. After that it is free."""
    with open_run(close(run, state=state).run_id, state) as parent:
        checkpoint = _checkpoint(parent, 1 if at is None else at)
        for forked in parent.events("fork", after=checkpoint.seq):
            checkpoint = next(parent.events("checkpoint", after=forked.seq), checkpoint)
        plan, catalog, options = _plan(parent, checkpoint, options, agent)
        plan = replace(plan, replays=True, frozen=frozen)
        if options.withholds_writes:
            check_reach(plan)
        return play(plan.setting, catalog, RunFolder(state), options, progress, plan)


def _plan(
    parent: Reader, checkpoint: Event, given: Options, agent: Path | None
) -> tuple[Plan, Catalog, Options]:
    options = options_of(parent, given)
    catalog = Catalog(options.folder)
    providers = catalog.spellings()
    target = Point(checkpoint.seq, checkpoint.at, parent.path.stem)
    setting = setting_of(parent, agent, providers)
    if not options.command:
        options = replace(options, command=command_of(parent, checkpoint, setting))
    return Plan(parent, setting, providers, target), catalog, options


def _checkpoint(parent: Reader, seq: int) -> Event:
    """The one at or before `seq`. What a scenario starts with counts as the first."""
    parent.require(seq)
    # A run that was stopped in the middle of a wake ends with a checkpoint that no agent could be brought back to.
    cut_short = {
        end.seq - 1 for end in parent.events("end") if end.data["stopped"] not in (None, "killed")
    }
    checkpoints = [one for one in parent.events("checkpoint") if one.seq not in cut_short]
    if not checkpoints:
        raise CannotRun(f"Run {parent.path.stem} has no checkpoint: it ended before it began.")
    return next((one for one in reversed(checkpoints) if one.seq <= seq), checkpoints[0])
