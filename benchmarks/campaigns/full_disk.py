"""Runs commands on a small disk of their own, with less and less room on it."""

import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from subprocess import CompletedProcess

from benchmarks.campaigns.rig import Rig, new_rig, poster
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


def judge(rig: Rig, what: str, done: CompletedProcess[str], *, may_pass: bool = False) -> None:
    """Claim that a command said clearly that the disk is full, or passed if it may."""
    output = (done.stderr + (done.stdout or "")).strip()
    causes = [line.strip() for line in output.splitlines() if "full" in line or "No space" in line]
    cause = causes[0].replace(str(rig.root), "") if causes else ""
    is_clear = bool(cause) and "Traceback" not in output and "damaged" not in output
    told = done.returncode == 2 and is_clear
    passed = may_pass and done.returncode == 0
    rig.claim(told or passed, f"{what}: exit {done.returncode}: {output[-700:]}")
    print(f"{what}: exit {done.returncode}. {cause}", flush=True)


def state_folder(rig: Rig) -> None:
    for kilobytes in (0, 4, 16):
        with room(rig.state, kilobytes):
            judge(rig, f"a first run, {kilobytes} KB left", rig.run("run", *poster(CALLS)))
    rig.claim(
        rig.run("run", *poster(CALLS)).returncode == 0, "with room again, a run does not pass"
    )
    [first] = (row["run_id"] for row in runs(state=rig.state))
    earlier = {path: path.read_bytes() for path in rig.state.rglob("*") if path.is_file()}
    for kilobytes in (0, 8, 40, 100, 140, 200, 600, 1200, 1400, 1600):
        with room(rig.state, kilobytes):
            done = rig.run("run", *poster(CALLS))
            judge(rig, f"run, {kilobytes} KB left", done, may_pass=kilobytes > 600)
    for kilobytes, words in (
        (0, ["fork", first, "--at", "60"]),
        (200, ["fork", first, "--at", "60"]),
        (200, ["replay", first]),
    ):
        with room(rig.state, kilobytes):
            judge(rig, f"{words[0]}, {kilobytes} KB left", rig.run(*words))
    with room(rig.state, 0):
        for words in (["runs"], ["findings", first], ["query", first, "SELECT * FROM messages"]):
            rig.claim(rig.run(*words).returncode == 0, f"{words[0]} fails on a full disk")
        judge(rig, "run-all", rig.run("run-all", *poster(CALLS)))
        with (rig.state / "output").open("w") as output:
            judge(
                rig, "output sent to the disk", rig.run("findings", first, "--json", stdout=output)
            )
    rig.claim(
        all(path.read_bytes() == content for path, content in earlier.items()),
        "an earlier file has changed",
    )
    for row in runs(state=rig.state):
        rig.claim(row["status"] != "unreadable", f"{row}")
        if row["verdict"] == "passed":
            messages = query(row["run_id"], "SELECT * FROM messages", state=rig.state).rows
            rig.claim(len(messages) == CALLS, f"{row}")
    with room(rig.state, 0):
        rig.claim(rig.run("rm", first).returncode == 0, "rm fails on a full disk")


def temporary_folder(rig: Rig) -> None:
    """It holds what the agent writes. Python passes over one that is full from the start."""
    for kilobytes in (4, 8, 16):
        with room(rig.temporary, kilobytes):
            done = rig.run("run", *poster(CALLS))
            judge(rig, f"{kilobytes} KB left in TMPDIR", done, may_pass=True)
    for seal in ("on", "off"):
        with room(rig.temporary, 1000):
            agent = [sys.executable, "-c", WRITER]
            done = rig.run("run", "world.yaml", "--", *agent, env={"MINUTEHAND_SEAL": seal})
            judge(rig, f"the agent's own writes, seal {seal}", done)
    rig.claim(not os.listdir(rig.temporary), "a temporary folder is left")


def main() -> None:
    namespaces.enter()
    with new_rig() as rig:
        with small_disk(rig.state):
            state_folder(rig)
        with small_disk(rig.temporary):
            temporary_folder(rig)


if __name__ == "__main__":
    main()
