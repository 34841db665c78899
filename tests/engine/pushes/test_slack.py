"""Failures that Slack's pushes bring out in agents, and cases that must not be taken for them."""

import threading
from http.server import BaseHTTPRequestHandler, HTTPServer

from slack_sdk.signature import SignatureVerifier

from minutehand.testing import serve
from tests.support.agents import SLACK, programs_beside

INBOUND = "inbound: {provider: slack, url: 'localhost:3000/events'}"
SAM = "people: [{key: sam, name: Sam Okafor, email: sam@example.com, reply: silent}]\n"
HELLO = f"runs_for: 20 minutes\n{SAM}happenings: [{{kind: posts, person: sam, after: 5 minutes, text: Hello}}]\n"

program = programs_beside(__file__)


def test_a_slow_handler_is_sent_the_event_again_and_answers_twice(play):
    run = play(HELLO, program("slow_handler"), agent=INBOUND)
    attempts = run.query("SELECT substr(at, 12, 8), id FROM pushes WHERE outcome = 'timeout'")
    assert [at for at, _ in attempts] == ["09:05:00", "09:05:03", "09:06:06", "09:11:09"]
    assert len({key for _, key in attempts}) == 1
    assert [line for line in run.output if "None" in line or "http_" in line][:2] == [
        "None None",
        "1 http_timeout",
    ]
    # Each time, it answers Slack after Slack has hung up.
    assert set(run.findings) == {"fail duplicate", "fail agent_errors"}
    assert "`message.im` had come again" in run.finding("duplicate")["message"]


def test_a_preview_opens_links_to_the_agent_and_no_others(play):
    agent = "inbound: {provider: slack, url: 'localhost:3000/events', public_url: 'https://agent.example.com'}"
    run = play(f"runs_for: 1 hour\n{SAM}", program("posts_links"), agent=agent)
    assert run.output == ["/yes?id=1&n=2 Slackbot-LinkExpanding"]
    assert run.verdict == "passed"


def test_events_wait_out_a_restart_on_slacks_schedule(play):
    run = play(
        HELLO + "restarts: [{after: 4 minutes, down_for: 3 minutes}]",
        program("socket_greeter"),
    )
    assert run.query("SELECT substr(at, 12, 5), outcome FROM pushes LIMIT 4") == [
        ("09:05", "unreachable"),
        ("09:05", "unreachable"),
        ("09:06", "unreachable"),
        ("09:11", "delivered"),
    ]
    assert run.messages[-1] == ("03-23T09:11", "agent", "Good day.")


def test_a_resend_after_a_lost_socket_is_no_duplicate_and_the_reconnection_no_call(play):
    run = play(HELLO, program("socket_greeter", "--hang-up"))
    assert [text for _, who, text in run.messages if who == "agent"] == ["Good day."] * 2
    assert run.query("SELECT count(*) FROM calls WHERE operation = 'apps_connections_open'") == [
        (1,)
    ]
    assert (run.verdict, run.findings) == ("passed", [])


def test_a_scheduled_message_that_slack_posts_twice_is_not_the_agents_duplicate(play):
    world = f"runs_for: 2 hours\n{SAM}dispatch: [{{wakes: booked, fault: twice, by: 10 minutes}}]"
    source = (
        'slack.chat_scheduleMessage(channel=dm("sam"), text="Lunch.", post_at=time.time() + HOUR)'
    )
    run = play(world, SLACK + source)
    assert [at[-5:] for at, _, _ in run.messages] == ["10:00", "10:10"]
    assert (run.verdict, run.findings) == ("passed", [])


def test_a_served_world_waits_for_the_answer_and_signs_with_the_clients_own_time(tmp_path):
    heard = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["content-length"]))
            verifier = SignatureVerifier("minutehand-slack-signing")
            heard.append(verifier.is_valid_request(body, dict(self.headers)))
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
            pushes = fakes.query("SELECT outcome FROM pushes")
            assert [push["outcome"] for push in pushes] == ["delivered"] * 3
        app.shutdown()
    assert heard == [True] * 3


def test_an_eleventh_socket_is_turned_away(play):
    run = play("runs_for: 1 minute\n" + SAM, program("eleven_sockets"))
    assert run.output == ["hello " * 10 + "too_many_websockets"]
    assert "10 sockets open" in run.finding("push_trouble")["message"]
