"""Input past a limit. `benchmarks/campaigns/limits.py` tries each under a cap on memory and time."""

import shutil
import subprocess
from types import SimpleNamespace

import pytest

from minutehand.engine.options import Options
from minutehand.files.load import load_setting, parse_file
from minutehand.files.scenario.scenario import Scenario
from minutehand.model.errors import BadFiles, CannotRun
from minutehand.record.folder import RunFolder
from minutehand.router.catalog import Catalog
from minutehand.runner.run import play
from tests.support.agents import MINUTEHAND
from tests.support.days import live


def load(text):
    return parse_file(Scenario, "world.yaml", text, ())[0]


def run(folder, *command):
    options = Options(command=command, folder=folder)
    return play(load_setting(None, None, []), Catalog(folder), RunFolder(folder / "state"), options)


def nested(levels, inner):
    return "[" * levels + inner + "]" * levels


def test_levels_count_the_same_through_an_alias():
    text = "memory: [{key: a, value: &a %s}, {key: b, value: %s}]"
    assert load(text % (nested(20, "0"), nested(17, "*a")))
    for inner in ("*a", nested(20, "0")):
        with pytest.raises(BadFiles, match="limit of 40 levels"):
            load(text % (nested(20, "0"), nested(18, inner)))


def test_aliases_cannot_multiply_a_long_text():
    with pytest.raises(BadFiles, match="limit of 50 MB"):
        load(f"goal: &a {'x' * 100_000}\nmemory: {{key: a, value: [{'*a, ' * 501}]}}")


def test_only_the_first_hundred_problems_are_told():
    with pytest.raises(BadFiles, match="more problems") as refused:
        load("".join(f"key{n}: 1\n" for n in range(300)))
    assert [problem.line for problem in refused.value.problems] == [*range(1, 101), None]


def test_a_working_day_too_short_to_count_in_is_refused():
    with pytest.raises(BadFiles, match="limit of 15 minutes"):
        load("people: [{key: sam, working_hours: {opens: 9am, closes: 9:01am}}]")


def test_a_message_full_of_unknown_codes_gives_ten_findings():
    text = " ".join(f"The cost centre is CC-{n}." for n in range(1000, 1100))
    days = live(lambda bot: bot.say("owen", text))
    assert [finding.check for finding in days.context.journal.findings].count("made_up_fact") == 10


def test_a_huge_environment_is_refused_by_its_limit(tmp_path, monkeypatch):
    for name in "ABC":
        monkeypatch.setenv(name, "x" * 70_000)
    with pytest.raises(CannotRun, match="limit of 200 KB"):
        run(tmp_path, "true")


def test_an_agent_that_crashes_on_a_full_disk_is_not_blamed(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(total=10**9, free=0))
    report = run(tmp_path, "false")
    assert (report.exit_code, report.verdict) == (2, "inconclusive")
    faults = [finding for finding in report.findings if finding.check == "fault"]
    assert "is full" in faults[0].message


def test_output_to_a_full_disk_is_told_in_one_line(tmp_path):
    with open("/dev/full", "w") as full:
        done = subprocess.run(
            [*MINUTEHAND, "runs", "--json"], cwd=tmp_path, stdout=full, stderr=subprocess.PIPE
        )
    assert (done.returncode, done.stderr) == (
        2,
        b"A disk is full: [Errno 28] No space left on device.\n",
    )
