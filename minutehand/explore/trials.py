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
    report: Report
    aims: Aims

    def failure(self, check: str | None = None) -> Finding | None:
        """A crash explains what follows from it, so the earliest finding is the cause."""
        if self.report.verdict != "failed":
            return None
        failures = (one for one in self.report.findings if one.severity == "fail")
        return next((one for one in failures if check in (None, one.check)), None)

    def is_like(self, other: "Trial") -> bool:
        return (self.report.verdict, self.aims.story()) == (
            other.report.verdict,
            other.aims.story(),
        )


class Trials:
    def __init__(
        self, job: Job, catalog: Catalog, shelf: RunFolder, pool: Players, budget: int
    ) -> None:
        self.job = job
        self.runs = 0
        self.model_use = ModelUse()
        self.stopped: str | None = None
        """Once this is set, nothing more is played."""
        self._catalog = catalog
        self._shelf = shelf
        self._pool = pool
        self._budget = budget
        self._first: str | None = None
        self._dearest = 0

    def play_first(self) -> Trial | None:
        trial = self.play([self.job.setting]).get(0)
        self._first = trial.report.run_id if trial else None
        return trial

    def play(
        self,
        settings: Sequence[Setting],
        like: str | None = None,
        progress: Callable[[int], None] | None = None,
    ) -> dict[int, Trial]:
        """By place, those that ended before any stop. Model answers come from the run `like`, or else the first."""
        source = like or self._first
        if source and self.model_use.calls:
            answers = self._shelf.path(source)
        else:
            answers = None
        job = replace(self.job, answers_from=answers, untried=not source)
        trials: dict[int, Trial] = {}
        try:
            while (done := len(trials)) < len(settings) and not self.stopped:
                # Runs at once split what is left, so fewer go together as it runs low, and the last may have it all.
                left = self._budget - self.model_use.calls
                group = settings[
                    done : done + max(1, left // (2 * self._dearest) if self._dearest else left)
                ]
                options = replace(job.options, max_model_calls=left // len(group))
                jobs = [replace(job, setting=setting, options=options) for setting in group]
                for place, result in self._pool.play(jobs):
                    trials[done + place] = self._enter(result, group[place])
                    if progress:
                        progress(len(trials))
                if len(group) == 1 and trials[done].report.stopped == "budget":
                    self.stopped = "budget"
        except KeyboardInterrupt:
            self.stopped = "interrupted"
        return trials

    def parsed(self, file: Path, text: str) -> Setting:
        scenario, source = parse_file(Scenario, str(file), text, self._catalog.spellings())
        return replace(self.job.setting, scenario=scenario, scenario_source=source)

    def forget(self, but: set[str]) -> None:
        for run_id in set(() if self.stopped else self._shelf.ids()) - {self._first, *but}:
            self._shelf.remove(run_id)

    def keep(self, run_id: str, shelf: RunFolder) -> str:
        """Its id on that shelf."""
        return shelf.adopt(run_id, self._shelf.path(run_id).read_bytes())

    def _enter(self, report: Result, setting: Setting) -> Trial:
        if isinstance(report, str):
            raise CannotRun(report)
        self.runs += 1
        self.model_use += report.model_use
        self._dearest = max(self._dearest, report.model_use.calls)
        if report.stopped in ("SIGINT", "SIGTERM"):
            raise KeyboardInterrupt
        with Reader(self._shelf.path(report.run_id)) as record:
            return Trial(report, Aims(setting.scenario, list(record.events())))
