"""One run among many, described so that any process can play it."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Protocol

from minutehand.commands.batch.budget import Budget
from minutehand.commands.run import play
from minutehand.engine.options import Options
from minutehand.model.errors import CannotRun
from minutehand.model.report import Report
from minutehand.model.setting import Setting
from minutehand.record.reader import Reader
from minutehand.record.redact import Redactor
from minutehand.record.shelf import Shelf
from minutehand.router.catalog import Catalog

type Result = Report | str
"""A report, or why the job could not be played."""


@dataclass(frozen=True)
class Job:
    setting: Setting
    options: Options
    most_model_calls: int | None = None
    """Of those that reach a real model. The report then counts them, as `real_model_calls`."""
    answers_from: Path | None = None
    """A record whose model answers are used where they fit, to spare that budget."""

    def with_seed(self, seed: int) -> "Job":
        return replace(self, setting=self.setting.with_seed(seed))


class Players(Protocol):
    def play(self, jobs: Sequence[Job]) -> Iterator[tuple[int, Result]]:
        """Each job's place and result, once, as they finish. The records end up on the shelf."""
        ...


def players(
    catalog: Catalog, shelf: Shelf, folder: Path, jobs: int | None, scheduler: str | None, home: Shelf | None = None
) -> AbstractContextManager[Players]:
    """`home` is the user's own shelf, where `shelf` is a temporary one."""
    if scheduler:
        from minutehand.commands.batch.cluster import cluster

        return cluster(scheduler, folder, shelf, jobs, home or shelf)
    from minutehand.commands.batch.pool import pool

    return pool(catalog, shelf, jobs)


def play_job(job: Job, catalog: Catalog, shelf: Shelf) -> Result:
    try:
        if job.most_model_calls is None:
            return play(job.setting, catalog, shelf, job.options)
        with Reader(job.answers_from) if job.answers_from else nullcontext() as earlier:
            budget = Budget(job.most_model_calls, earlier)
            report = play(job.setting, catalog, shelf, job.options, attach=[budget.attach])
        return replace(report, counts=report.counts | {"real_model_calls": budget.spent})
    except CannotRun as error:
        return str(error)
    except Exception:
        redactor = Redactor.for_command(job.options.folder, job.options.command, job.setting)
        return redactor.message(f"A fault in Minutehand:\n{traceback.format_exc(limit=-3)}")
