"""Search the worlds near a scenario for one that breaks the agent, shrink it, and write it down."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import timedelta
from itertools import count
from pathlib import Path
from typing import Any

from minutehand.commands.run_all import repeater
from minutehand.commands.secrets import scenario_to_write
from minutehand.engine.options import Options
from minutehand.explore.earlier import last_real_run
from minutehand.explore.frontier import Changes, Frontier
from minutehand.explore.trials import Trial, Trials
from minutehand.explore.variations import MILDER, goes_on
from minutehand.explore.worlds import varied
from minutehand.files.load import load_setting
from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.model.events import Finding
from minutehand.model.report import ModelUse, Report
from minutehand.model.verdict import Gap
from minutehand.proxy.authority import Authority
from minutehand.record.folder import RunFolder
from minutehand.record.locks import scratch_folder
from minutehand.record.redact import Redactor
from minutehand.router.catalog import Catalog
from minutehand.runner.jobs import Job, players

BATCH = 8
"""Worlds are chosen this many at a time whatever `--jobs` is, so that the search repeats on any machine."""
_REPEATS = 4


@dataclass
class Failure:
    changes: Changes
    finding: Finding
    run_id: str
    file: Path
    repeat: str
    lasts: timedelta | None = None
    rate: float | None = None
    """The share of repeats that failed alike. None until it has been played again."""

    @property
    def sentence(self) -> str:
        return f"The agent breaks when {', and '.join(change.words for change in self.changes)}."

    def as_data(self) -> dict[str, Any]:
        changes = [{"kind": change.kind, "words": change.words} for change in self.changes]
        facts = {
            "file": str(self.file),
            "run_id": self.run_id,
            "rate": self.rate,
            "repeat": self.repeat,
        }
        return {
            "summary": self.sentence,
            "changes": changes,
            "finding": self.finding.as_data(),
            **facts,
        }


@dataclass
class Exploration:
    first: Report | None = None
    failures: list[Failure] = field(default_factory=list)
    survived: Counter[str] = field(default_factory=Counter)
    """For each kind of change, the worlds with it that passed."""
    worlds: int = 0
    inconclusive: int = 0
    runs: int = 0
    """With those that shrink and confirm."""
    worlds_to_first_failure: int | None = None
    repeatability: float | None = None
    """The share of repeats of the first run that told the same story."""
    model_calls: int = 0
    stopped: str | None = None
    """`first_run`, `interrupted`, `budget` or `exhausted`."""
    model_use: ModelUse = field(default_factory=ModelUse)
    writes_from: str | None = None
    """The stored run that answered the writes to real servers."""
    gaps: list[Finding] = field(default_factory=list)
    """Why worlds were inconclusive: the first gap of each kind."""

    @property
    def is_flaky(self) -> bool:
        return self.repeatability not in (None, 1)

    @property
    def exit_code(self) -> int:
        if self.first and self.first.verdict != "passed":
            return self.first.exit_code
        if self.failures:
            return 1
        if self.stopped == "interrupted":
            return 130
        # The cap bounds a search, as `runs` does.
        if any(gap.check != Gap.BUDGET.check for gap in self.gaps):
            return 3
        return 0

    def as_data(self) -> dict[str, Any]:
        first = self.first and self.first.as_data()
        failures = [one.as_data() for one in self.failures]
        data = vars(self) | {"first": first, "failures": failures, "flaky": self.is_flaky}
        del data["model_use"]
        return data | {"gaps": [gap.as_data() for gap in self.gaps], **self.model_use.as_data()}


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
    """The options' `max_model_calls` is for the whole search. `model_budget`, if given, takes its place."""
    catalog = Catalog(options.folder)
    shelf = RunFolder(state)
    options = options.without_unasked_writes()
    budget = options.max_model_calls if model_budget is None else model_budget
    job = Job(load_setting(world, agent, catalog.spellings()), options)
    job = job if seed is None else job.with_seed(seed)
    if out.exists() and not out.is_dir():
        raise CannotRun(f"{out} is a file. Give `--out` a folder.")
    shelf.prepare()
    if options.withholds_writes:
        writes_from = last_real_run(job.setting, options.folder, shelf)
    else:
        writes_from = None
    if writes_from:
        job = replace(job, writes_from=shelf.path(writes_from))
    # Runs are played on a shelf of their own, so that however the search ends, only what it reports is kept.
    with scratch_folder() as folder:
        scratch = RunFolder(folder)
        (scratch.folder / "authority").symlink_to(
            Authority(shelf.folder / "authority").bundle.parents[1]
        )
        with players(catalog, scratch, options.folder, jobs, scheduler, shelf) as pool:
            trials = Trials(job, catalog, scratch, pool, budget)
            search = _Search(trials, agent, out, progress or (lambda *_: None))
            try:
                search.run(runs)
            except KeyboardInterrupt:
                trials.stopped = "interrupted"
            finally:
                search.close(shelf)
    return replace(search.result, writes_from=writes_from)


