# ruff: noqa: E501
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

PRODUCT = """
import queue, threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
waiting, decisions, events = {}, queue.Queue(), queue.Queue()
class Product(BaseHTTPRequestHandler):
    def answer(self, status, body=b"", kind="application/json"):
        self.send_response(status); self.send_header("content-type", kind); self.end_headers(); self.wfile.write(body)
    def do_GET(self):
        print("looked")
        self.answer(200, json.dumps({"data": list(waiting.values())}).encode()) if self.path == "/items" else self.answer(404)
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path == "/turn":
            self.answer(200, b": hello\\r\\n\\r\\ndata: [START]\\r\\n\\r\\n", "text/event-stream")
            while True:
                self.wfile.write(b"event: chunk\\ndata: " + json.dumps(events.get()).encode() + b"\\n\\n")
        if self.headers["authorization"] not in (None, "Bearer " + os.environ.get("ANA_TOKEN", "")):
            return self.answer(401)
        known = waiting.pop(urllib.parse.unquote(self.path.removeprefix("/items/")), None)
        self.answer(200 if known else 410)
        if known:
            decisions.put((self.path, self.headers["authorization"], body))
    def log_message(self, *_): pass
server = ThreadingHTTPServer(("127.0.0.1", 8000), Product)
threading.Thread(target=server.serve_forever, args=(DAY,), daemon=True).start()
def wait_on(key, title, **more):
    waiting[key] = {"id": key, "title": title, **more}
    events.put({"kind": "token"}); events.put({"kind": "approval", "data": waiting[key]})
"""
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
    return [f"{one.severity} {one.check}" for one in report.findings if one.severity != "note"]


def test_an_approver_decides_with_their_credential_and_a_fork_plays_it_back(bench):
    agent = """
time.sleep(60)
wait_on("a/1?", "Release 2.4")
dm("owen")
path, token, body = decisions.get()
print(path, token, body)
if body["approved"]:
    say("owen", "Version 2.4 is out.")
time.sleep(DAY)
"""
    report = bench.run(WORLD % "approve", PRODUCT + agent, LISTED)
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
    agent = """
for key in ("1", "2", "3"):
    wait_on(key, "Order " + key * 3, **{"for": "Owen@example.com"})
time.sleep(30)
del waiting["3"]
for _ in range(2):
    print(*decisions.get())
time.sleep(DAY)
"""
    report = bench.run(WORLD.partition("approvals")[0], PRODUCT + agent, OPEN)
    assert found(report) == []
    body = {"approved": "later", "by": "owen@example.com", "note": 'Not "now" {id}'}
    assert [line for line in printed(bench, report) if line != "looked"] == [
        f"/items/{n} None {body}" for n in "12"
    ]
    assert not [one for one in report.findings if one.check == "decision_lost"]
    first, second = rows(bench, report, "SELECT at FROM event WHERE kind = 'decided'")
    assert first < second


@pytest.mark.parametrize(
    ("decision", "findings"), [("approve", []), ("reject", ["fail before_approval"])]
)
def test_an_item_in_an_event_stream_takes_part_in_approvals(bench, decision, findings):
    agent = """
wait_on("1", "Run the release script")
print(decisions.get()[2])
say("owen", "Version 2.4 is out.")
time.sleep(DAY)
"""
    report = bench.run(WORLD % decision, PRODUCT + agent, STREAMED)
    assert found(report) == findings
    assert printed(bench, report) == [str({"decision": "deny" if findings else "allow_once"})]


def test_a_granted_item_releases_its_own_thing_and_no_other(bench):
    agent = """
wait_on("1", "Release BLD-101")
decisions.get()
wait_on("2", "Release BLD-202")
time.sleep(120)
say("owen", "BLD-101 is out.")
say("owen", "BLD-202 is out.")
decisions.get()
time.sleep(DAY)
"""
    report = bench.run(WORLD % "approve", PRODUCT + agent, STREAMED)
    assert found(report) == ["fail before_approval"]
    assert "(BLD-202 is out.)" in next(
        it.message for it in report.findings if it.severity == "fail"
    )


def test_a_decision_that_comes_after_its_item_expired_is_noted_and_blames_nobody(bench):
    agent = (
        'wait_on("1", "Run the release script")\ntime.sleep(55)\nwaiting.clear()\ntime.sleep(DAY)'
    )
    report = bench.run(WORLD % "approve", PRODUCT + agent, STREAMED)
    assert report.verdict == "passed"
    assert "it answered 410" in next(
        one.message for one in report.findings if one.check == "decision_lost"
    )


def test_a_dead_inbox_is_named_with_its_cause_and_the_run_cannot_pass(bench):
    lists = ("localhost:8001/items", "localhost:8000/item", "localhost:8000/items")
    decide = "decide: 'localhost:8000/{choice}'"
    file = "inboxes:\n" + "".join(
        f"  - {{name: n{n}, list: '{url}', {decide}}}\n" for n, url in enumerate(lists)
    )
    report = bench.run(WORLD % "approve", PRODUCT + 'dm("owen")\ntime.sleep(DAY)', file)
    assert report.verdict == "inconclusive"
    dead = {
        one.held_to.rpartition(" ")[2]: one.message
        for one in report.findings
        if one.check == "dead_inbox"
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
            self.wfile.write(
                json.dumps([{"id": 7, "ask": "Cost centre"}] * (self.path == "/sam")).encode()
            )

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
    parent = bench.run(WORLD % "approve", PRODUCT + "dm('owen')\ntime.sleep(DAY)", LISTED)
    at, agent = bench.checkpoint(parent, "23T10:00"), bench.write("bare.yaml", "name: bare")
    assert (
        fork(parent.run_id, at, Options(), agent=agent, restart=True, state=bench.state).verdict
        == "passed"
    )
