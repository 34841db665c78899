"""What Slack pushes, and what the app may do about it."""

import json
from dataclasses import replace
from urllib.parse import parse_qs, urlsplit

import pytest
from slack_sdk.signature import SignatureVerifier

from minutehand.files.scenario.inbound import Inbound
from minutehand.model.acts import Changed, Said
from minutehand.model.errors import CannotRun
from minutehand.model.moves import Choose, Command, Delete, Edit, Join, React, Say
from minutehand.model.pushes import INBOUND

JSON = {"content-type": "application/json"}


def words(text):
    return {"type": "plain_text", "text": text}


def modal(*elements, **more):
    blocks = [{"type": "input", "label": words("?"), "element": element} for element in elements]
    return {
        "type": "modal",
        "title": words("Order"),
        "submit": words("Send"),
        "blocks": blocks,
        **more,
    }


def listen(world, **entry):
    inbound = Inbound.model_validate({"provider": "slack", "url": "localhost:3000/events", **entry})
    world.fake.state.put(INBOUND, "slack", inbound.as_data())


def events(world):
    pushes = world.pushes
    world.pushes = []
    return [(push.name, push.body["event"]) for push in pushes]


@pytest.fixture
def command(world):
    """Sam types a command, and it is sent. Gives the push."""

    def command(text="two of the large ones, 2"):
        listen(world)
        world.perform(Command(by="sam", command="/order", text=text, channel="finance"))
        world.sign(world.pushes[-1])
        world.take()
        return world.pushes.pop()

    return command


def respond(world, push, **body):
    return world.call("POST", urlsplit(push.body["response_url"]).path, body)


def test_nothing_is_pushed_to_an_agent_that_does_not_listen_or_is_no_member(world):
    world.perform(Say(by="sam", text="Hello"))
    listen(world)
    world.perform(Say(by="owen", text="Hello @agent", channel="sales"))
    assert world.pushes == []


def test_a_mention_is_two_events_unless_the_subscriptions_say_otherwise(world):
    listen(world)
    world.perform(Say(by="sam", text="Hello @agent", channel="finance"))
    assert [(push.name, push.news) for push in world.pushes] == [
        ("message.channels", False),
        ("app_mention", True),
    ]
    events(world)
    listen(world, events=["App_Mention", "message.im"])
    world.perform(
        Say(by="sam", text="Hello @agent", channel="finance"), Say(by="sam", text="Psst @agent")
    )
    assert [(push.name, push.news) for push in world.pushes] == [
        ("app_mention", False),
        ("message.im", False),
    ]


def test_edits_reactions_deletions_and_joins_are_told(world, ids):
    [said] = world.perform(Say(by="sam", text="Monday", channel="finance"))
    listen(world)
    world.perform(
        Edit(by="sam", item=said.item, text="Tuesday"),
        React(by="owen", item=said.item, emoji="eyes"),
        Delete(by="sam", item=said.item),
        Join(by="owen", who="agent", channel="board"),
    )
    edited, reacted, deleted, joined = (event for _, event in events(world))
    assert (edited["previous_message"]["text"], edited["message"]["text"]) == ("Monday", "Tuesday")
    assert (reacted["reaction"], reacted["user"], reacted["item_user"]) == (
        "eyes",
        ids["owen"],
        ids["sam"],
    )
    assert (deleted["subtype"], deleted["deleted_ts"]) == (
        "message_deleted",
        said.item.partition("/")[2],
    )
    assert (joined["type"], joined["user"], joined["inviter"]) == (
        "member_joined_channel",
        ids["agent"],
        ids["owen"],
    )


def test_the_agents_posts_come_back_as_a_bots_but_ephemeral_ones_do_not(world, slack, ids):
    listen(world)
    slack.chat_postEphemeral(channel="#finance", user=ids["sam"], text="Psst")
    slack.chat_postMessage(channel="#finance", text="Hello")
    [(_, event)] = events(world)
    assert (event["text"], event["bot_id"]) == ("Hello", slack.auth_test()["bot_id"])


def test_a_subscription_that_is_never_sent_is_pointed_out(world):
    listen(world, events=["app_mentoin"])
    _, remark = world.fake.hear("inbound", world.fake.state.get(INBOUND, "slack"), world.now)
    assert remark == "The fake Slack never sends `app_mentoin`. Did you mean `app_mention`?"


def test_a_command_is_a_signed_form(world, command):
    attempt = world.sign(command("a & b"), secret="s3cret")
    clock = type("Clock", (), {"now": lambda _: world.now.timestamp()})()
    assert SignatureVerifier("s3cret", clock).is_valid_request(attempt.body, dict(attempt.headers))
    assert parse_qs(attempt.body.decode())["text"] == ["a & b"]


