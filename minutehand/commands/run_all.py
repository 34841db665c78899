"""Play a folder of scenarios, and hold each to its `expect_outcome`."""

import operator
import shlex
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from minutehand.engine.options import Options
from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.load import kind_of, load_setting, parse_file
from minutehand.files.scenario.scenario import SHARE, Scenario
from minutehand.files.yaml import read_text
from minutehand.model.errors import BadFiles, CannotRun
from minutehand.model.report import ModelUse, Report
from minutehand.record.folder import RunFolder
from minutehand.record.redact import Redactor
from minutehand.router.catalog import Catalog
from minutehand.runner.jobs import Job, Result, players

MOST_RUNS = 100_000
_COMPARISONS = {
    ">=": operator.ge,
    "<=": operator.le,
    ">": operator.gt,
    "<": operator.lt,
    "=": operator.eq,
}


@dataclass
class Played:
    """One scenario, over all its seeds."""

    file: str
    expected: str | dict[str, str] = "passed"
    reports: list[Report] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)
    repeat: Callable[[int], str] = str
    """From a seed to the command that plays it again."""

    def share(self, verdict: str) -> float:
        return sum(report.verdict == verdict for report in self.reports) / max(1, len(self.reports))

    @property
    def as_expected(self) -> bool:
        if isinstance(self.expected, str):
            shares = {self.expected: "1"}
        else:
            shares = self.expected
        return not self.errors and all(
            _meets(self.share(verdict), bound) for verdict, bound in shares.items()
        )

    @property
    def surprises(self) -> list[Report]:
        """The runs to look at first, if it did not end as expected."""
        if isinstance(self.expected, str):
            wanted = [self.expected]
        else:
            wanted = list(self.expected)
        if self.as_expected:
            return []
        return [one for one in self.reports if one.verdict not in wanted] or self.reports

    def as_data(self) -> dict[str, Any]:
        runs = [report.as_data() | {"repeat": self.repeat(report.seed)} for report in self.reports]
        verdicts = {
            "expected": self.expected,
            "as_expected": self.as_expected,
            "pass_rate": self.share("passed"),
        }
        return {"file": self.file, **verdicts, "errors": self.errors, "runs": runs}


def exit_code(played: list[Played]) -> int:
    if any(one.errors for one in played):
        return 2
    return int(not all(one.as_expected for one in played))


def model_use(played: list[Played]) -> ModelUse:
    return sum((report.model_use for scenario in played for report in scenario.reports), ModelUse())


def run_all(
    folder: Path,
    options: Options,
    *,
    agent: Path | None = None,
    seeds: int = 1,
    jobs: int | None = None,
    scheduler: str | None = None,
    state: Path | None = None,
    progress: Callable[[int, int], None] | None = None,
) -> list[Played]:
    """Each scenario is played with its own seed, and the `seeds - 1` after it."""
    catalog = Catalog(options.folder)
    shelf = RunFolder(state)
    if agent:
        own = parse_file(AgentFile, str(agent), read_text(agent), catalog.spellings())[0]
    else:
        own = None
    if not options.command and not (own and own.command):
        raise CannotRun(
            "There is no command to run. Put it after `--`, or under `command` in the agent file."
        )
    played: list[Played] = []
    work: list[tuple[Played, Job]] = []
    for path in _files(folder):
        try:
            if kind_of(str(path), read_text(path)) is not Scenario:
                continue
            setting = load_setting(path, agent, catalog.spellings())
        except BadFiles as bad:
            played.append(
                Played(
                    str(path),
                    errors=[
                        Redactor.for_command(options.folder, options.command).message(str(bad))
                    ],
                )
            )
            continue
        played.append(
            Played(
                str(path), setting.scenario.expect_outcome, repeat=repeater(path, agent, options)
            )
        )
        if len(work) + seeds > MOST_RUNS:
            raise CannotRun(f"That is more than the limit of {MOST_RUNS:,} runs. Lower `--seeds`.")
        work += [
            (played[-1], Job(setting, options).with_seed(setting.scenario.seed + n))
            for n in range(seeds)
        ]
    if not played:
        raise CannotRun(
            f"There is no scenario in {folder}. `minutehand scenarios new` writes some."
        )
    with players(catalog, shelf, options.folder, jobs, scheduler) as pool:
        for done, (place, result) in enumerate(pool.play([job for _, job in work]), 1):
            _enter(work[place][0], result)
            if progress:
                progress(done, len(work))
    return played


def repeater(world: Path, agent: Path | None, options: Options) -> Callable[[int], str]:
    if agent:
        flags = ["--agent", str(agent)]
    else:
        flags = []
    flags += ["--resolution", f"{options.resolution:g}s"] if options.resolution is not None else []
    flags += (
        ["--spin-limit", f"{options.spin_limit:g}s"]
        if options.spin_limit != Options.spin_limit
        else []
    )
    if options.max_model_calls != Options.max_model_calls:
        flags += ["--max-model-calls", str(options.max_model_calls)]
    flags += ["--proxy-host", options.proxy_host] if options.proxy_host else []
    flags += ["--capture-unknown"] * options.capture_unknown + ["--judge"] * options.judge
    if options.command:
        command = ["--", *_without_secrets(options, agent)]
    else:
        command = []
    return lambda seed: shlex.join(
        ["minutehand", "run", str(world), "--seed", str(seed), *flags, *command]
    )


def _without_secrets(options: Options, agent: Path | None) -> list[str]:
    if agent:
        setting = load_setting(None, agent, Catalog(options.folder).spellings())
    else:
        setting = None
    return Redactor.for_command(options.folder, options.command, setting).command(options.command)


def _files(folder: Path) -> Iterator[Path]:
    if not folder.exists():
        raise CannotRun(f"There is no folder {folder}.")
    if folder.is_file():
        yield folder
    for parent, folders, names in folder.walk():
        folders[:] = sorted(
            name for name in folders if name[0] != "." and name not in ("providers", "node_modules")
        )
        yield from (
            parent / name
            for name in sorted(names)
            if name.lower().endswith((".yaml", ".yml", ".json"))
        )


def _enter(scenario: Played, result: Result) -> None:
    if isinstance(result, str):
        scenario.errors += [result] * (result not in scenario.errors)
        return
    scenario.reports.append(result)
    scenario.reports.sort(key=lambda report: report.seed)
    if result.exit_code not in (0, 1, 3):
        scenario.errors.append(
            f"Run {result.run_id} was stopped ({result.stopped}). {result.findings[-1].message}"
        )


def _meets(share: float, bound: str) -> bool:
    found = SHARE.fullmatch(bound)
    assert found
    limit = float(found[2]) / (100 if found[3] else 1)
    return _COMPARISONS[(found[1] or ">=").replace("==", "=")](round(share, 9), round(limit, 9))
