"""Play a scenario, and read what happened."""

import json
import shlex
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from os import PathLike, fspath
from pathlib import Path
from typing import Any

from minutehand.engine.options import MAX_MODEL_CALLS, Options
from minutehand.model.events import Finding, Verdict
from minutehand.model.moments import shown
from minutehand.model.report import ModelUse

type File = str | PathLike[str] | Mapping[str, Any]
"""A file's path, or its keys and values."""


@dataclass(frozen=True, repr=False)
class Run:
    run_id: str
    verdict: Verdict
    findings: list[Finding]
    state: Path | None = None
    model_use: ModelUse = field(default_factory=ModelUse)

    @property
    def passed(self) -> bool:
        return self.verdict == "passed"

    @property
    def failures(self) -> list[str]:
        """The checks that failed."""
        return [finding.check for finding in self.findings if finding.severity == "fail"]

    def query(self, sql: str) -> list[dict[str, Any]]:
        from minutehand.commands.read import query

        return query(self.run_id, sql, state=self.state).as_objects()

    def assert_passed(self) -> None:
        __tracebackhide__ = True
        if not self.passed:
            told = [
                f"{it.severity.upper()} {it.check}  {shown(it.at)}\n  {it.message}"
                for it in self.findings
            ]
            if self.state:
                state = f" --state {shlex.quote(str(self.state))}"
            else:
                state = ""
            raise AssertionError(
                "\n".join([repr(self), *told, f"More: minutehand trace {self.run_id}{state}"])
            )

    def __repr__(self) -> str:
        return f"<run {self.run_id} {' '.join((self.verdict, *self.failures))}>"


def play(
    world: File,
    command: str | Sequence[str | PathLike[str]] = (),
    *,
    agent: File | None = None,
    seed: int | None = None,
    folder: Path | None = None,
    state: Path | None = None,
    max_model_calls: int = MAX_MODEL_CALLS,
) -> Run:
    """As `minutehand run` does. Raises `CannotRun` for bad input."""
    from minutehand.commands.run import run

    if isinstance(command, str):
        words = shlex.split(command)
    else:
        words = [fspath(word) for word in command]
    options = Options(command=words, folder=folder or Path.cwd(), max_model_calls=max_model_calls)
    with tempfile.TemporaryDirectory() as scratch:
        if agent:
            agent_file = as_path(agent, Path(scratch, "agent.json"))
        else:
            agent_file = None
        report = run(
            as_path(world, Path(scratch, "world.json")),
            options,
            agent=agent_file,
            seed=seed,
            state=state,
        )
    return Run(report.run_id, report.verdict, report.findings, state, report.model_use)


def as_path(file: File, spare: Path) -> Path:
    if not isinstance(file, Mapping):
        return Path(file)
    spare.write_text(json.dumps(file, indent=1, default=str))
    return spare
