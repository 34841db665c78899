import json
from datetime import UTC, datetime, time

import jsonschema_rs
import pytest
import yaml

from minutehand.commands.scenarios import scenarios_new
from minutehand.commands.validate import schema, validate
from minutehand.files.aliases import ALIASES
from minutehand.files.load import load_setting
from minutehand.model.errors import BadFiles, CannotRun
from tests.support.agents import ROOT

CLEAN = """\
name: office
starts_at: 2026-03-23T09:00:00Z
runs_for: 2 weeks
people:
  - key: sam
    name: Sam Okafor
    working_hours: {timezone: Europe/London, opens: "09:00", closes: "17:30"}
    reply: {kind: scripted, replies: [{to_ask: 1, verbatim: "no"}]}
expect:
  - {kind: person_asked, person: sam}
"""


@pytest.fixture
def load(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def load(content, name="world.yaml"):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return load_setting(
            type(tmp_path)(name),
            None,
            {"slack": "slack", "drive": "drive", "Google Drive": "drive"},
        ).scenario

    return load


@pytest.mark.parametrize(
    "typed",
    [
        CLEAN.replace("\n", "\r\n"),
        "\ufeff" + CLEAN,
        CLEAN.replace(" ", "\xa0"),
        CLEAN.replace("runs_for", "Runs For")
        .replace("person_asked", "Person-Asked")
        .replace("on: sam", "on: SAM"),
        CLEAN.replace('"09:00"', "9:00").replace('"17:30"', "17:30").replace('"no"', "no"),
        CLEAN.replace('"09:00"', "9am")
        .replace('"17:30"', "5.30 PM")
        .replace("Europe/London", "europe/london"),
        CLEAN.replace("2026-03-23T09:00:00Z", "2026-03-23 09:00"),
        CLEAN.replace("2026-03-23T09:00:00Z", "23 March 2026 10:00 +01:00"),
        CLEAN.replace("people:\n", "channels:\npeople:\n  -\n") + "  -\n---\n",
        CLEAN.replace("runs_for", "deadline_after").replace("verbatim", "text"),
    ],
)
def test_a_file_as_people_type_it_reads_as_the_clean_one(load, typed):
    assert load(typed).model_dump() == load(CLEAN).model_dump()


def test_the_manual_lists_each_second_name_for_a_key():
    manual = (ROOT / "docs/scenarios.md").read_text()
    for aliases in ALIASES.values():
        pairs = ", ".join(f"`{alias}` for `{key}`" for alias, key in aliases.items())
        assert f"| {pairs} |" in manual


def test_a_second_name_sets_the_key_that_it_stands_for(load):
    scenario = load(
        """
        people: [{key: sam}]
        tickets: [{summary: Laptops, reporter: sam}]
        happenings: [{kind: ticket, by: sam, ticket: Laptops, status: done}]
        """
    )
    [ticket] = scenario.tickets
    [happening] = scenario.happenings
    assert (ticket.title, ticket.by) == ("Laptops", "sam")
    assert (happening.person, happening.key, happening.state) == ("sam", "Laptops", "done")


def test_a_problem_under_a_second_name_is_reported_on_its_line(load):
    with pytest.raises(BadFiles, match=r"world.yaml:2: runs_for: `2` has no unit"):
        load("name: office\ndeadline_after: 2\n")


def test_two_merge_keys_both_count(load):
    text = (
        "people: [&a {key: a, title: Boss}, &b {key: b, profile: Brief}, {<<: *a, <<: *b, key: c}]"
    )
    merged = load(text).cast["c"]
    assert (merged.title, merged.profile) == ("Boss", "Brief")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            "command: x\nassess:\n- {id: few, count: messages, at_most: 0}\n- {id: Few, count: calls, at_most: 9}",
            ":4: assess[1] has the same id as assess[0], `few`.",
        ),
        (
            "assess:\n- {id: few, count: calls, at_least: 3, at_most: 1}",
            ":2: assess[0]: `at_least` is above `at_most`",
        ),
        ("spec: api.json\nhosts: [my api]", ":2: hosts[0]: `my api` is not a host."),
        (
            "hosts: api.test\nspec: {file: api.json, sha256: abc}",
            ":2: spec.sha256 cannot be `abc`.\n  Expected text that matches `^[0-9a-f]{64}$`.",
        ),
    ],
)
def test_validate_names_the_one_mistake_in_any_kind_of_file(tmp_path, text, complaint):
    (tmp_path / "file.yaml").write_text(text)
    [problem] = validate([tmp_path / "file.yaml"], folder=tmp_path)
    assert complaint in str(problem)


