"""Plays four agents again and again. Each must tell one story, and the two with a bug must fail every time.

It adds no load of its own. Start it beside something heavy, such as `make test`.
"""

import json
import os
import re
import shutil
import statistics
import sys
from collections import Counter, defaultdict
from itertools import cycle, islice
from pathlib import Path

from benchmarks.campaigns.rig import AGENTS, new_rig, trial_count
from minutehand.commands.read import rm, trace

FOLLOW_UP = Path(__file__).parents[2] / "examples" / "follow_up"

PUSHED_WORLD = """
runs_for: 3 days
people:
  - {key: sam, email: sam@example.com, facts: [The cost centre is CC-4410.], reply_within: {min: 2h, max: 5h}}
  - {key: ada, email: ada@example.com, facts: [The order number is PO-7731.], reply_within: {min: 26h, max: 30h}}
  - {key: owen, email: owen@example.com, reply: silent}
dispatch: [{wakes: pushed, fault: twice, by: 1 minute}]
follow_ups: {after: 1 day, at_most: 1}
expect:
  - {kind: relayed, said_by: sam, to: owen, holding: [CC-4410]}
  - {kind: relayed, said_by: ada, to: owen, holding: [PO-7731]}
"""
PUSHED_AGENT_FILE = "inbound: [{provider: slack, url: 'http://127.0.0.1:3000/events'}]"

_PUSHED = ["pushed.yaml", "--agent", "inbound.yaml", "--", sys.executable, "pushed.py"]
CASES = {
    "polls": (["world.yaml", "--", sys.executable, "agent.py"], []),
    "polls, with a bug": (
        ["world.yaml", "--", sys.executable, "buggy_agent.py"],
        ["asked_after_answer"],
    ),
    "threads and pushes": (_PUSHED, []),
    "threads and pushes, with a bug": ([*_PUSHED, "bug"], ["duplicate"]),
}
"""Each one's arguments, and the checks that it must fail."""


def main() -> None:
    stories = defaultdict[str, Counter[str]](Counter)
    loads = []
    with new_rig() as rig:
        shutil.copytree(FOLLOW_UP, rig.folder, dirs_exist_ok=True)
        (rig.folder / "pushed.yaml").write_text(PUSHED_WORLD)
        (rig.folder / "inbound.yaml").write_text(PUSHED_AGENT_FILE)
        shutil.copy(AGENTS / "pushed.py", rig.folder)
        for name, (arguments, failures) in islice(cycle(CASES.items()), trial_count(200)):
            done = rig.run("run", "--json", *arguments)
            loads.append(os.getloadavg()[0])
            report = json.loads(done.stdout or "{}")
            findings = report.get("findings", [])
            failed = {finding["check"] for finding in findings if finding["severity"] == "fail"}
            exit_code = 1 if failures else 0
            as_expected = done.returncode == exit_code and sorted(failed) == failures
            rig.claim(as_expected, f"{name}: {done.stdout}{done.stderr}")
            if "run_id" in report:
                lines = [line.as_data() for line in trace(report["run_id"], state=rig.state)]
                story = "\n".join(map(json.dumps, lines + findings))
                stories[name][story] += 1
                rm(report["run_id"], state=rig.state)
        for name, told in stories.items():
            # A clock reading adds a microsecond, and a client takes more of them when an answer keeps it waiting.
            distinct = len({re.sub(r"\.\d{3}Z", "Z", story) for story in told})
            print(
                f"{name}: {told.total()} runs, stories: {distinct} to the second, {len(told)} to the millisecond"
            )
            rig.claim(
                distinct == 1,
                "\n\n".join(f"{times} times:\n{story}" for story, times in told.items()),
            )
        low = min(loads)
        middle = statistics.median(loads)
        high = max(loads)
        print(
            f"load average on {os.cpu_count()} cores: {low:.1f} to {high:.1f}, median {middle:.1f}"
        )


if __name__ == "__main__":
    main()
