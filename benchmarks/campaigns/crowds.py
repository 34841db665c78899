"""Starts eight commands at once on one state folder: first on a fresh one, then with runs to share and to delete."""

import json
import random
import shutil
import subprocess
import time
from collections import Counter

from benchmarks.campaigns.rig import Rig, count, poster, rig
from minutehand.commands.read import findings, query, runs
from minutehand.model.errors import CannotRun

CALLS = 12
COUNT = "SELECT count(*) AS n FROM messages"
FAIR_REFUSALS = ("There are no runs", "There is no run", "has been deleted", "is still going")


def watch(made: Rig, commands: list[subprocess.Popen[str]]) -> int:
    """A command reads for a moment only, so this reads all the while. Gives the number of looks."""
    looks = 0
    while any(command.poll() is None for command in commands):
        looks += 1
        try:
            odd = [
                row
                for row in runs(state=made.state)
                if row["status"] not in ("finished", "running")
            ]
            made.claim(not odd, f"runs: {odd}")
            made.claim(
                findings("last", state=made.state).stopped in (None, "running"),
                "the last run looks stopped",
            )
        except CannotRun as error:
            made.claim(any(words in str(error) for words in FAIR_REFUSALS), str(error))
        time.sleep(0.1)
    return looks


def together(made: Rig, crowd: list[list[str]], doomed: str, ends: Counter[str]) -> None:
    """Only a command that names `last` or the `doomed` run may be refused."""
    commands = [made.start(name, "--json", *rest) for name, *rest in crowd]
    ends["looks meanwhile"] += watch(made, commands)
    for words, command in zip(crowd, commands, strict=True):
        done = made.finish(command)
        refused = (
            done.returncode == 2
            and {"last", doomed} & {*words}
            and any(it in done.stderr for it in FAIR_REFUSALS)
        )
        # A run that is still going has no verdict yet.
        unfinished = done.returncode == 3 and words[:2] == ["findings", "last"]
        made.claim(
            done.returncode == 0 or refused or unfinished,
            f"{words}: exit {done.returncode}: {done.stderr}{done.stdout[:500]}",
        )
        ends["refused" if refused else words[0]] += 1
        if done.returncode == 0 and words[0] in ("run", "fork", "replay"):
            [(messages,)] = query(json.loads(done.stdout)["run_id"], COUNT, state=made.state).rows
            made.claim(
                messages == CALLS, f"{words}: its record holds {messages} of {CALLS} messages"
            )
    made.claim(
        all(row["verdict"] == "passed" for row in runs(state=made.state)),
        "a run is left unfinished",
    )
    made.claim(
        not [*made.state.glob("runs/*.lock"), *made.temporary.iterdir()],
        "a lock or a folder is left",
    )


def main() -> None:
    run = ["run", *poster(CALLS)]
    ends = Counter[str]()
    with rig() as made:
        for seed in range(count(3)):
            shutil.rmtree(made.state, ignore_errors=True)
            together(
                made,
                [*[run] * 5, ["runs"], ["findings", "last"], ["query", "last", COUNT]],
                "",
                ends,
            )
            kept, *others = (row["run_id"] for row in runs(state=made.state))
            for doomed in others[:2]:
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
                crowd += (chance := random.Random(f"{seed} {others.index(doomed)}")).sample(
                    readers, 3
                )
                together(made, chance.sample(crowd, 8), doomed, ends)
                made.claim(
                    not list(made.state.glob(f"runs/{doomed}.*")), f"some of {doomed} is left"
                )
        print(", ".join(f"{name}: {times}" for name, times in sorted(ends.items())))


if __name__ == "__main__":
    main()