def test_an_event_with_no_listener_is_not_retried_and_its_like_is_still_sent(world):
    listen(world)
    world.perform(Say(by="sam", text="Hello"))
    world.end(world.pushes[0], "refused", status=404, body=b'{"error": "unhandled request"}')
    assert world.sign(replace(world.pushes[0], attempt=2, previous="refused")) is None
    assert world.sign(replace(world.pushes[0], attempt=2, previous="timeout"))
    assert world.sign(world.pushes[0])


def test_a_trigger_works_once_and_for_three_seconds(world, slack, command, refusal):
    first = command().body["trigger_id"]
    second = command().body["trigger_id"]
    assert refusal(slack.views_open, trigger_id=first, view={"type": "modal"}) == (
        "invalid_arguments",
        "rule",
    )
    slack.views_open(trigger_id=first, view=modal())
    assert refusal(slack.views_open, trigger_id=first, view=modal()) == (
        "exchanged_trigger_id",
        "rule",
    )
    world.advance(seconds=4)
    assert refusal(slack.views_open, trigger_id=second, view=modal()) == (
        "expired_trigger_id",
        "rule",
    )


def test_a_response_url_works_five_times_and_for_half_an_hour(world, command):
    push = command()
    other = command()
    answers = [
        respond(world, push, text=f"Part {n}", response_type="in_channel" * n) for n in range(6)
    ]
    assert answers == [(200, b"ok")] * 5 + [(404, b"used_url")]
    assert [said.readers for said in world.take(Said)[:2]] == [("sam",), ("sam", "owen")]
    world.advance(minutes=31)
    assert respond(world, other, text="Late") == (404, b"expired_url")


def test_a_person_fills_in_a_form_page_by_page(world, slack, command):
    sizes = [{"text": words(size), "value": size} for size in ("Small", "Large")]
    select = {"type": "static_select", "options": sizes}
    count = {"type": "number_input"}
    day = {"type": "datepicker", "initial_date": "2026-04-01"}
    opened = slack.views_open(trigger_id=command().body["trigger_id"], view=modal())["view"]
    slack.views_update(view_id=opened["id"], hash=opened["hash"], view=modal(select, count, day))
    world.advance(minutes=1)
    [push] = world.pushes
    size, number, date = (
        entry for block in push.body["view"]["state"]["values"].values() for entry in block.values()
    )
    assert (size["selected_option"]["value"], number["value"], date["selected_date"]) == (
        "Large",
        "2",
        "2026-04-01",
    )
    world.end(
        push,
        headers=JSON,
        body=json.dumps({"response_action": "push", "view": modal(callback_id="2")}).encode(),
    )
    world.advance(minutes=1)
    assert [push.body["view"]["callback_id"] for push in world.pushes] == ["", "2"]


def test_a_button_on_an_ephemeral_message_can_be_pressed_until_it_is_replaced(world, slack, ids):
    listen(world, interactivity_url="localhost:3000/actions")
    button = {"type": "button", "text": words("Yes"), "url": "http://localhost:3000/yes"}
    blocks = [{"type": "section", "text": words("Sure?"), "accessory": button}]
    slack.chat_postEphemeral(channel="#finance", user=ids["sam"], text="Sure?", blocks=blocks)
    choice = Choose(by="sam", item=world.take(Said)[0].item, choice="yes")
    [decided] = world.perform(choice)
    action, link = world.pushes
    assert (action.url, action.items) == ("http://localhost:3000/actions", (decided.shown_as,))
    assert (link.method, link.url) == ("GET", button["url"])
    world.sign(action)
    respond(world, action, text="Thanks")
    assert world.take(Changed)[0].text == "Thanks"
    with pytest.raises(CannotRun, match="no button `yes`"):
        world.perform(choice)


def test_a_socket_needs_an_app_token(slack, refusal):
    assert refusal(slack.apps_connections_open, app_token="xoxb-test") == (
        "not_allowed_token_type",
        "auth",
    )


def test_replacing_an_ephemeral_message_is_no_event(world, slack, ids):
    listen(world)
    blocks = [{"type": "actions", "elements": [{"type": "button", "text": words("Yes")}]}]
    slack.chat_postEphemeral(channel="#finance", user=ids["sam"], text="Sure?", blocks=blocks)
    world.perform(Choose(by="sam", item=world.take(Said)[0].item, choice="Yes"))
    action = world.pushes.pop()
    world.sign(action)
    assert (respond(world, action, text="Thanks"), events(world)) == ((200, b"ok"), [])
