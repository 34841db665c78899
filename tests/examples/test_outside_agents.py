"""The cheapest agent that others wrote. `make outside-agents` plays them all at full length."""

import json
import os

import pytest

from tests.support.agents import ROOT, Played, minutehand

EXAMPLE = ROOT / "examples/slack_machine"
TOOLS = ROOT / ".tools/slack_machine"


@pytest.mark.skipif(
    not (TOOLS.exists() or os.environ.get("CI")), reason="`make test` installs slack-machine"
)
def test_a_slack_machine_plugin_fires_on_the_second_across_a_clock_change(tmp_path):
    fortnight = (EXAMPLE / "world.yaml").read_text()
    world = tmp_path / "world.yaml"
    world.write_text(fortnight.replace("03-23T", "03-28T").replace("2 weeks", "1 day"))
    env = {
        "PATH": f"{TOOLS}/bin:{os.environ['PATH']}",
        "MINUTEHAND_STATE": str(tmp_path / ".minutehand"),
    }
    done = minutehand(EXAMPLE, "run", world, "--agent", "agent.yaml", "--json", env=env)
    run = Played(tmp_path, done.returncode, json.loads(done.stdout), done.stderr)
    assert (run.verdict, run.findings) == ("passed", [])
    assert run.query("SELECT substr(at, 6, 14), text FROM messages WHERE from_actor = 'agent'") == [
        ("03-28T09:30:17", "Stand-up starts now."),
        ("03-29T05:00:00", "pong"),
        ("03-29T08:30:17", "Stand-up starts now."),
    ]
