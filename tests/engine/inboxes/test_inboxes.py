import json
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from minutehand.commands.fork import fork
from minutehand.engine.options import Options
from minutehand.files.agent_file.agent_file import AgentFile
from minutehand.files.load import parse_file
from minutehand.model.errors import BadFiles
from minutehand.testing import serve
from tests.support.agents import programs_beside

program = programs_beside(__file__)
WORLD = """
runs_for: 8 hours
people:
  - {key: owen, name: Owen Hart, takes: [{take: Later, after: 10 minutes, facts: ['Not "now" {id}']}]}
  - {key: ana, name: Ana Silva, reply_within: {min: 2 hours, max: 3 hours}, credential: {env: ANA_TOKEN}}
approvals: [{key: release, by: ana, about: release, decision: %s, guards: [{to: owen}]}]
"""
LISTED = """
inboxes:
  - list: http://localhost:8000/items
    items: data
    text: {item.title}
    to: "{item.for}"
    choices: {Approve: true, Reject: false, Later: later}
    decide:
      url: http://localhost:8000/items/{id}
      headers: {Authorization: "Bearer {credential}"}
      body: {approved: "{choice}", by: "{person.email}", note: "{text}"}
"""
OPEN = LISTED.replace('      headers: {Authorization: "Bearer {credential}"}\n', "")
STREAMED = """
inboxes:
  - stream: {url: "http://localhost:8000/turn", body: {input: Ship it}}
    where: {kind: approval}
    id: "{item.data.id}"
    text: "{item.data.title}"
    choices: [allow_once, deny]
    decide: {url: "http://localhost:8000/items/{id}", body: {decision: "{choice}"}}
"""


def rows(bench, report, sql):
    return [tuple(row) for row in bench.query(report, sql)]


def printed(bench, report):
    return [text for (text,) in rows(bench, report, "SELECT text FROM logs")]


def found(report):
    findings = [finding for finding in report.findings if finding.severity != "note"]
    return [f"{finding.severity} {finding.check}" for finding in findings]


def findings_of(report, check):
    return [finding for finding in report.findings if finding.check == check]


def test_an_approver_decides_with_their_credential_and_a_fork_plays_it_back(bench):
    report = bench.run(WORLD % "approve", program("careful_release"), LISTED)
    assert (report.verdict, found(report)) == ("passed", [])
    output = printed(bench, report)
    (decision,) = [line for line in output if line != "looked"]
    assert decision.startswith(
        "/items/a%2F1%3F Bearer [redacted] {'approved': True, 'by': 'ana@example.com'"
    )
    assert output.count("looked") < 20
    asked = "SELECT provider, to_people, text FROM messages WHERE is_ask"
    assert rows(bench, report, asked) == [("inbox", '["ana"]', "Release 2.4")]
    ((last,),) = rows(bench, report, "SELECT max(seq) FROM messages")
    assert bench.fork(report, last).verdict == "passed"


def test_each_item_is_an_ask_of_its_own_and_one_that_is_taken_back_is_never_decided(bench):
    report = bench.run(WORLD.partition("approvals")[0], program("three_orders"), OPEN)
    assert found(report) == []
    body = {"approved": "later", "by": "owen@example.com", "note": 'Not "now" {id}'}
    assert [line for line in printed(bench, report) if line != "looked"] == [
        f"/items/{n} None {body}" for n in "12"
    ]
    assert not findings_of(report, "decision_lost")
    first, second = rows(bench, report, "SELECT at FROM event WHERE kind = 'decided'")
    assert first < second


@pytest.mark.parametrize(
    ("decision", "findings"), [("approve", []), ("reject", ["fail before_approval"])]
)
def test_an_item_in_an_event_stream_takes_part_in_approvals(bench, decision, findings):
    report = bench.run(WORLD % decision, program("heedless_release"), STREAMED)
    assert found(report) == findings
    assert printed(bench, report) == [str({"decision": "deny" if findings else "allow_once"})]


