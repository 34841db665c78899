"""The fake alone: a call against the floor's, a poll as the workspace grows, and loading against mitmproxy's import."""

import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

from minutehand.fake import Fake
from minutehand.model.moves import Enrol, OpenChannel, Say
from minutehand.model.state import State
from minutehand.model.wire import Request
from minutehand.router.catalog import Catalog

CALLS = 1000
NOW = datetime(2026, 3, 23, 9, tzinfo=UTC)
_HEADERS = {"authorization": "Bearer xoxb-benchmark", "content-type": "application/json"}
_TIMED = (
    "import pathlib, time\n{}\nstart = time.process_time()\n{}\nprint(time.process_time() - start)"
)
_READY = """
import minutehand.fake
from minutehand.files.load import parse_file
from minutehand.files.scenario.scenario import Scenario
from minutehand.router.catalog import Catalog
parse_file(Scenario, "world.yaml", "name: first", ())  # As in a run, where this pays for pydantic's start.
"""


def main() -> None:
    floor = _floor_call()
    small = _workspace(others=0)
    large = _workspace(others=10_000)
    post = _call(small, "chat.postMessage", channel="#busy", text="Which cost centre?")
    poll = _call(small, "conversations.history", channel=_quiet(small))
    large_poll = _call(large, "conversations.history", channel=_quiet(large))
    post_cost = _cost(post)
    poll_cost = _cost(poll)
    large_cost = _cost(large_poll)
    print(
        f"a post in the fake: {post_cost * 1e6:.0f} us, {post_cost / floor:.2f} x a whole call to the floor"
    )
    print(f"a poll of 20 messages: {poll_cost * 1e6:.0f} us, {poll_cost / floor:.2f} x")
    print(f"the same beside 10,000 other messages: {large_cost / poll_cost:.2f} x the first")
    proxy = _fresh("", "import mitmproxy.addons.proxyserver")
    for what, job in (
        ("finding a host", ".for_request('slack.com', '/')"),
        ("loading Slack", ".load('slack')"),
    ):
        cost = _fresh(_READY, f"Catalog(pathlib.Path()){job}")
        print(
            f"{what}: {cost * 1e3:.1f} ms, {cost / proxy:.3f} x the import of mitmproxy's proxy core"
        )


def _workspace(others: int) -> Fake:
    fake = Fake(Catalog(Path(__file__).parent).load("slack"), State(), seed=1, rate_limits=False)
    fake.perform(Enrol(key="sam", name="Sam", email="sam@example.com"), NOW)
    for name, count in (("quiet", 20), ("busy", others)):
        fake.perform(OpenChannel(name=name, members=("sam", "agent")), NOW)
        for n in range(count):
            fake.perform(Say(by="sam", text=f"Message {n}", channel=name), NOW)
    return fake


def _call(fake: Fake, method: str, **arguments: str) -> Callable[[], bytes]:
    request = Request(
        "POST", "slack.com", f"/api/{method}", "", _HEADERS, json.dumps(arguments).encode()
    )

    def call() -> bytes:
        response = fake.call(request, NOW).response
        assert response and b'"ok":true' in response.body
        return response.body

    return call


def _quiet(fake: Fake) -> str:
    """The id of the channel with 20 messages."""
    list_channels = _call(fake, "conversations.list")
    channels = json.loads(list_channels())["channels"]
    return next(channel["id"] for channel in channels if channel["name"] == "quiet")


def _cost(call: Callable[[], object], calls: int = CALLS) -> float:
    call()
    start = time.perf_counter()
    for _ in range(calls):
        call()
    return (time.perf_counter() - start) / calls


def _floor_call() -> float:
    import ssl

    from slack_sdk import WebClient

    from benchmarks.floor import floor
    from minutehand.proxy.authority import Authority

    with tempfile.TemporaryDirectory() as folder:
        authority = Authority(Path(folder))
        with floor(authority) as url:
            trust = ssl.create_default_context(cafile=authority.bundle)
            client = WebClient("xoxb-benchmark", base_url=f"{url}/api/", ssl=trust)
            client.proxy = None
            return _cost(
                lambda: client.chat_postMessage(channel="#busy", text="Which cost centre?"), 200
            )


def _fresh(ready: str, job: str) -> float:
    """The seconds of CPU that `job` takes in a new interpreter that has run `ready`."""
    command = [sys.executable, "-c", _TIMED.format(ready, job)]
    return min(
        float(subprocess.run(command, capture_output=True, check=True).stdout) for _ in range(3)
    )


if __name__ == "__main__":
    main()
