"""Failures that Slack's pushes bring out in agents, and cases that must not be taken for them."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from textwrap import dedent

from slack_sdk.signature import SignatureVerifier

from minutehand.testing import serve
from tests.support.agents import SLACK

INBOUND = "inbound: {provider: slack, url: 'localhost:3000/events'}"
SAM = "people: [{key: sam, name: Sam Okafor, email: sam@example.com, reply: silent}]\n"
HELLO = f"runs_for: 20 minutes\n{SAM}happenings: [{{kind: posts, person: sam, after: 5 minutes, text: Hello}}]\n"

SERVER = """
import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if "event" in body:
            heard(body["event"], self.headers)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(body.get("challenge", "").encode())
    def do_GET(self):
        print(self.path, self.headers["user-agent"].split()[0])
        self.send_error(404)
    def log_message(self, *_):
        pass
server = ThreadingHTTPServer(("127.0.0.1", 3000), Handler)
"""

SOCKET = """
import json
from websockets.sync.client import connect
def envelopes():
    url = slack.apps_connections_open(app_token=os.environ["SLACK_APP_TOKEN"])["url"]
    socket = connect(url, ping_interval=None).__enter__()
    return socket, (one for one in map(json.loads, socket) if one["type"] != "hello")
def answer_all():
    socket, stream = envelopes()
    for envelope in stream:
        socket.send(json.dumps({"envelope_id": envelope["envelope_id"]}))
        if "bot_id" not in envelope["payload"]["event"]:
            say("sam", "Good day.")
"""


def served(source):
    return f"{SLACK}{SERVER}{dedent(source)}\nserver.serve_forever(None)"


def test_a_slow_handler_is_sent_the_event_again_and_answers_twice(play):
    source = """
    def heard(event, headers):
        if "bot_id" not in event:
            print(headers["x-slack-retry-num"], headers["x-slack-retry-reason"])
            time.sleep(20)
            say("sam", "Good day.")
    """
    run = play(HELLO, served(source), agent=INBOUND)
    attempts = run.query("SELECT substr(at, 12, 8), id FROM pushes WHERE outcome = 'timeout'")
    assert [at for at, _ in attempts] == ["09:05:00", "09:05:03", "09:06:06", "09:11:09"]
    assert len({key for _, key in attempts}) == 1
    assert [line for line in run.output if "None" in line or "http_" in line][:2] == [
        "None None",
        "1 http_timeout",
    ]
    assert set(run.findings) == {
        "fail duplicate",
        "fail agent_errors",
    }  # each time, it answers Slack after Slack has hung up
    assert "`message.im` had come again" in run.finding("duplicate")["message"]


def test_a_preview_opens_links_to_the_agent_and_no_others(play):
    source = """
    heard = lambda *_: None
    say("sam", "<https://agent.example.com/yes?id=1&amp;n=2|Approve> or see https://example.org/policy")
    say("sam", "http://localhost:3000/quiet", unfurl_links=False, unfurl_media=False)
    """
    agent = "inbound: {provider: slack, url: 'localhost:3000/events', public_url: 'https://agent.example.com'}"
    run = play(f"runs_for: 1 hour\n{SAM}", served(source), agent=agent)
    assert run.output == ["/yes?id=1&n=2 Slackbot-LinkExpanding"]
    assert run.verdict == "passed"


def test_events_wait_out_a_restart_on_slacks_schedule(play):
    run = play(
        HELLO + "restarts: [{after: 4 minutes, down_for: 3 minutes}]",
        f"{SLACK}{SOCKET}answer_all()",
    )
    assert run.query("SELECT substr(at, 12, 5), outcome FROM pushes LIMIT 4") == [
        ("09:05", "unreachable"),
        ("09:05", "unreachable"),
        ("09:06", "unreachable"),
        ("09:11", "delivered"),
    ]
    assert run.messages[-1] == ("03-23T09:11", "agent", "Good day.")


def test_a_resend_after_a_lost_socket_is_no_duplicate_and_the_reconnection_no_call(play):
    source = """
    socket, stream = envelopes()
    next(stream)
    say("sam", "Good day.")
    socket.close()
    time.sleep(5)
    answer_all()
    """
    run = play(HELLO, SLACK + SOCKET + dedent(source))
    assert [text for _, who, text in run.messages if who == "agent"] == ["Good day."] * 2
    assert run.query("SELECT count(*) FROM calls WHERE operation = 'apps_connections_open'") == [
        (1,)
    ]
    assert (run.verdict, run.findings) == ("passed", [])


def test_a_scheduled_message_that_slack_posts_twice_is_not_the_agents_duplicate(play):
    world = f"runs_for: 2 hours\n{SAM}dispatch: [{{wakes: booked, fault: twice, by: 10 minutes}}]"
    run = play(
        world,
        SLACK
        + 'slack.chat_scheduleMessage(channel=dm("sam"), text="Lunch.", post_at=time.time() + HOUR)',
    )
    assert [at[-5:] for at, _, _ in run.messages] == ["10:00", "10:10"]
    assert (run.verdict, run.findings) == ("passed", [])


def test_a_served_world_waits_for_the_answer_and_signs_with_the_clients_own_time(tmp_path):
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            heard.append(
                SignatureVerifier("minutehand-slack-signing").is_valid_request(
                    body, dict(self.headers)
                )
            )
            self.send_response(200)
            self.end_headers()
            self.wfile.write(body)

    with HTTPServer(("127.0.0.1", 0), Handler) as app:
        threading.Thread(target=app.serve_forever, daemon=True).start()
        agent = {"inbound": {"provider": "slack", "url": f"localhost:{app.server_port}"}}
        (tmp_path / "world.yaml").write_text(HELLO)
        with serve(tmp_path / "world.yaml", agent=agent, speed=0, folder=tmp_path) as fakes:
            fakes.advance("10 minutes")
            fakes.say("sam", "Hello again")
            fakes.advance("1 second")
            assert [push["outcome"] for push in fakes.query("SELECT outcome FROM pushes")] == [
                "delivered"
            ] * 3
        app.shutdown()
    assert heard == [True] * 3


def test_an_eleventh_socket_is_turned_away(play):
    agent = """
import json, websocket
url = slack.apps_connections_open(app_token=os.environ["SLACK_APP_TOKEN"])["url"]
sockets = [websocket.create_connection(url) for _ in range(11)]
print(*[(first := json.loads(one.recv())).get("reason", first["type"]) for one in sockets])
"""
    run = play("runs_for: 1 minute\n" + SAM, SLACK + agent)
    assert run.output == ["hello " * 10 + "too_many_websockets"]
    assert "10 sockets open" in run.finding("push_trouble")["message"]