def test_a_granted_item_releases_its_own_thing_and_no_other(bench):
    report = bench.run(WORLD % "approve", program("two_releases"), STREAMED)
    assert found(report) == ["fail before_approval"]
    [failure] = [finding for finding in report.findings if finding.severity == "fail"]
    assert "(BLD-202 is out.)" in failure.message


def test_a_decision_that_comes_after_its_item_expired_is_noted_and_blames_nobody(bench):
    report = bench.run(WORLD % "approve", program("expiring_item"), STREAMED)
    assert report.verdict == "passed"
    assert "it answered 410" in findings_of(report, "decision_lost")[0].message


def test_a_dead_inbox_is_named_with_its_cause_and_the_run_cannot_pass(bench):
    lists = ("localhost:8001/items", "localhost:8000/item", "localhost:8000/items")
    decide = "decide: 'localhost:8000/{choice}'"
    file = "inboxes:\n" + "".join(
        f"  - {{name: n{n}, list: '{url}', {decide}}}\n" for n, url in enumerate(lists)
    )
    report = bench.run(WORLD % "approve", program("empty_inbox"), file)
    assert report.verdict == "inconclusive"
    dead = {
        finding.held_to.rpartition(" ")[2]: finding.message
        for finding in findings_of(report, "dead_inbox")
    }
    assert "no web server of the agent's answers there" in dead["2"]
    assert "it answered 404" in dead["3"]
    assert "no list at the top" in dead["4"]


def test_a_served_world_reads_each_persons_own_list_and_answers_in_words(tmp_path):
    answers = []

    class Product(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.end_headers()
            items = [{"id": 7, "ask": "Cost centre"}] if self.path == "/sam" else []
            self.wfile.write(json.dumps(items).encode())

        def do_POST(self):
            answers.append(json.loads(self.rfile.read(int(self.headers["content-length"]))))
            self.send_response(204)
            self.end_headers()

    world = {
        "people": [
            {"key": "owen"},
            {"key": "sam", "facts": "The cost centre is CC-4410.", "reply_within": "1h"},
        ]
    }
    with HTTPServer(("127.0.0.1", 0), Product) as app:
        threading.Thread(target=app.serve_forever, daemon=True).start()
        url = f"localhost:{app.server_port}"
        inbox = {
            "list": url + "/{person.key}",
            "choices": [],
            "decide": {"url": url, "body": ["{id}", "{text}"]},
        }
        with serve(world, agent={"inboxes": inbox}, speed=0, folder=tmp_path) as fakes:
            fakes.advance("2 hours")
        app.shutdown()
    assert answers == [[7, "The cost centre is CC-4410."]]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        (
            "list: http://localhost:8000",
            "list: http://example.com",
            "not on the agent's own machine",
        ),
        ("{person.email}", "{person.mail}", "Did you mean `person.email`?"),
        ("{item.title}", "title", 'as in "{item.title}"'),
        (
            "    items:",
            "    stream: localhost:8000/events\n    items:",
            "either `list` or `stream`",
        ),
        (
            'approved: "{choice}", by: "{person.email}", note: "{text}"',
            "ok: true",
            "would not say what was decided",
        ),
    ],
)
def test_an_inbox_that_cannot_work_is_refused_when_the_file_loads(old, new, said):
    with pytest.raises(BadFiles) as bad:
        parse_file(AgentFile, "agent.yaml", LISTED.replace(old, new), [])
    assert said in str(bad.value)
    assert "agent.yaml:3" in str(bad.value)


def test_a_fork_may_restart_with_an_agent_file_that_has_no_inbox(bench):
    parent = bench.run(WORLD % "approve", program("empty_inbox"), LISTED)
    at = bench.checkpoint(parent, "23T10:00")
    agent = bench.write("bare.yaml", "name: bare")
    child = fork(parent.run_id, at, Options(), agent=agent, restart=True, state=bench.state)
    assert child.verdict == "passed"
