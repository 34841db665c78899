import json
import re

import pytest

from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.load import parse_file
from minutehand.files.scenario.scenario import Scenario
from minutehand.model.errors import BadFiles

SAM = "channels: [{name: team}]\npeople:\n  - key: sam\n"
FACTS = SAM + "    facts: "
FACT = SAM + "    facts:\n      - "


def load(text, **how):
    return parse_file(Scenario, "world.yaml", text, ["slack"], **how)[0]


@pytest.mark.parametrize(
    ("template", "typed"),
    [
        (FACTS + "[%s]", "The fee is £2,750 a year"),
        (FACTS + "[It is late., %s]", "We sold 1,250,000."),
        (FACTS + "[%s]", "Es kostet €12,50"),
        (FACTS + "[%s]", "The office is in Austin, Texas"),
        (FACTS + "[%s]", "the fee is high, but we pay it"),
        (FACTS + "[%s]", "If it rains, we stay in"),
        (FACTS + "[%s]", "On Monday, Owen is away all day."),
        (FACTS + "[%s]", "The owners are Ana, Owen and Priya"),
        (FACTS + "[%s]", "The launch is on March 3, 2027, in Lisbon."),
        (FACTS + "[{text: %s, about: fee}]", "The fee is small, for now, at least"),
        (FACTS + "[%s]\n    title: Buyer", "It is in ticket #77"),
        (FACTS + "%s", "Ask in #team."),
        (FACT + "%s", "Zoë 🎉 has it in ticket #77."),
        (FACT + "%s  # a real comment", "It is in ticket #77"),
        (FACT + "%s", "It is in ticket # 7700"),
        (FACT + "%s", "The # of seats is 40."),
        (FACT + "%s", "#77 is the ticket."),
        (SAM + "    reply: {replies: [{to_ask: 1, verbatim: %s}]}", "No, sorry"),
        (SAM + "happenings: [{kind: posts, text: %s, person: sam}]", "Hello, is it paid?"),
        (
            SAM + "happenings:\n  - kind: posts\n    person: sam\n    text: Hi\n    channel: %s",
            "#team",
        ),
        (SAM + "tickets:\n  - title: %s", 'Fix "bug" #12'),
        (SAM + "expect: [{kind: relayed, said_by: sam, to: team, holding: [CC-1, %s]}]", "$1,200"),
        (SAM + "expect: [{kind: person_asked, person: sam, mentions: [%s]}]", "12,500"),
        (SAM + "records: [{provider: slack, resource: app, values: {total: %s}}]", "1,200"),
        (SAM + "memory:\n  - key: a\n    value:\n      note: %s", "See order #5"),
    ],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_cut_text_is_refused_with_its_line_and_the_quoted_text_that_loads(
    template, typed, line_end
):
    template = template.replace("\n", line_end)
    with pytest.raises(BadFiles) as raised:
        load(template % typed)
    problem = raised.value.problems[0]
    quoted = json.dumps(typed, ensure_ascii=False)
    assert (problem.file, problem.line) == (
        "world.yaml",
        template[: template.index("%s")].count("\n") + 1,
    )
    assert problem.fix.startswith(f"Write it in quotes: {quoted}.")
    assert json.dumps(typed.lstrip("#"))[1:] in json.dumps(
        load(template % quoted).model_dump(), default=str
    )


@pytest.mark.parametrize(
    ("text", "facts"),
    [
        (FACT + "The code is CC-1.  # why", ["The code is CC-1."]),
        (FACT + "The code is CC-1 # 2027 has another", ["The code is CC-1"]),
        (FACT + "The code is CC-1.  #why", ["The code is CC-1."]),
        (FACT + "It is written in C#, mostly.", ["It is written in C#, mostly."]),
        (FACT + "The fee is $1,200.", ["The fee is $1,200."]),
        (FACT + "'It is #77.' #why", ["It is #77."]),
        (FACTS + "#todo\n      - It is late.", ["It is late."]),
        (FACTS + "[alpha, beta]  # two", ["alpha", "beta"]),
        (FACTS + "[1,2]", ["1", "2"]),
        (FACTS + "[CC-101,202]", ["CC-101", "202"]),
        (FACTS + "[It is late., it is paid.]", ["It is late.", "it is paid."]),
        (FACTS + "[The code is CC-1, The fee is $5.]", ["The code is CC-1", "The fee is $5."]),
        (FACTS + "[the sky is blue, the sea is green]", ["the sky is blue", "the sea is green"]),
        (FACTS + '["It is in Austin", Texas]', ["It is in Austin", "Texas"]),
        (FACTS + "[{text: It is late, value: , about: [due date, time]}]", ["It is late"]),
    ],
)
def test_real_comments_and_real_lists_load(text, facts):
    assert [fact.text for fact in load(text).people[0].facts] == facts


def test_what_is_no_free_text_may_have_any_comment_and_a_list_of_numbers_is_one():
    scenario = load(
        "seed: 7 #lucky\nmemory:\n  - key: a\n    value:\n      sizes: [100,200]\n      most: 5 #units"
    )
    assert (scenario.seed, scenario.memory[0].value) == (7, {"sizes": [100, 200], "most": 5})


def test_an_agent_file_is_held_to_the_same():
    with pytest.raises(BadFiles, match=re.escape('"Sure, I will"')):
        parse_file(AgentFile, "agent.yaml", "model: {script: [{say: Sure, I will}]}", ())


def test_a_stored_run_s_file_is_read_as_it_was_played():
    assert [
        fact.text for fact in load(FACTS + "[It is $1,200.]", recorded=True).people[0].facts
    ] == [
        "It is $1",
        "200.",
    ]
