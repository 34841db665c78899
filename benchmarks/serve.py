"""What resetting a served world costs, in calls to it. Times are the CPU's, of client and server together."""

import http.client
import json
import os
import statistics
import tempfile
import time
from collections.abc import Callable
from itertools import count
from pathlib import Path
from urllib.parse import urlsplit

from slack_sdk import WebClient

from minutehand.testing import serve

ROUNDS = 5
IN_A_ROW = 20
WORLD = {
    "rate_limits": False,
    "people": [
        {"key": key, "name": key.title(), "email": f"{key}@example.com"}
        for key in ("sam", "owen", "ada")
    ],
    "channels": [{"name": "team", "history": [{"by": "sam", "text": "Morning."}]}],
}


_builds = count(1000)


def news() -> str:
    """A repeated text would be a finding, and make a call look dearer."""
    return f"Build B-{next(_builds)} has passed."


def main() -> None:
    with tempfile.TemporaryDirectory() as state, serve(WORLD, state=Path(state)) as fakes:
        environment = fakes.environment
        kept = http.client.HTTPConnection(urlsplit(fakes.url).netloc)
        plain = WebClient("xoxb-1", base_url=f"{fakes.base_url('slack')}/api/")
        proxied = WebClient("xoxb-1", proxy=environment["HTTPS_PROXY"])
        os.environ["SSL_CERT_FILE"] = environment["SSL_CERT_FILE"]

        def post(path: str, body: str) -> None:
            kept.request(
                "POST",
                path,
                body,
                {"content-type": "application/json", "authorization": "Bearer x"},
            )
            response = kept.getresponse()
            assert response.read() and response.status == 200

        work: dict[str, Callable[[], object]] = {
            "reset": lambda: post("/_minutehand/reset", ""),
            "slack_sdk through the proxy": lambda: proxied.chat_postMessage(
                channel="team", text=news()
            ),
            "slack_sdk at the base URL": lambda: plain.chat_postMessage(
                channel="team", text=news()
            ),
            "a bare kept connection": lambda: post(
                "/slack/api/chat.postMessage", json.dumps({"channel": "team", "text": news()})
            ),
        }
        server = Path(f"/proc/self/task/{os.getpid()}/children").read_text().split()[-1]

        def spent() -> float:
            server_nanoseconds = int(Path(f"/proc/{server}/schedstat").read_text().split()[0])
            return time.process_time() + server_nanoseconds / 1e9

        seconds: dict[str, list[float]] = {name: [] for name in work}
        for _ in range(ROUNDS):
            for name, once in work.items():
                began = spent()
                for _ in range(IN_A_ROW):
                    once()
                seconds[name].append((spent() - began) / IN_A_ROW)
    reset = statistics.median(seconds.pop("reset"))
    print(f"A reset takes {reset * 1000:.1f} ms (target: at most 10 calls). That is as much as:")
    for name, taken in seconds.items():
        call = statistics.median(taken)
        print(f"  {reset / call:5.1f} posts by {name}, at {call * 1000:.2f} ms each")


if __name__ == "__main__":
    main()
