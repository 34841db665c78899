"""Time and memory as the calls, wakes, days and people grow tenfold."""

import tempfile
from pathlib import Path

from benchmarks.run import caller, measure, played


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        pairs = {
            "10,000 to 100,000 calls, one in 20 a message": [
                played(folder, caller("requests", n, posts=20)) for n in (10_000, 100_000)
            ],
            "2,000 to 20,000 messages": [
                played(folder, caller("requests", n, posts=1)) for n in (2000, 20_000)
            ],
            "2,000 to 20,000 wakes": [
                played(folder, caller("requests", n, 13 * 86400 / n, posts=20))
                for n in (2000, 20_000)
            ],
            "36.5 to 365 days of an hourly agent": [
                played(folder, caller("requests", int(days * 24) - 1, 3600), days)
                for days in (36.5, 365)
            ],
            "500 to 5,000 people": [
                played(folder, caller("requests", 10), people=n) for n in (500, 5000)
            ],
        }
        for what, commands in pairs.items():
            (time, memory), (more_time, more_memory) = (
                measure(command, folder) for command in commands
            )
            print(
                f"{what}: {more_time / time:.1f}x the time ({more_time:.1f} s), "
                f"{more_memory / memory:.2f}x the memory ({more_memory:.0f} MB)"
            )


if __name__ == "__main__":
    main()
