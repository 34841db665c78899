"""A user's suite, which test_plugin.py runs in a pytest of its own."""

import os

import pytest
from slack_sdk import WebClient


@pytest.mark.minutehand({"people": [{"key": "sam"}], "channels": [{"name": "ops"}]})
def test_posting(minutehand_fakes):
    WebClient(os.environ["SLACK_BOT_TOKEN"]).chat_postMessage(channel="ops", text="Deployed")
    assert [message["text"] for message in minutehand_fakes.messages()] == ["Deployed"]


def test_the_next_world_is_fresh(minutehand_fakes):
    channels = WebClient(
        "xoxb-1", base_url=minutehand_fakes.base_url("slack") + "/api/"
    ).conversations_list()
    assert "ops" not in [channel["name"] for channel in channels["channels"]]
    assert len(minutehand_fakes.calls()) == 1


def test_playing(minutehand_play):
    assert "HTTPS_PROXY" not in os.environ
    assert minutehand_play({"runs_for": "1 day"}, "false").failures == ["agent_crashed"]