def test_values_mean_what_was_typed(load):
    scenario = load(CLEAN)
    assert scenario.people[0].hours.closes == time(17, 30)
    assert scenario.people[0].reply.replies[0].verbatim == "no"
    assert (
        load(json.dumps(yaml.safe_load(CLEAN), default=str), "world.json").model_dump()
        == scenario.model_dump()
    )
    assert (
        load("documents: [{provider: Google Drive, title: Plan}]").documents[0].provider == "drive"
    )


@pytest.mark.parametrize(
    "length", ["2 weeks", "14d", "P14D", "p2w", "336 Hours", "10 working days", "a fortnight"]
)
def test_a_length_has_many_spellings(load, length):
    assert load(f"runs_for: {length}\nstarts_at: 2026-03-23T09:00Z").ends_at == datetime(
        2026, 4, 6, 9, tzinfo=UTC
    )


def test_every_problem_is_reported_at_once_with_its_line_and_a_fix(load):
    bad = """\
starts_at: 03/04/2026
runs_for: 2
peeple: []
people:
  - {key: sam, working_hours: {timezone: London}}
  - {key: sam, reply: quiet}
channels: [{name: team, provider: slak}]
expect: [{kind: relayed, said_by: sma, to: sam}]
expect_outcome: pased
"""
    with pytest.raises(BadFiles) as raised:
        load(bad)
    fixes = {(problem.line, problem.fix) for problem in raised.value.problems}
    assert fixes >= {
        (1, "Write it like `2026-03-23T09:00:00Z`."),
        (2, "Write `2 hours` or `2 days`."),
        (3, "Did you mean `people`?"),
        (5, "Did you mean `Europe/London`?"),
        (6, "Give each its own `key`."),
        (7, "Did you mean `slack`?"),
        (8, "Did you mean `sam`?"),
        (9, "Did you mean `passed`?"),
    }
    assert [problem.line for problem in raised.value.problems].count(9) == 1


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        ("", "world.yaml:1: The file is empty"),
        ("name: a\npeople: [\n", "This is not valid YAML"),
        (b"name: a\ngoal: caf\xe9\n", "world.yaml:2: This is not UTF-8"),
        ("people:\n\t- key: sam\n", r"world.yaml:2: .* in '\\t- key: sam'"),
        ("- just\n- a list\n", "The file cannot be a list"),
        ("name: " + "[" * 50 + "]" * 50, "deeper than the limit"),
        (
            "a0: &a0 [x, x]\n"
            + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40)),
            "more than the limit",
        ),
        ("#" * 5_000_001, "larger than the limit"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_broken_or_oversized_file_gets_a_clear_message(load, content, complaint):
    with pytest.raises(BadFiles, match=complaint):
        load(content)


def test_the_ready_made_worlds_hold_any_people_and_fit_the_published_schema(tmp_path):
    people = ['"O\'Neil: #1 $x" <ONeil@example.org>', "Zoë <z@example.org>", "zoe@example.net"]
    written = scenarios_new(people, out=tmp_path, fact='The "code" is: X-1')
    assert len(written) >= 12
    assert validate(written) == []
    for path in written:
        jsonschema_rs.validate(
            schema("scenario"),
            json.loads(json.dumps(yaml.safe_load(path.read_text()), default=str)),
        )
    cast = load_setting(tmp_path / "prompt_answer.yaml", None, []).scenario.people
    assert [(person.key, person.name) for person in cast] == [
        ("oneil", "O'Neil: #1 $x"),
        ("zoë", "Zoë"),
        ("zoe", "Zoe"),
    ]


def test_writing_the_worlds_again_never_replaces_an_edited_one(tmp_path):
    scenarios_new(out=tmp_path)
    (tmp_path / "silence.yaml").write_text("name: mine\n")
    with pytest.raises(CannotRun, match="Nothing was written"):
        scenarios_new(out=tmp_path)
    assert (tmp_path / "silence.yaml").read_text() == "name: mine\n"
