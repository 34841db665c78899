"""The delivery mechanism, through a small provider of a user's own."""

import json
from textwrap import dedent

import pytest

from tests.support.agents import minutehand

MANIFEST = """
hosts: api.acme.test
spec: acme.json
environment: {ACME_SECRET: the-usual-secret}
push:
  secret: ACME_SECRET
  policies:
    - {names: ring, limit: 5 seconds, retries: [1 minute, 1 hour], no_retry_header: X-Enough}
"""

OVERRIDES = """
import hmac
from datetime import timedelta
from minutehand.fake import Push, Refusal, on_attempt, on_timer
from minutehand.model.acts import Booked
from . import generated as api

@api.hook
def hook(call, req):
    result = call.handshake(Push(name="hello", id=call.new_id(), body=call.new_id().encode(), url=req["url"]))
    if result.body != result.push.body:
        raise Refusal("no_echo", result.outcome)
    return {}

@api.alarm
def alarm(call, req):
    due = call.now + timedelta(minutes=req["minutes"])
    call.emit(Booked(by=call.actor, item=req["id"], due=due))
    call.book(req["id"], due, "ring", **req)
    return {}

@on_timer("ring")
def ring(call, alarm):
    call.push(Push(name="ring", id=alarm["id"], body={"id": alarm["id"]}, url=alarm.get("url")))
    if alarm.get("recurs"):
        call.book(alarm["id"], call.now + timedelta(minutes=alarm["minutes"]), "ring", **alarm)

@on_attempt
def sign(call, attempt):
    signed = b"%d" % call.now.timestamp() + attempt.body
    return attempt.with_headers({"X-Signature": hmac.new(attempt.secret.encode(), signed, "sha256").hexdigest()})
"""

AGENT = """
import hmac, json, os, threading, time, urllib.error, urllib.request
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

def post(path, **body):
    headers = {"authorization": "Bearer t", "content-type": "application/json"}
    try:
        return urllib.request.urlopen(urllib.request.Request(f"https://api.acme.test/{path}", json.dumps(body).encode(), headers)).status
    except urllib.error.HTTPError as error:
        return error.code

class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        secret = os.environ.get("OWN_SECRET") or os.environ["ACME_SECRET"]
        good = hmac.new(secret.encode(), b"%d" % time.time() + body, "sha256").hexdigest() == self.headers["x-signature"]
        if self.path == "/slow":
            time.sleep(20)
        self.send_response({"/broken": 500, "/enough": 500, "/gone": 404}.get(self.path, 200) if good else 401)
        if self.path == "/enough":
            self.send_header("x-enough", "1")
        self.end_headers()
        self.wfile.write(b"" if self.path == "/mute" else body)
    def log_message(self, *_):
        pass

def listen():
    threading.Thread(target=ThreadingHTTPServer(("127.0.0.1", 3000), Handler).serve_forever, args=(None,)).start()
"""  # noqa: E501

PUSHES = "SELECT id, substr(at, 12, 8), attempt, outcome, status FROM pushes WHERE name = 'ring' ORDER BY id, seq"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    folder = tmp_path_factory.mktemp("acme") / "providers" / "acme"
    folder.mkdir(parents=True)
    anything = {"content": {"application/json": {"schema": {"type": "object"}}}}
    paths = {
        f"/{name}": {
            "post": {"operationId": name, "requestBody": anything, "responses": {"200": anything}}
        }
        for name in ("hook", "alarm")
    }
    document = {"openapi": "3.0.3", "info": {"title": "Acme", "version": "1"}, "paths": paths}
    for name, text in {
        "provider.yaml": MANIFEST,
        "overrides.py": OVERRIDES,
        "acme.json": json.dumps(document),
    }.items():
        (folder / name).write_text(text)
    done = minutehand(folder.parents[1], "provider", "build", "acme")
    assert done.returncode == 0, done.stderr
    return folder.parent


