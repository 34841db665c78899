"""Forty short scenarios in one `run-all`, beside forty `run` commands in a row."""

import sys
import tempfile
from pathlib import Path

from benchmarks.run import AGENTS, MINUTEHAND, measure

COUNT = 40


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        command = ["--", sys.executable, str(AGENTS / "asks_once.py")]
        worlds = [folder / f"world{seed}.yaml" for seed in range(COUNT)]
        for seed, world in enumerate(worlds):
            world.write_text(
                f"seed: {seed}\npeople: [{{key: sam, facts: [The cost centre is CC-{seed}.]}}]"
            )
        in_a_row = 0.0
        for world in worlds:
            in_a_row += measure([*MINUTEHAND, "run", world.name, *command], folder).seconds
        together = measure([*MINUTEHAND, "run-all", ".", *command], folder).seconds
    print(
        f"run-all of {COUNT} scenarios: {in_a_row / together:.1f}x faster ({together:.1f} s, {in_a_row:.1f} s in a row)"
    )


if __name__ == "__main__":
    main()
