"""What the campaigns share: a folder of their own, a quick agent, and a list of the claims that did not hold."""

import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

MINUTEHAND = [sys.executable, "-m", "minutehand"]

WORLD = "runs_for: 3 days\nrate_limits: false\npeople: [{key: sam, facts: [The cost centre is CC-4410.]}]\n"
AGENTS = Path(__file__).parents[1] / "agents"


def poster(*arguments: object) -> list[str]:
    """The end of a `run` command that plays agents/poster.py with these arguments."""
    return ["world.yaml", "--", sys.executable, "-S", "agent.py", *map(str, arguments)]


class Rig:
    """Runs commands in a folder of its own, and keeps the claims about them that did not hold."""

    def __init__(self, root: Path) -> None:
        self.root = root
        self.folder = root / "agent"
        self.temporary = root / "tmp"
        self.state = self.folder / ".minutehand"
        self.folder.mkdir()
        self.temporary.mkdir()
        (self.folder / "world.yaml").write_text(WORLD)
        shutil.copy(AGENTS / "poster.py", self.folder / "agent.py")
        self.broken: list[str] = []

    def start(
        self, *arguments: object, env: dict[str, str] | None = None, **more: Any
    ) -> subprocess.Popen[str]:
        folders = {"TMPDIR": str(self.temporary), "MINUTEHAND_STATE": str(self.state)}
        variables = os.environ | folders | (env or {})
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
            stdout, stderr = process.communicate(timeout=patience)
        except subprocess.TimeoutExpired:
            process.kill()
            stdout, stderr = process.communicate()
            self.claim(False, f"{process.args} did not end in {patience} s")
        return subprocess.CompletedProcess(process.args, process.returncode, stdout, stderr)

    def run(self, *arguments: object, **more: Any) -> subprocess.CompletedProcess[str]:
        return self.finish(self.start(*arguments, **more))

    def claim(self, holds: object, otherwise: str) -> None:
        if not holds:
            self.broken.append(otherwise)
            print(f"BROKEN: {otherwise}", flush=True)


@contextmanager
def new_rig() -> Iterator[Rig]:
    """The campaign exits with an error if any claim was broken."""
    with tempfile.TemporaryDirectory() as name:
        rig = Rig(Path(name))
        yield rig
    if rig.broken:
        raise SystemExit(f"{len(rig.broken)} claims did not hold.")


def trial_count(default: int) -> int:
    """How many trials the command line asks for."""
    if sys.argv[1:]:
        return int(sys.argv[1])
    return default
