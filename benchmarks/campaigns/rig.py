"""What the campaigns share: a folder of their own, a quick agent, and a list of the claims that did not hold."""

import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

MINUTEHAND = [sys.executable, "-m", "minutehand"]

WORLD = "runs_for: 3 days\nrate_limits: false\npeople: [{key: sam, facts: [The cost centre is CC-4410.]}]\n"
POSTER = """
import http.client, json, os, sys, time
answered = open(sys.argv[2], "a", buffering=1) if sys.argv[2:] else sys.stdout
slack = http.client.HTTPSConnection("127.0.0.1", int(os.environ["HTTPS_PROXY"].rpartition(":")[2]))
slack.set_tunnel("slack.com")
headers = {"Authorization": "Bearer x", "Content-Type": "application/json"}
for n in range(int(sys.argv[1])):
    body = json.dumps({"channel": "#general", "text": f"Order A-{n} has shipped."})
    slack.request("POST", "/api/chat.postMessage", body, headers)
    assert json.load(slack.getresponse())["ok"]
    print(f"Order A-{n} has shipped.", file=answered)
    if n % 4 == 3:
        time.sleep(60)
"""
"""Takes how many messages to post, and a terminal on which to note each that was answered."""


def poster(*arguments: object) -> list[str]:
    """The end of a `run` command."""
    return ["world.yaml", "--", sys.executable, "-S", "agent.py", *map(str, arguments)]


class Rig:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / "agent"
        self.temporary = root / "tmp"
        self.state = self.folder / ".minutehand"
        self.folder.mkdir()
        self.temporary.mkdir()
        (self.folder / "world.yaml").write_text(WORLD)
        (self.folder / "agent.py").write_text(POSTER)
        self.broken: list[str] = []

    def start(
        self, *arguments: object, env: dict[str, str] | None = None, **more: Any
    ) -> subprocess.Popen[str]:
        variables = (
            os.environ
            | {"TMPDIR": str(self.temporary), "MINUTEHAND_STATE": str(self.state)}
            | (env or {})
        )
        how: dict[str, Any] = {
            "stdin": subprocess.DEVNULL,
            "stdout": subprocess.PIPE,
            "stderr": subprocess.PIPE,
        } | more
        return subprocess.Popen(
            [*MINUTEHAND, *map(str, arguments)], cwd=self.folder, env=variables, text=True, **how
        )

    def finish(
        self, process: subprocess.Popen[str], patience: float = 180
    ) -> subprocess.CompletedProcess[str]:
        try:
            said = process.communicate(timeout=patience)
        except subprocess.TimeoutExpired:
            process.kill()
            said = process.communicate()
            self.claim(False, f"{process.args} did not end in {patience} s")
        return subprocess.CompletedProcess(process.args, process.returncode, *said)

    def do(self, *arguments: object, **more: Any) -> subprocess.CompletedProcess[str]:
        return self.finish(self.start(*arguments, **more))

    def claim(self, holds: object, otherwise: str) -> None:
        if not holds:
            self.broken.append(otherwise)
            print(f"BROKEN: {otherwise}", flush=True)


@contextmanager
def rig() -> Iterator[Rig]:
    """The campaign exits with an error if any claim was broken."""
    with tempfile.TemporaryDirectory() as name:
        yield (made := Rig(Path(name)))
    if made.broken:
        raise SystemExit(f"{len(made.broken)} claims did not hold.")


def count(default: int) -> int:
    """How many trials the command line asks for."""
    if sys.argv[1:]:
        return int(sys.argv[1])
    return default
