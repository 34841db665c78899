"""What a whole run costs: each call, the fixed cost, idle time, memory, and how these grow."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from benchmarks.floor import floor
from minutehand.proxy.authority import Authority

MINUTEHAND = [sys.executable, "-m", "minutehand"]
EXAMPLE = Path(__file__).parent.parent / "examples" / "proactive_agent"
AGENTS = Path(__file__).parent / "agents"
CURL = ["curl", "-s", "-H", "Authorization: Bearer x", "https://slack.com/api/auth.test"]
ROUNDS = 5


class Cost(NamedTuple):
    seconds: float
    megabytes: float
    """At the peak of the largest process."""


def measure(command: list[str], folder: Path, env: dict[str, str] | None = None) -> Cost:
    began = time.perf_counter()
    process = subprocess.Popen(
        command, cwd=folder, env=os.environ | (env or {}), stdout=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in (0, 3):
        raise SystemExit(f"{command[:6]} exited with code {process.returncode}")
    return Cost(time.perf_counter() - began, usage.ru_maxrss / 1024)


def medians(
    folder: Path, *commands: list[str], env: dict[str, str] | None = None, rounds: int = ROUNDS
) -> list[float]:
    """Each command's median seconds. They take turns, so that a busy moment falls on all alike."""
    seconds: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        for command, taken in zip(commands, seconds, strict=True):
            taken.append(measure(command, folder, env).seconds)
    return [statistics.median(taken) for taken in seconds]


def played(folder: Path, command: list[str], days: float = 14, people: int = 2) -> list[str]:
    """Write a scenario, and return the `minutehand run` that plays an agent's command in it."""
    world = folder / f"world-{days}-{people}.json"
    cast = [
        {"key": f"person{n}", "facts": [f"Room {n} has the code C-{n}."]} for n in range(people)
    ]
    world.write_text(
        json.dumps({"runs_for": f"{days * 24:.0f} hours", "rate_limits": False, "people": cast})
    )
    return [*MINUTEHAND, "run", world.name, "--json", "--spin-limit", "1h", "--", *command]


def caller(
    client: str, calls: int, pause: float = 0, url: str = "https://slack.com", posts: int = 2
) -> list[str]:
    """The command of an agent that calls Slack. One call in `posts` posts, and the others read."""
    arguments = [client, str(calls), str(pause), url, str(posts)]
    return [sys.executable, str(AGENTS / "caller.py"), *arguments]


def per_call(folder: Path) -> None:
    authority = Authority(folder / "floor")
    trust = {
        "SSL_CERT_FILE": str(authority.bundle),
        "REQUESTS_CA_BUNDLE": str(authority.bundle),
        # With `no_proxy`, only the floor's client would skip some work.
        "https_proxy": "",
        "HTTPS_PROXY": "",
    }
    with floor(authority, b'{"ok": true, "channel": "C1", "ts": "1.000001"}') as url:
        for client, kind, calls in (
            ("slack_sdk", "new connections", 600),
            ("requests", "one kept connection", 2000),
        ):
            floors = [caller(client, count, url=url) for count in (0, calls)]
            runs = [played(folder, caller(client, count)) for count in (0, calls)]
            low, high, ours_low, ours_high = medians(folder, *floors, *runs, env=trust, rounds=3)
            theirs = (high - low) / calls
            ours = (ours_high - ours_low) / calls
            print(
                f"a call, {client}, {kind}: {ours / theirs:.2f}x the floor ({ours * 1e3:.2f} ms, {theirs * 1e3:.2f} ms)"
            )


def fixed_cost(folder: Path) -> None:
    names = ("mitmproxy.addons.proxyserver", "mitmproxy.proxy.server", "sqlalchemy")
    imports = [[sys.executable, "-c", f"import {name}"] for name in names]
    one_call = played(folder, CURL)
    reads = [[*MINUTEHAND, "runs"], [*MINUTEHAND, "findings", "last"]]
    server, layers, sql, run, runs, findings = medians(folder, *imports, one_call, *reads, rounds=9)
    print(
        f"a run with one call: {run:.2f} s, {run / server:.2f}x importing mitmproxy's proxy server, "
        f"and {run / layers:.2f}x its connection handling alone"
    )
    print(
        f"runs: {runs / sql:.2f}x, findings: {findings / sql:.2f}x importing SQLAlchemy ({sql:.2f} s)"
    )


def idle_time_and_people(folder: Path) -> None:
    short = played(folder, caller("slack_sdk", 12, pause=14 * 86400 / 13), days=14)
    long = played(folder, caller("slack_sdk", 12, pause=365 * 86400 / 13), days=365)
    crowd = played(folder, caller("slack_sdk", 12, 86400), people=1000)
    fortnight, year, thousand = medians(folder, short, long, crowd)
    print(f"365 days with the same calls: {year / fortnight:.2f}x 14 days ({fortnight:.2f} s)")
    print(f"a world of 1,000 people: {thousand / fortnight:.2f}x a world of two")


def example(folder: Path) -> None:
    run = [*MINUTEHAND, "run", "worlds/quiet.yaml", "--state", str(folder)]
    seconds, megabytes = measure([*run, "--", sys.executable, "agent.py"], EXAMPLE)
    print(
        f"the example's quiet fortnight: {seconds:.1f} s, {megabytes:.0f} MB in the largest process"
    )


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        for part in (fixed_cost, per_call, idle_time_and_people, example):
            part(Path(name))


if __name__ == "__main__":
    main()
