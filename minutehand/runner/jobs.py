"""One run among many, described so that any process can play it."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Protocol

from minutehand.commands.run import Attach, play
from minutehand.engine.options import Options
from minutehand.files.setting import Setting
from minutehand.model.errors import CannotRun
from minutehand.model.report import Report
from minutehand.record.folder import RunFolder
from minutehand.record.reader import Reader
from minutehand.record.redact import Redactor
from minutehand.router.catalog import Catalog

type Result = Report | str
"""A report, or why the job could not be played."""


@dataclass(frozen=True)
class Job:
    setting: Setting
    options: Options
    answers_from: Path | None = None
    """A record whose model answers are used where they fit, to spare the cap."""
    writes_from: Path | None = None
    """A record that answers the writes which the options withhold."""
    untried: bool = False
    """The agent has yet to pass on that record's answers."""

    def with_seed(self, seed: int) -> "Job":
        return replace(self, setting=self.setting.with_seed(seed))


class Players(Protocol):
    def play(self, jobs: Sequence[Job]) -> Iterator[tuple[int, Result]]:
        """Each job's place and result, once, as they finish. The records end up on the shelf."""
        ...


def players(
    catalog: Catalog,
    shelf: RunFolder,
    folder: Path,
    jobs: int | None,
    scheduler: str | None,
    home: RunFolder | None = None,
) -> AbstractContextManager[Players]:
    """`home` is the user's own shelf, where `shelf` is a temporary one."""
    if scheduler:
        from minutehand.runner.cluster import cluster

        return cluster(scheduler, folder, shelf, jobs, home or shelf)
    from minutehand.runner.pool import pool

    return pool(catalog, shelf, jobs)


def play_job(job: Job, catalog: Catalog, shelf: RunFolder) -> Result:
    try:
        with ExitStack() as records:
            return play(
                job.setting,
                catalog,
                shelf,
                job.options,
                attach=list(_earlier_answers(job, records)),
            )
    except CannotRun as error:
        return str(error)
    except Exception:
        redactor = Redactor.for_command(job.options.folder, job.options.command, job.setting)
        return redactor.message(f"A fault in Minutehand:\n{traceback.format_exc(limit=-3)}")


def _earlier_answers(job: Job, records: ExitStack) -> Iterator[Attach]:
    if job.answers_from:
        from minutehand.replay.answers import reuse_answers

        yield partial(reuse_answers, record=records.enter_context(Reader(job.answers_from)))
    if job.writes_from:
        from minutehand.replay.real_calls import answer_writes

        yield partial(
            answer_writes,
            record=records.enter_context(Reader(job.writes_from)),
            untried=job.untried,
        )
