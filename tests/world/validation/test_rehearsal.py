import sys

import pytest

from minutehand.commands.validate import validate
from minutehand.files.load import parse_file
from minutehand.files.scenario.scenario import Scenario
from minutehand.files.setting import Setting
from minutehand.record.writer import Writer
from minutehand.world.world import World
from tests.support.agents import minutehand
from tests.support.days import CATALOG, live

WORLD = """\
people: [{key: sam}, {key: ana}]
channels: [{name: team}, {name: board, private: true, members: [ana]}]
tickets: [{provider: github, project: acme/app, title: Fix the year, key: year}]
happenings:
  - {kind: posts, person: ana, provider: gmail, subject: Fees, text: They are due., key: letter}
  - {kind: posts, person: ana, channel: team, text: Good morning, key: greeting}
  - {person: sam, after: 1 day, %s}
"""


def problems(folder, keys):
    (folder / "world.yaml").write_text(WORLD % keys)
    return validate([folder / "world.yaml"], folder=folder)


@pytest.mark.parametrize(
    ("keys", "why"),
    [
        ("kind: reacts, key: letter", "gmail cannot play"),
        ("kind: reacts, provider: jira", "jira cannot play a happening of the kind `reacts`"),
        ("kind: reacts, key: year, emoji: tractor", "GitHub has no reaction `tractor`"),
        ("kind: commands, provider: gmail, command: status", "gmail cannot play"),
        ("kind: ticket, provider: slack, title: Order laptops", "slack cannot play"),
        ("kind: posts, provider: jira, text: Hello", "people speak only in comments"),
        ("kind: posts, provider: gmail, channel: team, text: Hello", "email has no channels"),
        ("kind: edits, key: greeting, text: Good evening", "slack refuses it"),
    ],
)
def test_a_happening_that_its_provider_cannot_play_is_refused_with_its_line(tmp_path, keys, why):
    [problem] = problems(tmp_path, keys)
    assert problem.line == 7
    assert problem.message.startswith("happenings[2] cannot happen: ")
    assert why in problem.message


@pytest.mark.parametrize(
    "keys",
    [
        "kind: reacts",
        "kind: reacts, key: greeting",
        "kind: ticket, key: OPS-9, state: done",
        "kind: ticket, title: One that the agent files, comment: Thanks",
        "kind: posts, channel: board, text: Thanks for letting me in",
    ],
)
def test_a_happening_that_can_happen_or_depends_on_the_agent_is_let_through(tmp_path, keys):
    assert problems(tmp_path, keys) == []


def test_trying_the_happenings_leaves_no_trace_in_the_run():
    days = live(
        lambda bot: bot.read("#team"), WORLD % "kind: posts, channel: team, text: Hello, times: 2"
    )
    assert [text for _, text in days.said("sam")] == ["Hello", "Hello"]


def test_a_run_is_refused_before_it_plays(tmp_path):
    (tmp_path / "world.yaml").write_text(WORLD % "kind: reacts, key: letter")
    done = minutehand(tmp_path, "run", "world.yaml", "--", sys.executable, "-c", "pass")
    assert done.returncode == 2
    assert "world.yaml:7: happenings[2] cannot happen" in done.stderr


def test_a_stored_run_s_scenario_plays_as_it_did(tmp_path):
    text = WORLD % "kind: reacts, key: letter"
    setting = Setting(*parse_file(Scenario, "world.yaml", text, CATALOG.spellings(), recorded=True))
    record = Writer(tmp_path / "run.sqlite")
    world = World(setting, CATALOG, record)
    world.begin()
    world.advance(setting.scenario.ends_at)
    record.close()
    assert [finding.check for finding in world.context.journal.findings] == ["did_not_happen"]


def test_an_edit_that_comes_before_its_message_is_refused(tmp_path):
    late = "kind: edits, key: late, text: Ho}\n  - {person: sam, after: 2 days, kind: posts, text: Hi, key: late"
    [problem] = problems(tmp_path, late)
    assert "has not been posted by then" in problem.message
