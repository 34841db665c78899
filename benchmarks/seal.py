"""What the seal costs: whole runs, against a commit that kept only three folders private and left file times real."""

import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks.run import AGENTS, CURL, EXAMPLE, MINUTEHAND, caller, medians, played

NARROW_SEAL = "910e36e"
ROOT = Path(__file__).parent.parent
ONE_CALL = "import urllib.request; urllib.request.urlopen('https://slack.com/api/api.test')"


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        earlier = folder / "earlier"
        earlier.mkdir()
        archive = subprocess.check_output(["git", "archive", NARROW_SEAL], cwd=ROOT)
        subprocess.run(["tar", "x"], input=archive, cwd=earlier, check=True)
        in_its_folder = ["env", "-C", str(EXAMPLE)]
        example = [*in_its_folder, *MINUTEHAND, "run", "worlds/quiet.yaml", "--state", name]
        runs = {
            "a run with one call": played(folder, CURL),
            "the example's quiet fortnight": [*example, "--", sys.executable, "agent.py"],
            "600 calls on new connections": played(folder, caller("slack_sdk", 600)),
            "2,000 calls on one connection": played(folder, caller("requests", 2000)),
            "importing openai, and one call": played(
                folder, [sys.executable, "-c", f"import openai; {ONE_CALL}"]
            ),
            "1,000 SQLite commits, and one call": played(
                folder, [sys.executable, str(AGENTS / "commits.py")]
            ),
        }
        for title, command in runs.items():
            both = [["env", f"PYTHONPATH={tree}", *command] for tree in (earlier, ROOT)]
            before, now = medians(folder, *both, env={"PYTHONDONTWRITEBYTECODE": ""}, rounds=7)
            print(f"{title}: {now / before:.2f}x ({now:.2f} s, {before:.2f} s)")


if __name__ == "__main__":
    main()
