"""Plays the worlds of one search, within its budget of model calls."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from minutehand.explore.aims import Aims
from minutehand.files.load import parse_file
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.model.events import Finding
from minutehand.model.report import ModelUse, Report
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader
from minutehand.router.catalog import Catalog
from minutehand.runner.jobs import Job, Players, Result


@dataclass(frozen=True)
class Trial:
    """One world, once it has been played."""

    report: Report
    aims: Aims

    def failure(self, check: str | None = None) -> Finding | None:
        """The earliest failure, of `check` if one is given. It is the cause, as a crash explains what follows it."""
        if self.report.verdict != "failed":
            return None
        for finding in self.report.findings:
            if finding.severity == "fail" and check in (None, finding.check):
                return finding
        return None

    def is_like(self, other: "Trial") -> bool:
        if self.report.verdict != other.report.verdict:
            return False
        return self.aims.story() == other.aims.story()


class Trials:
    """Plays worlds in a temporary folder of runs, and counts what they cost."""

    def __init__(
        self, job: Job, catalog: Catalog, run_folder: RunFolder, pool: Players, budget: int
    ) -> None:
        self.job = job
        self.runs = 0
        self.model_use = ModelUse()
        self.stopped: str | None = None
        """Once this is set, nothing more is played."""
        self._catalog = catalog
        self._run_folder = run_folder
        self._pool = pool
        self._budget = budget
        self._first_run_id: str | None = None
        self._most_calls_in_a_run = 0

    def stop(self, reason: str) -> None:
        self.stopped = reason

    def play_first(self) -> Trial | None:
        """Play the scenario itself."""
        trial = self.play([self.job.setting]).get(0)
        if trial:
            self._first_run_id = trial.report.run_id
        return trial

    def play(
        self,
        settings: Sequence[Setting],
        like: str | None = None,
        progress: Callable[[int], None] | None = None,
    ) -> dict[int, Trial]:
        """Play the settings, and give by index those that ended before any stop.

        Model answers come from the run `like`, or else from the first.
        """
        source = like or self._first_run_id
        answers_from = None
        if source and self.model_use.calls:
            answers_from = self._run_folder.path(source)
        job = replace(self.job, answers_from=answers_from, untried=not source)
        trials: dict[int, Trial] = {}
        try:
            while len(trials) < len(settings) and not self.stopped:
                start = len(trials)
                jobs = self._next_jobs(job, settings[start:])
                for index, result in self._pool.play(jobs):
                    trials[start + index] = self._as_trial(result, jobs[index].setting)
                    if progress:
                        progress(len(trials))
                if len(jobs) == 1 and trials[start].report.stopped == "budget":
                    self.stop("budget")
        except KeyboardInterrupt:
            self.stop("interrupted")
        return trials

    def parsed(self, file: Path, text: str) -> Setting:
        """The search's setting, with this text as its scenario."""
        scenario, source = parse_file(Scenario, str(file), text, self._catalog.spellings())
        return replace(self.job.setting, scenario=scenario, scenario_source=source)

    def forget(self, but: set[str]) -> None:
        """Delete the runs so far, apart from the first and those in `but`."""
        if self.stopped:
            return
        for run_id in self._run_folder.ids():
            if run_id != self._first_run_id and run_id not in but:
                self._run_folder.remove(run_id)

    def keep(self, run_id: str, run_folder: RunFolder) -> str:
        """Copy a run into another folder, and give its id there."""
        return run_folder.adopt(run_id, self._run_folder.path(run_id).read_bytes())

    def _next_jobs(self, job: Job, settings: Sequence[Setting]) -> list[Job]:
        """Jobs for as many of the settings as may be played at once.

        They split what is left of the budget, so fewer go together as it runs low, and the last may have it all.
        """
        calls_left = self._budget - self.model_use.calls
        affordable = calls_left
        if self._most_calls_in_a_run:
            affordable = calls_left // (2 * self._most_calls_in_a_run)
        group = settings[: max(1, affordable)]
        options = replace(job.options, max_model_calls=calls_left // len(group))
        return [replace(job, setting=setting, options=options) for setting in group]

    def _as_trial(self, report: Result, setting: Setting) -> Trial:
        if isinstance(report, str):
            raise CannotRun(report)
        self.runs += 1
        self.model_use += report.model_use
        self._most_calls_in_a_run = max(self._most_calls_in_a_run, report.model_use.calls)
        if report.stopped in ("SIGINT", "SIGTERM"):
            raise KeyboardInterrupt
        with Reader(self._run_folder.path(report.run_id)) as record:
            return Trial(report, Aims(setting.scenario, list(record.events())))
