"""Plays jobs on a Dask cluster: the agent's folder goes out, and the records come home."""

import io
import os
import pickle
import subprocess
import sys
import tarfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import islice
from pathlib import Path
from typing import Any

from minutehand.model.errors import CannotRun
from minutehand.record.folder import RunFolder
from minutehand.record.locks import scratch_folder
from minutehand.router.catalog import Catalog
from minutehand.runner.jobs import Job, Result, play_job

MOST_BYTES = 200_000_000
_WAIT_SECONDS = 15
_LEFT_AT_HOME = (".git", ".minutehand", "__pycache__")


class Cluster:
    def __init__(self, client: Any, archive: bytes, shelf: RunFolder, most: int | None) -> None:
        self._client = client
        self._shelf = shelf
        self._most = most
        # As a task and not scattered data, so that the scheduler can make it again if its worker dies.
        self._archive = client.submit(bytes, archive)

    def play(self, jobs: Sequence[Job]) -> Iterator[tuple[int, Result]]:
        from distributed import as_completed

        waiting = enumerate(jobs)
        places = {}
        finished = as_completed(loop=self._client.loop)

        def submit(count: int | None) -> None:
            for place, job in islice(waiting, count):
                records = [
                    path.read_bytes() if path else None
                    for path in (job.answers_from, job.writes_from)
                ]
                future = self._client.submit(
                    play_there, pickle.dumps(job), self._archive, *records, pure=False
                )
                places[future.key] = place
                finished.add(future)

        submit(self._most)
        for future in finished:
            yield places.pop(future.key), self._bring_home(future)
            submit(1)

    def _bring_home(self, future: Any) -> Result:
        try:
            result, record = future.result()
        except Exception as error:
            return f"The cluster could not play it: {error!r}. Each worker needs this version of Minutehand."
        if isinstance(result, str):
            return result
        return replace(result, run_id=self._shelf.adopt(result.run_id, record))


@contextmanager
def cluster(
    address: str, folder: Path, shelf: RunFolder, most: int | None, home: RunFolder
) -> Iterator[Cluster]:
    try:
        from distributed import Client
    except ImportError:
        raise CannotRun(
            "--scheduler needs Dask. Install Minutehand with its `cluster` extra."
        ) from None
    archive = _pack(folder, home)
    try:
        client = Client(address, timeout=_WAIT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise CannotRun(f"Cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        try:
            client.wait_for_workers(1, timeout=4 * _WAIT_SECONDS)
        except TimeoutError:
            raise CannotRun(
                f"The scheduler at {address} has no workers. Start one: dask worker {address}"
            ) from None
        yield Cluster(client, archive, shelf, most)


def play_there(
    job: bytes, archive: bytes, answers: bytes | None, writes: bytes | None
) -> tuple[Result, bytes]:
    """Runs on a worker. A run takes over its process's signals and folder, so it gets a process of its own."""
    with scratch_folder() as place:
        (place / "agent").mkdir()
        with tarfile.open(fileobj=io.BytesIO(archive)) as files:
            files.extractall(place / "agent", filter="tar")
        (place / "job").write_bytes(job)
        (place / "answers").write_bytes(answers or b"")
        (place / "writes").write_bytes(writes or b"")
        subprocess.run(
            [sys.executable, "-P", "-m", __name__, place], cwd=place / "agent", check=True
        )
        result = pickle.loads((place / "result").read_bytes())
        return result, b"" if isinstance(result, str) else RunFolder(place / "state").path(
            result.run_id
        ).read_bytes()


def _pack(folder: Path, shelf: RunFolder) -> bytes:
    packed = io.BytesIO()
    size = 0

    def wanted(entry: tarfile.TarInfo) -> tarfile.TarInfo | None:
        nonlocal size
        path = folder / entry.name
        if (
            path.name in _LEFT_AT_HOME
            or path == shelf.folder
            or os.path.exists(path / "pyvenv.cfg")
        ):
            return None
        size = size + entry.size
        if size > MOST_BYTES:
            raise CannotRun(
                f"{folder} is too large to send to a cluster: the limit is {MOST_BYTES // 10**6} MB."
            )
        return entry

    try:
        with tarfile.open(fileobj=packed, mode="w:gz", compresslevel=1) as files:
            files.add(folder, arcname=".", filter=wanted)
    except OSError as error:
        raise CannotRun(f"Cannot send {error.filename} to the cluster: {error.strerror}.") from None
    return packed.getvalue()


def _main(place: Path) -> None:
    job: Job = pickle.loads((place / "job").read_bytes())
    answers = job.answers_from and place / "answers"
    writes = job.writes_from and place / "writes"
    job = replace(
        job,
        options=replace(job.options, folder=Path.cwd()),
        answers_from=answers,
        writes_from=writes,
    )
    (place / "result").write_bytes(
        pickle.dumps(play_job(job, Catalog(Path.cwd()), RunFolder(place / "state")))
    )


if __name__ == "__main__":
    _main(Path(sys.argv[1]))
