"""A frozen replay and a fork, against the run that they come from. Each is a whole command, timed side by side."""

import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from statistics import median

ROUNDS = 3
WORLD = "runs_for: 2 weeks\npeople: [{key: sam, reply: silent}]"
AGENT = """
import json, os, time, urllib.request
def post(url, **body):
    headers = {"content-type": "application/json", "authorization": "Bearer " + os.environ["SLACK_BOT_TOKEN"]}
    return json.load(urllib.request.urlopen(urllib.request.Request(url, json.dumps(body).encode(), headers)))
general = post("https://slack.com/api/conversations.list")["channels"][0]["id"]
for hour in range(14 * 24):
    post("https://slack.com/api/conversations.history", channel=general)
    if hour % 24 == 0 and "MODEL" in os.environ:
        post(os.environ["MODEL"], model="small", messages=[{"role": "user", "content": f"It is {time.time()}."}])
    time.sleep(3600)
"""


class _Model(BaseHTTPRequestHandler):
    """Answers in 0.2 s, which is quick for a model."""

    def do_POST(self) -> None:
        self.rfile.read(int(self.headers["content-length"]))
        time.sleep(0.2)
        self.send_response(200)
        self.end_headers()
        self.wfile.write(b'{"choices": [{"message": {"role": "assistant", "content": "OK"}}]}')

    def log_message(self, format: str, *args: object) -> None:
        pass


def main() -> None:
    with ThreadingHTTPServer(("127.0.0.1", 0), _Model) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        url = f"http://127.0.0.1:{server.server_port}/v1/chat/completions"
        with_model = f"model: real\nreach: {server.server_port}\nenv: {{MODEL: '{url}'}}"
        for name, agent in (("no model", "name: polls"), ("one model call a day", with_model)):
            rounds = [_round(agent) for _ in range(ROUNDS)]
            for what in list(rounds[0])[1:]:
                wall, cpu = (median(one[what][n] / one["run"][n] for one in rounds) for n in (0, 1))
                print(f"{name}: a {what} takes {wall:.2f} of the run's time, {cpu:.2f} of its CPU")
        server.shutdown()


def _round(agent: str) -> dict[str, tuple[float, float]]:
    seconds: dict[str, tuple[float, float]] = {}
    with tempfile.TemporaryDirectory() as folder:
        for name, text in (("world.yaml", WORLD), ("agent.py", AGENT), ("agent.yaml", agent)):
            Path(folder, name).write_text(text)

        def timed(what: str, *arguments: str) -> dict:
            command = [
                sys.executable,
                "-m",
                "minutehand",
                *arguments,
                "--json",
                "--",
                sys.executable,
                "agent.py",
            ]
            began = time.perf_counter()
            used = sum(os.times()[2:4])
            variables = os.environ | {"MINUTEHAND_STATE": ""}
            done = subprocess.run(
                command, cwd=folder, env=variables, capture_output=True, check=True
            )
            seconds[what] = time.perf_counter() - began, sum(os.times()[2:4]) - used
            return json.loads(done.stdout)

        parent = timed("run", "run", "world.yaml", "--agent", "agent.yaml")
        timed("frozen replay", "replay", parent["run_id"], "--frozen")
        timed(
            "fork at the last checkpoint",
            "fork",
            parent["run_id"],
            "--at",
            str(parent["checkpoints"][-1]["seq"]),
        )
    return seconds


if __name__ == "__main__":
    main()
