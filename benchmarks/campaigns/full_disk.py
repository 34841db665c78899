"""Runs commands on a small disk of their own, with less and less room on it."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import CompletedProcess

from benchmarks.campaigns.rig import Rig, poster, rig
from minutehand.commands.read import query, runs
from minutehand.sandbox import namespaces
from minutehand.sandbox.linux import call, mount

CALLS = 40
WRITER = "import time\nfor _ in range(30): open('notes', 'ab', 0).writelines([bytes(100_000)]); time.sleep(3600)"


@contextmanager
def small_disk(folder: Path) -> Iterator[None]:
    folder.mkdir(exist_ok=True)
    mount("tmpfs", str(folder), "tmpfs", options="size=16m")
    try:
        yield
    finally:
        call("umount2", os.fsencode(str(folder)), 2)  # MNT_DETACH


@contextmanager
def room(folder: Path, kilobytes: int) -> Iterator[None]:
    filler = folder / "filler"
    filler.write_bytes(bytes(shutil.disk_usage(folder).free - kilobytes * 1024))
    yield
    filler.unlink()


def judge(made: Rig, what: str, done: CompletedProcess[str], *, may_pass: bool = False) -> None:
    said = (done.stderr + (done.stdout or "")).strip()
    cause = [line.strip() for line in said.splitlines() if "full" in line or "No space" in line]
    told = done.returncode == 2 and cause and "Traceback" not in said and "damaged" not in said
    made.claim(
        told or (may_pass and done.returncode == 0),
        f"{what}: exit {done.returncode}: {said[-700:]}",
    )
    print(
        f"{what}: exit {done.returncode}. {''.join(cause[:1]).replace(str(made.root), '')}",
        flush=True,
    )


def state_folder(made: Rig) -> None:
    for kilobytes in (0, 4, 16):
        with room(made.state, kilobytes):
            judge(made, f"a first run, {kilobytes} KB left", made.do("run", *poster(CALLS)))
    made.claim(
        made.do("run", *poster(CALLS)).returncode == 0, "with room again, a run does not pass"
    )
    [first] = (row["run_id"] for row in runs(state=made.state))
    earlier = {path: path.read_bytes() for path in made.state.rglob("*") if path.is_file()}
    for kilobytes in (0, 8, 40, 100, 140, 200, 600, 1200, 1400, 1600):
        with room(made.state, kilobytes):
            judge(
                made,
                f"run, {kilobytes} KB left",
                made.do("run", *poster(CALLS)),
                may_pass=kilobytes > 600,
            )
    for kilobytes, words in (
        (0, ["fork", first, "--at", "60"]),
        (200, ["fork", first, "--at", "60"]),
        (200, ["replay", first]),
    ):
        with room(made.state, kilobytes):
            judge(made, f"{words[0]}, {kilobytes} KB left", made.do(*words))
    with room(made.state, 0):
        for words in (["runs"], ["findings", first], ["query", first, "SELECT * FROM messages"]):
            made.claim(made.do(*words).returncode == 0, f"{words[0]} fails on a full disk")
        judge(made, "run-all", made.do("run-all", *poster(CALLS)))
        with (made.state / "output").open("w") as output:
            judge(
                made, "output sent to the disk", made.do("findings", first, "--json", stdout=output)
            )
    made.claim(
        all(path.read_bytes() == content for path, content in earlier.items()),
        "an earlier file has changed",
    )
    for row in runs(state=made.state):
        made.claim(row["status"] != "unreadable", f"{row}")
        if row["verdict"] == "passed":
            made.claim(
                len(query(row["run_id"], "SELECT * FROM messages", state=made.state).rows) == CALLS,
                f"{row}",
            )
    with room(made.state, 0):
        made.claim(made.do("rm", first).returncode == 0, "rm fails on a full disk")


def temporary_folder(made: Rig) -> None:
    """It holds what the agent writes. Python passes over one that is full from the start."""
    for kilobytes in (4, 8, 16):
        with room(made.temporary, kilobytes):
            judge(
                made,
                f"{kilobytes} KB left in TMPDIR",
                made.do("run", *poster(CALLS)),
                may_pass=True,
            )
    for seal in ("on", "off"):
        with room(made.temporary, 1000):
            done = made.do(
                "run",
                "world.yaml",
                "--",
                sys.executable,
                "-c",
                WRITER,
                env={"MINUTEHAND_SEAL": seal},
            )
            judge(made, f"the agent's own writes, seal {seal}", done)
    made.claim(not os.listdir(made.temporary), "a temporary folder is left")


def main() -> None:
    namespaces.enter()
    with rig() as made:
        with small_disk(made.state):
            state_folder(made)
        with small_disk(made.temporary):
            temporary_folder(made)


if __name__ == "__main__":
    main()
