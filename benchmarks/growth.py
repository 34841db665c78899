"""Time and memory as the calls, wakes, days and people grow tenfold."""

import tempfile
from collections.abc import Callable
from pathlib import Path

from benchmarks.run import caller, measure, played


def calls(folder: Path, scale: int) -> list[str]:
    return played(folder, caller("requests", 10_000 * scale, posts=20))


def messages(folder: Path, scale: int) -> list[str]:
    return played(folder, caller("requests", 2000 * scale, posts=1))


def wakes(folder: Path, scale: int) -> list[str]:
    count = 2000 * scale
    return played(folder, caller("requests", count, pause=13 * 86400 / count, posts=20))


def days(folder: Path, scale: int) -> list[str]:
    length = 36.5 * scale
    return played(folder, caller("requests", int(length * 24) - 1, pause=3600), days=length)


def people(folder: Path, scale: int) -> list[str]:
    return played(folder, caller("requests", 10), people=500 * scale)


COMMANDS: dict[str, Callable[[Path, int], list[str]]] = {
    "10,000 to 100,000 calls, one in 20 a message": calls,
    "2,000 to 20,000 messages": messages,
    "2,000 to 20,000 wakes": wakes,
    "36.5 to 365 days of an hourly agent": days,
    "500 to 5,000 people": people,
}


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        for title, command_at in COMMANDS.items():
            small = measure(command_at(folder, 1), folder)
            large = measure(command_at(folder, 10), folder)
            print(
                f"{title}: {large.seconds / small.seconds:.1f}x the time ({large.seconds:.1f} s), "
                f"{large.megabytes / small.megabytes:.2f}x the memory ({large.megabytes:.0f} MB)"
            )


if __name__ == "__main__":
    main()