@pytest.fixture
def acme(built, play, tmp_path):
    (tmp_path / "providers").symlink_to(built)

    def acme(world, source, **more):
        return play(
            f"runs_for: 3 hours\n{dedent(world)}", f"{AGENT}{dedent(source)}time.sleep(1e6)", **more
        )

    return acme


def test_time_limits_and_retries_run_on_the_simulated_clock(acme):
    run = acme(
        "",
        """
        post("alarm", id="early", minutes=0)
        time.sleep(30)
        listen()
        for path in ("slow", "broken", "enough"):
            post("alarm", id=path, minutes=10, url=f"https://agent.example.com/{path}")
        print(post("hook", url="http://localhost:3000/echo"), post("hook", url="http://localhost:3000/mute"))
        """,
        agent="inbound: {provider: acme, url: 'localhost:3000/in', secret: {kind: from_env, env: OWN_SECRET}}",
        env={"OWN_SECRET": "a-secret-of-my-own"},
    )
    assert run.query(PUSHES) == [
        ("broken", "09:10:30", 1, "refused", 500),
        ("broken", "09:11:30", 2, "refused", 500),
        ("broken", "10:11:30", 3, "refused", 500),
        ("early", "09:00:30", 1, "delivered", 200),
        ("enough", "09:10:30", 1, "refused", 500),
        ("slow", "09:10:30", 1, "timeout", None),
        ("slow", "09:11:35", 2, "timeout", None),
        ("slow", "10:11:40", 3, "timeout", None),
    ]
    assert run.output[0] == "200 400"
    assert run.query("SELECT count(*) FROM calls WHERE operation = 'hook'") == [(2,)]
    assert "answered 500" in run.finding("push_lost")["message"]
    assert not any(
        b"a-secret-of-my-own" in file.read_bytes() for file in run.folder.glob(".minutehand/**/*.*")
    )


def test_a_dead_address_is_named_and_the_run_cannot_pass(acme):
    run = acme(
        "",
        """
        listen()
        for url in ("http://localhost:3001/in", "http://localhost:3000/gone", "https://agent.example.com/in"):
            post("alarm", id=url, minutes=5, url=url)
        """,
    )
    assert run.verdict == "inconclusive"
    closed, missing, public = (
        one["message"] for one in run.report["findings"] if one["check"] == "dead_inbound"
    )
    assert "no web server of the agent's answers on localhost:3001" in closed
    assert "answered 404" in missing
    assert "only to the agent's own machine" in public


@pytest.mark.parametrize("wakes", ["booked", "pushed"])
def test_dispatch_makes_the_nth_late_double_or_lost(acme, wakes):
    run = acme(
        f"""
        dispatch:
          - {{wakes: {wakes}, fault: late, by: 7 minutes, nth: 1}}
          - {{wakes: {wakes}, fault: twice, by: 2 minutes, nth: 2}}
          - {{wakes: {wakes}, fault: dropped, nth: 3}}
        """,
        """
        listen()
        post("alarm", id="a", minutes=10)
        post("alarm", id="b", minutes=20)
        post("alarm", id="c", minutes=80, recurs=True)
        """,
        agent="inbound: {provider: acme, url: 'localhost:3000/in', secret: {env: OWN_SECRET}}",
    )
    assert [row[:2] for row in run.query(PUSHES)] == [
        ("a", "09:17:00"),
        ("b", "09:20:00"),
        ("b", "09:22:00"),
        ("c", "11:40:00"),
    ]
    assert run.verdict == "passed"


def test_a_secret_that_is_not_set_is_named_with_its_line(tmp_path):
    (tmp_path / "world.yaml").write_text("runs_for: 1 hour")
    (tmp_path / "agent.yaml").write_text(
        "inbound:\n  - provider: slack\n    secret: {kind: from_env, env: UNSET_ONE}"
    )
    done = minutehand(tmp_path, "run", "world.yaml", "--agent", "agent.yaml", "--", "true")
    assert done.returncode == 2
    assert "agent.yaml:3: inbound[0].secret: `UNSET_ONE` is not set." in done.stderr
