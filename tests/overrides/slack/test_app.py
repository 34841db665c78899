from dataclasses import replace

import pytest

from minutehand.files.scenario.inbound import Inbound
from minutehand.model.errors import CannotRun
from minutehand.model.moves import AddRecord, Enrol, Say
from minutehand.model.pushes import INBOUND
from minutehand.overrides.slack import push_events
from tests.support.fakes import World


@pytest.fixture
def world():
    world = World("slack", rate_limits=True)
    world.perform(Enrol(key="sam", name="Sam", email="sam@example.com"))
    world.fake.state.put(
        INBOUND,
        "slack",
        Inbound(provider="slack", url="localhost:3000", events="message").as_data(),
    )
    return world


def hear(world, times=1):
    return world.perform(*[Say(by="sam", text="Hello")] * times)[0].where


def test_an_app_outside_the_marketplace_reads_fifteen_messages_a_minute(world):
    history = f"/api/conversations.history?channel={hear(world, 20)}&limit=100"
    assert [len(world.call("GET", history)[1]["messages"]) for _ in range(2)] == [20, 20]
    world.perform(AddRecord(resource="app", values={"unlisted": True}))
    assert len(world.call("GET", history)[1]["messages"]) == 15
    world.advance(seconds=45)
    assert world.call("GET", history)[0] == 429
    assert world.last.response.headers["retry-after"] == "15"
    world.advance(seconds=15)
    assert world.call("GET", history)[1]["has_more"]


def test_a_token_may_lack_a_scope_and_be_revoked(world):
    values = {"revoked_after": "3 days", "lacks": {"users:read": "users.list"}}
    world.perform(AddRecord(resource="app", values=values))
    assert world.call("GET", "/api/users.list")[1] == {
        "ok": False,
        "error": "missing_scope",
        "needed": "users:read",
    }
    assert world.call("GET", "/api/auth.test")[1]["ok"]
    world.advance(days=3)
    assert world.call("GET", "/api/auth.test")[1]["error"] == "token_revoked"
    assert world.call("GET", "/api/api.test")[1]["ok"]
    with pytest.raises(CannotRun, match=r"no method `users\.lst`.*`users_list`"):
        world.perform(AddRecord(resource="app", values={"lacks": {"users:read": "users.lst"}}))


def test_a_message_cannot_be_edited_after_the_workspaces_window(world):
    world.perform(AddRecord(resource="app", values={"edit_window": "5 minutes"}))
    posted = world.call("POST", "/api/chat.postMessage", {"channel": "#general", "text": "One"})[1]
    edit = {"channel": posted["channel"], "ts": posted["ts"], "text": "Two"}
    assert world.call("POST", "/api/chat.update", edit)[1]["ok"]
    world.advance(minutes=6)
    assert world.call("POST", "/api/chat.update", edit)[1]["error"] == "edit_window_closed"


def test_delayed_events_are_tried_hourly_for_a_day(world):
    hear(world)
    last_usual = replace(world.pushes[0], attempt=4)
    assert not world.end(last_usual, "timeout").pushes
    world.perform(AddRecord(resource="app", values={"delayed_events": True}))
    waits = []
    retries = world.end(last_usual, "timeout").pushes
    while retries:
        waits.append(retries[0].delay)
        retries = world.end(retries[0], "timeout").pushes
    assert waits == [3600] * 24


def test_events_past_the_hourly_limit_give_way_to_one_notice_a_minute(world, monkeypatch):
    monkeypatch.setattr(push_events, "MOST_EVENTS", 2)
    hear(world, 4)
    world.advance(hours=1)
    hear(world)
    assert [push.body["type"] for push in world.pushes] == [
        *["event_callback"] * 2,
        "app_rate_limited",
        "event_callback",
    ]


@pytest.mark.parametrize(
    ("events", "failures", "heard"), [(19, 19, True), (20, 19, True), (20, 20, False)]
)
def test_a_busy_app_whose_events_nearly_all_fail_is_switched_off(
    world, monkeypatch, events, failures, heard
):
    monkeypatch.setattr(push_events, "ENOUGH_TO_JUDGE", 20)
    hear(world, events)
    for push in world.pushes[:failures]:
        world.end(push, "refused")
    world.advance(days=1)
    hear(world)
    assert bool(world.last.pushes) == heard
