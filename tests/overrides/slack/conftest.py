import pytest
from slack_sdk import WebClient
from slack_sdk.errors import SlackApiError

from minutehand.model.acts import Refused
from minutehand.model.moves import Enrol, OpenChannel
from tests.support.fakes import serve


@pytest.fixture
def world():
    with serve("slack") as world:
        world.perform(
            Enrol(
                key="sam",
                name="Sam Okafor",
                email="sam@example.com",
                title="Finance",
                timezone="Europe/London",
            ),
            Enrol(key="owen", name="Owen Hart", email="owen@example.com"),
            Enrol(key="dee", name="Dee Left", email="dee@example.com", account="deactivated"),
            OpenChannel(name="finance", members=("sam", "owen", "agent"), topic="Money"),
            OpenChannel(name="sales", members=("owen",)),
            OpenChannel(name="board", members=("owen",), private=True),
        )
        yield world


@pytest.fixture
def slack(world):
    return WebClient("xoxb-test", base_url=f"{world.url}/api/")


@pytest.fixture
def ids(slack):
    """People's and public channels' ids, by name."""
    users = slack.users_list()["members"]
    channels = slack.conversations_list()["channels"]
    return {entry["name"]: entry["id"] for entry in users + channels}


@pytest.fixture
def refusal(world):
    """The error that the client raises, and how the act judges it. Nothing may have changed."""

    def refusal(method, **arguments):
        world.take()
        world.changes.clear()
        before = {space: dict(docs) for space, docs in world.fake.state._spaces.items() if docs}
        with pytest.raises(SlackApiError) as raised:
            method(**arguments)
        [act] = world.take()
        assert isinstance(act, Refused)
        assert raised.value.response.status_code == 200
        assert raised.value.response["error"] == act.code
        assert {space: docs for space, docs in world.fake.state._spaces.items() if docs} == before
        return act.code, act.why

    return refusal
