"""Search the worlds near a scenario for one that breaks the agent, shrink it, and write it down."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from minutehand.engine.options import Options
from minutehand.explore.earlier import last_real_run
from minutehand.explore.failure_files import FailureFiles
from minutehand.explore.results import Exploration
from minutehand.explore.search import Search
from minutehand.explore.trials import Trials
from minutehand.files.load import load_setting
from minutehand.model.errors import CannotRun
from minutehand.proxy.authority import Authority
from minutehand.record.folder import RunFolder
from minutehand.record.locks import scratch_folder
from minutehand.record.redact import Redactor
from minutehand.router.catalog import Catalog
from minutehand.runner.jobs import Job
from minutehand.runner.players import players
from minutehand.runner.secrets import scenario_to_write


def explore(
    world: Path,
    options: Options,
    *,
    agent: Path | None = None,
    runs: int = 50,
    out: Path = Path("found"),
    seed: int | None = None,
    jobs: int | None = None,
    scheduler: str | None = None,
    model_budget: int | None = None,
    state: Path | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> Exploration:
    """Try up to `runs` nearby worlds, and write those that break the agent to `out`.

    The options' `max_model_calls` is for the whole search. `model_budget`, if given, takes its place.
    """
    catalog = Catalog(options.folder)
    run_folder = RunFolder(state)
    options = options.without_unasked_writes()
    budget = options.max_model_calls if model_budget is None else model_budget
    job = Job(load_setting(world, agent, catalog.spellings()), options)
    if seed is not None:
        job = job.with_seed(seed)
    if out.exists() and not out.is_dir():
        raise CannotRun(f"{out} is a file. Give `--out` a folder.")
    run_folder.prepare()

    writes_from = None
    if options.withholds_writes:
        writes_from = last_real_run(job.setting, options.folder, run_folder)
    if writes_from:
        job = replace(job, writes_from=run_folder.path(writes_from))
    redactor = Redactor.for_command(options.folder, options.command, job.setting)
    files = FailureFiles(out, job, agent, partial(scenario_to_write, redactor=redactor))

    # Runs are played in a folder of their own, so that however the search ends, only what it reports is kept.
    with scratch_folder() as folder:
        scratch = RunFolder(folder)
        authority = Authority(run_folder.folder / "authority")
        (scratch.folder / "authority").symlink_to(authority.bundle.parents[1])
        with players(catalog, scratch, options.folder, jobs, scheduler, run_folder) as pool:
            trials = Trials(job, catalog, scratch, pool, budget)
            search = Search(trials, files, progress)
            try:
                search.run(runs)
            except KeyboardInterrupt:
                trials.stop("interrupted")
            finally:
                search.close(run_folder)
    return replace(search.result, writes_from=writes_from)
