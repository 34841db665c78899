"""Starts eight commands at once on one state folder: first on a fresh one, then with runs to share and to delete."""

import json
import random
import shutil
import subprocess
import time
from collections import Counter

from benchmarks.campaigns.rig import Rig, new_rig, poster, trial_count
from minutehand.commands.read import findings, query, runs
from minutehand.model.errors import CannotRun

CALLS = 12
COUNT = "SELECT count(*) AS n FROM messages"
FAIR_REFUSALS = ("There are no runs", "There is no run", "has been deleted", "is still going")


def is_fair(refusal: str) -> bool:
    return any(words in refusal for words in FAIR_REFUSALS)


def watch(rig: Rig, commands: list[subprocess.Popen[str]]) -> int:
    """Read the runs for as long as the commands last, and return the number of looks."""
    looks = 0
    while any(command.poll() is None for command in commands):
        looks += 1
        try:
            rows = runs(state=rig.state)
            odd = [row for row in rows if row["status"] not in ("finished", "running")]
            rig.claim(not odd, f"runs: {odd}")
            last = findings("last", state=rig.state)
            rig.claim(last.stopped in (None, "running"), "the last run looks stopped")
        except CannotRun as error:
            rig.claim(is_fair(str(error)), str(error))
        time.sleep(0.1)
    return looks


def together(rig: Rig, crowd: list[list[str]], doomed: str, ends: Counter[str]) -> None:
    """Start commands at once. Only one that names `last` or the `doomed` run may be refused."""
    commands = [rig.start(name, "--json", *rest) for name, *rest in crowd]
    ends["looks meanwhile"] += watch(rig, commands)
    for words, command in zip(crowd, commands, strict=True):
        done = rig.finish(command)
        may_be_refused = "last" in words or doomed in words
        refused = done.returncode == 2 and may_be_refused and is_fair(done.stderr)
        # A run that is still going has no verdict yet.
        unfinished = done.returncode == 3 and words[:2] == ["findings", "last"]
        rig.claim(
            done.returncode == 0 or refused or unfinished,
            f"{words}: exit {done.returncode}: {done.stderr}{done.stdout[:500]}",
        )
        ends["refused" if refused else words[0]] += 1
        if done.returncode == 0 and words[0] in ("run", "fork", "replay"):
            [(messages,)] = query(json.loads(done.stdout)["run_id"], COUNT, state=rig.state).rows
            rig.claim(
                messages == CALLS, f"{words}: its record holds {messages} of {CALLS} messages"
            )
    verdicts = {row["verdict"] for row in runs(state=rig.state)}
    rig.claim(verdicts <= {"passed"}, "a run is left unfinished")
    left = [*rig.state.glob("runs/*.lock"), *rig.temporary.iterdir()]
    rig.claim(not left, "a lock or a folder is left")


def main() -> None:
    run = ["run", *poster(CALLS)]
    ends = Counter[str]()
    with new_rig() as rig:
        for seed in range(trial_count(3)):
            shutil.rmtree(rig.state, ignore_errors=True)
            first_readers = [["runs"], ["findings", "last"], ["query", "last", COUNT]]
            together(rig, [run] * 5 + first_readers, "", ends)
            kept, *others = (row["run_id"] for row in runs(state=rig.state))
            for place, doomed in enumerate(others[:2]):
                readers = [
                    ["query", kept, COUNT],
                    ["findings", doomed],
                    ["runs"],
                    ["close", kept],
                    ["rm", doomed],
                ]
                crowd = [
                    run,
                    ["fork", kept, "--at", "20"],
                    ["replay", kept],
                    ["replay", doomed],
                    ["rm", doomed],
                ]
                chance = random.Random(f"{seed} {place}")
                crowd += chance.sample(readers, 3)
                together(rig, chance.sample(crowd, 8), doomed, ends)
                rig.claim(not list(rig.state.glob(f"runs/{doomed}.*")), f"some of {doomed} is left")
        print(", ".join(f"{name}: {times}" for name, times in sorted(ends.items())))


if __name__ == "__main__":
    main()