class _Search:
    def __init__(
        self, trials: Trials, agent: Path | None, out: Path, progress: Callable[[int, int], None]
    ) -> None:
        self.result = Exploration()
        self._trials = trials
        self._agent = agent
        self._out = out
        self._progress = progress
        self._frontier = Frontier(trials.job.setting.scenario.seed)
        options = trials.job.options
        self._redactor = Redactor.for_command(options.folder, options.command, trials.job.setting)
        self._causes: set[tuple[str, frozenset[str]]] = set()

    def run(self, runs: int) -> None:
        result = self.result
        trials = self._trials
        first = trials.play_first()
        if not first:
            return
        result.first = first.report
        if first.report.verdict != "passed":
            trials.stopped = trials.stopped or "first_run"
            return
        result.repeatability = self._rate(trials.job.setting, first.is_like, first.report.run_id)
        self._frontier.learn((), first.aims.behaviour(), first.aims.variations())
        while result.worlds < runs and not trials.stopped:
            batch = self._frontier.take(min(BATCH, runs - result.worlds))
            if not batch:
                trials.stopped = "exhausted"
            settings = [self._setting(changes) for changes in batch]
            played = trials.play(
                settings, progress=lambda done: self._progress(result.worlds + done, runs)
            )
            for place, trial in sorted(played.items()):
                self._weigh(batch[place], trial)
            trials.forget(but={one.run_id for one in result.failures})

    def close(self, shelf: RunFolder) -> None:
        result = self.result
        trials = self._trials
        result.runs = trials.runs
        result.stopped = trials.stopped
        result.model_use = trials.model_use
        result.model_calls = trials.model_use.calls
        for failure in result.failures:
            failure.run_id = trials.keep(failure.run_id, shelf)
        if result.first and result.first.verdict != "passed":
            result.first = replace(result.first, run_id=trials.keep(result.first.run_id, shelf))

    def _weigh(self, changes: Changes, trial: Trial) -> None:
        result = self.result
        result.worlds += 1
        finding = trial.failure()
        if finding:
            result.worlds_to_first_failure = result.worlds_to_first_failure or result.worlds
            self._pursue(changes, trial, finding)
        elif trial.report.verdict == "passed":
            result.survived.update({change.kind for change in changes if trial.aims.met(change)})
            self._frontier.learn(changes, trial.aims.behaviour(), trial.aims.variations())
        else:
            result.inconclusive += 1
            for gap in trial.report.gaps[:1]:
                if all(gap.check != known.check for known in result.gaps):
                    result.gaps.append(gap)

    def _pursue(self, changes: Changes, trial: Trial, finding: Finding) -> None:
        if self._is_known(finding, changes):
            return
        # It is written down at once, and again once it has shrunk, so that an interruption loses nothing.
        failure = Failure(
            changes, finding, trial.report.run_id, self._free_file(finding, changes), ""
        )
        self.result.failures.append(failure)
        self._write(failure)
        smallest = replace(failure)
        for change in changes:
            fewer = tuple(one for one in smallest.changes if one is not change)
            if fewer:
                self._try_smaller(smallest, fewer, None)
        self._frontier.rule_out(smallest.changes)
        # A change may make the run longer, and get the blame for what the added days would have shown anyway.
        longer = sum((change.longer for change in smallest.changes), timedelta())
        if longer and smallest.finding.at > self._trials.job.setting.scenario.ends_at:
            self._try_smaller(smallest, (goes_on(longer),), None)
        if self._is_known(finding, smallest.changes):
            self.result.failures.pop().file.unlink()
            return
        self._causes.add((finding.check, frozenset(change.kind for change in smallest.changes)))
        self._shorten(smallest)
        if smallest.changes[-1].kind != changes[-1].kind:
            smallest.file = failure.file.rename(self._free_file(finding, smallest.changes))
        self.result.failures[-1] = smallest
        written = self._trials.parsed(smallest.file, self._write(smallest))
        smallest.rate = self._rate(
            written, lambda again: self._adopt(smallest, again), smallest.run_id
        )

    def _is_known(self, finding: Finding, changes: Changes) -> bool:
        kinds = {kind for change in changes for kind in (change.kind, MILDER.get(change.kind))}
        return any(check == finding.check and known <= kinds for check, known in self._causes)

    def _shorten(self, failure: Failure) -> None:
        """Only a deed can be shown by a shorter run. In a shorter run, any agent leaves things undone."""
        setting = self._setting(failure.changes)
        if failure.finding.check in ("expect", "schedule") or any(
            one.id == failure.finding.check for one, _ in setting.rules
        ):
            return
        hours = (failure.finding.at - setting.scenario.starts_at) // timedelta(hours=1)
        lasts = timedelta(hours=hours + (25 if failure.finding.check == "lost_write" else 1))
        if setting.scenario.starts_at + lasts < setting.scenario.ends_at:
            self._try_smaller(failure, failure.changes, lasts)

    def _try_smaller(self, failure: Failure, changes: Changes, lasts: timedelta | None) -> None:
        for trial in self._trials.play(
            [self._setting(changes, lasts)], like=failure.run_id
        ).values():
            if self._adopt(failure, trial):
                failure.changes = changes
                failure.lasts = lasts

    def _adopt(self, failure: Failure, trial: Trial) -> bool:
        finding = trial.failure(failure.finding.check)
        if finding:
            failure.finding = finding
            failure.run_id = trial.report.run_id
        return bool(finding)

    def _rate(
        self, setting: Setting, is_alike: Callable[[Trial], bool], run_id: str
    ) -> float | None:
        """The share of plays, the first among them, that are alike. If one repeat differs, a few more are played."""
        alike: list[bool] = []
        for times in (1, _REPEATS):
            played = self._trials.play([setting] * times, like=run_id).values()
            alike += [is_alike(trial) for trial in played if trial.report.stopped != "budget"]
            if all(alike):
                break
        if not alike:
            return None
        return (1 + sum(alike)) / (1 + len(alike))

    def _setting(self, changes: Changes, lasts: timedelta | None = None) -> Setting:
        setting = self._trials.job.setting
        text = varied(setting, changes, name=setting.scenario.name, lasts=lasts)
        return self._trials.parsed(Path("explored.yaml"), text)

    def _free_file(self, finding: Finding, changes: Changes) -> Path:
        stem = "".join(
            mark if mark.isalnum() else "_" for mark in f"{finding.check}_{changes[-1].kind}"
        )
        paths = (self._out / f"{stem}{f'_{n}' if n > 1 else ''}.yaml" for n in count(1))
        return next(path for path in paths if not path.exists())

    def _write(self, failure: Failure) -> str:
        setting = self._trials.job.setting
        failure.repeat = repeater(failure.file, self._agent, self._trials.job.options)(
            setting.scenario.seed
        )
        opening, _, output = failure.finding.message.strip().partition("\n")
        told = " ".join([opening, *(line.strip() for line in output.splitlines()[-1:])])
        told = "".join(mark if mark.isprintable() else " " for mark in told)
        lines = (
            f"Found by exploring {setting.scenario_source.file}.",
            failure.sentence,
            f"{failure.finding.check}: {told}",
        )
        text = varied(
            setting,
            failure.changes,
            name=failure.file.stem,
            lasts=failure.lasts,
            comment="\n".join(lines),
        )
        try:
            self._out.mkdir(parents=True, exist_ok=True)
            failure.file.write_text(scenario_to_write(text, self._redactor))
        except OSError as error:
            raise CannotRun(f"Cannot write to {self._out}: {error.strerror}.") from None
        return text
