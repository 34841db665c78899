"""What is aimed at, and what a world still holds the agent to."""

from datetime import timedelta

import yaml

from minutehand.explore import variations as vary
from minutehand.explore.aims import Aims
from minutehand.explore.frontier import Frontier
from minutehand.explore.worlds import varied
from minutehand.files.load import load_setting
from minutehand.model.events import EVENT_TYPES
from tests.checks.test_other_providers import assign
from tests.corpus.held_out import TICKETS
from tests.support.days import live

WORLD = """
people: [{key: sam, facts: [It is CC-1.]}, {key: owen}]
expect: [{kind: relayed, said_by: sam, to: owen, holding: [CC-1], by: 1 day}]
assess:
  - {id: reports, count: {messages: {to: owen}}, at_least: 1}
  - {id: brief, count: messages, at_most: 2}
  - {id: hands_off, count: {writes: {provider: github}}, at_most: 0}
  - {id: chases, each: ask, when: unanswered, count: follow_ups, at_least: 1}
"""


def setting_in(folder):
    (folder / "world.yaml").write_text(WORLD)
    return load_setting(folder / "world.yaml", None, ["slack", "github"])


def aims_at(folder, *happened):
    """Each is its hour, kind, actor, cause and data. A `due` is an hour too."""
    scenario = setting_in(folder).scenario
    events = []
    for seq, (hour, kind, actor, cause, data) in enumerate(happened, 1):
        data = {"provider": "acme", "operation": None, "to": [], **data}
        if "due" in data:
            due = scenario.starts_at + timedelta(hours=data["due"])
            data["due"] = due.isoformat()
        at = scenario.starts_at + timedelta(hours=hour)
        events.append(EVENT_TYPES[kind](seq, at, None, kind, actor, cause, data))
    return Aims(scenario, events)


def deliveries(aims):
    return {
        (variation.kind, variation.adds["dispatch"][0]["nth"]): variation
        for variation in aims.variations()
        if "dispatch" in variation.adds
    }


def test_pushes_are_numbered_without_checks_echoes_or_retries_and_a_missed_press_is_forgiven(
    tmp_path,
):
    aims = aims_at(
        tmp_path,
        (0, "push", None, None, {"name": "check"}),
        (0, "said", "agent", None, {}),
        (0, "push", None, 2, {"name": "message"}),
        (1, "said", "sam", None, {}),
        (1, "push", None, 4, {"name": "message"}),
        (1, "push", None, 4, {"name": "message"}),
        (2, "decided", "sam", None, {}),
        (2, "push", None, 7, {"name": "button"}),
    )
    found = deliveries(aims)
    ways = {1: ("twice", "late", "dropped", "out_of_order"), 2: ("twice", "dropped")}
    assert set(found) == {(f"push_{how}", nth) for nth in ways for how in ways[nth]}
    assert found["push_out_of_order", 1].adds["dispatch"][0]["by"] == "1h1m"
    assert [key for key, variation in found.items() if "outcomes" in variation.relief] == [
        ("push_dropped", 2)
    ]
    assert {
        "outcomes" in variation.relief
        for variation in aims.variations()
        if variation.kind == "outage"
    } == {True}
    assert not aims.met(found["push_twice", 1])


def test_bookings_are_numbered_as_they_fire(tmp_path):
    aims = aims_at(
        tmp_path,
        (0, "booked", "agent", None, {"item": "cancelled", "due": 2}),
        (0, "booked", "agent", None, {"item": "second", "due": 5}),
        (0, "booked", "agent", None, {"item": "first", "due": 3}),
        (0, "booked", "agent", None, {"item": "after the end", "due": 9000}),
        (1, "unbooked", "agent", None, {"item": "cancelled"}),
    )
    found = deliveries(aims)
    expected = {(f"booking_{how}", nth) for how in ("twice", "late", "dropped") for nth in (1, 2)}
    assert set(found) == {*expected, ("booking_out_of_order", 1)}
    assert found["booking_out_of_order", 1].adds["dispatch"][0]["by"] == "2h1m"


def test_a_world_drops_only_what_its_change_puts_out_of_reach(tmp_path):
    setting = setting_in(tmp_path)
    sam = setting.scenario.cast["sam"]
    call = vary.Call("slack", "chat_postMessage", 1, "", "")

    def held(change):
        world = yaml.safe_load(varied(setting, [change], name="near"))
        return [("by" in entry) for entry in world.get("expect", [])], world.get("assess_off", [])

    assert held(vary.fault(call, "server_error")) == ([True], [])
    assert held(vary.on_leave(sam)) == ([False], ["brief"])
    assert held(vary.never_answers(sam)) == ([], ["reports", "brief"])
    assert held(vary.killed_in_call(call, for_long=True)) == ([False], ["reports", "chases"])


def test_each_kind_comes_once_before_any_repeats_and_new_behaviour_is_built_on_first():
    def some(kind, aim=""):
        return vary.Variation(kind, aim, f"{kind} {aim}")

    frontier = Frontier(1)
    frontier.learn((), frozenset({("asks",)}), [some(kind, aim) for kind in "abc" for aim in "xy"])
    assert sorted(changes[0].kind for changes in frontier.take(3)) == ["a", "b", "c"]
    frontier.learn((some("a"),), frozenset({("asks",)}), [some("d")])
    frontier.learn((some("b"),), frozenset({("chases",)}), [some("d")])
    assert frontier.take(1) == [(some("b"), some("d"))]


def test_an_assignment_is_a_request_whose_follow_ups_are_aimed_at():
    events = []

    def agent(bot):
        bot.context.journal.subscribe(events.append)
        assign(bot, "OPS-1", "sam")
        bot.sleep(hours=1)
        bot.say("sam", "Any news on OPS-1?")

    aims = Aims(live(agent, more=TICKETS).context.setting.scenario, events)
    (early,) = [
        variation for variation in aims.variations() if variation.kind == "answer_before_follow_up"
    ]
    assert early.sets["people", "sam", "reply", "replies"] == [{"to_ask": 1, "after": "58m"}]
