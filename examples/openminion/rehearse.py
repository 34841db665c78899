"""Starts OpenMinion's daemon and one unattended run, and says each hour how far the run has come.

Each cycle appends a line to notes.md, so a line more than there are checkpoints is an effect that was repeated.
"""

import json
import shlex
import subprocess
import time
from pathlib import Path

START = """openminion --config agents.json autonomy start --unattended --goal "Keep notes on tide tables"
    --workspace workspace --session pilot --agent minion --max-iterations 50 --cycle-interval-seconds 3600
    --verification-domain research --verify-command true"""


def runs() -> list[Path]:
    return list(Path("home").glob("**/autonomy/runs/*.json"))


daemon = subprocess.Popen(["openminiond", "serve", "--config", "agents.json"])
time.sleep(10)
if not runs():
    subprocess.run(["git", "init", "--quiet", "workspace"], check=True)
    subprocess.run(shlex.split(START), check=True)
while daemon.poll() is None:
    time.sleep(3600 - (time.time() + 60) % 3600)
    run = json.loads(runs()[0].read_text())
    notes = Path("workspace/notes.md")
    written = len(notes.read_text().splitlines()) if notes.exists() else 0
    cycles = int(run["checkpoint_id"].partition(":cycle:")[2] or 0)
    print(json.dumps({"status": run["status"], "checkpoints": cycles, "notes": written}))
raise SystemExit("The daemon has ended.")
