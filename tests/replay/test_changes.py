import json
from textwrap import dedent

import pytest

from minutehand.commands.validate import schema, validate
from minutehand.model.errors import CannotRun
from tests.support.agents import minutehand, programs_beside
from tests.support.forks import WORLD, Bench

program = programs_beside(__file__)


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    bench = Bench(tmp_path_factory.mktemp("changes"))
    parent = bench.run(WORLD, program("asks_and_books"))
    return bench, parent, bench.checkpoint(parent, "23T10:30")


def test_a_fork_makes_its_changes_at_the_checkpoint_and_says_them_back(played):
    bench, parent, at = played
    changes = """[
        {kind: Person Change, person: Sam Okafor, reply: {helpfulness: declines, delay: {shortest: 9h, longest: 9h}}},
        {kind: memory_edit, put: {tone: Kindly}, delete: spare},
        {kind: dispatch_change, rules: [{wakes: booked, fault: late, by: 30 minutes}]},
        {kind: deadline_shift, by: -1 day}]"""
    child = bench.fork(parent, at + 1, changes)
    asked, _, forked, *_, booked, answer, last = bench.story(child)
    assert asked == bench.story(parent)[0]
    assert forked[2] == (
        f"(forked from run {parent.run_id}) Sam now declines to answer, and takes 9h to 9h to answer. "
        'In the agent\'s store, `spare` is deleted, and `tone` is set to "Kindly". '
        "From here, every booking comes 30 minutes late. The run ends 1 day sooner."
    )
    assert (booked[0], answer[0], last[2]) == ("23 16:30", "23 18:00", "Kindly None")
    assert bench.query(child, "SELECT intent FROM replies") == [("declines",)]
    assert bench.query(child, "SELECT ends_at, reached FROM run") == [
        ("2026-03-25T09:00:00.000Z",) * 2
    ]


def test_a_planned_answer_is_dropped_for_somebody_made_silent_and_a_silent_one_can_be_made_to_answer(
    played,
):
    bench, parent, at = played
    silent = bench.fork(parent, at, "{kind: person_change, person: sam, reply: silent}")
    assert bench.query(silent, "SELECT at FROM replies") == []
    assert bench.query(silent, "SELECT reply FROM people WHERE key = 'sam'") == [("silent",)]
    pinned = bench.fork(
        silent, bench.checkpoint(silent, "24T11:00"), "{kind: reply_at, person: sam, after: 2 days}"
    )
    assert bench.query(pinned, "SELECT substr(at, 6, 11) FROM replies") == [("03-25T09:00",)]


@pytest.mark.parametrize(
    ("change", "complaint"),
    [
        (
            "{kind: person_change, person: sma, reply: silent}",
            "There is no person `sma`.\n  Did you mean `sam`?",
        ),
        ("{kind: person_change, person: sam}", "It changes nothing."),
        ("{kind: model_swop, to: x}", "model_swap"),
        (
            "{kind: prompt_patch, find: Hello, text: Hi}",
            "no prompt after the checkpoint holds `Hello`",
        ),
        (
            "{kind: reply_at, person: sam, after: 10 minutes}",
            "would come on Mon 23 Mar 09:10, before the checkpoint",
        ),
        (
            "{kind: memory_edit, delete: spear}",
            "holds no `spear` at the checkpoint. Did you mean `spare`?",
        ),
        (
            "{kind: ticket_edit, ticket: OPS-7, state: done}",
            "no ticket with the key or title `OPS-7`",
        ),
        ("{kind: deadline_shift, by: -3 days}", "not after the checkpoint"),
    ],
)
def test_a_change_that_cannot_be_made_is_an_error_at_its_line_and_leaves_no_run(
    played, change, complaint
):
    bench, parent, at = played
    before = bench.run_ids()
    with pytest.raises(CannotRun) as error:
        bench.fork(parent, at, f"\n  - {change}")
    assert "changes.yaml:2: " in str(error.value)
    assert complaint in str(error.value)
    assert bench.run_ids() == before


def test_the_command_line_prints_a_report_and_gives_the_range_of_a_seq_outside_the_run(played):
    bench, parent, at = played
    done = minutehand(bench.folder, "fork", parent.run_id, "--at", f"#{at}", "--json")
    assert (done.returncode, json.loads(done.stdout)["verdict"]) == (
        parent.exit_code,
        parent.verdict,
    )
    [(last,)] = bench.query(parent, "SELECT max(seq) FROM event")
    done = minutehand(bench.folder, "fork", parent.run_id, "--at", last + 1)
    assert (done.returncode, f"Its events are 1 to {last}." in done.stderr) == (2, True)


def test_a_ticket_is_edited_at_the_checkpoint(bench):
    world = WORLD + "tickets: [{provider: jira, project: OPS, key: OPS-7, title: Order laptops}]"
    parent = bench.run(world, "say('owen', 'Hello.')")
    change = "{kind: ticket_edit, ticket: ops-7, state: done, assignee: owen}"
    child = bench.fork(parent, parent.checkpoints[1][0], change)
    assert bench.story(child)[1][2].endswith(
        'the assignee becomes "owen", and the state becomes "done".'
    )
    last = "SELECT data ->> 'done', data ->> 'owners' FROM event WHERE kind = 'changed' ORDER BY seq DESC LIMIT 1"
    assert bench.query(child, last) == [(1, '["owen"]')]


def test_a_changes_file_has_a_schema_and_is_validated(bench):
    assert "overrides" in schema("changes")["properties"]
    assert validate([bench.write("good.yaml", "overrides: [{kind: model_swap, to: large}]")]) == []
    [problem] = validate(
        [bench.write("bad.yaml", "overrides:\n  - {kind: deadline_shift, by: soon}")]
    )
    assert (problem.line, "not a length of time" in problem.message) == (2, True)


@pytest.mark.parametrize(
    ("changes", "replies"), [(None, 2), ("[{kind: person_change, person: ci, reply: silent}]", 1)]
)
def test_a_bot_that_is_made_silent_stops_answering(tmp_path, changes, replies):
    bench = Bench(tmp_path)
    parent = bench.run(
        "runs_for: 2 days\npeople: [{key: ci, account: bot}]", program("posts_daily")
    )
    forked = bench.fork(parent, bench.checkpoint(parent, "23T12:00"), changes)
    [(count,)] = bench.query(forked, "SELECT count(*) FROM messages WHERE from_person = 'ci'")
    assert count == replies


def test_an_approver_who_is_made_silent_gives_no_approval(tmp_path):
    world = """
        runs_for: 2 days
        people: [{key: ida, reply_within: {min: 5 hours, max: 6 hours}}]
        approvals: [{key: release, by: ida}]
    """
    bench = Bench(tmp_path)
    parent = bench.run(dedent(world), program("asks_for_approval"))
    assert bench.query(parent, "SELECT person FROM replies") == [("ida",)]

    change = "{kind: person_change, person: ida, reply: silent}"
    forked = bench.fork(parent, bench.checkpoint(parent, "23T12:00"), change)

    assert bench.query(forked, "SELECT person FROM replies") == []
