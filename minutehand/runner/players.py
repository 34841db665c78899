"""Chooses who plays many jobs: this machine, or a cluster."""

from contextlib import AbstractContextManager
from pathlib import Path

from minutehand.record.folder import RunFolder
from minutehand.router.catalog import Catalog
from minutehand.runner.jobs import Players


def players(
    catalog: Catalog,
    run_folder: RunFolder,
    folder: Path,
    jobs: int | None,
    scheduler: str | None,
    home: RunFolder | None = None,
) -> AbstractContextManager[Players]:
    """Players for the agent in `folder`, at most `jobs` at once.

    `home` is the user's own run folder, where `run_folder` is a temporary one.
    """
    if scheduler:
        from minutehand.runner.cluster import cluster

        return cluster(scheduler, folder, run_folder, jobs, home or run_folder)
    from minutehand.runner.pool import pool

    return pool(catalog, run_folder, jobs)
