"""Failures reported of agents that call a model. Each is played with its bug, and then corrected."""

import re

import pytest

from tests.engine.pushes.test_slack import HELLO, INBOUND, served
from tests.engine.routes.test_model import ASK, WORLD
from tests.support.agents import SLACK

HEARTBEAT = """
transcript = ""
for beat in range(4 * 3):
    if beat == 0:
        say("sam", "I am here if you need me.")
    transcript += f"Heartbeat {beat}: is there anything to do? "
    if beat == 0 or WORTH_ASKING:
        ask(transcript)
    time.sleep(8 * HOUR)
"""


@pytest.mark.parametrize(
    ("worth", "findings"), [("True", ["review idle_cost"]), ("heard('sam')", [])]
)
def test_heartbeats_to_a_model_on_empty_days_are_idle_cost(play, worth, findings):
    source = SLACK + ASK + HEARTBEAT.replace("WORTH_ASKING", worth)
    run = play(WORLD.replace("1 day", "4 days"), source, agent="model: {script: [Nothing to do.]}")
    assert (run.verdict, run.findings) == ("passed", findings)
    if findings:
        assert re.match(
            r"Made 9 model calls on 3 days .* grew from", run.finding("idle_cost")["message"]
        )


@pytest.mark.parametrize(("start", "findings"), [("run", {"fail duplicate"}), ("start", set())])
def test_a_slow_model_earns_a_second_reply_unless_the_event_is_acknowledged_first(
    play, start, findings
):
    source = f"""
import threading
def heard(event, headers):
    if "bot_id" not in event:
        threading.Thread(target=lambda: say("sam", ask(event["text"]))).{start}()
"""
    agent = INBOUND + "\nmodel: {script: [Good day.], takes: 20 seconds}"
    run = play(HELLO.replace("20 minutes", "6 minutes"), served(ASK + source), agent=agent)
    assert set(run.findings) == findings
    assert run.query("SELECT substr(min(at), 12, 8) FROM messages WHERE from_actor = 'agent'") == [
        ("09:05:20",)
    ]
