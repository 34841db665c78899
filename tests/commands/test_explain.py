"""`explain` and `diff`."""

import json
from pathlib import Path
from textwrap import dedent

import pytest

from minutehand.commands.diff import diff
from minutehand.commands.explain import explain
from minutehand.model.errors import CannotRun
from minutehand.record.jitter import without_ids
from tests.support.agents import minutehand
from tests.support.forks import WORLD, Bench

AGENTS = Path(__file__).parent / "agents"
AGENT = (AGENTS / "books_a_follow_up.py").read_text()
FILE = """
    model: {script: [{when: Chase, say: "Any news on the cost centre?"}, {say: "Yes"}]}
    outbound: {host: crm.example.com, kind: acknowledge}
"""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("explain"))
    bench.write("services.py", (AGENTS / "services.py").read_text())
    return bench, bench.run(WORLD, AGENT, FILE)


def explained(played, text):
    bench, run = played
    [(seq,)] = bench.query(run, f"SELECT min(seq) FROM messages WHERE text LIKE '{text}%'")
    return explain(run.run_id, seq, state=bench.state)


def test_a_booked_message_is_explained_by_what_the_agent_knew_when_it_booked(played):
    found = explained(played, "Any news")
    assert (f"{found.event.at:%d %H}", found.cause.kind) == ("24 11", "booked")
    assert (f"{found.woke.at:%d %H}", found.woke.reason) == ("23 15", "timer")
    assert found.read == []
    assert [line.text for line in found.unread] == ["The cost centre is CC-4410."]
    assert found.model_call.prompt == "Chase Sam."
    assert found.model_call.answer == "Any news on the cost centre?"
    assert found.checkpoint < found.woke.seq


def test_an_act_shows_what_had_been_read_and_an_answer_shows_what_came_of_it(played):
    told, answer = explained(played, "It is"), explained(played, "The cost centre")
    assert [(news.line, f"{news.seen_at:%d %H}") for news in told.read] == [(answer.event, "23 16")]
    assert (told.unread, told.model_call, answer.woke) == ([], None, None)
    assert answer.cause.text == "Which cost centre is it?"
    assert told.event in answer.followed


def test_the_command_line_explains_in_words_or_json_and_gives_the_range_that_exists(played):
    bench, run = played
    found = explained(played, "Any news")
    words = minutehand(bench.folder, "explain", run.run_id, found.event.seq).stdout
    assert "It had not read:\n  #" in words
    in_json = minutehand(bench.folder, "explain", run.run_id, found.event.seq, "--json").stdout
    assert json.loads(in_json) == found.as_data()
    with pytest.raises(CannotRun, match=r"has no event 0\. Its events are 1 to \d+"):
        explain(run.run_id, 0, state=bench.state)


def test_diff_finds_where_two_runs_part_in_meaning_and_not_in_ids(played):
    bench, run = played
    other_ids = bench.replay(run, source=AGENT.replace("import uuid", "import uuid; uuid.uuid4()"))
    assert bench.story(other_ids) != bench.story(run)
    assert diff(run.run_id, other_ids.run_id, state=bench.state).same

    changed = bench.replay(run, source=AGENT.replace('heard("sam")[0]', '"Nothing."'))
    found = diff(run.run_id, changed.run_id, state=bench.state)
    assert (found.same, found.shared, f"{found.parts_at:%d %H}") == (False, 4, "23 16")
    assert ("CC-4410" in found.a.lines[0].text, "Nothing." in found.b.lines[0].text) == (True, True)
    assert "ignored_answer" in {finding.check for finding in found.b.findings}
    assert (
        "The two part on Mon 23 Mar 16:00"
        in minutehand(bench.folder, "diff", run.run_id, changed.run_id).stdout
    )


@pytest.mark.parametrize(
    ("text", "other", "same"),
    [
        ("See D02V5SSAET3/1774256400.002784", "See D09JXPR6BP1/1774256400.003003", True),
        ("At 09:00:00.002", "At 09:00:00.731", True),
        ("It is CC-4410", "It is CC-4411", False),
        ("Pay INV20260042", "Pay INV20260043", False),
        ("Pay 12.50", "Pay 12.75", False),
        ("The rate is 1.0842", "The rate is 1.0917", False),
        ("At 09:00", "At 09:30", False),
    ],
)
def test_ids_are_no_difference_and_values_are(text, other, same):
    assert (without_ids(text) == without_ids(other)) == same


def test_diff_does_not_count_the_start_of_a_restarted_fork(tmp_path):
    bench = Bench(tmp_path)
    only_reads = """
        import time, urllib.request
        while True:
            urllib.request.urlopen("https://slack.com/api/api.test")
            time.sleep(30_000)
    """
    parent = bench.run("runs_for: 2 days", dedent(only_reads))
    forked = bench.fork(parent, bench.checkpoint(parent, "24T09:00"), restart=True)

    found = diff(parent.run_id, forked.run_id, state=bench.state)

    assert (found.parts_at, found.b.lines) == (None, [])
