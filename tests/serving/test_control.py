import json
import ssl
import time

import httpx
import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis.strategies import one_of
from openapi_spec_validator import validate
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError
from websockets.sync.client import connect

from minutehand.model.errors import CannotRun


def slack_at(fakes):
    return WebClient("xoxb-1", base_url=f"{fakes.base_url('slack')}/api/")


def ask_sam(slack):
    sam = slack.users_lookupByEmail(email="sam@example.com")["user"]["id"]
    return slack.chat_postMessage(channel=sam, text="Which cost centre do I use?")["channel"]


def test_a_person_answers_once_the_clock_is_moved_on(fakes):
    variables = fakes.environment
    trust = ssl.create_default_context(cafile=variables["SSL_CERT_FILE"])
    slack = WebClient(variables["SLACK_BOT_TOKEN"], proxy=variables["HTTPS_PROXY"], ssl=trust)
    chat = ask_sam(slack)
    fakes.advance("1 hour")
    assert len(slack.conversations_history(channel=chat)["messages"]) == 1

    fakes.advance(to="2026-03-23T13:00:00Z")

    assert "CC-4410" in slack.conversations_history(channel=chat)["messages"][0]["text"]
    assert [call["at"][11:16] for call in fakes.calls()] == ["09:00", "09:00", "10:00", "13:00"]
    assert fakes.finish().passed
    assert fakes.calls() == []


def test_a_running_clock_brings_the_answer_with_no_call(fakes):
    fakes.reset(speed=100_000)
    ask_sam(slack_at(fakes))
    run = fakes.judge()
    while not run.query(
        "SELECT * FROM replies"
    ):  # read from the file, which does not stir the server
        time.sleep(0.02)
    assert [message["from_actor"] for message in fakes.messages()] == ["agent", "person"]


def test_only_a_finished_run_is_judged_on_what_never_happened(fakes):
    slack_at(fakes).auth_test()
    assert fakes.judge().failures == []
    assert fakes.finish().failures == ["expect"]

    closed_early = fakes.judge()
    fakes.reset()
    assert closed_early.query("SELECT verdict, stopped FROM run") == [
        {"verdict": "inconclusive", "stopped": "closed"}
    ]


def test_people_act_and_faults_strike_on_demand(fakes):
    slack = slack_at(fakes)
    fakes.say("Sam Okafor", "Morning, all", channel="general")
    fakes.inject("rate_limited", "chat.postMessage", nth=2)

    channel = slack.chat_postMessage(channel="general", text="One")["channel"]
    with pytest.raises(SlackApiError, match="ratelimited"):
        slack.chat_postMessage(channel="general", text="Two")

    messages = slack.conversations_history(channel=channel)["messages"]
    assert [message["text"] for message in messages] == [
        "One",
        "Morning, all",
    ]


def test_worlds_never_meet_and_a_closed_one_gives_up_its_port(fakes):
    with fakes.another({"people": [{"key": "ada"}]}) as other:
        slack_at(other).chat_postMessage(channel="general", text="Hello")
        assert (len(other.messages()), len(fakes.messages())) == (1, 0)
    with pytest.raises(CannotRun, match="No world is served"):
        other.calls()


@pytest.mark.parametrize(
    ("misuse", "message"),
    [
        (lambda fakes: fakes.say("sma", "Hello"), "Did you mean `sam`"),
        (
            lambda fakes: fakes.inject("server_error", "chat.postMesage"),
            "Did you mean `chat_postMessage`",
        ),
        (lambda fakes: fakes.advance(to="2026-01-01"), "cannot go back"),
        (lambda fakes: fakes.advance("soon"), "by: `soon`"),
        (lambda fakes: fakes.query("DELETE FROM event"), "can only read"),
        (lambda fakes: fakes.add_record("slack", "nothing", {}), "slack"),
        (lambda fakes: fakes.reset({"peple": []}), "Did you mean `people`"),
        (
            lambda fakes: fakes.reset({"records": [{"provider": "slack", "resource": "nothing"}]}),
            r"records\[0\]",
        ),
    ],
)
def test_what_cannot_be_done_is_named_and_the_world_stands(fakes, misuse, message):
    slack_at(fakes).auth_test()
    with pytest.raises(CannotRun, match=message):
        misuse(fakes)
    assert len(fakes.calls()) == 1


def test_a_persons_message_is_pushed_to_a_socket_which_a_reset_closes(fakes):
    opened = WebClient(base_url=f"{fakes.base_url('slack')}/api/").apps_connections_open(
        app_token="xapp-1"
    )
    variables = fakes.environment
    trust = ssl.create_default_context(cafile=variables["SSL_CERT_FILE"])
    with connect(opened["url"], proxy=variables["HTTPS_PROXY"], ssl=trust) as socket:
        assert json.loads(socket.recv())["type"] == "hello"
        fakes.say("sam", "Are you there?")
        assert "Are you there?" in socket.recv()

        fakes.reset()

        list(socket)
    assert fakes.judge().findings == []


def test_a_host_may_stand_where_a_providers_name_does(fakes):
    with httpx.Client(base_url=fakes.url, trust_env=False) as client:
        assert (
            client.post("/hooks.slack.com/services/T0/B0/general", json={"text": "Hi"}).text == "ok"
        )
        assert client.post("/mail.test/send").json() == {}
        assert "Did you mean `slack`" in client.get("/slak/api/auth.test").json()["error"]


@pytest.mark.parametrize(
    "headers", [{"host": "rebound.test"}, {"origin": "https://page.test"}, {"origin": "null"}]
)
def test_a_foreign_host_or_origin_is_refused_and_leaves_no_trace(fakes, headers):
    for path in ("/_minutehand/advance", "/slack/api/api.test"):
        assert (
            httpx.post(
                fakes.url + path, json={"by": "1 day"}, headers=headers, trust_env=False
            ).status_code
            == 403
        )
    assert (fakes.now.day, fakes.calls()) == (23, [])


def test_the_control_api_keeps_to_its_own_document(server):
    document = httpx.get(f"{server.url}/_minutehand/openapi.json", trust_env=False).json()
    validate(document)
    judges = [
        not_a_server_error,
        checks.status_code_conformance,
        checks.content_type_conformance,
        checks.response_schema_conformance,
    ]
    for operation in (
        found.ok() for found in schemathesis.openapi.from_dict(document).get_all_operations()
    ):
        with server.another() as fakes:
            # The first world refuses to be closed, and so is there for every example.
            world = server if operation.method.upper() == "DELETE" else fakes
            try_examples(operation, f"{world.url}/_minutehand", judges)


def try_examples(operation, base_url, judges):
    modes = (
        list(schemathesis.GenerationMode)
        if operation.body
        else [schemathesis.GenerationMode.POSITIVE]
    )

    @settings(
        max_examples=10,
        derandomize=True,
        deadline=None,
        database=None,
        suppress_health_check=HealthCheck,
    )
    @given(one_of(operation.as_strategy(mode) for mode in modes))
    def holds(case):
        case.call_and_validate(base_url=base_url, checks=judges)

    holds()


def test_a_provider_may_be_named_as_in_a_scenario(fakes):
    headers = {"x-amz-target": "AmazonSQS.ListQueues", "authorization": "any"}
    fakes.inject("server_error", provider="Amazon SQS")
    assert (
        httpx.post(
            f"{fakes.base_url('sqs')}/", trust_env=False, headers=headers, json={}
        ).status_code
        == 500
    )
