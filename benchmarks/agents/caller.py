"""Calls Slack again and again. It takes a client, a count, a pause, a URL, and how often to post."""

import sys
import time
from collections.abc import Callable
from typing import Any

type Call = Callable[[str, dict[str, Any]], Any]


def with_slack_sdk(url: str) -> Call:
    from slack_sdk import WebClient

    slack = WebClient("xoxb-benchmark", base_url=f"{url}/api/")
    return lambda method, body: slack.api_call(method, json=body)


def with_requests(url: str) -> Call:
    import requests

    session = requests.Session()
    session.headers["Authorization"] = "Bearer xoxb-benchmark"
    return lambda method, body: session.post(f"{url}/api/{method}", json=body).json()


def main(client: str, calls: int, pause: float, url: str, post_every: int) -> None:
    call = with_slack_sdk(url) if client == "slack_sdk" else with_requests(url)
    channel = call("chat.postMessage", {"channel": "#general", "text": "Starting."})["channel"]
    for n in range(calls):
        if n % post_every == 0:
            text = f"Order A-{n} has shipped."
            answer = call("chat.postMessage", {"channel": channel, "text": text})
        else:
            answer = call("conversations.history", {"channel": channel, "limit": 1})
        assert answer["ok"]
        if pause:
            time.sleep(pause)


if __name__ == "__main__":
    client, calls, pause, url, post_every = sys.argv[1:]
    main(client, int(calls), float(pause), url, int(post_every))
